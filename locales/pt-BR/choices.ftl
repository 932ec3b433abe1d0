## What Discord shows for an option's choices, at most 100 characters each. In English it shows the key.

choice-repeat = { $value ->
   *[daily] Todo dia
    [weekly] Toda semana
}
choice-scope = { $value ->
   *[channel] Este canal
    [server] O servidor inteiro
}
choice-payment = { $value ->
   *[coins] Moedas
    [lives] Vidas
    [keys] Chaves
    [shields] Escudos
    [keepsake] Uma lembrancinha
    [nothing] Nada
}
choice-preset = { $value ->
   *[house] A roleta da casa
    [classic] A roleta clássica
}
choice-weapon = { $value ->
   *[melee] Corpo a corpo
    [ranged] Longo alcance
    [magic] Magia
}
choice-verdict = { $value ->
   *[spare] Poupar
    [kill] Matar
}
choice-effect = { $value ->
   *[find] Acha doces
    [lose] Perde doces
    [steal] Rouba doces
    [out] Sai do jogo
    [nothing] Nada acontece
}

## What Discord shows for an option's choices, at most 100 characters each. In English it shows the key.

choice-repeat = { $value ->
   *[daily] Cada día
    [weekly] Cada semana
}
choice-scope = { $value ->
   *[channel] Este canal
    [server] Todo el servidor
}
choice-payment = { $value ->
   *[coins] Monedas
    [lives] Vidas
    [keys] Llaves
    [shields] Escudos
    [keepsake] Un recuerdo
    [nothing] Nada
}
choice-preset = { $value ->
   *[house] La ruleta de la casa
    [classic] La ruleta clásica
}
choice-weapon = { $value ->
   *[melee] Cuerpo a cuerpo
    [ranged] A distancia
    [magic] Magia
}
choice-verdict = { $value ->
   *[spare] Perdonar
    [kill] Ejecutar
}
choice-effect = { $value ->
   *[find] Encuentra caramelos
    [lose] Pierde caramelos
    [steal] Roba caramelos
    [out] Queda fuera
    [nothing] No pasa nada
}

## What Discord shows for an option's choices, at most 100 characters each. In English it shows the key.

choice-repeat = { $value ->
   *[daily] Tous les jours
    [weekly] Toutes les semaines
}
choice-scope = { $value ->
   *[channel] Ce salon
    [server] Tout le serveur
}
choice-payment = { $value ->
   *[coins] Pièces
    [lives] Vies
    [keys] Clés
    [shields] Boucliers
    [keepsake] Un souvenir
    [nothing] Rien
}
choice-preset = { $value ->
   *[house] La roue maison
    [classic] La roue classique
}
choice-weapon = { $value ->
   *[melee] Mêlée
    [ranged] Tir
    [magic] Magie
}
choice-verdict = { $value ->
   *[spare] Épargner
    [kill] Achever
}
choice-effect = { $value ->
   *[find] Trouve des bonbons
    [lose] Perd des bonbons
    [steal] Vole des bonbons
    [out] Quitte la partie
    [nothing] Il ne se passe rien
}

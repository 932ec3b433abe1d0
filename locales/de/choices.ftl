## What Discord shows for an option's choices, at most 100 characters each. In English it shows the key.

choice-repeat = { $value ->
   *[daily] Jeden Tag
    [weekly] Jede Woche
}
choice-scope = { $value ->
   *[channel] Dieser Kanal
    [server] Der ganze Server
}
choice-payment = { $value ->
   *[coins] Münzen
    [lives] Leben
    [keys] Schlüssel
    [shields] Schilde
    [keepsake] Ein Andenken
    [nothing] Nichts
}
choice-preset = { $value ->
   *[house] Das Rad des Hauses
    [classic] Das klassische Rad
}
choice-weapon = { $value ->
   *[melee] Nahkampf
    [ranged] Fernkampf
    [magic] Magie
}
choice-verdict = { $value ->
   *[spare] Begnadigen
    [kill] Töten
}
choice-effect = { $value ->
   *[find] Findet Bonbons
    [lose] Verliert Bonbons
    [steal] Stiehlt Bonbons
    [out] Scheidet aus
    [nothing] Nichts passiert
}

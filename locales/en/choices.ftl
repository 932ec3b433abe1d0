## What Discord shows for an option's choices, at most 100 characters each. In English it shows the key.

choice-repeat = { $value ->
   *[daily] Every day
    [weekly] Every week
}
choice-scope = { $value ->
   *[channel] This channel
    [server] The whole server
}
choice-payment = { $value ->
   *[coins] Coins
    [lives] Lives
    [keys] Keys
    [shields] Shields
    [keepsake] A keepsake
    [nothing] Nothing
}
choice-preset = { $value ->
   *[house] The house wheel
    [classic] The classic wheel
}
choice-weapon = { $value ->
   *[melee] Melee
    [ranged] Ranged
    [magic] Magic
}
choice-verdict = { $value ->
   *[spare] Spare
    [kill] Kill
}
choice-effect = { $value ->
   *[find] Finds candy
    [lose] Loses candy
    [steal] Steals candy
    [out] Drops out
    [nothing] Nothing happens
}

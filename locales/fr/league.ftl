## The league

command-league = Attaquer les gladiateurs des autres membres : trois combats par jour

league = Ligue
league-title = 🏅 La ligue
league-tagline = Attaque les gladiateurs des autres membres, même en leur absence.
league-button = Ligue
league-lesson =
    Chaque jour, `/league` te donne trois combats contre les gladiateurs d’autres membres. Leurs propriétaires n’ont pas besoin d’être en ligne.
    Ces combats se font à armes égales : les niveaux ne comptent pas, et chaque camp a ses deux talents choisis avec `/arena skills`. Le gladiateur qui défend est plus fort de { $percent } %, et suit l’une des trois habitudes choisies par son propriétaire.
    Tu ne perds rien quand ton propre gladiateur est battu, et tu peux te venger.
    `/leaderboard board:league` compte les attaques que tu gagnes cette semaine. Le lundi, la personne en tête remporte le titre.
league-rules = Ici, les niveaux ne comptent pas. Le gladiateur qui défend est plus fort de { $percent } %, et ne perd rien en cas de défaite.
league-reason = combat de ligue gagné
league-way-in = Gagne une attaque avec `/league`.
league-score = { $wins ->
    [one] **{ $wins }** victoire · { $margin } % de santé restante au total
   *[other] **{ $wins }** victoires · { $margin } % de santé restante au total
}

league-fights = 🏅 Combats de ligue restants aujourd’hui : **{ $count }**
league-no-fights = 🏅 Tu n’as plus de combat de ligue. Les prochains arrivent { $when }.
league-fight-waits = ⏸️ Tu as un combat de ligue en cours. Appuie sur **Ligue** pour le reprendre.
league-computer = { $name } (ordinateur)
league-attacked = ☑️ attaque faite aujourd’hui
league-report = { $was_beaten ->
    [yes] 💥 { $member } a attaqué ton gladiateur et a gagné.
   *[no] 🛡️ { $member } a attaqué ton gladiateur et a perdu.
}
league-place = 📍 Ta place cette semaine : **{ $place }**. Victoires : { $wins }. La semaine se termine { $when }.
league-no-place = 📍 Gagne une attaque pour entrer au classement de la semaine. Elle se termine { $when }.
league-newcomer = 📍 Tu viens d’arriver sur ce serveur, donc tes victoires ne figurent pas encore au classement de la ligue.
league-champion = 👑 { $member } a remporté la ligue la semaine dernière. Victoires : { $wins }.
league-rival-gone = Ce gladiateur n’est plus dans la ligue. Attaque un de tes adversaires du jour avec `/league`.
league-button-attack = Combattre { $name }
league-button-revenge = Vengeance : { $name }
league-button-defence = Défense

league-round = 🏅 Ligue · Manche { $round }
league-owner-away = Ce gladiateur appartient à { $owner }, et combat selon ses habitudes.
league-their-skills = Les talents de ton adversaire :
league-deadline = Si tu ne termines pas ce combat, tu le perdras { $when }.
league-result = { $is_won ->
    [yes] 🏆 Ligue : victoire
   *[no] 💀 Ligue : défaite
}
league-wins = 🏅 Tes victoires cette semaine : **{ $wins }**
league-lost = Cette défaite ne te fait perdre ni { currency-name } ni place au classement.
league-timed-out = Ce combat n’était pas terminé à minuit, il est donc perdu.

defence-title = 🏰 Ta défense
defence-habits = Quand un membre attaque, { $gladiator } suit l’une de ces habitudes :
defence-skills = Tes talents dans la ligue et en duel :
defence-advice = Les membres qui t’attaquent voient les trois habitudes. Ton jeu est plus dur à lire si chacune demande une réponse différente. Tu apprends de nouvelles habitudes en battant des adversaires sur la route.
defence-menu = Choisis une habitude pour remplacer la première
defence-button-skills = Changer de talents

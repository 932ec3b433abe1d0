command-tournament = Un tournoi à élimination directe, de 3 à 64 membres
command-tournament-start = Ouvrir les inscriptions d’un tournoi
    .reward = La récompense à gagner ; il faut être gestionnaire pour en proposer une
    .coins = Un lot versé par le bot ; il faut être gestionnaire pour en proposer un
    .game = Le jeu de ses matchs
    .stake = Les pièces que chaque membre met dans la cagnotte
    .fighter = Pour les duels, le gladiateur que tu inscris
command-tournament-bracket = Réafficher le tournoi de ce salon
command-tournament-leave = Te retirer du tournoi de ce salon
command-tournament-cancel = Annuler le tournoi de ce salon, avec remboursement

tournaments = Tournois
tournament-tagline = Un tournoi à élimination directe : { $games }.
tournament-no-games = tout jeu activé par les gestionnaires
tournament-rules = Si tu perds un match, tu quittes le tournoi. La dernière personne en jeu gagne, et reçoit les mises s’il y en a. Après un match nul, le match est rejoué. Après trois matchs nuls, on décide à pile ou face.
tournament-lesson =
    `/tournament start` ouvre un tournoi à élimination directe ({ $games }), de { $fewest } à { $most } membres.

    { tournament-rules }

    Il se déroule tout seul, et t’appelle quand ton match est prêt. `/tournament bracket` montre où il en est, et `/tournament leave` t’en retire.

tournament-invitation = { $host } lance un tournoi.
tournament-fewest = Il faut au moins { $fewest } membres.
tournament-entered = ✅ Tu participes, avec { $piece }. Je t’appellerai quand ton match sera prêt.
tournament-match = 🏆 Match de tournoi : la défaite est éliminatoire.
tournament-moved = 🏁 { $game } : c’est terminé. Le tableau est plus bas. 👇
friendly-tournament = 🤝 Il n’y a pas de mise, car deux d’entre vous ont déjà joué { $games } parties ensemble aujourd’hui.
match-ready = 🏆 { $players } : votre match de tournoi est prêt.
match-thread = 🏆 { $first } contre { $second }
button-bracket = Tableau

match-not-ready = Ton match de tournoi n’est pas encore prêt : je t’appellerai le moment venu. `/tournament bracket` montre où on en est.
match-in-thread = Ton match de tournoi est dans { $thread }. C’est là qu’il se joue.
match-bystander = Ce match de tournoi oppose { $players }. `/tournament bracket` montre où en sont les autres.
tournament-none = Aucun tournoi n’est en cours dans ce salon. Ouvres-en un avec `/tournament start`.
tournament-left = { $has_begun ->
    [yes] 🚪 Tu as quitté le tournoi. Ton adversaire se qualifie, et si tu as payé une mise, tu la perds.
   *[no] 🚪 Tu as quitté le tournoi. Si tu as payé une mise, elle est de retour dans ton porte-monnaie.
}
tournament-already-out = Tu n’es déjà plus dans ce tournoi : il n’y a rien à quitter.
tournament-has-pot = Ce tournoi a commencé, avec une cagnotte ou une récompense : il faut être gestionnaire pour l’annuler.

## The bracket

bracket-round = { $entrants ->
    [2] Finale
    [4] Demi-finales
    [8] Quarts de finale
    [16] 8es de finale
    [32] 16es de finale
    [64] 32es de finale
   *[other] Tour à { $entrants }
}
bracket-won = { $by_lot ->
    [yes] **{ $winner }** a battu { $loser } à pile ou face
   *[no] **{ $winner }** a battu { $loser }
}
bracket-playing = { $replay ->
    [yes] ⚔️ { $first } contre { $second } (match rejoué)
   *[no] ⚔️ { $first } contre { $second }
}
bracket-under-way = En cours
bracket-calls = Chaque match appelle ses adversaires dès qu’il est prêt.{ $waiting ->
    [0] {""}
    [one] {" "}Une autre personne attend son adversaire.
   *[other] {" "}{ $waiting } autres personnes attendent leur adversaire.
}
bracket-no-threads = Chaque match aurait son fil si j’avais la permission « Créer des fils publics » dans un salon textuel.
bracket-champion = 👑 { $champion } remporte le tournoi !
bracket-no-champion = Il ne reste personne, donc personne ne gagne.
bracket-alt = Le tableau d’un tournoi à élimination directe de { $entrants } membres.
bracket-picture-bye = sans rival

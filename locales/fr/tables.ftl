## Players

computer = Ordinateur
former-member = Ex-membre

## Lobbies

invitation-challenge = { $host } défie { $rival }.
invitation-open-seat = { $host } propose une place. Qui la prend ?
invitation-open-game = { $host } ouvre une partie.
invitation-hostless = Inscris-toi : cette partie démarre toute seule à la fin du délai.
challenged = { $rival }, { $host } te lance un défi !
lobby-guests = { $count ->
    [0] **Inscriptions : { $count } sur { $seats }**
   *[other] **Inscriptions, { $count } sur { $seats } :** { $names }
}
lobby-stake = { $coin } Chaque personne paie une mise de **{ $coins }** pour participer. Celle qui gagne reçoit toutes les mises.
lobby-closes = ⏳ Les inscriptions ferment { $when }.
lobby-starts = ⏳ Ça commence { $when }.
lobby-joined = ✅ Tu participes, avec le numéro { $number }.
lobby-left = 🚪 Tu as quitté la partie. Si tu as payé une mise, elle est de retour dans ton porte-monnaie.
lobby-ping = { $role }, une soirée jeux est ouverte !
game-has-begun = 🚀 { $players } : la partie a commencé.
your-turn = 👉 { $players } : c’est l’heure de jouer ({ $game }, partie { $number }). Le délai expire { $when }.

button-join = Rejoindre
button-leave = Quitter
button-start = Lancer
button-accept = Accepter
button-decline = Refuser
button-withdraw = Retirer
button-staking = { $label } · mise { $stake }
button-computer = Contre l’ordinateur

called-off-title = { $game } : c’est annulé
called-off-expired = Personne n’a lancé la partie à temps.
called-off-too-few = Trop peu de joueurs ont rejoint la partie à temps.
called-off-declined = Le défi a été refusé.
called-off-withdrawn = L’invitation a été retirée.
called-off-stopped = La partie a été annulée : personne ne gagne ni ne perd.
called-off-refunded = Toutes les mises ont été remboursées.
called-off-next = Lance une autre partie avec { $start }.

occupied = Une partie est déjà en cours dans ce salon : { $game }, lancée par { $host }. { $board } l’affiche. Tu peux lancer la tienne dans un fil.
occupied-hostless = Une partie est déjà en cours dans ce salon ({ $game }). { $board } l’affiche. Tu peux lancer la tienne dans un fil.
already-playing = Tu as déjà une partie dans ce salon ({ $game }). { $board } l’affiche.
rival-playing = { $rival } a déjà une partie dans ce salon ({ $game }). Lance ton défi quand elle sera finie.
against-oneself = Tu ne peux pas te défier toi-même. Choisis un autre membre, ou affronte l’ordinateur.
already-in = Tu es déjà dans cette partie. Il ne manque plus que les autres.
not-in = Tu n’as pas rejoint cette partie : il n’y a rien à quitter.
lobby-closed = Cette invitation n’est plus valable : la partie a commencé ou est terminée. Lances-en une autre avec `/help`.
lobby-full = Cette partie est complète : les { $seats } places sont prises. Attends la prochaine.
not-for-you = Ce défi oppose { $players }. Lance le tien avec { $start }.
own-challenge = C’est ton propre défi, donc c’est à ton adversaire de l’accepter. Pour l’annuler, appuie sur le bouton 🚪.
host-only = C’est réservé à l’hôte, { $host }, et aux gestionnaires.
opener-only = C’est à { $host } de donner cette place à l’ordinateur. Tu peux rejoindre la partie, ou lancer la tienne avec { $start }.
too-few = Il faut au moins { $needed } membres pour cette partie. Attends que d’autres la rejoignent.
stake-met-often = { $rival } et toi avez déjà joué { $games } parties ensemble aujourd’hui. Vous pourrez de nouveau miser demain.
stake-returned-lately = Tes données ont été supprimées ici il y a peu. Tu pourras de nouveau jouer pour des mises et des lots, et payer les autres, { $when }.
stake-pair-must-part = { $players } ont déjà joué { $games } parties ensemble aujourd’hui. L’une de ces deux personnes doit partir pour que cette partie commence.
no-stakes-with-computers = On ne mise pas contre l’ordinateur. Retire la mise, ou affronte un membre.

## A game under way

whose-turn = { $count ->
    [one] 👉 À { $players } de jouer.
   *[other] 👉 On attend { $players }.
}
deadline = ⏳ Le délai expire { $when }.
pot = { $coin } La personne qui gagne reçoit **{ $coins }**.
friendly = 🤝 Cette partie n’a ni cote ni mise, car deux d’entre vous ont déjà joué { $games } parties ensemble aujourd’hui.
friendly-returned = 🤝 Cette partie n’a ni cote ni mise, car les données de l’un de vos comptes ont été supprimées il y a peu.
board-moved = { $game } : le plateau est maintenant plus bas. 👇
board-is-public = La partie continue dans le salon. Regarde son message là-bas.
round-closed = La manche { $round } est terminée. La partie continue plus bas. 👇
missed-round = ⏰ { $players } : la dernière manche a été manquée. Après { $misses } manches manquées de suite, on est hors jeu.
missed-turn = ⏰ { $players } : tour manqué ({ $game }, partie { $number }). { $result ->
    [forfeited] Tu as manqué trois tours de suite, donc tu perds la partie.
    [outlasted] Ton adversaire a manqué trop de tours, donc la partie est terminée.
    [ended] Le coup joué à ta place a mis fin à la partie.
   *[moved] Un coup a été joué à ta place. Si tu manques { $misses } tours de suite, tu perds.
}

not-your-turn = Ce n’est pas ton tour. C’est à { $players } de jouer.
wrong-move = Tu ne peux pas jouer ce coup. Utilise les boutons sous la partie.
round-is-closed = La manche { $round } est terminée. Choisis sur le message le plus récent, que { $board } réaffiche.
bystander = Tu ne joues pas dans cette partie : elle appartient à { $players }. Lance la tienne avec { $start }.
crowd-only = Tu ne joues pas dans cette partie. Depuis le public, tu peux utiliser son menu ou ses autres boutons.
not-begun = Cette partie n’a pas commencé : elle attend encore des adversaires.
none-of-yours = Tu n’as pas de partie dans ce salon ({ $game }). Lances-en une avec { $start }.
game-is-over = Cette partie est terminée. Appuie sur le bouton 🔁 pour rejouer.
long-gone = Cette partie est terminée, et a été supprimée. `/help` en lance une nouvelle, et `/verify` peut encore vérifier ses dés.

## Resigning

button-resign = Abandonner
resign-question = { $games ->
    [one] 🏳️ Abandonner cette partie ? Cela compte comme une défaite, et si tu as payé une mise, tu la perds.
   *[other] 🏳️ Tu as { $games } parties ici. Laquelle abandonnes-tu ?
}
resign-line = { $sort ->
    [match] Partie { $game } : un match de tournoi entre { $players }
    [invitation] Partie { $game } : une invitation avec { $players }, qui sera simplement annulée
   *[game] Partie { $game } : entre { $players }
}
resign-confirm = Abandonner n° { $game }
resign-done = 🏳️ Tu as abandonné la partie { $game }.
resign-over = La partie { $game } est terminée.

## Its end

title-game-over = 🏁 { $game } : partie terminée
heading-result = Le résultat
verdict-draw = 🤝 Match nul.
verdict-won = 👑 { $winners } { $count ->
    [one] gagne
   *[other] se partagent la victoire
} !
verdict-resigned = 🏳️ { $quitter } abandonne. 👑 { $winner } gagne !
verdict-forfeited = ⏰ { $quitter } a manqué trois tours, et perd. 👑 { $winner } gagne !
pot-share = { $player } empoche **{ $coins }**
pot-shared = { $coin } { $shares }.
pot-returned = { $coin } Tout le monde récupère sa mise.
stake-too-high = { $most ->
    [0] Les mises et les paris sont désactivés sur ce serveur. Tu peux quand même jouer sans miser.
   *[other] Sur ce serveur, la mise maximale est de { $most }. Choisis une mise plus basse.
}
ratings-moved = 📈 Cotes : { $ratings }.
practice = C’était un entraînement. Ta cote change seulement dans les parties contre des membres.
cut-short = Cette partie s’est terminée avant que chaque camp ait joué { $moves } coups : la victoire ne compte ni pour la cote, ni pour les résultats, ni pour les succès.

button-rematch = Revanche
rematch-offered = Une revanche a déjà été proposée pour cette partie. Cherche-la plus bas dans le salon.
opponent-left = Ton adversaire n’est plus là. `/help` lance une nouvelle partie.

## Help

help-start = { $seats ->
    [2] { $start } permet de défier un membre, de proposer une place ou d’affronter l’ordinateur.
   *[other] { $start } ouvre les inscriptions, jusqu’à { $seats } places.
}
help-time-limit = Si ton temps est écoulé, un coup est joué à ta place. Si tu manques { $misses } tours de suite, tu perds.

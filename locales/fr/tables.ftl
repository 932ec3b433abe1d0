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
lobby-stake = { $coin } La mise est de **{ $coins }** par personne, prélevée dès l’inscription.
lobby-closes = ⏳ Les inscriptions ferment { $when }.
lobby-starts = ⏳ Ça commence { $when }.
lobby-joined = ✅ Tu participes, avec le numéro { $number }.
lobby-left = 🚪 Tu as quitté la partie, et ta mise éventuelle est de retour dans ton porte-monnaie.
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
called-off-expired = Le délai a expiré avant le début de la partie.
called-off-too-few = Il n’y avait pas assez de monde à la fin du délai.
called-off-declined = Le défi a été refusé.
called-off-withdrawn = L’invitation a été retirée.
called-off-stopped = La partie a été annulée : personne ne gagne ni ne perd.
called-off-refunded = Toutes les mises ont été remboursées.
called-off-next = Lance une autre partie avec { $start }.

occupied = { $host } a déjà une partie en cours dans ce salon ({ $game }). { $board } l’affiche ; sinon, lance la tienne dans un fil.
occupied-hostless = Une partie est déjà en cours dans ce salon ({ $game }). { $board } l’affiche ; sinon, lance la tienne dans un fil.
already-playing = Tu as déjà une partie dans ce salon ({ $game }). { $board } l’affiche.
rival-playing = { $rival } a déjà une partie dans ce salon ({ $game }). Lance ton défi quand elle sera finie.
against-oneself = Tu ne peux pas te défier toi-même. Choisis un autre membre, ou affronte l’ordinateur.
already-in = Tu es déjà dans cette partie. Il ne manque plus que les autres.
not-in = Tu n’as pas rejoint cette partie : il n’y a rien à quitter.
lobby-closed = Cette invitation n’est plus valable : la partie a commencé ou est terminée. Lances-en une autre avec `/help`.
lobby-full = Cette partie est complète : les { $seats } places sont prises. Attends la prochaine.
not-for-you = Ce défi oppose { $players }. Lance le tien avec { $start }.
own-challenge = C’est ton propre défi : à ton adversaire de l’accepter. « Refuser » le retire.
host-only = C’est réservé à l’hôte, { $host }, et aux gestionnaires.
opener-only = C’est à { $host } de donner cette place à l’ordinateur. Appuie sur « Rejoindre », ou utilise { $start }.
too-few = Il faut au moins { $needed } membres pour cette partie. Attends que d’autres appuient sur « Rejoindre ».
stake-met-often = { $rival } et toi avez joué vos { $games } parties du jour : plus de mise entre vous avant demain.
stake-returned-lately = Tu viens tout juste de revenir dans la salle de jeux : tu pourras de nouveau miser, payer ou viser un lot { $when }.
stake-pair-must-part = { $players } ont joué leurs { $games } parties du jour : l’une de ces deux personnes doit partir pour que celle-ci commence.
no-stakes-with-computers = On ne mise pas contre l’ordinateur. Retire la mise, ou affronte un membre.

## A game under way

whose-turn = { $count ->
    [one] 👉 À { $players } de jouer.
   *[other] 👉 On attend { $players }.
}
deadline = ⏳ Le délai expire { $when }.
pot = { $coin } La cagnotte contient **{ $coins }**.
friendly = 🤝 Partie amicale, sans cote ni mise : deux d’entre vous ont joué leurs { $games } parties du jour.
friendly-returned = 🤝 Partie amicale, sans cote ni mise : quelqu’un parmi vous vient tout juste de revenir dans la salle de jeux.
board-moved = { $game } : le plateau est maintenant plus bas. 👇
board-is-public = La partie continue dans le salon, où son plateau montre où elle en est.
round-closed = La manche { $round } est close. La partie continue plus bas. 👇
missed-round = ⏰ { $players } : manche précédente manquée. { $misses } absences de suite, et c’est le forfait.
missed-turn = ⏰ { $players } : tour manqué ({ $game }, partie { $number }). { $result ->
    [forfeited] C’est la troisième absence de suite : la partie est perdue par forfait.
    [outlasted] Le forfait de l’adversaire met fin à la partie.
    [ended] Le coup joué d’office a mis fin à la partie.
   *[moved] Un coup a été joué d’office ; { $misses } absences de suite, et c’est le forfait.
}

not-your-turn = Ce n’est pas ton tour. C’est à { $players } de jouer.
wrong-move = Ce coup n’existe pas dans ce jeu. Utilise les boutons du plateau.
round-is-closed = La manche { $round } est close. Choisis sur le message le plus récent, que { $board } réaffiche.
bystander = Tu ne joues pas dans cette partie : elle appartient à { $players }. Lance la tienne avec { $start }.
crowd-only = Tu ne joues pas dans cette partie, mais tu peux participer depuis le public : regarde le menu ou les autres boutons.
not-begun = Cette partie n’a pas commencé : elle attend encore des adversaires.
none-of-yours = Tu n’as pas de partie dans ce salon ({ $game }). Lances-en une avec { $start }.
game-is-over = Cette partie est terminée. Appuie sur « Revanche » pour rejouer.
long-gone = Cette partie est terminée et rangée. `/help` en lance une nouvelle, et `/verify` en garde les tirages.

## Resigning

button-resign = Abandonner
resign-question = { $games ->
    [one] 🏳️ Abandonner cette partie ? Cela compte comme une défaite, et ta mise éventuelle est perdue.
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
verdict-forfeited = ⏰ { $quitter } perd par forfait après trois tours manqués. 👑 { $winner } gagne !
pot-share = { $player } empoche **{ $coins }**
pot-shared = { $coin } { $shares }.
pot-returned = { $coin } Tout le monde récupère sa mise.
stake-too-high = { $most ->
    [0] Les mises et les paris sont désactivés sur ce serveur. Tu peux quand même jouer sans miser.
   *[other] Sur ce serveur, la mise maximale est de { $most }. Choisis une mise plus basse.
}
ratings-moved = 📈 Cotes : { $ratings }.
practice = Entraînement : les cotes ne bougent qu’entre membres.
cut-short = Cette partie s’est terminée avant que chaque camp ait joué { $moves } coups : la victoire ne compte ni pour la cote, ni pour les résultats, ni pour les succès.

button-rematch = Revanche
rematch-offered = Une revanche a déjà été proposée pour cette partie. Cherche-la plus bas dans le salon.
opponent-left = Ton adversaire a quitté la salle de jeux. `/help` lance une nouvelle partie.

## Help

help-start = { $seats ->
    [2] { $start } permet de défier un membre, de proposer une place ou d’affronter l’ordinateur.
   *[other] { $start } ouvre les inscriptions, jusqu’à { $seats } places.
}
help-time-limit = À la fin du délai, un coup est joué à ta place ; { $misses } absences de suite, et c’est le forfait.

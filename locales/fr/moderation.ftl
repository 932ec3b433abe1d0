command-mod = Maintenir l’ordre dans les jeux
command-mod-ban = Exclure un membre de tous les jeux, paris, cadeaux et tombolas
    .member = Qui
    .days = Pour combien de jours ; définitivement par défaut
    .reason = Le motif donné à cette personne et aux autres gestionnaires
command-mod-unban = Lever une exclusion
    .member = Pour qui
command-mod-bans = Voir les exclusions
command-mod-reset = Retirer un membre de tous les classements et lui rendre le porte-monnaie de départ
    .member = Qui
command-mod-reset-server = Faire repartir tous les membres de zéro
command-mod-inspect = Voir contre qui un membre a gagné ses pièces et ses cotes
    .member = Qui
command-mod-strike = Retirer un nom des gladiateurs, armes, listes et classements, et le bloquer
    .name = Lequel ; il n’est pas répété en public
command-mod-block = Refuser des mots dans tous les noms saisis
    .word = Des mots entiers, séparés par des virgules. *mot* compte aussi à l’intérieur d’autres mots
command-mod-unblock = Autoriser de nouveau un mot bloqué ou un nom retiré
    .word = Lequel
command-mod-log = Voir ce qu’ont fait les gestionnaires
    .member = Seulement les actions de cette personne, ou celles qui la visent

needs-manage-server = Il faut pour cela la permission « Gérer le serveur » : le rôle des gestionnaires ne suffit pas. Demande à quelqu’un qui l’a.
outranked = { $member } a la permission « Gérer le serveur », et le rôle des gestionnaires ne suffit pas pour cela. Demande à quelqu’un qui a cette permission.

## Bans

banned-until = Les gestionnaires t’ont retiré l’accès aux jeux de ce serveur. Tu pourras rejouer { $when }.{ ban-reason }
banned-for-good = Les gestionnaires t’ont retiré l’accès aux jeux de ce serveur.{ ban-reason }
ban-reason = { $reason ->
    [none] {""}
   *[other] {" "}Motif : { $reason }
}
other-banned = { $member } n’a plus accès aux jeux de ce serveur. Choisis quelqu’un d’autre.
ban-for-good = pour toujours
ban-until = jusqu’au { $when }
ban-done = 🔨 Exclusion pour { $member }, { $term }. { $games ->
    [0] Aucune partie n’était en cours.
    [one] Sa partie en cours est perdue par forfait.
   *[other] Ses { $games } parties en cours sont perdues par forfait.
} Dans une royale ou un spectacle, son nom reste dans le tirage, mais sans aucun gain. Son porte-monnaie et ses places demeurent, sauf si tu utilises `/mod reset`.
unban-not-banned = Aucune exclusion ne vise { $member }. `/mod bans` en donne la liste.
unban-done = ✅ { $member } peut de nouveau jouer.
bans-title = 🔨 Exclusions : { $count }
bans-none = Aucune exclusion en cours.

## Resets

reset-title = 🧹 Remettre à zéro ?
reset-question =
    { $member } perd ses places, ses résultats, gladiateurs, armes, souvenirs, quêtes, succès et titres. Parties en cours perdues par forfait : **{ $games }**.
    Le porte-monnaie ci-dessous revient à { $coins } et une clé, ce qui figurera sur l’historique. Ses mises et ses paris en cours sont perdus aussi. Ses récompenses lui restent. C’est irréversible.
reset-never-played = { $member } n’a jamais joué ici : il n’y a rien à remettre à zéro.
reset-done = ✅ { $member } repart de zéro.
reset-server-question =
    Chaque membre perd ses places dans toutes les saisons, ses résultats, gladiateurs, armes, souvenirs, quêtes, succès et titres. Porte-monnaie à ramener à { $coins } et une clé : **{ $members }**. Parties en cours à annuler : **{ $games }**.
    Les paramètres, les roues, les récompenses, les exclusions et le journal sont conservés. C’est irréversible.
reset-server-done = ✅ Le serveur repart de zéro. S’il y a beaucoup de membres, cela peut prendre un moment, et les parties attendent que ce soit fini.
server-resetting = Les gestionnaires remettent ce serveur à zéro : rien n’a été fait. Réessaie dans un instant.
reason-reset = remise à zéro par les gestionnaires

## Names

text-blocked = Ce texte contient un mot ou un nom bloqué par les gestionnaires de ce serveur. Choisis-en un autre.
strike-done =
    ✅ Ce nom ne peut plus être saisi. Les gladiateurs, armes, listes, secteurs et membres qui le portaient affichent un numéro à la place, et il disparaît des classements.
    -# À toi de retirer les anciens messages, ainsi que les récompenses et les lots saisis par les gestionnaires.
strike-no-name = { $case ->
    [near] Rien ne s’appelle { $typed } ici, donc rien n’a changé. Les plus proches : { $names }. Pour refuser un nom à l’avance, utilise `/mod block`.
   *[none] Rien ne s’appelle { $typed } ici, donc rien n’a changé. Pour refuser un nom à l’avance, utilise `/mod block`.
}
block-done =
    ✅ Les noms saisis ne peuvent plus contenir { $words }. Un membre qui porte un tel nom apparaît sous un numéro.
    -# `mot` vaut pour le mot entier, et `*mot*` aussi à l’intérieur d’un mot. Pour retirer un nom déjà saisi, utilise `/mod strike`.
blocks-full = Un serveur peut bloquer { $most } mots et noms. Libère une place avec `/mod unblock`.
unblock-not-blocked = { $word } n’est pas bloqué. Choisis une des suggestions.
unblock-done = ✅ Le blocage de { $words } est levé.

## Second accounts

too-new = Sur ce serveur, tu pourras jouer pour des mises et des lots, parier et payer quand ton compte et ton arrivée ici dateront de { duration-days }. Ce sera { $when }. En attendant, tu peux jouer pour le plaisir.
friendly-newcomer = 🤝 Cette partie n’a ni cote ni mise, car quelqu’un vient d’arriver sur ce serveur.
winnings-at-limit = { $member } a déjà gagné { $limit } { $coin } contre d’autres membres aujourd’hui, et c’est le maximum par jour. Cette personne pourra de nouveau miser { $when }. Jouez sans mise.
pot-capped = ⚖️ La personne qui gagne a atteint la limite de gains du jour, donc les autres joueurs récupèrent { $coins }.
winner-disqualified = 🔨 { $cause ->
   *[banned] Les gestionnaires ont exclu { $players } pendant cette partie : cette victoire ne rapporte rien.
    [reset] Les gestionnaires ont remis à zéro la progression pour { $players } pendant cette partie : cette victoire ne rapporte rien.
} Les pièces qu’elle aurait rapportées reviennent aux personnes qui les ont misées.
channel-closed = Ici, on joue dans { $channels }. On s’y retrouve !
cannot-post-here = Le bot ne peut pas écrire ici de lui-même : personne ne verrait la suite. Donne-lui les permissions « Voir le salon », « Envoyer des messages » et « Intégrer des liens » dans ce salon, puis réessaie.

inspect-title = 🔎 Inspection
inspect-ages = Compte créé { $made }, arrivée ici { $arrived }.
inspect-banned = 🔨 Exclusion { $term }.
inspect-never-played = Cette personne n’a jamais joué ici.
inspect-probation = 🌱 Pas assez d’ancienneté pour miser, parier ou payer. L’attente prend fin { $when }.
inspect-room = ⚖️ Peut encore gagner { $coins } sur les autres aujourd’hui.
inspect-dealings = **Gains sur les autres**, pertes déduites
inspect-dealing = { $member } · **{ $coins }** { $coin } · cote **{ $rating }**{ $beaten ->
    [0] {""}
   *[other] {" "}· royales gagnées contre cette personne : **{ $beaten }**
}{ $made ->
    [none] {""}
   *[other] {" "}· compte créé { $made }
}
inspect-no-dealings = Cette personne n’a rien gagné ni perdu face aux autres membres.
inspect-next = -# `/wallet` affiche son historique, et `/mod log` les actions des gestionnaires à son égard.

## The log

log-title = 📒 Le journal des gestionnaires
log-empty = Le journal est vide.
log-kept = Conservé { duration-days }
log-stood-in = { $manager } a agi à la place de l’hôte
log-command = { $manager } a utilisé { $command }
log-flag = { $flag ->
   *[yes] oui
    [no] non
}
log-notice = { $what ->
    [claim-opened] 🎁 Un lot à remettre attend dans `/rewards claims`
    [role-owed] ⚠️ Un rôle n’a pas pu être attribué, et attend dans `/rewards claims`
    [role-refunded] ⚠️ Un rôle n’a pas pu être attribué : son prix a été remboursé
    [role-not-taken] ⚠️ Un rôle n’a pas pu être repris. Le bot réessaiera quand la personne fera appel à lui, ou tu peux retirer le rôle toi-même
    [role-not-restored] ⚠️ Un rôle n’a pas pu être rendu à un membre. Le bot réessaiera quand la personne fera appel à lui
    [role-deleted] ⚠️ Le rôle d’une récompense a été supprimé : sa vente est suspendue jusqu’à un `/rewards edit`
    [thread-locked] 🔒 Un fil a été verrouillé : ses parties ont été annulées et leurs mises remboursées
    [night-skipped] ⚠️ Une soirée jeux n’a pas eu lieu
    [night-without-reward] ⚠️ Une soirée jeux a lieu sans sa récompense, épuisée ou supprimée
   *[other] { $what }
}
log-fault = { $fault ->
    [above-bot] il n’est pas en dessous du rôle du bot
    [bot-lacks-permission] le bot n’a pas la permission « Gérer les rôles »
    [two-factor] le compte propriétaire du bot doit activer l’authentification à deux facteurs
    [refused] Discord a refusé la modification
    [deleted] il a été supprimé
    [member-left] la personne a quitté le serveur
    [already-held] la personne l’a déjà
   *[other] ce rôle n’est plus inoffensif
}
log-cause = { $cause ->
    [removed] le bot n’était pas sur le serveur
    [channel-closed] son salon ne fait pas partie de ceux de `/setup channels`
    [switched-off] son jeu est désactivé dans ce salon
    [earlier-night] une soirée jeux précédente y était encore en cours
   *[offline] le bot était hors ligne
}

command-giveaway = Offrir un lot, par un tirage que tout le monde peut vérifier
command-giveaway-start = Lancer une tombola dans ce salon
    .prize = Le lot à gagner
    .duration = Par exemple 10m, 2h 30m ou 3 jours ; de 10 secondes à 30 jours
    .winners = Combien de personnes gagnent ; 1 par défaut
    .role = Le rôle requis pour participer
    .reward = La récompense que le bot remet à chaque personne qui gagne
    .coins = Les pièces que le bot verse à chaque personne qui gagne
command-giveaway-end = Procéder tout de suite au tirage d’une tombola
    .giveaway = Laquelle ; par défaut, la dernière de ce salon
command-giveaway-reroll = Remplacer une personne tirée au sort par une autre
    .giveaway = Laquelle ; par défaut, la dernière de ce salon
    .winner = Qui remplacer ; par défaut, le dernier nom de la liste
command-giveaway-edit = Modifier le lot ou la fin d’une tombola en cours
    .giveaway = Laquelle ; par défaut, la dernière de ce salon
    .prize = Le lot à gagner
    .duration = Le temps restant, à partir de maintenant
command-giveaway-cancel = Annuler une tombola, sans tirage
    .giveaway = Laquelle ; par défaut, la dernière de ce salon
command-giveaway-list = Lister les tombolas en cours et celles des 30 derniers jours

giveaway-title = 🎉 Tombola
giveaway-proof = Tombola
giveaway-draw = Numéro { $number } sur { $of }
giveaway-coins = { $coin } Chaque personne qui gagne reçoit **{ $coins }**.
giveaway-coins-left = reçoit ce qui restait à la personne remplacée, soit { $coins }
giveaway-reward = 🏆 Avec la récompense { $reward }
giveaway-ends = ⏳ { $winners ->
    [one] Un nom sera tiré au sort { $when }.
   *[other] { $winners } noms seront tirés au sort { $when }.
} La participation est gratuite.
giveaway-role = 🔒 Pour les membres ayant le rôle { $role }
giveaway-entrants = 🎟️ Participations pour l’instant : **{ $count }**
giveaway-host = 🎤 Organisée par { $member }
giveaway-enter = Participer
giveaway-entered = 🎟️ { $is_new ->
   *[yes] Tu participes, avec le numéro **{ $number }**. Bonne chance !
    [no] Tu participes déjà, avec le numéro **{ $number }**.
}
    -# Pour vérifier le tirage ensuite, appuie sur 🔍 et cherche ton code `{ $ticket }` dans le fichier.
giveaway-left = 🚪 Tu as quitté cette tombola. Pour revenir, appuie sur le bouton 🎟️ sous son message.
giveaway-turning = 🎡 La roue tourne… Participations : **{ $count }**
giveaway-winner = 👑 { $member }, numéro { $number }
giveaway-drawn = { $winners ->
    [0] Aucun nom n’a pu être tiré. Participations : **{ $count }**
   *[other] 🎟️ Participations : **{ $count }**
}
giveaway-passed-over = ⏭️ Personnes tirées au sort qui ne pouvaient plus gagner : **{ $count }**
giveaway-rerolls = 🔁 Tirages refaits par les gestionnaires : **{ $count }**
giveaway-call = 🎉 { $winners } { $count ->
    [one] remporte
   *[other] remportent
} { $prize } !
giveaway-cancelled = Les gestionnaires ont annulé cette tombola.
giveaway-done = ✅ { $what ->
   *[ended] Le tirage pour { $prize } est en cours. Rendez-vous dans { $channel }.
    [rerolled] Un nouveau tirage pour { $prize } est en cours. Ce qui reste de l’éventuelle récompense ira à la personne tirée au sort. Rendez-vous dans { $channel }.
    [spent] Un nouveau tirage pour { $prize } est en cours. La personne remplacée n’a plus le lot en entier : seul ce qui reste est transféré. Utilise `/setup grant` si tu veux compléter. Rendez-vous dans { $channel }.
    [used-up] Un nouveau tirage pour { $prize } est en cours. La durée de sa récompense est écoulée : la personne tirée au sort ne recevra pas de rôle. Rendez-vous dans { $channel }.
    [edited] La tombola pour { $prize } dans { $channel } est modifiée.
    [cancelled] La tombola pour { $prize } dans { $channel } est annulée.
}

giveaway-over = Cette tombola est terminée.
giveaway-needs-role = Cette tombola est réservée aux membres ayant le rôle { $role }.
giveaway-full = Cette tombola est complète : { $most } participations.
giveaway-too-many = Un serveur peut tenir { $most } tombolas à la fois. Termines-en une avec `/giveaway end` ou `/giveaway cancel`.
giveaway-bad-prize = Décris le lot, en 1 à { $longest } caractères.
giveaway-short-stock = Il faut un exemplaire par personne qui gagne, et il n’en reste que { $left } pour { $reward }. Tire moins de noms, ou refais le stock avec `/rewards edit`.
giveaway-none = Cette tombola n’existe pas ici. Choisis une des suggestions, ou utilise `/giveaway start`.
giveaway-wrong-stage = { $is_open ->
    [yes] La tombola { $game } est encore en cours. `/giveaway end` procède tout de suite au tirage.
   *[no] La tombola { $game } est terminée. Choisis une autre suggestion.
}
giveaway-own-entry = Tu participes à cette tombola : il te faut donc la permission « Gérer le serveur » pour la terminer, changer sa fin ou refaire son tirage. Demande à quelqu’un d’autre parmi les gestionnaires.
giveaway-being-drawn = Le tirage de cette tombola est en cours. Attends son résultat, puis réessaie.
giveaway-not-a-winner = { $member } n’a pas gagné cette tombola. Indique quelqu’un qui l’a gagnée.
giveaway-nobody-left = Toutes les personnes inscrites ont déjà gagné : il ne reste aucun nom à tirer.
giveaway-nothing-to-edit = Tu n’as rien indiqué à modifier. Ajoute un lot ou une durée.
giveaway-list-title = 🎉 Tombolas : { $count }
giveaways = Tombolas
giveaway-list-empty = Il n’y en a aucune. `/giveaway start` en lance une.
giveaway-line = #{ $game } { $prize } · { $channel } · { $stage ->
   *[open] se termine { $when }
    [drawn] tirée { $when }
    [cancelled] annulée { $when }
}

## A wheel of names

command-wheel-pick = Laisser la roue choisir un nom dans ta liste, gratuitement
    .names = De 2 à 50 noms, séparés par des virgules
pick-title = Roue des noms
pick-draw = Nom { $nth } sur { $of }
pick-turning = { $member } fait tourner la roue. Noms sur la roue : **{ $count }**
pick-won = 🎯 La roue choisit { $name } !
pick-again = Relancer sans ce nom
pick-alt = La roue s’est arrêtée sur { $name }.
pick-count = Il faut de 2 à { $most } noms, et j’en compte { $count }. Sépare-les par des virgules, comme dans `Pizza, Crêpes, Raclette`.
pick-bad-name = { $typed } ne peut pas aller sur la roue. { $fault }
pick-not-yours = C’est la roue de quelqu’un d’autre. Lance la tienne avec `/wheel pick`.
pick-spun-already = Cette roue a déjà été relancée. Utilise la plus récente, plus bas.

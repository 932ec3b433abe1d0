command-schedule = Les soirées jeux, dont les inscriptions s’ouvrent toutes seules
command-schedule-add = Programmer une soirée jeux dans ce salon
    .reward = La récompense à gagner à chaque soirée
    .game = Le jeu ; payday et duels sont des tournois
    .when = À l’heure du serveur, par exemple : 20:00, vendredi 20h, en semaine 18h, toutes les 6h, dans 2h
    .repeat = Laisse vide pour une soirée unique
    .ping = Un rôle à mentionner à l’ouverture des inscriptions
    .starts = La durée des inscriptions, par exemple 10m ; 15 minutes au plus
    .coins = Un lot que le bot verse à chaque soirée
    .theme = Le décor d’une royale ; par défaut, il est tiré au sort à chaque soirée
command-schedule-list = Voir les soirées jeux de ce serveur
command-schedule-skip = Sauter la prochaine date d’une soirée jeux, et garder les suivantes
    .night = Son numéro
command-schedule-remove = Annuler une soirée jeux
    .night = Son numéro

schedule-topic = Soirées jeux
schedule-lesson =
    Les gestionnaires en programment avec `/schedule add` : une seule fois ou régulièrement, par exemple `vendredi 20h`, `en semaine 18h` ou `toutes les 6h`.

    Les inscriptions s’ouvrent toutes seules, le rôle choisi est mentionné s’il y en a un, et la partie démarre à la fin du délai. Un seul bouton suffit pour participer.

    Si une soirée précédente est encore en cours dans le salon, la nouvelle attend jusqu’à { $minutes } minutes. `/schedule list` affiche le programme.

schedule-timing = { $repeat ->
    [daily] tous les jours à { $time }
    [weekly] chaque { schedule-weekday } à { $time }
   *[once] le { schedule-weekday } { $date } à { $time }
}
schedule-weekday = { $weekday ->
   *[1] lundi
    [2] mardi
    [3] mercredi
    [4] jeudi
    [5] vendredi
    [6] samedi
    [7] dimanche
}
schedule-every = { $unit ->
    [days] { $count ->
            [one] tous les jours
           *[other] tous les { $count } jours
        }
   *[hours] { $count ->
            [one] toutes les heures
           *[other] toutes les { $count } heures
        }
    [minutes] toutes les { $count } minutes
}
schedule-on-days = chaque { $days } à { $time }
schedule-short-weekday = { $weekday ->
   *[1] lun.
    [2] mar.
    [3] mer.
    [4] jeu.
    [5] ven.
    [6] sam.
    [7] dim.
}
schedule-coins = 🏆 Le bot verse un lot de **{ $coins }** à chaque fois.
schedule-zone = Le fuseau horaire du serveur est { $zone }. `/setup timezone` le modifie.
schedule-added = 🗓️ La soirée jeux n° { $number } est programmée
schedule-read-as = **{ $game }** dans { $channel }, **{ $timing }**.
schedule-first = Les inscriptions ouvrent le { $at } à ton heure, soit { $when }. La partie commence { $lobby } plus tard.
schedule-calls = Le rôle { $role } sera mentionné.
schedule-not-mentionable = ⚠️ Le rôle { $role } ne peut pas être mentionné : personne ne serait averti. Dans ses paramètres, permets à tout le monde de le mentionner.

schedule-title = 🗓️ Soirées jeux · { $count } sur { $most }
schedule-none = Rien n’est prévu. `/schedule add` programme une soirée dans le salon où tu l’utilises.
schedule-skipped = { $is_past ->
   *[yes] ⚠️ manquée { $when }
    [no] ⏭️ la date prévue { $when } est sautée
}
schedule-skips = ⏭️ La soirée { $night } n’aura pas lieu le { $at }. La suivante est prévue le { $next }.
schedule-removed = 🗑️ Soirée annulée : { $night }. Si des inscriptions sont déjà ouvertes, elles le restent.

schedule-bad-time = { $fault ->
    [no-time] Il manque une heure claire dans { $typed }. Écris-la comme `20:00` ou `20h`.
    [ambiguous-date] Dans { $typed }, la date peut commencer par le jour ou par le mois. Écris-la comme `2027-01-08 20:00` ou `8 janvier 20:00`.
    [names-a-zone] N’indique pas de fuseau horaire dans { $typed } : c’est celui du serveur qui compte, et `/setup show` l’affiche.
    [interval] Une soirée jeux ne peut pas se répéter comme l’indique { $typed }. L’intervalle va d’une heure à quatre semaines. Essaie `toutes les 6h`, `en semaine 18h` ou `lun, mer, ven 20:00`.
    [time-or-wait] { $typed } peut être une heure ou un délai. Écris `10:00` ou `dans 10h`.
    [past] { $typed }, c’est déjà passé à l’heure du serveur. Indique un moment à venir.
   *[unreadable] Je ne reconnais pas d’horaire dans { $typed }. Essaie `20:00`, `vendredi 20h`, `2027-01-08 20:00` ou `dans 2h`.
}
schedule-two-repeats = { $typed } indique une autre répétition que `repeat`. Retire l’une des deux.
schedule-too-far = { $typed }, c’est dans plus d’un an. Indique un moment plus proche.
schedule-everyone = Une soirée jeux ne peut pas mentionner tout le monde. Indique un rôle que les membres choisissent, ou aucun.
schedule-full = Ce serveur a déjà ses { $most } soirées jeux. Fais de la place avec `/schedule remove`.
schedule-twin = La soirée jeux n° { $number } propose déjà ce jeu, ici et à cette heure. `/schedule list` l’affiche.
schedule-not-found = Aucune soirée jeux n’a le numéro { $typed }. `/schedule list` les affiche.
schedule-no-themes = Le jeu « { $game } » n’a pas de décors. Retire `theme`.
schedule-skip-single = Cette soirée ne se répète pas : il n’y a donc pas d’autre date à garder. Utilise `/schedule remove` pour l’annuler.
schedule-skipped-already = La prochaine date de cette soirée, le { $at }, est déjà sautée. Tu pourras en sauter une autre quand elle sera passée.

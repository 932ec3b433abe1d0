command-candy-royale = Alle gegen alle für bis zu 500: ein Klick, und der Rest erzählt sich von selbst
    .reward = Belohnung für den Sieg; nur die Spielleitung kann eine aussetzen
    .stake = Münzen, die jede Person in den Pott legt
    .starts = Wie lange die Lobby offen bleibt, etwa 90s oder 10m; Standard: 2 Minuten
    .crowd = Ob Verstecken und Anfeuern zählen; nie mit Einsatz, und mit Gewinn nur auf deinen Wunsch
    .coins = Ein Gewinn, den der Bot zahlt; nur die Spielleitung kann einen aussetzen
    .theme = Wo die Geschichte spielt; Standard: Das Spiel lost einen Schauplatz aus

royale = Candy Royale
royale-tagline = Ein Klick, und du bist dabei. Wer übrig bleibt, gewinnt. Für bis zu 500.
royale-lesson = `/candy royale` öffnet eine Lobby für bis zu { $seats }. Allein? Computer füllen sie auf.
royale-rules = Alle { $seconds } Sekunden findest, verlierst oder stiehlst du Bonbons, ein Ereignis tritt ein, und der Oberrüpel verjagt das ärmste Drittel. Wer übrig bleibt, gewinnt. Klicken musst du nicht: **Mein Schicksal** zeigt, wie es um dich steht.
royale-own-scenes = Die Spielleitung ergänzt mit `/story add` eigene Szenen und plant mit `/schedule add` einen Spieleabend.

## The lobby

royale-invitation = { $host } bläst ins Horn. Wer bleibt bis zuletzt?
royale-crowd = 🙈 Mit **Verstecken** setzt du einmal eine Runde aus. 📣 Raus oder nur am Zuschauen? Feuere einen Distrikt an: Das bringt dort allen { $cheer } Bonbons.
royale-no-crowd = ⚖️ Alle haben dieselbe Chance: Niemand versteckt sich, und Anfeuern bringt keine Bonbons.
royale-computers-fill = Computer füllen auf { $full } auf.
royale-pays = Ab { $members } Mitgliedern bekommen alle { $coins }, und wer gewinnt, bekommt mehr.
royale-needs-two = Es braucht mindestens 2 Mitglieder. Bei höchstens { $few } zählt es zu den { $games } Spielen, die zwei Mitglieder pro Tag miteinander haben.

## Themes

theme-name = { $theme ->
   *[forest] Der Wald
    [fair] Der Jahrmarkt
    [seaside] Der Strand
    [haunted] Das Spukhaus
    [moon] Der Mond
}
theme-opening = { $theme ->
   *[forest] 🌲 **{ $name }.** Die Lutscher sind reif, und die Eichhörnchen haben sich einen Anwalt genommen.
    [fair] 🎡 **{ $name }.** Die Lichter sind an, die meisten Schrauben sind drin, und der Oberrüpel hat eine Dauerkarte.
    [seaside] 🏖️ **{ $name }.** Es ist Ebbe, die Bonbons knirschen schon, und die Möwen halten eine Einsatzbesprechung ab.
    [haunted] 👻 **{ $name }.** Die Tür öffnet sich von selbst. Die Gespenster bitten alle, die Schuhe auszuziehen. Vor dem Oberrüpel gruseln sie sich übrigens auch.
    [moon] 🌙 **{ $name }.** Es gibt keine Luft und kaum Schwerkraft. Der Oberrüpel ist trotzdem gekommen. Zu Fuß.
}
theme-event = { $theme ->
   *[fair] { $event ->
       *[gold] Freie Auswahl
        [rain] Jedes Los gewinnt
        [theft] Hütchenspiel
        [tough-luck] Wer führt, gibt einen aus
    }
    [seaside] { $event ->
       *[gold] Piratenschatz
        [rain] Süßwasserflut
        [theft] Kurtaxe
        [tough-luck] Ein Loch ist im Eimer
    }
    [haunted] { $event ->
       *[gold] Geheimfach
        [rain] Süßes oder Saures
        [theft] Licht aus
        [tough-luck] Fluch der Großzügigkeit
    }
    [moon] { $event ->
       *[gold] Karamellkrater
        [rain] Zimtsternschnuppen
        [theft] Schwarzes Loch
        [tough-luck] Schwerkraftausfall
    }
}

## Districts

royale-district = Distrikt { $number }, { $number ->
   *[1] Lutscherlingen
    [2] Bad Kakao
    [3] Krapfenhafen
    [4] Krümelbach
    [5] Zuckergussau
    [6] Eisbecherberg
    [7] Honigheide
    [8] Popcornfelde
    [9] Oberkirschen
    [10] Sauerstrand
    [11] Brezelbrück
    [12] Marzipanmoor
}

## A round

royale-caption = { $round ->
    [0] { $left } am Start
   *[other] Runde { $round } · noch { $left }
}
royale-opening = { $wording ->
   *[0] Die Tore schwingen auf. **{ $entrants }** Naschkatzen aus { $districts } Distrikten stürmen herein, als hätte eine zweite Kasse geöffnet.
    [1] **{ $entrants }** Naschkatzen aus { $districts } Distrikten stehen bereit. Die Startpistole ist aus Schokolade, also ruft jemand „Peng“.
    [2] Der Bürgermeister begrüßt **{ $entrants }** Naschkatzen aus { $districts } Distrikten. Bei Seite zwei seiner Rede ist er allein.
    [3] **{ $entrants }** Naschkatzen aus { $districts } Distrikten schwören, fair zu spielen. Alle Hände sind hinter dem Rücken.
    [4] In der Ferne erwacht der Oberrüpel und schnuppert: **{ $entrants }** Naschkatzen aus { $districts } Distrikten, alle mit vollen Taschen.
}
royale-find-yourself = Alle starten gleichauf. **Mein Schicksal** nennt dir deinen Distrikt.
royale-countdown = ⏳ Runde { $round } wird { $when } gespielt.
royale-coming = In Runde { $round }: { $event }
royale-forecast = { $event ->
   *[gold] Ein Glückspilz findet 1 bis { $most }.
    [rain] Alle bekommen { $rain }.
    [theft] Platz 1, 3, 5 … verlieren die Hälfte.
    [tough-luck] Wer führt, gibt bis zur Hälfte ab.
}
royale-hid = { $count ->
    [one] 🙈 { $players } versteckt sich und versucht, nicht zu knistern.
   *[other] 🙈 { $players } verstecken sich und versuchen, nicht zu knistern.
}
royale-hiding-failed = 🙈 Fast alle verstecken sich hinter demselben Busch. Darauf fällt niemand herein.
royale-theft = Der Oberrüpel nimmt Platz 1, 3, 5 … die Hälfte ab, zuerst { $lost } von { $leader }.
royale-tough-luck = { $given ->
    [0] { $leader } führt, hat aber zu wenig zum Teilen.
   *[other] { $leader } führt und muss { $given } an die Ärmsten abgeben.
}
royale-cheered = 📣 { $cheers ->
    [one] Eine einsame Stimme jubelt für { $district }
   *[other] { $cheers } Stimmen jubeln für { $district }
}{ $gain ->
    [0] {"."}
   *[other] : je **+{ $gain }**.
}
royale-chase = **{ $wording ->
   *[0] Der Oberrüpel kommt angerannt.
    [1] Eins, zwei, drei, vier, Eckstein: Der Oberrüpel kommt.
    [2] Der Boden bebt.
    [3] Der Oberrüpel macht Taschenkontrolle.
    [4] Jemand schreit: „Lauft!“
} { $count ->
    [one] Eine Person ist raus.
   *[other] { $count } sind raus.
}**
royale-also-out = 💨 Ebenfalls raus: { $players }.
royale-who-is-out = Wer ist raus?
royale-out-title = 💨 Raus in Runde { $round }: { $count }
royale-meeting = ⚔️ { $meeting ->
   *[revenge] { $wording ->
       *[0] { $victim } klaut bei { $thief } zurück. Der Termin stand seit Runde { $round } im Kalender.
        [1] { $thief } hat { $victim } in Runde { $round } beklaut. { $victim } hat den Kassenbon aufgehoben.
        [2] { $victim } beklaut { $thief }, mit freundlichen Grüßen aus Runde { $round }.
    }
    [robbed-again] { $wording ->
       *[0] { $thief } hat { $victim } schon in Runde { $round } beklaut. Das Abo verlängert sich automatisch.
        [1] „Du schon wieder?“, sagt { $victim } zu { $thief }. Man kennt sich aus Runde { $round }, aus derselben Jackentasche.
        [2] { $thief } beklaut { $victim } schon wieder und fragt nach Treuepunkten.
    }
    [thief-out] { $wording ->
       *[0] { $victim } winkt { $thief } zum Abschied. Das Taschentuch liegt seit Runde { $round } gebügelt bereit.
        [1] { $thief } ist raus. { $victim }, in Runde { $round } beklaut, hält sehr gern die Tür auf.
        [2] Wer hat dem Oberrüpel verraten, wo { $thief } steckt? { $victim } pfeift ein Liedchen und denkt an Runde { $round }.
        [3] { $victim } wurde in Runde { $round } von { $thief } beklaut und trägt den Abschied nun mit Fassung. Und mit Partyhut.
        [4] { $thief } ist raus, samt der Beute aus Runde { $round }. { $victim } findet: Das war es wert.
    }
    [overtaken] { $wording ->
       *[0] { $victim } hat jetzt mehr als { $thief }, der Langfinger aus Runde { $round }, und zählt gern noch einmal laut nach.
        [1] In Runde { $round } beklaut, jetzt vorn: { $victim } überholt { $thief } und bremst extra ab, um es zu genießen.
        [2] { $victim } zieht mit vollen Taschen an { $thief } vorbei. Seit Runde { $round } hängen Fahrradschlösser dran.
    }
    [victim-out] { $wording ->
       *[0] { $victim } ist raus und hätte wegen Runde { $round } noch Gesprächsbedarf mit { $thief }.
        [1] { $thief } hat { $victim } in Runde { $round } beklaut und schickt zum Abschied Blumen. Auch geklaut.
        [2] { $victim } geht rückwärts hinaus und zeigt dabei die ganze Zeit auf { $thief }. Runde { $round } hat ein Nachspiel.
    }
}
royale-alt = { $caption }: die Spitze, und wer in jedem der { $districts } Distrikte noch dabei ist.

## What a member can do

royale-hide = Verstecken
royale-my-fate = Mein Schicksal
royale-cheer-menu = 📣 Raus oder am Zuschauen? Feuere einen Distrikt an
royale-cheer-for = { $district } · noch { $left }
royale-hiding = 🙈 Du versteckst dich in dieser Runde: keine Szene, keine Verfolgung. Das scheitert, wenn weniger als zwei draußen bleiben.
royale-cheering = 📣 Du jubelst in dieser Runde für { $district }.
royale-still-in = Du bist noch dabei und brauchst deine Puste zum Rennen. Anfeuern kannst du, sobald du raus bist.
royale-already-out = Du bist raus und musst dich vor nichts mehr verstecken. Feuere lieber im Menü einen Distrikt an.
royale-hid-before = Verstecken geht einmal pro Spiel, und das hast du schon. Viel Glück da draußen.
royale-nowhere-to-hide = Für die letzten { $last } gibt es kein Versteck mehr. Viel Glück da draußen.
royale-no-leaving = Dieses Royale hat begonnen, und alle bleiben in der Ziehung. Du musst nichts anklicken.

## My fate

royale-fate-in = 🏃 Du bist noch dabei: **Platz { $place }** von { $left }, mit **{ $candy }** 🍬
royale-fate-out = 💨 Du bist in Runde { $round } ausgeschieden: **Platz { $place }** von { $entrants }, mit **{ $candy }** 🍬
royale-fate-won = 👑 Du hast gewonnen: **Platz 1** von { $entrants }, mit **{ $candy }** 🍬
royale-fate-watching = { $is_over ->
    [yes] Bei diesem Royale warst du nicht dabei. `/candy royale` eröffnet das nächste.
   *[no] Du spielst bei diesem Royale nicht mit, dein Schicksal heißt also Heiserkeit. Feuere im Menü der neuesten Runde einen Distrikt an.
}
royale-fate-hiding = 🙈 Du versteckst dich in dieser Runde.
royale-fate-danger = { $may_hide ->
    [yes] ⚠️ Wie es aussieht, könnte der Oberrüpel hinter dir her sein. Du kannst dich noch **verstecken**.
   *[no] ⚠️ Wie es aussieht, könnte der Oberrüpel hinter dir her sein.
}
royale-fate-cheer = 📣 Du kannst in jeder Runde einen Distrikt anfeuern.
royale-fate-round = **Runde { $round }** · { $candy } 🍬
royale-fate-hid = { $worked ->
    [yes] 🙈 Du hast dich versteckt.
   *[no] 🙈 Du hast dich versteckt, aber fast alle anderen auch.
}
royale-fate-cheers = Angefeuert

## The end

royale-calls-winner = 👑 { $winner } gewinnt das Candy Royale!
royale-won = 👑 { $winner } ({ $district }) bleibt von { $entrants } übrig, mit { $candy ->
    [one] { $candy } Bonbon
   *[other] { $candy } Bonbons
}. { $wording ->
   *[0] Der Distrikt ruft einen Feiertag aus, und die Zahnärztin bestellt ein Segelboot.
    [1] Ein Denkmal aus Marzipan wird enthüllt. Die Nase fehlt schon.
    [2] Der Oberrüpel bittet um ein Autogramm. Für einen Freund.
    [3] Der Festumzug fällt kurz aus, denn die Blaskapelle hat die Tuba aufgegessen.
    [4] Davon wird man noch lange singen, mit vollem Mund.
}
royale-practice = Für die Rangliste zählt ein Sieg ab zwei Mitgliedern.
royale-honours = Ehrungen
royale-runner-up = 🥈 Knapp daneben: { $player } landet mit { $candy } auf Platz 2
royale-honour = { $honour ->
   *[thief] 🦝 Die längsten Finger: { $player } hat { $candy } gestohlen
    [finder] ✨ Die schärfsten Augen: { $player } hat { $candy } gefunden
    [loser] 🕳️ Die löchrigsten Taschen: { $player } hat { $candy } verloren
}
royale-rivalry = ⚔️ Die Fehde: { $lost ->
    [0] { $first } hat { $took } von { $second } erbeutet und ist damit durchgekommen
   *[other] { $took ->
        [0] { $second } hat { $lost } von { $first } erbeutet, doch { $first } hat länger durchgehalten
       *[other] { $first } hat { $took } von { $second } erbeutet, im Gegenzug { $lost } verloren und länger durchgehalten
    }
}
royale-paid = { $coin } Alle bekommen **{ $coins }**, für bis zu { $games } Royales pro Tag.
royale-paid-winner = { $coin } { $winner } bekommt **{ $coins }** obendrauf.
royale-reason = Royale gespielt
royale-winner-alt = { $winner } ({ $district }) unter einer Krone, darunter ein Diagramm der Bonbons Runde für Runde.
royale-picture-last-of = Platz 1 von { $entrants }

royale-way-in = Gewinne ein `/candy royale`. Jedes Mitglied, das du besiegst, bringt einen Punkt.
royale-score = **{ royale-points }** · { count-wins }
royale-points = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}

royale-draw-districts = die Distrikte werden mit dem Startwert { $seed } verteilt
royale-draw-round = Szenen und Lose folgen aus dem Startwert { $seed }

## The playground's first screen

royale-try = 👑 Ein Candy Royale starten
royale-try-blurb = Schick ein paar Leute hinein, drück auf „Starten“ und schau zu.

command-candy-royale = Ein Spiel für bis zu 500 Personen starten. Alle treten bei und schauen dann der Geschichte zu
    .reward = Belohnung für den Sieg; nur die Spielleitung kann eine anbieten
    .stake = Münzen, die jede Person als Einsatz zahlt
    .starts = Wie lange die Lobby offen bleibt, etwa 90s oder 10m; Standard: 2 Minuten
    .crowd = Ob Verstecken und Anfeuern zählen; nie mit Einsatz, und mit Gewinn nur auf deinen Wunsch
    .coins = Ein Gewinn, den der Bot zahlt; nur die Spielleitung kann einen anbieten
    .theme = Wo die Geschichte spielt; Standard: Das Spiel lost einen Schauplatz aus

royale = Candy Royale
royale-tagline = Mach mit einem Klick mit und schau zu. Wer als letzte Person übrig bleibt, gewinnt.
royale-lesson = `/candy royale` startet ein Spiel für bis zu { $seats } Personen. Bist du allein, spielen Computer mit.
royale-rules = Alle { $seconds } Sekunden findest, verlierst oder stiehlst du Bonbons. Dann verjagt der Oberrüpel das Drittel von euch, das am wenigsten hat. Wer als letzte Person übrig bleibt, gewinnt. Du musst nichts drücken. Der Button 🔮 zeigt, wie es bei dir läuft.
royale-own-scenes = Die Spielleitung ergänzt mit `/story add` eigene Szenen und plant mit `/schedule add` einen Spieleabend.

## The lobby

royale-invitation = { $host } startet ein Candy Royale. Wer bleibt am Ende übrig?
royale-crowd = 🙈 Du kannst dich einmal verstecken und bist dann eine Runde lang sicher. 📣 Wenn du raus bist oder nur zuschaust, kannst du einen Distrikt anfeuern. In dem Distrikt, der am meisten angefeuert wird, bekommen alle { $cheer } Bonbons.
royale-no-crowd = ⚖️ Alle haben dieselbe Chance. Niemand kann sich verstecken, und Anfeuern bringt keine Bonbons.
royale-computers-fill = Computer spielen mit, bis { $full } Plätze besetzt sind.
royale-pays = Ab { $members } Mitgliedern bekommen alle { $coins }, und wer gewinnt, bekommt mehr.
royale-needs-two = Es müssen mindestens 2 Mitglieder mitspielen. Sind es höchstens { $few }, zählt es zu den { $games } Spielen, die zwei Mitglieder pro Tag um einen Einsatz spielen dürfen.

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
royale-find-yourself = Alle starten mit gleich vielen Bonbons. **Mein Schicksal** zeigt deinen Distrikt.
royale-countdown = ⏳ Runde { $round } wird { $when } gespielt.
royale-coming = In Runde { $round }: { $event }
royale-forecast = { $event ->
   *[gold] Eine Person findet dann 1 bis { $most } Bonbons.
    [rain] Alle bekommen dann { $rain } Bonbons.
    [theft] Wer auf Platz 1, 3, 5 und so weiter liegt, verliert dann die Hälfte der Bonbons.
    [tough-luck] Wer führt, gibt dann bis zur Hälfte der eigenen Bonbons an andere ab.
}
royale-hid = { $count ->
    [one] 🙈 { $players } versteckt sich und versucht, nicht zu knistern.
   *[other] 🙈 { $players } verstecken sich und versuchen, nicht zu knistern.
}
royale-hiding-failed = 🙈 Fast alle verstecken sich hinter demselben Busch. Darauf fällt niemand herein.
royale-theft = Der Oberrüpel nimmt jeder zweiten Person die Hälfte weg. { $leader } lag vorn und verliert { $lost } 🍬.
royale-tough-luck = { $given ->
    [0] { $leader } führt, hat aber zu wenig zum Teilen.
   *[other] { $leader } führt und muss { $given } 🍬 an die abgeben, die am wenigsten haben.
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
   *[other] { $count } Personen sind raus.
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
royale-alt = { $caption }. Der Oberrüpel, das Ereignis der Runde und alle, die noch dabei sind.

## What a member can do

royale-hide = Verstecken
royale-my-fate = Mein Schicksal
royale-cheer-menu = 📣 Du spielst nicht mit? Feuere einen Distrikt an
royale-cheer-for = { $district } · noch { $left }
royale-hiding = 🙈 Du versteckst dich in dieser Runde, also kann der Oberrüpel dich nicht verjagen. Das klappt nicht, wenn sich fast alle verstecken.
royale-cheering = 📣 Du jubelst in dieser Runde für { $district }.
royale-still-in = Du spielst noch mit. Anfeuern kannst du, sobald du raus bist.
royale-already-out = Du bist raus und kannst dich deshalb nicht verstecken. Im Menü kannst du einen Distrikt anfeuern.
royale-hid-before = Du hast dich in diesem Spiel schon einmal versteckt. Du musst nichts mehr drücken.
royale-nowhere-to-hide = Die letzten { $last } können sich nicht verstecken. Du musst nichts mehr drücken.
royale-no-leaving = Dieses Royale hat schon begonnen, deshalb kannst du es nicht verlassen. Du musst nichts drücken.

## My fate

royale-fate-in = 🏃 Du bist noch dabei: **Platz { $place }** von { $left }, mit **{ $candy }** 🍬
royale-fate-out = 💨 Du bist in Runde { $round } ausgeschieden: **Platz { $place }** von { $entrants }, mit **{ $candy }** 🍬
royale-fate-won = 👑 Du hast gewonnen: **Platz 1** von { $entrants }, mit **{ $candy }** 🍬
royale-fate-watching = { $is_over ->
    [yes] Bei diesem Royale warst du nicht dabei. `/candy royale` eröffnet das nächste.
   *[no] Du spielst bei diesem Royale nicht mit. Im Menü unter der neuesten Runde kannst du einen Distrikt anfeuern.
}
royale-fate-hiding = 🙈 Du versteckst dich in dieser Runde.
royale-fate-danger = { $may_hide ->
    [yes] ⚠️ Du hast wenige Bonbons und bist vielleicht bald raus. Mit dem Button 🙈 kannst du dich einmal verstecken.
   *[no] ⚠️ Du hast wenige Bonbons und bist vielleicht bald raus.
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
royale-won = 👑 { $winner } ({ $district }) gewinnt das Spiel mit { $entrants } Personen und hat am Ende { $candy ->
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
royale-rivalry = ⚔️ Der größte Streit: { $lost ->
    [0] { $first } hat { $took } von { $second } erbeutet und ist damit durchgekommen
   *[other] { $took ->
        [0] { $second } hat { $lost } von { $first } erbeutet, doch { $first } hat länger durchgehalten
       *[other] { $first } hat { $took } von { $second } erbeutet, im Gegenzug { $lost } verloren und länger durchgehalten
    }
}
royale-paid = { $coin } Alle bekommen **{ $coins }**, für bis zu { $games } Royales pro Tag.
royale-paid-winner = { $coin } { $winner } bekommt **{ $coins }** obendrauf.
royale-reason = Royale gespielt
royale-winner-alt = { $winner } ({ $district }) trägt eine Krone, und der Oberrüpel liegt besiegt am Boden.
royale-picture-last-of = Platz 1 von { $entrants }
royale-picture-left = Noch dabei, je Distrikt
royale-picture-out = Raus: { $count }
royale-picture-everyone = Alle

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

command-candy = Bonbonjagd: Schnapp dir Bonbons und entwisch dem Oberrüpel
command-candy-party = Eine Lobby öffnen, in der alle mitspielen; Computer füllen freie Plätze
    .rounds = Wie viele Runden; Standard: 6
    .stake = Münzen, die jede Person als Einsatz zahlt
command-candy-host = Selbst bestimmen, wer mitspielt, und die Ereignisse ansagen
    .players = Etwa: Gretel 5, Frau Holle 4. Ohne Angabe kommt ein Formular
command-candy-gold = Goldfund: Eine Person bekommt Bonbons
    .player = Wer fündig wird
    .amount = Wie viele Bonbons
command-candy-rain = Bonbonregen: Alle bekommen 2
command-candy-theft = Raubzug: Wer auf Platz 1, 3, 5 und so weiter liegt, verliert die Hälfte der Bonbons
command-candy-tough-luck = Pech gehabt: Wer führt, gibt allen anderen je 1
command-candy-end = Das moderierte Spiel beenden und verkünden, wer gewinnt
command-candy-undo = Das letzte Ereignis im moderierten Spiel zurücknehmen
command-candy-leave = Die Party in diesem Kanal oder die Lobby eines Royales verlassen
command-candy-board = Die Bonbonjagd in diesem Kanal noch einmal anzeigen

candy = Bonbonjagd
candy-no-game = In diesem Kanal läuft keine Bonbonjagd. Starte eine mit `/candy royale`, `/candy party` oder `/candy host`.
candy-not-hosted = Die Bonbonjagd in diesem Kanal lost ihre Ereignisse selbst aus. `/candy board` zeigt sie.

## The events, and the standings

candy-event = { $event ->
   *[gold] Goldfund
    [rain] Bonbonregen
    [theft] Raubzug
    [tough-luck] Pech gehabt
}
candy-event-told = **{ $event }!** { $story }
candy-gold = { $player } findet { $amount ->
    [one] { $amount } Bonbon
   *[other] { $amount } Bonbons
}.
candy-rain = Es regnet Bonbons, und alle bekommen { $rain }.
candy-theft = Der Oberrüpel nimmt { $players } die Hälfte der Bonbons weg.
candy-theft-foiled = Schilde halten den Oberrüpel auf, deshalb bekommt er nichts.
candy-tough-luck = { $leader } muss allen anderen je ein Bonbon geben. Der letzte Platz bekommt zuerst eins.
candy-tough-luck-shielded = { $leader } duckt sich hinter einen Schild und teilt nichts.
candy-tough-luck-alone = Wer führt, muss teilen, aber es ist sonst niemand da.
candy-drop-out = { $count ->
    [one] 💀 { $players } scheidet aus.
   *[other] 💀 { $players } scheiden aus.
}
candy-won = { $count ->
    [one] 👑 { $winners } gewinnt mit { $candy ->
        [one] { $candy } Bonbon
       *[other] { $candy } Bonbons
    }! Der ganze Distrikt jubelt.
   *[other] 👑 { $winners } teilen sich den Sieg mit je { $candy ->
        [one] { $candy } Bonbon
       *[other] { $candy } Bonbons
    }!
}
candy-no-winner = Die Arena ist leer. Der Oberrüpel hat alles, und niemand gewinnt.

candy-alt = Bonbons als Balken: { $bars }.
candy-final-caption = Der Endstand
candy-picture-empty = Niemand hat mehr Bonbons
candy-picture-out = raus

## The hosted game

hosted-topic = Bonbonjagd, moderiert
hosted-starter = Jagd moderieren
hosted-tagline = Du bestimmst, wer mitspielt, und sagst die Ereignisse an.
hosted-lesson =
    Du bestimmst, wer mitspielt, und sagst die Ereignisse an: `/candy host players: Gretel 5, Hänsel 4`.

    💰 **Goldfund** Eine Person bekommt, was du ansagst
    🌧️ **Bonbonregen** Alle bekommen { $rain }
    👹 **Raubzug** Der Oberrüpel nimmt Platz 1, 3, 5 und so weiter die Hälfte weg
    🍀 **Pech gehabt** Wer führt, gibt allen je 1

    Wer keine Bonbons mehr hat, scheidet aus. Der Button ↩️ nimmt das letzte Ereignis zurück. Der Button 🏁 beendet das Spiel, und wer die meisten Bonbons hat, gewinnt.
hosted-opening = Die Distrikte schauen zu, und der Oberrüpel schleicht umher.
hosted-caption = Die Jagd beginnt
hosted-prompt = { $host } wählt das nächste Ereignis.
hosted-finish = Beenden
hosted-undo = Rückgängig
hosted-undone = ↩️ Das letzte Ereignis ist zurückgenommen.
hosted-nothing-to-undo = Es gibt nichts zurückzunehmen. Du kannst nur das letzte Ereignis zurücknehmen, und das nur einmal.
hosted-no-leaving = Dieses Spiel steuert nur, wer es moderiert. Deshalb kannst du es nicht verlassen. `/candy end` beendet es.
candy-left = 🚪 Du hast das Spiel ({ $game }) verlassen. { $is_forfeit ->
    [yes] Das zählt als Niederlage. Falls du einen Einsatz gezahlt hast, verlierst du ihn.
   *[no] Was du gesetzt hast, ist wieder in deinem Geldbeutel.
}
hosted-stopped = Das Spiel wurde abgebrochen, und niemand gewinnt.
hosted-not-ranked = Dieses Spiel zählt nicht für die Rangliste, denn dazu braucht es zwei Personen und ein Ereignis.
hosted-again = Neue Jagd
hosted-throw-party = Party schmeißen

hosted-leaderboard = Moderierte Jagd
hosted-way-in = Beende ein Spiel von `/candy host` mit zwei Personen und einem Ereignis.
hosted-score = { $wins ->
    [one] **{ $wins }** Sieg · Bonbonrekord { $candy }
   *[other] **{ $wins }** Siege · Bonbonrekord { $candy }
}

roster-form-title = Wer betritt die Arena?
roster-form-label = Pro Zeile ein Name, mit Zahl der Bonbons
roster-form-example =
    Gretel 5
    Frau Holle 4
    Till Eulenspiegel
roster-empty = Die Liste ist leer. Gib 1 bis { $most } Namen an, etwa `Gretel 5, Frau Holle 4`.
roster-too-many = Das sind mehr als { $most } Namen. Lass ein paar weg.
roster-ambiguous = Der Eintrag { $entry } ist mehrdeutig. Trenne die Namen mit Kommas, etwa `Gretel 5, Frau Holle 4`; endet ein Name auf eine Zahl, braucht er einen Doppelpunkt, etwa `Zwerg 7: 5`.
roster-bad-candy = Der Eintrag { $entry } braucht für die Bonbons eine ganze Zahl von 1 bis { $most }.
roster-repeated = Der Eintrag { $entry } steht zweimal in der Liste. Gib allen einen eigenen Namen; endet er auf eine Zahl, braucht er einen Doppelpunkt, etwa `Zwerg 1: 10, Zwerg 2: 10`.
roster-bad-name = { $fault ->
    [empty] Im Eintrag { $entry } fehlt der Name; gib 1 bis { $longest } Zeichen ein.
    [long] Im Eintrag { $entry } ist der Name zu lang; erlaubt sind { $longest } Zeichen.
    [control] Im Eintrag { $entry } enthält der Name ein unsichtbares Zeichen. Tipp ihn noch einmal von Hand ein.
   *[invisible] Im Eintrag { $entry } ist der Name unsichtbar; er braucht mindestens ein sichtbares Zeichen.
}

gold-form-title = Goldfund
gold-form-player = Wer wird fündig?
gold-form-amount = Wie viele Bonbons?
gold-bad-amount =
    Die Menge muss eine ganze Zahl von 1 bis { $most } sein.
gold-no-player =
    { $case ->
        [several] { $typed } passt zu mehreren Namen: { $names }. Gib den Namen genau ein.
        [near] Hier spielt niemand namens { $typed } mit. Am ähnlichsten: { $names }.
       *[none] Hier spielt niemand namens { $typed } mit.
    }

## The party

party = Bonbonparty
party-tagline = Trickse die anderen aus, und den Oberrüpel gleich mit.
party-way-in = Spiel mit `/candy party` gegen andere Mitglieder.
party-lesson = `/candy party` startet ein Spiel für bis zu { $seats } Personen. Bist du allein, spielen Computer mit.
party-summary = Du startest mit { $candy } Bonbons, und wer am Ende die meisten hat, gewinnt. In jeder Runde erfährst du, welches Ereignis kommt, und wählst dann geheim:
party-invitation = { $host } lädt dich zu einer Bonbonjagd über **{ $rounds } Runden** ein.
party-computers-fill = Computer spielen mit, bis { $full } Plätze besetzt sind.
party-needs-two = Es müssen mindestens 2 Mitglieder mitspielen.
party-computer = { $number ->
   *[0] Computer
    [1] Karamellbot
    [2] Lakritzbot
    [3] Minzbot
    [4] Nougatbot
    [5] Brausebot
}

party-choice = { $choice ->
   *[forage] Sammeln
    [dig] Graben
    [swipe] Stibitzen
    [guard] Bewachen
    [shield] Schild
}
party-forage-effect = +{ $gain }
party-dig-effect = +{ $gain }, wenn du Glück hast (in 1 von { $odds } Fällen)
party-swipe-effect = nimm { $gain } von der Person direkt vor dir (Platz 1 nimmt von Platz 2)
party-guard-effect = +{ $gain }, und wer bei dir stibitzt, zahlt dir { $fine }
party-shield-effect = nutze einen Schild und verliere nichts (einmal pro Spiel)

party-opening = Die Tore öffnen sich. Die Distrikte schauen zu, und der Oberrüpel schleicht umher.
party-round = Runde { $round } von { $rounds }
party-district = Distrikt { $district }
party-coming = Am Ende der Runde: { $event }
party-forecast-gold = Ein Glückspilz findet 1 bis { $most } Bonbons.
party-forecast-rain = Alle bekommen dann { $rain } Bonbons. Auf Platz 1 passiert dir dabei nichts.
party-forecast-theft = Der Oberrüpel nimmt dann Platz 1, 3, 5 und so weiter die Hälfte weg. Die Plätze 2, 4 und 6 sind sicher.
party-forecast-tough-luck = Wer führt, muss dann allen anderen je 1 Bonbon geben. Platz 2 ist also besser.
party-your-move = Dein Zug
party-prompt = Wähle geheim. Du kannst deine Wahl ändern, bis alle gewählt haben.

party-in-round = **In Runde { $round }**
party-foraged = 🌿 Gesammelt: { $players }{ $wording ->
   *[0] {"."}
    [1] , tief im Weingummigebüsch.
    [2] . Fusseln sind Ballaststoffe.
    [3] , in Schrittgeschwindigkeit.
    [4] , hinter dem Rücken eines Eichhörnchens.
}
party-dug-candy = ⛏️ { $gain } ausgegraben: { $players }{ $wording ->
   *[0] {"."}
    [1] . Dreck reinigt den Magen.
    [2] . Der Maulwurf legt Beschwerde ein.
    [3] . Es war Störtebekers Brotdose.
    [4] . Das hören wir jetzt den ganzen Abend.
}
party-dug-dirt = ⛏️ Nur Erde ausgegraben: { $players }{ $wording ->
   *[0] {"."}
    [1] . Die Kostprobe bestätigt es.
    [2] . Aber das Loch ist tadellos.
    [3] . Und einen linken Gummistiefel.
    [4] . Darunter: noch mehr Erde.
}
party-guarded = 💂 Auf Wache: { $players }{ $wording ->
   *[0] {"."}
    [1] , mit strengem Blick auf eine Hecke.
    [2] , mit frisch gespitztem Lutscher.
    [3] , überwiegend wach.
    [4] , mit Kissen auf der Fensterbank.
}
party-shielded = 🛡️ Hinterm Schild: { $players }{ $wording ->
   *[0] {"."}
    [1] . Massives Krokant, kein Durchkommen.
    [2] , bei einer kleinen Brotzeit.
    [3] . Der Biotonne fehlt jetzt der Deckel.
    [4] , mit herausgestreckter Zunge.
}
party-swiped = { $taken ->
    [0] 🦝 { $thief } geht bei { $victim } leer aus.
   *[other] 🦝 { $thief } stibitzt { $taken } von { $victim }{ $wording ->
       *[0] {"."}
        [1] , mitten im Händeschütteln.
        [2] {" "}und hinterlässt eine Dankeskarte.
        [3] , per Angel.
        [4] {" "}und pfeift dabei unschuldig.
    }
}
party-caught = 🚨 { $thief } wird von { $guard }{ $wording ->
   *[0] {""}
    [1] {" "}mit dem Arm in der Tüte
    [2] {" "}trotz Buschkostüm
    [3] {" "}beim „Nur-mal-Gucken“
    [4] {" "}dank Knisterpapier
} ertappt und zahlt { $paid }.
party-more-swipes = 🦝 Weitere Personen, die stibitzen wollten: { $more }.
party-forfeited = ⏰ Seit Runde { $round } raus, nach { $misses } verpassten Runden in Folge: { $players }.
party-round-closed = 🍬 Runde { $round } ist vorbei. Die Party geht unten weiter. 👇
party-left = { $count ->
    [one] 🚪 { $players } hat die Party verlassen.
   *[other] 🚪 { $players } haben die Party verlassen.
}
party-more-players = … und { $more } weitere.
party-chosen = ✅ Schon gewählt: { $chosen } von { $players }.
party-peek = { $is_over ->
    [yes] Alle
   *[no] Meine Wahl
}
party-own-choice = { $choice ->
    [none] Du hast in Runde { $round } noch nicht gewählt.
    [out] Du bist aus diesem Spiel ausgeschieden.
   *[other] Deine Wahl in Runde { $round }: **{ party-choice }**. Du kannst sie ändern, bis alle gewählt haben.
}
party-reckoning = Der Endstand

party-eliminated = Du bist aus diesem Spiel ausgeschieden. Schau weiter zu und mach beim nächsten mit.
party-shield-used = Du hast in diesem Spiel schon einen Schild benutzt. Wähle etwas anderes.
party-reason-shield = auf einer Party benutzt

party-draw-event = das Ereignis ist { $event }
party-draw-dig = { $pays ->
    [yes] das Graben lohnt sich
   *[no] das Graben bringt nur Erde
}
party-draw-gold-player = der Goldfund geht an Platz { $place }
party-draw-gold-amount = der Goldfund bringt { $candy ->
    [one] { $candy } Bonbon
   *[other] { $candy } Bonbons
}

## The playground's first screen

party-try = 🎉 Eine Bonbonparty schmeißen
party-try-blurb = Drück auf „Starten“, und drei Computer spielen mit.
hosted-try = 🍬 Eine Bonbonjagd moderieren
hosted-try-blurb = Du sagst die Ereignisse an.

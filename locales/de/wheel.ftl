command-wheel = Das Glücksrad
command-wheel-spin = Am Glücksrad drehen, für einen Schlüssel oder für Münzen
command-wheel-odds = Alle Gewinne mit ihrer Chance und der Hash deiner nächsten Drehung
    .position = Nur das Feld an dieser Position zeigen
    .label = Nur die Positionen dieser Beschriftung zeigen

command-prizes = Das Glücksrad dieses Kanals bearbeiten
command-prizes-keys = Festlegen, ob ein Schlüssel an diesem Rad eine ganze Drehung bezahlt oder gar nicht gilt
    .on = True für eine ganze Drehung, egal zu welchem Preis; False, wenn nur Münzen gelten sollen
command-prizes-add = Ein Feld einfügen
    .pays = Was es auszahlt, unabhängig von der Beschriftung
    .reward = Eine Belohnung des Servers, solange der Bestand reicht
    .label = Coins, Life, Keys oder Shields zahlen in den Geldbeutel; alles andere ist ein Andenken
    .value = Wie viele
    .width = Sein Anteil am Rad; Standard: 1
    .position = Wo; 1 ist der Anfang, Standard ist das Ende
command-prizes-remove = Ein Feld entfernen
    .position = Welches; Standard: das letzte
command-prizes-clear = Alle Felder entfernen
command-prizes-preset = Ein fertiges Rad laden
    .name = Welches
command-prizes-price = Festlegen, was eine Drehung ohne Schlüssel kostet
    .coins = Der Preis

wheel = Glücksrad
wheel-tagline = Beim ersten Mal drehst du gratis. `/wheel pick` lost einen der Namen aus, die du eingibst.
wheel-lesson =
    `/wheel spin` kostet einen Schlüssel oder sonst den Preis des Rads ({ $price }, sofern die Spielleitung ihn nicht ändert).

    Du kannst { currency-name }, Schlüssel, Schilde und Leben gewinnen. `/wheel odds` zeigt die Chance für jeden Gewinn.
    `/wheel pick` ist ein kostenloses Rad, das einen der Namen auslost, die du eingibst.
wheel-offer = 🎡 **Eine Drehung** für { $cost }
wheel-button-spin = Drehen
wheel-button-odds = Chancen
wheel-leaderboard = Glücksrad
wheel-way-in = Dreh mit `/wheel spin` am Rad, um in diese Rangliste zu kommen.
wheel-score = { $spins ->
    [one] **{ $coins }** { $coin } bei { $spins } Drehung gewonnen
   *[other] **{ $coins }** { $coin } bei { $spins } Drehungen gewonnen
}
wheel-reason-spin = Drehung am Glücksrad
wheel-reason-prize = Gewinn am Glücksrad
wheel-proof = Drehung am Glücksrad
wheel-draw = das Rad hält bei Punkt { $point } von { $of }

## The odds

wheel-percent = { $number } %
wheel-sectors = { $sectors ->
    [one] { $sectors } Feld
   *[other] { $sectors } Felder
}
wheel-economy = Einmal drehen kostet { $cost }. Im Schnitt sind die Gewinne **{ $rate }** davon wert.
wheel-cost = { $key ->
   *[whole] 1 Schlüssel, sonst **{ $price }**
    [part] **{ $price }** oder 1 Schlüssel und **{ $rest }**
    [none] **{ $price }**; Schlüssel gelten hier nicht
}
wheel-economy-empty = Das Rad ist leer und lässt sich erst drehen, wenn die Spielleitung `/prizes add` oder `/prizes preset` nutzt.
odds-pays-reward = die Belohnung { $reward }
odds-pays-nothing = Niete
wheel-resting = -# Ausverkauft und gerade nicht auf dem Rad: { $sectors }
prizes-keys = ✅ { $on ->
   *[yes] An diesem Rad bezahlt ein Schlüssel eine ganze Drehung, egal was sie kostet.
    [no] An diesem Rad gelten Schlüssel nicht mehr.
}
prizes-reward-alone = Ein Feld mit Belohnung zahlt genau eine davon aus und sonst nichts. Lass `pays` und `value` weg.
wheel-generous = ⚠️ Das sind über 100 %, daher hat jedes Mitglied an diesem Rad { $spins } Drehungen pro Tag.
wheel-empty = Das Glücksrad dieses Kanals ist leer. Die Spielleitung kann es mit `/prizes add` oder `/prizes preset` füllen.
wheel-full = Ein Rad fasst höchstens { $most } Felder. Schaff mit `/prizes remove` Platz.

odds-title = 🎡 Die Chancen am Glücksrad
odds-promise = 🔒 Um die nächste Drehung von { $member } zu prüfen, vergleiche diesen SHA-256 danach mit dem unter 🔍: { $hash }
odds-alt = Ein Glücksrad: { wheel-sectors } in maßstabsgetreuer Breite.
odds-position-title = 🎡 Position { $position }
odds-width = Die Breite ist { $width } von { $total }.
odds-label-title = 🎡 Auf dem Rad
odds-label = { $count ->
    [one] { $label } steht an Position { $positions }, mit einer Chance von insgesamt **{ $chance }**.
   *[other] { $label } steht an den Positionen { $positions }, mit einer Chance von insgesamt **{ $chance }**.
}
odds-position-or-label = Gib `position` oder `label` an, nicht beides. Ohne Angabe siehst du das ganze Rad.
odds-no-label = { $case ->
    [several] { $typed } passt zu mehreren Beschriftungen: { $names }. Gib die gemeinte genau ein.
    [near] Die Beschriftung { $typed } gibt es hier nicht. Am ähnlichsten: { $names }.
   *[none] Die Beschriftung { $typed } gibt es hier nicht. Das Rad ist leer.
}

## A manager's edits

prizes-title = 🔧 Das Glücksrad dieses Kanals hat { wheel-sectors }
prizes-added = { $keepsake ->
    [yes] **{ $prize }** an Position { $position } eingefügt, mit einer Chance von { $chance }. Es ist ein Andenken und wird unter diesem Namen gesammelt.
   *[no] **{ $prize }** an Position { $position } eingefügt, mit einer Chance von { $chance }.
}
prizes-removed = **{ $prize }** entfernt.
prizes-cleared = Alle Felder sind entfernt.
prizes-loaded = { $preset ->
   *[house] Das Rad des **Hauses** ist geladen.
    [classic] Das **klassische** Rad ist geladen.
}
prizes-priced = Der Preis beträgt jetzt **{ $price }**.

## A spin

spin-turning-title = 🎡 Das Rad dreht sich
spin-heave = { $member } zahlt { $cost } und dreht das Rad …
spin-frame = { $member } schaut gebannt zu. { $frame ->
   *[1] Rund geht’s …
    [2] Es wird langsamer …
    [3] Tick … tick …
}
spin-alt = Das Glücksrad dreht sich, wird langsamer und bleibt stehen.
spin-stopped-title = 🎡 Das Rad steht
spin-won = { $is_blank ->
   *[no] 🎉 { $member } gewinnt **{ $prize }**!
    [yes] 💨 **{ $prize }**. { $member } geht diesmal leer aus.
}
spin-gain-reward = 🏆 Das ist die Belohnung { $reward }. Eine Rolle kommt von selbst, alles andere von der Spielleitung.
spin-gain = { $item ->
   *[coins] Der Gewinn ist im Geldbeutel.
    [keys] Mit einem Schlüssel kannst du noch einmal drehen.
    [shields] Ein Schild fängt bei `/fight` einen Treffer ab oder schützt Bonbons bei einer `/candy party`.
    [lives] Ein Leben lässt einen besiegten Gladiator bei `/fight` weiterkämpfen oder rettet die Serie beim Tagesgeschenk.
}
spin-gain-cut = Das macht { $amount } für den Geldbeutel.
spin-gain-keepsake = Ein Andenken! Neu im Geldbeutel: { $count } × { $keepsake }.
spin-next-hash = Nächste Drehung: Hash { $hash }
spin-result-alt = Das Glücksrad, stehen geblieben bei { $label } ({ $value }).
spin-again = Noch mal drehen
spin-abandoned = Das Mitglied, das gedreht hat, ist nicht mehr da.
spin-used-up = Dieses Rad erlaubt { $spins } Drehungen pro Tag, und du hast alle verbraucht. Du kannst { $when } wieder drehen.

## The playground's first screen

wheel-try = 🎡 Am Glücksrad drehen
wheel-try-blurb = Beim ersten Mal drehst du gratis.

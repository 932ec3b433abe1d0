## Buttons that any message may have

button-confirm = Bestätigen
button-cancel = Abbrechen
button-correct = Korrigieren
button-play = Spielen
button-daily = Tagesgeschenk
button-verify = Prüfen

## Answers that any command may get

cancelled = Abgebrochen. Nichts wurde geändert.
too-busy = ⏳ Ich habe gerade zu viel zu tun. Bitte versuch es gleich noch einmal.
outcome-unknown = ❓ Ich habe die Verbindung zu meiner Datenbank verloren und weiß nicht, ob das geklappt hat. Sieh nach, bevor du es noch einmal sendest: `/wallet` zeigt jede Änderung an deinem Guthaben.
apology = 😓 Entschuldige, bei mir ist etwas schiefgegangen. Nichts wurde geändert; bitte versuch es noch einmal.
delay-note = ⏳ Das dauert länger als sonst. Du musst es nicht noch einmal senden: Die Antwort erscheint hier.
delay-went-through = ✅ Das hat geklappt. Das Spiel steht im Kanal.
delay-changed-nothing = ⏳ Das hat zu lange gedauert und nichts geändert. Bitte versuch es noch einmal.

## Refusals name their cause, and say what to do instead

unknown = Diesen Befehl oder Button kenne ich nicht. Vielleicht stammt er aus einer anderen Version; `/help` zeigt, was es gibt.
draft-gone = Deine Eingabe habe ich nicht mehr. Öffne das Formular noch einmal so wie vorhin.
no-server = Gespielt wird auf einem Server, nicht in Direktnachrichten. Probier dort `/help` in einem Kanal.
thread-locked = Dieser Thread ist gesperrt, deshalb ist nichts passiert. Nutze den Befehl in einem offenen Kanal.
managers-only = Das darf nur die Spielleitung dieses Servers: Dazu braucht es „Server verwalten“ oder die Rolle aus `/setup manager`.
missing-option = Dieser Befehl braucht die Option `{ $option }`. Wähle etwas aus Discords Liste und sende ihn noch einmal.
bot-account = Das ist ein Bot-Account, und Bots spielen nicht und besitzen nichts. Wähle ein Mitglied.
switched-off = In diesem Kanal ausgeschaltet: { $game }. Die Spielleitung kann das mit `/setup games` ändern.
feature-off = Auf diesem Server ausgeschaltet: { $feature }. Die Spielleitung kann das mit `/setup feature` ändern.
out-of-range = Für „{ $option }“ ist { $min } bis { $max } erlaubt, nicht { $given }.
bad-name = { $fault ->
    [empty] Der Name ist leer; gib 1 bis { $longest } Zeichen ein.
    [long] Der Name ist zu lang; erlaubt sind { $longest } Zeichen.
    [control] Der Name enthält ein unsichtbares Zeichen. Tipp ihn noch einmal von Hand ein.
   *[invisible] Der Name ist unsichtbar; er braucht mindestens ein sichtbares Zeichen.
}

## What a wallet holds

amount = { $item ->
   *[coins] { $currency ->
        [none] { $count ->
            [one] { $count } Münze
           *[other] { $count } Münzen
        }
       *[other] { $count } { $currency }
    }
    [lives] { $count } Leben
    [keys] { $count } Schlüssel
    [shields] { $count ->
        [one] { $count } Schild
       *[other] { $count } Schilde
    }
}
currency-name = { $currency ->
    [none] Münzen
   *[other] { $currency }
}
currency-heading = { $currency ->
    [none] Münzen
   *[other] { $currency }
}
balance = { $item ->
   *[coins] { currency-heading } **{ $count }**
    [lives] Leben **{ $count }**
    [keys] Schlüssel **{ $count }**
    [shields] Schilde **{ $count }**
}
sector-label = { $item ->
   *[coins] { $currency ->
        [none] { $count ->
            [one] Münze
           *[other] Münzen
        }
       *[other] { $currency }
    }
    [lives] Leben
    [keys] Schlüssel
    [shields] { $count ->
        [one] Schild
       *[other] Schilde
    }
}
balance-cut = ✂️ In einen Geldbeutel passen höchstens { $top }. Deshalb war für { $cut } davon kein Platz.
shortfall = { $item ->
   *[coins] Nicht genug { currency-name }: Du brauchst { $needed } und hast { $held }. `/daily` bringt Nachschub.
    [keys] Nicht genug Schlüssel: Du brauchst { $needed } und hast { $held }. `/daily` bringt Nachschub.
    [lives] Nicht genug Leben: Du brauchst { $needed } und hast { $held }. Im `/shop` gibt es welche.
    [shields] Nicht genug Schilde: Du brauchst { $needed } und hast { $held }. Im `/shop` gibt es welche.
}

reason-welcome = Willkommensgeschenk
reason-stake = Einsatz
reason-refund = Einsatz erstattet
reason-pot = Einsätze gewonnen
reason-fee = Anteil des Hauses
reason-cut = beim Höchstguthaben gekürzt
reason-forgotten = Daten gelöscht

## Counts that several games show

count-wins = { $wins ->
    [one] { $wins } Sieg
   *[other] { $wins } Siege
}
count-games = { $games ->
    [one] { $games } Spiel
   *[other] { $games } Spiele
}
rating-line = **{ $rating }** · { count-wins } in { $games ->
    [one] { $games } Spiel
   *[other] { $games } Spielen
}
rating-short = Wertung { $rating }

## Dice

footer-game = Spiel { $game }
footer-sealed = Spiel { $game } · Hash { $hash }
footer-revealed = Spiel { $game } · Siegel { $seal }

draw-in-round = Runde { $round }: { $meaning }
draw-shuffle = Mischen: Die Positionen { $last } und { $other } werden getauscht
draw-computer = ein Computer entscheidet sich
draw-first-move = Seite { $player } beginnt
draw-lot = der Münzwurf entscheidet für Seite { $side }

flaw-format = Er hat das Format { $format }, das diese Version nicht kennt
flaw-kind = Er gehört zu einem Spiel, das diese Version nicht kennt
flaw-secret = Das Geheimnis hat nicht den versprochenen SHA-256
flaw-draw = Für Ziehung { $counter } ist { $recorded } eingetragen, aber das Geheimnis ergibt { $derived }
flaw-impossible-draw = Ziehung { $counter } kommt in diesem Spiel nicht vor oder hat die falsche Obergrenze
flaw-sectors = Die Ziehung passt nicht zum Rad
flaw-seal = Sein Siegel passt nicht zum Inhalt, er wurde also verändert

## Files and lengths of time

file-too-large = Die Datei hat { $size } KB, erlaubt sind { $most } KB. Teile sie auf und sende die Teile einzeln.
file-not-fetched = Discord hat die Datei nicht herausgegeben, daher hat sich nichts geändert. Sende sie noch einmal.
duration-unreadable = { $typed } ist keine Dauer. Gib eine Zahl mit Einheit an, etwa `90s` oder `10 Minuten`.
duration-out-of-range = { $typed } ist zu kurz oder zu lang. Möglich sind { $least } bis { $most }.
duration-seconds = { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
}
duration-days = { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
}
duration-minutes = { $minutes ->
    [one] { $minutes } Minute
   *[other] { $minutes } Minuten
}

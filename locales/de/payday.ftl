command-payday = Zahltag: Wer hat am Monatsende mehr Geld?
command-payday-start = Ein Mitglied herausfordern, einen Platz anbieten oder gegen den Computer spielen
    .opponent = Wen du herausforderst; weglassen für einen freien Platz oder den Computer
    .stake = Münzen, die jede Seite als Einsatz zahlt
command-payday-party = Eine Party für 2 bis 6: Wer am wenigsten hat, wählt zuerst einen Würfel
    .stake = Münzen, die jede Person als Einsatz zahlt
command-payday-roll = In deinem Spiel hier würfeln
command-payday-pass = In diesem Zug stehen bleiben
command-payday-board = Dein Spiel hier noch einmal anzeigen
command-payday-resign = Dein Spiel hier aufgeben

command-squares = Eigene Zahltag-Felder für diesen Kanal
command-squares-show = Die Felder und den Durchschnitt des Spielbretts anzeigen
command-squares-set = Eine Feldart hinzufügen oder die mit demselben Buchstaben ersetzen
    .letter = Ein Buchstabe, der auf dem Spielbrett dafür steht
    .name = Etwa: Pizzaabend
    .money = Was das Feld einbringt oder, mit Minus, kostet
    .count = Der Anteil an den 24 Feldern, im Verhältnis zu den anderen Arten
    .story = Ein Satz für alle, die dort landen
command-squares-remove = Eine Feldart vom Spielbrett nehmen
    .letter = Ihr Buchstabe
command-squares-reset = Zu den üblichen Feldern zurückkehren

payday = Zahltag
payday-tournament = Zahltag-Turnier
payday-tagline = Hab am Monatsende mehr Geld als dein Gegenüber.
payday-way-in = Spiel mit `/payday start` gegen ein anderes Mitglied.
payday-summary = Ihr startet mit je { $money }. Bist du dran, würfelst du 🎲 und bekommst oder zahlst, was auf deinem Feld steht. Du kannst auch passen ✋, { $passes }-mal pro Spiel. Sobald jemand über das letzte Feld hinauszieht, gewinnt, wer mehr Geld hat.
payday-challenge = { $host } fordert { $rival } zu einer Partie Zahltag heraus.

## The board

payday-dollars = { $money } $
payday-square = { $square ->
   *[payday] Prämie
    [gift] Geschenk
    [lottery] Lotto
    [bill] Blöde Rechnung
    [dog] Futter
    [wreck] Crash mit Auto
}
payday-passes-left = { $passes ->
    [0] kein Passen mehr
   *[other] noch { $passes }-mal passen
}
payday-roll = Würfeln
payday-pass = Passen
payday-button-squares = Felder
payday-no-passes = Du kannst nicht mehr passen und musst würfeln.

## What happens

payday-starts = Ein Münzwurf entscheidet, dass { $player } beginnt.
payday-passed = ✋ { $player } passt.
payday-finished = 🎲 { $player } würfelt eine { $die } und zieht über das Monatsende hinaus.
payday-landed = 🎲 { $player } würfelt eine { $die }. { $story }
payday-story = { $square ->
   *[payday] Prämie! { $wording ->
       *[0] Das Geld ist auf dem Konto
        [1] Die Chefin hält das Nickerchen für Nachdenken
        [2] Für besondere Verdienste ums „Mahlzeit“-Sagen
        [3] Als einzige Person das Faxgerät verstanden
        [4] Reich bis Dienstag
    }
    [gift] Omas Geschenk { $wording ->
       *[0] kommt mit der Post
        [1] sind Wollsocken, und eine davon knistert
        [2] kommt mit dem Hinweis „Kind, du isst zu wenig“
        [3] wird zugesteckt wie ein Staatsgeheimnis
        [4] ist ausdrücklich nur für ein Eis
    }
    [lottery] Lotto! { $wording ->
       *[0] Sechs Richtige
        [1] Der Schein hat die Kochwäsche überlebt
        [2] Die Katze hat getippt
        [3] Plötzlich melden sich Cousins dritten Grades
        [4] Der Riesenscheck braucht im Bus eine eigene Fahrkarte
    }
    [bill] Eine blöde Rechnung { $wording ->
       *[0] liegt im Briefkasten
        [1] für das Porto der letzten Rechnung
        [2] beweist, dass das Licht im Kühlschrank doch anbleibt
        [3] kommt vom Fitnessstudio, zuletzt besucht im Januar
        [4] kommt vom Klempner, der nur geguckt hat
    }
    [dog] Futter für den Dackel, { $wording ->
       *[0] der immer Hunger hat
        [1] der angeblich noch nie etwas bekommen hat
        [2] der nur noch Bio frisst
        [3] der den ganzen Verein mitgebracht hat
        [4] der den Napf für die Vorspeise hielt
    }
    [wreck] Crash! { $wording ->
       *[0] Verletzt ist nur das Konto
        [1] Der Poller kam von rechts
        [2] Das Navi war sich beim Dorfteich ganz sicher
        [3] In der Werkstatt heißt es nur „Oh, oh, oh“
        [4] Der Einkaufswagen siegt nach Punkten
    }
}: **{ $money }**.
payday-story-own = { $name }: **{ $money }**.
payday-story-own-told = { $name }: { $story } **{ $money }**
payday-won = 👑 { $winner } gewinnt mit { $won } zu { $lost }!
payday-draw = 🤝 Unentschieden: Beide haben gleich viel Geld.
payday-draw-roll = der Würfel zeigt { $die }

## The party

payday-party = Zahltag-Party
payday-party-tagline = Wähle den besten Würfel und hab am Monatsende das meiste Geld. Für 2 bis 6 Personen.
payday-party-way-in = Spiel mit `/payday party` gegen andere Mitglieder.
payday-party-lesson = `/payday party` startet ein Spiel für bis zu { $seats } Personen. Bist du allein, spielt ein Computer mit.
payday-party-rules = Ihr startet mit je { $money }. In jeder Runde werden mehrere Würfel geworfen, und jede Person wählt einen. Wer am wenigsten Geld hat, wählt zuerst. Jeder Button zeigt, wohin dich sein Würfel bringt. Zieht jemand über das letzte Feld hinaus, wird die Runde zu Ende gespielt. Dann gewinnt, wer das meiste Geld hat.
payday-own-squares = Mit `/squares set` gibt die Spielleitung einem Kanal eigene Felder.
payday-party-invitation = { $host } startet eine Zahltag-Party. Wer macht mit?
payday-party-computer = Wenn niemand beitritt, spielt ein Computer mit.
payday-party-needs-two = Es müssen mindestens 2 Mitglieder mitspielen.
payday-party-opening = Es ist der Monatserste, und alle fühlen sich reich.
payday-party-draft =
    🎲 { $is_last ->
        [yes] **Die letzte Runde**
       *[no] **Runde { $round }**
    } · Würfel übrig: { $dice }
    -# Reihenfolge: { $order }
payday-party-square = { $is_past ->
    [yes] im Ziel
   *[no] { $square ->
        [0] am Start
       *[other] Feld { $square }
    }
}
payday-party-left = ist gegangen
payday-party-gone = Du hast dieses Spiel verlassen. Schau weiter zu und mach beim nächsten mit.
payday-die = { $die } → { $square } { $money }
payday-die-finishes = { $die } → Monat beenden
payday-picked = 🎲 { $player } nimmt die { $die }. { $story }
payday-picked-last = 🏁 { $player } nimmt die { $die } und zieht über das Monatsende hinaus.
payday-draw-late-die = wer zu spät ist, bekommt Würfel { $die } der übrigen, vom niedrigsten an gezählt
payday-party-alt = Das Zahltag-Spielbrett und die übrigen Würfel. { $players }.

## A channel's own squares

squares-title = 💵 Die Zahltag-Felder dieses Kanals
squares-entry = { $square } · { $count } von { $squares }
squares-average = Im Schnitt bringt ein Feld **{ $money }**.
squares-changed = { $news } Schon eröffnete Spiele behalten ihre Felder.
squares-set = **{ $letter }** ist jetzt auf dem Spielbrett.
squares-removed = **{ $letter }** ist nicht mehr auf dem Spielbrett.
squares-reset = Die üblichen Felder sind zurück.
squares-bad = { $fault ->
   *[letter] Ein Feld braucht genau einen Buchstaben, etwa `T`. Ziffern stehen für die Spielsteine.
    [story] Der Text ist zu lang oder enthält ein unsichtbares Zeichen. Erlaubt ist eine Zeile mit { $longest } Zeichen.
    [too-many] Dieser Kanal hat schon { $most } Feldarten. Schaff mit `/squares remove` Platz oder ersetze eine über ihren Buchstaben.
    [unknown] Kein Feld hier hat diesen Buchstaben. `/squares show` listet sie auf.
    [last-one] Das ist die letzte Feldart, und ohne geht es nicht. Füge erst eine andere hinzu oder nutze `/squares reset`.
}

## The picture

payday-alt = Das Zahltag-Spielbrett. { $first }; { $second }.
payday-alt-player = { $player } steht auf Feld { $square } und hat { $money }
payday-picture-start = START
payday-picture-finish = ZIEL
payday-picture-passes = { $passes ->
   *[other] Passen
}
payday-picture-wins = gewinnt!
payday-picture-to-move = ist dran
payday-picture-over = Spielende

## The playground's first screen

payday-try = 💵 Zahltag spielen
payday-try-blurb = Gegen den Computer, oder wechsle das Mitglied und nimm den anderen Platz.
payday-party-try = 🎲 Eine Zahltag-Party schmeißen
payday-party-try-blurb = Drück auf „Starten“ und wähle Würfel im Spiel gegen den Computer.

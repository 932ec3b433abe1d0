command-caesar-show = Zwei Figuren des Hauses antreten und das Publikum wetten lassen
    .first = Eine Figur des Hauses
    .second = Die andere

show = Caesars Show
show-lesson = Die Spielleitung wählt mit `/caesar show` zwei Figuren des Hauses. Das Programm nennt ihre Chancen, und du hast { $seconds } Sekunden zum Wetten. Dann kämpfen sie mit ausgelosten Manövern. Ist die Börse der unterlegenen Figur leer, zeig Caesar deinen Daumen.
show-rules = Setz einmalig { $least } bis { $most } { currency-name } auf eine Seite. Wer richtig liegt, bekommt je nach Einsatz einen Anteil an den verlorenen Wetten, abzüglich { $fee } %. Bei einem Unentschieden oder einer Seite ohne Wetten geht alles zurück.

## The card

show-opening = { $wording ->
   *[0] Fanfaren! Sand! Oliven zu Stadionpreisen! Eure Wetten, bitte.
    [1] Die Löwen bummeln Überstunden ab und sitzen im Publikum. Eure Wetten, bitte.
    [2] Das Orakel hat die Zeichen gedeutet. Sie sagen: „Eure Wetten, bitte.“
    [3] Zwei kommen herein, zwei kommen heraus, einmal per Schubkarre. Eure Wetten, bitte.
    [4] Caesar hat den besten Platz schon früh mit einem Handtuch belegt. Eure Wetten, bitte.
}
show-chance = { $fighter } gewinnt in **{ $chance } %** der Fälle
show-draw-chance = 🤝 { $chance } % ihrer Kämpfe enden unentschieden.
show-pool = { $bets ->
    [0] { $coin } Noch keine Wetten
    [one] { $coin } { $coins } aus { $bets } Wette · Quote ×{ $pays }
   *[other] { $coin } { $coins } aus { $bets } Wetten · Quote ×{ $pays }
}
show-closes = ⏳ Wettschluss ist { $when }.
show-caption-odds = { $first } % zu { $second } %
show-called-off = Die Show wurde vor dem Kampf abgesagt, und alle Wetten sind erstattet.

## Betting

show-bet-on = Auf { $fighter } wetten
show-amount = Wie viel? { $least } bis { $most }
show-bad-amount = { $typed } ist keine Wette. Gib eine ganze Zahl von { $least } bis { $most } ein.
show-bet-placed = { $coin } Du hast **{ $coins }** auf { $fighter } gesetzt. Ein Gewinn geht direkt in deinen Geldbeutel.
show-bet-stands = Du hast schon { $coins } auf { $fighter } gesetzt, und gewettet ist gewettet. Lehn dich zurück und schau zu.
show-own = Du hast diese Show eröffnet und darfst daher nicht wetten. Die nächste kann jemand anderes aus der Spielleitung eröffnen.
show-closed = Für diese Show ist Wettschluss. Warte auf Caesars nächste.
show-full = Diese Show hat schon { $most } Wetten. Warte auf die nächste.

## The fight

show-salute = Nichts geht mehr. Beide grüßen Caesar, der gerade woanders hinschaut.
show-caption-salute = Der Gruß
show-odds-were = { $is_upset ->
    [yes] Eine Sensation, bei nur { $chance } %!
   *[no] Im Programm standen { $chance } %.
}
show-no-bets = { $coin } Niemand hatte gewettet.
show-bets-returned = { $is_draw ->
    [yes] { $coin } Alle Wetten werden erstattet.
   *[no] { $coin } Auf eine Seite hat niemand gesetzt, daher werden alle Wetten erstattet.
}
show-thumb = { $verdict ->
   *[spare] Daumen hoch · { $count }
    [kill] Daumen runter · { $count }
}
show-thumb-shown = Du hast deinen Daumen gezeigt, und Caesar hat ihn gesehen. Jetzt liegt es bei Caesar.
show-verdict-given = Caesar hat entschieden, du kannst den Daumen wieder einstecken.

## The playground's first screen

show-try = 🎪 Eine Show veranstalten
show-try-blurb = Die Legion kämpft. Wechsle das Mitglied und wette.

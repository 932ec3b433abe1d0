command-caesar-show = Einen Kampf zwischen zwei Hauskämpfern starten, auf den Mitglieder wetten können
    .first = Ein Hauskämpfer
    .second = Der andere

show = Caesars Show
show-lesson = Die Spielleitung wählt mit `/caesar show` zwei Hauskämpfer. Du siehst ihre Siegchancen und hast { $seconds } Sekunden zum Wetten. Dann kämpfen sie mit zufälligen Manövern. Hat der besiegte Kämpfer keine Punkte mehr, kannst du abstimmen, ob er weiterlebt.
show-rules = Du kannst einmal wetten, und zwar { $least } bis { $most } { currency-name }. Wer richtig liegt, bekommt einen Teil der verlorenen Wetten. Je höher deine Wette, desto größer dein Teil. Der Bot behält { $fee } % der verlorenen Wetten. Bei einem Unentschieden oder wenn alle auf denselben Kämpfer wetten, gibt es alle Wetten zurück.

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
    [one] { $coin } { $coins } aus { $bets } Wette · Auszahlung ×{ $pays }
   *[other] { $coin } { $coins } aus { $bets } Wetten · Auszahlung ×{ $pays }
}
show-closes = ⏳ Die Zeit zum Wetten endet { $when }.
show-caption-odds = Chancen: { $first } % und { $second } %
show-called-off = Die Show wurde vor dem Kampf abgesagt, und alle Wetten sind erstattet.

## Betting

show-bet-on = Auf { $fighter } wetten
show-amount = Wie viel? { $least } bis { $most }
show-bad-amount = { $typed } geht nicht als Wette. Gib eine ganze Zahl von { $least } bis { $most } ein.
show-bet-placed = { $coin } Du wettest **{ $coins }** auf { $fighter }. Wenn du gewinnst, kommen die { currency-name } in deinen Geldbeutel.
show-bet-stands = Du hast schon { $coins } auf { $fighter } gewettet und kannst das nicht mehr ändern. Der Kampf beginnt gleich.
show-own = Du hast diese Show eröffnet und darfst daher nicht wetten. Die nächste kann jemand anderes aus der Spielleitung eröffnen.
show-closed = Bei dieser Show kannst du nicht mehr wetten. Warte auf die nächste.
show-full = Diese Show ist mit { $most } Wetten voll. Warte auf die nächste.

## The fight

show-salute = Nichts geht mehr. Beide grüßen Caesar, der gerade woanders hinschaut.
show-caption-salute = Der Gruß
show-odds-were = { $is_upset ->
    [yes] Das ist eine Überraschung: Die Chance lag nur bei { $chance } %.
   *[no] Die Chance dafür lag bei { $chance } %.
}
show-no-bets = { $coin } Niemand hatte gewettet.
show-bets-returned = { $is_draw ->
    [yes] { $coin } Alle bekommen ihre Wette zurück.
   *[no] { $coin } Auf einen der Kämpfer hat niemand gewettet. Deshalb bekommen alle ihre Wette zurück.
}
show-thumb = { $verdict ->
   *[spare] Daumen hoch · { $count }
    [kill] Daumen runter · { $count }
}
show-thumb-shown = Du hast schon abgestimmt. Jetzt entscheidet die Spielleitung.
show-verdict-given = Die Spielleitung hat schon entschieden, deshalb ist die Abstimmung vorbei.

## The playground's first screen

show-try = 🎪 Eine Show veranstalten
show-try-blurb = Die Legion kämpft. Wechsle das Mitglied und wette.

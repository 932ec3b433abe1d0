command-tournament = Ein K.-o.-Turnier für 3 bis 64 Mitglieder
command-tournament-start = Die Lobby eines Turniers öffnen
    .reward = Belohnung für den Sieg; nur die Spielleitung kann eine anbieten
    .coins = Ein Gewinn, den der Bot zahlt; nur die Spielleitung kann einen anbieten
    .game = Was gespielt wird
    .stake = Münzen, die jede Person als Einsatz zahlt
    .fighter = Bei Duellen der Kämpfer, mit dem du antrittst
command-tournament-bracket = Das Turnier in diesem Kanal noch einmal anzeigen
command-tournament-leave = Aus dem Turnier in diesem Kanal aussteigen
command-tournament-cancel = Das Turnier in diesem Kanal absagen und die Einsätze erstatten

tournaments = Turniere
tournament-tagline = Ein K.-o.-Turnier: { $games }.
tournament-no-games = ein Spiel, das die Spielleitung einschaltet
tournament-rules = Wenn du eine Partie verlierst, bist du raus. Wer übrig bleibt, gewinnt und bekommt alle Einsätze, falls es welche gibt. Nach einem Unentschieden wird die Partie wiederholt. Nach drei Unentschieden entscheidet ein Münzwurf.
tournament-lesson =
    `/tournament start` eröffnet ein K.-o.-Turnier ({ $games }) für { $fewest } bis { $most } Mitglieder.

    { tournament-rules }

    Es läuft von selbst und ruft dich, wenn deine Partie ansteht. `/tournament bracket` zeigt den Stand, und mit `/tournament leave` steigst du aus.

tournament-invitation = { $host } startet ein Turnier.
tournament-fewest = Es müssen mindestens { $fewest } Mitglieder mitspielen.
tournament-entered = ✅ Du bist dabei, mit { $piece }. Ich rufe dich, wenn deine Partie ansteht.
tournament-match = 🏆 Eine Turnierpartie: Wer verliert, ist raus.
tournament-moved = 🏁 Das Turnier ({ $game }), das hier begann, ist vorbei. Der Turnierbaum steht unten. 👇
friendly-tournament = 🤝 Es gibt keine Einsätze, weil zwei von euch heute schon { $games } Spiele miteinander gespielt haben.
match-ready = 🏆 { $players }: Eure Turnierpartie steht an.
match-thread = 🏆 { $first } gegen { $second }
button-bracket = Turnierbaum

match-not-ready = Deine Turnierpartie steht noch nicht an; ich rufe dich, wenn es so weit ist. `/tournament bracket` zeigt den Stand.
match-in-thread = Deine Turnierpartie läuft in { $thread }. Spiel sie dort.
match-bystander = Diese Turnierpartie spielen { $players }. `/tournament bracket` zeigt, wo die anderen stehen.
tournament-none = In diesem Kanal läuft kein Turnier. Eröffne eins mit `/tournament start`.
tournament-left = { $has_begun ->
    [yes] 🚪 Du bist ausgestiegen. Dein Gegenüber kommt weiter, und einen gezahlten Einsatz bekommst du nicht zurück.
   *[no] 🚪 Du bist ausgestiegen, und was du gesetzt hast, ist wieder in deinem Geldbeutel.
}
tournament-already-out = Du bist aus diesem Turnier schon ausgeschieden und musst nicht mehr aussteigen.
tournament-has-pot = Dieses Turnier hat begonnen und es geht um Einsätze oder eine Belohnung, daher kann nur die Spielleitung es absagen.

## The bracket

bracket-round = { $entrants ->
    [2] Finale
    [4] Halbfinale
    [8] Viertelfinale
    [16] Achtelfinale
   *[other] Runde der { $entrants }
}
bracket-won = { $by_lot ->
    [yes] **{ $winner }** schlägt { $loser } per Münzwurf
   *[no] **{ $winner }** schlägt { $loser }
}
bracket-playing = { $replay ->
    [yes] ⚔️ { $first } gegen { $second } (Wiederholung)
   *[no] ⚔️ { $first } gegen { $second }
}
bracket-under-way = Läuft gerade
bracket-calls = Sobald eine Partie ansteht, werden beide Seiten gerufen.{ $waiting ->
    [0] {""}
    [one] {" "}Eine Person wartet noch auf ihr Gegenüber.
   *[other] {" "}{ $waiting } warten noch auf ihr Gegenüber.
}
bracket-no-threads = Jede Partie bekäme einen Thread, wenn ich in einem Textkanal „Öffentliche Threads erstellen“ dürfte.
bracket-champion = 👑 { $champion } gewinnt das Turnier!
bracket-no-champion = Es ist niemand mehr dabei, deshalb gewinnt niemand.
bracket-alt = Der Turnierbaum eines K.-o.-Turniers für { $entrants } Mitglieder.
bracket-picture-bye = spielfrei

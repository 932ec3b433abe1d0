command-schedule = Spieleabende, deren Lobby sich von selbst öffnet
command-schedule-add = In diesem Kanal einen Spieleabend planen
    .reward = Belohnung für den Sieg an jedem Abend
    .game = Was gespielt wird; Zahltag und Duelle sind Turniere
    .when = In der Zeitzone des Servers, etwa: 20:00, Freitag 20 Uhr, 2027-01-08 20:00, in 2 Stunden
    .repeat = Für einen einzelnen Abend weglassen
    .ping = Eine Rolle, die beim Öffnen der Lobby erwähnt wird
    .starts = Wie lange die Lobby offen bleibt, etwa 10m; höchstens 15 Minuten
command-schedule-list = Die Spieleabende dieses Servers anzeigen
command-schedule-remove = Einen Spieleabend absagen
    .night = Seine Nummer

schedule-topic = Spieleabende
schedule-lesson =
    Die Spielleitung plant sie mit `/schedule add`: einmalig, täglich oder wöchentlich, etwa für `Freitag 20 Uhr`.

    Die Lobby öffnet sich von selbst, erwähnt auf Wunsch eine Rolle und startet, wenn ihre Zeit um ist. Drück einfach auf **Beitreten**.

    Ist der Kanal belegt, wartet sie bis zu { $minutes } Minuten. `/schedule list` zeigt, was geplant ist.

schedule-timing = { $repeat ->
    [daily] täglich um { $time } Uhr
    [weekly] jeden { schedule-weekday } um { $time } Uhr
   *[once] { schedule-weekday }, { $date }, um { $time } Uhr
}
schedule-weekday = { $weekday ->
   *[1] Montag
    [2] Dienstag
    [3] Mittwoch
    [4] Donnerstag
    [5] Freitag
    [6] Samstag
    [7] Sonntag
}
schedule-zone = Die Zeitzone des Servers ist { $zone }. `/setup timezone` ändert sie.
schedule-added = 🗓️ Spieleabend #{ $number } ist geplant
schedule-read-as = **{ $game }** in { $channel }, **{ $timing }**.
schedule-first = Die Lobby öffnet nach deiner Uhr am { $at }, also { $when }. Das Spiel beginnt { $lobby } später.
schedule-calls = Dabei wird { $role } erwähnt.
schedule-not-mentionable = ⚠️ { $role } lässt sich nicht erwähnen, also würde niemand benachrichtigt. Erlaube in den Einstellungen der Rolle allen, sie zu erwähnen.

schedule-title = 🗓️ Spieleabende · { $count } von { $most }
schedule-none = Nichts ist geplant. `/schedule add` plant einen Abend in dem Kanal, in dem du den Befehl nutzt.
schedule-skipped = ⚠️ { $when } ausgefallen
schedule-removed = 🗑️ Abgesagt: { $night }. Eine schon offene Lobby bleibt offen.

schedule-bad-time = { $fault ->
    [no-time] In { $typed } fehlt eine eindeutige Uhrzeit. Schreib sie als `20:00` oder `20 Uhr`.
    [ambiguous-date] Im Datum von { $typed } könnte der Tag oder der Monat vorn stehen. Schreib es als `2027-01-08 20:00` oder `8. Januar 20:00`.
    [names-a-zone] Lass in { $typed } die Zeitzone weg: Es gilt die dieses Servers, die `/setup show` nennt.
    [interval] Ein Spieleabend wiederholt sich täglich oder wöchentlich, und { $typed } ist keins von beiden. Probier `täglich 20:00` oder `freitags 20 Uhr`.
    [time-or-wait] { $typed } kann eine Uhrzeit oder eine Wartezeit sein. Schreib `10:00` oder `in 10 Stunden`.
    [past] { $typed } ist in der Zeitzone dieses Servers schon vorbei. Nenne einen Zeitpunkt in der Zukunft.
   *[unreadable] { $typed } kann ich nicht als Zeitpunkt lesen. Probier `20:00`, `Freitag 20 Uhr`, `2027-01-08 20:00` oder `in 2 Stunden`.
}
schedule-two-repeats = { $typed } wiederholt sich anders, als `repeat` angibt. Lass eins von beiden weg.
schedule-too-far = Bis { $typed } ist es noch über ein Jahr. Nenne einen früheren Zeitpunkt.
schedule-everyone = Ein Spieleabend kann nicht alle erwähnen. Nenne eine Rolle, die Mitglieder selbst wählen, oder keine.
schedule-full = Dieser Server hat schon { $most } Spieleabende. Schaff mit `/schedule remove` Platz.
schedule-twin = Dieses Spiel ist hier zu dieser Zeit schon als Spieleabend #{ $number } geplant. `/schedule list` zeigt ihn.
schedule-not-found = Kein Spieleabend hat die Nummer { $typed }. `/schedule list` zeigt alle.

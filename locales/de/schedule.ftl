command-schedule = Spieleabende, deren Lobby sich von selbst öffnet
command-schedule-add = In diesem Kanal einen Spieleabend planen
    .reward = Belohnung für den Sieg an jedem Abend
    .game = Was gespielt wird; Zahltag und Duelle sind Turniere
    .when = In der Zeitzone des Servers, etwa: 20:00, Freitag 20 Uhr, werktags 18 Uhr, alle 6h, in 2h
    .repeat = Für einen einzelnen Abend weglassen
    .ping = Eine Rolle, die beim Öffnen der Lobby erwähnt wird
    .starts = Wie lange die Lobby offen bleibt, etwa 10m; höchstens 15 Minuten
    .coins = Ein Gewinn, den der Bot an jedem Abend zahlt
    .theme = Der Schauplatz eines Royales; Standard: wird jeden Abend ausgelost
command-schedule-list = Die Spieleabende dieses Servers anzeigen
command-schedule-skip = Den nächsten Termin eines Spieleabends auslassen; die späteren bleiben
    .night = Seine Nummer
command-schedule-remove = Einen Spieleabend absagen
    .night = Seine Nummer

schedule-topic = Spieleabende
schedule-lesson =
    Die Spielleitung plant sie mit `/schedule add`: einmalig oder regelmäßig, etwa mit `Freitag 20 Uhr`, `werktags 18 Uhr` oder `alle 6 Stunden`.

    Die Lobby öffnet sich von selbst, erwähnt auf Wunsch eine Rolle und startet, wenn ihre Zeit um ist. Du trittst mit einem Button bei.

    Läuft dort noch ein früherer Spieleabend, wartet sie bis zu { $minutes } Minuten. `/schedule list` zeigt, was geplant ist.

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
schedule-every = { $unit ->
    [days] { $count ->
            [one] jeden Tag
           *[other] alle { $count } Tage
        }
   *[hours] { $count ->
            [one] jede Stunde
           *[other] alle { $count } Stunden
        }
    [minutes] alle { $count } Minuten
}
schedule-on-days = jeden { $days } um { $time } Uhr
schedule-short-weekday = { $weekday ->
   *[1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
    [7] So
}
schedule-coins = 🏆 Der Bot zahlt jedes Mal **{ $coins }** als Gewinn.
schedule-zone = Die Zeitzone des Servers ist { $zone }. `/setup timezone` ändert sie.
schedule-added = 🗓️ Spieleabend #{ $number } ist geplant
schedule-read-as = **{ $game }** in { $channel }, **{ $timing }**.
schedule-first = Die Lobby öffnet nach deiner Uhr am { $at }, also { $when }. Das Spiel beginnt { $lobby } später.
schedule-calls = Dabei wird { $role } erwähnt.
schedule-not-mentionable = ⚠️ { $role } lässt sich nicht erwähnen, also würde niemand benachrichtigt. Erlaube in den Einstellungen der Rolle allen, sie zu erwähnen.

schedule-title = 🗓️ Spieleabende · { $count } von { $most }
schedule-none = Nichts ist geplant. `/schedule add` plant einen Abend in dem Kanal, in dem du den Befehl nutzt.
schedule-skipped = { $is_past ->
   *[yes] ⚠️ { $when } ausgefallen
    [no] ⏭️ der Termin { $when } fällt aus
}
schedule-skips = ⏭️ { $night } fällt am { $at } aus. Der nächste Termin ist am { $next }.
schedule-removed = 🗑️ Abgesagt: { $night }. Eine schon offene Lobby bleibt offen.

schedule-bad-time = { $fault ->
    [no-time] In { $typed } fehlt eine eindeutige Uhrzeit. Schreib sie als `20:00` oder `20 Uhr`.
    [ambiguous-date] Im Datum von { $typed } könnte der Tag oder der Monat vorn stehen. Schreib es als `2027-01-08 20:00` oder `8. Januar 20:00`.
    [names-a-zone] Lass in { $typed } die Zeitzone weg: Es gilt die dieses Servers, die `/setup show` nennt.
    [interval] Ein Spieleabend kann sich nicht so wiederholen, wie { $typed } es angibt. Der Abstand muss zwischen einer Stunde und vier Wochen liegen. Probier `alle 6 Stunden`, `werktags 18 Uhr` oder `Mo, Mi, Fr 20:00`.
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
schedule-no-themes = Bei { $game } gibt es keine Schauplätze. Lass `theme` weg.
schedule-skip-single = Dieser Spieleabend wiederholt sich nicht, es gibt also keinen späteren Termin. Sag ihn mit `/schedule remove` ab.
schedule-skipped-already = Der nächste Termin dieses Spieleabends, am { $at }, fällt schon aus. Danach kannst du einen weiteren auslassen.

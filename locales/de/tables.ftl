## Players

computer = Computer
former-member = Ex-Mitglied

## Lobbies

invitation-challenge = { $host } fordert { $rival } heraus.
invitation-open-seat = Bei { $host } ist ein Platz frei. Wer setzt sich dazu?
invitation-open-game = { $host } eröffnet ein Spiel.
invitation-hostless = Tritt jetzt bei: Dieses Spiel startet von selbst, wenn die Zeit um ist.
challenged = { $rival }, { $host } fordert dich heraus!
lobby-guests = { $count ->
    [0] **Bisher dabei: { $count } von { $seats }**
   *[other] **Bisher dabei, { $count } von { $seats }:** { $names }
}
lobby-stake = { $coin } Wer beitritt, zahlt **{ $coins }** als Einsatz. Wer gewinnt, bekommt alle Einsätze.
lobby-closes = ⏳ Die Einladung endet { $when }.
lobby-starts = ⏳ Los geht es { $when }.
lobby-joined = ✅ Du bist dabei, als Nummer { $number }.
lobby-left = 🚪 Du bist ausgestiegen. Falls du einen Einsatz gezahlt hast, ist er wieder in deinem Geldbeutel.
lobby-ping = { $role }, der Spieleabend ist eröffnet!
game-has-begun = 🚀 { $players }: Das Spiel hat begonnen.
your-turn = 👉 { $players }: Zeit für den nächsten Zug ({ $game }, Spiel { $number }). Die Frist endet { $when }.

button-join = Beitreten
button-leave = Verlassen
button-start = Starten
button-accept = Annehmen
button-decline = Ablehnen
button-withdraw = Zurückziehen
button-staking = { $label } · Einsatz { $stake }
button-computer = Gegen den Computer

called-off-title = { $game } fällt aus
called-off-expired = Niemand hat das Spiel rechtzeitig gestartet.
called-off-too-few = Es sind nicht rechtzeitig genug Leute beigetreten.
called-off-declined = Die Herausforderung wurde abgelehnt.
called-off-withdrawn = Die Einladung wurde zurückgezogen.
called-off-stopped = Das Spiel wurde abgebrochen, und niemand gewinnt oder verliert.
called-off-refunded = Alle Einsätze wurden erstattet.
called-off-next = Starte ein neues Spiel mit { $start }.

occupied = In diesem Kanal läuft schon ein Spiel von { $host }: { $game }. { $board } zeigt es. Du kannst deins in einem Thread starten.
occupied-hostless = In diesem Kanal läuft schon ein Spiel: { $game }. { $board } zeigt es. Du kannst deins in einem Thread starten.
already-playing = Du hast in diesem Kanal schon ein Spiel ({ $game }). { $board } zeigt es.
rival-playing = { $rival } ist in diesem Kanal schon in einem Spiel ({ $game }). Versuch es wieder, wenn es vorbei ist.
against-oneself = Du kannst dich nicht selbst herausfordern. Wähle ein anderes Mitglied oder spiel gegen den Computer.
already-in = Du bist schon dabei. Jetzt müssen noch andere beitreten.
not-in = Du bist diesem Spiel nicht beigetreten und kannst es daher nicht verlassen.
lobby-closed = Diese Einladung gilt nicht mehr: Das Spiel hat begonnen oder ist vorbei. `/help` startet ein neues.
lobby-full = Alle { $seats } Plätze in diesem Spiel sind besetzt. Warte auf das nächste.
not-for-you = Das ist eine Sache zwischen { $players }. Fordere mit { $start } selbst jemanden heraus.
own-challenge = Das ist deine eigene Herausforderung, also muss die andere Person sie annehmen. Mit dem Button 🚪 ziehst du sie zurück.
host-only = Das darf nur { $host } (Host) oder die Spielleitung.
opener-only = Nur { $host } kann diesen Platz dem Computer geben. Du kannst beitreten oder mit { $start } ein eigenes Spiel starten.
too-few = Dieses Spiel braucht mindestens { $needed } Mitglieder. Warte, bis mehr beitreten.
stake-met-often = Du hast heute schon { $games } Spiele gegen { $rival } gespielt. Um einen Einsatz könnt ihr erst morgen wieder spielen.
stake-returned-lately = Deine Daten hier wurden vor Kurzem gelöscht. Du kannst { $when } wieder um Einsätze und Gewinne spielen und anderen etwas zahlen.
stake-pair-must-part = { $players } haben heute schon { $games } Spiele miteinander gespielt. Es geht erst los, wenn jemand von beiden aussteigt.
no-stakes-with-computers = Gegen den Computer gibt es keine Einsätze. Lass den Einsatz weg oder spiel gegen ein Mitglied.

## A game under way

whose-turn = { $count ->
    [one] 👉 { $players } ist dran.
   *[other] 👉 Warten auf { $players }.
}
deadline = ⏳ Die Zeit läuft { $when } ab.
pot = { $coin } Wer gewinnt, bekommt **{ $coins }**.
friendly = 🤝 Dieses Spiel hat keine Wertung und keinen Einsatz, weil zwei von euch heute schon { $games } Spiele miteinander gespielt haben.
friendly-returned = 🤝 Dieses Spiel hat keine Wertung und keinen Einsatz, weil die Daten einer Person vor Kurzem gelöscht wurden.
board-moved = { $game }: Das Spielbrett steht jetzt weiter unten. 👇
board-is-public = Das Spiel geht im Kanal weiter. Schau dort in seine Nachricht.
round-closed = Runde { $round } ist vorbei. Das Spiel geht unten weiter. 👇
missed-round = ⏰ Die letzte Runde verpasst: { $players }. Wer { $misses } in Folge verpasst, ist raus.
missed-turn = ⏰ { $players }: Du hast deinen Zug verpasst ({ $game }, Spiel { $number }). { $result ->
    [forfeited] Du hast drei Züge in Folge verpasst und verlierst deshalb das Spiel.
    [outlasted] Die andere Seite hat zu viele Züge verpasst, deshalb ist das Spiel vorbei.
    [ended] Der automatische Zug hat das Spiel beendet.
   *[moved] Der Bot hat für dich gezogen. Wenn du { $misses } Züge in Folge verpasst, verlierst du.
}

not-your-turn = Du bist nicht dran. Warte auf { $players }.
wrong-move = Diesen Zug kannst du nicht machen. Nutze die Buttons unter dem Spiel.
round-is-closed = Runde { $round } ist vorbei. Wähle in der neuesten Nachricht; { $board } zeigt sie noch einmal.
bystander = Du spielst hier nicht mit. Es spielen: { $players }. Starte dein eigenes Spiel mit { $start }.
crowd-only = Du spielst hier nicht mit. Beim Zuschauen kannst du das Menü oder die anderen Buttons nutzen.
not-begun = Dieses Spiel hat noch nicht begonnen: Es fehlt noch die Gegenseite.
none-of-yours = Du hast in diesem Kanal kein solches Spiel ({ $game }). Starte eins mit { $start }.
game-is-over = Dieses Spiel ist vorbei. Drück auf den Button 🔁, um noch einmal zu spielen.
long-gone = Dieses Spiel ist vorbei und wurde gelöscht. `/help` startet ein neues, und `/verify` kann seine Würfe noch prüfen.

## Resigning

button-resign = Aufgeben
resign-question = { $games ->
    [one] 🏳️ Dieses Spiel aufgeben? Das zählt als Niederlage, und was du gesetzt hast, ist verloren.
   *[other] 🏳️ Du bist hier in { $games } Spielen. Welches gibst du auf?
}
resign-line = { $sort ->
    [match] Spiel { $game }: eine Turnierpartie zwischen { $players }
    [invitation] Spiel { $game }: eine Einladung ({ $players }), die nur abgesagt wird
   *[game] Spiel { $game }: { $players }
}
resign-confirm = Spiel { $game } aufgeben
resign-done = 🏳️ Du hast Spiel { $game } aufgegeben.
resign-over = Spiel { $game } ist vorbei.

## Its end

title-game-over = 🏁 { $game }: Spielende
heading-result = Das Ergebnis
verdict-draw = 🤝 Unentschieden.
verdict-won = { $count ->
    [one] 👑 { $winners } gewinnt!
   *[other] 👑 { $winners } teilen sich den Sieg!
}
verdict-resigned = 🏳️ { $quitter } gibt auf. 👑 { $winner } gewinnt!
verdict-forfeited = ⏰ { $quitter } hat drei Züge verpasst und verliert. 👑 { $winner } gewinnt!
pot-share = { $player } bekommt **{ $coins }**
pot-shared = { $coin } { $shares }.
pot-returned = { $coin } Die Einsätze werden erstattet.
stake-too-high = { $most ->
    [0] Auf diesem Server sind Einsätze und Wetten ausgeschaltet. Du kannst trotzdem ohne Einsatz spielen.
   *[other] Der höchste Einsatz auf diesem Server ist { $most }. Wähle einen niedrigeren.
}
ratings-moved = 📈 Wertungen: { $ratings }.
practice = Das war Training. Deine Wertung ändert sich nur in Spielen gegen Mitglieder.
cut-short = Dieses Spiel endete, bevor jede Seite { $moves } Züge gemacht hatte. Der Sieg zählt deshalb nicht für Wertung, Statistik oder Erfolge.

button-rematch = Revanche
rematch-offered = Für dieses Spiel wurde schon eine Revanche angeboten. Du findest sie weiter unten im Kanal.
opponent-left = Die andere Person ist nicht mehr da. `/help` startet ein neues Spiel.

## Help

help-start = { $seats ->
    [2] Mit { $start } forderst du ein Mitglied heraus, bietest einen Platz an oder spielst gegen den Computer.
   *[other] { $start } startet ein Spiel für bis zu { $seats } Personen.
}
help-time-limit = Läuft deine Zeit ab, zieht der Bot für dich. Wenn du { $misses } Züge in Folge verpasst, verlierst du.

command-giveaway = Etwas verlosen, mit einer Ziehung, die alle prüfen können
command-giveaway-start = In diesem Kanal eine Verlosung starten
    .prize = Was es zu gewinnen gibt
    .duration = Etwa 10m, 2h 30m oder 3 Tage; 10 Sekunden bis 30 Tage
    .winners = Wie viele gewinnen; Standard: 1
    .role = Rolle, die zum Mitmachen nötig ist
    .reward = Belohnung, die der Bot an alle vergibt, die gewinnen
    .coins = Münzen, die der Bot an jede Person zahlt, die gewinnt
command-giveaway-end = Eine Verlosung sofort auslosen
    .giveaway = Welche; Standard: die neueste in diesem Kanal
command-giveaway-reroll = Einen Gewinn neu auslosen
    .giveaway = Welche; Standard: die neueste in diesem Kanal
    .winner = Wer ersetzt wird; Standard: der letzte Name der Liste
command-giveaway-edit = Gewinn oder Ende einer laufenden Verlosung ändern
    .giveaway = Welche; Standard: die neueste in diesem Kanal
    .prize = Was es zu gewinnen gibt
    .duration = Von jetzt bis zum Ende
command-giveaway-cancel = Eine Verlosung absagen, ohne dass jemand gewinnt
    .giveaway = Welche; Standard: die neueste in diesem Kanal
command-giveaway-list = Laufende Verlosungen und die der letzten 30 Tage auflisten

giveaway-title = 🎉 Verlosung
giveaway-proof = Verlosung
giveaway-draw = Los { $number } von { $of }
giveaway-coins = { $coin } Wer gewinnt, bekommt **{ $coins }**.
giveaway-coins-left = bekommt, was vom Gewinn noch übrig war: { $coins }
giveaway-reward = 🏆 Mit der Belohnung { $reward }
giveaway-ends = ⏳ { $winners ->
    [one] Das Gewinnlos wird { $when } gezogen.
   *[other] { $winners } Gewinnlose werden { $when } gezogen.
} Mitmachen kostet nichts.
giveaway-role = 🔒 Für Mitglieder mit der Rolle { $role }
giveaway-entrants = 🎟️ Bisher dabei: **{ $count }**
giveaway-host = 🎤 Veranstaltet von { $member }
giveaway-enter = Mitmachen
giveaway-entered = 🎟️ { $is_new ->
   *[yes] Du bist dabei, mit Los **{ $number }**. Viel Glück!
    [no] Du bist schon dabei, mit Los **{ $number }**.
}
    -# Um die Ziehung später zu prüfen, drück auf 🔍 und such in der Datei deinen Code `{ $ticket }`.
giveaway-left = 🚪 Du hast diese Verlosung verlassen. Willst du wieder mitmachen, drück darunter auf den Button 🎟️.
giveaway-turning = 🎡 Das Rad dreht sich … Lose: **{ $count }**
giveaway-winner = 👑 { $member }, Los { $number }
giveaway-drawn = { $winners ->
    [0] Es konnte niemand gezogen werden. Lose: **{ $count }**
   *[other] 🎟️ Lose: **{ $count }**
}
giveaway-passed-over = ⏭️ Gezogene Lose, die nicht mehr gewinnen konnten: **{ $count }**
giveaway-rerolls = 🔁 Neuauslosungen durch die Spielleitung: **{ $count }**
giveaway-call = 🎉 { $winners } { $count ->
    [one] gewinnt
   *[other] gewinnen
}: { $prize }!
giveaway-cancelled = Die Spielleitung hat diese Verlosung abgesagt.
giveaway-done = ✅ { $what ->
   *[ended] { $prize } wird gerade ausgelost. Schau in { $channel }.
    [rerolled] { $prize } wird gerade neu ausgelost. Was von einer Belohnung übrig ist, wandert mit. Schau in { $channel }.
    [spent] { $prize } wird gerade neu ausgelost. Wer zuvor gewonnen hatte, hat nicht mehr den ganzen Gewinn, deshalb wandert nur der Rest mit. Mit `/setup grant` kannst du ergänzen, was fehlt. Schau in { $channel }.
    [used-up] { $prize } wird gerade neu ausgelost. Die Laufzeit der Belohnung ist vorbei, deshalb gibt es keine Rolle. Schau in { $channel }.
    [edited] Die Verlosung ({ $prize }) in { $channel } ist geändert.
    [cancelled] Die Verlosung ({ $prize }) in { $channel } ist abgesagt.
}

giveaway-over = Diese Verlosung ist vorbei.
giveaway-needs-role = Diese Verlosung ist für Mitglieder mit der Rolle { $role }.
giveaway-full = Diese Verlosung ist voll: { $most } machen schon mit.
giveaway-too-many = Auf einem Server können { $most } Verlosungen zugleich laufen. Beende erst eine mit `/giveaway end` oder `/giveaway cancel`.
giveaway-bad-prize = Beschreibe den Gewinn in 1 bis { $longest } Zeichen.
giveaway-short-stock = Pro Gewinnlos gibt es ein Stück, und von { $reward } gibt es nur noch { $left }. Zieh weniger Lose oder füll den Bestand mit `/rewards edit` auf.
giveaway-none = So eine Verlosung gibt es hier nicht. Wähle einen der Vorschläge oder nutze `/giveaway start`.
giveaway-wrong-stage = { $is_open ->
    [yes] Verlosung { $game } läuft noch. `/giveaway end` lost sie sofort aus.
   *[no] Verlosung { $game } ist vorbei. Wähle einen anderen Vorschlag.
}
giveaway-own-entry = Du machst bei dieser Verlosung mit und brauchst deshalb „Server verwalten“, um sie zu beenden, ihr Ende zu ändern oder neu auszulosen. Frag jemand anderen aus der Spielleitung.
giveaway-being-drawn = Bei dieser Verlosung läuft gerade die Ziehung. Warte auf das Ergebnis und versuch es dann noch einmal.
giveaway-not-a-winner = { $member } hat dabei nicht gewonnen. Nenne ein Mitglied, das gewonnen hat.
giveaway-nobody-left = Alle, die mitmachen, haben schon gewonnen. Es lässt sich niemand mehr ziehen.
giveaway-nothing-to-edit = Du hast keine Änderung angegeben. Ergänze einen Gewinn oder eine Dauer.
giveaway-list-title = 🎉 Verlosungen: { $count }
giveaways = Verlosungen
giveaway-list-empty = Es gibt keine. `/giveaway start` startet eine.
giveaway-line = #{ $game } { $prize } · { $channel } · { $stage ->
   *[open] endet { $when }
    [drawn] { $when } ausgelost
    [cancelled] { $when } abgesagt
}

## A wheel of names

command-wheel-pick = Das Rad kostenlos einen deiner Namen auswählen lassen
    .names = 2 bis 50, mit Kommas getrennt
pick-title = Namensrad
pick-draw = Name { $nth } von { $of }
pick-turning = { $member } dreht das Rad. Namen darauf: **{ $count }**
pick-won = 🎯 Das Rad wählt: { $name }!
pick-again = Streichen, neu drehen
pick-alt = Das Rad ist bei { $name } stehen geblieben.
pick-count = Auf ein Rad passen 2 bis { $most } Namen, nicht { $count }. Trenne sie mit Kommas, etwa `Pizza, Döner, Spätzle`.
pick-bad-name = { $typed } kann nicht aufs Rad. { $fault }
pick-not-yours = Dieses Rad gehört jemand anderem. Mit `/wheel pick` drehst du dein eigenes.
pick-spun-already = Der Rest dieses Rads wurde schon gedreht. Nimm das neueste weiter unten.

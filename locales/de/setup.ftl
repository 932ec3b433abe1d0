command-setup = Einstellungen für diesen Server
command-setup-guide = Schritt für Schritt durch die Einstellungen eines neuen Servers
command-setup-channels = Einen Kanal für Spiele eintragen; ist keiner eingetragen, sind alle offen
    .channel = Welchen
    .on = False, um ihn von der Liste zu nehmen
command-setup-currency = Den Münzen einen eigenen Namen geben
    .name = So, wie er nach einer Zahl steht, etwa Taler; coins für den üblichen
    .emoji = Ein Emoji, gern auch eins von diesem Server
command-setup-daily = Das Tagesgeschenk festlegen
    .coins = Ohne den Serienbonus; anfangs 500
command-setup-income = Das Tagesgeschenk für Mitglieder mit einer bestimmten Rolle erhöhen
    .role = Welche Rolle
    .coins = Was sie pro Tag zusätzlich bringt; 0 entfernt das Einkommen
command-setup-stakes = Den Höchstbetrag für Einsätze und Wetten festlegen
    .most = Anfangs 1.000; 0 schaltet Einsätze und Wetten ganz aus
command-setup-digest = Jede Woche die Statistik im Protokollkanal posten
    .on = False zum Ausschalten
command-setup-transfers = Zahlungen zwischen Mitgliedern erlauben
    .limit = Was ein Mitglied pro Tag zahlen darf; 0 für aus
command-setup-newcomers = Neue Accounts von Wertungen, Einsätzen, Wetten, Zahlungen und Gewinnen ausschließen
    .days = Wie viele Tage alt Account und Mitgliedschaft sein müssen; 0 für aus
command-setup-winnings = Begrenzen, was ein Mitglied von anderen gewinnen kann
    .limit = Pro Tag, über alle Spiele, Wetten und Zahlungen; 0 für aus
command-setup-log = Das Protokoll der Spielleitung in einem Kanal posten
    .channel = In welchem; weglassen für keinen
command-setup-show = Die Einstellungen anzeigen
command-setup-manager = Einer Rolle die Spielleitung übertragen
    .role = Welcher; weglassen für keine
command-setup-timezone = Festlegen, wann für das Tagesgeschenk Mitternacht ist
    .zone = Etwa Europe/Berlin
command-setup-turn = Festlegen, wie viel Zeit für einen Zug bleibt
    .seconds = Von 10 Sekunden bis zu einem Tag
command-setup-pictures = Bilder ein- oder ausschalten
    .on = False für reinen Text
command-setup-games = Ein Spiel in diesem Kanal ein- oder ausschalten
    .game = Welches
    .on = False zum Ausschalten
command-setup-feature = Ein Spiel oder eine Funktion für den ganzen Server ein- oder ausschalten
    .name = Was
    .on = False zum Ausschalten
command-setup-grant = Einem Mitglied etwas gutschreiben oder abziehen
    .member = Wem
    .item = Was
    .amount = Wie viel; eine negative Zahl zieht ab
command-setup-unrank = Einen eingegebenen Namen aus der Rangliste der moderierten Jagd nehmen
    .name = Welchen
command-setup-season = Die Ranglisten einfrieren und eine neue Saison beginnen
    .reward = Belohnung für Platz 1 jeder Rangliste
    .coins = Münzen, die der Bot für Platz 1 jeder Rangliste zahlt
command-setup-stop = Die Spiele in diesem Kanal abbrechen und die Einsätze erstatten

## Settings

settings-title = ⚙️ Einstellungen
settings-managers = 👑 Spielleitung: „Server verwalten“ · `/setup manager`
settings-managers-role = 👑 Spielleitung: „Server verwalten“ oder die Rolle { $role } · `/setup manager`
settings-zone = 🕛 Zeitzone { $zone }, dort ist es { $time } · `/setup timezone`
settings-turn = ⏳ Zugzeit **{ $seconds } Sekunden** · `/setup turn`
settings-pictures = 🖼️ Bilder **{ settings-state }** · `/setup pictures`
settings-season = 📅 Saison **{ $season }** · `/setup season`
settings-features-off = 🚫 Auf diesem Server aus: { $features } · `/setup feature`
settings-state = { $on ->
   *[yes] an
    [no] aus
}
settings-log = 📒 { $channel ->
    [none] Das Protokoll steht in `/mod log`
   *[other] Das Protokoll wird in { $channel } gepostet
} · `/setup log`
settings-channels = 📍 { $count ->
    [0] Spiele in **jedem Kanal**
   *[other] Spiele nur in { $channels }
} · `/setup channels`
settings-gift = { $coin } Tagesgeschenk **{ $coins }** · `/setup daily` · `/setup currency`
settings-income = 💼 { $count ->
    [0] Rolleneinkommen **aus**
   *[other] Rolleneinkommen: { $roles }
} · `/setup income`
settings-stakes = 🎲 { $most ->
    [0] Einsätze und Wetten **aus**
   *[other] Einsätze und Wetten, bis **{ $most }**
} · `/setup stakes`
settings-digest = 📊 { $on ->
    [yes] Wochenbericht **an**
   *[no] Wochenbericht **aus**
} · `/setup digest` · `/stats`
settings-transfers = 🤲 { $limit ->
    [0] Zahlungen an andere **aus**
   *[other] Zahlungen an andere, bis **{ $limit }** pro Tag
} · `/setup transfers`
settings-newcomers = 🌱 { $days ->
    [0] Wartezeit für neue Accounts **aus**
   *[other] Neue Accounts warten **{ duration-days }**
} · `/setup newcomers`
settings-winnings = ⚖️ { $limit ->
    [0] Gewinnlimit **aus**
   *[other] Gewinne von anderen, bis **{ $limit }** pro Tag
} · `/setup winnings`
settings-channel = In diesem Kanal
settings-game = { $game } **{ settings-state }**
settings-channel-advice = Ändere das mit `/setup games`, `/prizes` und `/caesar rules`.

settings-no-role = ✅ Zur Spielleitung gehören jetzt nur Mitglieder mit „Server verwalten“.
settings-new-role = ✅ Wer diese Rolle hat, gehört jetzt zur Spielleitung. Discord blendet `/setup`, `/mod` und die übrigen Befehle der Spielleitung für sie noch aus: Erlaube die Rolle unter **Servereinstellungen → Integrationen → Ludus**.
settings-new-zone = ✅ Der Tag wechselt jetzt um Mitternacht in dieser Zeitzone. Durch die Änderung bekommt niemand ein zusätzliches Geschenk.
settings-new-turn = ✅ Die neue Zeit gilt in jedem Spiel ab dem nächsten Zug.
settings-new-pictures = ✅ Bilder sind { settings-state }. Alles Wichtige steht so oder so im Text.
settings-game-on = ✅ In diesem Kanal und seinen Threads eingeschaltet: { $game }.
settings-game-off = ✅ In diesem Kanal und seinen Threads ausgeschaltet: { $game }. Laufende Spiele dürfen zu Ende gehen.
settings-new-feature = ✅ { $on ->
    [yes] Auf diesem Server eingeschaltet: { $feature }.
   *[no] Auf diesem Server ausgeschaltet: { $feature }. Was läuft, darf zu Ende gehen, und die Daten bleiben.
}

settings-new-channels = ✅ { $is_anywhere ->
    [yes] Kein Kanal ist eingetragen, also sind alle offen.
   *[no] Spiele starten nur in den eingetragenen Kanälen und ihren Threads. Anderswo antwortet der Bot privat.
}
settings-new-currency = ✅ Die Währung dieses Servers heißt jetzt { $coin } { currency-name }.
settings-new-gift = ✅ Das ist ab jetzt das Geschenk, dazu ein Schlüssel und der Serienbonus von 50 bis 350.
settings-new-income = ✅ { $on ->
    [yes] Mitglieder mit der Rolle { $role } bekommen das zu jedem Tagesgeschenk dazu.
   *[no] Die Rolle { $role } erhöht das Tagesgeschenk jetzt nicht mehr.
}
settings-new-stakes = ✅ { $on ->
    [yes] Das ist ab jetzt der Höchstbetrag für Einsätze und Wetten. Das Gewinnlimit ist dreimal so hoch, sofern du es nicht selbst festgelegt hast.
   *[no] Neue Spiele haben keine Einsätze, und bei Shows gibt es keine Wetten.
}
settings-new-digest = ✅ { $on ->
    [yes] Jeden Montag kommt die Statistik der letzten Woche in den Protokollkanal, sofern jemand gespielt hat.
   *[no] Es werden keine Wochenberichte mehr gepostet.
}
settings-new-transfers = ✅ { $on ->
    [yes] Mitglieder können jetzt `/pay` nutzen.
   *[no] Mitglieder können einander nichts zahlen.
}
settings-new-newcomers = ✅ { $on ->
    [yes] Wer neuer ist, spielt ohne Wertung und kann weder setzen noch wetten, zahlen oder um Gewinne spielen.
   *[no] Neue Accounts spielen wie alle anderen.
}
settings-new-winnings = ✅ { $on ->
    [yes] Was über dieses Limit hinausgeht, fällt an die zurück, die es gesetzt haben.
   *[no] Gewinne sind unbegrenzt.
}
settings-new-log = ✅ { $on ->
    [yes] Alles, was die Spielleitung tut, wird ab jetzt dort gepostet.
   *[no] Das Protokoll wird nirgends gepostet. In `/mod log` steht es weiterhin.
}
settings-log-closed = Der Bot kann in { $channel } nicht schreiben. Wähle einen Textkanal, in dem er „Kanal ansehen“ und „Nachrichten senden“ hat.

settings-channels-full = Ein Server kann { $most } Kanäle eintragen. Nimm erst einen von der Liste.
settings-bad-currency = Discord würde ein Zeichen in diesem Namen als Formatierung lesen. Bleib bei Buchstaben, Ziffern und Leerzeichen; ein Emoji gehört in die eigene Option.
settings-bad-emoji = { $typed } ist kein einzelnes Emoji. Wähle eins aus der Liste von Discord, etwa 💎 oder eins von diesem Server.
settings-income-full = Es haben schon { $most } Rollen ein Einkommen. Entferne erst eins mit `/setup income coins:0`.
settings-digest-needs-log = Der Wochenbericht kommt in den Protokollkanal, und dieser Server hat keinen. Leg erst mit `/setup log` einen fest.
settings-role-is-a-reward = Diese Rolle ist eine Belohnung: Wer sie bekäme, wäre in der Spielleitung. Wähle eine andere.
settings-everyone = Mit dieser Rolle wären alle Mitglieder in der Spielleitung. Wähle eine kleinere.
settings-no-zone = { $case ->
    [several] { $typed } passt zu mehreren Zeitzonen: { $names }. Gib den Namen genau ein.
    [near] Es gibt keine Zeitzone namens { $typed }. Am ähnlichsten: { $names }.
   *[none] Es gibt keine Zeitzone namens { $typed }.
}

## Grants

grant-title = 📜 Guthaben geändert
grant-given = { $member } erhält **{ $amount }**. Es steht im Verlauf des Geldbeutels.
grant-taken = { $member } gibt **{ $amount }** ab. Es steht im Verlauf des Geldbeutels.
grant-button-wallet = Mein Geldbeutel
grant-nothing = Ein Betrag von 0 ändert nichts. Gib einen positiven zum Gutschreiben oder einen negativen zum Abziehen an.
grant-out-of-bounds = { $member } hat { $held }, und ein Guthaben bleibt zwischen 0 und { $top }. Gib einen Betrag zwischen { $least } und { $most } an.
grant-reason = von der Spielleitung geändert

## Leaderboards

unrank-done = ✅ { $name } steht nicht mehr in der Rangliste der moderierten Jagd, in keinem Kanal und keiner Saison.
unrank-no-name = { $case ->
    [several] { $typed } passt zu mehreren Namen der Rangliste: { $names }. Gib den Namen genau ein.
    [near] Der Name { $typed } steht nicht in der Rangliste. Am ähnlichsten: { $names }.
   *[none] Der Name { $typed } steht nicht in der Rangliste der moderierten Jagd: Sie ist leer.
}

season-question-title = 📅 Saison { $season } beenden?
season-question = Alle Ranglisten werden eingefroren und bleiben lesbar, und neue beginnen. Geldbeutel und Kämpfer bleiben erhalten. Das lässt sich nicht rückgängig machen.
season-reward = 🏆 Platz 1 jeder Rangliste bekommt die Belohnung { $reward }.
season-askers-only = Daran hängt eine Belohnung, daher kann nur bestätigen, wer den Befehl gegeben hat.
season-champion = 👑 { $board }: { $names } ({ $score })
season-rewarded = 🏆 Die Belohnung geht an { $members }.
season-paid = { $coin } Als Gewinn gibt es je **{ $coins }** für { $members }.
season-begins = 📅 Saison { $season } beginnt
season-over = Saison { $season } ist vorbei, und `/leaderboard season: { $season }` bewahrt ihre Ranglisten. Wer Platz 1 hatte, behält einen Titel (`/title`). Wertungen und Siege beginnen von vorn.

## Stopping games

stop-question-title = 🛑 Hier { count-games } abbrechen?
stop-question = Niemand gewinnt oder verliert, und alle Einsätze werden erstattet.
stop-done = 🛑 { count-games } abgebrochen und alle Einsätze erstattet. { $others ->
    [0] Der Kanal ist frei.
    [one] Ein weiteres Spiel läuft hier oder in einem Thread; `/setup stop` beendet es dort.
   *[other] { $others } weitere Spiele laufen hier oder in Threads; `/setup stop` beendet sie dort.
}
stop-nothing = In diesem Kanal läuft kein Spiel, es gibt also nichts abzubrechen. Turnierpartien enden mit ihrem Turnier, in dessen Kanal.

## The guide

guide-title = 🧭 Einrichtung
guide-opening = Alle Spiele funktionieren schon. Das hier ändern die meisten Server am ersten Tag.
guide-where = **1. Wo und wann.** Beschränke die Spiele auf ein paar Kanäle und leg fest, wann Mitternacht ist.
guide-guards = **2. Zweitaccounts.** Solange du nichts änderst, warten neue Accounts { duration-days }, und niemand gewinnt pro Tag mehr als { $limit } von anderen.
guide-managers = **3. Dein Team.** Nenne eine Rolle für die Spielleitung und einen Kanal für ihr Protokoll.
guide-economy = **4. Die Wirtschaft.** Benenne die Währung, leg das Tagesgeschenk fest und erlaube Zahlungen, wenn du magst.
guide-prizes = **5. Etwas zu gewinnen.** `/rewards add` stellt eine Rolle in den Shop (Belohnungen bisher: { $rewards }), `/schedule add` plant einen Spieleabend, und `/giveaway start` startet eine Verlosung.
guide-button-channel = Kanal eintragen
guide-button-guards = Standardschutz nutzen
guide-button-log = Protokoll hierher
guide-button-done = Fertig
guide-done = ✅ Alles ist bereit. `/setup show` zeigt die Einstellungen, und `/setup guide` zeigt diese Anleitung noch einmal.

command-mod = Bei den Spielen für Ordnung sorgen
command-mod-ban = Ein Mitglied für alle Spiele, Wetten, Geschenke und Verlosungen sperren
    .member = Wen
    .days = Wie viele Tage; Standard: dauerhaft
    .reason = Was das Mitglied und die übrige Spielleitung erfahren
command-mod-unban = Eine Sperre aufheben
    .member = Wessen
command-mod-bans = Die Sperren auflisten
command-mod-reset = Ein Mitglied aus allen Ranglisten nehmen und den Geldbeutel zurücksetzen
    .member = Wen
command-mod-reset-server = Alle Mitglieder von vorn anfangen lassen
command-mod-inspect = Sehen, gegen wen ein Mitglied Münzen und Wertung gewonnen hat
    .member = Welches Mitglied
command-mod-strike = Einen Namen aus Kämpfern, Waffen, Namenslisten und Ranglisten streichen und blockieren
    .name = Welchen; er wird nicht öffentlich wiederholt
command-mod-block = Wörter in allen eingegebenen Namen blockieren
    .word = Ganze Wörter, durch Kommas getrennt. *wort* gilt auch innerhalb anderer Wörter
command-mod-unblock = Ein blockiertes Wort oder einen gestrichenen Namen wieder erlauben
    .word = Welches
command-mod-log = Sehen, was die Spielleitung getan hat
    .member = Nur, was dieses Mitglied getan hat oder was es betrifft

needs-manage-server = Dazu braucht es „Server verwalten“, die Rolle der Spielleitung reicht nicht. Frag jemanden mit dieser Berechtigung.
outranked = { $member } hat „Server verwalten“, und die Rolle der Spielleitung reicht dafür nicht. Frag jemanden mit „Server verwalten“.

## Bans

banned-until = Die Spielleitung hat dich für die Spiele dieses Servers gesperrt. Die Sperre endet { $when }.{ ban-reason }
banned-for-good = Die Spielleitung hat dich für die Spiele dieses Servers gesperrt.{ ban-reason }
ban-reason = { $reason ->
    [none] {""}
   *[other] {" "}Begründung: { $reason }
}
other-banned = { $member } ist für die Spiele dieses Servers gesperrt. Wähle jemand anderen.
ban-for-good = dauerhaft
ban-until = bis { $when }
ban-done = 🔨 { $member } ist { $term } gesperrt. { $games ->
    [0] Es lief gerade kein Spiel.
    [one] Das laufende Spiel gilt als verloren.
   *[other] Die { $games } laufenden Spiele gelten als verloren.
} In einem Royale oder einer Show bleibt das Mitglied in der Ziehung, gewinnt aber nichts. Geldbeutel und Platzierungen bleiben, außer du nutzt `/mod reset`.
unban-not-banned = { $member } ist nicht gesperrt. `/mod bans` zeigt alle Sperren.
unban-done = ✅ { $member } darf wieder spielen.
bans-title = 🔨 Sperren: { $count }
bans-none = Niemand ist gesperrt.

## Resets

reset-title = 🧹 Zurücksetzen?
reset-question =
    { $member } verliert alle Platzierungen, Statistiken, Kämpfer, Waffen, Andenken, Quests, Erfolge und Titel. Laufende Spiele, die als verloren gelten: **{ $games }**.
    Der Geldbeutel unten wird auf { $coins } und einen Schlüssel zurückgesetzt, mit Eintrag im Verlauf des Geldbeutels. Gesetzte Einsätze und Wetten gehen ebenfalls verloren. Erhaltene Belohnungen bleiben. Das lässt sich nicht rückgängig machen.
reset-never-played = { $member } hat hier nie gespielt, es gibt also nichts zurückzusetzen.
reset-done = ✅ { $member } fängt von vorn an.
reset-server-question =
    Alle Mitglieder verlieren die Platzierungen aller Saisons sowie ihre Statistiken, Kämpfer, Waffen, Andenken, Quests, Erfolge und Titel. Geldbeutel, die auf { $coins } und einen Schlüssel zurückgesetzt werden: **{ $members }**. Laufende Spiele, die abgebrochen werden: **{ $games }**.
    Einstellungen, Glücksräder, Belohnungen, Sperren und das Protokoll bleiben. Das lässt sich nicht rückgängig machen.
reset-server-done = ✅ Der Server fängt von vorn an. Bei vielen Mitgliedern dauert es einen Moment, und so lange warten die Spiele.
server-resetting = Die Spielleitung setzt diesen Server gerade zurück, deshalb ist nichts passiert. Versuch es gleich noch einmal.
reason-reset = von der Spielleitung zurückgesetzt

## Names

text-blocked = Darin steckt ein Wort oder Name, den die Spielleitung dieses Servers blockiert hat. Wähle etwas anderes.
strike-done =
    ✅ Dieser Name lässt sich nicht mehr eingeben. Kämpfer, Waffen, Namenslisten, Felder und Mitglieder zeigen stattdessen eine Nummer, und aus den Ranglisten ist er verschwunden.
    -# Ältere Nachrichten sowie Belohnungen und Gewinne, die die Spielleitung eingegeben hat, musst du selbst entfernen.
strike-no-name = { $case ->
    [near] Hier heißt nichts { $typed }, also hat sich nichts geändert. Am ähnlichsten: { $names }. Im Voraus blockierst du einen Namen mit `/mod block`.
   *[none] Hier heißt nichts { $typed }, also hat sich nichts geändert. Im Voraus blockierst du einen Namen mit `/mod block`.
}
block-done =
    ✅ Ab jetzt in allen eingegebenen Namen abgelehnt: { $words }. Ein Mitglied mit so einem Namen erscheint als Nummer.
    -# `wort` gilt für ganze Wörter, `*wort*` auch innerhalb von Wörtern. Einen früher eingegebenen Namen entfernst du mit `/mod strike`.
blocks-full = Ein Server kann { $most } Wörter und Namen blockieren. Schaff mit `/mod unblock` Platz.
unblock-not-blocked = { $word } ist nicht blockiert. Wähle einen der Vorschläge.
unblock-done = ✅ Nicht mehr blockiert: { $words }.

## Second accounts

too-new = Auf diesem Server müssen dein Account und deine Mitgliedschaft { duration-days } alt sein. Erst dann kannst du um Einsätze und Gewinne spielen, wetten und anderen etwas zahlen. Bei dir ist es { $when } so weit. Bis dahin kannst du zum Spaß spielen.
friendly-newcomer = 🤝 Dieses Spiel hat keine Wertung und keinen Einsatz, weil jemand von euch neu auf diesem Server ist.
winnings-at-limit = { $member } hat heute schon { $limit } { $coin } von anderen Mitgliedern gewonnen. Mehr geht an einem Tag nicht. Einsätze sind { $when } wieder möglich. Spiel solange ohne Einsatz.
pot-capped = ⚖️ Mit diesem Sieg ist das Tageslimit für Gewinne erreicht. Deshalb bekommen die anderen { $coins } zurück.
winner-disqualified = 🔨 { $cause ->
   *[banned] Die Spielleitung hat { $players } während dieses Spiels gesperrt, deshalb bringt der Sieg nichts ein.
    [reset] Die Spielleitung hat { $players } während dieses Spiels zurückgesetzt, deshalb bringt der Sieg nichts ein.
} Münzen, die er eingebracht hätte, gehen an die zurück, die sie gesetzt haben.
channel-closed = Auf diesem Server kannst du nur in { $channels } spielen. Versuch es dort noch einmal.
cannot-post-here = Der Bot darf hier nicht von sich aus schreiben, also würde niemand sehen, was später passiert. Gib ihm in diesem Kanal „Kanal ansehen“, „Nachrichten senden“ und „Links einbetten“ und versuch es noch einmal.

inspect-title = 🔎 Überprüfung
inspect-ages = Account erstellt { $made }, Server beigetreten { $arrived }.
inspect-banned = 🔨 Gesperrt: { $term }.
inspect-never-played = Dieses Mitglied hat hier nie gespielt.
inspect-probation = 🌱 Zu neu zum Setzen, Wetten oder Zahlen. Das endet { $when }.
inspect-room = ⚖️ Darf heute noch { $coins } von anderen gewinnen.
inspect-dealings = **Von anderen gewonnen**, abzüglich der Verluste an sie
inspect-dealing = { $member } · **{ $coins }** { $coin } · Wertung **{ $rating }**{ $beaten ->
    [0] {""}
   *[other] {" "}· gegen dieses Mitglied gewonnene Royales: **{ $beaten }**
}{ $made ->
    [none] {""}
   *[other] {" "}· Account erstellt { $made }
}
inspect-no-dealings = Dieses Mitglied hat von anderen nichts gewonnen und nichts an sie verloren.
inspect-next = -# `/wallet` zeigt den Verlauf des Geldbeutels, `/mod log` die Maßnahmen der Spielleitung.

## The log

log-title = 📒 Protokoll der Spielleitung
log-empty = Bisher wurde nichts protokolliert.
log-kept = Wird { duration-days } aufbewahrt
log-stood-in = { $manager } ist als Host eingesprungen
log-command = { $manager } hat { $command } benutzt
log-flag = { $flag ->
   *[yes] ja
    [no] nein
}
log-notice = { $what ->
    [claim-opened] 🎁 Eine Belohnung wartet in `/rewards claims`
    [role-owed] ⚠️ Eine Rolle ließ sich nicht vergeben und wartet in `/rewards claims`
    [role-refunded] ⚠️ Eine Rolle ließ sich nicht vergeben, ihr Preis wurde erstattet
    [role-not-taken] ⚠️ Eine Rolle ließ sich nicht entziehen. Der Bot versucht es erneut, wenn das Mitglied ihn nutzt; du kannst sie auch selbst entfernen
    [role-not-restored] ⚠️ Eine Rolle ließ sich einem Mitglied nicht zurückgeben. Der Bot versucht es erneut, wenn das Mitglied ihn nutzt
    [role-deleted] ⚠️ Die Rolle einer Belohnung wurde gelöscht; bis zu einem `/rewards edit` wird sie nicht verkauft
    [thread-locked] 🔒 Ein Thread wurde gesperrt, deshalb wurden seine Spiele abgebrochen und die Einsätze erstattet
    [night-skipped] ⚠️ Ein Spieleabend ist ausgefallen
    [night-without-reward] ⚠️ Ein Spieleabend läuft ohne seine Belohnung, die ausverkauft ist oder entfernt wurde
   *[other] { $what }
}
log-fault = { $fault ->
    [above-bot] sie steht nicht unter der Rolle des Bots
    [bot-lacks-permission] dem Bot fehlt „Rollen verwalten“
    [two-factor] die Person, der der Bot gehört, braucht Zwei-Faktor-Authentifizierung
    [refused] Discord hat die Änderung abgelehnt
    [deleted] sie wurde gelöscht
    [member-left] das Mitglied hat den Server verlassen
    [already-held] das Mitglied hat sie schon
   *[other] sie ist keine harmlose Rolle mehr
}
log-cause = { $cause ->
    [removed] der Bot war nicht auf dem Server
    [channel-closed] der Kanal steht nicht auf der Liste von `/setup channels`
    [switched-off] das Spiel ist in diesem Kanal ausgeschaltet
    [earlier-night] dort lief noch ein früherer Spieleabend
   *[offline] der Bot war offline
}

## Balances from another bot. The command line prints these too, so their only markup is backticks around an option.

command-setup-import = Guthaben aus einem anderen Bot übernehmen
    .file = Die Bank von Red, die Rangliste von UnbelievaBoat oder eine CSV-Datei; bis 10 MB
    .rate = Jedes Guthaben wird damit multipliziert, etwa 0,1
    .cap = Wie viel ein Mitglied höchstens bekommt
    .column = Überschrift oder Nummer der Spalte mit den Guthaben in einer CSV-Datei
    .add = Guthaben voll hinzufügen, etwa für einen zweiten Bot, statt nur ihren Zuwachs

import-title = 📦 Guthaben übernehmen
import-format = Format: { $format ->
    [red-server] Bank von Red, pro Server
    [red-global] Bank von Red, botweit
    [unbelievaboat] Rangliste von UnbelievaBoat
    [nadeko] Datenbank von Nadeko, botweit
   *[csv] CSV, mit IDs in Spalte { $ids } und Guthaben in Spalte { $balances }
}.
import-sum = Mitglieder: { $members }. { currency-heading } insgesamt: { $coins }. Höchster Betrag für ein Mitglied: { $largest }.
import-rate = Jedes Guthaben wird mit { $rate } multipliziert.
import-remark = { $remark ->
    [capped] Auf die Obergrenze gekürzt
    [topped] Auf das Höchstguthaben gekürzt
    [rounded] Auf eine ganze Zahl abgerundet
    [zero] Ausgelassen, weil nichts übrig bleibt
    [debt] Ausgelassen, weil Schulden nicht übernommen werden
    [infinite] Ausgelassen, weil unendlich und ohne Obergrenze
    [repeated] Ausgelassen, weil doppelt
    [no-balance] Ausgelassen, weil das Guthaben fehlt
    [bot-account] Ausgelassen, weil es das Konto des anderen Bots ist
   *[no-id] Ausgelassen, weil die Nutzer-ID fehlt
}: { $count } ({ $examples })
import-row = Zeile { $row }
import-other-servers = Andere Server in der Datei, die ignoriert werden: { $count }.
import-more-pages = Das ist eine von { $pages } Seiten. Importiere auch die übrigen.
import-earlier = Dieser Server hat schon einmal importiert, und diese Datei kommt hinzu.
import-rise = Dieser Server hat schon einmal importiert, daher bekommt jedes Mitglied nur den Zuwachs gegenüber dem bereits Importierten.
import-rise-sum = Mitglieder mit Zuwachs: { $members }. { currency-heading }, die hinzukommen: { $coins }.
import-second-bot = Stammt die Datei von einem zweiten Bot, fügt die Option `add` ihre Guthaben voll hinzu.
import-waits = Die { currency-name } kommen in die Geldbeutel. Wer noch keinen hat, bekommt sie bei der ersten Nutzung von Ludus. Dafür ist ein Jahr Zeit.
import-question = Noch hat sich nichts geändert. Bestätige innerhalb einer Stunde.
import-confirmed = ✅ Der Import ist bestätigt, und die { currency-name } sind auf dem Weg in die Geldbeutel. Mitglieder: { $members }. { currency-heading } insgesamt: { $coins }.
import-awaits-reset = Der Server wird gerade zurückgesetzt. Danach geht der Import weiter.
import-cancelled-by-reset = Der Server wurde während des Imports zurückgesetzt, und das hat ihn beendet. Importiere die Datei noch einmal, wenn du diese Guthaben noch möchtest.
import-repeated = Diese Guthaben wurden schon importiert, daher hat sich nichts geändert.
import-gone = Diese Vorschau wurde schon beantwortet, ist älter als eine Stunde, oder der Server wurde seitdem zurückgesetzt. Nichts hat sich geändert.
import-reason = aus einem anderen Bot übernommen

import-too-large = Die Datei ist größer als 10 MB. Wer den Bot betreibt, kann sie mit dem Befehl „ludus import“ einlesen.
import-unreadable = Die Datei konnte nicht gelesen werden: { $cause }
import-is-database = Das ist eine Datenbank. Wer den Bot betreibt, kann die von Nadeko mit dem Befehl „ludus import“ einlesen.
import-is-workbook = Das ist eine Arbeitsmappe oder ein Archiv. Speichere das Tabellenblatt als CSV und sende diese Datei.
import-bad-rate = { $typed } kann ich nicht als Faktor lesen. Gib eine Zahl über 0 und bis 1000000 an, ohne Tausendertrennzeichen und mit höchstens sechs Nachkommastellen, etwa 2 oder 0,05.
import-ambiguous-rate = Der Faktor { $typed } könnte ein Tausendertrennzeichen oder Nachkommastellen haben. Schreib ihn ohne beides, oder häng bei Nachkommastellen eine 0 an.
import-nothing = Niemand würde durch diese Datei { currency-name } bekommen, daher wurde nichts importiert.
import-too-many = Die Datei enthält mehr als { $most } Guthaben. Teile sie auf.
import-bad-json = Die Datei beginnt als JSON, ist aber ab Zeile { $line } unlesbar. Exportiere sie noch einmal.
import-unknown-json = Diese JSON-Datei ist weder die Bank von Red noch die Rangliste von UnbelievaBoat. Trag ihre Nutzer-IDs und Guthaben in zwei Spalten einer Tabelle ein, mit den Überschriften „Nutzer-ID“ und „Guthaben“. Speichere sie als CSV-Datei und importiere diese.
import-not-this-server = Diese Datei hat keine Guthaben für diesen Server mit der ID { $server }.
import-no-ids = Ich finde in der Datei keine Spalte mit Nutzer-IDs. Eine ID hat 17 bis 19 Ziffern, und ein Name kann sie nicht ersetzen.
import-no-balances = Ich finde in der Datei keine Spalte mit Guthaben. Gib ihr die Überschrift „Guthaben“.
import-no-such-column = Die Datei hat keine Spalte { $typed }, in der die Guthaben stehen könnten. Gib bei der Option `column` eine von diesen an: { $columns }.
import-no-columns = Die Option `column` gilt nur für CSV-Dateien. Lass sie bei dieser Datei weg.
import-several-ids = Zeile { $row }: Die Nutzer-IDs könnten in jeder der Spalten { $columns } stehen. Gib nur der richtigen die Überschrift „Nutzer-ID“.
import-several-balances = Zeile { $row }: Die Guthaben könnten in jeder der Spalten { $columns } stehen. Nenne die richtige mit der Option `column`.
import-bad-entry = Nichts wurde importiert, wegen { $place }: { $fault ->
    [rounded-id] Eine Tabellenkalkulation hat die ID { $text } gerundet. Exportiere die Datei noch einmal und öffne diese Spalte als Text.
    [bad-id] { $text } ist keine Nutzer-ID, denn die hat 17 bis 19 Ziffern.
    [bad-server-id] { $text } ist keine Server-ID. Korrigiere sie, oder lösche die Spalte, wenn alle Zeilen zu diesem Server gehören.
    [ambiguous] { $text } könnte ein Tausendertrennzeichen oder Nachkommastellen haben. Speichere die Guthaben als einfache ganze Zahlen.
    [split] Das Guthaben { $text } reicht offenbar in die nächste Spalte. Speichere die Guthaben ohne Tausendertrennzeichen.
    [too-wide] Die Zeile, die mit { $text } beginnt, hat mehr Zellen als die Datei Spalten. Setze jede Zelle mit einem Komma oder einem anderen Trennzeichen in Anführungszeichen.
    [too-long] Die Zeile, die mit { $text } beginnt, hat mehr als 64 KB oder mehr als 1.000 Spalten. Behalte nur die Nutzer-IDs und die Guthaben.
    [open-quote] Das Anführungszeichen vor { $text } wird nie geschlossen.
    [conflict] Die ID { $text } kam schon mit einem anderen Guthaben vor. Behalte nur eins davon.
   *[bad-balance] { $text } ist keine Zahl.
}

## Other commands show these, and only in Discord.

guide-import = Hatte dieser Server einen anderen Wirtschafts-Bot, übernimmt `/setup import` dessen Guthaben.
wallet-import-waits = Dieses Mitglied hat hier noch nicht gespielt. Ein Guthaben aus einem anderen Bot ({ $coins }) ist eingerechnet und wartet auf den ersten Befehl.
leaderboard-import-waits = Guthaben aus einem anderen Bot warten auf den ersten Befehl ihres Mitglieds und erscheinen danach hier.

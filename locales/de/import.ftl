## Balances from another bot. The command line prints these too, so they have no markup.

command-setup-import = Guthaben aus einem anderen Bot übernehmen
    .file = Die Bank von Red, die Rangliste von UnbelievaBoat oder eine CSV-Datei; bis 10 MB
    .rate = Jedes Guthaben wird damit multipliziert, etwa 0,1
    .cap = Wie viel ein Mitglied höchstens bekommt

import-title = 📦 Der Umzug
import-format = Format: { $format ->
    [red-server] Bank von Red, pro Server
    [red-global] Bank von Red, botweit
    [unbelievaboat] Rangliste von UnbelievaBoat
    [nadeko] Datenbank von Nadeko, botweit
   *[csv] CSV, mit IDs in Spalte { $ids } und Guthaben in Spalte { $balances }
}.
import-sum = Mitglieder: { $members }. Münzen insgesamt: { $coins }. Höchster Einzelbetrag: { $largest }.
import-rate = Jedes Guthaben wird mit { $rate } multipliziert.
import-remark = { $remark ->
    [capped] Auf die Obergrenze gekürzt
    [topped] Auf das Höchstguthaben gekürzt
    [rounded] Auf ganze Münzen abgerundet
    [zero] Ausgelassen, weil nichts übrig bleibt
    [debt] Ausgelassen, weil Schulden nicht übernommen werden
    [infinite] Ausgelassen, weil unendlich und ohne Obergrenze
    [repeated] Ausgelassen, weil doppelt
    [no-balance] Ausgelassen, weil das Guthaben fehlt
   *[no-id] Ausgelassen, weil die Nutzer-ID fehlt
}: { $count } ({ $examples })
import-row = Zeile { $row }
import-other-servers = Andere Server in der Datei, die ignoriert werden: { $count }.
import-more-pages = Das ist eine von { $pages } Seiten. Importiere auch die übrigen.
import-earlier = Dieser Server hat schon einmal importiert, und diese Datei kommt hinzu.
import-waits = Die Münzen kommen in die Geldbeutel. Hat jemand noch keinen, warten sie bis zu einem Jahr auf die erste Nutzung von Ludus.
import-question = Noch hat sich nichts geändert. Bestätige innerhalb einer Stunde.
import-confirmed = ✅ Der Import ist bestätigt, und die Münzen sind auf dem Weg in die Geldbeutel. Mitglieder: { $members }. Münzen insgesamt: { $coins }.
import-repeated = Diese Guthaben wurden schon importiert, daher hat sich nichts geändert.
import-gone = Diese Vorschau wurde schon beantwortet oder ist älter als eine Stunde. Nichts hat sich geändert.
import-reason = aus einem anderen Bot übernommen

import-too-large = Die Datei ist größer als 10 MB. Wer den Bot betreibt, kann sie mit dem Befehl „ludus import“ einlesen.
import-is-database = Das ist eine Datenbank. Wer den Bot betreibt, kann die von Nadeko mit dem Befehl „ludus import“ einlesen.
import-is-workbook = Das ist eine Arbeitsmappe oder ein Archiv. Speichere das Tabellenblatt als CSV und sende diese Datei.
import-bad-rate = { $typed } kann ich nicht als Faktor lesen. Gib eine Zahl über 0 und bis 1000000 an, ohne Tausendertrennzeichen und mit höchstens sechs Nachkommastellen, etwa 2 oder 0,05.
import-ambiguous-rate = Der Faktor { $typed } könnte ein Tausendertrennzeichen oder Nachkommastellen haben. Schreib ihn ohne beides, oder häng bei Nachkommastellen eine 0 an.
import-nothing = Die Datei enthält keine Münzen zum Importieren.
import-too-many = Die Datei enthält mehr als { $most } Guthaben. Teile sie auf.
import-bad-json = Die Datei beginnt als JSON, ist aber ab Zeile { $line } unlesbar. Exportiere sie noch einmal.
import-unknown-json = Diese JSON-Datei ist weder die Bank von Red noch die Rangliste von UnbelievaBoat.
import-not-this-server = Diese Bank hat keine Guthaben für diesen Server mit der ID { $server }.
import-no-ids = Ich finde in der Datei keine Spalte mit Nutzer-IDs. Eine ID hat 17 bis 19 Ziffern, und ein Name kann sie nicht ersetzen.
import-no-balances = Ich finde in der Datei keine Spalte mit Guthaben. Gib ihr die Überschrift „Guthaben“.
import-several-ids = Zeile { $row }: Die Nutzer-IDs könnten in jeder der Spalten { $columns } stehen. Gib nur der richtigen die Überschrift „Nutzer-ID“.
import-several-balances = Zeile { $row }: Die Guthaben könnten in jeder der Spalten { $columns } stehen. Gib nur der richtigen die Überschrift „Gesamt“.
import-bad-entry = Nichts wurde importiert, wegen { $place }: { $fault ->
    [rounded-id] Eine Tabellenkalkulation hat die ID { $text } gerundet. Exportiere die Datei noch einmal und öffne diese Spalte als Text.
    [bad-id] { $text } ist keine Nutzer-ID, denn die hat 17 bis 19 Ziffern.
    [ambiguous] { $text } könnte ein Tausendertrennzeichen oder Nachkommastellen haben. Speichere die Guthaben als einfache ganze Zahlen.
    [split] Das Guthaben { $text } reicht offenbar in die nächste Spalte. Speichere die Guthaben ohne Tausendertrennzeichen.
    [open-quote] Das Anführungszeichen vor { $text } wird nie geschlossen.
    [conflict] Die ID { $text } kam schon mit einem anderen Guthaben vor. Behalte nur eins davon.
   *[bad-balance] { $text } ist keine Zahl.
}

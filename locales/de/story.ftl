command-story = Eigene Szenen dieses Servers für Candy Royale
command-story-add = Eine Szene hinzufügen
    .text = Etwa: {"{1}"} verkauft {"{2}"} eine Pfütze. Die Mitspielenden sind {"{1}"} bis {"{4}"}
    .effect = Findet, verliert: {"{1}"}. Stiehlt: {"{1}"} von {"{2}"}. Scheidet aus: die höchste Nummer
command-story-list = Die Szenen dieses Servers anzeigen
command-story-remove = Eine Szene entfernen
    .scene = Ihre Nummer oder ein paar Wörter daraus
command-story-clear = Alle Szenen dieses Servers entfernen
command-story-import = Die Szenen einer Datei hinzufügen
    .file = Ein Export aus Ludus oder die Ereignisdatei eines Hunger-Games-Simulators; bis 1 MB
command-story-export = Die Szenen dieses Servers als Datei erhalten
command-story-builtin = Die mitgelieferten Szenen ein- oder ausschalten
    .on = Ob Royales sie neben den eigenen Szenen verwenden

story-effect = { $effect ->
    [find] findet
    [lose] verliert
    [steal] stiehlt
    [out] raus
   *[nothing] nichts
}
story-title = 📖 Szenen dieses Servers · { $count } von { $most }
story-none = Dieser Server hat keine eigenen Szenen. `/story add` schreibt eine, und `/story import` liest eine Datei ein.
story-added = 📖 Szene #{ $number } ist dabei
story-meaning = { $effect ->
    [find] Hier bekommt { $first } Bonbons.
    [lose] Hier verliert { $first } Bonbons.
    [steal] Hier stiehlt { $first } Bonbons von { $second }.
    [out] Hier scheidet { $last } aus.
   *[nothing] Hier bleiben alle Bonbons, wo sie sind.
}
story-bad-scene = { $fault ->
    [too-long] Die Szene ist zu lang. Erlaubt sind { $longest } Zeichen.
    [too-many-entrants] In einer Szene kommen höchstens { $cast } Personen vor. Schreib sie als `{"{1}"}` bis `{"{4}"}`.
    [missing-entrant] In der Szene fehlt eine Person. Schreib sie als `{"{1}"}`, `{"{2}"}` und so weiter, ohne eine Nummer auszulassen; ein Diebstahl braucht zwei.
    [markup] Die Szene hat einen Platzhalter in Klammern, den Ludus nicht kennt. Schreib die Personen als `{"{1}"}` bis `{"{4}"}`.
    [repeated] Diese Szene hat der Server schon.
    [no-room] Dieser Server hat schon { $most } Szenen. Schaff mit `/story remove` Platz.
   *[unreadable] Die Szene enthält ein Zeichen, das sich nicht anzeigen lässt. Gib sie ohne dieses Zeichen neu ein.
}
story-not-found = { $count ->
    [0] Keine Szene passt zu { $typed }. `/story list` zeigt die Nummern.
   *[other] { $count } Szenen passen zu { $typed }. Gib die Nummer aus `/story list` an.
}
story-removed = 🗑️ Diese Szene kommt in keinem Royale mehr vor, das ab jetzt beginnt:
story-clear-question = { $count ->
    [one] Die einzige Szene dieses Servers entfernen? Mit `/story export` kannst du sie vorher sichern.
   *[other] Alle { $count } Szenen dieses Servers entfernen? Mit `/story export` kannst du sie vorher sichern.
}
story-cleared = { $count ->
    [one] 🗑️ { $count } Szene ist entfernt.
   *[other] 🗑️ { $count } Szenen sind entfernt.
}
story-exported = { $count ->
    [one] 📖 Hier ist die Szene dieses Servers. `/story import` liest die Datei wieder ein.
   *[other] 📖 Hier sind die { $count } Szenen dieses Servers, eine pro Zeile. `/story import` liest die Datei wieder ein.
}
story-builtin = { $on ->
    [yes] Die mitgelieferten Szenen sind an. Die eigenen kommen doppelt so oft dran.
   *[no] Die mitgelieferten Szenen sind aus. Sie springen nur noch ein, wo dieser Server keine passende hat.
}

## Importing

story-import-title = { $count ->
    [one] 📖 { $count } Szene wurde gelesen
   *[other] 📖 { $count } Szenen wurden gelesen
}
story-import-question = Wenn eine Szene gezeigt wird, ersetzen Namen die Zahlen in geschweiften Klammern. Noch hat sich nichts geändert. **Bestätigen** fügt sie den Szenen dieses Servers hinzu.
story-left-out = **Ausgelassen: { $count }**
story-left-out-lines = - { $fault ->
    [too-long] { $count } mit über { $longest } Zeichen
    [too-many-entrants] { $count } mit mehr als { $cast } Personen
    [missing-entrant] { $count } mit fehlender Person
    [several-out] { $count } mit mehr als einem Todesfall
    [endgame] { $count } für ein Finale, das es im Royale nicht gibt
    [encoding] { $count } mit Buchstaben, die nicht als UTF-8 gespeichert sind
    [markup] { $count } mit einem Platzhalter, den Ludus nicht kennt
    [blocked] { $count } mit einem blockierten Wort
    [repeated] { $count } schon vorhanden
    [no-room] { $count } über dem Limit von { $most }
   *[unreadable] { $count } unlesbar
} ({ $count ->
    [one] Zeile { $lines }
   *[other] Zeilen { $lines }
})
story-nothing-read =
    Die Datei enthält keine Szene zum Hinzufügen. Sende eine UTF-8-Textdatei mit Zeilen wie `find: {"{1}"} entdeckt ein Karamellbonbon.` oder die Ereignisdatei eines Hunger-Games-Simulators.
    { $left_out }
story-import-gone = Diese Datei wurde schon hinzugefügt oder verworfen, oder sie wartet seit über einem Tag. `/story list` zeigt, was da ist.
story-too-many-lines = Die Datei hat mehr als { $most } Zeilen. Teile sie auf und sende die Teile einzeln.
story-blocked-meanwhile = Szenen, die wegen eines nach der Vorschau blockierten Worts ausgelassen wurden: { $count }.
story-imported = { $count ->
    [one] 📖 { $count } Szene ist ab dem nächsten Royale dabei.
   *[other] 📖 { $count } Szenen sind ab dem nächsten Royale dabei.
}{ $left_out ->
    [0] {""}
   *[other] {" "}Für { $left_out } weitere war kein Platz mehr, weil inzwischen andere dazukamen.
}

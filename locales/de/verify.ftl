command-verify = Die Ziehungen eines beendeten Spiels oder einer Drehung mit dem Geheimnis nachrechnen
    .game = Die Nummer, die unten in der Nachricht steht

fairness-topic = Faire Würfel
fairness-lesson =
    Jedes Spiel zeigt vor der ersten Ziehung den SHA-256 eines Geheimnisses und deckt das Geheimnis am Ende auf. `/wheel odds` zeigt den Hash für deine nächste Drehung.

    Jede Ziehung ergibt sich aus diesem Geheimnis und dem letzten Klick. Wer mitspielt, kann sie also nicht vorhersehen, und niemand kann sie unbemerkt ändern. `/verify` rechnet die Ziehungen nach und hängt eine Datei an, die du selbst prüfen kannst.

verify-game = Spiel { $game } · { $title }
verify-holds = { $draws ->
    [one] ✅ Geprüft: Das Geheimnis passt zu seinem Hash und ergibt dieselbe Ziehung.
   *[other] ✅ Geprüft: Das Geheimnis passt zu seinem Hash und ergibt dieselben { $draws } Ziehungen.
}
verify-fails = ❌ Dieser Nachweis stimmt nicht: { $flaw }.
verify-draw = Ziehung { $counter }: { $meaning }
verify-setting = Hausregeln: { $setting }
verify-prize = Dieser Punkt liegt im Segment **{ $prize }**.
verify-rest = Der Rest ({ $draws }) steht in der Datei, etwa das Mischen und die Ziehungen der Computer.
verify-values =
    SHA-256 `{ $hash }`
    Geheimnis `{ $secret }`
    Siegel `{ $seal }`
verify-yourself = Vergleiche das mit den Nachrichten des Spiels. Wenn du dich nicht auf mich verlassen willst, führe `ludus verify { $file }` auf deinem eigenen Computer aus.

verify-not-a-number = { $typed } ist keine Spielnummer. Du findest sie unten in der Nachricht des Spiels.
verify-still-secret = Spiel { $game } läuft noch, sein Geheimnis bleibt also versiegelt. Prüfe es, wenn es vorbei ist.
verify-no-proof = Für ein Spiel { $game } sind auf diesem Server keine Ziehungen gespeichert. Sieh dir die Nummer unten in seiner Nachricht noch einmal an.
verify-no-dice = Spiel { $game } kommt ohne Zufall aus, es gibt also nichts zu prüfen.
verify-setting-in-file = Die Datei nennt alle Lose der Reihe nach und jede Neuauslosung. Wird jemand gezogen, ohne gewinnen zu können, wird erneut gezogen.

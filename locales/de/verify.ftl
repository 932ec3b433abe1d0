command-verify = Prüfen, ob der Zufall in einem Spiel oder am Glücksrad fair war
    .game = Die Nummer, die unten in der Nachricht steht

fairness-topic = Faire Würfel
fairness-lesson =
    Die Würfe in jedem Spiel ergeben sich aus einem Geheimnis, das schon vor dem Start feststeht. Der Code unten in der Nachricht des Spiels zeigt, dass es sich nicht ändert.
    Jeder Wurf hängt auch vom letzten Klick ab. Wer mitspielt, kann ihn also nicht vorher kennen.
    Drück nach dem Spiel auf 🔍 oder nutze `/verify`. Dann siehst du das Geheimnis, jeder Wurf wird geprüft, und du bekommst eine Datei zum Selbstprüfen.

verify-game = Spiel { $game } · { $title }
verify-holds = { $draws ->
    [one] ✅ Geprüft: Das Geheimnis passt zu seinem Hash und ergibt dieselbe Ziehung.
   *[other] ✅ Geprüft: Das Geheimnis passt zu seinem Hash und ergibt dieselben { $draws } Ziehungen.
}
verify-fails = ❌ Dieser Nachweis stimmt nicht: { $flaw }.
verify-draw = Ziehung { $counter }: { $meaning }
verify-setting = Hausregeln: { $setting }
verify-prize = Dieser Punkt liegt im Feld **{ $prize }**.
verify-picked = Das ist { $name }.
verify-rest = Der Rest ({ $draws }) steht in der Datei, etwa das Mischen und die Ziehungen der Computer.
verify-values =
    SHA-256 des Geheimnisses: `{ $hash }`
    Geheimnis: `{ $secret }`
    Siegel: `{ $seal }`
verify-yourself = Das Siegel muss mit dem Code beginnen, der unten in der letzten Nachricht des Spiels steht. Wenn du dich nicht auf mich verlassen willst, führe `ludus verify { $file }` auf deinem eigenen Computer aus.

verify-not-a-number = { $typed } ist keine Spielnummer. Du findest sie unten in der Nachricht des Spiels.
verify-still-secret =
    Dieses Spiel läuft noch, deshalb wird sein Geheimnis noch nicht gezeigt. Das ist der SHA-256 des Geheimnisses:
    `{ $hash }`
    Nutze `/verify` noch einmal, wenn das Spiel vorbei ist. Dann muss dort derselbe SHA-256 stehen.
verify-no-proof = Für Spiel { $game } habe ich auf diesem Server keine Würfe gespeichert. Prüfe die Nummer unten in seiner Nachricht.
verify-no-dice = Spiel { $game } kommt ohne Zufall aus, es gibt also nichts zu prüfen.
verify-setting-in-file = Die Datei nennt alle Lose der Reihe nach und jede Neuauslosung. Wird jemand gezogen, ohne gewinnen zu können, wird erneut gezogen.

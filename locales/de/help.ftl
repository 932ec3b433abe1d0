command-help = Was es zu spielen gibt, und wie es geht
    .game = Ein Spiel, das du kennenlernen willst

help-title = 🎲 Willkommen bei Ludus
help-alone = **Sofort allein spielen**
help-together = **Mit anderen spielen**
help-also =
    Komm für `/daily` und `/quests` wieder, und schau dir `/wallet`, `/shop`, `/profile` und `/leaderboard` an.
    -# Die Spielleitung beginnt bei `/setup guide`.
help-also-some =
    Schau dir auch { $commands } an.
    -# Die Spielleitung beginnt bei `/setup guide`.
help-menu = So wird gespielt …

## The playground's first screen

help-try = 🎲 Alles ansehen
help-try-blurb = Jedes Spiel in ein paar Zeilen.
help-guide = Server einrichten

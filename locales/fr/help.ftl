command-help = À quoi jouer, et comment
    .game = Un jeu à découvrir

help-title = 🎲 Bienvenue sur Ludus
help-alone = **Jouer tout de suite, en solo**
help-together = **Jouer avec d’autres**
help-also =
    Repasse pour `/daily` et `/quests`, et jette un œil à `/wallet`, `/shop`, `/profile` et `/leaderboard`.
    -# Pour les gestionnaires, tout commence par `/setup guide`.
help-also-some =
    Jette aussi un œil à { $commands }.
    -# Pour les gestionnaires, tout commence par `/setup guide`.
help-menu = Comment jouer…

## The playground's first screen

help-try = 🎲 Tout voir
help-try-blurb = Chaque jeu, en quelques lignes.
help-guide = Configurer le serveur

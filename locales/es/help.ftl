command-help = A qué se puede jugar, y cómo
    .game = El juego que quieres aprender

help-title = 🎲 Te damos la bienvenida a Ludus
help-alone = **Juega ahora, por tu cuenta**
help-together = **Juega con más gente**
help-also =
    Vuelve cada día por tu `/daily` y tus `/quests`, y mira `/wallet`, `/shop`, `/profile` y `/leaderboard`.
    -# Si administras el servidor, empieza por `/setup guide`.
help-also-some =
    Mira también { $commands }.
    -# Si administras el servidor, empieza por `/setup guide`.
help-menu = Cómo se juega…

## The playground's first screen

help-try = 🎲 Verlo todo
help-try-blurb = Cada juego, en pocas líneas.
help-guide = Configurar servidor

command-help = A qué se puede jugar, y cómo
    .game = El juego que quieres aprender

help-title = 🎲 Te damos la bienvenida a Ludus
help-also =
    Vuelve cada día por tu `/daily` y tus `/quests`, y mira `/wallet`, `/shop`, `/profile` y `/leaderboard`.
    -# La organización empieza por `/setup show`.
help-also-some =
    Mira también { $commands }.
    -# La organización empieza por `/setup show`.
help-menu = Cómo se juega…

## The playground's first screen

help-try = 🎲 Verlo todo
help-try-blurb = Cada juego, en pocas líneas.
help-guide = Configurar servidor

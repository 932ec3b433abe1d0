command-help = Во что тут играют и как
    .game = О какой игре рассказать

help-title = 🎲 Добро пожаловать в Ludus
help-alone = **Играй прямо сейчас, в одиночку**
help-together = **Играй с другими**
help-also =
    Заходи за `/daily` и `/quests`, заглядывай в `/wallet`, `/shop`, `/profile` и `/leaderboard`.
    -# Организаторам стоит начать с `/setup guide`.
help-also-some =
    Заглядывай также в { $commands }.
    -# Организаторам стоит начать с `/setup guide`.
help-menu = Как играть…

## The playground's first screen

help-try = 🎲 Посмотреть всё
help-try-blurb = О каждой игре в двух словах.
help-guide = Настроить сервер

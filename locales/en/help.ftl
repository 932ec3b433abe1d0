command-help = What there is to play, and how
    .game = A game to learn

help-title = 🎲 Welcome to Ludus
help-alone = **Play now, by yourself**
help-together = **Play with others**
help-also =
    Come back for `/daily` and `/quests`, and see `/wallet`, `/shop`, `/profile` and `/leaderboard`.
    -# Managers start at `/setup guide`.
help-also-some =
    See also { $commands }.
    -# Managers start at `/setup guide`.
help-menu = How to play…

## The playground's first screen

help-try = 🎲 See everything
help-try-blurb = Every game, in a few lines each.
help-guide = Set up this server

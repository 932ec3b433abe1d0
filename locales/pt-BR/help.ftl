command-help = O que há para jogar, e como
    .game = Um jogo para aprender

help-title = 🎲 Boas-vindas ao Ludus
help-alone = **Jogue agora, sem esperar ninguém**
help-together = **Jogue com outras pessoas**
help-also =
    Volte sempre para `/daily` e `/quests`, e veja `/wallet`, `/shop`, `/profile` e `/leaderboard`.
    -# Gerentes começam por `/setup guide`.
help-also-some =
    Veja também { $commands }.
    -# Gerentes começam por `/setup guide`.
help-menu = Como jogar…

## The playground's first screen

help-try = 🎲 Ver tudo
help-try-blurb = Todos os jogos, em poucas linhas.
help-guide = Configurar servidor

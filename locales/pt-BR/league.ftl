## The league

command-league = Enfrente os gladiadores de outros membros: três lutas por dia

league = Liga
league-title = 🏅 A liga
league-tagline = Enfrente os gladiadores de outros membros, mesmo quando eles estão offline.
league-button = Liga
league-lesson =
    Todo dia, `/league` dá a você três lutas contra gladiadores de outros membros. Esses membros não precisam estar online.
    As lutas são de igual para igual: o nível não conta, e cada lado leva suas duas habilidades de `/arena skills`. O gladiador que está de guarda é { $percent }% mais forte e segue uma das três manias escolhidas para ele.
    Você não perde nada quando seu gladiador é derrotado, e pode partir para a revanche.
    `/leaderboard board:league` conta as investidas que você vence nesta semana. Na segunda-feira, quem estiver na liderança leva o título.
league-rules = Aqui o nível não conta. Quem está de guarda é { $percent }% mais forte e não perde nada na derrota.
league-reason = vitória na liga
league-way-in = Vença uma investida em `/league`.
league-score = { $wins ->
    [1] **{ $wins }** vitória · { $margin }% de saúde de sobra no total
   *[other] **{ $wins }** vitórias · { $margin }% de saúde de sobra no total
}

league-fights = 🏅 Lutas da liga restantes hoje: **{ $count }**
league-no-fights = 🏅 Suas lutas da liga acabaram. Outras chegam { $when }.
league-fight-waits = ⏸️ Você tem uma luta da liga em andamento. Aperte **Liga** para continuar.
league-computer = { $name } (computador)
league-attacked = ☑️ você já enfrentou hoje
league-report = { $was_beaten ->
    [yes] 💥 { $member } enfrentou seu gladiador e venceu.
   *[no] 🛡️ { $member } enfrentou seu gladiador e perdeu.
}
league-place = 📍 Sua posição nesta semana: **{ $place }**. Vitórias: { $wins }. A semana acaba { $when }.
league-no-place = 📍 Vença uma investida para entrar no ranking desta semana. A semana acaba { $when }.
league-newcomer = 📍 Você chegou há pouco a este servidor, então suas vitórias ainda não aparecem no ranking da liga.
league-champion = 👑 { $member } levou o título da liga na semana passada. Vitórias: { $wins }.
league-rival-gone = Esse gladiador não está mais na liga. Enfrente um dos rivais de hoje em `/league`.
league-button-attack = Enfrentar { $name }
league-button-revenge = Revanche: { $name }
league-button-defence = Guarda

league-round = 🏅 Liga · Rodada { $round }
league-owner-away = Este gladiador pertence a { $owner } e luta seguindo uma mania.
league-their-skills = Habilidades do seu rival:
league-deadline = Se você não terminar esta luta, ela vira derrota { $when }.
league-result = { $is_won ->
    [yes] 🏆 Liga: vitória
   *[no] 💀 Liga: derrota
}
league-wins = 🏅 Suas vitórias nesta semana: **{ $wins }**
league-lost = Você não perde { currency-name } nem posição por esta derrota.
league-timed-out = Esta luta não terminou até a meia-noite, então conta como derrota.

defence-title = 🏰 Sua guarda
defence-habits = Quando um membro faz uma investida, { $gladiator } segue uma destas manias:
defence-skills = Suas habilidades na liga e nos duelos:
defence-advice = Quem enfrenta seu gladiador vê as três manias. Elas são mais difíceis de decifrar quando cada uma pede uma resposta diferente. Você aprende novas manias com os oponentes que vence na estrada.
defence-menu = Escolha uma mania para substituir a primeira
defence-button-skills = Trocar habilidades

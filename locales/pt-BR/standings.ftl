## Leaderboards

command-leaderboard = Quem está na frente, e onde você está
    .board = Qual ranking; por padrão, o de moedas
    .scope = Este canal (o padrão) ou o servidor inteiro
    .season = O número de uma temporada anterior

leaderboard-title = { $scope ->
   *[channel] 🏆 { $board } · este canal
    [server] 🏆 { $board } · servidor inteiro
}
leaderboard-scope = { $scope ->
   *[channel] Este canal
    [server] Servidor inteiro
}
leaderboard-period = { $period ->
   *[always] Desde sempre
    [week] Esta semana
}
leaderboard-season = Temporada { $season }
leaderboard-season-final = Temporada { $season }, encerrada
leaderboard-empty = Ainda não há ninguém neste ranking.
leaderboard-empty-final = Não há ninguém neste ranking.
leaderboard-own = 📍 { $member } está em **{ $place }º** lugar de { $entrants }: { $score }
leaderboard-own-piece = 📍 { $member } está em **{ $place }º** lugar de { $entrants }, com { $piece }: { $score }
leaderboard-absent = 📍 { $member } não está neste ranking.
leaderboard-menu = Outro ranking…
leaderboard-alt = O pódio: { $medallists }.
leaderboard-alt-medallist = { $name } com { $score }
leaderboard-no-season = Este servidor está na temporada { $season }. Escolha uma de 1 a { $season }.

## Profiles

command-profile = Um cartão com título, conquistas e Elo
    .member = De quem; por padrão, o seu

profile-title = 🪪 Perfil
profile-summary = { $coin } { $coins } · 🔥 Sequência **{ $streak }**
profile-ratings = 📈 Elo na temporada { $season }
profile-rating = { $scope ->
   *[channel] **{ $rating }** aqui ({ $place }º lugar)
    [server] **{ $rating }** no servidor ({ $place }º lugar)
}
profile-unrated = sem Elo
profile-records = 📚 Todas as partidas, incluindo treinos
profile-record = { $game }: { count-wins }, { $draws ->
    [1] { $draws } empate
   *[other] { $draws } empates
}, { $losses ->
    [1] { $losses } derrota
   *[other] { $losses } derrotas
}
profile-no-games = Nenhuma partida ainda. Comece uma com `/help`.
profile-button-leaderboard = Ranking
profile-button-achievements = Minhas conquistas
profile-badges = { $won } de { $all } conquistas
profile-tile-wallet = { currency-heading }
profile-tile-streak = Sequência
profile-alt = O cartão de perfil de { $member }, com os mesmos números do texto.

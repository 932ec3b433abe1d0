## Leaderboards

command-leaderboard = Quién va en cabeza y en qué puesto estás
    .board = Qué clasificación; por defecto, la de monedas
    .scope = Este canal (por defecto) o todo el servidor
    .season = El número de una temporada anterior

leaderboard-title = { $scope ->
   *[channel] 🏆 { $board } · este canal
    [server] 🏆 { $board } · todo el servidor
}
leaderboard-scope = { $scope ->
   *[channel] Este canal
    [server] Todo el servidor
}
leaderboard-period = { $period ->
   *[always] Desde siempre
    [week] Esta semana
}
leaderboard-season = Temporada { $season }
leaderboard-season-final = Temporada { $season }, terminada
leaderboard-empty = Aún no hay nadie en esta clasificación.
leaderboard-empty-final = No hay nadie en esta clasificación.
leaderboard-own = 📍 { $member } ocupa el puesto **{ $place }** de { $entrants }: { $score }
leaderboard-own-piece = 📍 { $member } ocupa el puesto **{ $place }** de { $entrants } con { $piece }: { $score }
leaderboard-absent = 📍 { $member } no figura en esta clasificación.
leaderboard-menu = Otra clasificación…
leaderboard-alt = El podio: { $medallists }.
leaderboard-alt-medallist = { $name } con { $score }
leaderboard-no-season = Este servidor va por la temporada { $season }. Elige una de la 1 a la { $season }.

## Profiles

command-profile = Una tarjeta con título, insignias y Elo
    .member = De quién; por defecto, la tuya

profile-title = 🪪 Perfil
profile-summary = { $coin } { $coins } · 🔥 Racha **{ $streak }**
profile-ratings = 📈 Elo de la temporada { $season }
profile-rating = { $scope ->
   *[channel] **{ $rating }** aquí (puesto { $place })
    [server] **{ $rating }** en el servidor (puesto { $place })
}
profile-unrated = sin Elo
profile-records = 📚 Todas las partidas, también las de práctica
profile-record = { $game }: { count-wins }, { $draws ->
    [one] { $draws } empate
   *[other] { $draws } empates
}, { $losses ->
    [one] { $losses } derrota
   *[other] { $losses } derrotas
}
profile-no-games = Aún no hay partidas. Empieza una con `/help`.
profile-button-leaderboard = Clasificación
profile-button-achievements = Mis logros
profile-badges = { $won } de { $all } logros
profile-tile-wallet = { currency-heading }
profile-tile-streak = Racha
profile-alt = La tarjeta de perfil de { $member }, con las mismas cifras que el texto.

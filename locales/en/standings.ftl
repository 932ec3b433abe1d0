## Leaderboards

command-leaderboard = Who is ahead, and where you stand
    .board = Which board; coins by default
    .scope = This channel (the default) or the whole server
    .season = An earlier season's number

leaderboard-title = { $scope ->
   *[channel] 🏆 { $board } · this channel
    [server] 🏆 { $board } · whole server
}
leaderboard-scope = { $scope ->
   *[channel] This channel
    [server] Whole server
}
leaderboard-period = { $period ->
   *[always] All time
    [week] This week
}
leaderboard-season = Season { $season }
leaderboard-season-final = Season { $season }, final
leaderboard-empty = Nobody is on this board yet.
leaderboard-empty-final = Nobody is on this board.
leaderboard-own = 📍 { $member } is in place **{ $place }** of { $entrants }: { $score }
leaderboard-own-piece = 📍 { $member } is in place **{ $place }** of { $entrants } with { $piece }: { $score }
leaderboard-absent = 📍 { $member } is not on this board.
leaderboard-menu = Another board…
leaderboard-alt = The podium: { $medallists }.
leaderboard-alt-medallist = { $name } with { $score }
leaderboard-no-season = This server is in season { $season }. Pick a season from 1 to { $season }.

## Profiles

command-profile = A card with title, badges and ratings
    .member = Whose; yours by default

profile-title = 🪪 Profile
profile-summary = { $coin } { $coins } · 🔥 Streak **{ $streak }**
profile-ratings = 📈 Ratings in season { $season }
profile-rating = { $scope ->
   *[channel] **{ $rating }** here (place { $place })
    [server] **{ $rating }** in the server (place { $place })
}
profile-unrated = unrated
profile-records = 📚 All games, practice included
profile-record = { $game }: { count-wins }, { $draws ->
    [one] { $draws } draw
   *[other] { $draws } draws
}, { $losses ->
    [one] { $losses } loss
   *[other] { $losses } losses
}
profile-no-games = No games yet. `/help` starts one.
profile-button-leaderboard = Leaderboard
profile-button-achievements = My achievements
profile-badges = { $won } of { $all } achievements
profile-tile-wallet = { currency-heading }
profile-tile-streak = Streak
profile-alt = The profile card of { $member }, with the same figures as the text.

## Leaderboards

command-leaderboard = Wer vorn liegt und wo du stehst
    .board = Welche Rangliste; Standard: Münzen
    .scope = Dieser Kanal (Standard) oder der ganze Server
    .season = Die Nummer einer früheren Saison

leaderboard-title = { $scope ->
   *[channel] 🏆 { $board } · dieser Kanal
    [server] 🏆 { $board } · ganzer Server
}
leaderboard-scope = { $scope ->
   *[channel] Dieser Kanal
    [server] Ganzer Server
}
leaderboard-period = { $period ->
   *[always] Gesamte Zeit
    [week] Diese Woche
}
leaderboard-season = Saison { $season }
leaderboard-season-final = Saison { $season }, Endstand
leaderboard-empty = In dieser Rangliste steht noch niemand.
leaderboard-empty-final = In dieser Rangliste steht niemand.
leaderboard-own = 📍 { $member } liegt auf Platz **{ $place }** von { $entrants }: { $score }
leaderboard-own-piece = 📍 { $member } liegt mit { $piece } auf Platz **{ $place }** von { $entrants }: { $score }
leaderboard-absent = 📍 { $member } steht nicht in dieser Rangliste.
leaderboard-menu = Andere Rangliste …
leaderboard-alt = Das Podest: { $medallists }.
leaderboard-alt-medallist = { $name } ({ $score })
leaderboard-no-season = Dieser Server ist in Saison { $season }. Wähle eine Saison von 1 bis { $season }.

## Profiles

command-profile = Eine Karte mit Titel, Erfolgen und Wertungen
    .member = Wessen; Standard: deine

profile-title = 🪪 Profil
profile-summary = { $coin } { $coins } · 🔥 Serie **{ $streak }**
profile-ratings = 📈 Wertungen in Saison { $season }
profile-rating = { $scope ->
   *[channel] **{ $rating }** hier (Platz { $place })
    [server] **{ $rating }** auf dem Server (Platz { $place })
}
profile-unrated = ungewertet
profile-records = 📚 Alle Spiele, samt Training
profile-record = { $game }: { count-wins }, { $draws } Unentschieden, { $losses ->
    [one] { $losses } Niederlage
   *[other] { $losses } Niederlagen
}
profile-no-games = Noch keine Spiele. `/help` startet eins.
profile-button-leaderboard = Rangliste
profile-button-achievements = Meine Erfolge
profile-badges = { $won } von { $all } Erfolgen
profile-tile-wallet = { currency-heading }
profile-tile-streak = Serie
profile-alt = Die Profilkarte von { $member }, mit denselben Zahlen wie im Text.

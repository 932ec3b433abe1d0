## Leaderboards

command-leaderboard = Qui mène, et où tu en es
    .board = Quel classement ; les pièces par défaut
    .scope = Ce salon (par défaut) ou tout le serveur
    .season = Le numéro d’une saison passée

leaderboard-title = { $scope ->
   *[channel] 🏆 { $board } · ce salon
    [server] 🏆 { $board } · tout le serveur
}
leaderboard-scope = { $scope ->
   *[channel] Ce salon
    [server] Tout le serveur
}
leaderboard-period = { $period ->
   *[always] Depuis le début
    [week] Cette semaine
}
leaderboard-season = Saison { $season }
leaderboard-season-final = Saison { $season }, terminée
leaderboard-empty = Personne ne figure encore à ce classement.
leaderboard-empty-final = Personne ne figure à ce classement.
leaderboard-own = 📍 { $member } occupe la place **{ $place }** sur { $entrants } : { $score }
leaderboard-own-piece = 📍 { $member } occupe la place **{ $place }** sur { $entrants } avec { $piece } : { $score }
leaderboard-absent = 📍 { $member } ne figure pas à ce classement.
leaderboard-menu = Un autre classement…
leaderboard-alt = Le podium : { $medallists }.
leaderboard-alt-medallist = { $name } avec { $score }
leaderboard-no-season = Ce serveur en est à la saison { $season }. Choisis une saison de 1 à { $season }.

## Profiles

command-profile = Une carte avec titre, succès et cotes
    .member = Quel membre ; toi par défaut

profile-title = 🪪 Profil
profile-summary = { $coin } { $coins } · 🔥 Série **{ $streak }**
profile-ratings = 📈 Cotes de la saison { $season }
profile-rating = { $scope ->
   *[channel] **{ $rating }** ici (place { $place })
    [server] **{ $rating }** sur le serveur (place { $place })
}
profile-unrated = sans cote
profile-records = 📚 Toutes les parties, entraînement compris
profile-record = { $game } : { count-wins }, { $draws } { $draws ->
    [one] nul
   *[other] nuls
}, { $losses } { $losses ->
    [one] défaite
   *[other] défaites
}
profile-no-games = Pas encore de partie. Lances-en une avec `/help`.
profile-button-leaderboard = Classement
profile-button-achievements = Mes succès
profile-badges = { $won } succès sur { $all }
profile-tile-wallet = { currency-heading }
profile-tile-streak = Série
profile-alt = { $member } : sa carte de profil, avec les mêmes chiffres que le texte.

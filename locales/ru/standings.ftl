## Leaderboards

command-leaderboard = Кто впереди и на каком месте ты
    .board = Какая таблица; по умолчанию монеты
    .scope = Этот канал (по умолчанию) или весь сервер
    .season = Номер одного из прошлых сезонов

leaderboard-title = { $scope ->
   *[channel] 🏆 { $board } · этот канал
    [server] 🏆 { $board } · весь сервер
}
leaderboard-scope = { $scope ->
   *[channel] Этот канал
    [server] Весь сервер
}
leaderboard-period = { $period ->
   *[always] За всё время
    [week] За эту неделю
}
leaderboard-season = Сезон { $season }
leaderboard-season-final = Сезон { $season }, итоги
leaderboard-empty = В этой таблице пока никого нет.
leaderboard-empty-final = В этой таблице никого нет.
leaderboard-own = 📍 { $member } на **{ $place }-м** месте из { $entrants }: { $score }
leaderboard-own-piece = 📍 { $member } ({ $piece }) на **{ $place }-м** месте из { $entrants }: { $score }
leaderboard-absent = 📍 { $member } пока не входит в эту таблицу.
leaderboard-menu = Другая таблица…
leaderboard-alt = Пьедестал: { $medallists }.
leaderboard-alt-medallist = { $name } ({ $score })
leaderboard-no-season = На сервере идёт сезон { $season }. Выбери сезон от 1 до { $season }.

## Profiles

command-profile = Карточка с титулом, значками и рейтингами
    .member = Чья; по умолчанию твоя

profile-title = 🪪 Профиль
profile-summary = { $coin } { $coins } · 🔥 Серия: **{ $streak }**
profile-ratings = 📈 Рейтинги в сезоне { $season }
profile-rating = { $scope ->
   *[channel] **{ $rating }** здесь ({ $place }-е место)
    [server] **{ $rating }** на сервере ({ $place }-е место)
}
profile-unrated = без рейтинга
profile-records = 📚 Все игры, включая тренировки
profile-record = { $game }: { count-wins }, { $draws ->
    [one] { $draws } ничья
    [few] { $draws } ничьи
   *[other] { $draws } ничьих
}, { $losses ->
    [one] { $losses } поражение
    [few] { $losses } поражения
   *[other] { $losses } поражений
}
profile-no-games = Игр пока не было. Начни с `/help`.
profile-button-leaderboard = Таблица лидеров
profile-button-achievements = Мои достижения
profile-badges = Достижения: { $won } из { $all }
profile-tile-wallet = { currency-heading }
profile-tile-streak = Серия
profile-alt = { $member }: карточка профиля с теми же числами, что и в тексте.

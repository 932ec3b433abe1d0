## Statistics, for managers

command-stats = Узнать, сколько участников играет, во что и куда уходят монеты
    .days = 7, 30 или 90; по умолчанию 30

stats-title = 📊 Статистика за последние { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[other] { $days } дней
}
stats-digest-title = 📊 Прошлая неделя на сервере
stats-days = { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[other] { $days } дней
}
stats-button-file = Файл
stats-bad-days = Статистика бывает за 7, 30 или 90 дней. Выбери один из этих сроков.
stats-nobody = За это время никто не играл. Запланируй игровой вечер через `/schedule add` или расскажи участникам про `/fight` и `/daily`.
stats-legend = ▲ и ▼ показывают разницу с предыдущими { $days ->
    [one] { $days } днём
    [few] { $days } днями
   *[other] { $days } днями
}.
stats-legend-new = Новички — те, кто до этого не играл 90 дней.

stats-players = 👥 Игроков в среднем за день: { $average }. В лучший день — **{ $most }**.
stats-new = 🌱 Новички: { $count }
stats-back-next-day = ↩️ Новички, вернувшиеся на следующий день: { $count }
stats-back-next-week = 📆 Новички, вернувшиеся на следующей неделе: { $count }
stats-richest = 💰 Самой богатой десятой части участников принадлежит { $share } { $currency ->
    [none] всех монет
   *[other] всей валюты ({ $currency })
}.
stats-games = 🎲 Сыграно игр: { $total }
stats-nights = 🗓️ Игровые вечера
stats-night = { $night }: участников в среднем — { $members } · Проведено вечеров: { $held }
stats-hours = 🕗 Часы пик
stats-hour = С { $hour }: { $share } всей активности
stats-created = 📈 Выплачено ботом: { $total }
stats-spent = 📉 Потрачено участниками: { $total }
stats-others = всё остальное
stats-in-pots = ставки в текущих играх

stats-alt = График: сколько участников играло каждый день и в какие часы.
stats-chart-days = Игроки по дням
stats-chart-returning = вернувшиеся
stats-chart-new = новички
stats-chart-hours = Активность по часам

stats-file = 📄 В этом файле по одной строке на каждый день. Его откроет любой редактор таблиц.
stats-column-date = Дата
stats-column = { $metric ->
   *[players] Игравшие участники
    [new] Новички
    [back-next-day] Новички, вернувшиеся на следующий день
    [back-next-week] Новички, вернувшиеся на следующей неделе
    [richest-tenth] Доля самой богатой десятой части, %
    [games] Игры: { $name }
    [nights] Проведено вечеров: { $name }
    [turnout] Участники вечеров: { $name }
    [coins] { currency-heading }: { $name }
    [hour] Активность с { $name }
}

## Statistics, for managers

command-stats = See how many members play, what they play, and where the coins go
    .days = 7, 30 or 90; 30 by default

stats-title = 📊 The last { $days } days
stats-digest-title = 📊 Last week in Ludus
stats-days = { $days } days
stats-button-file = CSV
stats-bad-days = Statistics cover 7, 30 or 90 days. Choose one of those.
stats-nobody = Nobody has played in this time. Try `/schedule add` for a game night, or tell your members about `/fight` and `/daily`.
stats-legend = ▲ and ▼ show the change against the { $days } days before.
stats-legend-new = A member counts as new when they first play, or come back after 90 days.

# Each figure here comes with its change, as in "12 (▲ 3)".
stats-players = 👥 Members who played on an average day: { $average }. The best day had **{ $most }**.
stats-new = 🌱 New members: { $count }
stats-back-next-day = ↩️ New members who came back the next day: { $count }
stats-back-next-week = 📆 New members who came back the next week: { $count }
stats-richest = 💰 The richest tenth of the members hold { $share } of all { currency-name }.
stats-games = 🎲 Games played: { $total }
stats-nights = 🗓️ Game nights
stats-night = { $night }: { $members } members on average · Nights held: { $held }
stats-hours = 🕗 The busiest hours
stats-hour = In the hour from { $hour }: { $share } of all play
stats-created = 📈 Paid out by the bot: { $total }
stats-spent = 📉 Spent by members: { $total }
stats-others = everything else
# Stakes less what games have paid back. It is what the pots of running games hold.
stats-in-pots = stakes in running games

stats-alt = A chart of the members who played each day, and of the hours at which they played.
stats-chart-days = Members who played each day
stats-chart-returning = returning
stats-chart-new = new
stats-chart-hours = Play by the hour

stats-file = 📄 This file has one row for each day. You can open it in any spreadsheet.
stats-column-date = Date
stats-column = { $metric ->
   *[players] Members who played
    [new] New members
    [back-next-day] New members who came back the next day
    [back-next-week] New members who came back the next week
    [richest-tenth] Percent that the richest tenth hold
    [games] Games: { $name }
    [nights] Nights held: { $name }
    [turnout] Members at nights: { $name }
    [coins] { currency-name }: { $name }
    [hour] Play from { $name }
}

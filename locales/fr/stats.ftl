## Statistics, for managers

command-stats = Voir combien de membres jouent, à quoi, et où vont les pièces
    .days = 7, 30 ou 90 ; 30 par défaut

stats-title = 📊 Les { $days } derniers jours
stats-digest-title = 📊 La semaine passée sur ce serveur
stats-days = { $days } jours
stats-button-file = CSV
stats-bad-days = Les statistiques portent sur 7, 30 ou 90 jours. Choisis une de ces durées.
stats-nobody = Personne n’a joué pendant cette période. Programme une soirée jeux avec `/schedule add`, ou parle de `/fight` et de `/daily` à tes membres.
stats-legend = ▲ et ▼ indiquent l’évolution par rapport aux { $days } jours précédents.
stats-legend-new = Les nouveaux membres sont ceux qui n’avaient pas joué depuis 90 jours.

stats-players = 👥 Membres ayant joué, en moyenne par jour : { $average }. Le meilleur jour en a compté **{ $most }**.
stats-new = 🌱 Nouveaux membres : { $count }
stats-back-next-day = ↩️ Nouveaux membres revenus le lendemain : { $count }
stats-back-next-week = 📆 Nouveaux membres revenus la semaine suivante : { $count }
stats-richest = 💰 Le dixième le plus riche des membres détient { $share } du total en { currency-name }.
stats-games = 🎲 Parties jouées : { $total }
stats-nights = 🗓️ Soirées jeux
stats-night = { $night } · Membres en moyenne : { $members } · Soirées tenues : { $held }
stats-hours = 🕗 Les heures de pointe
stats-hour = À partir de { $hour } : { $share } de l’activité
stats-created = 📈 Versé par le bot : { $total }
stats-spent = 📉 Dépensé par les membres : { $total }
stats-others = tout le reste
stats-in-pots = mises des parties en cours

stats-alt = Un graphique des membres qui ont joué chaque jour, et des heures auxquelles ils ont joué.
stats-chart-days = Membres ayant joué, par jour
stats-chart-returning = de retour
stats-chart-new = nouveaux
stats-chart-hours = Activité par heure

stats-file = 📄 Ce fichier contient une ligne par jour. Tu peux l’ouvrir dans n’importe quel tableur.
stats-column-date = Date
stats-column = { $metric ->
   *[players] Membres ayant joué
    [new] Nouveaux membres
    [back-next-day] Nouveaux membres revenus le lendemain
    [back-next-week] Nouveaux membres revenus la semaine suivante
    [richest-tenth] Pourcentage détenu par le dixième le plus riche
    [games] Parties : { $name }
    [nights] Soirées tenues : { $name }
    [turnout] Membres aux soirées : { $name }
    [coins] { currency-heading } : { $name }
    [hour] Activité à partir de { $name }
}

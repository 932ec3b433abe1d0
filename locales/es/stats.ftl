## Statistics, for managers

command-stats = Muestra cuántos miembros juegan, a qué juegan y adónde van las monedas
    .days = 7, 30 o 90; por defecto, 30

stats-title = 📊 Los últimos { $days } días
stats-digest-title = 📊 La semana pasada en Ludus
stats-days = { $days } días
stats-button-file = CSV
stats-bad-days = Las estadísticas abarcan 7, 30 o 90 días. Elige una de esas opciones.
stats-nobody = Nadie jugó en este periodo. Programa una noche de juegos con `/schedule add`, o háblales a tus miembros de `/fight` y `/daily`.
stats-legend = ▲ y ▼ muestran el cambio respecto a los { $days } días anteriores.
stats-legend-new = Los miembros nuevos son los que no habían jugado en 90 días.

stats-players = 👥 Miembros que jugaron al día, en promedio: { $average }. El mejor día hubo **{ $most }**.
stats-new = 🌱 Miembros nuevos: { $count }
stats-back-next-day = ↩️ Miembros nuevos que volvieron al día siguiente: { $count }
stats-back-next-week = 📆 Miembros nuevos que volvieron a la semana siguiente: { $count }
stats-richest = 💰 La décima parte más rica de los miembros tiene el { $share } del total de { currency-name }.
stats-games = 🎲 Partidas jugadas: { $total }
stats-nights = 🗓️ Noches de juegos
stats-night = { $night } · Promedio de miembros: { $members } · Noches celebradas: { $held }
stats-hours = 🕗 Las horas de más actividad
stats-hour = Desde las { $hour }: { $share } de toda la actividad
stats-created = 📈 Pagado por el bot: { $total }
stats-spent = 📉 Gastado por los miembros: { $total }
stats-others = todo lo demás
stats-in-pots = apuestas de partidas en curso

stats-alt = Una gráfica de los miembros que jugaron cada día y de las horas a las que jugaron.
stats-chart-days = Miembros que jugaron cada día
stats-chart-returning = habituales
stats-chart-new = nuevos
stats-chart-hours = Actividad por hora

stats-file = 📄 Este archivo tiene una fila por día. Puedes abrirlo en cualquier hoja de cálculo.
stats-column-date = Fecha
stats-column = { $metric ->
   *[players] Miembros que jugaron
    [new] Miembros nuevos
    [back-next-day] Miembros nuevos que volvieron al día siguiente
    [back-next-week] Miembros nuevos que volvieron a la semana siguiente
    [richest-tenth] Porcentaje que tiene la décima parte más rica
    [games] Partidas: { $name }
    [nights] Noches celebradas: { $name }
    [turnout] Miembros en las noches: { $name }
    [coins] { currency-heading }: { $name }
    [hour] Actividad desde las { $name }
}

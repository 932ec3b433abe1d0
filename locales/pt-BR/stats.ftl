## Statistics, for managers

command-stats = Veja quantos membros jogam, o que jogam e para onde vão as moedas
    .days = 7, 30 ou 90; por padrão, 30

stats-title = 📊 Os últimos { $days } dias
stats-digest-title = 📊 A semana passada nos jogos
stats-days = { $days } dias
stats-button-file = CSV
stats-bad-days = As estatísticas cobrem 7, 30 ou 90 dias. Escolha um desses períodos.
stats-nobody = Ninguém jogou nesse período. Marque uma noite de jogos com `/schedule add`, ou fale de `/fight` e `/daily` para os membros.
stats-legend = ▲ e ▼ mostram a variação em relação aos { $days } dias anteriores.
stats-legend-new = Membros novos são os que não tinham jogado nos 90 dias antes.

stats-players = 👥 Média de membros que jogaram por dia: { $average }. O melhor dia teve **{ $most }**.
stats-new = 🌱 Membros novos: { $count }
stats-back-next-day = ↩️ Membros novos que voltaram no dia seguinte: { $count }
stats-back-next-week = 📆 Membros novos que voltaram na semana seguinte: { $count }
stats-richest = 💰 Os 10% mais ricos dos membros têm { $share } do total de { currency-name }.
stats-games = 🎲 Partidas jogadas: { $total }
stats-nights = 🗓️ Noites de jogos
stats-night = { $night } · Média de membros: { $members } · Noites realizadas: { $held }
stats-hours = 🕗 Os horários de pico
stats-hour = A partir de { $hour }: { $share } de toda a atividade
stats-created = 📈 Total pago pelo bot: { $total }
stats-spent = 📉 Total gasto pelos membros: { $total }
stats-others = todo o resto
stats-in-pots = apostas de partidas em andamento

stats-alt = Um gráfico dos membros que jogaram a cada dia e dos horários em que jogaram.
stats-chart-days = Membros que jogaram por dia
stats-chart-returning = recorrentes
stats-chart-new = novos
stats-chart-hours = Atividade por hora

stats-file = 📄 Este arquivo tem uma linha para cada dia. Você pode abri-lo em qualquer programa de planilhas.
stats-column-date = Data
stats-column = { $metric ->
   *[players] Membros que jogaram
    [new] Membros novos
    [back-next-day] Membros novos que voltaram no dia seguinte
    [back-next-week] Membros novos que voltaram na semana seguinte
    [richest-tenth] Porcentagem que os 10% mais ricos têm
    [games] Partidas: { $name }
    [nights] Noites realizadas: { $name }
    [turnout] Membros nas noites: { $name }
    [coins] { currency-heading }: { $name }
    [hour] Atividade a partir de { $name }
}

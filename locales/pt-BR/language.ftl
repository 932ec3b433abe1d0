## The language itself

language-name = Português (Brasil)
language-locales = pt-BR

command-setup-language = Defina o idioma das mensagens públicas
    .language = As privadas seguem o idioma de cada membro, se o Ludus o tiver
settings-language = 🗣️ Idioma **{ $language }** · `/setup language`
settings-new-language = ✅ De agora em diante, as mensagens públicas saem em { $language }. As privadas seguem o idioma do Discord de cada membro, se o Ludus o tiver.

## What members type

typed-dates = day-first
typed-hours = time

typed-words =
    filler: o, os, de, do, da, no, na, nos, nas, no dia, este, esta, esse, essa, neste, nesta, nesse, nessa
    at: às, à, ao, aos, pelas, lá pelas, para as, pras, por volta das, a partir das
    in: em, daqui a, daqui, dentro de
    and: e
    or: ou
    one: um, uma
    oclock: em ponto
    am: da manhã, de manhã, pela manhã, da madrugada, de madrugada
    pm: da tarde, de tarde, à tarde, pela tarde
    night: da noite, de noite, à noite, pela noite
    noon: meio-dia, meio dia
    midnight: meia-noite, meia noite
    today: hoje, hj
    tonight: hoje à noite, hoje de noite, hj à noite, hj de noite, esta noite, essa noite, nesta noite, nessa noite
    tomorrow: amanhã, amnh
    next: próximo, próxima, próx, que vem
    every: todo, toda, todos, todas, todos os, todas as, cada, a cada
    daily: diariamente, diário, diária, todo dia, todos os dias, todo santo dia
    weekly: semanalmente, semanal, toda semana, todas as semanas
    daily am: toda manhã, todas as manhãs
    daily pm: toda tarde, todas as tardes
    daily night: toda noite, todas as noites
    every hours: de hora em hora, hora a hora, toda hora, a toda hora, a cada hora
    every 2: de 2 em 2
    every 3: de 3 em 3
    every 4: de 4 em 4
    every 6: de 6 em 6
    every 8: de 8 em 8
    every 12: de 12 em 12
    every months: mensal, mensalmente
    seconds: segundo, segundos, segs
    minutes: minuto, minutos, min, mins, minutinho, minutinhos
    hours: hora, horas, h, hs, hr, hrs, horinha, horinhas
    days: dia, dias
    weeks: semana, semanas, sem
    months: mês, meses
    monday: segunda, segundas, segunda-feira, segundas-feiras, segunda feira, segundas feiras, seg
    tuesday: terça, terças, terça-feira, terças-feiras, terça feira, terças feiras, ter
    wednesday: quarta, quartas, quarta-feira, quartas-feiras, quarta feira, quartas feiras, qua
    thursday: quinta, quintas, quinta-feira, quintas-feiras, quinta feira, quintas feiras, qui
    friday: sexta, sextas, sexta-feira, sextas-feiras, sexta feira, sextas feiras, sex
    saturday: sábado, sábados, sáb
    sunday: domingo, domingos, dom
    weekdays: dia útil, dias úteis, em dia útil, em dias úteis, todo dia útil, todos os dias úteis, dia de semana, dias de semana, em dia de semana, em dias de semana, todo dia de semana, durante a semana, segunda a sexta, segundas a sextas, segundas às sextas, segunda até sexta, segunda a sexta-feira, segunda a sexta feira, segunda-feira a sexta-feira, segunda-feira até sexta-feira, seg a sex, seg até sex
    weekends: fim de semana, fins de semana, final de semana, finais de semana, aos fins de semana, aos finais de semana, em fins de semana, em finais de semana, fds, aos fds, finde, findi, aos sábados e domingos, sábado a domingo, sáb a dom
    january: janeiro, jan
    february: fevereiro, fev
    march: março, mar
    april: abril, abr
    may: maio, mai
    june: junho, jun
    july: julho, jul
    august: agosto, ago
    september: setembro, set
    october: outubro, out
    november: novembro, nov
    december: dezembro, dez
    coins: moeda, moedas
    k: mil
    m: milhão, milhões, mi

typed-headings =
    id: id, id do usuário, id de usuário, id usuário, id do membro, id de membro, id do discord, id discord, usuário, membro
    server: servidor, id do servidor
    total: total, saldo, saldo total, patrimônio, patrimônio líquido
    part: moedas, moeda, quantia, quantidade, valor, dinheiro, grana, créditos, pontos, banco, carteira

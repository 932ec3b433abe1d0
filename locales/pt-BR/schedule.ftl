command-schedule = Noites de jogos, com salas que abrem sozinhas
command-schedule-add = Marque uma noite de jogos neste canal
    .reward = Para quem vencer cada noite
    .game = O que se joga; Pay Day e duelos são torneios
    .when = No fuso do servidor, por exemplo: 20:00, sexta às 20h, 2027-01-08 20:00, em 2h
    .repeat = Deixe em branco para uma noite só
    .ping = Um cargo para mencionar quando a sala abrir
    .starts = Quanto tempo a sala fica aberta, como 10m; no máximo 15 minutos
command-schedule-list = Veja as noites de jogos deste servidor
command-schedule-remove = Desmarque uma noite de jogos
    .night = O número dela

schedule-topic = Noites de jogos
schedule-lesson =
    A gerência marca uma com `/schedule add`: uma vez só, todo dia ou toda semana, em um horário como `sexta às 20h`.

    A sala abre sozinha, chama o cargo indicado, se houver, e começa quando o tempo acaba. É só apertar **Entrar**.

    Se o canal estiver ocupado, ela espera até { $minutes } minutos. `/schedule list` mostra o que está marcado.

schedule-timing = { $repeat ->
    [daily] todo dia às { $time }
    [weekly] { $weekday ->
        [6] todo
        [7] todo
       *[other] toda
    } { schedule-weekday } às { $time }
   *[once] { schedule-weekday }, { $date }, às { $time }
}
schedule-weekday = { $weekday ->
   *[1] segunda-feira
    [2] terça-feira
    [3] quarta-feira
    [4] quinta-feira
    [5] sexta-feira
    [6] sábado
    [7] domingo
}
schedule-zone = O fuso horário do servidor é { $zone }. Mude com `/setup timezone`.
schedule-added = 🗓️ A noite de jogos nº { $number } está marcada
schedule-read-as = **{ $game }** em { $channel }, **{ $timing }**.
schedule-first = A sala abre { $when }: { $at }, no seu horário. A partida começa { $lobby } depois.
schedule-calls = Ela chama { $role }.
schedule-not-mentionable = ⚠️ O cargo { $role } não pode ser mencionado, então ninguém receberia o aviso. Nas configurações dele, permita que qualquer um o mencione.

schedule-title = 🗓️ Noites de jogos · { $count } de { $most }
schedule-none = Não há nada marcado. `/schedule add` marca uma noite no canal em que você usar o comando.
schedule-skipped = ⚠️ deixou de acontecer { $when }
schedule-removed = 🗑️ Noite desmarcada: { $night }. Uma sala que já abriu continua aberta.

schedule-bad-time = { $fault ->
    [no-time] Falta um horário claro em { $typed }. Escreva como `20:00` ou `8 da noite`.
    [ambiguous-date] A data em { $typed } pode começar pelo dia ou pelo mês. Escreva como `2027-01-08 20:00` ou `8 de janeiro 20:00`.
    [names-a-zone] Tire o fuso de { $typed }: os horários são lidos no deste servidor, que `/setup show` informa.
    [interval] Uma noite de jogos se repete todo dia ou toda semana, e { $typed } não é nenhum dos dois. Tente `todo dia às 20h` ou `toda sexta às 20h`.
    [time-or-wait] { $typed } pode ser um horário ou uma espera. Escreva `10:00` ou `em 10h`.
    [past] { $typed } já passou no fuso deste servidor. Informe um horário futuro.
   *[unreadable] Não entendi { $typed } como horário. Tente `20:00`, `sexta às 20h`, `2027-01-08 20:00` ou `em 2h`.
}
schedule-two-repeats = { $typed } se repete de um jeito, e `repeat` diz outro. Tire um dos dois.
schedule-too-far = Falta mais de um ano para { $typed }. Informe uma data mais próxima.
schedule-everyone = Uma noite de jogos não pode chamar todo mundo. Indique um cargo que os membros escolham ter, ou nenhum.
schedule-full = Este servidor já tem { $most } noites de jogos. Abra espaço com `/schedule remove`.
schedule-twin = A noite de jogos nº { $number } já é esse jogo, aqui, nesse horário. Veja com `/schedule list`.
schedule-not-found = Nenhuma noite de jogos tem o número { $typed }. `/schedule list` mostra todas.

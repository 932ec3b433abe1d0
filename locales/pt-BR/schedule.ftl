command-schedule = Noites de jogos, com salas que abrem sozinhas
command-schedule-add = Marque uma noite de jogos neste canal
    .reward = Para quem vencer cada noite
    .game = O que se joga; Pay Day e duelos são torneios
    .when = No fuso do servidor, por exemplo: 20:00, sexta às 20h, dias úteis às 18h, a cada 6h, em 2h
    .repeat = Deixe em branco para uma noite só
    .ping = Um cargo para mencionar quando a sala abrir
    .starts = Quanto tempo a sala fica aberta, como 10m; no máximo 15 minutos
    .coins = Um prêmio que o bot paga a cada noite
    .theme = Para um royale; por padrão, cada noite sorteia um tema
command-schedule-list = Veja as noites de jogos deste servidor
command-schedule-skip = Pule a próxima data de uma noite de jogos e mantenha as seguintes
    .night = O número dela
command-schedule-remove = Desmarque uma noite de jogos
    .night = O número dela

schedule-topic = Noites de jogos
schedule-lesson =
    A gerência marca uma com `/schedule add`: uma vez só ou com repetição, em um horário como `sexta às 20h`, `dias úteis às 18h` ou `a cada 6h`.

    A sala abre sozinha, chama o cargo indicado, se houver, e começa quando o tempo acaba. Você entra com um botão.

    Se uma noite de jogos anterior ainda estiver em andamento no canal, a nova espera até { $minutes } minutos. `/schedule list` mostra o que está marcado.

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
schedule-every = { $unit ->
    [days] { $count ->
            [one] todo dia
           *[other] a cada { $count } dias
        }
   *[hours] { $count ->
            [one] a cada hora
           *[other] a cada { $count } horas
        }
    [minutes] a cada { $count } minutos
}
schedule-on-days = toda semana ({ $days }) às { $time }
schedule-short-weekday = { $weekday ->
   *[1] seg
    [2] ter
    [3] qua
    [4] qui
    [5] sex
    [6] sáb
    [7] dom
}
schedule-coins = 🏆 O bot paga um prêmio de **{ $coins }** a cada vez.
schedule-zone = O fuso horário do servidor é { $zone }. Mude com `/setup timezone`.
schedule-added = 🗓️ A noite de jogos nº { $number } está marcada
schedule-read-as = **{ $game }** em { $channel }, **{ $timing }**.
schedule-first = A sala abre { $when }: { $at }, no seu horário. A partida começa { $lobby } depois.
schedule-calls = Ela chama { $role }.
schedule-not-mentionable = ⚠️ O cargo { $role } não pode ser mencionado, então ninguém receberia o aviso. Nas configurações dele, permita que qualquer um o mencione.

schedule-title = 🗓️ Noites de jogos · { $count } de { $most }
schedule-none = Não há nada marcado. `/schedule add` marca uma noite no canal em que você usar o comando.
schedule-skipped = { $is_past ->
   *[yes] ⚠️ deixou de acontecer { $when }
    [no] ⏭️ a data que seria { $when } foi pulada
}
schedule-skips = ⏭️ { $night } não acontece em { $at }. A próxima data é { $next }.
schedule-removed = 🗑️ Noite desmarcada: { $night }. Uma sala que já abriu continua aberta.

schedule-bad-time = { $fault ->
    [no-time] Falta um horário claro em { $typed }. Escreva como `20:00` ou `8 da noite`.
    [ambiguous-date] A data em { $typed } pode começar pelo dia ou pelo mês. Escreva como `2027-01-08 20:00` ou `8 de janeiro 20:00`.
    [names-a-zone] Tire o fuso de { $typed }: os horários são lidos no deste servidor, que `/setup show` informa.
    [interval] Uma noite de jogos não pode se repetir como diz { $typed }. O intervalo vai de uma hora a quatro semanas. Tente `a cada 6h`, `dias úteis às 18h` ou `seg, qua, sex 20:00`.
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
schedule-no-themes = { $game } não tem temas. Deixe `theme` em branco.
schedule-skip-single = Essa noite não se repete, então não há outra data para manter. Use `/schedule remove` para desmarcá-la.
schedule-skipped-already = A próxima data dessa noite, { $at }, já foi pulada. Depois dela, você pode pular outra.

command-schedule = Noches de juegos, con salas que se abren solas
command-schedule-add = Programa una noche de juegos en este canal
    .reward = Para quien gane cada noche
    .game = A qué se juega; Día de Pago y los duelos son torneos
    .when = En la hora del servidor, p. ej.: 20:00, viernes 20:00, entre semana 18:00, cada 6h, en 2h
    .repeat = Déjalo vacío para una sola noche
    .ping = Un rol al que mencionar cuando se abra la sala
    .starts = Cuánto sigue abierta la sala, p. ej. 10m; 15 minutos como máximo
    .coins = Un premio que el bot paga cada noche
    .theme = Para un royale; por defecto, cada noche se elige un escenario al azar
command-schedule-list = Muestra las noches de juegos de este servidor
command-schedule-skip = Cancela solo la próxima fecha de una noche de juegos
    .night = Su número
command-schedule-remove = Cancela una noche de juegos
    .night = Su número

schedule-topic = Noches de juegos
schedule-lesson =
    La organización las programa con `/schedule add`: una sola vez o de forma periódica, con un horario como `viernes 20:00`, `entre semana 18:00` o `cada 6h`.

    La sala se abre sola, avisa a un rol si se indicó alguno y la partida empieza al acabarse la espera. Te unes con un solo botón.

    Si allí sigue en curso una noche de juegos anterior, espera hasta { $minutes } minutos. `/schedule list` muestra lo programado.

schedule-timing = { $repeat ->
    [daily] cada día a las { $time }
    [weekly] cada { schedule-weekday } a las { $time }
   *[once] el { schedule-weekday } { $date } a las { $time }
}
schedule-weekday = { $weekday ->
   *[1] lunes
    [2] martes
    [3] miércoles
    [4] jueves
    [5] viernes
    [6] sábado
    [7] domingo
}
schedule-every = { $unit ->
    [days] { $count ->
            [one] cada día
           *[other] cada { $count } días
        }
   *[hours] { $count ->
            [one] cada hora
           *[other] cada { $count } horas
        }
    [minutes] cada { $count } minutos
}
schedule-on-days = cada { $days } a las { $time }
schedule-short-weekday = { $weekday ->
   *[1] lun
    [2] mar
    [3] mié
    [4] jue
    [5] vie
    [6] sáb
    [7] dom
}
schedule-coins = 🏆 El bot paga un premio de **{ $coins }** cada vez.
schedule-zone = La zona horaria del servidor es { $zone }. Se cambia con `/setup timezone`.
schedule-added = 🗓️ Noche de juegos #{ $number } programada
schedule-read-as = **{ $game }** en { $channel }, **{ $timing }**.
schedule-first = La sala se abre el { $at } según tu reloj, { $when }. La partida empieza { $lobby } después.
schedule-calls = Se avisará a { $role }.
schedule-not-mentionable = ⚠️ No se puede mencionar a { $role }, así que nadie recibiría el aviso. En los ajustes del rol, permite que cualquiera lo mencione.

schedule-title = 🗓️ Noches de juegos · { $count } de { $most }
schedule-none = No hay nada programado. `/schedule add` programa una noche en el canal donde lo uses.
schedule-skipped = { $is_past ->
   *[yes] ⚠️ omitida { $when }
    [no] ⏭️ se omite la que tocaba { $when }
}
schedule-skips = ⏭️ { $night } no se celebra el { $at }. La siguiente es el { $next }.
schedule-removed = 🗑️ Se cancela { $night }. Si su sala ya está abierta, sigue abierta.

schedule-bad-time = { $fault ->
    [no-time] A { $typed } le falta una hora clara. Escríbela como `20:00` o `9 de la noche`.
    [ambiguous-date] La fecha de { $typed } podría empezar por el día o por el mes. Escríbela como `2027-01-08 20:00` o como `8 de enero 20:00`.
    [names-a-zone] Quita la zona horaria de { $typed }: las horas se leen en la del servidor, que aparece en `/setup show`.
    [interval] Una noche de juegos no puede repetirse como indica { $typed }. El intervalo va de una hora a cuatro semanas. Prueba con `cada 6h`, `entre semana 18:00` o `lun, mié, vie 20:00`.
    [time-or-wait] { $typed } puede ser una hora del día o una espera. Escribe `10:00` o `en 10 horas`.
    [past] { $typed } ya pasó en la zona horaria de este servidor. Indica un momento futuro.
   *[unreadable] No entiendo { $typed } como una hora. Prueba con `20:00`, `viernes 20:00`, `2027-01-08 20:00` o `en 2h`.
}
schedule-two-repeats = { $typed } se repite de otra forma que la indicada en `repeat`. Quita una de las dos.
schedule-too-far = Falta más de un año para { $typed }. Indica una fecha más cercana.
schedule-everyone = Una noche de juegos no puede avisar a todo el mundo. Indica un rol que los miembros elijan, o ninguno.
schedule-full = Este servidor ya tiene sus { $most } noches de juegos. Haz espacio con `/schedule remove`.
schedule-twin = La noche de juegos #{ $number } ya es de ese juego, aquí y a esa hora. La verás en `/schedule list`.
schedule-not-found = Ninguna noche de juegos tiene el número { $typed }. Las verás en `/schedule list`.
schedule-no-themes = { $game } no tiene escenarios. Quita `theme`.
schedule-skip-single = Esa noche no se repite, así que no hay fechas posteriores que conservar. Usa `/schedule remove` para cancelarla.
schedule-skipped-already = La próxima fecha de esa noche, el { $at }, ya está omitida. Cuando pase, podrás omitir otra.

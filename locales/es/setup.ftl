command-setup = Los ajustes de este servidor
command-setup-guide = Repasa paso a paso los ajustes de un servidor nuevo
command-setup-channels = Añade un canal a la lista de canales de juego; si está vacía, sirven todos
    .channel = Cuál
    .on = Falso para quitarlo de la lista
command-setup-currency = Ponles a las monedas el nombre que quieras
    .name = Tal como va tras un número, p. ej. gemas; escribe coins para volver al de siempre
    .emoji = Un emoji, que puede ser uno de este servidor
command-setup-daily = Fija el regalo diario
    .coins = Sin contar el extra por racha; al principio, 500
command-setup-income = Aumenta el regalo diario de los miembros que tengan un rol
    .role = Cuál
    .coins = Lo que suma cada día; 0 lo quita
command-setup-stakes = Fija la apuesta máxima en partidas y espectáculos
    .most = Al principio, 1000; 0 desactiva todas las apuestas
command-setup-digest = Publica las estadísticas de cada semana en el canal de registro
    .on = Falso para dejar de publicarlas
command-setup-transfers = Permite los pagos entre miembros
    .limit = Lo que cada cual puede pagar al día; 0 los desactiva
command-setup-newcomers = Deja a las cuentas nuevas sin Elo, apuestas, pagos ni premios
    .days = La antigüedad necesaria, de cuenta y en el servidor; 0 lo desactiva
command-setup-winnings = Limita lo que un miembro puede ganar de otros miembros
    .limit = Al día, sumando partidas, apuestas y pagos; 0 lo desactiva
command-setup-log = Publica en un canal el registro de la organización
    .channel = Cuál; déjalo vacío para no usar ninguno
command-setup-show = Muestra los ajustes
command-setup-manager = Permite que un rol organice los juegos
    .role = Cuál; déjalo vacío para no usar ninguno
command-setup-timezone = Fija la zona horaria, que marca la medianoche del regalo diario
    .zone = Por ejemplo, Europe/Madrid o America/Bogota
command-setup-turn = Fija cuánto tiempo hay para cada jugada
    .seconds = De 10 segundos a un día
command-setup-pictures = Activa o desactiva las imágenes
    .on = Falso para usar solo texto
command-setup-games = Activa o desactiva un juego en este canal
    .game = Cuál
    .on = Falso para desactivarlo
command-setup-feature = Activa o desactiva un juego o una función en todo el servidor
    .name = Cuál
    .on = Falso para desactivarlo
command-setup-grant = Suma o resta algo al monedero de un miembro
    .member = De quién
    .item = Qué
    .amount = La cantidad; si es negativa, se resta
command-setup-unrank = Quita un nombre de la clasificación de la Caza dirigida
    .name = Cuál
command-setup-season = Congela las clasificaciones y empieza una temporada nueva
    .reward = Para quien lidere cada clasificación
    .coins = Para que el bot se las pague a quien lidere cada clasificación
command-setup-stop = Cancela las partidas de este canal y devuelve las apuestas

## Settings

settings-title = ⚙️ Ajustes
settings-managers = 👑 Organización: quien tenga Gestionar servidor · `/setup manager`
settings-managers-role = 👑 Organización: quien tenga Gestionar servidor o el rol { $role } · `/setup manager`
settings-zone = 🕛 Zona horaria { $zone }, hora local { $time } · `/setup timezone`
settings-turn = ⏳ Turno de **{ $seconds } segundos** · `/setup turn`
settings-pictures = 🖼️ Imágenes: **{ settings-state }** · `/setup pictures`
settings-season = 📅 Temporada **{ $season }** · `/setup season`
settings-features-off = 🚫 Desactivado en este servidor: { $features } · `/setup feature`
settings-state = { $on ->
   *[yes] sí
    [no] no
}
settings-log = 📒 { $channel ->
    [none] El registro está en `/mod log`
   *[other] El registro se publica en { $channel }
} · `/setup log`
settings-channels = 📍 { $count ->
    [0] Se juega en **todos los canales**
   *[other] Solo se juega en { $channels }
} · `/setup channels`
settings-gift = { $coin } Regalo diario de **{ $coins }** · `/setup daily` · `/setup currency`
settings-income = 💼 { $count ->
    [0] Ingresos por rol: **no**
   *[other] Ingresos por rol: { $roles }
} · `/setup income`
settings-stakes = 🎲 { $most ->
    [0] Apuestas: **no**
   *[other] Apuestas: hasta **{ $most }**
} · `/setup stakes`
settings-digest = 📊 { $on ->
    [yes] Resumen semanal: **sí**
   *[no] Resumen semanal: **no**
} · `/setup digest` · `/stats`
settings-transfers = 🤲 { $limit ->
    [0] Pagos entre miembros: **no**
   *[other] Pagos entre miembros: hasta **{ $limit }** al día
} · `/setup transfers`
settings-newcomers = 🌱 { $days ->
    [0] Espera para cuentas nuevas: **no**
   *[other] Espera para cuentas nuevas: **{ duration-days }**
} · `/setup newcomers`
settings-winnings = ⚖️ { $limit ->
    [0] Tope de ganancias: **no**
   *[other] Tope de ganancias entre miembros: **{ $limit }** al día
} · `/setup winnings`
settings-channel = En este canal
settings-game = { $game }: **{ settings-state }**
settings-channel-advice = Se cambian con `/setup games`, `/prizes` y `/caesar rules`.

settings-no-role = ✅ Ahora solo son de la organización los miembros con el permiso Gestionar servidor.
settings-new-role = ✅ Quienes tienen ese rol ya son de la organización. Discord aún les oculta `/setup`, `/mod` y los demás comandos de gestión: autoriza el rol en **Ajustes del servidor → Integraciones → Ludus**.
settings-new-zone = ✅ Ahora el día cambia a la medianoche de esa zona. Nadie recibe un regalo de más por el cambio.
settings-new-turn = ✅ El nuevo tiempo se aplica desde el próximo turno de cada partida.
settings-new-pictures = ✅ Imágenes { $on ->
   *[yes] activadas
    [no] desactivadas
}. En cualquier caso, el texto tiene todos los datos.
settings-game-on = ✅ { $game }: juego activado en este canal y sus hilos.
settings-game-off = ✅ { $game }: juego desactivado en este canal y sus hilos. Las partidas en curso pueden terminar.
settings-new-feature = ✅ { $on ->
    [yes] Se activó en este servidor: { $feature }.
   *[no] Se desactivó en este servidor: { $feature }. Lo que está en curso puede terminar, y sus datos se conservan.
}

settings-new-channels = ✅ { $is_anywhere ->
    [yes] La lista está vacía, así que se juega en todos los canales.
   *[no] Las partidas solo empiezan en los canales de la lista y sus hilos. En los demás, el bot responde en privado.
}
settings-new-currency = ✅ La moneda de este servidor ahora es { $coin } { currency-name }.
settings-new-gift = ✅ Ese es el regalo desde ahora, más una llave y el extra por racha, de 50 a 350.
settings-new-income = ✅ { $on ->
    [yes] Los miembros con { $role } reciben esa cantidad con cada regalo diario.
   *[no] { $role } ya no suma nada al regalo diario.
}
settings-new-stakes = ✅ { $on ->
    [yes] Esa es la apuesta máxima desde ahora. Si no has fijado tú el tope de ganancias, ese tope es el triple.
   *[no] Ya no se puede apostar en las partidas nuevas ni en los espectáculos.
}
settings-new-digest = ✅ { $on ->
    [yes] Cada lunes, el canal de registro recibe las estadísticas de la semana anterior, si alguien jugó.
   *[no] Ya no se publican resúmenes semanales.
}
settings-new-transfers = ✅ { $on ->
    [yes] Los miembros ya pueden usar `/pay`.
   *[no] Los miembros no pueden pagarse entre sí.
}
settings-new-newcomers = ✅ { $on ->
    [yes] Quien tenga menos antigüedad juega sin Elo y no puede apostar, pagar ni optar a premios.
   *[no] Las cuentas nuevas juegan como cualquier otra.
}
settings-new-winnings = ✅ { $on ->
    [yes] Lo que supere ese tope vuelve a quienes lo apostaron.
   *[no] Las ganancias no tienen tope.
}
settings-new-log = ✅ { $on ->
    [yes] Desde ahora, cada acción de la organización se publica allí.
   *[no] El registro no se publica en ningún canal. Sigue en `/mod log`.
}
settings-log-closed = El bot no puede publicar en { $channel }. Elige un canal de texto donde tenga los permisos Ver canal y Enviar mensajes.

settings-channels-full = La lista de un servidor admite { $most } canales. Quita uno primero.
settings-bad-currency = Discord leería como formato uno de los signos de ese nombre. Usa solo letras, cifras y espacios, y pon el emoji en su propia opción.
settings-bad-emoji = { $typed } no es un solo emoji. Elige uno de la lista de Discord, como 💎 o uno de este servidor.
settings-income-full = Ya hay { $most } roles con ingresos. Quita uno primero con `/setup income coins:0`.
settings-digest-needs-log = El resumen se publica en el canal de registro, y este servidor no tiene ninguno. Indica uno primero con `/setup log`.
settings-role-is-a-reward = Ese rol es una recompensa, así que quien lo consiguiera sería de la organización. Elige otro.
settings-everyone = Con ese rol, todos los miembros serían de la organización. Elige uno más reducido.
settings-no-zone = { $case ->
    [several] { $typed } coincide con varias zonas horarias: { $names }. Escribe el nombre exacto.
    [near] Ninguna zona horaria se llama { $typed }. Lo más parecido: { $names }.
   *[none] Ninguna zona horaria se llama { $typed }.
}

## Grants

grant-title = 📜 Ajuste de saldo
grant-given = { $member } recibe **{ $amount }**. Queda anotado en sus movimientos.
grant-taken = { $member } pierde **{ $amount }**. Queda anotado en sus movimientos.
grant-button-wallet = Mi monedero
grant-nothing = Una cantidad de 0 no cambia nada. Indica una positiva para sumar o una negativa para restar.
grant-out-of-bounds = { $member } tiene { $held }, y un saldo va de 0 a { $top }. Indica una cantidad entre { $least } y { $most }.
grant-reason = ajuste de la organización

## Leaderboards

unrank-done = ✅ { $name } ya no figura en la clasificación de la Caza dirigida, en ningún canal ni temporada.
unrank-no-name = { $case ->
    [several] { $typed } coincide con varios nombres de la clasificación: { $names }. Escribe el que buscas tal cual.
    [near] El nombre { $typed } no está en la clasificación. Lo más parecido: { $names }.
   *[none] El nombre { $typed } no figura: la clasificación de la Caza dirigida está vacía.
}

season-question-title = 📅 ¿Terminar la temporada { $season }?
season-question = Todas las clasificaciones se congelan, se pueden seguir consultando y empiezan otras nuevas. Los monederos y los combatientes se conservan. No se puede deshacer.
season-reward = 🏆 Quien lidere cada clasificación se lleva { $reward }.
season-askers-only = Hay una recompensa en juego, así que solo puede confirmarlo quien lo pidió.
season-champion = 👑 { $board }: { $names }, con { $score }
season-rewarded = 🏆 La recompensa es para { $members }.
season-paid = { $coin } Hay un premio de **{ $coins }** por persona para { $members }.
season-begins = 📅 Empieza la temporada { $season }
season-over = La temporada { $season } terminó, y sus clasificaciones quedan en `/leaderboard season: { $season }`. Quienes las lideraron conservan un título en `/title`. El Elo y las victorias se reinician.

## Stopping games

stop-question-title = 🛑 ¿Cancelar { count-games } aquí?
stop-question = Nadie gana ni pierde, y se devuelven todas las apuestas.
stop-done = 🛑 Cancelé { count-games } y devolví todas las apuestas. { $others ->
    [0] El canal queda libre.
    [one] Sigue otra partida aquí o en un hilo; usa allí `/setup stop` para terminarla.
   *[other] Siguen otras { $others } partidas aquí o en hilos; usa allí `/setup stop` para terminarlas.
}
stop-nothing = No hay partidas en curso en este canal, así que no hay nada que detener. Los encuentros de un torneo se detienen con él, desde su canal.

## The guide

guide-title = 🧭 Primeros ajustes
guide-opening = Todos los juegos funcionan ya. Esto es lo que casi todos los servidores cambian el primer día.
guide-where = **1. Dónde y cuándo.** Limita los juegos a unos pocos canales y elige la zona horaria.
guide-guards = **2. Multicuentas.** Si no lo cambias, las cuentas nuevas esperan { duration-days } y nadie gana más de { $limit } al día de otros miembros.
guide-managers = **3. Tu equipo.** Elige un rol que pueda organizar los juegos y un canal donde se publiquen sus acciones.
guide-economy = **4. La economía.** Ponle nombre a la moneda, fija el regalo diario y, si quieres, permite los pagos.
guide-prizes = **5. Algo por lo que jugar.** `/rewards add` pone un rol en la tienda (recompensas hasta ahora: { $rewards }), `/schedule add` programa una noche de juegos y `/giveaway start` inicia un sorteo.
guide-button-channel = Añadir este canal
guide-button-guards = Usar los límites por defecto
guide-button-log = Registro aquí
guide-button-done = Listo
guide-done = ✅ Todo está listo. Los ajustes están en `/setup show`, y `/setup guide` vuelve a mostrar esta guía.

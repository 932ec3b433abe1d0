## The daily gift

command-daily = Recibe las monedas de hoy y una llave para la ruleta

daily-title = 🎁 Regalo diario
daily-gift = Regalo diario
daily-unwrapped = { $member } abre su regalo: **{ $coins }** y **1 llave**.
daily-streak = 🔥 Racha **{ $streak }**: el regalo de mañana trae { $more } más.
daily-streak-best = 🔥 Racha **{ $streak }**: tu extra está al máximo.
daily-next = Con una llave giras la ruleta gratis. El próximo regalo llega { $when }.
daily-too-soon = Ya abriste el regalo de hoy. El próximo llega { $when }.
daily-reason = regalo diario
daily-reason-streak = racha conservada
daily-income = 💼 Eso incluye los ingresos de tus roles: { $roles }.
daily-streak-kept = { $days ->
    [one] ❤️ Faltaste un día, así que gastas una vida para conservar tu racha.
   *[other] ❤️ Faltaste { $days } días, así que gastas { $days } vidas para conservar tu racha.
}
daily-streak-ended = 💔 Tu racha de { $streak } terminó. Una vida de `/shop` conserva la racha cuando faltas un día.
daily-present = 🎉 ¡El día { $day } de tu racha trae un obsequio: **{ $present }**!
daily-next-present = El día { $day } de tu racha trae un obsequio: { $present }.

reminder-button = Recordármelo
reminder-button-stop = Quitar recordatorios
reminder-started = 🔔 El día que no hayas abierto tu regalo, te enviaré un mensaje directo. Si ignoras { $most } seguidos, o si no aceptas mensajes directos de este servidor, dejaré de enviarte recordatorios.
reminder-stopped = 🔕 Ya no recibirás recordatorios. Para volver a activarlos, pulsa el botón 🔔 debajo de un regalo diario.
reminder = 🎁 Tu regalo diario te espera. Usa `/daily` en { $channel }.{ $streak ->
    [0] {""}
   *[other] {" "}Ábrelo hoy para conservar tu racha de { $streak }.
}
reminder-last = Si no lo abres, este será el último recordatorio.

## The wallet

command-wallet = Los saldos, y de dónde salió cada moneda
    .member = De quién; por defecto, el tuyo

wallet-title = 👛 Monedero
wallet-more-keepsakes = …y { $more ->
    [one] { $more } tipo
   *[other] { $more } tipos
} más: la lista está en `/privacy export`
wallet-unopened = Aún no ha jugado aquí. Todos los monederos empiezan así.
wallet-ledger = **Movimientos**, desde el más reciente
wallet-ledger-empty = Aún no hay movimientos.
wallet-reason-in-game = { $reason }, partida { $game }
wallet-reason-with = { $reason } ({ $member })
wallet-button-shop = Tienda
wallet-closed = Ese monedero se cerró. `/wallet` muestra el tuyo.

coins-leaderboard = { currency-heading }
coins-way-in = Abre tu monedero con `/daily`.
coins-score = **{ $coins }** { $coin }
coins-topic = Monedas, apuestas y Elo
coins-lesson =
    `/daily` da una llave y { currency-name }, con { $step } más por cada día de racha, hasta { $top }. Las misiones de `/quests` pagan por jugar, y en `/shop` hay recompensas, títulos y estilos de tarjeta. `/wallet` muestra todos los movimientos.

    Las partidas entre miembros cuentan para el Elo, que es tu puntuación, y pueden tener apuesta. Tras { $games } partidas en un día con la misma persona, las siguientes no cuentan para el Elo ni tienen apuesta. Mira `/profile` y `/leaderboard`.

    Aquí nunca se compra nada con dinero real. `/privacy` exporta o borra tus datos.

## The shop

command-shop = Compra recompensas del servidor, títulos, estilos de tarjeta, escudos y vidas

shop-title = 🛒 La tienda
shop = Tienda
shop-ware = { $item ->
   *[shields]
        🛡️ **Un escudo** por { $price }
        -# Un escudo frena un golpe en `/fight`. En una Fiesta de caramelos, protege tus caramelos durante una ronda.
    [lives]
        ❤️ **Una vida** por { $price }
        -# Cuando tu gladiador cae en `/fight`, una vida le permite seguir luchando con la mitad de su salud. Allí puedes usar una vida o un escudo al día. Una vida también conserva tu racha cuando faltas un día.
}
shop-buy = { $item ->
   *[shields] Comprar un escudo
    [lives] Comprar una vida
}
shop-bought = ✅ Compraste **{ $bought }** por { $price }.
shop-your-wallet = Tu monedero
shop-footer = La tienda no admite devoluciones, y aquí nunca se vende nada por dinero real.
shop-no-room = { $item ->
   *[shields] En tu monedero no caben más escudos. Usa uno primero.
    [lives] En tu monedero no caben más vidas. Usa una primero.
}
shop-reason = tienda

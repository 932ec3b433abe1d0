## Buttons that any message may have

button-confirm = Confirmar
button-cancel = Cancelar
button-correct = Corregir
button-play = Jugar
button-daily = Regalo diario
button-verify = Verificar

## Answers that any command may get

cancelled = Cancelado. No se cambió nada.
too-busy = ⏳ Ahora mismo tengo demasiado trabajo para responder. Inténtalo de nuevo en un momento.
outcome-unknown = ❓ Perdí la conexión con mi base de datos, así que no sé si eso funcionó. Compruébalo antes de enviarlo otra vez: `/wallet` muestra cada cambio de tu saldo.
apology = 😓 Lo siento, algo falló por mi parte. No se cambió nada; inténtalo de nuevo.
delay-note = ⏳ Esto tarda más de lo normal. No hace falta repetirlo: la respuesta aparecerá aquí.
delay-went-through = ✅ Hecho. La partida está en el canal.
delay-changed-nothing = ⏳ Tardó demasiado y no se cambió nada. Inténtalo de nuevo.

## Refusals name their cause, and say what to do instead

unknown = No conozco ese comando o botón. Puede que sea de otra versión; `/help` muestra lo que hay.
draft-gone = Ya no tengo lo que escribiste. Vuelve a abrir el formulario igual que antes.
no-server = Se juega en un servidor, no por mensaje directo. Prueba `/help` en uno de sus canales.
thread-locked = Este hilo está bloqueado, así que no se hizo nada. Usa el comando en un canal abierto.
managers-only = Eso solo puede hacerlo la organización de este servidor: hace falta el permiso Gestionar servidor o el rol elegido en `/setup manager`.
missing-option = Este comando necesita su opción `{ $option }`. Elige un valor de la lista de Discord y envíalo de nuevo.
bot-account = Esa cuenta es de un bot, y esas cuentas no juegan ni tienen nada. Elige a un miembro.
switched-off = En este canal se desactivó el juego { $game }. La organización puede activarlo con `/setup games`.
feature-off = Esto está desactivado en este servidor: { $feature }. La organización puede activarlo con `/setup feature`.
out-of-range = El valor de `{ $option }` debe estar entre { $min } y { $max }; { $given } no sirve.
bad-name = { $fault ->
    [empty] Ese nombre está vacío; escribe de 1 a { $longest } caracteres.
    [long] Ese nombre es demasiado largo; no pases de { $longest } caracteres.
    [control] Ese nombre tiene un carácter oculto. Escríbelo de nuevo a mano.
   *[invisible] Ese nombre es invisible; ponle al menos un carácter que se vea.
}

## What a wallet holds

amount = { $item ->
   *[coins] { $currency ->
        [none] { $count ->
            [one] { $count } moneda
           *[other] { $count } monedas
        }
       *[other] { $count } { $currency }
    }
    [lives] { $count ->
        [one] { $count } vida
       *[other] { $count } vidas
    }
    [keys] { $count ->
        [one] { $count } llave
       *[other] { $count } llaves
    }
    [shields] { $count ->
        [one] { $count } escudo
       *[other] { $count } escudos
    }
}
currency-name = { $currency ->
    [none] monedas
   *[other] { $currency }
}
currency-heading = { $currency ->
    [none] Monedas
   *[other] { $currency }
}
balance = { $item ->
   *[coins] { currency-heading } **{ $count }**
    [lives] Vidas **{ $count }**
    [keys] Llaves **{ $count }**
    [shields] Escudos **{ $count }**
}
sector-label = { $item ->
   *[coins] { $currency ->
        [none] { $count ->
            [one] Moneda
           *[other] Monedas
        }
       *[other] { $currency }
    }
    [lives] { $count ->
        [one] Vida
       *[other] Vidas
    }
    [keys] { $count ->
        [one] Llave
       *[other] Llaves
    }
    [shields] { $count ->
        [one] Escudo
       *[other] Escudos
    }
}
balance-cut = ✂️ El máximo de un monedero es { $top }, así que no hubo sitio para { $cut }.
shortfall = { $item ->
   *[coins] No te alcanza: necesitas { $needed } y tienes { $held }. Consigue más { currency-name } con `/daily`.
    [keys] Te faltan llaves: necesitas { $needed } y tienes { $held }. Consigue más con `/daily`.
    [lives] Te faltan vidas: necesitas { $needed } y tienes { $held }. Se venden en `/shop`.
    [shields] Te faltan escudos: necesitas { $needed } y tienes { $held }. Se venden en `/shop`.
}

reason-welcome = regalo de bienvenida
reason-stake = apuesta
reason-refund = apuesta devuelta
reason-pot = apuestas ganadas
reason-fee = comisión del bot
reason-cut = recorte por saldo máximo
reason-forgotten = datos borrados

## Counts that several games show

count-wins = { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
}
count-games = { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}
rating-line = **{ $rating }** · { count-wins } en { count-games }
rating-short = { $rating } puntos de Elo

## Dice

footer-game = Partida { $game }
footer-sealed = Partida { $game } · hash { $hash }
footer-revealed = Partida { $game } · sello { $seal }

draw-in-round = en la ronda { $round }, { $meaning }
draw-shuffle = al barajar, se intercambian las posiciones { $last } y { $other }
draw-computer = la máquina decide su jugada
draw-first-move = empieza quien tiene el número { $player }
draw-lot = al lanzar una moneda, sale el lado { $side }

flaw-format = tiene el formato { $format }, que esta versión no conoce
flaw-kind = es de un juego que esta versión no conoce
flaw-secret = el secreto no tiene el SHA-256 prometido
flaw-draw = la tirada { $counter } consta como { $recorded }, pero el secreto da { $derived }
flaw-impossible-draw = la tirada { $counter } no es propia de este juego, o su límite es incorrecto
flaw-sectors = la tirada no encaja con la ruleta
flaw-seal = su sello no coincide con su contenido, así que fue modificada

## Files and lengths of time

file-too-large = Ese archivo pesa { $size } KB, y el máximo es { $most } KB. Divídelo y envía las partes de una en una.
file-not-fetched = Discord no entregó ese archivo, así que no ha cambiado nada. Envíalo de nuevo.
duration-unreadable = { $typed } no es una duración. Escribe un número con su unidad, como `90s` o `10m`.
duration-out-of-range = { $typed } es muy poco o demasiado. Indica una duración de entre { $least } y { $most }.
duration-seconds = { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}
duration-days = { $days ->
    [one] { $days } día
   *[other] { $days } días
}
duration-minutes = { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
}

command-payday = Día de Pago: llega a fin de mes con más dinero que tu rival
command-payday-start = Reta a un miembro, espera a que se una alguien o juega contra la máquina
    .opponent = A quién retas; déjalo vacío para que se una cualquiera o para jugar contra la máquina
    .stake = Las monedas que apuesta cada participante
command-payday-party = Una partida en grupo, de 2 a 6: quien menos tiene elige dado primero
    .stake = Las monedas que apuesta cada participante
command-payday-roll = Tira el dado en tu partida de este canal
command-payday-pass = Quédate donde estás este turno
command-payday-board = Vuelve a mostrar tu partida de este canal
command-payday-resign = Ríndete en tu partida de este canal

command-squares = Las casillas de Día de Pago propias de este canal
command-squares-show = Muestra las casillas y el promedio del tablero
command-squares-set = Añade un tipo de casilla, o sustituye el que tenga su letra
    .letter = Una letra, que la representa en el tablero
    .name = Por ejemplo: Noche de pizza
    .money = Lo que cobra quien cae en ella; con un signo menos, lo que pierde
    .count = Su parte de las 24 casillas, en proporción a los demás tipos
    .story = Una frase para quien caiga en ella
command-squares-remove = Quita del tablero un tipo de casilla
    .letter = Su letra
command-squares-reset = Vuelve a las casillas de siempre

payday = Día de Pago
payday-tournament = Torneo de Día de Pago
payday-tagline = Llega a fin de mes con más dinero que tu rival.
payday-way-in = Juega contra otro miembro con `/payday start`.
payday-summary = Cada participante empieza con { $money }. En tu turno, tira el dado 🎲 y cobra o paga lo que diga tu casilla. También puedes pasar ✋, { $passes } veces por partida. Cuando alguien cruza la última casilla, gana quien tenga más dinero.
payday-challenge = { $host } reta a { $rival } a una partida de Día de Pago.

## The board

payday-dollars = ${ $money }
payday-square = { $square ->
   *[payday] Sueldo
    [gift] Regalo de abuela
    [lottery] Lotería
    [bill] Recibo
    [dog] Comida de perro
    [wreck] Choque
}
payday-passes-left = { $passes ->
    [one] queda { $passes } pase
   *[other] quedan { $passes } pases
}
payday-roll = Tirar
payday-pass = Pasar
payday-button-squares = Casillas
payday-no-passes = No te quedan pases, así que tienes que tirar.

## What happens

payday-starts = Se lanza una moneda, y empieza { $player }.
payday-passed = ✋ { $player } pasa.
payday-finished = 🎲 { $player } saca un { $die } y llega a fin de mes.
payday-landed = 🎲 { $player } saca un { $die }. { $story }
payday-story = { $square ->
   *[payday] ¡Llega el sueldo! { $wording ->
       *[0] Y esta vez, puntual
        [1] La jefa confunde la siesta con reflexión estratégica
        [2] Un mes entero calentando la silla da sus frutos
        [3] Al cajero automático se le escapa una lágrima
        [4] Vida de lujo hasta el martes
    }
    [gift] El regalo de la abuela { $wording ->
       *[0] llega en un sobre
        [1] viene debajo de un tercer plato de sopa
        [2] trae una nota: «Estás en los huesos»
        [3] pasa de mano en mano como si fuera contrabando
        [4] es «para un helado», y alcanza para cincuenta
    }
    [lottery] ¡Lotería! { $wording ->
       *[0] Toca el gordo
        [1] El boleto sobrevivió a la lavadora
        [2] El número lo soñó la vecina
        [3] Aparecen primos hasta debajo de las piedras
        [4] El cheque gigante no cabe en el ascensor
    }
    [bill] Un recibo { $wording ->
       *[0] se cuela por debajo de la puerta
        [1] cobra los gastos de envío del recibo anterior
        [2] confirma que mamá tenía razón con lo de apagar las luces
        [3] llega de aquel gimnasio de enero
        [4] viene del técnico, que solo dijo «uf»
    }
    [dog] Comida para el perro, { $wording ->
       *[0] que siempre tiene hambre
        [1] que jura que no ha comido en su vida
        [2] que ahora solo acepta salmón
        [3] que invitó a todo el barrio
        [4] que se comió hasta el plato
    }
    [wreck] ¡Choque! { $wording ->
       *[0] Solo sale herido el bolsillo
        [1] Ese poste se cruzó sin mirar
        [2] El GPS insistió mucho en lo de la fuente
        [3] El mecánico abre el capó y reserva un crucero
        [4] «Dale, dale, dale, que cabe», decía el cuñado
    }
}: **{ $money }**.
payday-story-own = { $name }: **{ $money }**.
payday-story-own-told = { $name }: { $story } **{ $money }**
payday-won = 👑 ¡Gana { $winner }, { $won } a { $lost }!
payday-draw = 🤝 Hay empate: tienen el mismo dinero.
payday-draw-roll = el dado marca { $die }

## The party

payday-party = Día de Pago en grupo
payday-party-tagline = Elige el mejor dado y acaba el mes con más dinero. De 2 a 6 personas.
payday-party-way-in = Juega con otros miembros con `/payday party`.
payday-party-lesson = `/payday party` abre una partida para hasta { $seats } participantes. Si no hay nadie más, juegas con la máquina.
payday-party-rules = Cada participante empieza con { $money }. En cada ronda se tiran varios dados, y cada participante elige uno. Elige primero quien tiene menos dinero. Cada botón muestra adónde te lleva su dado. Cuando alguien cruza la última casilla, se termina esa ronda y gana quien tenga más dinero.
payday-own-squares = La organización puede dar a un canal sus propias casillas con `/squares set`.
payday-party-invitation = { $host } abre una partida de Día de Pago en grupo. ¿Quién se une?
payday-party-computer = Si no se une nadie, juega la máquina.
payday-party-needs-two = Hacen falta 2 miembros o más.
payday-party-opening = Es primero de mes y todo el mundo quiere invitar.
payday-party-draft =
    🎲 { $is_last ->
        [yes] **Última ronda**
       *[no] **Ronda { $round }**
    } · dados libres: { $dice }
    -# Orden: { $order }
payday-party-square = { $is_past ->
    [yes] en la meta
   *[no] { $square ->
        [0] en la salida
       *[other] casilla { $square }
    }
}
payday-party-left = se fue
payday-party-gone = Saliste de esta partida. Quédate a mirar y únete a la próxima.
payday-die = { $die } → { $square } { $money }
payday-die-finishes = { $die } → Fin de mes
payday-picked = 🎲 { $player } elige el { $die }. { $story }
payday-picked-last = 🏁 { $player } elige el { $die } y llega a fin de mes.
payday-draw-late-die = a quien no jugó a tiempo le toca el dado n.º { $die } de los que quedan, contando desde el menor
payday-party-alt = El tablero de Día de Pago y los dados que quedan. { $players }.

## A channel's own squares

squares-title = 💵 Casillas de Día de Pago de este canal
squares-entry = { $square } · { $count } de { $squares }
squares-average = En promedio, una casilla paga **{ $money }**.
squares-changed = { $news } Las partidas ya abiertas conservan sus casillas.
squares-set = La **{ $letter }** ya está en el tablero.
squares-removed = La **{ $letter }** sale del tablero.
squares-reset = Vuelven las casillas de siempre.
squares-bad = { $fault ->
   *[letter] Una casilla lleva una sola letra, como `T`. Las cifras representan a quienes juegan.
    [story] Esa frase es demasiado larga o tiene un carácter oculto. Déjala en una línea de { $longest } caracteres como máximo.
    [too-many] Este canal ya tiene sus { $most } tipos de casilla. Haz espacio con `/squares remove`, o sustituye uno usando su letra.
    [unknown] Aquí ninguna casilla tiene esa letra. Las verás en `/squares show`.
    [last-one] Es el único tipo que queda, y el tablero necesita uno. Añade otro antes, o usa `/squares reset`.
}

## The picture

payday-alt = El tablero de Día de Pago. { $first }; { $second }.
payday-alt-player = { $player } está en la casilla { $square } con { $money }
payday-picture-start = SALIDA
payday-picture-finish = META
payday-picture-passes = { $passes ->
    [one] pase
   *[other] pases
}
payday-picture-wins = gana
payday-picture-to-move = juega
payday-picture-over = Fin del juego

## The playground's first screen

payday-try = 💵 Jugar a Día de Pago
payday-try-blurb = Contra la máquina, o cambia de miembro y ocupa el otro asiento.
payday-party-try = 🎲 Día de Pago en grupo
payday-party-try-blurb = Pulsa Empezar y elige dados contra la máquina.

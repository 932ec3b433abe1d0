command-candy-royale = Un todos contra todos de hasta 500 que se narra solo: entras con un clic
    .reward = Para quien gane; solo la organización puede ofrecerla
    .stake = Monedas que cada participante pone en el bote
    .starts = Cuánto sigue abierta la sala, p. ej. 90s o 10m; por defecto, 2 minutos
    .crowd = Si cuentan los escondites y los ánimos; por defecto sí, pero nunca con apuesta

royale = Candy Royale
royale-tagline = Entras con un clic y gana quien aguante hasta el final. Hasta 500.
royale-lesson = `/candy royale` abre una sala de hasta { $seats }. ¿No hay nadie más? Se completa con bots.
royale-rules = Cada { $seconds } segundos encuentras, pierdes o robas caramelos, ocurre un evento y el Gran Glotón echa al tercio que menos tiene. Gana quien aguante hasta el final. No hace falta pulsar nada: **Mi destino** te cuenta cómo vas.
royale-own-scenes = La organización añade escenas propias del servidor con `/story add`, y programa noches de juegos con `/schedule add`.

## The lobby

royale-invitation = { $host } hace sonar el cuerno. ¿Quién aguantará hasta el final?
royale-crowd = 🙈 Usa **Esconderse** una vez para librarte de una ronda. 📣 ¿Estás fuera o solo miras? Anima a un Distrito para que gane { $cheer } caramelos por cabeza.
royale-no-crowd = ⚖️ Todo el mundo tiene las mismas opciones: nadie se esconde y los ánimos no dan caramelos.
royale-computers-fill = Se completa con bots hasta llegar a { $full }.
royale-needs-two = Hacen falta 2 miembros o más. Con { $few } o menos, cuenta entre las { $games } partidas diarias de cada par de miembros.

## Districts

royale-district = Distrito { $number }, { $number ->
   *[1] Villa Paleta
    [2] Cala Cacao
    [3] Puerto Rosquilla
    [4] Sierra Galleta
    [5] Salto Merengue
    [6] Monte Helado
    [7] Valle Miel
    [8] Pampa Palomita
    [9] Cerro Cereza
    [10] Costa Limón
    [11] Paso Hojaldre
    [12] Laguna Mochi
}

## A round

royale-caption = { $round ->
    [0] Entran { $left }
   *[other] Ronda { $round } · { $left ->
        [one] queda { $left }
       *[other] quedan { $left }
    }
}
royale-opening = { $wording ->
   *[0] Se abren las puertas. **{ $entrants }** participantes de { $districts } Distritos entran a la vez, y una puerta se va con la multitud.
    [1] **{ $entrants }** participantes de { $districts } Distritos esperan la señal. El silbato era de caramelo, así que alguien grita «¡ya!».
    [2] La alcaldesa recibe a **{ $entrants }** participantes de { $districts } Distritos. Dice «seré breve» y echan a correr.
    [3] **{ $entrants }** participantes de { $districts } Distritos juran jugar limpio. Nunca se vieron tantos dedos cruzados.
    [4] A lo lejos, el Gran Glotón despierta de la siesta y olfatea: **{ $entrants }** participantes, { $districts } Distritos y los bolsillos llenos.
}
royale-find-yourself = Todo el mundo empieza igual. **Mi destino** te dice cuál es tu Distrito.
royale-countdown = ⏳ La ronda { $round } se juega { $when }.
royale-coming = La ronda { $round } trae { $event }
royale-forecast = { $event ->
   *[gold] Alguien encontrará de 1 a { $most }.
    [rain] Todo el mundo ganará { $rain }.
    [theft] Los puestos 1, 3, 5… perderán la mitad.
    [tough-luck] Quien vaya en cabeza repartirá hasta la mitad.
}
royale-hid = { $count ->
    [one] 🙈 { $players } se esconde e intenta masticar bajito.
   *[other] 🙈 { $players } se esconden e intentan masticar bajito.
}
royale-hiding-failed = 🙈 Casi todo el mundo se esconde tras el mismo arbusto. No engañan a nadie.
royale-theft = El Gran Glotón les quita la mitad a los puestos 1, 3, 5… y empieza por { $leader }, que pierde { $lost }.
royale-tough-luck = { $given ->
    [0] { $leader } va en cabeza, pero no le alcanza para repartir.
   *[other] { $leader } va en cabeza y tiene que dar { $given } a quienes menos tienen.
}
royale-cheered = 📣 { $cheers ->
    [one] Una voz solitaria anima al { $district }
   *[other] { $cheers } voces rugen por el { $district }
}{ $gain ->
    [0] {"."}
   *[other] : **+{ $gain }** por cabeza.
}
royale-chase = **{ $wording ->
   *[0] El Gran Glotón llega corriendo.
    [1] ¡Que viene el Gran Glotón!
    [2] Tiembla el suelo.
    [3] El Gran Glotón revisa bolsillos.
    [4] Alguien grita «¡sálvese quien pueda!».
} { $count ->
    [one] Queda fuera 1.
   *[other] Quedan fuera { $count }.
}**
royale-also-out = 💨 También fuera: { $players }.
royale-alt = { $caption }: quiénes van en cabeza y quién queda en cada uno de los { $districts } Distritos.

## What a member can do

royale-hide = Esconderse
royale-my-fate = Mi destino
royale-cheer-menu = 📣 ¿Fuera o mirando? Anima a un Distrito
royale-cheer-for = { $district } · { $left ->
    [one] queda { $left }
   *[other] quedan { $left }
}
royale-hiding = 🙈 Te escondes esta ronda: ni escena ni persecución. Falla si quedan menos de dos a la vista.
royale-cheering = 📣 Esta ronda animas al { $district }.
royale-still-in = Sigues en juego y necesitas el aliento para correr. Podrás animar cuando quedes fuera.
royale-already-out = Estás fuera, así que ya no hay de qué esconderse. Mejor anima a un Distrito desde el menú.
royale-hid-before = Solo puedes esconderte una vez por partida, y ya lo hiciste. Suerte ahí fuera.
royale-nowhere-to-hide = Cuando quedan { $last } o menos, no hay dónde esconderse. Suerte ahí fuera.
royale-no-leaving = Este royale ya empezó, y nadie puede salirse. No hace falta que pulses nada.

## My fate

royale-fate-in = 🏃 Sigues en juego: **puesto { $place }** de { $left }, con **{ $candy }** 🍬
royale-fate-out = 💨 Quedaste fuera en la ronda { $round }: **puesto { $place }** de { $entrants }, con **{ $candy }** 🍬
royale-fate-won = 👑 Ganaste: **puesto 1** de { $entrants }, con **{ $candy }** 🍬
royale-fate-watching = { $is_over ->
    [yes] No participaste en este royale. Abre el próximo con `/candy royale`.
   *[no] No participas en este royale, así que tu destino es gritar. Anima a un Distrito en el menú de la última ronda.
}
royale-fate-hiding = 🙈 Esta ronda te escondes.
royale-fate-danger = { $may_hide ->
    [yes] ⚠️ Tal como vas, el Gran Glotón podría ir tras de ti. Aún puedes usar **Esconderse**.
   *[no] ⚠️ Tal como vas, el Gran Glotón podría ir tras de ti.
}
royale-fate-cheer = 📣 Puedes animar a un Distrito en cada ronda.
royale-fate-round = **Ronda { $round }** · { $candy } 🍬
royale-fate-hid = { $worked ->
    [yes] 🙈 Te escondiste.
   *[no] 🙈 Te escondiste, pero casi todo el mundo hizo lo mismo.
}
royale-fate-cheers = Ánimos

## The end

royale-calls-winner = 👑 ¡{ $winner } gana el Candy Royale!
royale-won = 👑 De { $entrants } participantes solo queda { $winner }, del { $district }, con { $candy ->
    [one] { $candy } caramelo
   *[other] { $candy } caramelos
}. { $wording ->
   *[0] El Distrito declara una semana de fiesta, y su dentista se compra un yate.
    [1] Le encargan una estatua de turrón. No llegará al domingo.
    [2] El Gran Glotón pide un autógrafo. Dice que es para un sobrino.
    [3] El desfile es corto: la banda se comió las maracas.
    [4] Se cantarán coplas sobre este día, con la boca llena.
}
royale-practice = Una victoria cuenta para la clasificación si hay dos miembros o más.
royale-honours = Menciones de honor
royale-runner-up = 🥈 Por poco: { $player } quedó en segundo lugar con { $candy }
royale-honour = { $honour ->
   *[thief] 🦝 Manos largas: { $player } robó { $candy }
    [finder] ✨ Vista de lince: { $player } encontró { $candy }
    [loser] 🕳️ Bolsillos rotos: { $player } perdió { $candy }
}
royale-winner-alt = { $winner }, del { $district }, bajo una corona y sobre una gráfica de caramelos ronda a ronda.
royale-picture-last-of = N.º 1 de { $entrants }

royale-way-in = Gana un `/candy royale`. Cada miembro al que vences es un punto.
royale-score = **{ royale-points }** · { count-wins }
royale-points = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}

royale-draw-districts = los Distritos se reparten con la semilla { $seed }
royale-draw-round = las escenas y los sorteos salen de la semilla { $seed }

## The playground's first screen

royale-try = 👑 Abrir un Candy Royale
royale-try-blurb = Haz entrar a una multitud, pulsa Empezar y mira.

command-candy-royale = Abre una partida de hasta 500 personas. Cada una pulsa Unirse y luego mira la historia
    .reward = Para quien gane; solo la organización puede ofrecerla
    .stake = Las monedas que apuesta cada participante
    .starts = Cuánto sigue abierta la sala, p. ej. 90s o 10m; por defecto, 2 minutos
    .crowd = Si esconderse y animar tienen efecto; nunca con apuesta, y con premio solo si lo indicas
    .coins = Un premio que paga el bot; solo la organización puede ofrecerlo
    .theme = Dónde transcurre la historia; por defecto, se elige al azar

royale = Candy Royale
royale-tagline = Únete con un clic y mira. Gana la última persona que quede.
royale-lesson = `/candy royale` abre una partida para hasta { $seats } participantes. Si no hay nadie más, juegas con bots.
royale-rules = Cada { $seconds } segundos encuentras, pierdes o robas caramelos. Luego el Gran Glotón echa a un tercio de los participantes: los que tienen menos. Gana la última persona que quede. No tienes que pulsar nada. El botón 🔮 muestra cómo vas.
royale-own-scenes = La organización añade escenas propias del servidor con `/story add`, y programa noches de juegos con `/schedule add`.

## The lobby

royale-invitation = { $host } abre un Candy Royale. ¿Quién aguantará hasta el final?
royale-crowd = 🙈 Puedes esconderte una vez, para estar a salvo durante una ronda. 📣 Si estás fuera o solo miras, puedes animar a un Distrito. Cada participante del Distrito más animado recibe { $cheer } caramelos.
royale-no-crowd = ⚖️ Todo el mundo tiene la misma probabilidad de ganar. Nadie puede esconderse, y animar no da caramelos.
royale-computers-fill = Se unen bots hasta que haya { $full } participantes.
royale-pays = Con { $members } miembros o más, todo el mundo recibe { $coins }, y quien gane recibe más.
royale-needs-two = Hacen falta 2 miembros o más. Con { $few } o menos, cuenta como una de las { $games } partidas con apuesta que dos miembros pueden jugar entre sí cada día.

## Themes

theme-name = { $theme ->
   *[forest] El bosque
    [fair] La feria
    [seaside] La playa
    [haunted] La casa embrujada
    [moon] La Luna
}
theme-opening = { $theme ->
   *[forest] 🌲 **{ $name }.** Los bombones ya están maduros, y las ardillas han contratado a un abogado.
    [fair] 🎡 **{ $name }.** Las luces están encendidas, al montar las atracciones sobraron muy pocos tornillos y el Gran Glotón tiene pase de temporada.
    [seaside] 🏖️ **{ $name }.** La marea está baja, los caramelos ya tienen arena y las gaviotas están reunidas en asamblea.
    [haunted] 👻 **{ $name }.** La puerta se abre sola. Los fantasmas piden que todo el mundo se limpie los pies, y confiesan que a ellos también les da miedo el Gran Glotón.
    [moon] 🌙 **{ $name }.** No hay aire y apenas hay gravedad. El Gran Glotón vino de todos modos: alguien le dijo que era de queso.
}
theme-event = { $theme ->
   *[fair] { $event ->
       *[gold] Premio gordo
        [rain] Muestras gratis
        [theft] Tómbola con trampa
        [tough-luck] Invita quien gana
    }
    [seaside] { $event ->
       *[gold] Tesoro enterrado
        [rain] Marea de agua dulce
        [theft] Impuesto de sombrilla
        [tough-luck] Balde con goteras
    }
    [haunted] { $event ->
       *[gold] Cajón secreto
        [rain] Dulce o truco
        [theft] Apagón
        [tough-luck] Maldición de compartir
    }
    [moon] { $event ->
       *[gold] Cráter de caramelo
        [rain] Lluvia de meteoritos
        [theft] Agujero negro
        [tough-luck] Gravedad cero
    }
}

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
royale-find-yourself = Todo el mundo empieza con los mismos caramelos. **Mi destino** muestra tu Distrito.
royale-countdown = ⏳ La ronda { $round } se juega { $when }.
royale-coming = La ronda { $round } trae { $event }
royale-forecast = { $event ->
   *[gold] Alguien encontrará de 1 a { $most } caramelos.
    [rain] Todo el mundo ganará { $rain } caramelos.
    [theft] Quien vaya en primer lugar y los demás puestos impares perderán la mitad de sus caramelos.
    [tough-luck] Quien vaya en primer lugar repartirá hasta la mitad de sus caramelos.
}
royale-hid = { $count ->
    [one] 🙈 { $players } se esconde e intenta masticar bajito.
   *[other] 🙈 { $players } se esconden e intentan masticar bajito.
}
royale-hiding-failed = 🙈 Casi todo el mundo se esconde tras el mismo arbusto. No engañan a nadie.
royale-theft = El Gran Glotón quita la mitad a los puestos impares. { $leader } iba en primer lugar, y pierde { $lost } 🍬.
royale-tough-luck = { $given ->
    [0] { $leader } va en primer lugar, pero no le alcanza para repartir.
   *[other] { $leader } va en primer lugar y tiene que dar { $given } 🍬 a quienes menos tienen.
}
royale-cheered = 📣 { $cheers ->
    [one] Una voz solitaria anima al { $district }
   *[other] { $cheers } voces rugen por el { $district }
}{ $gain ->
    [0] {"."}
   *[other] : **+{ $gain }** por persona.
}
royale-chase = **{ $wording ->
   *[0] El Gran Glotón llega corriendo.
    [1] ¡Que viene el Gran Glotón!
    [2] Tiembla el suelo.
    [3] El Gran Glotón revisa bolsillos.
    [4] Alguien grita «¡sálvese quien pueda!».
} { $count ->
    [one] Queda fuera 1 participante.
   *[other] Quedan fuera { $count } participantes.
}**
royale-also-out = 💨 También fuera: { $players }.
royale-who-is-out = Quién quedó fuera
royale-out-title = 💨 Fuera en la ronda { $round }: { $count }
royale-meeting = ⚔️ { $meeting ->
   *[revenge] { $wording ->
       *[0] { $victim } llevaba desde la ronda { $round } esperando para devolverle el robo a { $thief }. Cien años de perdón.
        [1] { $thief } le robó a { $victim } en la ronda { $round }. { $victim } guardó el recibo.
        [2] { $victim } le cobra a { $thief } lo de la ronda { $round }, y remata con una pequeña reverencia.
    }
    [robbed-again] { $wording ->
       *[0] { $thief } ya le robó a { $victim } en la ronda { $round }. Esto empieza a ser una suscripción.
        [1] «¿Otra vez tú?», le dice { $victim } a { $thief }. Se conocen de la ronda { $round }, del mismo bolsillo.
        [2] { $thief } vuelve a robarle a { $victim }, y pregunta si hay tarjeta de puntos.
    }
    [thief-out] { $wording ->
       *[0] { $victim } despide a { $thief } agitando un pañuelo. Lo tenía planchado desde la ronda { $round }.
        [1] { $thief } queda fuera. { $victim }, que se acuerda del robo de la ronda { $round }, le sostiene la puerta.
        [2] ¿Quién le dijo al Gran Glotón dónde estaba { $thief }? { $victim } silba y piensa en la ronda { $round }.
        [3] { $thief } se va. { $victim }, su víctima de la ronda { $round }, lleva la pena con una entereza admirable.
        [4] { $thief } queda fuera, con los caramelos de la ronda { $round }. { $victim } los da por bien empleados.
    }
    [overtaken] { $wording ->
       *[0] { $victim } ya tiene más caramelos que { $thief }, pese al robo de la ronda { $round }, y los cuenta en voz alta.
        [1] Tras el robo de la ronda { $round }, { $victim } adelanta a { $thief } y frena un poco para disfrutarlo.
        [2] { $victim } adelanta a { $thief } con los bolsillos llenos. Desde la ronda { $round }, llevan candado.
    }
    [victim-out] { $wording ->
       *[0] { $victim } queda fuera, y quisiera tener unas palabritas con { $thief } sobre la ronda { $round }.
        [1] { $thief } le robó a { $victim } en la ronda { $round }, y ahora le manda flores de despedida. Son robadas.
        [2] { $victim } se va señalando a { $thief } todo el camino. Lo de la ronda { $round } no quedará así.
    }
}
royale-alt = { $caption }. El Gran Glotón, el evento de la ronda y los participantes que quedan.

## What a member can do

royale-hide = Esconderse
royale-my-fate = Mi destino
royale-cheer-menu = 📣 ¿No estás jugando? Anima a un Distrito
royale-cheer-for = { $district } · { $left ->
    [one] queda { $left }
   *[other] quedan { $left }
}
royale-hiding = 🙈 Te escondes esta ronda, así que el Gran Glotón no puede echarte. No funciona si casi todo el mundo se esconde.
royale-cheering = 📣 Esta ronda animas al { $district }.
royale-still-in = Todavía estás jugando. Podrás animar cuando quedes fuera.
royale-already-out = Estás fuera, así que no puedes esconderte. Puedes animar a un Distrito con el menú.
royale-hid-before = Ya te escondiste una vez en esta partida. No tienes que pulsar nada más.
royale-nowhere-to-hide = Los últimos { $last } participantes no pueden esconderse. No tienes que pulsar nada más.
royale-no-leaving = Este royale ya empezó, así que no puedes salir. No tienes que pulsar nada.

## My fate

royale-fate-in = 🏃 Sigues en juego: **puesto { $place }** de { $left }, con **{ $candy }** 🍬
royale-fate-out = 💨 Quedaste fuera en la ronda { $round }: **puesto { $place }** de { $entrants }, con **{ $candy }** 🍬
royale-fate-won = 👑 Ganaste: **puesto 1** de { $entrants }, con **{ $candy }** 🍬
royale-fate-watching = { $is_over ->
    [yes] No participaste en este royale. Abre el próximo con `/candy royale`.
   *[no] No participas en este royale. Puedes animar a un Distrito con el menú que hay bajo la ronda más reciente.
}
royale-fate-hiding = 🙈 Esta ronda te escondes.
royale-fate-danger = { $may_hide ->
    [yes] ⚠️ Tienes pocos caramelos, así que podrías quedar fuera pronto. Puedes esconderte una vez, con el botón 🙈.
   *[no] ⚠️ Tienes pocos caramelos, así que podrías quedar fuera pronto.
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
royale-won = 👑 { $winner }, del { $district }, gana esta partida de { $entrants } participantes con { $candy ->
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
royale-rivalry = ⚔️ La rivalidad: { $lost ->
    [0] { $first } le quitó { $took } a { $second }, y se salió con la suya
   *[other] { $took ->
        [0] { $second } le quitó { $lost } a { $first }, que aun así aguantó más
       *[other] { $first } le quitó { $took } a { $second }, perdió { $lost } a cambio y aguantó más
    }
}
royale-paid = { $coin } Todo el mundo recibe **{ $coins }**, en un máximo de { $games } royales al día.
royale-paid-winner = { $coin } { $winner } recibe **{ $coins }** más.
royale-reason = royale jugado
royale-winner-alt = { $winner }, del { $district }, lleva una corona, y el Gran Glotón está en el suelo, derrotado.
royale-picture-last-of = Gana entre { $entrants } personas
royale-picture-left = Cuántos quedan por Distrito
royale-picture-out = Fuera: { $count }
royale-picture-everyone = Todos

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

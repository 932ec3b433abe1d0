command-candy = Cazacaramelos: busca caramelos y esquiva al Gran Glotón
command-candy-party = Abre una sala en la que juega todo el mundo; los huecos se llenan con bots
    .rounds = Cuántas rondas; por defecto, 6
    .stake = Las monedas que apuesta cada participante
command-candy-host = Decide tú quién juega y qué eventos ocurren
    .players = Por ejemplo: Mafalda 5, Sancho Panza 4. Déjalo vacío para usar un formulario
command-candy-gold = Mina de oro: alguien gana caramelos
    .player = Quién encontró la mina
    .amount = Cuántos caramelos
command-candy-rain = Lluvia dulce: todo el mundo gana 2 caramelos
command-candy-theft = Saqueo: los puestos impares, empezando por el primero, pierden la mitad de sus caramelos
command-candy-tough-luck = Mala pata: quien va en primer lugar le da 1 caramelo a cada rival
command-candy-end = Termina la Caza dirigida y anuncia quién gana
command-candy-undo = Deshaz el último evento de la Caza dirigida
command-candy-leave = Sal de la fiesta de este canal, o de la sala de un royale
command-candy-board = Vuelve a mostrar la partida de caramelos de este canal

candy = Cazacaramelos
candy-no-game = No hay ninguna partida de caramelos en curso en este canal. Empieza una con `/candy royale`, `/candy party` o `/candy host`.
candy-not-hosted = En la partida de caramelos de este canal, los eventos salen al azar. Mírala con `/candy board`.

## The events, and the standings

candy-event = { $event ->
   *[gold] Mina de oro
    [rain] Lluvia dulce
    [theft] Saqueo
    [tough-luck] Mala pata
}
candy-event-told = **¡{ $event }!** { $story }
candy-gold = { $player } encuentra { $amount ->
    [one] { $amount } caramelo
   *[other] { $amount } caramelos
}.
candy-rain = Caen caramelos del cielo, y todo el mundo recibe { $rain }.
candy-theft = El Gran Glotón se lleva la mitad de los caramelos de { $players }.
candy-theft-foiled = Los escudos frenan al Gran Glotón, así que no se lleva nada.
candy-tough-luck = { $leader } tiene que dar un caramelo a cada rival, empezando por el último puesto.
candy-tough-luck-shielded = { $leader } se cubre con un escudo y no reparte nada.
candy-tough-luck-alone = Quien va en cabeza mira alrededor, pero no hay a quién pagar.
candy-drop-out = { $count ->
    [one] 💀 { $players } queda fuera.
   *[other] 💀 { $players } quedan fuera.
}
candy-won = { $count ->
    [one] 👑 ¡Gana { $winners } con { $candy ->
        [one] { $candy } caramelo
       *[other] { $candy } caramelos
    }! Su Distrito enloquece.
   *[other] 👑 ¡{ $winners } comparten la victoria con { $candy ->
        [one] { $candy } caramelo
       *[other] { $candy } caramelos
    } por persona!
}
candy-no-winner = La arena está vacía. El Gran Glotón se quedó con todo, y no gana nadie.

candy-alt = Los caramelos, en barras: { $bars }.
candy-final-caption = Marcador final
candy-picture-empty = A nadie le quedan caramelos
candy-picture-out = fuera

## The hosted game

hosted-topic = Cazacaramelos: Caza dirigida
hosted-starter = Dirigir una caza
hosted-tagline = Tú decides quién juega y qué eventos ocurren.
hosted-lesson =
    Tú decides quién juega y qué eventos ocurren: `/candy host players: Mafalda 5, Sancho 4`.

    💰 **Mina de oro** alguien gana lo que tú digas
    🌧️ **Lluvia dulce** todo el mundo gana { $rain }
    👹 **Saqueo** el Gran Glotón quita la mitad a quien va en primer lugar y a los demás puestos impares
    🍀 **Mala pata** quien va en primer lugar le da 1 caramelo a cada rival

    Quien se queda sin caramelos queda fuera. El botón ↩️ deshace el último evento. El botón 🏁 termina la partida, y gana quien tenga más caramelos.
hosted-opening = Los Distritos observan, y el Gran Glotón anda al acecho.
hosted-caption = Empieza la caza
hosted-prompt = { $host } elige el próximo evento.
hosted-finish = Terminar
hosted-undo = Deshacer
hosted-undone = ↩️ Se deshizo el último evento.
hosted-nothing-to-undo = No hay nada que deshacer. Solo puedes deshacer el último evento, y solo una vez.
hosted-no-leaving = Aquí solo juega quien dirige la partida, así que no tienes que salir. `/candy end` la termina.
candy-left = 🚪 Saliste de la partida de { $game }. { $is_forfeit ->
    [yes] Cuenta como derrota y, si apostaste algo, lo pierdes.
   *[no] Si apostaste algo, ya está de vuelta en tu monedero.
}
hosted-stopped = La partida se detuvo, y no gana nadie.
hosted-not-ranked = Esta partida no cuenta para la clasificación, porque para eso hacen falta dos participantes y un evento.
hosted-again = Dirigir otra
hosted-throw-party = Dar una fiesta

hosted-leaderboard = Caza dirigida
hosted-way-in = Termina una partida de `/candy host` con dos participantes y un evento.
hosted-score = { $wins ->
    [one] **{ $wins }** victoria · mejor botín { $candy }
   *[other] **{ $wins }** victorias · mejor botín { $candy }
}

roster-form-title = ¿Quién entra en la arena?
roster-form-label = Un nombre por línea, con sus caramelos
roster-form-example =
    Mafalda 5
    Sancho Panza 4
    Caperucita Roja
roster-empty = La lista está vacía. Escribe de 1 a { $most } participantes, como en `Mafalda 5, Sancho Panza 4`.
roster-too-many = Son más de { $most } participantes. Quita algunos nombres.
roster-ambiguous = No sé cómo leer { $entry }. Separa los nombres con comas, como en `Mafalda 5, Sancho Panza 4`; si uno acaba en número, lleva dos puntos, como en `Agente 47: 5`.
roster-bad-candy = En { $entry }, los caramelos deben ser un número entero de 1 a { $most }.
roster-repeated = { $entry } está dos veces en la lista. Da a cada participante un nombre distinto; si acaba en número, lleva dos puntos, como en `Rival 1: 10, Rival 2: 10`.
roster-bad-name = { $fault ->
    [empty] { $entry } tiene el nombre vacío; escribe de 1 a { $longest } caracteres.
    [long] { $entry } tiene un nombre demasiado largo; no pases de { $longest } caracteres.
    [control] { $entry } tiene un carácter oculto en el nombre. Escríbelo de nuevo a mano.
   *[invisible] { $entry } tiene un nombre invisible; ponle al menos un carácter que se vea.
}

gold-form-title = Mina de oro
gold-form-player = ¿Quién encontró la mina?
gold-form-amount = ¿Cuántos caramelos?
gold-bad-amount = La cantidad de caramelos debe ser un número entero de 1 a { $most }.
gold-no-player =
    { $case ->
        [several] { $typed } coincide con varios nombres: { $names }. Escribe el que buscas tal cual.
        [near] Aquí nadie se llama { $typed }. Lo más parecido: { $names }.
       *[none] Aquí nadie se llama { $typed }.
    }

## The party

party = Fiesta de caramelos
party-tagline = Supera en astucia a tus rivales y al Gran Glotón.
party-way-in = Juega con otros miembros con `/candy party`.
party-lesson = `/candy party` abre una partida para hasta { $seats } participantes. Si no hay nadie más, juegas con bots.
party-summary = Empiezas con { $candy } caramelos. Gana quien tenga más al final. En cada ronda ves qué evento viene, y luego eliges una jugada en secreto:
party-invitation = { $host } te invita a buscar caramelos durante **{ $rounds } rondas**.
party-computers-fill = Se unen bots hasta que haya { $full } participantes.
party-needs-two = Hacen falta 2 miembros o más.
party-computer = { $number ->
   *[0] Máquina
    [1] Turronbot
    [2] Churrobot
    [3] Mentabot
    [4] Flanbot
    [5] Chiclebot
}

party-choice = { $choice ->
   *[forage] Recolectar
    [dig] Cavar
    [swipe] Robar
    [guard] Vigilar
    [shield] Escudo
}
party-forage-effect = +{ $gain }
party-dig-effect = +{ $gain } si tienes suerte (1 de cada { $odds } veces)
party-swipe-effect = le quitas { $gain } a quien va justo delante de ti (el primer puesto le roba al segundo)
party-guard-effect = +{ $gain }, y quien intente robarte te paga { $fine }
party-shield-effect = usas un escudo y no pierdes nada (una vez por partida)

party-opening = Se abren las puertas. Los Distritos observan, y el Gran Glotón anda al acecho.
party-round = Ronda { $round } de { $rounds }
party-district = Distrito { $district }
party-coming = Esta ronda acaba con { $event }
party-forecast-gold = Alguien con suerte encontrará de 1 a { $most } caramelos.
party-forecast-rain = Todo el mundo ganará { $rain } caramelos. No hay peligro en ir en primer lugar.
party-forecast-theft = El Gran Glotón quitará la mitad a quien vaya en primer lugar y a los demás puestos impares. Los puestos 2, 4 y 6 están a salvo.
party-forecast-tough-luck = Quien vaya en primer lugar le dará 1 caramelo a cada rival. Es mejor ir en segundo lugar.
party-your-move = Tu jugada
party-prompt = Elige en secreto. Puedes cambiar tu jugada hasta que todo el mundo haya elegido.

party-in-round = **En la ronda { $round }**
party-foraged = 🌿 Recolecta de { $players }{ $wording ->
   *[0] {"."}
    [1] {" "}entre los arbustos de gomitas.
    [2] , con pelusa y todo.
    [3] , sin prisa pero sin pausa.
    [4] {" "}a espaldas de una ardilla.
}
party-dug-candy = ⛏️ Del hoyo de { $players } salen { $gain }{ $wording ->
   *[0] {"."}
    [1] , con solo un poquito de barro.
    [2] {" "}y un topo furioso.
    [3] : la merienda de un pirata.
    [4] , y habrá que oír la historia mil veces.
}
party-dug-dirt = ⛏️ Del hoyo de { $players } solo sale tierra{ $wording ->
   *[0] {"."}
    [1] . No, no es cacao: ya se hizo la prueba.
    [2] , pero qué hoyo tan bonito.
    [3] {" "}y una bota vieja.
    [4] , con más tierra debajo.
}
party-guarded = 💂 Turno de guardia para { $players }{ $wording ->
   *[0] {"."}
    [1] , sin quitarle ojo a un arbusto sospechoso.
    [2] , churro en ristre.
    [3] , con algún que otro ronquido.
    [4] , con la chancla a mano.
}
party-shielded = 🛡️ Un escudo protege a { $players }{ $wording ->
   *[0] {"."}
    [1] : es de turrón del duro.
    [2] , y detrás se oye masticar.
    [3] . Ayer era la tapa de la olla.
    [4] , y por encima asoma una lengua.
}
party-swiped = { $taken ->
    [0] 🦝 { $thief } no consigue quitarle nada a { $victim }.
   *[other] 🦝 { $thief } le roba { $taken } a { $victim }{ $wording ->
       *[0] {"."}
        [1] {" "}en pleno abrazo.
        [2] {" "}y deja una nota de agradecimiento.
        [3] {" "}con una caña de pescar.
        [4] , silbando con disimulo.
    }
}
party-caught = 🚨 { $guard } sorprende a { $thief }{ $wording ->
   *[0] {""}
    [1] {" "}con las manos en la masa
    [2] {" "}bajo un disfraz de maceta
    [3] {" "}echándole la culpa al viento
    [4] {" "}por culpa de un envoltorio ruidoso
} y le cobra { $paid }.
party-more-swipes = 🦝 Otros participantes que intentaron robar: { $more }.
party-forfeited = ⏰ Fuera desde la ronda { $round }, tras { $misses } rondas seguidas sin jugar: { $players }.
party-round-closed = 🍬 La ronda { $round } terminó. La fiesta sigue más abajo. 👇
party-left = { $count ->
    [one] 🚪 { $players } se fue de la fiesta.
   *[other] 🚪 { $players } se fueron de la fiesta.
}
party-more-players = …y { $more } más.
party-chosen = ✅ { $chosen ->
    [one] Ya eligió { $chosen }
   *[other] Ya eligieron { $chosen }
} de { $players }.
party-peek = { $is_over ->
    [yes] Lista completa
   *[no] Mi elección
}
party-own-choice = { $choice ->
    [none] Aún no has elegido en la ronda { $round }.
    [out] Estás fuera de esta partida.
   *[other] En la ronda { $round } elegiste **{ party-choice }**. Puedes cambiar tu jugada hasta que todo el mundo haya elegido.
}
party-reckoning = Puntuación final

party-eliminated = Estás fuera de esta partida. Quédate a mirar y únete a la próxima.
party-shield-used = Ya usaste un escudo en esta partida. Elige otra jugada.
party-reason-shield = usado en una fiesta

party-draw-event = el evento es { $event }
party-draw-dig = { $pays ->
    [yes] al cavar salen caramelos
   *[no] al cavar solo sale tierra
}
party-draw-gold-player = el puesto { $place } encuentra la mina
party-draw-gold-amount = la mina da { $candy ->
    [one] { $candy } caramelo
   *[other] { $candy } caramelos
}

## The playground's first screen

party-try = 🎉 Fiesta de caramelos
party-try-blurb = Pulsa Empezar y se unirán tres bots.
hosted-try = 🍬 Dirigir una caza
hosted-try-blurb = Tú decides los eventos.

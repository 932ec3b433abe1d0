## Quests

command-quests = Las tres misiones de hoy, y lo que pagan

quests-title = 📜 Misiones de hoy
quests-title-short = Misiones
quests-try = Ver tus misiones
quests-try-blurb = Tres al día, y todas pagan.
quests-line = { $quest } · **{ $done }/{ $times }** · paga { $pay }
quests-waiting = **Completadas otros días**
quests-next = Habrá misiones nuevas { $when }. Puedes cambiar una misión al día. Tienes una semana para cobrar una misión completada.
quests-all-off = En este canal están desactivados todos los juegos. Prueba `/quests` en otro.
quests-claim = Cobrar la { $number }
quests-swap = Cambiar la { $number }
quests-claimed = 🎁 Cobras **{ $pay }**.
quests-reason = misión
quests-lapsed = Esa misión ya caducó. Estas son las de hoy.
quests-no-swap = Solo puedes cambiar una misión sin completar al día. Mañana habrá otras.
quests-none-left = Los juegos activados aquí no tienen más misiones que ofrecer.
quests-returned-lately = Tus datos de este servidor se borraron hace poco, así que volverás a tener misiones { $when }.

quest = { $name ->
   *[play] Juega { $times } partidas de Cazacaramelos, Día de Pago o duelos hasta el final
    [win] Gana { $times } partidas de Cazacaramelos, Día de Pago o duelos, contra miembros o contra la máquina
    [contest] Juega { $times } partidas con otros miembros
    [contest-won] Vence a otro miembro en cualquier juego
    [royale] Participa en un `/candy royale`
    [party] Juega una `/candy party` hasta el final
    [party-won] Gana una `/candy party`
    [payday] Juega { $times } partidas de Día de Pago: `/payday start`
    [payday-won] Gana en Día de Pago: `/payday start`
    [payday-party] Juega una `/payday party` hasta el final
    [payday-party-won] Gana una `/payday party`
    [lottery] Cae en la Lotería de Día de Pago: `/payday start`
    [duel] Juega un `/arena duel` hasta el final
    [duel-won] Gana un `/arena duel`
    [double-blow] Elige la mejor jugada { $times } veces en un `/arena duel`
    [bout-won] Gana una pelea con paga: `/fight`
    [good-run] Gana tres rondas seguidas en una pelea con paga: `/fight`
    [league-won] Gana un ataque en la liga: `/league`
    [beast] Ataca a la bestia o celebra su caída: `/beast`
    [spin] Gira la ruleta: `/wheel spin`
}

## Achievements

command-achievements = Las insignias ganadas y las que faltan
    .member = De quién; por defecto, las tuyas

achievement-news = 🏅 Logro conseguido
achievement-earned = { $members }: **{ $title }** ({ $how })
achievements-title = 🏅 Logros
achievements-summary = { $member } ha conseguido **{ $won }** de { $all }.
achievements-line = { $state ->
    [won] 🏅 **{ $title }**
   *[other] ▫️ { $title }
}{ $is_wearable ->
    [yes] {" "}🎩
   *[no] {""}
} · { $how }{ $state ->
    [begun] {" "}· { $done }/{ $times }
   *[other] {""}
}
achievements-note = Puedes mostrar en tu perfil los nombres que llevan 🎩, con `/title`. Cada acción cuenta hasta { $most } veces al día.

achievement-title = { $name ->
   *[first-win] Con el pie derecho
    [first-quest] Misión cumplida
    [first-finery] De punta en blanco
    [first-bout] Primera estrella
    [first-temper] Con temple
    [first-champion] Matagigantes
    [finds-10] Armas hasta los dientes
    [legendary-find] Regalo de los dioses
    [good-runs-50] Libro abierto
    [champions-6] La corona de Roma
    [all-stars] Constelación
    [finds-35] Armería ambulante
    [first-league-win] Sin invitación
    [first-beast] Control de plagas
    [league-wins-50] Visita pesada
    [beast-attacks-30] Fastidiamonstruos
    [last-blow] El toque final
    [league-champion] La corona de la liga
    [beasts-8] Zoológico propio
    [games-10] Entrando en calor
    [spins-10] Todo me da vueltas
    [rivals-3] Aspirante
    [lottery-3] Con boleto en mano
    [parties-3] Rompepiñatas
    [paydays-5] Sin números rojos
    [payday-parties-3] Yo elijo primero
    [duels-5] Bautismo de arena
    [royale] El último bocado
    [streak-7] Lo de siempre
    [royales-10] Me apunto a todo
    [blows-25] Mentalista
    [jackpot] ¡Premio gordo!
    [quests-25] Trotamundos
    [contests-50] Buena compañía
    [payday-cup] Estrella del mes
    [duel-cup] Corona de laurel
    [games-100] Vieja guardia
    [spins-100] Trompo humano
    [parties-25] Alma de la fiesta
    [paydays-50] As de las finanzas
    [duels-50] Terror de la arena
    [streak-30] Parte del mobiliario
    [finery-10] Coleccionista
    [royales-won-10] Pesadilla del Glotón
    [lottery-50] Suerte sospechosa
    [rivals-100] Némesis
    [quests-200] Perfeccionista
    [great-royale] Corona de caramelo
    [champion] En lo más alto
    [jackpots-10] La ruleta me adora
    [streak-100] Como un reloj
    [games-1000] Vive aquí
}
achievement-how = { $name ->
   *[first-win] ganar una partida
    [first-quest] cobrar una misión
    [first-finery] comprar un título o un estilo de tarjeta
    [first-bout] ganar una pelea con paga
    [first-temper] mejorar un arma
    [first-champion] ganar la corona de una ciudad
    [finds-10] encontrar 10 armas distintas
    [legendary-find] encontrar un arma legendaria
    [good-runs-50] ganar tres rondas seguidas en 50 peleas
    [champions-6] vencer a los seis campeones
    [all-stars] ganar todas las estrellas del camino
    [finds-35] completar la colección de armas
    [first-league-win] ganar un ataque en la liga
    [first-beast] ayudar a derrotar a una bestia
    [league-wins-50] ganar 50 ataques en la liga
    [beast-attacks-30] atacar a las bestias 30 veces
    [last-blow] dar el golpe final a una bestia
    [league-champion] liderar la liga al acabar una semana
    [beasts-8] ayudar a derrotar a 8 bestias
    [games-10] terminar 10 partidas
    [spins-10] girar la ruleta 10 veces
    [rivals-3] ganar 3 partidas contra miembros
    [lottery-3] caer 3 veces en la Lotería
    [parties-3] ganar 3 Fiestas de caramelos
    [paydays-5] ganar 5 partidas de Día de Pago
    [payday-parties-3] ganar 3 veces en Día de Pago en grupo
    [duels-5] ganar 5 duelos
    [royale] ganar un Candy Royale
    [streak-7] abrir el regalo diario 7 días seguidos
    [royales-10] participar en 10 royales
    [blows-25] elegir la mejor jugada 25 veces en duelos
    [jackpot] ganar un premio muy poco frecuente en la ruleta
    [quests-25] cobrar 25 misiones
    [contests-50] terminar 50 partidas con miembros
    [payday-cup] ganar un torneo de Día de Pago
    [duel-cup] ganar un torneo de duelos
    [games-100] terminar 100 partidas
    [spins-100] girar la ruleta 100 veces
    [parties-25] ganar 25 Fiestas de caramelos
    [paydays-50] ganar 50 partidas de Día de Pago
    [duels-50] ganar 50 duelos
    [streak-30] abrir el regalo diario 30 días seguidos
    [finery-10] comprar 10 títulos o estilos de tarjeta
    [royales-won-10] ganar 10 royales
    [lottery-50] caer 50 veces en la Lotería
    [rivals-100] ganar 100 partidas contra miembros
    [quests-200] cobrar 200 misiones
    [great-royale] ganar un royale de 24 miembros o más
    [champion] liderar una clasificación al acabar la temporada
    [jackpots-10] ganar 10 premios muy poco frecuentes en la ruleta
    [streak-100] abrir el regalo diario 100 días seguidos
    [games-1000] terminar 1000 partidas
}

## Titles and card styles

command-title = Elige el título y el estilo de tarjeta que muestra tu perfil
    .title = Uno que hayas ganado o comprado
    .style = Uno que hayas comprado

title-title = 🎩 Tus títulos y estilos
title-advice = `/title` cambia lo que muestra tu perfil. Consigues más en `/achievements` y en `/shop`, y si lideras una clasificación cuando termina una temporada.
title-titles = Títulos
title-styles = Estilos de tarjeta
title-none = Sin título
style-none = Sencillo
title-champion = N.º 1 en { $board }, temporada { $season }
title-not-yours = No tienes ningún título ni estilo de tarjeta con el nombre { $typed }. `/title` sin opciones muestra lo que tienes.
title-not-wearable = { $title } es un logro que no da título. En `/achievements`, los que dan título llevan un 🎩.
title-not-won = Todavía no has conseguido { $title }. Para conseguirlo, tienes que { $how }.
title-button-profile = Mi perfil

finery-reason = un título o un estilo de tarjeta
finery-worn = Ya se ve en tu `/profile`.
finery-good = { $is_style ->
    [yes] Estilo de tarjeta: { $name }
   *[no] Título: { $name }
}
finery-terms = { $is_style ->
    [yes] Son colores nuevos para la tarjeta de tu `/profile`. Los conservas para siempre.
   *[no] Aparece bajo tu nombre en tu `/profile`. Lo conservas para siempre.
} No te da ventaja en ningún juego.
finery-name = { $name ->
   *[dabbler] Aprendiz de todo
    [meadow] Pradera
    [sweet-tooth] Tragadulces
    [dice-whisperer] Susurradados
    [lagoon] Laguna
    [night-owl] Ave nocturna
    [coupon-clipper] Cazaofertas
    [sand-in-my-shoes] Arena en los zapatos
    [bubblegum] Chicle
    [professional-spectator] Solo vine a mirar
    [goose-tamer] Domagansos
    [lucky-sock] Calcetín de la suerte
    [ember] Brasa
    [rules-lawyer] Reglamento en mano
    [toffee-baron] Magnate del turrón
    [comeback-kid] As de la remontada
    [carnival] Carnaval
    [snack-strategist] Estratega de la merienda
    [crowd-favourite] Ídolo de masas
    [moonlight] Luz de luna
    [fortunes-friend] Con buena estrella
    [keeper-of-keys] Guardallaves
    [high-roller] Pez gordo
    [imperial] Imperial
    [lion-whisperer] Susurra a los leones
    [sandal-collector] Fan de las sandalias
    [early-bird] Con el gallo
    [olive-expert] As de la aceituna
    [last-minute] En el último minuto
    [bullys-nightmare] Terror de abusones
    [chariot-racer] As de la cuadriga
    [toga-model] Modelo de togas
    [one-more-game] Una partida más
    [almanac] Enciclopedia andante
    [pirate-of-ostia] Pirata de Ostia
    [volcano-proof] A prueba de volcanes
    [hydra-barber] Peina a la hidra
    [oracle] Oráculo a ratos
    [marble-statue] Futura estatua
    [well-connected] Tutea al César
    [tycoon] Gran fortuna
    [living-legend] Leyenda viva
    [solid-gold] Oro macizo
    [owns-the-place] Aquí mando yo
}

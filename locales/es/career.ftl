## The career

command-fight = Lucha con tu gladiador: peleas diarias, niveles, habilidades y armas
command-gladiator = Muestra un gladiador: nivel, habilidades, arma y progreso
    .member = De quién; por defecto, el tuyo
command-caesar-career = Cambia las reglas de la carrera en todo el servidor
    .bouts = Peleas con paga al día; al principio, 5
    .pay = Las monedas por peleas, liga y bestia, en porcentaje de lo normal; al principio, 100

career = Carrera de gladiador
career-tagline = Adivina qué hará tu rival, gana estrellas y hazte más fuerte cada día.
career-lesson =
    `/fight` te da un gladiador y empieza tu primera pelea.
    En cada ronda eliges una jugada. { duel-stances }
    Tu rival muestra tres manías, y sigue una de ellas en secreto { $times } de cada { $of } veces. Averigua cuál es y aprovéchala.
    Una victoria da una estrella, experiencia y monedas, y a veces un arma. Cada dos niveles consigues una habilidad.
    Cada día recibes más peleas con paga, y practicar es gratis. `/leaderboard board:road` muestra quién tiene más estrellas.
career-try = 🏟️ Saltar a la arena
career-try-blurb = Gana tu primera pelea y adelanta un día para tener más.
career-reason-bout = pelea ganada
career-reason-aid = uso en una pelea
career-reason-temper = arma mejorada

career-rules-title = 📜 La carrera en este servidor
career-rules =
    Peleas con paga al día: **{ $bouts }**. Cada miembro puede acumular hasta { $most }.
    Paga: el **{ $pay }%** de lo normal.
    -# Con el nuevo día llegan más peleas. Una pelea ya empezada conserva su paga.

## The home screen

career-welcome-title = 🏟️ El camino a Roma
career-welcome =
    Seis ciudades y treinta rivales te separan del Coliseo.
    Pulsa **Luchar**. Recibirás un gladiador y una espada, y tu primer rival ya te espera.
career-home-title = 🏟️ Tu gladiador
career-level = Nivel **{ $level }** ({ $earned }/{ $cost } XP)
career-level-top = Nivel **{ $level }**, el máximo
career-progress = 🗺️ { $city } · ⭐ { $stars }/{ $all }
career-next = Siguiente: { $opponent } { $stars }
career-bouts = 🎟️ Peleas con paga que te quedan: **{ $count }**
career-no-bouts = 🎟️ No te quedan peleas con paga. Llegarán más { $when }.
career-bout-waits = ⏸️ Tienes una pelea a medias. Pulsa **Luchar** para seguir.
career-skill-waits = ✨ Puedes elegir una habilidad nueva. Pulsa **Habilidades**.
career-stronger-weapon = 🎒 Tienes un arma más fuerte que la que llevas en la mano. Pulsa **Equipo**.
career-could-temper = 🔥 Tu arma es débil para esta ciudad, y tienes suficiente para mejorarla. Pulsa **Equipo**.
career-without-gladiator = Ya no tienes combatientes, pero tu nivel y tus estrellas están a salvo. Reclutar a alguien cuesta { $price }.
career-no-gladiator = No tienes gladiador. Consigue uno con `/fight`.
career-button-fight = Luchar
career-button-practice = Practicar
career-button-home = Inicio
career-button-road = Camino
career-button-gear = Equipo
career-button-skills = Habilidades
career-button-recruit = Reclutar
career-button-own = Mi gladiador
gladiator-alt = { $name } está en { $city }.
career-picture-level = Nivel { $level }

## A fight against habits

habit = { $habit ->
   *[strikes] Elige ⚔️ Ataque.
    [feints] Elige 🌀 Finta.
    [parries] Elige 🛡️ Bloqueo.
    [copies] Copia tu última jugada.
    [counters] Elige lo que vence a tu última jugada.
    [yields] Elige lo que pierde contra tu última jugada.
    [repeats] Repite su propia jugada anterior.
    [forwards] Avanza en este orden: ⚔️ → 🌀 → 🛡️ → ⚔️
    [backwards] Avanza en este orden: ⚔️ → 🛡️ → 🌀 → ⚔️
    [keeps-win] Repite su jugada si ganó. Si no, avanza: ⚔️ → 🌀 → 🛡️ → ⚔️
    [keeps-loss] Repite su jugada si perdió. Si no, avanza: ⚔️ → 🌀 → 🛡️ → ⚔️
    [takes-winner] Elige la jugada que ganó la última ronda. Si hubo empate, repite.
    [takes-unused] Elige la jugada que nadie hizo en la última ronda. Si hubo empate, repite.
    [angry] Elige ⚔️ Ataque si acaba de perder una ronda. Si no, elige 🛡️ Bloqueo.
    [proud] Elige 🌀 Finta si acaba de ganar una ronda. Si no, elige ⚔️ Ataque.
    [alternates] Elige 🛡️ Bloqueo si acaba de hacer una Finta. Si no, elige 🌀 Finta.
    [counters-late] Elige lo que vence a tu jugada de hace dos rondas.
}
board-habits = { $name } sigue una de estas manías { $times } de cada { $of } veces:
board-new-habit = ⚠️ { $name } cambió de manía tras la ronda { $round }:
board-hint = { $rounds ->
    [0] Para ganar ahora: { $answer }
   *[other] Jugadas que coinciden: { $fitted } de { $rounds } · Para ganar ahora: { $answer }
}
board-round = { $edge ->
    [won] ✅ Tu { $mine } vence a su { $theirs }.
    [lost] ❌ Tu { $mine } pierde contra su { $theirs }.
   *[tied] ➖ Tu rival también elige { $mine }.
} Haces **{ $dealt }** de daño y recibes **{ $taken }**.
board-helped = ✨ Esto te ayudó: { $helpers }
board-both-fell = Caes a la vez que tu rival. Quien no perdió la ronda se levanta con 1 de salud.
board-rules = ⚔️ Ataque vence a 🌀 Finta. 🌀 Finta vence a 🛡️ Bloqueo. 🛡️ Bloqueo vence a ⚔️ Ataque.
board-weapon = Tu arma: { $bonus }.
board-last-round = La pelea termina tras la ronda { $round }. Entonces gana quien tenga la barra de salud más llena.
board-habit-was = 🔎 Su manía era: { $habit }
board-habits-were =
    🔎 Su primera manía era: { $first }
    🔎 La segunda era: { $second }
board-caption = { $is_won ->
    [yes] Victoria
   *[no] Derrota
}

## A bout on the road

bout = Pelea
bout-title = { $is_paid ->
   *[yes] { $opponent } · Ronda { $round }
    [no] { $opponent } · Práctica · Ronda { $round }
}
bout-first-round = La primera jugada siempre es al azar, así que elige cualquiera. Después, fíjate en el patrón.
bout-hints-end = Tendrás pistas hasta que ganes tus tres primeras estrellas, y siempre que practiques.
bout-champion-changes = Los campeones cambian de manía cuando les queda la mitad de la salud.
bout-shielded = 🔰 Tu escudo parará el golpe de la próxima ronda que pierdas.
bout-down = ¡Estás en el suelo! Una ❤️ vida te levanta con la mitad de tu salud. Puedes usar una vida o un escudo al día.
bout-give-up-question = ¿Quieres rendirte? Perderás esta pelea y no te dará experiencia. También puedes dejarla y volver más tarde.
bout-button-shield = Usar escudo ({ $count })
bout-button-life = Usar vida ({ $count })
bout-button-accept = Aceptar la derrota
bout-button-give-up = Rendirse
bout-button-weapon = Ver el arma
bout-button-share = Compartir
bout-result = { $is_won ->
    [yes] 🏆 Victoria contra { $opponent }
   *[no] 💀 Derrota contra { $opponent }
}
bout-was-practice = Era una práctica, así que no ganas nada.
bout-shield-kept = 🔰 No necesitaste tu escudo, así que lo conservas.
bout-no-second-aid = ❤️ No pudiste usar una vida porque hoy ya usaste un escudo o una vida.
bout-experience = **+{ $experience } XP**
bout-level-up = 🎉 ¡Subes al **nivel { $level }**! Tienes más fuerza y más salud.
bout-drop = 🎁 ¡Encuentras { $weapon } ({ $kind }, poder { $power })!
bout-duplicate = 🎁 Encuentras otra vez { $weapon }. El arma que ya tenías ahora tiene poder { $power }.
bout-champion-opens = 👑 Ya puedes luchar por la corona de la ciudad contra **{ $champion }**.
bout-city-opens = 🗺️ ¡El camino sigue hasta **{ $city }**! Allí, el límite de poder de las armas es { $cap }.
bout-road-ends = 🏛️ ¡La corona de Roma es tuya! Las peleas continúan, y ahora el límite de poder de las armas es { $cap }.

draw-habits-in-file = El archivo enumera en orden las tres manías de tu rival.
draw-habit = tu rival toma la manía n.º { $nth } de las { $habits } posibles
draw-follows-habit = tu rival sigue su manía
draw-drop = { $drops ->
    [yes] aparece un arma
   *[no] no aparece ningún arma
}
draw-rarity = la rareza es el n.º { $nth } de 100, y cuanto más alto, más rara
draw-weapon = el arma es la n.º { $nth } de { $weapons }
draw-challenger = la próxima pelea es contra { $name }

## The road

road = El camino
road-way-in = Gana una pelea con `/fight`.
road-score = { $stars ->
    [one] { $stars } estrella
   *[other] { $stars } estrellas
}
road-menu = Ver a un rival
road-alt = Un mapa de las seis ciudades y, debajo, los rivales de { $city }. Tus estrellas: { $stars }.
road-rules = Cada victoria con paga da una estrella. Vence a quien tiene la corona para abrir la siguiente ciudad.
road-champion-locked = 🔒 { $champion } tiene la corona. Estrellas que aún te faltan aquí: { $stars }
road-habits = **Manías**
road-figures = Daño { $attack } · Salud { $health }
road-level = Esta estrella está pensada para el nivel { $level }. Tú tienes nivel { $own }.
road-prize = Si ganas, recibes { $coins }.
road-no-prize = Si ganas, recibes experiencia pero ninguna paga, porque está desactivada en este servidor.
road-all-stars = Ya le has ganado las seis estrellas.

## Gear

gear-title = 🎒 Tu equipo
weapon-alt = Una imagen de esta arma: { $weapon }.
weapon-picture-power = Poder { $power }
gear-none = No tienes armas. Gana peleas para encontrar una, o usa `/arena forge`.
gear-menu = Elige un arma para usarla o mejorarla
gear-in-hand = ✊ **En tu mano**
gear-holding = Ahora llevas: { $weapon }
gear-temper-offer = 🔥 Si la mejoras, su poder sube a { $power }. Cuesta { $price }, y tienes { $held }.
gear-at-cap = { $is_on_road ->
   *[yes] En esta ciudad, el límite de poder de las armas es { $cap }. Vence a quien tiene la corona para subir ese límite.
    [no] Ningún arma puede tener más de { $cap } de poder.
}
gear-melt-question = ¿Quieres fundir { $weapon }? Recibirás { $coins }. No se puede deshacer, pero el arma seguirá en tu colección.
gear-melted = ♨️ Fundes { $weapon } y recibes { $coins }.
gear-button-wield = Usar
gear-button-temper = Mejorar ({ $price })
gear-button-melt = Fundir
gear-button-collection = Colección
gear-button-appearance = Nombre y físico

collection-title = 📖 Colección: { $found }/{ $all }
collection-alt = Las { $all } armas. Las que no has encontrado se ven oscuras. Has encontrado { $found }.
collection-odds =
    Una victoria con paga tiene un { $chance }% de probabilidades de darte un arma. Los campeones siempre dan una la primera vez que los vences.
    { $wins ->
        [one] Tu próxima victoria con paga te dará una con seguridad.
       *[other] Encontrarás una en { $wins } victorias con paga como máximo.
    }
collection-rarity = { $rarity } · { $usual }% de las armas que encuentras, { $champions }% con campeones

appearance-title = Tu gladiador
appearance-grown = En el camino, con nivel { $level }: fuerza { $strength }, salud { $health }.
appearance-advice = Todos los cambios son gratis. Un punto más de fuerza cuesta 10 de salud.
appearance-name-label = Nombre
appearance-menu = Elige a otro combatiente como gladiador
appearance-button-name = Renombrar
appearance-button-face = Otra cara
appearance-button-stronger = Más fuerza
appearance-button-tougher = Más salud

## Skills on the road

skills-title = ✨ Tus habilidades
skills-choose = **Elige una habilidad nueva**
skills-in-use = **En uso en el camino: { $count }/{ $most }**
skills-spare = **Sin usar:** { $skills }
skills-next = Podrás elegir una habilidad nueva en el nivel { $level }.

## The public card

card-title = 🏟️ Gladiador
card-no-gladiator = { $member } aún no tiene gladiador. `/fight` le da uno a cada miembro.
card-beat-champion = 👑 ¡{ $member } ha vencido a { $champion } y se lleva la corona de { $city }!
card-found = 🎁 ¡{ $member } ha encontrado { $weapon }!
card-shared-already = Ya compartiste esto. `/gladiator` muestra tu gladiador cuando quieras.

command-giveaway = Regala algo con un sorteo que cualquiera puede comprobar
command-giveaway-start = Inicia un sorteo en este canal
    .prize = Qué se gana
    .duration = P. ej. 10m, 2h 30m o 3 días; de 10 segundos a 30 días
    .winners = Cuántas personas ganan; por defecto, 1
    .role = El que hace falta para participar
    .reward = Para que el bot se la dé a cada persona que gane
    .coins = Para que el bot se las pague a cada persona que gane
command-giveaway-end = Termina un sorteo ahora y elige quién gana
    .giveaway = Cuál; por defecto, el último de este canal
command-giveaway-reroll = Sustituye a alguien que ganó por otra persona inscrita
    .giveaway = Cuál; por defecto, el último de este canal
    .winner = A quién; por defecto, a quien cierra la lista
command-giveaway-edit = Cambia el premio o el final de un sorteo en curso
    .giveaway = Cuál; por defecto, el último de este canal
    .prize = Qué se gana
    .duration = Desde ahora hasta que termine
command-giveaway-cancel = Cancela un sorteo sin que gane nadie
    .giveaway = Cuál; por defecto, el último de este canal
command-giveaway-list = Muestra los sorteos en curso y los de los últimos 30 días

giveaway-title = 🎉 Sorteo
giveaway-proof = Sorteo
giveaway-draw = Participante { $number } de { $of }
giveaway-coins = { $coin } Cada persona que gane recibe **{ $coins }**.
giveaway-coins-left = recibe lo que le quedaba a quien ganó antes: { $coins }
giveaway-reward = 🏆 Con la recompensa { $reward }
giveaway-ends = ⏳ { $winners ->
    [one] Se sortea { $when }.
   *[other] Se sortea { $when } y ganan { $winners } personas.
} Participar es gratis.
giveaway-role = 🔒 Para miembros con { $role }
giveaway-entrants = 🎟️ Participantes hasta ahora: **{ $count }**
giveaway-host = 🎤 Lo organiza { $member }
giveaway-enter = Participar
giveaway-entered = 🎟️ { $is_new ->
   *[yes] Participas con el número **{ $number }**. ¡Suerte!
    [no] Ya participabas, con el número **{ $number }**.
}
    -# Para comprobar el sorteo después, pulsa 🔍 y busca tu código `{ $ticket }` en el archivo.
giveaway-left = 🚪 Saliste de este sorteo. Para volver, pulsa el botón 🎟️ que hay debajo de él.
giveaway-turning = 🎡 La ruleta está girando… Participantes: **{ $count }**
giveaway-winner = 👑 { $member }, con el número { $number }
giveaway-drawn = { $winners ->
    [0] No se pudo elegir a nadie. Participantes: **{ $count }**
   *[other] 🎟️ Participantes: **{ $count }**
}
giveaway-passed-over = ⏭️ Participantes que salieron en el sorteo pero ya no podían ganar: **{ $count }**
giveaway-rerolls = 🔁 Veces que la organización volvió a sortear: **{ $count }**
giveaway-call = 🎉 ¡{ $winners } { $count ->
    [one] gana
   *[other] ganan
} { $prize }!
giveaway-cancelled = La organización canceló este sorteo.
giveaway-done = ✅ { $what ->
   *[ended] Se está sorteando { $prize }. Mira { $channel }.
    [rerolled] Se está sorteando de nuevo { $prize }. Lo que quede de la recompensa, si la hay, pasa a quien gane. Mira { $channel }.
    [spent] Se está sorteando de nuevo { $prize }. Quien ganó antes ya no tiene el premio entero, así que solo se traspasa lo que queda. Usa `/setup grant` si quieres añadir el resto. Mira { $channel }.
    [used-up] Se está sorteando de nuevo { $prize }. El tiempo de su recompensa se agotó, así que quien gane no recibe ningún rol. Mira { $channel }.
    [edited] Se modificó el sorteo de { $prize } en { $channel }.
    [cancelled] Se canceló el sorteo de { $prize } en { $channel }.
}

giveaway-over = Ese sorteo ya terminó.
giveaway-needs-role = Este sorteo es para miembros con { $role }.
giveaway-full = Este sorteo está lleno: ya tiene { $most } participantes.
giveaway-too-many = Un servidor puede tener { $most } sorteos a la vez. Cierra antes uno con `/giveaway end` o `/giveaway cancel`.
giveaway-bad-prize = Di cuál es el premio, con entre 1 y { $longest } caracteres.
giveaway-short-stock = Cada persona que gana se lleva una unidad, y de { $reward } solo hay { $left }. Sortea menos, o repón existencias con `/rewards edit`.
giveaway-none = Aquí no existe ese sorteo. Elige una de las sugerencias, o usa `/giveaway start`.
giveaway-wrong-stage = { $is_open ->
    [yes] El sorteo { $game } sigue en curso. `/giveaway end` lo termina ahora.
   *[no] El sorteo { $game } ya terminó. Elige otra de las sugerencias.
}
giveaway-own-entry = Participas en este sorteo, así que necesitas el permiso Gestionar servidor para terminarlo, cambiar su final o volver a sortear. Pídeselo a otra persona de la organización.
giveaway-being-drawn = Ahora mismo se está eligiendo quién gana ese sorteo. Espera el resultado y vuelve a intentarlo.
giveaway-not-a-winner = { $member } no está entre quienes lo ganaron. Indica a alguien que sí.
giveaway-nobody-left = No quedan participantes que no hayan ganado ya, así que no hay a quién elegir.
giveaway-nothing-to-edit = No indicaste qué cambiar. Añade un premio o una duración.
giveaway-list-title = 🎉 Sorteos: { $count }
giveaways = Sorteos
giveaway-list-empty = No hay ninguno. `/giveaway start` inicia uno.
giveaway-line = #{ $game } { $prize } · { $channel } · { $stage ->
   *[open] termina { $when }
    [drawn] terminó { $when }
    [cancelled] se canceló { $when }
}

## A wheel of names

command-wheel-pick = Una ruleta gratis que elige uno de los nombres que escribas
    .names = De 2 a 50, separados por comas
pick-title = Ruleta de nombres
pick-draw = Nombre { $nth } de { $of }
pick-turning = { $member } gira la ruleta. Nombres: **{ $count }**
pick-won = 🎯 La ruleta elige… ¡{ $name }!
pick-again = Quitarlo y girar
pick-alt = La ruleta se detuvo en { $name }.
pick-count = Una ruleta lleva de 2 a { $most } nombres, y ahí hay { $count }. Sepáralos con comas, como en `Pizza, Tacos, Empanadas`.
pick-bad-name = { $typed } no puede ir en la ruleta. { $fault }
pick-not-yours = Esa ruleta es de otra persona. Gira la tuya con `/wheel pick`.
pick-spun-already = El resto de esa ruleta ya se giró. Usa la más reciente, aquí abajo.

## Players

computer = Máquina
former-member = Exmiembro

## Lobbies

invitation-challenge = { $host } reta a { $rival }.
invitation-open-seat = { $host } busca rival. ¿Quién se anima?
invitation-open-game = { $host } abre una partida.
invitation-hostless = Únete ya: esta partida empieza sola al acabarse la espera.
challenged = { $rival }, ¡{ $host } te reta!
lobby-guests = { $count ->
    [0] **En la sala: { $count } de { $seats }**
   *[other] **En la sala, { $count } de { $seats }:** { $names }
}
lobby-stake = { $coin } Para unirse, cada participante apuesta **{ $coins }**. Quien gana se lleva todas las apuestas.
lobby-closes = ⏳ Se cierra { $when }.
lobby-starts = ⏳ Empieza { $when }.
lobby-joined = ✅ Estás dentro, con el número { $number }.
lobby-left = 🚪 Saliste de la sala. Si apostaste algo, ya está de vuelta en tu monedero.
lobby-ping = { $role }, ¡se abre la noche de juegos!
game-has-begun = 🚀 { $players }: empieza la partida.
your-turn = 👉 { $players }: toca jugar en { $game } (partida { $number }). El tiempo se acaba { $when }.

button-join = Unirse
button-leave = Salir
button-start = Empezar
button-accept = Aceptar
button-decline = Rechazar
button-withdraw = Retirar
button-staking = { $label } · apostar { $stake }
button-computer = Contra la máquina

called-off-title = Partida cancelada: { $game }
called-off-expired = Nadie la empezó a tiempo.
called-off-too-few = No se unió suficiente gente a tiempo.
called-off-declined = Se rechazó el reto.
called-off-withdrawn = Se retiró la invitación.
called-off-stopped = Se canceló, y nadie gana ni pierde.
called-off-refunded = Se devolvieron todas las apuestas.
called-off-next = Empieza otra partida con { $start }.

occupied = En este canal ya hay una partida en curso: { $game }, que abrió { $host }. Mírala con { $board }. Puedes empezar la tuya en un hilo.
occupied-hostless = En este canal ya hay una partida en curso: { $game }. Mírala con { $board }. Puedes empezar la tuya en un hilo.
already-playing = Ya tienes una partida de { $game } en este canal. Mírala con { $board }.
rival-playing = { $rival } ya está en una partida de { $game } en este canal. Lanza tu reto cuando termine.
against-oneself = El reto tiene que ser para otra persona. Elige a un miembro, o juega contra la máquina.
already-in = Ya estás en esta partida. Ahora falta que se una más gente.
not-in = No te has unido a esta partida, así que no hace falta que salgas.
lobby-closed = Esa invitación ya no está abierta: la partida ya empezó o terminó. Empieza otra con `/help`.
lobby-full = Esta partida está llena, con { $seats } participantes. Espera a la próxima.
not-for-you = Este reto es entre { $players }. Lanza el tuyo con { $start }.
own-challenge = Este reto es tuyo, así que debe aceptarlo tu rival. Para retirarlo, pulsa el botón 🚪.
host-only = Eso solo puede hacerlo { $host }, que está al mando de la partida, o la organización.
opener-only = Solo { $host } puede darle este lugar a la máquina. Puedes unirte a la partida, o empezar la tuya con { $start }.
too-few = Esta partida necesita al menos { $needed } miembros. Espera a que se una más gente.
stake-met-often = Hoy ya jugaste { $games } partidas con { $rival }. Hasta mañana, solo puedes jugar con esa persona sin apuesta.
stake-returned-lately = Tus datos de este servidor se borraron hace poco. Podrás volver a apostar, jugar por premios y pagar a otros miembros { $when }.
stake-pair-must-part = { $players } ya jugaron hoy { $games } partidas entre sí. Una de las dos personas debe salir para que esta partida pueda empezar.
no-stakes-with-computers = Contra la máquina no se apuesta. Omite la apuesta, o juega contra un miembro.

## A game under way

whose-turn = { $count ->
    [one] 👉 Le toca a { $players }.
   *[other] 👉 Esperando a { $players }.
}
deadline = ⏳ El tiempo se acaba { $when }.
pot = { $coin } Quien gane se lleva **{ $coins }**.
friendly = 🤝 Esta partida no cuenta para el Elo ni tiene apuesta, porque dos participantes ya jugaron hoy { $games } partidas entre sí.
friendly-returned = 🤝 Esta partida no cuenta para el Elo ni tiene apuesta, porque los datos de alguien se borraron hace poco.
board-moved = { $game }: el tablero está ahora más abajo. 👇
board-is-public = La partida sigue en el canal. Mira allí su mensaje.
round-closed = La ronda { $round } terminó. La partida sigue más abajo. 👇
missed-round = ⏰ { $players }: la última ronda pasó sin jugada. Quien no juega en { $misses } rondas seguidas queda fuera.
missed-turn = ⏰ { $players }: se acabó el tiempo del turno en { $game } (partida { $number }). { $result ->
    [forfeited] Dejaste pasar tres turnos seguidos sin jugar, así que pierdes la partida.
    [outlasted] Tu rival dejó pasar demasiados turnos sin jugar, así que la partida termina.
    [ended] La jugada automática terminó la partida.
   *[moved] Se hizo una jugada por ti. Si dejas pasar { $misses } turnos seguidos sin jugar, pierdes.
}

not-your-turn = No es tu turno. Espera la jugada de { $players }.
wrong-move = No puedes hacer esa jugada. Usa los botones que hay debajo de la partida.
round-is-closed = La ronda { $round } ya terminó. Elige en el mensaje más reciente, que puedes volver a ver con { $board }.
bystander = No juegas en esta partida: es de { $players }. Empieza la tuya con { $start }.
crowd-only = No juegas en esta partida. Como público, puedes usar su menú o sus otros botones.
not-begun = Esa partida no ha empezado: aún espera rival.
none-of-yours = No tienes ninguna partida de { $game } en este canal. Empieza una con { $start }.
game-is-over = Esa partida ya terminó. Pulsa el botón 🔁 para jugar otra.
long-gone = Esa partida terminó y ya se borró. Empieza otra con `/help`. Todavía puedes comprobar sus dados con `/verify`.

## Resigning

button-resign = Rendirse
resign-question = { $games ->
    [one] 🏳️ ¿Te rindes? Cuenta como derrota, y pierdes lo que hayas apostado.
   *[other] 🏳️ Aquí estás en { $games } partidas. ¿En cuál te rindes?
}
resign-line = { $sort ->
    [match] Partida { $game }: un encuentro de torneo entre { $players }
    [invitation] Partida { $game }: una invitación con { $players }, que solo se cancela
   *[game] Partida { $game }: entre { $players }
}
resign-confirm = Rendirse en la { $game }
resign-done = 🏳️ Te rendiste en la partida { $game }.
resign-over = La partida { $game } ya terminó.

## Its end

title-game-over = 🏁 { $game }: fin de la partida
heading-result = El resultado
verdict-draw = 🤝 Empate.
verdict-won = { $count ->
    [one] 👑 ¡Gana { $winners }!
   *[other] 👑 ¡{ $winners } comparten la victoria!
}
verdict-resigned = 🏳️ { $quitter } se rinde. 👑 ¡Gana { $winner }!
verdict-forfeited = ⏰ { $quitter } dejó pasar tres turnos sin jugar, y pierde. 👑 ¡Gana { $winner }!
pot-share = { $player } se lleva **{ $coins }**
pot-shared = { $coin } { $shares }.
pot-returned = { $coin } Se devuelven las apuestas.
stake-too-high = { $most ->
    [0] En este servidor están desactivadas las apuestas. Puedes jugar sin apostar.
   *[other] La apuesta máxima en este servidor es de { $most }. Elige una más baja.
}
ratings-moved = 📈 Elo: { $ratings }.
practice = Era una partida de práctica. Tu Elo solo cambia cuando juegas contra otros miembros.
cut-short = Esta partida terminó antes de que cada lado hiciera { $moves } jugadas, así que la victoria no cuenta para el Elo, el historial ni los logros.

button-rematch = Revancha
rematch-offered = Ya se propuso la revancha de esta partida. Búscala más abajo en el canal.
opponent-left = Tu rival se fue. Empieza otra partida con `/help`.

## Help

help-start = { $seats ->
    [2] Con { $start } retas a un miembro, esperas a que se una alguien o juegas contra la máquina.
   *[other] { $start } abre una partida para hasta { $seats } participantes.
}
help-time-limit = Si se te acaba el tiempo, se hace una jugada por ti. Si dejas pasar { $misses } turnos seguidos sin jugar, pierdes.

command-tournament = Un torneo eliminatorio de 3 a 64 miembros
command-tournament-start = Abre la sala de un torneo
    .reward = Para quien gane; solo la organización puede ofrecerla
    .coins = Un premio que paga el bot; solo la organización puede ofrecerlo
    .game = A qué se juega en sus encuentros
    .stake = Las monedas que apuesta cada participante
    .fighter = En los duelos, con qué combatiente participas
command-tournament-bracket = Vuelve a mostrar el torneo de este canal
command-tournament-leave = Retírate del torneo de este canal
command-tournament-cancel = Cancela el torneo de este canal y devuelve las apuestas

tournaments = Torneos
tournament-tagline = Un torneo eliminatorio de { $games }.
tournament-no-games = cualquier juego que active la organización
tournament-rules = Si pierdes un encuentro, quedas fuera. La última persona que queda gana, y se lleva las apuestas si las hay. Tras un empate, el encuentro se repite. Tras tres empates, se decide lanzando una moneda.
tournament-lesson =
    `/tournament start` abre un torneo eliminatorio de { $games }, para entre { $fewest } y { $most } miembros.

    { tournament-rules }

    Funciona solo y te avisa cuando tu encuentro está listo. `/tournament bracket` muestra cómo va, y con `/tournament leave` te retiras.

tournament-invitation = { $host } abre un torneo.
tournament-fewest = Hacen falta { $fewest } miembros o más.
tournament-entered = ✅ Estás dentro, con { $piece }. Te avisaré cuando tu encuentro esté listo.
tournament-match = 🏆 Encuentro de torneo: quien pierde queda fuera.
tournament-moved = 🏁 { $game }: lo que empezó aquí ya terminó. El cuadro está más abajo. 👇
friendly-tournament = 🤝 No hay apuestas, porque dos participantes ya jugaron hoy { $games } partidas entre sí.
match-ready = 🏆 { $players }: el encuentro del torneo está listo.
match-thread = 🏆 { $first } vs. { $second }
button-bracket = Cuadro

match-not-ready = Tu encuentro del torneo aún no está listo; te avisaré cuando lo esté. `/tournament bracket` muestra cómo va.
match-in-thread = Tu encuentro del torneo está en { $thread }. Juégalo allí.
match-bystander = Ese encuentro del torneo es entre { $players }. `/tournament bracket` muestra cómo van los demás.
tournament-none = No hay ningún torneo en curso en este canal. Abre uno con `/tournament start`.
tournament-left = { $has_begun ->
    [yes] 🚪 Te retiraste. Tu rival pasa de ronda y, si apostaste algo, lo pierdes.
   *[no] 🚪 Te retiraste. Si apostaste algo, ya está de vuelta en tu monedero.
}
tournament-already-out = Ya estás fuera de este torneo, así que no hace falta que te retires.
tournament-has-pot = Este torneo ya empezó y tiene apuestas o recompensa, así que solo la organización puede cancelarlo.

## The bracket

bracket-round = { $entrants ->
    [2] Final
    [4] Semifinales
    [8] Cuartos
    [16] Octavos
   *[other] Ronda de { $entrants }
}
bracket-won = { $by_lot ->
    [yes] **{ $winner }** venció a { $loser } al lanzar una moneda
   *[no] **{ $winner }** venció a { $loser }
}
bracket-playing = { $replay ->
    [yes] ⚔️ { $first } vs. { $second } (desempate)
   *[no] ⚔️ { $first } vs. { $second }
}
bracket-under-way = En juego
bracket-calls = Cada encuentro avisa a sus participantes cuando está listo.{ $waiting ->
    [0] {""}
    [one] {" "}Hay 1 más a la espera de rival.
   *[other] {" "}Hay { $waiting } más a la espera de rival.
}
bracket-no-threads = Cada encuentro tendría su hilo si yo tuviera el permiso Crear hilos públicos en un canal de texto.
bracket-champion = 👑 ¡{ $champion } gana el torneo!
bracket-no-champion = No queda nadie, así que nadie gana.
bracket-alt = El cuadro de un torneo eliminatorio de { $entrants } miembros.
bracket-picture-bye = sin rival

command-caesar-show = Pon en cartel a dos combatientes de la casa y deja que el público apueste
    .first = Un combatiente de la casa
    .second = Su rival

show = Espectáculo de César
show-lesson = La organización elige a dos combatientes de la casa con `/caesar show`. El cartel da la probabilidad de cada cual, y tienes { $seconds } segundos para apostar. Luego luchan con posturas al azar. Si quien pierde se queda con la bolsa vacía, muéstrale tu pulgar a César.
show-rules = Apuesta de { $least } a { $most } { currency-name } por un bando, una sola vez. Quienes aciertan se reparten las apuestas perdidas según lo que pusieron, menos un { $fee }%. Si hay empate o un bando sin apuestas, se devuelve todo.

## The card

show-opening = { $wording ->
   *[0] ¡Trompetas! ¡Arena! ¡Aceitunas a precio de oro! Hagan sus apuestas.
    [1] Los leones tienen la noche libre y vinieron a mirar. Hagan sus apuestas.
    [2] El oráculo ha hablado, y ha dicho: «Hagan sus apuestas».
    [3] El pan se acabó, pero queda circo. Hagan sus apuestas.
    [4] César ya tiene su cojín y su racimo de uvas. Hagan sus apuestas.
}
show-chance = { $fighter } gana el **{ $chance }%** de las veces
show-draw-chance = 🤝 El { $chance }% de sus combates acaba en empate.
show-pool = { $bets ->
    [0] { $coin } Aún no hay apuestas
    [one] { $coin } { $coins } en { $bets } apuesta · paga ×{ $pays }
   *[other] { $coin } { $coins } en { $bets } apuestas · paga ×{ $pays }
}
show-closes = ⏳ Las apuestas se cierran { $when }.
show-caption-odds = { $first }% a { $second }%
show-called-off = Se canceló antes del combate y se devolvieron todas las apuestas.

## Betting

show-bet-on = Apostar por { $fighter }
show-amount = ¿Cuánto? De { $least } a { $most }
show-bad-amount = { $typed } no sirve como apuesta. Escribe un número entero de { $least } a { $most }.
show-bet-placed = { $coin } Apuestas **{ $coins }** por { $fighter }. Lo que ganes irá directo a tu monedero.
show-bet-stands = Ya apostaste { $coins } por { $fighter }, y no hay vuelta atrás. Siéntate y disfruta.
show-own = Abriste este espectáculo, así que no puedes apostar en él. El próximo puede abrirlo otra persona de la organización.
show-closed = Las apuestas de ese espectáculo ya se cerraron. Espera al próximo de César.
show-full = Este espectáculo ya tiene sus { $most } apuestas. Espera al próximo.

## The fight

show-salute = No va más. Desde la arena saludan a César, que está mirando para otro lado.
show-caption-salute = El saludo
show-odds-were = { $is_upset ->
    [yes] ¡Sorpresa! Solo tenía un { $chance }%.
   *[no] El cartel le daba un { $chance }%.
}
show-no-bets = { $coin } Nadie había apostado.
show-bets-returned = { $is_draw ->
    [yes] { $coin } Se devuelven todas las apuestas.
   *[no] { $coin } Nadie apostó por uno de los bandos, así que se devuelven todas las apuestas.
}
show-thumb = { $verdict ->
   *[spare] Pulgar arriba · { $count }
    [kill] Pulgar abajo · { $count }
}
show-thumb-shown = Ya mostraste tu pulgar, y César lo vio. Ahora la decisión es suya.
show-verdict-given = César ya decidió, así que puedes guardar el pulgar.

## The playground's first screen

show-try = 🎪 Dar un espectáculo
show-try-blurb = La legión combate. Cambia de miembro y apuesta.

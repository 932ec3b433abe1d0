command-caesar-show = Empieza un combate entre dos combatientes de la casa, en el que los miembros pueden apostar
    .first = Un combatiente de la casa
    .second = Su rival

show = Espectáculo de César
show-lesson = La organización elige a dos combatientes de la casa con `/caesar show`. Ves qué probabilidad de ganar tiene cada uno, y tienes { $seconds } segundos para apostar. Luego luchan con jugadas al azar. Si quien pierde se queda con la bolsa vacía, puedes votar si vive o muere.
show-rules = Puedes apostar una vez, de { $least } a { $most } { currency-name }. Quienes aciertan se reparten las apuestas perdidas, y quien apostó más recibe más. El bot se queda con el { $fee }% de las apuestas perdidas. Si hay empate, o si todo el mundo apostó por el mismo combatiente, se devuelven todas las apuestas.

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
show-caption-odds = Probabilidad: { $first }% y { $second }%
show-called-off = Se canceló antes del combate y se devolvieron todas las apuestas.

## Betting

show-bet-on = Apostar por { $fighter }
show-amount = ¿Cuánto? De { $least } a { $most }
show-bad-amount = No puedo usar { $typed } como apuesta. Escribe un número entero de { $least } a { $most }.
show-bet-placed = { $coin } Apostaste **{ $coins }** por { $fighter }. Si aciertas, recibirás { currency-name } en tu monedero.
show-bet-stands = Ya apostaste { $coins } por { $fighter }, y una apuesta no se puede cambiar. El combate empieza pronto.
show-own = Abriste este espectáculo, así que no puedes apostar en él. El próximo puede abrirlo otra persona de la organización.
show-closed = Ya no puedes apostar en ese espectáculo. Espera al próximo.
show-full = Este espectáculo está lleno, con { $most } apuestas. Espera al próximo.

## The fight

show-salute = Ya no se puede apostar. Desde la arena saludan a César, que está mirando para otro lado.
show-caption-salute = El saludo
show-odds-were = { $is_upset ->
    [yes] ¡Qué sorpresa! La probabilidad era solo del { $chance }%.
   *[no] La probabilidad de que pasara era del { $chance }%.
}
show-no-bets = { $coin } Nadie había apostado.
show-bets-returned = { $is_draw ->
    [yes] { $coin } Se devuelven todas las apuestas.
   *[no] { $coin } Nadie apostó por uno de los combatientes, así que se devuelven todas las apuestas.
}
show-thumb = { $verdict ->
   *[spare] Pulgar arriba · { $count }
    [kill] Pulgar abajo · { $count }
}
show-thumb-shown = Ya votaste. Ahora decide la organización.
show-verdict-given = La organización ya decidió, así que la votación terminó.

## The playground's first screen

show-try = 🎪 Dar un espectáculo
show-try-blurb = La legión combate. Cambia de miembro y apuesta.

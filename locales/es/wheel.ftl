command-wheel = La ruleta de premios
command-wheel-spin = Gira la ruleta a cambio de una llave o de monedas
command-wheel-odds = Cada premio con su probabilidad, y el hash de tu próximo giro
    .position = Muestra solo el sector de esta posición
    .label = Muestra solo las posiciones de esta etiqueta

command-prizes = Edita la ruleta de este canal
command-prizes-keys = Decide si una llave paga un giro entero de esta ruleta o no paga nada
    .on = Verdadero para un giro entero a cualquier precio; Falso para aceptar solo monedas
command-prizes-add = Inserta un sector
    .pays = Lo que paga, diga lo que diga su etiqueta
    .reward = Una recompensa del servidor, mientras queden existencias
    .label = Coins, Life, Keys o Shields van al monedero; cualquier otra es un recuerdo, salvo que uses pays
    .value = La cantidad
    .width = Su parte de la ruleta; por defecto, 1
    .position = Dónde; 1 es al principio y, por defecto, va al final
command-prizes-remove = Quita un sector
    .position = Cuál; por defecto, el último
command-prizes-clear = Quita todos los sectores
command-prizes-preset = Carga una ruleta ya hecha
    .name = Cuál
command-prizes-price = Fija lo que cuesta un giro sin llave
    .coins = El precio

wheel = La ruleta
wheel-tagline = Tu primer giro es gratis. `/wheel pick` elige uno de los nombres que escribas.
wheel-lesson =
    `/wheel spin` cuesta una llave o, si no tienes, el precio de la ruleta ({ $price }, salvo que la organización lo cambie).

    Puedes ganar { currency-name }, llaves, escudos y vidas. `/wheel odds` muestra la probabilidad de cada premio.

    `/wheel pick` es una ruleta gratis que elige uno de los nombres que escribas.
wheel-offer = 🎡 **Un giro** por { $cost }
wheel-button-spin = Girar
wheel-button-odds = Probabilidades
wheel-leaderboard = Ruleta
wheel-way-in = Entra con `/wheel spin`.
wheel-score = { $spins ->
    [one] **{ $coins }** { $coin } en { $spins } giro
   *[other] **{ $coins }** { $coin } en { $spins } giros
}
wheel-reason-spin = giro de ruleta
wheel-reason-prize = premio de ruleta
wheel-proof = Giro de ruleta
wheel-draw = la ruleta se detiene en el punto { $point } de { $of }

## The odds

wheel-percent = { $number }%
wheel-sectors = { $sectors ->
    [one] { $sectors } sector
   *[other] { $sectors } sectores
}
wheel-economy = Un giro cuesta { $cost }. En promedio, los premios valen el **{ $rate }** de ese precio.
wheel-cost = { $key ->
   *[whole] 1 llave o, si no, **{ $price }**
    [part] **{ $price }**, o 1 llave y **{ $rest }**
    [none] **{ $price }**, y no se puede pagar con llaves
}
wheel-economy-empty = La ruleta está vacía y no girará hasta que la organización use `/prizes add` o `/prizes preset`.
odds-pays-reward = la recompensa { $reward }
odds-pays-nothing = no paga nada
wheel-resting = -# Premios agotados, que por ahora no están en la ruleta: { $sectors }
prizes-keys = ✅ { $on ->
   *[yes] Una llave paga un giro entero de esta ruleta, cueste lo que cueste.
    [no] Las llaves ya no pagan giros de esta ruleta.
}
prizes-reward-alone = Un sector con recompensa da una unidad y nada más. Omite `pays` y `value`.
wheel-generous = ⚠️ Eso supera el 100%, así que cada miembro tiene { $spins } giros al día en esta ruleta.
wheel-empty = La ruleta de este canal está vacía. La organización puede llenarla con `/prizes add` o `/prizes preset`.
wheel-full = En una ruleta caben { $most } sectores como máximo. Haz espacio con `/prizes remove`.

odds-title = 🎡 Probabilidades de la ruleta
odds-promise = 🔒 Para comprobar el próximo giro de { $member }, compara después este SHA-256 con el que muestra 🔍: { $hash }
odds-alt = Una ruleta de { wheel-sectors }, con sus anchos a escala.
odds-position-title = 🎡 Posición { $position }
odds-width = Su ancho es { $width } de { $total }.
odds-label-title = 🎡 En la ruleta
odds-label = { $count ->
    [one] { $label } está en la posición { $positions }, con una probabilidad total del **{ $chance }**.
   *[other] { $label } está en las posiciones { $positions }, con una probabilidad total del **{ $chance }**.
}
odds-position-or-label = Indica `position` o `label`, pero no ambas. Sin ninguna, verás la ruleta entera.
odds-no-label = { $case ->
    [several] { $typed } coincide con varias etiquetas: { $names }. Escribe la que buscas tal cual.
    [near] Aquí ninguna etiqueta se llama { $typed }. Lo más parecido: { $names }.
   *[none] Aquí ninguna etiqueta se llama { $typed }. La ruleta está vacía.
}

## A manager's edits

prizes-title = 🔧 La ruleta de este canal tiene { wheel-sectors }
prizes-added = { $keepsake ->
    [yes] Se añadió **{ $prize }** en la posición { $position }, con una probabilidad del { $chance }. Es un recuerdo: quien lo gana lo colecciona por su nombre.
   *[no] Se añadió **{ $prize }** en la posición { $position }, con una probabilidad del { $chance }.
}
prizes-removed = Se quitó **{ $prize }**.
prizes-cleared = Ya no queda ningún sector.
prizes-loaded = { $preset ->
   *[house] Se cargó la ruleta **de la casa**.
    [classic] Se cargó la ruleta **clásica**.
}
prizes-priced = Ahora el precio es de **{ $price }**.

## A spin

spin-turning-title = 🎡 La ruleta está girando
spin-heave = { $member } paga { $cost } y gira la ruleta…
spin-frame = { $member } ni parpadea. { $frame ->
   *[1] Gira que gira…
    [2] Ya va frenando…
    [3] Tic… tic…
}
spin-alt = La ruleta de premios gira, frena y se detiene.
spin-stopped-title = 🎡 La ruleta se detuvo
spin-won = { $is_blank ->
   *[no] 🎉 ¡{ $member } gana **{ $prize }**!
    [yes] 💨 **{ $prize }**. Esta vez { $member } no gana nada.
}
spin-gain-reward = 🏆 Es la recompensa { $reward }. Si es un rol, llega solo; si no, la entrega la organización.
spin-gain = { $item ->
   *[coins] El premio ya está en el monedero.
    [keys] Con una llave puedes girar otra vez.
    [shields] Un escudo frena un golpe en `/fight`, o protege tus caramelos en una `/candy party`.
    [lives] Una vida permite que un gladiador caído siga luchando en `/fight`, o salva una racha diaria.
}
spin-gain-cut = Eso suma { $amount } al monedero.
spin-gain-keepsake = ¡Un recuerdo! El monedero suma { $count } × { $keepsake }.
spin-next-hash = Próximo giro: hash { $hash }
spin-result-alt = La ruleta, detenida en { $label } ({ $value }).
spin-again = Girar otra vez
spin-abandoned = La persona que la giró ya se fue.
spin-used-up = Esta ruleta permite { $spins } giros al día, y ya los usaste todos. Podrás volver a girarla { $when }.

## The playground's first screen

wheel-try = 🎡 Girar la ruleta
wheel-try-blurb = Tu primer giro es gratis.

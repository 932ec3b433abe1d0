command-arena = La Arena: gladiadores, armas y duelos
command-arena-fighters = Muestra los combatientes de la casa en este canal y los de todos los miembros
command-arena-armory = Muestra las armas de la casa en este canal y las que han forjado los miembros
command-arena-rules = Muestra las reglas de César
command-arena-duel = Reta a un combatiente de otro miembro en igualdad de condiciones, o a la máquina
    .fighter = Tu combatiente; por defecto, tu gladiador
    .opponent = A qué combatiente retas; por defecto, a la máquina
    .stake = Monedas que cada miembro pone en el bote
command-arena-board = Vuelve a mostrar tu duelo de este canal
command-arena-recruit = Recluta a tu combatiente por 250 monedas: 10 x fuerza + salud no puede pasar de 300
    .name = Hasta 32 caracteres
    .strength = Se suma a cada golpe
    .health = Cuánto aguanta
command-arena-retire = Retira a uno de tus combatientes
    .fighter = A quién
command-arena-forge = Forja tu propia arma; en monedas, cuesta 50 + 20 x poder al cuadrado
    .name = Hasta 32 caracteres
    .kind = El cuerpo a cuerpo refuerza el Ataque; la distancia, la Finta; y la magia, el Bloqueo
    .power = Se suma a cada golpe
command-arena-arm = Entrega un arma a un combatiente
    .weapon = Qué arma
    .fighter = Quién la recibe
command-arena-disarm = Devuelve a la armería el arma de un combatiente
    .fighter = De quién
command-arena-destroy = Funde un arma
    .weapon = Qué arma

command-caesar = Gobierna la arena de este canal
command-caesar-fight = Organiza un combate
    .first = Un combatiente
    .second = Su rival
command-caesar-legion = Convoca a Warrior, Ranger y Mage, con sus armas
command-caesar-recruit = Añade un combatiente de la casa
    .name = { command-arena-recruit.name }
    .strength = { command-arena-recruit.strength }
    .health = { command-arena-recruit.health }
command-caesar-dismiss = Despide a un combatiente
    .fighter = A quién
command-caesar-forge = Añade un arma de la casa
    .name = { command-arena-forge.name }
    .kind = El cuerpo a cuerpo vence a la distancia; la distancia, a la magia; la magia, al cuerpo a cuerpo
    .power = { command-arena-forge.power }
command-caesar-arm = { command-arena-arm }
    .weapon = { command-arena-arm.weapon }
    .fighter = { command-arena-arm.fighter }
command-caesar-disarm = { command-arena-disarm }
    .fighter = { command-arena-disarm.fighter }
command-caesar-destroy = { command-arena-destroy }
    .weapon = { command-arena-destroy.weapon }
command-caesar-rules = Cambia las reglas que indiques
    .reward = Lo que cobra quien gana y paga quien pierde
    .armed = Falso para combatir a puño limpio
    .rounds = Tras cuántas hay empate; 0 para no poner límite
command-caesar-verdict = Perdona o ejecuta a un combatiente con la bolsa vacía
    .fighter = Quién espera el veredicto
    .verdict = Pulgar arriba o pulgar abajo
command-caesar-copy = Copia a otro canal los combatientes, las armas y las reglas de la casa
    .to = A qué canal

arena = La Arena
arena-short = Arena
arena-tagline = Reta a un duelo a otro miembro, o a la máquina.
arena-lesson =
    Tus combatientes y tus armas son tuyos en todos los canales. `/arena recruit` recluta a alguien más por { $fighter }, con { $points } × fuerza + salud ≤ { $budget }. `/arena forge` forja un arma (con poder 5 cuesta { $weapon }) y `/arena arm` la entrega.

    Cada canal tiene además a los combatientes de la casa, y la organización hace de César: `/caesar legion` los trae, `/caesar fight` organiza un combate y `/caesar show`, uno en el que todo el mundo puede apostar.

    { arena-combat }
arena-combat =
    En los combates de César, un golpe vale fuerza + poder del arma (los puños tienen 1). Con ventaja, vale el doble:
    🗡️ el cuerpo a cuerpo vence a la distancia
    🏹 la distancia vence a la magia
    🔮 la magia vence al cuerpo a cuerpo
    👊 cualquier arma vence a los puños

    Solo los combatientes de la casa tienen bolsa. Quien pierde y se queda con la bolsa vacía espera el veredicto de César.
arena-way-in = Aquí figuran los combatientes de la casa. La organización los trae con `/caesar legion`.
arena-score = { $wins ->
    [one] **{ $wins }** victoria · bolsa { $purse }
   *[other] **{ $wins }** victorias · bolsa { $purse }
}
arena-reason-recruit = reclutamiento
arena-reason-forge = arma forjada
arena-reason-melt = arma fundida
arena-reason-revival = rescate de combatiente

## Lists

arena-button-fighters = Combatientes
arena-button-armory = Armería
arena-button-rules = Reglas
arena-fighters-title = 🤺 Combatientes
arena-fighters-empty = La arena está desierta. Consigue tu combatiente con `/arena recruit`; César puede además convocar a la legión con `/caesar legion`.
arena-armory-title = 🗡️ La armería
arena-armory-empty = Los estantes están vacíos. Forja tu propia arma con `/arena forge`.
arena-owned-by = de { $owner }
arena-owned-by-house = de la casa

fighter-build = fuerza { $strength } · salud { $health }
fighter-purse = bolsa { $purse }
fighter-unarmed = 👊 sin arma
fighter-condemned = ⚖️ **espera el veredicto de César**
fighter-engaged = ⚔️ en un duelo o espectáculo

weapon-kind = { $kind ->
   *[melee] cuerpo a cuerpo
    [ranged] a distancia
    [magic] magia
}
weapon-described = { $name } ({ $kind }, poder { $power })
weapon-listed = { $name } · { $kind } · poder { $power }
weapon-held = en manos de { $fighter }
weapon-on-rack = en el estante

arena-rules-title = 📜 Las reglas de César
arena-rules-changed = 📜 Como ordenes, César
arena-decree =
    💰 Premio **{ $reward }**: lo cobra quien gana y lo paga quien pierde
    { $armed ->
       *[yes] ⚔️ Se combate **con armas**
        [no] ⚔️ Se combate **sin armas**
    }
    { $limit ->
        [0] ⏱️ Límite de rondas: **ninguno**
       *[other] ⏱️ Límite de rondas: **{ $limit }, y luego empate**
    }

## The herald

herald-title = 🏛️ El heraldo proclama
herald-title-caesar = 🏛️ Hecho está, César
herald-recruited = { $fighter } entra en la arena sin arma, con fuerza { $strength } y salud { $health }.
herald-forged = Sale de la fragua **{ $weapon }**.
herald-paid = Pagaste { $coins }.
herald-refunded = Recibes { $coins } a cambio.
herald-owner = Pertenece a { $owner }.
herald-dismissed = { $fighter } deja la arena para siempre.
herald-armed = { $fighter } empuña **{ $weapon }**.
herald-disarmed = { $fighter } se queda sin arma, y { $weapon } vuelve a la armería.
herald-destroyed = { $weapon } se funde en la fragua.
herald-left-unarmed = { $fighter } se queda sin arma.
herald-weapon-stays = { $weapon } se queda en la armería.
herald-weapon-returns = { $weapon } vuelve a la armería.
herald-legion = Entra la legión: { $names }.
herald-legion-present = La legión ya está aquí, hasta la última espada.

herald-next-equip = { $forge } forja un arma y { $arm } la entrega.
herald-next-arm = { $arm } pone un arma en manos de un combatiente.
herald-next-recruit = { $recruit } cubre la vacante.
herald-next-forge = { $forge } forja otra arma.
herald-next-fight = `/caesar fight` da comienzo a los juegos.
herald-next-duel = Busca pelea con `/arena duel`.
herald-next-legion = Prueba `/caesar fight first:Warrior second:Ranger`.

removal-question-title = 🏛️ ¿Lo confirmas, César?
removal-question = { $name } pertenece a { $owner }, y desaparecería de todos los canales para siempre. Ese miembro conserva su nivel y sus estrellas, y no recibe nada a cambio.
copy-question-title = 🏛️ ¿Reemplazar esa arena?
copy-question = { $channel } ya tiene su propia arena, César. La copia reemplaza allí los combatientes, las armas y las reglas de la casa. Los miembros conservan lo suyo.
copy-done-title = 🏛️ El imperio crece, César
copy-done = Tus reglas, { $fighters ->
    [one] { $fighters } combatiente
   *[other] { $fighters } combatientes
} y { $weapons ->
    [one] { $weapons } arma
   *[other] { $weapons } armas
} están ya también en { $channel }, y desde ahora siguen su propio camino.
copy-losses = Lo que la casa pierde allí: { $names }.
copy-brings-nothing = Esta arena no tiene combatientes ni armas de la casa, así que nada ocupa su lugar.
copy-onto-itself = Es esta misma arena: un hilo comparte la de su canal. Elige otro canal.

## Refusals

fighter-not-found = { $case ->
    [several] { $typed } coincide con varios nombres: { $names }. Escribe el nombre exacto.
    [near] Aquí no hay combatientes con el nombre { $typed }. Lo más parecido: { $names }.
   *[none] Aquí no hay combatientes con el nombre { $typed }. Recluta a alguien primero.
}
weapon-not-found = { $case ->
    [several] { $typed } coincide con varias armas: { $names }. Escribe el nombre exacto.
    [near] Aquí no hay armas con el nombre { $typed }. Lo más parecido: { $names }.
   *[none] Aquí no hay armas con el nombre { $typed }. Forja una primero.
}
weapon-gone = Esa arma ya no existe. `/fight` muestra las que te quedan, en Equipo.
arena-other-owner = Esa arma y ese combatiente no son del mismo dueño. Un combatiente solo puede llevar armas de su propio dueño.
arena-not-the-houses = { $fighter } pertenece a un miembro, y para esto hace falta un combatiente de la casa. `/caesar legion` trae tres.
fighter-gone = Ya no está en la arena. `/arena fighters` muestra quién sigue aquí.
fighter-name-taken = Ya combate alguien con el nombre { $name }. Elige otro.
weapon-name-taken = Ya hay un arma con el nombre { $name }. Elige otro.
arena-full-of-fighters = En una arena caben { $most } combatientes como máximo. César tiene que hacer espacio antes.
arena-full-of-weapons = En una arena caben { $most } armas como máximo. César tiene que hacer espacio antes.
fighter-owns-too-many = Cada miembro puede tener { $most } combatientes como máximo. Haz espacio con `/arena retire`.
weapon-owns-too-many = Cada miembro puede tener { $most } armas forjadas como máximo. Haz espacio con `/arena destroy`.
arena-not-yours = { $name } no te pertenece. Elige entre lo tuyo, o usa `/arena recruit` o `forge`.
fighter-over-budget = Esa combinación cuesta { $cost } puntos, y el límite es { $budget }: { $points } × fuerza + salud. Prueba con fuerza 10 y salud 200.
fighter-is-engaged = { $fighter } está en un reto, duelo, torneo o espectáculo. Vuelve a intentarlo cuando termine.
fighter-is-condemned = { $fighter } espera el veredicto de César. La organización lo dicta con `/caesar verdict`; pasado un día, recibe el perdón.
fighter-is-unarmed = { $fighter } ya está sin arma.
fighter-against-itself = Nadie puede luchar contra su propia sombra. Elige dos combatientes diferentes.

## A fight

fight-title = ⚔️ Ave, César: quienes van a luchar te saludan
fight-bare-hands = 👊 a puño limpio
fight-a-weapon = un arma
fight-advantage = **ventaja ×2**
fight-round = **Ronda { $round }** · { $first } inflige { $dealt }, { $second } inflige { $taken }
fight-health = Salud restante: { $first } { $left }, { $second } { $right }
fight-rounds-skipped = *…{ $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
} más de lo mismo…*
fight-won = 🏆 ¡{ $winner } gana en la ronda { $round }!
fight-both-stand = 🤝 Empate: siguen en pie tras la ronda { $round }. Las bolsas no cambian.
fight-both-fall = 🤝 Empate: caen a la vez en la ronda { $round }. Las bolsas no cambian.
fight-purses = 💰 El premio es de { $reward }. Bolsas: { $winner } **{ $won }**, { $loser } **{ $lost }**.
fight-at-mercy = ⚖️ Con la bolsa vacía, quien pierde queda a merced de César.
fight-plea = ⚖️ { $fighter } yace en la arena con la bolsa vacía y espera tu veredicto, César.

fight-alt = { $first } contra { $second }, con sus armas y su salud. { $caption }.
fight-caption-round = Ronda { $round }
fight-caption-victory = Victoria en la ronda { $round }
fight-caption-forfeit = Victoria por abandono
fight-caption-draw = Empate
fight-picture-versus = VS

## Caesar's verdict

verdict-spare = Perdonar
verdict-kill = Ejecutar
verdict-spared = César tiene piedad. { $fighter } recibe el perdón y puede volver a luchar.
verdict-killed = César baja el pulgar. { $fighter } muere, y su arma, si tenía, vuelve a la armería.
verdict-thumb-up = Pulgar arriba
verdict-thumb-down = Pulgar abajo
verdict-not-due = { $fighter } no espera ningún veredicto. Solo lo hay cuando quien pierde se queda con la bolsa vacía.
verdict-given = Ese veredicto ya se dictó. `/arena fighters` muestra quién espera uno.

## Duels

duel = Duelo
duels = Duelos
duel-tournament = Torneo de duelos
duel-matches = duelos
duels-way-in = Lucha contra otro miembro con `/arena duel`.
duels-lesson =
    `/arena duel` reta a un combatiente de otro miembro, o a la máquina si no indicas rival.
    Los duelos están igualados: los niveles no cuentan y todas las armas tienen poder { $power }. El cuerpo a cuerpo suma un { $percent }% al Ataque; la distancia, a la Finta; y la magia, al Bloqueo.
    Llevas dos habilidades, que eliges con `/arena skills`.
duel-stances = El **Ataque** vence a la **Finta**; la Finta, al **Bloqueo**; y el Bloqueo, al Ataque.
duel-rules = En cada ronda, cada cual elige en secreto. { duel-stances } La mejor postura hace el doble de daño, y la peor, la mitad.
duel-gauntlet = { $host } arroja el guante.
duel-terms = { $limit ->
    [0] 📜 No hay límite de rondas.
    [one] 📜 Tras { $limit } ronda, hay empate.
   *[other] 📜 Tras { $limit } rondas, hay empate.
}
duel-already = Ya estás en un duelo en este canal. Lo verás con `/arena board`.

duel-strike = Ataque
duel-feint = Finta
duel-parry = Bloqueo
duel-round-title = Duelo · Ronda { $round }
duel-opening = Suben las rejas y el público contiene el aliento.
duel-is-even = Los duelos están igualados: los niveles no cuentan, todas las armas tienen poder { $power } y llevas tus dos habilidades de `/arena skills`.
duel-prompt = Elige en secreto. { duel-stances }
duel-has-chosen = ✅ ya eligió
duel-nameless = Combatiente sin nombre
duel-trainer = Entrenador
duel-in-round = **En la ronda { $round }**
duel-blow = { $edge ->
    [better] { $fighter } elige { $stance } e inflige **{ $dealt }**: ¡golpe doble!
    [worse] { $fighter } elige { $stance } e inflige **{ $dealt }**, solo la mitad.
   *[even] { $fighter } elige { $stance } e inflige **{ $dealt }**.
}
duel-colour = *{ $clash ->
    [strike] { $wording ->
       *[0] { $loser } va por la mitad de un truco precioso cuando { $winner } pega, sin más.
        [1] { $loser } grita «¡mira, un burro volando!». { $winner } no mira.
        [2] { $loser } saca sus mejores pasos de tango. { $winner } no baila.
        [3] { $loser } amaga a la izquierda, amaga a la derecha y recibe a { $winner } en el centro.
        [4] { $winner } solo tiene un argumento, pero a { $loser } le entra en la cabeza.
    }
    [feint] { $wording ->
       *[0] { $loser } hace un bloqueo de manual. { $winner } está al otro lado.
        [1] { $winner } avisa de una sandalia desatada, y { $loser } lo comprueba.
        [2] { $loser } espera el golpe por la puerta, y { $winner } lo manda por la ventana.
        [3] { $winner } finge un estornudo. { $loser } baja la guardia para decir «salud».
        [4] { $loser } se asoma por encima del escudo, a ver dónde se metió { $winner }.
    }
    [parry] { $wording ->
       *[0] { $loser } embiste, y el escudo de { $winner } da las doce campanadas.
        [1] { $winner } se aparta, y { $loser } le da su merecido a la pared.
        [2] { $loser } va por lana, y { $winner } tiene las tijeras.
        [3] { $winner } no se mueve. { $loser } hace el resto.
        [4] { $loser } anuncia el ataque a gritos, y { $winner } toma apuntes.
    }
   *[even] { $wording ->
       *[0] Tal para cual.
        [1] Es como ver a alguien pelearse con el espejo.
        [2] El público sospecha que lo traían ensayado.
        [3] Tienen la misma idea, y les sale el mismo chichón.
        [4] Mucho ruido, mucho polvo y algún «perdón, perdón».
    }
}*
duel-resigned = 🏳️ { $quitter } se rinde. 🏆 ¡Gana { $winner }!
duel-forfeited = ⏰ { $quitter } pierde por abandono tras tres turnos sin jugar. 🏆 ¡Gana { $winner }!
duel-both-forfeited = ⏰ { $quitters } abandonan a la vez, así que hay empate.
duel-draw-stance = la postura que sale es { $stance }

duel-no-fighter = Necesitas tu propio combatiente. `/fight` te da el primero, y puedes comprar más con `/arena recruit`.
duel-which-fighter = ¿Cuál de tus combatientes participa?
duel-pick-fighter = Elige combatiente

## The playground's first screen

arena-try = 🏛️ Convocar a la legión
arena-try-blurb = Luego organiza un combate con /caesar fight.

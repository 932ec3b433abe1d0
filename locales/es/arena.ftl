command-arena = La Arena: gladiadores, armas y duelos
command-arena-fighters = Muestra los combatientes de la casa en este canal y los de todos los miembros
command-arena-armory = Muestra las armas de la casa en este canal y las que han forjado los miembros
command-arena-rules = Muestra las reglas de César
command-arena-duel = Reta a un combatiente de otro miembro en igualdad de condiciones, o a la máquina
    .fighter = Tu combatiente; por defecto, tu gladiador
    .opponent = A qué combatiente retas; por defecto, a la máquina
    .stake = Las monedas que apuesta cada miembro
command-arena-board = Vuelve a mostrar tu duelo de este canal
command-arena-recruit = Compra otro combatiente por 250 monedas. Prueba fuerza 10 con salud 200, o 15 con 150
    .name = Hasta 32 caracteres
    .strength = Con más fuerza hace más daño
    .health = Cuánto daño puede aguantar
command-arena-retire = Elimina para siempre a uno de tus combatientes
    .fighter = Qué combatiente
command-arena-forge = Crea tu propia arma. Con poder 1 cuesta 70 monedas; con poder 5, 550; y con poder 10, 2050
    .name = Hasta 32 caracteres
    .kind = Un arma cuerpo a cuerpo mejora el Ataque; un arma a distancia, la Finta; una mágica, el Bloqueo
    .power = Con más poder hace más daño
command-arena-arm = Entrega un arma a un combatiente
    .weapon = Qué arma
    .fighter = Quién la recibe
command-arena-disarm = Devuelve a la armería el arma de un combatiente
    .fighter = De quién
command-arena-destroy = Funde un arma
    .weapon = Qué arma

command-caesar = Administra la arena de este canal
command-caesar-fight = Haz que dos combatientes luchen ahora mismo
    .first = Un combatiente
    .second = Su rival
command-caesar-legion = Añade tres combatientes ya listos y con armas: Warrior, Ranger y Mage
command-caesar-recruit = Añade un combatiente de la casa
    .name = { command-arena-recruit.name }
    .strength = { command-arena-recruit.strength }
    .health = { command-arena-recruit.health }
command-caesar-dismiss = Despide a un combatiente
    .fighter = A quién
command-caesar-forge = Añade un arma de la casa
    .name = { command-arena-forge.name }
    .kind = Cada tipo supera al siguiente: cuerpo a cuerpo > a distancia > magia > cuerpo a cuerpo
    .power = { command-arena-forge.power }
command-caesar-arm = { command-arena-arm }
    .weapon = { command-arena-arm.weapon }
    .fighter = { command-arena-arm.fighter }
command-caesar-disarm = { command-arena-disarm }
    .fighter = { command-arena-disarm.fighter }
command-caesar-destroy = { command-arena-destroy }
    .weapon = { command-arena-destroy.weapon }
command-caesar-rules = Cambia las reglas de la arena de este canal
    .reward = Lo que cobra quien gana y paga quien pierde
    .armed = Falso para combatir a puño limpio
    .rounds = Tras cuántas rondas hay empate; 0 para no poner límite
command-caesar-verdict = Perdona o ejecuta a un combatiente con la bolsa vacía
    .fighter = Qué combatiente espera tu decisión
    .verdict = Si vive o muere
command-caesar-copy = Copia a otro canal los combatientes, las armas y las reglas de la casa
    .to = A qué canal

arena = La Arena
arena-short = Arena
arena-tagline = Reta a un duelo a otro miembro, o a la máquina.
arena-lesson =
    Tus combatientes y tus armas son tuyos en todos los canales. Con `/arena recruit` compras otro combatiente por { $fighter }. Puede ser equilibrado (fuerza 10, salud 200), fuerte (15 y 150) o resistente (6 y 240). `/arena forge` crea un arma (con poder 5 cuesta { $weapon }), y `/arena arm` se la da a un combatiente.

    Cada canal tiene también combatientes de la casa, que no son de ningún miembro. La organización hace de César: `/caesar legion` añade combatientes de la casa, `/caesar fight` hace que luchen dos y `/caesar show` deja que todo el mundo apueste en un combate.

    { arena-combat }
arena-combat =
    En los combates de César, el daño de un combatiente es su fuerza más el poder de su arma. Sin arma, el poder es 1. La mejor arma hace el doble de daño:
    🗡️ un arma cuerpo a cuerpo es mejor que un arma a distancia
    🏹 un arma a distancia es mejor que un arma mágica
    🔮 un arma mágica es mejor que un arma cuerpo a cuerpo
    👊 cualquier arma es mejor que los puños

    Cada combatiente de la casa tiene una bolsa, que es su puntuación y no es dinero de ningún miembro. Si pierde y su bolsa se queda vacía, César decide si vive.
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
arena-fighters-empty = Aquí todavía no hay combatientes. `/fight` te da uno gratis. La organización puede añadir tres con `/caesar legion`.
arena-armory-title = 🗡️ La armería
arena-armory-empty = Aquí todavía no hay armas. Crea la tuya con `/arena forge`.
arena-owned-by = de { $owner }
arena-owned-by-house = de la casa

fighter-build = fuerza { $strength } · salud { $health }
fighter-purse = bolsa { $purse }
fighter-unarmed = 👊 sin arma
fighter-condemned = ⚖️ **espera la decisión de César**
fighter-engaged = ⚔️ en un duelo o espectáculo

weapon-kind = { $kind ->
   *[melee] cuerpo a cuerpo
    [ranged] a distancia
    [magic] magia
}
weapon-described = { $name } ({ $kind }, poder { $power })
weapon-listed = { $name } · { $kind } · poder { $power }
weapon-held = en manos de { $fighter }
weapon-on-rack = sin usar

arena-rules-title = 📜 Las reglas de César
arena-rules-changed = 📜 Las reglas han cambiado
arena-decree =
    💰 Premio **{ $reward }**: se suma a la bolsa del combatiente de la casa que gana, y se resta de la del que pierde
    { $armed ->
       *[yes] ⚔️ Se combate **con armas**
        [no] ⚔️ Se combate **sin armas**
    }
    { $limit ->
        [0] ⏱️ Límite de rondas: **ninguno**
       *[other] ⏱️ Límite de rondas: **{ $limit }, y luego empate**
    }

## The herald

herald-title = 🏛️ Noticias de la arena
herald-title-caesar = 🏛️ Listo, César
herald-recruited = { $fighter } entra en la arena sin arma, con fuerza { $strength } y salud { $health }.
herald-forged = El arma nueva está lista: **{ $weapon }**.
herald-paid = Pagaste { $coins }.
herald-refunded = Recibes { $coins } a cambio.
herald-owner = Pertenece a { $owner }.
herald-dismissed = { $fighter } deja la arena para siempre.
herald-armed = { $fighter } ahora lleva **{ $weapon }**.
herald-disarmed = { $fighter } se queda sin arma, y { $weapon } vuelve a la armería.
herald-destroyed = El arma { $weapon } se fundió y ya no existe.
herald-left-unarmed = { $fighter } se queda sin arma.
herald-weapon-stays = { $weapon } se queda en la armería.
herald-weapon-returns = { $weapon } vuelve a la armería.
herald-legion = Se ha añadido lo siguiente: { $names }.
herald-legion-present = Esos combatientes y sus armas ya están aquí.

herald-next-equip = { $forge } crea un arma, y { $arm } se la da a un combatiente.
herald-next-arm = { $arm } le da un arma a un combatiente.
herald-next-recruit = { $recruit } añade un combatiente nuevo.
herald-next-forge = { $forge } crea otra arma.
herald-next-fight = Empieza un combate con `/caesar fight`.
herald-next-duel = Empieza un duelo con `/arena duel`.
herald-next-legion = Prueba `/caesar fight first:Warrior second:Ranger`.

removal-question-title = 🏛️ ¿Lo confirmas, César?
removal-question = { $name } pertenece a { $owner }, y desaparecería de todos los canales para siempre. Ese miembro conserva su nivel y sus estrellas, y no recibe nada a cambio.
copy-question-title = 🏛️ ¿Reemplazar esa arena?
copy-question = { $channel } ya tiene su propia arena, César. La copia reemplaza allí los combatientes, las armas y las reglas de la casa. Los miembros conservan lo suyo.
copy-done-title = 🏛️ La arena está copiada
copy-done = Tus reglas, { $fighters ->
    [one] { $fighters } combatiente
   *[other] { $fighters } combatientes
} y { $weapons ->
    [one] { $weapons } arma
   *[other] { $weapons } armas
} están ya también en { $channel }. Lo que cambies en una arena no afecta a la otra.
copy-losses = Lo que la casa pierde allí: { $names }.
copy-brings-nothing = Esta arena no tiene combatientes ni armas de la casa, así que nada ocupa su lugar.
copy-onto-itself = Es la misma arena, porque un hilo usa la arena de su canal. Elige otro canal.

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
fighter-gone = Ese combatiente ya no está en la arena. `/arena fighters` muestra quién sigue aquí.
fighter-name-taken = Ya combate alguien con el nombre { $name }. Elige otro.
weapon-name-taken = Ya hay un arma con el nombre { $name }. Elige otro.
arena-full-of-fighters = En una arena caben { $most } combatientes como máximo. César tiene que hacer espacio antes.
arena-full-of-weapons = En una arena caben { $most } armas como máximo. César tiene que hacer espacio antes.
fighter-owns-too-many = Cada miembro puede tener { $most } combatientes como máximo. Haz espacio con `/arena retire`.
weapon-owns-too-many = Cada miembro puede tener { $most } armas forjadas como máximo. Haz espacio con `/arena destroy`.
arena-not-yours = { $name } no te pertenece. Elige entre lo tuyo, o usa `/arena recruit` o `forge`.
fighter-over-budget = Ese combatiente sería demasiado fuerte. Prueba fuerza 10 con salud 200, fuerza 15 con salud 150 o fuerza 6 con salud 240.
fighter-is-engaged = { $fighter } está en un reto, duelo, torneo o espectáculo. Vuelve a intentarlo cuando termine.
fighter-is-condemned = { $fighter } no puede luchar hasta que la organización decida si vive, con `/caesar verdict`. Después de un día, vuelve a ser libre.
fighter-is-unarmed = { $fighter } ya está sin arma.
fighter-against-itself = Elegiste dos veces al mismo combatiente. Elige dos diferentes.

## A fight

fight-title = ⚔️ Un combate para César
fight-bare-hands = 👊 sin arma
fight-a-weapon = un arma
fight-advantage = **daño doble**
fight-round = **Ronda { $round }** · { $first } hace { $dealt } de daño, y { $second }, { $taken }
fight-health = Salud restante: { $first } { $left }, { $second } { $right }
fight-rounds-skipped = *…{ $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
} más de lo mismo…*
fight-won = 🏆 ¡{ $winner } gana en la ronda { $round }!
fight-both-stand = 🤝 Hay empate: siguen en pie tras la ronda { $round }.
fight-both-fall = 🤝 Hay empate: caen a la vez en la ronda { $round }.
fight-purses = 💰 El premio de { $reward } es para el combatiente, y no lo recibe ningún miembro. Sus bolsas quedan así: { $winner } **{ $won }**, { $loser } **{ $lost }**.
fight-at-mercy = ⚖️ Quien perdió tiene la bolsa vacía, así que la organización decide si vive.
fight-plea = ⚖️ { $fighter } ha perdido y tiene la bolsa vacía. César, ¿vive o muere?

fight-alt = { $first } lucha contra { $second }. Tienen { $left } y { $right } de salud. { $caption }.
fight-caption-round = Ronda { $round }
fight-caption-victory = Victoria en la ronda { $round }
fight-caption-forfeit = Su rival se rindió
fight-caption-draw = Empate
fight-picture-versus = VS

## Caesar's verdict

verdict-spare = Perdonar
verdict-kill = Ejecutar
verdict-spared = César tiene piedad. { $fighter } recibe el perdón y puede volver a luchar.
verdict-killed = César baja el pulgar. { $fighter } muere, y su arma, si tenía, vuelve a la armería.
verdict-thumb-up = Pulgar arriba
verdict-thumb-down = Pulgar abajo
verdict-not-due = No hay nada que decidir sobre { $fighter }. César solo decide cuando quien pierde se queda con la bolsa vacía.
verdict-given = Eso ya se decidió. `/arena fighters` muestra quién sigue esperando.

## Duels

duel = Duelo
duels = Duelos
duel-tournament = Torneo de duelos
duel-matches = duelos
duels-way-in = Lucha contra otro miembro con `/arena duel`.
duels-lesson =
    `/arena duel` reta a un combatiente de otro miembro, o a la máquina si no indicas rival.
    Los duelos están igualados: los niveles no cuentan y todas las armas tienen poder { $power }. Un arma cuerpo a cuerpo suma un { $percent }% de daño al Ataque. Un arma a distancia se lo suma a la Finta, y un arma mágica, al Bloqueo.
    Llevas dos habilidades, que eliges con `/arena skills`.
duel-stances = El **Ataque** vence a la **Finta**, la Finta vence al **Bloqueo** y el Bloqueo vence al Ataque.
duel-rules = En cada ronda eliges una jugada en secreto. { duel-stances } La jugada que gana hace el doble de daño, y la que pierde, la mitad.
duel-gauntlet = { $host } quiere un duelo.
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
    [better] { $fighter } elige { $stance } y hace **{ $dealt }** de daño: ¡el doble!
    [worse] { $fighter } elige { $stance } y hace **{ $dealt }** de daño: solo la mitad.
   *[even] { $fighter } elige { $stance } y hace **{ $dealt }** de daño.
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
duel-forfeited = ⏰ { $quitter } dejó pasar tres turnos sin jugar, y pierde. 🏆 ¡Gana { $winner }!
duel-both-forfeited = ⏰ { $quitters } dejaron pasar tres turnos sin jugar, así que hay empate.
duel-draw-stance = la jugada al azar es { $stance }

duel-no-fighter = Necesitas tu propio combatiente. `/fight` te da el primero, y puedes comprar más con `/arena recruit`.
duel-which-fighter = ¿Cuál de tus combatientes participa?
duel-pick-fighter = Elige combatiente

## The playground's first screen

arena-try = 🏛️ Convocar a la legión
arena-try-blurb = Luego organiza un combate con /caesar fight.

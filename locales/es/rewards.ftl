command-rewards = Roles y otros premios, para comprar o ganar
command-rewards-add = Añade una recompensa
    .name = Lo que ven los miembros
    .role = El que dará el bot; si no hay, la organización entrega la recompensa
    .days = Cuánto dura el rol; por defecto, para siempre
    .price = En la tienda; sin precio, solo se puede ganar
    .stock = Cuántas hay; por defecto, sin límite
command-rewards-edit = Cambia una recompensa
    .name = Cuál
    .role = El que dará el bot desde ahora
    .days = Cuánto dura el rol; 0 es para siempre
    .price = En la tienda; 0 la retira de la venta
    .stock = Cuántas quedan; -1 para no poner límite
    .rename = Su nuevo nombre
command-rewards-remove = Quita una recompensa
    .name = Cuál
command-rewards-list = Muestra las recompensas
command-rewards-claims = Mira qué se debe a quién, y márcalo como entregado

rewards-title = 🏆 Recompensas: { $count }
rewards-none = Aún no hay ninguna. Crea una con `/rewards add`.
rewards-saved = 🏆 Recompensa guardada
rewards-not-for-sale = no está a la venta
rewards-advice =
    { $is_priced ->
        [yes] Está en `/shop`, y puede usarse
       *[no] Puede usarse
    } como `reward` en `/giveaway start`, `/candy royale`, `/tournament start`, `/schedule add`, `/prizes add` o `/setup season`.
    { $has_role ->
        [yes] -# Mantén el rol del bot por encima de este.
       *[no] -# Quien la consiga aparecerá en `/rewards claims` y en el registro.
    }
rewards-full = Un servidor puede tener { $most } recompensas. Haz espacio con `/rewards remove`.
rewards-twin = Ya hay una recompensa llamada { $reward }. Elige otro nombre, o usa `/rewards edit`.
rewards-days-need-a-role = Los días son lo que dura un rol. Indica también un rol, u omite los días.
rewards-nothing-to-edit = No indicaste qué cambiar. Añade un rol, días, un precio, existencias o un nombre nuevo.
rewards-remove-question =
    ¿Quitar { $reward }? Desaparece de la tienda y de todas las ruletas, y las noches de juegos siguen sin esa recompensa.
    Los roles ya dados duran hasta su fecha de fin. Las partidas en curso aún entregan la suya (**{ $held }**), y las entregas pendientes se mantienen (**{ $owed }**).
rewards-removed = ✅ Se quitó la recompensa { $reward }.

claims-title = 🎁 Entregas pendientes: { $count }
claims-none = No se debe nada a nadie.
claims-menu = Marcar una como hecha…
claims-handed = ✅ { $member } ya recibió { $reward }.
claims-closed = Esa entrega ya está cerrada o pasó a otro miembro. `/rewards claims` muestra las pendientes.

reward-role-for-days = { $role } durante { duration-days }
reward-role-for-good = { $role } para siempre
reward-by-hand = la entrega la organización
reward-yours-until = Tienes este rol hasta el { $when }. Los días nuevos se suman a ese plazo.
reward-left = { $left ->
    [0] sin existencias
    [one] queda { $left }
   *[other] quedan { $left }
}
reward-not-found = { $case ->
    [several] { $typed } coincide con varias recompensas: { $names }. Escribe el nombre exacto.
    [near] Aquí ninguna recompensa se llama { $typed }. Lo más parecido: { $names }.
   *[none] Este servidor aún no tiene recompensas, así que ninguna se llama { $typed }. Crea una con `/rewards add`.
}
reward-managers-only = Solo la organización puede ofrecer una recompensa. Omite esa opción.
reward-needs-manage-roles = Esa recompensa es un rol, así que necesitas el permiso Gestionar roles. Pídeselo a alguien que lo tenga.
reward-roles-unknown = Discord no informó de cómo están los roles de este servidor. Inténtalo en un momento, y comprueba que el usuario del bot está en el servidor.
reward-gone = Esa recompensa ya no existe.
reward-sold-out = No quedan existencias de { $reward }. La organización puede reponerlas con `/rewards edit`.
reward-role-yours = Ya tienes { $role }, así que esto no te daría nada.
reward-handed-already = Esa persona ya recibió su recompensa, así que no puede pasar a otra. Inicia un sorteo nuevo.
reward-on-its-way = { $has_role ->
    [yes] El rol va en camino.
   *[no] La organización ya lo sabe y se encargará de la entrega.
}
reward-not-given = ⚠️ { $member }, no se pudo dar el rol de { $reward }, { $refund ->
    [0] así que la organización te lo debe. Ya está avisada.
   *[other] así que recuperas { $coins }.
}
reward-for-managers = Motivo: { $fault }
role-fault = { $fault ->
    [everyone] Todo el mundo tiene ya ese rol. Elige otro.
    [managers] { $role } es el rol de la organización, así que no puede ser una recompensa. Elige otro.
    [managed] El rol { $role } pertenece a una aplicación o a las mejoras del servidor, y nadie puede darlo. Elige otro.
    [powerful] El rol { $role } permite más que @everyone: { $powers }. El rol de una recompensa debe ser inofensivo, así que quítale eso o elige otro.
    [bot-lacks-permission] Al bot le falta el permiso Gestionar roles. Actívalo para su rol en **Ajustes del servidor → Roles**. Las recompensas sin rol funcionan igualmente.
    [above-manager] El rol { $role } no está por debajo de tu rol más alto, así que tú no podrías darlo. Pídeselo a alguien de más arriba.
    [two-factor] Este servidor exige la autenticación en dos pasos para moderar, así que la persona propietaria del bot debe activarla en su propia cuenta de Discord.
    [refused] Discord rechazó el cambio. Comprueba que el usuario del bot está en el servidor y tiene el permiso Gestionar roles.
    [deleted] El rol se eliminó.
    [member-left] Quien lo ganó se fue del servidor.
    [already-held] Ya tienes { $role }.
   *[above-bot] Un bot solo puede dar roles que estén por debajo del suyo. En **Ajustes del servidor → Roles**, arrastra el rol del bot por encima de { $role }.
}
reason-reward = recompensa de la tienda
reason-reward-refund = reembolso de un rol que no se pudo dar

table-reward = 🏆 Quien gane se lleva { $reward }.
table-reward-won = 🏆 ¡{ $player } se lleva { $reward }!
table-reward-unwon = 🏆 Esta vez nadie se lleva { $reward }.
table-coins = 🏆 Quien gane se lleva **{ $coins }**.
table-coins-split = 🏆 El premio es de **{ $coins }**. Con { $players } participantes o más, se reparte así entre los primeros puestos: { $shares }.
table-coins-won = 🏆 ¡{ $player } gana **{ $coins }**!
coins-managers-only = Solo la organización puede ofrecer un premio. Quita `coins`, o usa `stake` en su lugar.
reason-event-prize = premio de la organización
draw-reward = Entre { $winners } que comparten la victoria, la recompensa va al n.º { $nth }
schedule-reward = 🏆 Quien gane se lleva { $reward }.

## The shop's menu

shop-menu = Recompensas, títulos y estilos de tarjeta…
shop-sold-out = sin existencias
shop-question = ¿Comprar { $good } por **{ $price }**? Tienes { $held }.
shop-not-on-sale = Eso ya no está a la venta, o ya es tuyo. `/shop` muestra lo que hay.
shop-changed = ⚠️ La organización acaba de cambiar esto, así que no se compró nada. Estas son sus nuevas condiciones.

## Paying

command-pay = Pasa parte de tus monedas a otro miembro
    .member = A quién
    .amount = Cuántas
pay-done = { $coin } { $payer } le paga **{ $coins }** a { $payee }.
pay-off = En este servidor están desactivados los pagos entre miembros. La organización puede permitirlos con `/setup transfers`.
pay-oneself = No puedes enviarte un pago a ti. Elige a otro miembro.
pay-over-limit = Puedes pagar { $limit } al día, y hoy aún puedes pagar { $left }. Podrás pagar más { $when }.
pay-no-room = Hoy { $member } solo puede recibir { $room } más de otros miembros. Paga menos, o inténtalo mañana.
pay-no-room-at-all = Hoy { $member } ya no puede recibir más { currency-name } de otros miembros. Inténtalo mañana.
pay-returned-lately = No puedes pagarle a { $member } durante un día o dos, porque sus datos de este servidor se borraron hace poco.
pay-wallet-full = En el monedero de { $member } no cabe tanto. Paga menos.
pay-reason = pago
payments = Pagos

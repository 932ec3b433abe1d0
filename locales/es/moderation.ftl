command-mod = Mantén el orden en los juegos
command-mod-ban = Veta a un miembro en todos los juegos, apuestas, regalos y sorteos
    .member = A quién
    .days = Por cuánto tiempo; por defecto, para siempre
    .reason = Lo que se le dice a esa persona y al resto de la organización
command-mod-unban = Levanta un veto
    .member = De quién
command-mod-bans = Muestra los vetos
command-mod-reset = Saca a un miembro de todas las clasificaciones y devuelve su monedero al saldo inicial
    .member = A quién
command-mod-reset-server = Haz que todos los miembros empiecen de cero
command-mod-inspect = Mira de qué miembros consiguió alguien sus monedas y su Elo
    .member = Qué miembro
command-mod-strike = Quita un nombre de combatientes, armas, listas y clasificaciones, y bloquéalo
    .name = Cuál; no se repite en público
command-mod-block = Prohíbe palabras en todos los nombres que se escriban
    .word = Palabras enteras, separadas por comas. *palabra* cuenta también dentro de otras
command-mod-unblock = Vuelve a permitir una palabra o un nombre bloqueados
    .word = Cuál
command-mod-log = Mira lo que ha hecho la organización
    .member = Solo lo que hizo esa persona, o lo que se le hizo

needs-manage-server = Para eso hace falta el permiso Gestionar servidor; el rol de la organización no basta. Pídeselo a alguien que lo tenga.
outranked = { $member } tiene el permiso Gestionar servidor, y el rol de la organización no basta para esto. Pídeselo a alguien que tenga ese permiso.

## Bans

banned-until = La organización te ha vetado en los juegos de este servidor. El veto termina { $when }.{ ban-reason }
banned-for-good = La organización te ha vetado en los juegos de este servidor.{ ban-reason }
ban-reason = { $reason ->
    [none] {""}
   *[other] {" "}Motivo: { $reason }
}
other-banned = { $member } tiene un veto en los juegos de este servidor. Elige a otra persona.
ban-for-good = para siempre
ban-until = hasta el { $when }
ban-done = 🔨 Veto a { $member } { $term }. { $games ->
    [0] No tenía partidas en curso.
    [one] Pierde su partida en curso.
   *[other] Pierde sus { $games } partidas en curso.
} En un royale o un espectáculo sigue entrando en las tiradas, pero no gana nada. Conserva su monedero y sus puestos, salvo que uses `/mod reset`.
unban-not-banned = { $member } no tiene ningún veto. `/mod bans` muestra quién sí.
unban-done = ✅ { $member } puede volver a jugar.
bans-title = 🔨 Vetos: { $count }
bans-none = No hay ningún veto.

## Resets

reset-title = 🧹 ¿Reiniciar?
reset-question =
    { $member } pierde sus puestos, su historial, combatientes, armas, recuerdos, misiones, logros y títulos. Partidas en curso que perderá: **{ $games }**.
    El monedero de abajo vuelve a { $coins } y una llave, y así consta en sus movimientos. También pierde las apuestas que haya hecho. Conserva las recompensas que tenga. No se puede deshacer.
reset-never-played = { $member } nunca ha jugado aquí, así que no hay nada que reiniciar.
reset-done = ✅ { $member } empieza de cero.
reset-server-question =
    Cada miembro pierde sus puestos de todas las temporadas, su historial, combatientes, armas, recuerdos, misiones, logros y títulos. Monederos que vuelven a { $coins } y una llave: **{ $members }**. Partidas en curso que se cancelan: **{ $games }**.
    Se conservan los ajustes, las ruletas, las recompensas, los vetos y el registro. No se puede deshacer.
reset-server-done = ✅ El servidor empieza de cero. Si hay muchos miembros, tardará un momento y las partidas esperarán hasta que termine.
server-resetting = La organización está reiniciando este servidor, así que no se hizo nada. Vuelve a intentarlo en un momento.
reason-reset = reinicio de la organización

## Names

text-blocked = Eso contiene una palabra o un nombre que la organización de este servidor ha bloqueado. Elige otra cosa.
strike-done =
    ✅ Ese nombre ya no se puede escribir. Los combatientes, armas, listas, sectores y miembros que lo tenían muestran un número en su lugar, y desaparece de las clasificaciones.
    -# Los mensajes antiguos, y las recompensas y premios que escribió la organización, tendrás que quitarlos tú.
strike-no-name = { $case ->
    [near] Aquí nada se llama { $typed }, así que no cambió nada. Lo más parecido: { $names }. Para prohibir un nombre de antemano, usa `/mod block`.
   *[none] Aquí nada se llama { $typed }, así que no cambió nada. Para prohibir un nombre de antemano, usa `/mod block`.
}
block-done =
    ✅ Desde ahora no se admite en ningún nombre: { $words }. Un miembro con un nombre así aparece como un número.
    -# `palabra` cuenta como palabra entera, y `*palabra*` también dentro de otras. Para quitar un nombre ya escrito, usa `/mod strike`.
blocks-full = Un servidor puede bloquear { $most } palabras y nombres. Haz espacio con `/mod unblock`.
unblock-not-blocked = { $word } no está en la lista de bloqueo. Elige una de las sugerencias.
unblock-done = ✅ Se levantó el bloqueo de { $words }.

## Second accounts

too-new = En este servidor podrás apostar, jugar por premios y pagar cuando lleves { duration-days } con tu cuenta y en el servidor. Eso será { $when }. Mientras tanto, puedes jugar por diversión.
friendly-newcomer = 🤝 Esta partida no cuenta para el Elo ni tiene apuesta, porque alguien lleva poco tiempo en este servidor.
winnings-at-limit = { $member } ya ganó hoy { $limit } { $coin } de otros miembros, que es el máximo por día. Podrá volver a apostar { $when }. Juega sin apuesta.
pot-capped = ⚖️ Quien ganó llegó al límite de ganancias de hoy, así que el resto de participantes recupera { $coins }.
winner-disqualified = 🔨 { $cause ->
   *[banned] La organización vetó a { $players } durante esta partida, así que esa victoria no da nada.
    [reset] La organización reinició el progreso de { $players } durante esta partida, así que esa victoria no da nada.
} Las monedas que habría dado vuelven a quienes las apostaron.
channel-closed = Aquí se juega en { $channels }. ¡Nos vemos allí!
cannot-post-here = El bot no puede publicar aquí por su cuenta, así que nadie vería lo que pase después. Dale los permisos Ver canal, Enviar mensajes e Insertar enlaces en este canal y vuelve a intentarlo.

inspect-title = 🔎 Inspección
inspect-ages = Creó su cuenta { $made } y llegó aquí { $arrived }.
inspect-banned = 🔨 Con veto { $term }.
inspect-never-played = Nunca ha jugado aquí.
inspect-probation = 🌱 Le falta antigüedad para apostar o pagar. La tendrá { $when }.
inspect-room = ⚖️ Hoy aún puede ganar { $coins } de otros miembros.
inspect-dealings = **Lo ganado a otros miembros**, menos lo perdido con ellos
inspect-dealing = { $member } · **{ $coins }** { $coin } · **{ $rating }** de Elo{ $beaten ->
    [0] {""}
   *[other] {" "}· royales ganados contra esta persona: **{ $beaten }**
}{ $made ->
    [none] {""}
   *[other] {" "}· cuenta creada { $made }
}
inspect-no-dealings = No ha ganado ni perdido nada con otros miembros.
inspect-next = -# En `/wallet` están sus movimientos, y en `/mod log`, las medidas de la organización.

## The log

log-title = 📒 Registro de la organización
log-empty = No hay nada registrado.
log-kept = Se guarda durante { duration-days }
log-stood-in = { $manager } intervino en lugar de quien dirigía la partida
log-command = { $manager } usó { $command }
log-flag = { $flag ->
   *[yes] sí
    [no] no
}
log-notice = { $what ->
    [claim-opened] 🎁 Hay una entrega pendiente en `/rewards claims`
    [role-owed] ⚠️ No se pudo dar un rol, y queda pendiente en `/rewards claims`
    [role-refunded] ⚠️ No se pudo dar un rol, así que se devolvió su precio
    [role-not-taken] ⚠️ No se pudo retirar un rol. El bot lo intentará de nuevo cuando ese miembro use el bot, o puedes quitar el rol tú
    [role-not-restored] ⚠️ No se pudo devolver un rol a un miembro. El bot lo intentará de nuevo cuando ese miembro use el bot
    [role-deleted] ⚠️ Se eliminó el rol de una recompensa, así que no se vende hasta usar `/rewards edit`
    [thread-locked] 🔒 Se bloqueó un hilo, así que se cancelaron sus partidas y se devolvieron las apuestas
    [night-skipped] ⚠️ Se omitió una noche de juegos
    [night-without-reward] ⚠️ Una noche de juegos se celebra sin su recompensa, que se agotó o se quitó
   *[other] { $what }
}
log-fault = { $fault ->
    [above-bot] no está por debajo del rol del bot
    [bot-lacks-permission] al bot le falta el permiso Gestionar roles
    [two-factor] la cuenta propietaria del bot necesita la autenticación en dos pasos
    [refused] Discord rechazó el cambio
    [deleted] se eliminó
    [member-left] se fue del servidor
    [already-held] ya lo tiene
   *[other] ya no es un rol inofensivo
}
log-cause = { $cause ->
    [removed] el bot no estaba en el servidor
    [channel-closed] su canal no está entre los de `/setup channels`
    [switched-off] su juego está desactivado en ese canal
    [earlier-night] allí seguía en curso una noche de juegos anterior
   *[offline] el bot estaba desconectado
}

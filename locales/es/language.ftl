## The language itself

language-name = Español
language-locales = es-ES es-419

command-setup-language = Elige el idioma de los mensajes públicos
    .language = Los privados siguen el de cada miembro, si Ludus lo tiene
settings-language = 🗣️ Idioma **{ $language }** · `/setup language`
settings-new-language = ✅ Idioma de los mensajes públicos desde ahora: { $language }. Los privados siguen el idioma de Discord de cada miembro, si Ludus lo tiene.

## What members type

typed-dates = day-first
typed-hours = either

typed-words =
    filler: el, la, de, del, este, esta, el día, para, durante, con
    at: a, al, a la, a las, las, para las, sobre las, hacia las, a eso de las
    in: en, dentro de, de aquí a
    and: y, e
    or: o, u
    one: un, una, uno
    oclock: en punto
    am: de la mañana, por la mañana, en la mañana, a la mañana, de la madrugada, en la madrugada, de madrugada, a. m.
    pm: de la tarde, por la tarde, en la tarde, a la tarde, del mediodía, p. m.
    night: de la noche, por la noche, en la noche, a la noche
    noon: mediodía, medio día, 12 del día, doce del día, doce del mediodía
    midnight: medianoche, media noche, doce de la noche
    today: hoy, hoy mismo, hoy día, esta mañana
    tonight: esta noche, hoy por la noche, hoy en la noche, hoy a la noche, hoy de noche
    tomorrow: mañana, mñn
    next: próximo, próxima, próx, siguiente, que viene
    every: cada, a cada, los, todos los, todas las
    daily: diario, diaria, a diario, diariamente, cada día, todos los días
    weekly: semanal, semanalmente, cada semana, todas las semanas
    today pm: esta tarde
    daily am: cada mañana, todas las mañanas
    daily pm: cada tarde, todas las tardes
    daily night: cada noche, todas las noches
    every hours: cada hora, a cada hora, todas las horas, de hora en hora
    every months: mensual, mensualmente
    seconds: segundo, segundos, seg, segs
    minutes: minuto, minutos, min, mins
    hours: hora, horas, h, hs, hr, hrs
    days: día, días
    weeks: semana, semanas, sem
    months: mes, meses
    monday: lunes, lun, lu
    tuesday: martes, mar, ma
    wednesday: miércoles, miérc, miér, mié, mi
    thursday: jueves, juev, jue, ju
    friday: viernes, vier, vie, vi
    saturday: sábado, sábados, sáb, sá
    sunday: domingo, domingos, dom, do
    weekdays: entre semana, días entre semana, días de entre semana, los días entre semana, día de semana, días de semana, los días de semana, días de diario, los días de diario, laborables, día laborable, días laborables, los días laborables, en días laborables, día laboral, días laborales, los días laborales, en días laborales, día hábil, días hábiles, los días hábiles, en días hábiles, todos los días hábiles, todos los días laborables, todos los días laborales, cada día hábil, cada día laborable, cada día laboral, de lunes a viernes, lunes a viernes, de lun a vie, lun a vie, lu a vi, de l a v, l a v, l-v
    weekends: fin de semana, fines de semana, el fin de semana, los fines de semana, en fin de semana, en fines de semana, finde, findes, el finde, los findes, fds, de sábado a domingo, sábado a domingo, sáb a dom, s-d
    january: enero, ene
    february: febrero, febr, feb
    march: marzo, mzo
    april: abril, abr
    may: mayo, may
    june: junio, jun
    july: julio, jul
    august: agosto, agto, ago
    september: septiembre, setiembre, sept, sep, set
    october: octubre, oct
    november: noviembre, nov
    december: diciembre, dic
    coins: moneda, monedas
    k: mil
    m: millón, millones, mill

typed-headings =
    id: id, id de usuario, id del usuario, id usuario, id de miembro, id del miembro, id de discord, identificador, usuario, miembro
    server: servidor, id del servidor, id de servidor
    total: total, saldo, saldo total, balance, patrimonio, patrimonio neto
    part: monedas, cantidad, importe, monto, dinero, plata, créditos, puntos, moneda, efectivo, banco, monedero, cartera, billetera

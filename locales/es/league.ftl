## The league

command-league = Ataca a los gladiadores de otros miembros: tres peleas al día

league = Liga
league-title = 🏅 La liga
league-tagline = Ataca a los gladiadores de otros miembros, aunque no estén en línea.
league-button = Liga
league-lesson =
    Cada día, `/league` te da tres peleas contra gladiadores de otros miembros. No hace falta que esos miembros estén en línea.
    Estas peleas están igualadas: los niveles no cuentan, y cada lado lleva sus dos habilidades de `/arena skills`. El gladiador que defiende es un { $percent }% más fuerte, y sigue una de tres manías, elegidas por el miembro al que pertenece.
    No pierdes nada cuando vencen a tu gladiador, y puedes vengarte.
    `/leaderboard board:league` cuenta los ataques que ganas esta semana. El lunes, quien tenga el primer puesto gana la liga.
league-rules = Aquí los niveles no cuentan. Quien defiende es un { $percent }% más fuerte, y una derrota no le cuesta nada.
league-reason = pelea de liga ganada
league-way-in = Gana un ataque en `/league`.
league-score = { $wins ->
    [one] **{ $wins }** victoria · { $margin } % de salud restante en total
   *[other] **{ $wins }** victorias · { $margin } % de salud restante en total
}

league-fights = 🏅 Peleas de liga que te quedan hoy: **{ $count }**
league-no-fights = 🏅 No te quedan peleas de liga. Llegarán más { $when }.
league-fight-waits = ⏸️ Tienes una pelea de liga a medias. Pulsa **Liga** para seguir.
league-computer = { $name } (bot)
league-attacked = ☑️ ya atacaste hoy
league-report = { $was_beaten ->
    [yes] 💥 { $member } atacó a tu gladiador y ganó.
   *[no] 🛡️ { $member } atacó a tu gladiador y perdió.
}
league-place = 📍 Tu puesto esta semana: **{ $place }**. Victorias: { $wins }. La semana termina { $when }.
league-no-place = 📍 Gana un ataque para entrar en la clasificación de esta semana. La semana termina { $when }.
league-newcomer = 📍 Llevas poco tiempo en este servidor, así que tus victorias aún no figuran en la clasificación de la liga.
league-champion = 👑 { $member } ganó la liga de la semana pasada. Victorias: { $wins }.
league-rival-gone = Ese gladiador ya no está en la liga. Ataca a uno de los rivales de hoy en `/league`.
league-button-attack = Atacar a { $name }
league-button-revenge = Vengarse de { $name }
league-button-defence = Defensa

league-round = 🏅 Liga · Ronda { $round }
league-owner-away = Este gladiador pertenece a { $owner }, y lucha según sus manías.
league-their-skills = Las habilidades de tu rival:
league-deadline = Si no terminas esta pelea, la perderás { $when }.
league-result = { $is_won ->
    [yes] 🏆 Liga: victoria
   *[no] 💀 Liga: derrota
}
league-wins = 🏅 Tus victorias de esta semana: **{ $wins }**
league-lost = Con esta derrota no pierdes { currency-name } ni bajas de puesto.
league-timed-out = No terminaste esta pelea antes de la medianoche, así que la has perdido.

defence-title = 🏰 Tu defensa
defence-habits = Cuando un miembro ataca, { $gladiator } sigue una de estas manías:
defence-skills = Tus habilidades en la liga y en los duelos:
defence-advice = Quien te ataca ve las tres manías. Son más difíciles de descifrar si cada una se vence con una jugada distinta. Aprendes manías nuevas de los rivales a los que vences en el camino.
defence-menu = Elige una manía para sustituir la primera
defence-button-skills = Cambiar habilidades

## The league

command-league = Die Gladiatoren anderer Mitglieder angreifen: drei Kämpfe pro Tag

league = Liga
league-title = 🏅 Die Liga
league-tagline = Greif die Gladiatoren anderer Mitglieder an, auch wenn diese nicht online sind.
league-button = Liga
league-lesson =
    Mit `/league` bekommst du jeden Tag drei Kämpfe gegen die Gladiatoren anderer Mitglieder. Diese Mitglieder müssen dafür nicht online sein.
    Die Kämpfe sind ausgeglichen: Level zählen nicht, und jede Seite hat ihre zwei Talente aus `/arena skills`. Der angegriffene Gladiator ist { $percent } % stärker und folgt einer von drei Gewohnheiten, die sein Mitglied gewählt hat.
    Wird dein eigener Gladiator besiegt, verlierst du nichts und kannst dich rächen.
    `/leaderboard board:league` zählt die Angriffe, die du diese Woche gewinnst. Wer am Montag vorn liegt, wird Champion.
league-rules = Level zählen hier nicht. Der angegriffene Gladiator ist { $percent } % stärker und verliert bei einer Niederlage nichts.
league-reason = Ligakampf gewonnen
league-way-in = Gewinne einen Angriff mit `/league`.
league-score = { $wins ->
    [one] **{ $wins }** Sieg · insgesamt { $margin } % Gesundheit übrig
   *[other] **{ $wins }** Siege · insgesamt { $margin } % Gesundheit übrig
}

league-fights = 🏅 Ligakämpfe heute übrig: **{ $count }**
league-no-fights = 🏅 Du hast keine Ligakämpfe mehr. Neue gibt es { $when }.
league-fight-waits = ⏸️ Dein Ligakampf läuft noch. Drück auf **Liga**, um weiterzumachen.
league-computer = { $name } (Computer)
league-attacked = ☑️ heute angegriffen
league-report = { $was_beaten ->
    [yes] 💥 { $member } hat deinen Gladiator angegriffen und gewonnen.
   *[no] 🛡️ { $member } hat deinen Gladiator angegriffen und verloren.
}
league-place = 📍 Dein Platz diese Woche: **{ $place }**. Siege: { $wins }. Die Woche endet { $when }.
league-no-place = 📍 Gewinne einen Angriff, um in die Tabelle dieser Woche zu kommen. Die Woche endet { $when }.
league-newcomer = 📍 Du bist neu auf diesem Server, deshalb stehen deine Siege noch nicht in der Tabelle der Liga.
league-champion = 👑 Liga-Champion der letzten Woche ist { $member }. Siege: { $wins }.
league-rival-gone = Dieser Gladiator ist nicht mehr in der Liga. Greif einen von denen an, die `/league` dir heute anbietet.
league-button-attack = Gegen { $name }
league-button-revenge = Rache an { $name }
league-button-defence = Verteidigung

league-round = 🏅 Liga · Runde { $round }
league-owner-away = Dieser Gladiator gehört { $owner }. Er kämpft automatisch und folgt einer seiner Gewohnheiten.
league-their-skills = Die Talente deines Gegenübers:
league-deadline = Wenn du diesen Kampf nicht beendest, verlierst du ihn { $when }.
league-result = { $is_won ->
    [yes] 🏆 Liga: Sieg
   *[no] 💀 Liga: Niederlage
}
league-wins = 🏅 Deine Siege diese Woche: **{ $wins }**
league-lost = Durch diese Niederlage verlierst du keine { currency-name } und keinen Platz.
league-timed-out = Dieser Kampf war um Mitternacht nicht beendet, deshalb ist er verloren.

defence-title = 🏰 Deine Verteidigung
defence-habits = Wenn ein Mitglied angreift, folgt { $gladiator } einer dieser Gewohnheiten:
defence-skills = Deine Talente in der Liga und in Duellen:
defence-advice = Wer angreift, sieht alle drei Gewohnheiten. Am schwersten zu durchschauen sind drei, die verschiedene Antworten verlangen. Neue Gewohnheiten lernst du von jedem Gegenüber, das du auf dem Weg nach Rom besiegst.
defence-menu = Wähle eine Gewohnheit, die die erste ersetzt
defence-button-skills = Talente ändern

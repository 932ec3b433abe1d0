## The league

command-league = Attack other members' gladiators: three fights a day

league = League
league-title = 🏅 The league
league-tagline = Attack the gladiators of other members, even while they are away.
league-button = League
league-lesson =
    Every day, `/league` gives you three fights against other members' gladiators. Their owners do not need to be online.
    These fights are even: levels don't count, and each side has its two skills from `/arena skills`. The defender is { $percent }% stronger, and follows one of three habits that the owner has chosen.
    You lose nothing when your own gladiator is beaten, and you can take revenge.
    `/leaderboard board:league` counts the attacks that you win this week. On Monday, the leader becomes the champion.
league-rules = Levels don't count here. The defender is { $percent }% stronger, and loses nothing in a defeat.
league-reason = league fight won
league-way-in = Win an attack in `/league`.
league-score = { $wins ->
    [one] **{ $wins }** win · { $margin }% health left in total
   *[other] **{ $wins }** wins · { $margin }% health left in total
}

league-fights = 🏅 League fights left today: **{ $count }**
league-no-fights = 🏅 You have no league fights left. More arrive { $when }.
league-fight-waits = ⏸️ You have a league fight under way. Press **League** to go on.
# A rival whom the computer plays, where a server has too few members.
league-computer = { $name } (computer)
league-attacked = ☑️ attacked today
league-report = { $was_beaten ->
    [yes] 💥 { $member } attacked your gladiator and won.
   *[no] 🛡️ { $member } attacked your gladiator and lost.
}
league-place = 📍 Your place this week: **{ $place }**. Wins: { $wins }. The week ends { $when }.
league-no-place = 📍 Win an attack to enter this week's table. The week ends { $when }.
league-newcomer = 📍 You are new in this server, so your wins are not on the league's table yet.
league-champion = 👑 Last week's league champion is { $member }. Wins: { $wins }.
league-rival-gone = That gladiator is no longer in the league. Attack one of today's rivals in `/league`.
league-button-attack = Fight { $name }
league-button-revenge = Revenge on { $name }
league-button-defence = Defence

league-round = 🏅 League · Round { $round }
league-owner-away = This gladiator belongs to { $owner }, and fights by habit.
league-their-skills = Your rival's skills:
league-deadline = If you do not finish this fight, you lose it { $when }.
league-result = { $is_won ->
    [yes] 🏆 League: victory
   *[no] 💀 League: defeat
}
league-wins = 🏅 Your wins this week: **{ $wins }**
league-lost = You lose no { currency-name } and no place for this defeat.
league-timed-out = This fight was not finished by midnight, so it is lost.

defence-title = 🏰 Your defence
defence-habits = When a member attacks, { $gladiator } follows one of these habits:
defence-skills = Your skills in the league and in duels:
defence-advice = Attackers see all three habits. Three that need different answers are the hardest to read. You learn new habits from the opponents whom you beat on the road.
defence-menu = Pick a habit to replace the first one
defence-button-skills = Change skills

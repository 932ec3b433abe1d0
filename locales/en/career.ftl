## The career

command-fight = Fight with your gladiator: daily bouts, levels, skills and weapons
command-gladiator = Show a gladiator: level, skills, weapon and progress
    .member = Whose; yours by default
command-caesar-career = Change the career's rules for the whole server
    .bouts = Prize bouts a day; 5 at first
    .pay = The coins for bouts, the league and the beast, in percent of the usual; 100 at first

career = Gladiator career
career-tagline = Read your opponent, win stars, and grow stronger every day.
career-lesson =
    `/fight` gives you a gladiator and starts your first bout.
    Each round you choose a move. { duel-stances }
    Your opponent shows three habits, and secretly follows one of them { $times } times in { $of }. Work out which one it is, and beat it.
    A win brings a star, experience and coins, and sometimes a weapon. Every second level brings a skill.
    You get new prize bouts every day, and practice is free. `/leaderboard board:road` shows who has the most stars.
career-try = 🏟️ Become a gladiator
career-try-blurb = Win your first bout, then skip a day for more.
career-reason-bout = bout won
career-reason-aid = used in a bout
career-reason-temper = weapon tempered

career-rules-title = 📜 The career in this server
career-rules =
    Prize bouts a day: **{ $bouts }**. A member can save up to { $most }.
    Pay: **{ $pay }%** of the usual.
    -# More bouts arrive with the next day. A bout that has begun keeps its pay.

## The home screen

career-welcome-title = 🏟️ The road to Rome
career-welcome =
    Six cities and thirty opponents stand between you and the Colosseum.
    Press **Fight**. You get a gladiator and a sword, and your first opponent is waiting.
career-home-title = 🏟️ Your gladiator
career-level = Level **{ $level }** ({ $earned }/{ $cost } XP)
career-level-top = Level **{ $level }**, the highest
career-progress = 🗺️ { $city } · ⭐ { $stars }/{ $all }
career-next = Next: { $opponent } { $stars }
career-bouts = 🎟️ Prize bouts left: **{ $count }**
career-no-bouts = 🎟️ You have no prize bouts left. More arrive { $when }.
career-bout-waits = ⏸️ You have a bout under way. Press **Fight** to go on.
career-skill-waits = ✨ You can choose a new skill. Press **Skills**.
career-stronger-weapon = 🎒 You own a stronger weapon than the one in your hand. Press **Gear**.
career-could-temper = 🔥 Your weapon is weak for this city, and you have the coins to make it stronger. Press **Gear**, and then **Temper**.
career-without-gladiator = You have no fighter any more, but your level and your stars are safe. A new fighter costs { $price }.
career-no-gladiator = You have no gladiator. Use `/fight` to get one.
career-button-fight = Fight
career-button-practice = Practice
career-button-home = Home
career-button-road = Road
career-button-gear = Gear
career-button-skills = Skills
career-button-recruit = Recruit
career-button-own = My gladiator
gladiator-alt = { $name } stands in { $city }.
career-picture-level = Level { $level }

## A fight against habits

# Each sentence is about the opponent, who can be of any gender.
habit = { $habit ->
   *[strikes] Chooses ⚔️ Strike.
    [feints] Chooses 🌀 Feint.
    [parries] Chooses 🛡️ Parry.
    [copies] Copies your last move.
    [counters] Chooses what beats your last move.
    [yields] Chooses what loses to your last move.
    [repeats] Repeats their own last move.
    [forwards] Moves on in this order: ⚔️ → 🌀 → 🛡️ → ⚔️
    [backwards] Moves on in this order: ⚔️ → 🛡️ → 🌀 → ⚔️
    [keeps-win] Repeats a move that won. Otherwise moves on: ⚔️ → 🌀 → 🛡️ → ⚔️
    [keeps-loss] Repeats a move that lost. Otherwise moves on: ⚔️ → 🌀 → 🛡️ → ⚔️
    [takes-winner] Chooses the move that won the last round. Repeats a tie.
    [takes-unused] Chooses the move that nobody made last round. Repeats a tie.
    [angry] Chooses ⚔️ Strike after losing a round, and otherwise 🛡️ Parry.
    [proud] Chooses 🌀 Feint after winning a round, and otherwise ⚔️ Strike.
    [alternates] Chooses 🛡️ Parry after their own Feint, and otherwise 🌀 Feint.
    [counters-late] Chooses what beats your move from two rounds ago.
}
board-habits = { $name } follows one of these habits, { $times } times in { $of }:
board-new-habit = ⚠️ { $name } changed to another habit after round { $round }:
board-hint = { $rounds ->
    [0] To beat it now: { $answer }
   *[other] Moves that fit: { $fitted } of { $rounds } · To beat it now: { $answer }
}
board-round = { $edge ->
    [won] ✅ Your { $mine } beats { $theirs }.
    [lost] ❌ Your { $mine } loses to { $theirs }.
   *[tied] ➖ You both chose { $mine }.
} You deal **{ $dealt }** and take **{ $taken }**.
board-helped = ✨ This helped you: { $helpers }
board-both-fell = You both fell. Whoever did not lose the round gets up with 1 health.
board-rules = ⚔️ Strike beats 🌀 Feint. 🌀 Feint beats 🛡️ Parry. 🛡️ Parry beats ⚔️ Strike.
board-weapon = Your weapon: { $bonus }.
board-last-round = The fight ends after round { $round }. The fuller health bar then wins.
board-habit-was = 🔎 The habit was: { $habit }
board-habits-were =
    🔎 The first habit was: { $first }
    🔎 The second was: { $second }
board-caption = { $is_won ->
    [yes] Victory
   *[no] You lost
}

## A bout on the road

bout = Bout
bout-title = { $is_paid ->
   *[yes] { $opponent } · Round { $round }
    [no] { $opponent } · Practice · Round { $round }
}
bout-first-round = The first move is always random, so choose any. Then watch the pattern.
bout-hints-end = The hints stay for your first three stars, and in every practice.
bout-champion-changes = A champion changes to another habit at half health.
bout-shielded = 🔰 Your shield will stop the blow of the next round that you lose.
bout-down = You are down! A ❤️ life gets you up with half your health. You can use one life or one shield a day.
bout-give-up-question = Do you want to give up? This bout is then lost, and you get no experience for it. You can also leave it and come back later.
bout-button-shield = Use a shield ({ $count })
bout-button-life = Use a life ({ $count })
bout-button-accept = Accept defeat
bout-button-give-up = Give up
bout-button-weapon = See the weapon
bout-button-share = Share
bout-result = { $is_won ->
    [yes] 🏆 Victory: { $opponent }
   *[no] 💀 Defeat: { $opponent }
}
bout-was-practice = This was practice, so it earns nothing.
bout-shield-kept = 🔰 You did not need your shield, so you keep it.
bout-no-second-aid = ❤️ You could not use a life, because you have used a shield or a life today.
bout-experience = **+{ $experience } XP**
bout-level-up = 🎉 You reach **level { $level }**! You have more strength and more health.
bout-drop = 🎁 You find { $weapon } ({ $kind }, power { $power })!
bout-duplicate = 🎁 You find a second { $weapon }. Yours now has power { $power }.
bout-champion-opens = 👑 The champion will now fight you: **{ $champion }**
bout-city-opens = 🗺️ The road goes on to **{ $city }**! Weapons count up to power { $cap } there.
bout-road-ends = 🏛️ You are the champion of Rome! The bouts go on, and weapons now count up to power { $cap }.

draw-habits-in-file = The file lists the opponent's three habits in order.
draw-habit = the opponent takes habit { $nth } of the { $habits } that are possible
draw-follows-habit = the opponent follows the habit
draw-drop = { $drops ->
    [yes] a weapon drops
   *[no] no weapon drops
}
draw-rarity = the rarity is number { $nth } of 100, where higher is rarer
draw-weapon = the weapon is number { $nth } of { $weapons }
draw-challenger = the next opponent is { $name }

## The road

road = The road
road-way-in = Win a bout with `/fight`.
road-score = { $stars ->
    [one] { $stars } star
   *[other] { $stars } stars
}
road-menu = Look at an opponent
road-alt = A map of the six cities, above the opponents in { $city }. Your stars: { $stars }.
road-rules = Each prize bout that you win earns a star. Beat the champion to open the next city.
road-champion-locked = 🔒 { $champion } is the champion. Stars still needed here: { $stars }
road-habits = **Habits**
road-figures = Attack { $attack } · Health { $health }
road-level = The next star is meant for level { $level }. You are level { $own }.
road-prize = A win pays { $coins }.
road-no-prize = A win brings experience but no pay, because pay is switched off in this server.
road-all-stars = You have all six stars from this opponent.

## Gear

gear-title = 🎒 Your gear
weapon-alt = A picture of this weapon: { $weapon }.
weapon-picture-power = Power { $power }
gear-none = You have no weapon. Win bouts to find one, or use `/arena forge`.
gear-menu = Pick a weapon to use or improve
gear-in-hand = ✊ **In your hand**
gear-holding = In your hand now: { $weapon }
gear-temper-offer = 🔥 Tempering raises its power to { $power }. That costs { $price }, and you have { $held }.
gear-at-cap = { $is_on_road ->
   *[yes] In this city, a weapon counts up to power { $cap }. Beat the champion to raise that limit.
    [no] No weapon can have more than power { $cap }.
}
gear-melt-question = Do you want to melt down { $weapon }? You get { $coins }. This cannot be undone, but the weapon stays in your collection.
gear-melted = ♨️ You melt down { $weapon }, and get { $coins }.
gear-button-wield = Use it
gear-button-temper = Temper ({ $price })
gear-button-melt = Melt
gear-button-collection = Collection
gear-button-appearance = Name and build

collection-title = 📖 Collection: { $found }/{ $all }
collection-alt = The { $all } weapons. Those that you have not found are dark. You have found { $found }.
collection-odds =
    A win in a prize bout has a { $chance }% chance to drop a weapon. A champion always drops one the first time that you win.
    { $wins ->
        [one] Your next win is sure to drop one.
       *[other] You are sure to find one within { $wins } wins.
    }
collection-rarity = { $rarity } · { $usual }% of drops, { $champions }% from champions

appearance-title = Your gladiator
appearance-grown = On the road, at level { $level }: strength { $strength }, health { $health }.
appearance-advice = All changes are free. One more strength costs 10 health.
appearance-name-label = Name
appearance-menu = Make another fighter your gladiator
appearance-button-name = Rename
appearance-button-face = New face
appearance-button-stronger = More strength
appearance-button-tougher = More health

## Skills on the road

skills-title = ✨ Your skills
skills-choose = **Choose one new skill**
skills-in-use = **In use on the road: { $count }/{ $most }**
skills-spare = **Not in use:** { $skills }
skills-next = You can choose a new skill at level { $level }.

## The public card

card-title = 🏟️ Gladiator
card-no-gladiator = { $member } has no gladiator yet. `/fight` gives every member one.
card-beat-champion = 👑 { $member } has beaten { $champion }, the champion of { $city }!
card-found = 🎁 { $member } has found { $weapon }!
card-shared-already = You have shared this already. `/gladiator` shows your gladiator at any time.

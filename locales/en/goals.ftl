## Quests

command-quests = Today's three quests, and what they pay

quests-title = 📜 Today's quests
quests-title-short = Quests
quests-try = See your quests
quests-try-blurb = Three a day, and each pays.
quests-line = { $quest } · **{ $done }/{ $times }** · pays { $pay }
quests-waiting = **Finished on earlier days**
quests-next = New quests come { $when }. You can swap one quest a day. You have a week to claim a finished quest.
quests-all-off = Every game is switched off in this channel. Try `/quests` in another.
quests-claim = Claim { $number }
quests-swap = Swap { $number }
quests-claimed = 🎁 You claim **{ $pay }**.
quests-reason = quest
quests-lapsed = That quest's time is over. These are today's.
quests-no-swap = You can swap one unfinished quest a day, and no more. Tomorrow brings new ones.
quests-none-left = The games that are on here have no other quest to give.
quests-returned-lately = Your data here was deleted a short time ago, so your quests begin again { $when }.

quest = { $name ->
   *[play] Play { $times } games of Candy Catchers, Pay Day or duels to their end
    [win] Win { $times } games of Candy Catchers, Pay Day or duels, against members or the computer
    [contest] Play { $times } games with other members
    [contest-won] Beat another member at any game
    [royale] Enter a `/candy royale`
    [party] Play a `/candy party` to its end
    [party-won] Win a `/candy party`
    [payday] Play { $times } games of Pay Day: `/payday start`
    [payday-won] Win at Pay Day: `/payday start`
    [payday-party] Play a `/payday party` to its end
    [payday-party-won] Win a `/payday party`
    [lottery] Land on the Lottery in Pay Day: `/payday start`
    [duel] Fight an `/arena duel` to its end
    [duel-won] Win an `/arena duel`
    [double-blow] Choose the better move { $times } times in an `/arena duel`
    [bout-won] Win a prize bout: `/fight`
    [good-run] Win three rounds in a row in a prize bout: `/fight`
    [league-won] Win an attack in the `/league`
    [beast] Attack the `/beast`, or celebrate its fall
    [spin] Spin the wheel: `/wheel spin`
}

## Achievements

command-achievements = Badges won, and still to win
    .member = Whose; yours by default

achievement-news = 🏅 Achieved
achievement-earned = { $members }: **{ $title }** ({ $how })
achievements-title = 🏅 Achievements
achievements-summary = { $member } has won **{ $won }** of { $all }.
achievements-line = { $state ->
    [won] 🏅 **{ $title }**
   *[other] ▫️ { $title }
}{ $is_wearable ->
    [yes] {" "}🎩
   *[no] {""}
} · { $how }{ $state ->
    [begun] {" "}· { $done }/{ $times }
   *[other] {""}
}
achievements-note = An achievement with a 🎩 is also a title, which `/title` puts on your profile. Each action counts up to { $most } times a day.

achievement-title = { $name ->
   *[first-win] Off the Mark
    [first-quest] Errand Runner
    [first-finery] Dressed Up
    [first-bout] First Star
    [first-temper] Sharpened
    [first-champion] Giant Slayer
    [finds-10] Well Armed
    [legendary-find] Favourite of the Gods
    [good-runs-50] Open Book
    [champions-6] Champion of Rome
    [all-stars] Constellation
    [finds-35] Walking Armory
    [first-league-win] Gate Crasher
    [first-beast] Pest Control
    [league-wins-50] Uninvited Guest
    [beast-attacks-30] Monster Botherer
    [last-blow] Finishing Touch
    [league-champion] League Champion
    [beasts-8] Zookeeper
    [games-10] Warmed Up
    [spins-10] A Little Dizzy
    [rivals-3] Contender
    [lottery-3] Ticket Holder
    [parties-3] Party Trick
    [paydays-5] In the Black
    [payday-parties-3] First Pick
    [duels-5] Blooded
    [royale] Last One Munching
    [streak-7] Regular
    [royales-10] Volunteer
    [blows-25] Mind Reader
    [jackpot] Jackpot!
    [quests-25] Adventurer
    [contests-50] Good Company
    [payday-cup] Employee of the Month
    [duel-cup] Laurel Bearer
    [games-100] Old Hand
    [spins-100] Spin Doctor
    [parties-25] Life of the Party
    [paydays-50] Chief Accountant
    [duels-50] Terror of the Sand
    [streak-30] Part of the Furniture
    [finery-10] Collector
    [royales-won-10] Bully's Bane
    [lottery-50] Suspiciously Lucky
    [rivals-100] Nemesis
    [quests-200] Completionist
    [great-royale] Candy Crown
    [champion] Top of the Board
    [jackpots-10] Wheel's Favourite
    [streak-100] Clockwork
    [games-1000] Lives Here
}
achievement-how = { $name ->
   *[first-win] win a game
    [first-quest] claim a quest
    [first-finery] buy a title or a card style
    [first-bout] win a prize bout
    [first-temper] temper a weapon
    [first-champion] beat a city's champion
    [finds-10] find 10 different weapons
    [legendary-find] find a legendary weapon
    [good-runs-50] win three rounds in a row in 50 bouts
    [champions-6] beat all six champions
    [all-stars] win every star on the road
    [finds-35] complete the collection of weapons
    [first-league-win] win a league attack
    [first-beast] help to defeat a beast
    [league-wins-50] win 50 league attacks
    [beast-attacks-30] attack beasts 30 times
    [last-blow] deal the last blow to a beast
    [league-champion] lead the league when a week ends
    [beasts-8] help to defeat 8 beasts
    [games-10] finish 10 games
    [spins-10] spin the wheel 10 times
    [rivals-3] win 3 games against members
    [lottery-3] land on the Lottery 3 times
    [parties-3] win 3 Candy parties
    [paydays-5] win 5 games of Pay Day
    [payday-parties-3] win 3 Pay Day parties
    [duels-5] win 5 duels
    [royale] win a Candy Royale
    [streak-7] take the daily gift 7 days in a row
    [royales-10] enter 10 royales
    [blows-25] choose the better move 25 times in duels
    [jackpot] win a very rare prize on a wheel
    [quests-25] claim 25 quests
    [contests-50] finish 50 games with members
    [payday-cup] win a Pay Day tournament
    [duel-cup] win a tournament of duels
    [games-100] finish 100 games
    [spins-100] spin the wheel 100 times
    [parties-25] win 25 Candy parties
    [paydays-50] win 50 games of Pay Day
    [duels-50] win 50 duels
    [streak-30] take the daily gift 30 days in a row
    [finery-10] buy 10 titles or card styles
    [royales-won-10] win 10 royales
    [lottery-50] land on the Lottery 50 times
    [rivals-100] win 100 games against members
    [quests-200] claim 200 quests
    [great-royale] win a royale of 24 members or more
    [champion] lead a board when its season ends
    [jackpots-10] win 10 very rare prizes on a wheel
    [streak-100] take the daily gift 100 days in a row
    [games-1000] finish 1,000 games
}

## Titles and card styles

command-title = Choose the title and the card style that your profile shows
    .title = One that you have won or bought
    .style = One that you have bought

title-title = 🎩 Your wardrobe
title-advice = `/title` changes what your profile shows. You get more from `/achievements` and the `/shop`, and by leading a leaderboard when a season ends.
title-titles = Titles
title-styles = Card styles
title-none = No title
style-none = Plain
title-champion = { $board } champion, season { $season }
title-not-yours = You have no title or card style called { $typed }. `/title` alone lists what you have.
title-not-wearable = { $title } is an achievement that gives no title. In `/achievements`, those that give a title have a 🎩.
title-not-won = You have not won { $title } yet. To win it, { $how }.
title-button-profile = My profile

finery-reason = a title or a card style
finery-worn = It is on your `/profile` now.
finery-good = { $is_style ->
    [yes] Card style: { $name }
   *[no] Title: { $name }
}
finery-terms = { $is_style ->
    [yes] These are new colours for your `/profile` card. You keep them for ever.
   *[no] It is shown under your name on your `/profile`. You keep it for ever.
} It does not help you in any game.
finery-name = { $name ->
   *[dabbler] Dabbler
    [meadow] Meadow
    [sweet-tooth] Sweet Tooth
    [dice-whisperer] Dice Whisperer
    [lagoon] Lagoon
    [night-owl] Night Owl
    [coupon-clipper] Coupon Clipper
    [sand-in-my-shoes] Sand in My Shoes
    [bubblegum] Bubblegum
    [professional-spectator] Professional Spectator
    [goose-tamer] Goose Tamer
    [lucky-sock] Wearer of the Lucky Sock
    [ember] Ember
    [rules-lawyer] Rules Lawyer
    [toffee-baron] Toffee Magnate
    [comeback-kid] Comeback Kid
    [carnival] Carnival
    [snack-strategist] Snack Strategist
    [crowd-favourite] Crowd Favourite
    [moonlight] Moonlight
    [fortunes-friend] Fortune's Friend
    [keeper-of-keys] Keeper of the Keys
    [high-roller] High Roller
    [imperial] Imperial
    [lion-whisperer] Lion Whisperer
    [sandal-collector] Sandal Collector
    [early-bird] Early Bird
    [olive-expert] Olive Expert
    [last-minute] Last-Minute Hero
    [bullys-nightmare] Bully's Nightmare
    [chariot-racer] Chariot Racer
    [toga-model] Toga Model
    [one-more-game] One More Game
    [almanac] Walking Almanac
    [pirate-of-ostia] Pirate of Ostia
    [volcano-proof] Volcano-Proof
    [hydra-barber] Hydra's Barber
    [oracle] Part-Time Oracle
    [marble-statue] Future Statue
    [well-connected] Knows Caesar
    [tycoon] Tycoon
    [living-legend] Living Legend
    [solid-gold] Solid Gold
    [owns-the-place] Owns the Place
}

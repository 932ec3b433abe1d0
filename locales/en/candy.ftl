command-candy = Candy Catchers: hunt candy and dodge the Big Bully
command-candy-party = Open a lobby in which everyone plays; computers fill empty places
    .rounds = How many rounds; 6 by default
    .stake = Coins that each player puts in the pot
command-candy-host = Name the players yourself, and call the events
    .players = Such as: Batman 5, Katniss Everdeen 4. Leave it out for a form
command-candy-gold = Struck Gold: one player gains candy
    .player = Who struck gold
    .amount = How much candy
command-candy-rain = Raining Candy: everyone gains 2
command-candy-theft = Theft: the leader and every second player after them lose half of their candy
command-candy-tough-luck = Tough Luck: the leader gives everyone else 1
command-candy-end = Finish the hosted game and name the winner
command-candy-undo = Take back the hosted game's last event
command-candy-leave = Leave this channel's party, or a royale's lobby
command-candy-board = Show this channel's Candy game again

candy = Candy Catchers
candy-no-game = There is no Candy game running in this channel. Start one with `/candy royale`, `/candy party` or `/candy host`.
candy-not-hosted = This channel's Candy game draws its own events. `/candy board` shows it.

## The events, and the standings

candy-event = { $event ->
   *[gold] Struck Gold
    [rain] Raining Candy
    [theft] Theft
    [tough-luck] Tough Luck
}
candy-event-told = **{ $event }!** { $story }
candy-gold = { $player } finds { $amount } candy.
candy-rain = Candy falls from the sky, and everyone gets { $rain }.
candy-theft = The Big Bully takes half from { $players }.
candy-theft-foiled = Shields stop the Big Bully, so he takes nothing.
candy-tough-luck = { $leader } must give one candy to each other player, starting with the last.
candy-tough-luck-shielded = { $leader } hides behind a shield and shares nothing.
candy-tough-luck-alone = The leader looks around, but there is nobody to pay.
candy-drop-out = { $count ->
    [one] 💀 { $players } drops out.
   *[other] 💀 { $players } drop out.
}
candy-won = { $count ->
    [one] 👑 { $winners } wins with { $candy } candy! Their District roars.
   *[other] 👑 { $winners } share the win with { $candy } candy each!
}
candy-no-winner = The arena is empty. The Big Bully has it all, and there is no winner.

candy-alt = Candy as bars: { $bars }.
candy-final-caption = The final board
candy-picture-empty = Nobody has any candy left
candy-picture-out = out

## The hosted game

hosted-topic = Candy Catchers, hosted
hosted-starter = Host Candy
hosted-tagline = You name the players and call the events.
hosted-lesson =
    You name the players and call the events: `/candy host players: Batman 5, Katniss 4`.

    💰 **Struck Gold** one player gains what you say
    🌧️ **Raining Candy** everyone gains { $rain }
    👹 **Theft** the Big Bully takes half from the leader and from every second player after them
    🍀 **Tough Luck** the leader pays everyone 1

    Players with no candy are out. The ↩️ button takes back the last event. The 🏁 button ends the game, and the player with the most candy wins.
hosted-opening = The Districts are watching, and the Big Bully prowls.
hosted-caption = The hunt begins
hosted-prompt = { $host } chooses the next event.
hosted-finish = Finish
hosted-undo = Undo
hosted-undone = ↩️ The last event is taken back.
hosted-nothing-to-undo = There is nothing to take back. You can take back only the latest event, and only once.
hosted-no-leaving = Only the host plays this game, so there is nothing to leave. `/candy end` finishes it.
candy-left = 🚪 You have left the { $game }. { $is_forfeit ->
    [yes] That counts as a loss, and you lose any stake that you paid.
   *[no] Any stake of yours is back in your wallet.
}
hosted-stopped = The game was stopped, and nobody wins.
hosted-not-ranked = This game is not on the leaderboard, because that needs two players and one event.
hosted-again = Host another
hosted-throw-party = Throw a party

hosted-leaderboard = Hosted Candy
hosted-way-in = Finish a `/candy host` game with two players and an event.
hosted-score = { $wins ->
    [one] **{ $wins }** win · best candy { $candy }
   *[other] **{ $wins }** wins · best candy { $candy }
}

roster-form-title = Who enters the arena?
roster-form-label = One player a line, with their candy
roster-form-example =
    Batman 5
    Katniss Everdeen 4
    Peter Parker
roster-empty = The roster is empty. Name 1 to { $most } players, as in `Batman 5, Katniss Everdeen 4`.
roster-too-many = That is more than { $most } players. Leave some out.
roster-ambiguous = The entry { $entry } is ambiguous. Put a comma between players, as in `Batman 5, Katniss Everdeen 4`; a name that ends in a number takes a colon, as in `Agent 47: 5`.
roster-bad-candy = The entry { $entry } needs its candy as a whole number from 1 to { $most }.
roster-repeated = The entry { $entry } is in the roster twice. Give each player a name of their own; a name that ends in a number takes a colon, as in `Player 1: 10, Player 2: 10`.
roster-bad-name = { $fault ->
    [empty] The entry { $entry } has a name that is empty; type 1 to { $longest } characters.
    [long] The entry { $entry } has a name that is too long; keep it to { $longest } characters.
    [control] The entry { $entry } has a name that has a hidden character. Type it again by hand.
   *[invisible] The entry { $entry } has a name that is invisible; give it at least one character that shows.
}

gold-form-title = Struck Gold
gold-form-player = Who struck gold?
gold-form-amount = How much candy?
gold-bad-amount =
    The amount must be a whole number from 1 to { $most }.
gold-no-player =
    { $case ->
        [several] { $typed } fits more than one player: { $names }. Type the one you mean exactly.
        [near] There is no player called { $typed } here. Nearest: { $names }.
       *[none] There is no player called { $typed } here.
    }

## The party

party = Candy party
party-tagline = Outwit your friends and the Big Bully.
party-way-in = Play other members with `/candy party`.
party-lesson = `/candy party` opens a lobby for up to { $seats }. Alone? Computers fill it.
party-summary = You start with { $candy } candy. Whoever has the most at the end wins. In each round you see which event is coming, and then choose a move in secret:
party-invitation = { $host } invites you to a candy hunt of **{ $rounds } rounds**.
party-computers-fill = Computers join until there are { $full } players.
party-needs-two = It needs 2 members or more.
party-computer = { $number ->
   *[0] Computer
    [1] Toffeebot
    [2] Fudgebot
    [3] Mintbot
    [4] Nougatbot
    [5] Gumbot
}

party-choice = { $choice ->
   *[forage] Forage
    [dig] Dig
    [swipe] Swipe
    [guard] Guard
    [shield] Shield
}
party-forage-effect = +{ $gain }
party-dig-effect = +{ $gain } if you are lucky (1 time in { $odds })
party-swipe-effect = take { $gain } from the player above you (the leader takes from the second)
party-guard-effect = +{ $gain }, and anyone who swipes from you pays you { $fine }
party-shield-effect = use a shield and lose nothing (once in a game)

party-opening = The gates open. The Districts are watching, and the Big Bully prowls.
party-round = Round { $round } of { $rounds }
party-district = District { $district }
party-coming = This round ends in { $event }
party-forecast-gold = One lucky player will find 1 to { $most } candy.
party-forecast-rain = Everyone will gain { $rain } candy. It is safe to be the leader.
party-forecast-theft = The Big Bully will take half from the leader and from every second player after them. Places 2, 4 and 6 are safe.
party-forecast-tough-luck = The leader will give 1 candy to each other player. It is better to be second.
party-your-move = Your move
party-prompt = Choose in secret. You can change your choice until everyone has chosen.

party-in-round = **In round { $round }**
party-foraged = 🌿 { $players } foraged{ $wording ->
   *[0] {"."}
    [1] {" "}among the gumdrop bushes.
    [2] , and asked no questions about the fluff.
    [3] {" "}at a sensible pace.
    [4] {" "}behind a squirrel's back.
}
party-dug-candy = ⛏️ { $players } dug up { $gain }{ $wording ->
   *[0] {"."}
    [1] , only slightly muddy.
    [2] {" "}and a furious mole.
    [3] {" "}from a pirate's lunchbox.
    [4] , and will be unbearable about it.
}
party-dug-dirt = ⛏️ { $players } dug up only dirt{ $wording ->
   *[0] {"."}
    [1] , and tasted it to be sure.
    [2] , but the hole is a beauty.
    [3] {" "}and one old boot.
    [4] , with more dirt under it.
}
party-guarded = 💂 { $players } stood guard{ $wording ->
   *[0] {"."}
    [1] , and glared at a hedge.
    [2] {" "}with a very sharp lollipop.
    [3] , mostly awake.
    [4] {" "}in an enormous hat.
}
party-shielded = 🛡️ { $players } raised a shield{ $wording ->
   *[0] {"."}
    [1] {" "}of solid toffee.
    [2] , and had a snack behind it.
    [3] {" "}that used to be a bin lid.
    [4] , and made faces over the top.
}
party-swiped = { $taken ->
    [0] 🦝 { $thief } got nothing off { $victim }.
   *[other] 🦝 { $thief } swiped { $taken } from { $victim }{ $wording ->
       *[0] {"."}
        [1] {" "}during a handshake.
        [2] , and left a thank-you note.
        [3] {" "}with a fishing rod.
        [4] , whistling innocently.
    }
}
party-caught = 🚨 { $thief } was caught by { $guard }{ $wording ->
   *[0] {""}
    [1] {" "}with an arm in the bag,
    [2] {" "}while dressed as a shrub,
    [3] , blamed the wind,
    [4] {" "}after one loud wrapper,
} and paid { $paid }.
party-more-swipes = 🦝 Other players who tried to swipe: { $more }.
party-forfeited = ⏰ Out since round { $round }, after { $misses } missed rounds in a row: { $players }.
party-round-closed = 🍬 Round { $round } is closed. The party goes on below. 👇
party-left = { $count ->
    [one] 🚪 { $players } has left the party.
   *[other] 🚪 { $players } have left the party.
}
party-more-players = …and { $more } more.
party-chosen = ✅ { $chosen } of { $players } have chosen.
party-peek = { $is_over ->
    [yes] Everyone
   *[no] My choice
}
party-own-choice = { $choice ->
    [none] You have not chosen yet in round { $round }.
    [out] You are out of this game.
   *[other] In round { $round } you have chosen **{ party-choice }**. You can change your choice until everyone has chosen.
}
party-reckoning = The final scores

party-eliminated = You are out of this game. Stay to watch, and join the next one.
party-shield-used = You have already used a shield in this game. Choose another move.
party-reason-shield = raised at a party

party-draw-event = the event is { $event }
party-draw-dig = { $pays ->
    [yes] a dig pays
   *[no] a dig finds dirt
}
party-draw-gold-player = place { $place } strikes gold
party-draw-gold-amount = the gold is { $candy } candy

## The playground's first screen

party-try = 🎉 Throw a Candy party
party-try-blurb = Press Start, and three computers join you.
hosted-try = 🍬 Host Candy Catchers
hosted-try-blurb = You call the events.

command-payday = Pay Day: end the month richer than your rival
command-payday-start = Challenge a member, open a seat, or play the computer
    .opponent = Whom to challenge; leave it out for an open seat or the computer
    .stake = Coins that each player puts in the pot
command-payday-roll = Roll the die in your game here
command-payday-pass = Stay where you are this turn
command-payday-board = Show your game here again
command-payday-resign = Give up your game here

payday = Pay Day
payday-tournament = Pay Day tournament
payday-tagline = End the month richer than your rival.
payday-way-in = Play another member with `/payday start`.
payday-summary = You each start with { $money }. On your turn, **Roll** and take what you land on, or **Pass** ({ $passes } times a game). When either of you moves past the last square, the richer one wins.
payday-challenge = { $host } challenges { $rival } to get through the month.

## The board

payday-dollars = ${ $money }
payday-square = { $square ->
   *[payday] Payday
    [gift] Grandma's gift
    [lottery] Lottery
    [bill] Bill
    [dog] Feed the dog
    [wreck] Car wreck
}
payday-passes-left = { $passes ->
    [one] { $passes } pass left
   *[other] { $passes } passes left
}
payday-roll = Roll
payday-pass = Pass
payday-no-passes = You have no passes left, so you must roll.

## What happens

payday-starts = The draw says that { $player } starts.
payday-passed = ✋ { $player } passes.
payday-finished = 🎲 { $player } rolls a { $die } and moves past the end of the month.
payday-landed = 🎲 { $player } rolls a { $die }. { $square ->
   *[payday] Payday! The cheque clears: **{ $money }**.
    [gift] Grandma's gift arrives in the post: **{ $money }**.
    [lottery] Lottery! Every number comes up: **{ $money }**.
    [bill] A Bill lands on the mat: **{ $money }**.
    [dog] Feed the dog, who is always hungry: **{ $money }**.
    [wreck] Car wreck! Nobody is hurt but the wallet: **{ $money }**.
}
payday-won = 👑 { $winner } wins, { $won } to { $lost }!
payday-draw = 🤝 It is a draw: neither is a dollar richer.
payday-draw-roll = the die shows { $die }

## The picture

payday-alt = The Pay Day board. { $first }; { $second }.
payday-alt-player = { $player } is on square { $square } with { $money }
payday-picture-start = START
payday-picture-finish = FINISH
# Under the number.
payday-picture-passes = { $passes ->
    [one] pass
   *[other] passes
}
# These two follow a player's name.
payday-picture-wins = wins!
payday-picture-to-move = to move
payday-picture-over = Game over

## The playground's first screen

payday-try = 💵 Play Pay Day
payday-try-blurb = Against the computer, or switch members and take the other seat.

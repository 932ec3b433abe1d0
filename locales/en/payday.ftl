command-payday = Pay Day: end the month richer than your rival
command-payday-start = Challenge a member, open a seat, or play the computer
    .opponent = Whom to challenge; leave it out for an open seat or the computer
    .stake = Coins that each player puts in the pot
command-payday-party = A party for 2 to 6, in which the poorest picks a die first
    .stake = Coins that each player puts in the pot
command-payday-roll = Roll the die in your game here
command-payday-pass = Stay where you are this turn
command-payday-board = Show your game here again
command-payday-resign = Give up your game here

command-squares = This channel's own Pay Day squares
command-squares-show = Show the squares, and the board's average
command-squares-set = Add a kind of square, or replace the one that has its letter
    .letter = One letter, which stands for it on the board
    .name = Such as: Pizza night
    .money = What it pays, or with a minus, costs
    .count = Its share of the 24 squares, against the other kinds' counts
    .story = A line for whoever lands there
command-squares-remove = Take a kind of square off the board
    .letter = Its letter
command-squares-reset = Go back to the usual squares

payday = Pay Day
payday-tournament = Pay Day tournament
payday-tagline = End the month richer than your rival.
payday-way-in = Play another member with `/payday start`.
payday-summary = You each start with { $money }. On your turn, roll the die 🎲 and get or pay what your square says. You can also pass ✋, { $passes } times in a game. When one of you moves past the last square, the richer player wins.
payday-challenge = { $host } challenges { $rival } to a game of Pay Day.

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
payday-button-squares = Squares
payday-no-passes = You have no passes left, so you must roll.

## What happens

payday-starts = A coin toss decides that { $player } starts.
payday-passed = ✋ { $player } passes.
payday-finished = 🎲 { $player } rolls a { $die } and moves past the end of the month.
payday-landed = 🎲 { $player } rolls a { $die }. { $story }
payday-story = { $square ->
   *[payday] Payday! { $wording ->
       *[0] The cheque clears
        [1] The boss mistakes napping for thinking
        [2] Wages, for services to looking busy
        [3] The bank app plays a little fanfare
        [4] Rich until Tuesday
    }
    [gift] Grandma's gift { $wording ->
       *[0] arrives in the post
        [1] is a jumper with three sleeves, and cash in the spare one
        [2] comes with a note: "Eat something"
        [3] is slipped over like state secrets
        [4] is for a birthday, though whose is unclear
    }
    [lottery] Lottery! { $wording ->
       *[0] Every number comes up
        [1] The ticket survived the wash
        [2] The cat picked the numbers
        [3] Cousins appear from nowhere
        [4] The giant cheque won't fit on the bus
    }
    [bill] A Bill { $wording ->
       *[0] lands on the mat
        [1] arrives for the cost of sending the last bill
        [2] reveals that the fridge light does stay on
        [3] is due for a gym last seen in January
        [4] comes from the plumber, who only looked
    }
    [dog] Feed the dog, { $wording ->
       *[0] who is always hungry
        [1] who claims never to have been fed
        [2] who has gone off anything cheap
        [3] who has brought a friend
        [4] who ate the bowl
    }
    [wreck] Car wreck! { $wording ->
       *[0] Nobody is hurt but the wallet
        [1] That bollard came out of nowhere
        [2] The satnav was very sure about the pond
        [3] The mechanic whistles, slowly
        [4] A shopping trolley wins on points
    }
}: **{ $money }**.
payday-story-own = { $name }: **{ $money }**.
payday-story-own-told = { $name }: { $story } **{ $money }**
payday-won = 👑 { $winner } wins, { $won } to { $lost }!
payday-draw = 🤝 It is a draw: both have the same money.
payday-draw-roll = the die shows { $die }

## The party

payday-party = Pay Day party
payday-party-tagline = Pick the best die and end the month richest. For 2 to 6 players.
payday-party-way-in = Play other members with `/payday party`.
payday-party-lesson = `/payday party` starts a game for up to { $seats } players. If you are alone, a computer plays with you.
payday-party-rules = You each start with { $money }. In each round, several dice are rolled, and each player picks one. The poorest player picks first. Each button shows where its die takes you. When someone passes the last square, the round is finished and the richest player wins.
payday-own-squares = Managers give a channel its own squares with `/squares set`.
payday-party-invitation = { $host } starts a Pay Day party. Who wants to join?
payday-party-computer = If nobody joins, a computer plays.
payday-party-needs-two = It needs 2 members or more.
payday-party-opening = It is the first of the month, and everybody feels rich.
payday-party-draft =
    🎲 { $is_last ->
        [yes] **The last round**
       *[no] **Round { $round }**
    } · dice left: { $dice }
    -# Picking: { $order }
payday-party-square = { $is_past ->
    [yes] finished
   *[no] { $square ->
        [0] at the start
       *[other] square { $square }
    }
}
payday-party-left = has left the game
payday-party-gone = You have left this game. Stay to watch, and join the next one.
payday-die = { $die } → { $square } { $money }
payday-die-finishes = { $die } → End the month
payday-picked = 🎲 { $player } takes the { $die }. { $story }
payday-picked-last = 🏁 { $player } takes the { $die } and moves past the end of the month.
payday-draw-late-die = a late player gets die { $die } of those left, from the lowest
payday-party-alt = The Pay Day board and the dice that are left. { $players }.

## A channel's own squares

squares-title = 💵 This channel's Pay Day squares
squares-entry = { $square } · { $count } of { $squares }
squares-average = On average, a square pays **{ $money }**.
squares-changed = { $news } Games that are open already keep theirs.
squares-set = **{ $letter }** is on the board.
squares-removed = **{ $letter }** is off the board.
squares-reset = The usual squares are back.
squares-bad = { $fault ->
   *[letter] A square takes exactly one letter, such as `T`. Digits stand for the players.
    [story] That story is too long, or holds a control character. Keep it to one line of { $longest } characters.
    [too-many] This channel has its { $most } kinds of square. Make room with `/squares remove`, or replace one by its letter.
    [unknown] No square here has that letter. `/squares show` lists them.
    [last-one] That is the only kind left, and a board needs one. Add another first, or use `/squares reset`.
}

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
payday-party-try = 🎲 Throw a Pay Day party
payday-party-try-blurb = Press Start, and pick dice against the computer.

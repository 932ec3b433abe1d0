command-giveaway = Give something away, by a draw that anyone can check
command-giveaway-start = Start a giveaway in this channel
    .prize = What is won
    .duration = Such as 10m, 2h 30m or 3 days; from 10 seconds to 30 days
    .winners = How many; 1 by default
    .role = That a member needs in order to enter
    .reward = For the bot to award to each winner
    .coins = For the bot to pay to each winner
command-giveaway-end = Draw a giveaway now
    .giveaway = Which; this channel's latest by default
command-giveaway-reroll = Replace a winner with another entrant
    .giveaway = Which; this channel's latest by default
    .winner = Who is replaced; the last on the list by default
command-giveaway-edit = Change a running giveaway's prize or end
    .giveaway = Which; this channel's latest by default
    .prize = What is won
    .duration = From now until its end
command-giveaway-cancel = Call a giveaway off, with no winner
    .giveaway = Which; this channel's latest by default
command-giveaway-list = List the running giveaways, and those of the last 30 days

giveaway-title = 🎉 Giveaway
giveaway-proof = Giveaway
giveaway-draw = Entrant { $number } of { $of }
giveaway-coins = { $coin } Each winner is paid **{ $coins }**.
giveaway-coins-left = gets the { $coins } that the earlier winner had left
giveaway-reward = 🏆 With the reward { $reward }
giveaway-ends = ⏳ { $winners ->
    [one] The winner is drawn { $when }.
   *[other] { $winners } winners are drawn { $when }.
} It is free to enter.
giveaway-role = 🔒 For members with { $role }
giveaway-entrants = 🎟️ Entrants so far: **{ $count }**
giveaway-host = 🎤 Hosted by { $member }
giveaway-enter = Enter
giveaway-entered = 🎟️ { $is_new ->
   *[yes] You are in, as entrant **{ $number }**. Good luck!
    [no] You are in already, as entrant **{ $number }**.
}
    -# To check the draw afterwards, press 🔍 and look for your code `{ $ticket }` in the file.
giveaway-left = 🚪 You have left this giveaway. To come back, press the 🎟️ button under it.
giveaway-turning = 🎡 The wheel is turning… Entrants: **{ $count }**
giveaway-winner = 👑 { $member }, entrant { $number }
giveaway-drawn = { $winners ->
    [0] Nobody could be drawn. Entrants: **{ $count }**
   *[other] 🎟️ Entrants: **{ $count }**
}
giveaway-passed-over = ⏭️ Entrants who were drawn but could no longer win: **{ $count }**
giveaway-rerolls = 🔁 Rerolls by a manager: **{ $count }**
giveaway-call = 🎉 { $winners } { $count ->
    [one] wins
   *[other] win
} { $prize }!
giveaway-cancelled = A manager has called this giveaway off.
giveaway-done = ✅ { $what ->
   *[ended] { $prize } is being drawn. Watch { $channel }.
    [rerolled] A new winner of { $prize } is being drawn. What is left of any reward moves to them. Watch { $channel }.
    [spent] A new winner of { $prize } is being drawn. The earlier winner no longer has the whole prize, so only what is left moves. Use `/setup grant` if you want to add the rest. Watch { $channel }.
    [used-up] A new winner of { $prize } is being drawn. The time of its reward has run out, so they get no role. Watch { $channel }.
    [edited] The giveaway of { $prize } in { $channel } is changed.
    [cancelled] The giveaway of { $prize } in { $channel } is called off.
}

giveaway-over = That giveaway is over.
giveaway-needs-role = This giveaway is for members with { $role }.
giveaway-full = This giveaway is full: { $most } have entered.
giveaway-too-many = A server can run { $most } giveaways at once. Use `/giveaway end` or `/giveaway cancel` on one first.
giveaway-bad-prize = Say what the prize is, in 1 to { $longest } characters.
giveaway-short-stock = Each winner gets one, and { $reward } has only { $left } left. Draw fewer winners, or restock it with `/rewards edit`.
giveaway-none = There is no such giveaway here. Pick one of the suggestions, or use `/giveaway start`.
giveaway-wrong-stage = { $is_open ->
    [yes] Giveaway { $game } is still running. `/giveaway end` draws it now.
   *[no] Giveaway { $game } is over. Pick another of the suggestions.
}
giveaway-own-entry = You have entered this giveaway, so you need Manage Server to end it, change its end or reroll it. Ask another manager.
giveaway-being-drawn = That giveaway is being drawn right now. Wait for its winner, and then try again.
giveaway-not-a-winner = { $member } is not among its winners. Name one who is.
giveaway-nobody-left = No entrant is left who has not won already, so there is nobody to draw.
giveaway-nothing-to-edit = Nothing was given to change. Add a prize or a duration.
giveaway-list-title = 🎉 Giveaways: { $count }
giveaways = Giveaways
giveaway-list-empty = There are none. `/giveaway start` starts one.
giveaway-line = #{ $game } { $prize } · { $channel } · { $stage ->
   *[open] ends { $when }
    [drawn] drawn { $when }
    [cancelled] called off { $when }
}

## A wheel of names

command-wheel-pick = Let the wheel pick one of your names, for free
    .names = 2 to 50, with commas between them
pick-title = Wheel of names
pick-draw = Name { $nth } of { $of }
pick-turning = { $member } spins the wheel. Names on it: **{ $count }**
pick-won = 🎯 The wheel picks { $name }!
pick-again = Remove it and spin again
pick-alt = The wheel has stopped on { $name }.
pick-count = A wheel takes 2 to { $most } names, and that is { $count }. Put commas between them, as in `Pizza, Sushi, Tacos`.
pick-bad-name = { $typed } can't go on the wheel. { $fault }
pick-not-yours = That is someone else's wheel. `/wheel pick` spins your own.
pick-spun-already = The rest of that wheel has been spun already. Use the newest one below.

command-tournament = A knockout for 3 to 64 members
command-tournament-start = Open a tournament's lobby
    .reward = For the winner; only a manager can put one up
    .coins = A prize that the bot pays; only a manager can put one up
    .game = What its matches are
    .stake = Coins that each entrant puts in the pot
    .fighter = For duels, the fighter with whom you enter
command-tournament-bracket = Show this channel's tournament again
command-tournament-leave = Withdraw from this channel's tournament
command-tournament-cancel = Call this channel's tournament off, with refunds

tournaments = Tournaments
tournament-tagline = A knockout tournament of { $games }.
tournament-no-games = any game that a manager switches on
tournament-rules = If you lose a match, you are out. The last player left wins, and gets any stakes. After a draw, the match is played again. After three draws, a coin toss decides.
tournament-lesson =
    `/tournament start` opens a knockout of { $games } for { $fewest } to { $most } members.

    { tournament-rules }

    It runs itself, and calls you when your match is ready. `/tournament bracket` shows where it stands, and `/tournament leave` withdraws.

tournament-invitation = { $host } starts a tournament.
tournament-fewest = It needs { $fewest } members or more.
tournament-entered = ✅ You are in, with { $piece }. I will call you when your match is ready.
tournament-match = 🏆 A tournament match: the loser is out.
tournament-moved = 🏁 The { $game } that began here is over. Its bracket is below. 👇
friendly-tournament = 🤝 There are no stakes, because two of you have already played { $games } games together today.
match-ready = 🏆 { $players }: your tournament match is ready.
match-thread = 🏆 { $first } v { $second }
button-bracket = Bracket

match-not-ready = Your tournament match is not ready yet, and I will call you when it is. `/tournament bracket` shows where it stands.
match-in-thread = Your tournament match is in { $thread }. Play it there.
match-bystander = That tournament match is between { $players }. `/tournament bracket` shows where the others stand.
tournament-none = No tournament is running in this channel. Open one with `/tournament start`.
tournament-left = { $has_begun ->
    [yes] 🚪 You have withdrawn. Your opponent goes through, and any stake of yours stays in the pot.
   *[no] 🚪 You have withdrawn, and any stake of yours is back in your wallet.
}
tournament-already-out = You are out of this tournament already, so there is nothing to leave.
tournament-has-pot = This tournament has begun and has a pot or a reward, so only a manager can cancel it.

## The bracket

bracket-round = { $entrants ->
    [2] Final
    [4] Semi-finals
    [8] Quarter-finals
   *[other] Round of { $entrants }
}
bracket-won = { $by_lot ->
    [yes] **{ $winner }** beat { $loser } by a coin toss
   *[no] **{ $winner }** beat { $loser }
}
bracket-playing = { $replay ->
    [yes] ⚔️ { $first } v { $second } (replay)
   *[no] ⚔️ { $first } v { $second }
}
bracket-under-way = Under way
bracket-calls = Each match calls its players when it is ready.{ $waiting ->
    [0] {""}
    [one] {" "}One more is waiting for an opponent.
   *[other] {" "}{ $waiting } more are waiting for an opponent.
}
bracket-no-threads = Each match would get a thread if I could Create Public Threads in a text channel.
bracket-champion = 👑 { $champion } wins the tournament!
bracket-no-champion = Nobody is left, so there is no winner.
bracket-alt = The bracket of a knockout for { $entrants } members.
bracket-picture-bye = no rival

## Players

computer = Computer
former-member = A former member

## Lobbies

invitation-challenge = { $host } challenges { $rival }.
invitation-open-seat = { $host } has a seat open. Who will take it?
invitation-open-game = { $host } opens a game.
invitation-hostless = Join now: this game starts by itself when its time is up.
challenged = { $rival }, you are challenged by { $host }!
lobby-guests = { $count ->
    [0] **In so far: { $count } of { $seats }**
   *[other] **In so far, { $count } of { $seats }:** { $names }
}
lobby-stake = { $coin } Each player pays a stake of **{ $coins }** to join. The winner gets all the stakes.
lobby-closes = ⏳ This closes { $when }.
lobby-starts = ⏳ It starts { $when }.
lobby-joined = ✅ You are in, as number { $number }.
lobby-left = 🚪 You have left. If you paid a stake, it is back in your wallet.
lobby-ping = { $role }, a game night is open!
game-has-begun = 🚀 { $players }: the game has begun.
your-turn = 👉 { $players }: it is your turn in { $game } (game { $number }). Time runs out { $when }.

button-join = Join
button-leave = Leave
button-start = Start
button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw
button-staking = { $label } · stake { $stake }
button-computer = Play the computer

called-off-title = { $game } is cancelled
called-off-expired = Nobody started it in time.
called-off-too-few = Too few players joined in time.
called-off-declined = The challenge was declined.
called-off-withdrawn = The invitation was withdrawn.
called-off-stopped = It was cancelled, and nobody wins or loses.
called-off-refunded = Every stake has been refunded.
called-off-next = Start another with { $start }.

occupied = A game is already running in this channel: { $game }, started by { $host }. { $board } shows it. You can start yours in a thread.
occupied-hostless = A game is already running in this channel: { $game }. { $board } shows it. You can start yours in a thread.
already-playing = You already have a { $game } game in this channel. { $board } shows it.
rival-playing = { $rival } is already in a { $game } game in this channel. Challenge them when it is over.
against-oneself = You can't challenge yourself. Pick another member, or play the computer.
already-in = You are already in this game. Now it needs others to join.
not-in = You have not joined this game, so there is nothing to leave.
lobby-closed = That invitation is no longer open: the game has begun or is over. `/help` starts another.
lobby-full = This game is full, at { $seats } players. Wait for the next one.
not-for-you = This challenge is between { $players }. Make your own with { $start }.
own-challenge = This is your own challenge, so your opponent must accept it. To take it back, press the 🚪 button.
host-only = Only the host, { $host }, or a manager can do that.
opener-only = Only { $host } can give this seat to the computer. You can join the game, or start your own with { $start }.
too-few = This game needs at least { $needed } members. Wait for more to join.
stake-met-often = You and { $rival } have had your { $games } games today, so you can't play each other for a stake until tomorrow.
stake-returned-lately = Your data here was deleted a short time ago. You can play for stakes and prizes, and pay others, again { $when }.
stake-pair-must-part = { $players } have already played { $games } games together today. One of them must leave before this game can start.
no-stakes-with-computers = Games against the computer have no stakes. Leave the stake out, or play a member.

## A game under way

whose-turn = { $count ->
    [one] 👉 It is { $players }'s turn.
   *[other] 👉 Waiting for { $players }.
}
deadline = ⏳ Time runs out { $when }.
pot = { $coin } The winner gets **{ $coins }**.
friendly = 🤝 This game has no rating and no stake, because two of you have already played { $games } games together today.
friendly-returned = 🤝 This game has no rating and no stake, because one player's data was deleted a short time ago.
board-moved = { $game }: the board has moved down. 👇
board-is-public = The game goes on in the channel. Look at its message there.
round-closed = Round { $round } is closed. The game goes on below. 👇
missed-round = ⏰ { $players }: you missed the last round. If you miss { $misses } in a row, you are out.
missed-turn = ⏰ { $players }: you missed your turn in { $game } (game { $number }). { $result ->
    [forfeited] You have missed three turns in a row, so you lose the game.
    [outlasted] Your opponent has missed too many turns, so the game is over.
    [ended] The move made for you ended the game.
   *[moved] A move was made for you. If you miss { $misses } turns in a row, you lose.
}

not-your-turn = It is not your turn. Wait for { $players } to move.
wrong-move = You can't make that move. Use the buttons under the game.
round-is-closed = Round { $round } has closed. Choose on the newest message, which { $board } shows again.
bystander = You are not playing in this game: it belongs to { $players }. Start your own with { $start }.
crowd-only = You are not playing in this game. As a spectator, you can use its menu or its other buttons.
not-begun = That game has not begun: it is still waiting for an opponent.
none-of-yours = You have no { $game } game in this channel. Start one with { $start }.
game-is-over = That game is over. Press the 🔁 button to play again.
long-gone = That game is over, and has been deleted. `/help` starts a new one, and `/verify` can still check its dice.

## Resigning

button-resign = Resign
resign-question = { $games ->
    [one] 🏳️ Give this game up? It counts as a loss, and any stake of yours is lost.
   *[other] 🏳️ You are in { $games } games here. Which do you give up?
}
resign-line = { $sort ->
    [match] Game { $game }: a tournament match between { $players }
    [invitation] Game { $game }: an invitation with { $players }, which is only called off
   *[game] Game { $game }: between { $players }
}
resign-confirm = Give up game { $game }
resign-done = 🏳️ You have given up game { $game }.
resign-over = Game { $game } is over.

## Its end

title-game-over = 🏁 { $game }: game over
heading-result = The result
verdict-draw = 🤝 It is a draw.
verdict-won = { $count ->
    [one] 👑 { $winners } wins!
   *[other] 👑 { $winners } share the win!
}
verdict-resigned = 🏳️ { $quitter } resigns. 👑 { $winner } wins!
verdict-forfeited = ⏰ { $quitter } missed three turns, and loses. 👑 { $winner } wins!
pot-share = { $player } takes **{ $coins }**
pot-shared = { $coin } { $shares }.
pot-returned = { $coin } The stakes go back to their owners.
stake-too-high = { $most ->
    [0] This server has switched stakes and bets off. You can still play without one.
   *[other] The highest stake in this server is { $most }. Choose a lower one.
}
ratings-moved = 📈 Ratings: { $ratings }.
practice = This was practice. Your rating changes only in games against members.
cut-short = This game ended before each side had made { $moves } moves, so the win counts for no rating, record or achievement.

button-rematch = Rematch
rematch-offered = A rematch of this game has been offered already. Look for it further down the channel.
opponent-left = Your opponent has left. `/help` starts a new game.

## Help

help-start = { $seats ->
    [2] { $start } challenges a member, opens a seat, or plays the computer.
   *[other] { $start } opens a lobby for up to { $seats }.
}
help-time-limit = If your time runs out, a move is made for you. If you miss { $misses } turns in a row, you lose.

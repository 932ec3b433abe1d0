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
lobby-stake = { $coin } The stake is **{ $coins }** each, held from the moment you sit down.
lobby-closes = ⏳ This closes { $when }.
lobby-starts = ⏳ It starts { $when }.
lobby-joined = ✅ You are in, as number { $number }.
lobby-left = 🚪 You have left, and any stake of yours is back in your wallet.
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

called-off-title = { $game } is off
called-off-expired = It expired before it could begin.
called-off-too-few = Too few had joined when its time was up.
called-off-declined = The challenge was declined.
called-off-withdrawn = The invitation was withdrawn.
called-off-stopped = It was cancelled, and nobody wins or loses.
called-off-refunded = Every stake has been refunded.
called-off-next = Start another with { $start }.

occupied = This channel already has { $host }'s { $game } running. { $board } shows it; or start yours in a thread.
occupied-hostless = This channel already has { $game } running. { $board } shows it; or start yours in a thread.
already-playing = You already have a { $game } game in this channel. { $board } shows it.
rival-playing = { $rival } is already in a { $game } game in this channel. Challenge them when it is over.
against-oneself = You can't challenge yourself. Pick another member, or play the computer.
already-in = You are already in this game. Now it needs others to join.
not-in = You have not joined this game, so there is nothing to leave.
lobby-closed = That invitation is no longer open: the game has begun or is over. `/help` starts another.
lobby-full = This game is full, at { $seats } players. Wait for the next one.
not-for-you = This challenge is between { $players }. Make your own with { $start }.
own-challenge = This is your own challenge, so your opponent must accept it. Decline takes it back.
host-only = Only the host, { $host }, or a manager can do that.
opener-only = This seat is { $host }'s to give to the computer. Press Join, or use { $start }.
too-few = This game needs at least { $needed } members. Wait for more to press Join.
stake-met-often = You and { $rival } have had your { $games } games today, so you can't play each other for a stake until tomorrow.
stake-returned-lately = You have only just come back to the hall, so you can stake, pay or go for a prize again { $when }.
stake-pair-must-part = { $players } have had their { $games } games today, so one of them must leave before this can start.
no-stakes-with-computers = Games against the computer have no stakes. Leave the stake out, or play a member.

## A game under way

whose-turn = { $count ->
    [one] 👉 It is { $players }'s turn.
   *[other] 👉 Waiting for { $players }.
}
deadline = ⏳ Time runs out { $when }.
pot = { $coin } The pot holds **{ $coins }**.
friendly = 🤝 A friendly, with no rating or stake: two of you have had your { $games } games today.
friendly-returned = 🤝 A friendly, with no rating or stake: one of you has only just come back to the hall.
board-moved = { $game }: the board has moved down. 👇
board-is-public = The game goes on in the channel, where its board shows how it stands now.
round-closed = Round { $round } is closed. The game goes on below. 👇
missed-round = ⏰ { $players }: you missed the last round. { $misses } misses in a row forfeit.
missed-turn = ⏰ { $players }: you missed your turn in { $game } (game { $number }). { $result ->
    [forfeited] That was the third miss in a row, which forfeits the game.
    [outlasted] Your opponent has forfeited, which ends the game.
    [ended] The move made for you ended the game.
   *[moved] A move was made for you; { $misses } misses in a row forfeit.
}

not-your-turn = It is not your turn. Wait for { $players } to move.
wrong-move = That is no move of this game. Use the buttons on the board.
round-is-closed = Round { $round } has closed. Choose on the newest message, which { $board } shows again.
bystander = You are not playing in this game: it belongs to { $players }. Start your own with { $start }.
crowd-only = You are not playing in this game, but you can join in as one of the crowd: see the menu or the other buttons.
not-begun = That game has not begun: it is still waiting for an opponent.
none-of-yours = You have no { $game } game in this channel. Start one with { $start }.
game-is-over = That game is over. Press Rematch to play again.
long-gone = That game is over and has been cleared away. `/help` starts a new one, and `/verify` still has its dice.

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
verdict-forfeited = ⏰ { $quitter } forfeits after three missed turns. 👑 { $winner } wins!
pot-share = { $player } takes **{ $coins }**
pot-shared = { $coin } { $shares }.
pot-returned = { $coin } The stakes go back to their owners.
stake-too-high = { $most ->
    [0] This server has switched stakes and bets off. You can still play without one.
   *[other] The highest stake in this server is { $most }. Choose a lower one.
}
ratings-moved = 📈 Ratings: { $ratings }.
practice = Practice: ratings move only between members.
cut-short = This game ended before each side had made { $moves } moves, so the win counts for no rating, record or achievement.

button-rematch = Rematch
rematch-offered = A rematch of this game has been offered already. Look for it further down the channel.
opponent-left = Your opponent has left the hall. `/help` starts a new game.

## Help

help-start = { $seats ->
    [2] { $start } challenges a member, opens a seat, or plays the computer.
   *[other] { $start } opens a lobby for up to { $seats }.
}
help-time-limit = When time runs out a move is made for you, and { $misses } misses in a row forfeit.

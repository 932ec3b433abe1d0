command-setup = Settings for this server
command-setup-show = Show the settings
command-setup-manager = Let a role manage the games
    .role = Which; leave it out for none
command-setup-timezone = Set where midnight is, for the daily gift
    .zone = Such as Europe/Rome
command-setup-turn = Set how long a player has to move
    .seconds = From 10 seconds to a day
command-setup-pictures = Switch pictures on or off
    .on = False for text alone
command-setup-games = Switch one game on or off in this channel
    .game = Which
    .on = False to switch it off
command-setup-grant = Add to a member's wallet, or take from it
    .member = Whose
    .item = What
    .amount = How many; negative takes
command-setup-unrank = Take a typed name off the hosted Candy board
    .name = Which
command-setup-season = Freeze the leaderboards and start a new season
command-setup-stop = Cancel this channel's games, with refunds

## Settings

settings-title = ⚙️ Settings
settings-managers = 👑 Managers: Manage Server · `/setup manager`
settings-managers-role = 👑 Managers: Manage Server, or the role { $role } · `/setup manager`
settings-zone = 🕛 Time zone { $zone }, where it is { $time } · `/setup timezone`
settings-turn = ⏳ Turn **{ $seconds } seconds** · `/setup turn`
settings-pictures = 🖼️ Pictures **{ settings-state }** · `/setup pictures`
settings-season = 📅 Season **{ $season }** · `/setup season`
settings-state = { $on ->
   *[yes] on
    [no] off
}
settings-channel = In this channel
settings-game = { $game } **{ settings-state }**
settings-channel-advice = Change them with `/setup games`, `/prizes` and `/caesar rules`.

settings-no-role = ✅ Only members with Manage Server are managers now.
settings-new-role = ✅ That role's members are managers now. Discord still hides `/caesar`, `/prizes` and `/setup` from them: allow the role under **Server Settings → Integrations → Ludus**.
settings-new-zone = ✅ Days now turn at midnight in that zone. Nobody gets an extra gift from the change.
settings-new-turn = ✅ The new time applies from each game's next turn.
settings-new-pictures = ✅ Pictures are { settings-state }. Every fact is in the text either way.
settings-game-on = ✅ { $game } is on in this channel and its threads.
settings-game-off = ✅ { $game } is off in this channel and its threads. Games under way can finish.

settings-everyone = With that role every member would be a manager. Pick a smaller one.
settings-no-zone = { $case ->
    [several] { $typed } fits more than one time zone: { $names }. Type the one you mean exactly.
    [near] There is no time zone called { $typed } here. Nearest: { $names }.
   *[none] There is no time zone called { $typed } here.
}

## Grants

grant-title = 📜 A manager's grant
grant-given = { $member } receives **{ $amount }**. It is on their ledger.
grant-taken = { $member } gives up **{ $amount }**. It is on their ledger.
grant-button-wallet = My wallet
grant-nothing = An amount of 0 changes nothing. Give a positive amount to add, or a negative one to take.
grant-out-of-bounds = { $member } has { $held }, and a balance stays from 0 to { $top }. Give an amount between { $least } and { $most }.
grant-reason = a manager's grant

## Leaderboards

unrank-done = ✅ { $name } is off the hosted Candy board, in every channel and season.
unrank-no-name = { $case ->
    [several] { $typed } fits more than one ranked name: { $names }. Type the one you mean exactly.
    [near] There is no ranked name called { $typed } here. Nearest: { $names }.
   *[none] There is no ranked name called { $typed } here. The hosted Candy board is empty.
}

season-question-title = 📅 End season { $season }?
season-question = Every leaderboard freezes and stays readable, and new ones start. Wallets and fighters carry on. This can't be undone.
season-begins = 📅 Season { $season } begins
season-over = Season { $season } is over, and `/leaderboard season: { $season }` keeps its boards. Ratings and wins start afresh.

## Stopping games

stop-question-title = 🛑 Cancel { count-games } here?
stop-question = Nobody wins or loses, and every stake is refunded.
stop-done = 🛑 Cancelled { count-games } and refunded every stake. { $others ->
    [0] The channel is free.
    [one] Another game goes on here or in a thread, where `/setup stop` ends it.
   *[other] { $others } other games go on here or in threads, where `/setup stop` ends them.
}
stop-nothing = No game is running in this channel, so there is nothing to stop. A tournament's matches are stopped with it, in its own channel.

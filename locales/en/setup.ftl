command-setup = Settings for this server
command-setup-guide = Walk through a new server's settings
command-setup-channels = List a channel for games; with none listed, all are open
    .channel = Which
    .on = False to take it off the list
command-setup-currency = Give the coins a name of your own
    .name = As it follows a number, such as gems; coins for the usual
    .emoji = One emoji, which may be one of this server's own
command-setup-daily = Set the daily gift
    .coins = Before the streak's bonus; 500 at first
command-setup-income = Add to the daily gift of members who have a role
    .role = Which
    .coins = What it adds each day; 0 removes it
command-setup-stakes = Set the highest stake and bet
    .most = 1,000 at first; 0 for no stakes or bets at all
command-setup-digest = Post each week's statistics to the log channel
    .on = False to stop it
command-setup-transfers = Let members pay each other
    .limit = What each may pay in a day; 0 for off
command-setup-newcomers = Keep new accounts from ratings, stakes, bets, payments and prizes
    .days = How old an account and its membership must be; 0 for off
command-setup-winnings = Cap what a member can win from other members
    .limit = In a day, over all games, bets and payments; 0 for off
command-setup-log = Post the managers' log to a channel
    .channel = Which; leave it out for none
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
command-setup-feature = Switch a game or a feature on or off for the whole server
    .name = Which
    .on = False to switch it off
command-setup-grant = Add to a member's wallet, or take from it
    .member = Whose
    .item = What
    .amount = How many; negative takes
command-setup-unrank = Take a typed name off the hosted Candy board
    .name = Which
command-setup-season = Freeze the leaderboards and start a new season
    .reward = For the champion of each board
    .coins = For the bot to pay to the champion of each board
command-setup-stop = Cancel this channel's games, with refunds

## Settings

settings-title = ⚙️ Settings
settings-managers = 👑 Managers: Manage Server · `/setup manager`
settings-managers-role = 👑 Managers: Manage Server, or the role { $role } · `/setup manager`
settings-zone = 🕛 Time zone { $zone }, where it is { $time } · `/setup timezone`
settings-turn = ⏳ Turn **{ $seconds } seconds** · `/setup turn`
settings-pictures = 🖼️ Pictures **{ settings-state }** · `/setup pictures`
settings-season = 📅 Season **{ $season }** · `/setup season`
settings-features-off = 🚫 Off in this server: { $features } · `/setup feature`
settings-state = { $on ->
   *[yes] on
    [no] off
}
settings-log = 📒 { $channel ->
    [none] The log is in `/mod log`
   *[other] The log is posted to { $channel }
} · `/setup log`
settings-channels = 📍 { $count ->
    [0] Games in **every channel**
   *[other] Games only in { $channels }
} · `/setup channels`
settings-gift = { $coin } Daily gift **{ $coins }** · `/setup daily` · `/setup currency`
settings-income = 💼 { $count ->
    [0] Role income **off**
   *[other] Role income: { $roles }
} · `/setup income`
settings-stakes = 🎲 { $most ->
    [0] Stakes and bets **off**
   *[other] Stakes and bets, up to **{ $most }**
} · `/setup stakes`
settings-digest = 📊 { $on ->
    [yes] Weekly digest **on**
   *[no] Weekly digest **off**
} · `/setup digest` · `/stats`
settings-transfers = 🤲 { $limit ->
    [0] Paying others **off**
   *[other] Paying others, up to **{ $limit }** a day
} · `/setup transfers`
settings-newcomers = 🌱 { $days ->
    [0] Wait for new accounts **off**
   *[other] New accounts wait **{ duration-days }** for stakes and prizes
} · `/setup newcomers`
settings-winnings = ⚖️ { $limit ->
    [0] Cap on winnings **off**
   *[other] Winnings from others, up to **{ $limit }** a day
} · `/setup winnings`
settings-channel = In this channel
settings-game = { $game } **{ settings-state }**
settings-channel-advice = `/setup games` switches games on or off, `/prizes` changes the wheel, and `/caesar rules` changes the arena.

settings-no-role = ✅ Only members with Manage Server are managers now.
settings-new-role = ✅ That role's members are managers now. Discord still hides `/setup`, `/mod` and the other managers' commands from them: allow the role under **Server Settings → Integrations → Ludus**.
settings-new-zone = ✅ A new day now begins at midnight in the time zone below. Nobody gets an extra gift from the change.
settings-new-turn = ✅ The new time applies from each game's next turn.
settings-new-pictures = ✅ Pictures are { settings-state }. Every fact is in the text either way.
settings-game-on = ✅ { $game } is on in this channel and its threads.
settings-game-off = ✅ { $game } is off in this channel and its threads. Games under way can finish.
settings-new-feature = ✅ { $on ->
    [yes] On in this server: { $feature }.
   *[no] Off in this server: { $feature }. What is under way can finish, and its data stays.
}

settings-new-channels = ✅ { $is_anywhere ->
    [yes] No channel is listed, so all are open.
   *[no] Games start only in the listed channels and their threads. Elsewhere the bot answers in private.
}
settings-new-currency = ✅ This server's currency is now { $coin } { currency-name }.
settings-new-gift = ✅ The new daily gift is shown below. It also brings a key, and a streak adds 50 to 350 more.
settings-new-income = ✅ { $on ->
    [yes] Members with { $role } get the income below with each daily gift.
   *[no] { $role } adds nothing to the daily gift now.
}
settings-new-stakes = ✅ { $on ->
    [yes] The new limit for stakes and bets is shown below, at 🎲. The daily limit on winnings, at ⚖️, is three times as high, unless you have set it yourself.
   *[no] New games have no stakes, and shows take no bets.
}
settings-new-digest = ✅ { $on ->
    [yes] Each Monday, the log channel gets last week's statistics, if anybody played.
   *[no] No more weekly digests are posted.
}
settings-new-transfers = ✅ { $on ->
    [yes] Members can use `/pay` now.
   *[no] Members can't pay each other.
}
settings-new-newcomers = ✅ { $on ->
    [yes] New accounts now wait for the time shown below, at 🌱. Until then their games have no rating, and they can't stake, bet, pay or win a prize.
   *[no] New accounts play like any other.
}
settings-new-winnings = ✅ { $on ->
    [yes] The new limit on winnings is shown below, at ⚖️. Anything over it goes back to the other players.
   *[no] Winnings have no limit.
}
settings-new-log = ✅ { $on ->
    [yes] From now on, everything that a manager changes is posted in the log channel.
   *[no] The log is posted nowhere. `/mod log` still has it.
}
settings-log-closed = The bot can't post in { $channel }. Choose a text channel in which it has View Channel and Send Messages.

settings-channels-full = A server can list { $most } channels. Take one off the list first.
settings-bad-currency = Discord would read a sign in that name as formatting. Keep to letters, digits and spaces, and put an emoji in its own option.
settings-bad-emoji = { $typed } is not one emoji. Pick one from Discord's list, such as 💎 or one of this server's own.
settings-income-full = { $most } roles have an income already. Remove one with `/setup income coins:0` first.
settings-digest-needs-log = The digest goes to the log channel, and this server has none. Name one with `/setup log` first.
settings-role-is-a-reward = That role is a reward, so anyone who got it would be a manager. Pick another.
settings-everyone = With that role every member would be a manager. Pick a smaller one.
settings-no-zone = { $case ->
    [several] { $typed } fits more than one time zone: { $names }. Type the one you mean exactly.
    [near] There is no time zone called { $typed } here. Nearest: { $names }.
   *[none] There is no time zone called { $typed } here.
}

## Grants

grant-title = 📜 A manager's grant
grant-given = { $member } receives **{ $amount }**. `/wallet` shows the change.
grant-taken = { $member } loses **{ $amount }**. `/wallet` shows the change.
grant-button-wallet = My wallet
grant-nothing = An amount of 0 changes nothing. Give a positive amount to add, or a negative one to take.
grant-out-of-bounds = { $member } has { $held }, and a balance stays from 0 to { $top }. Give an amount between { $least } and { $most }.
grant-reason = a manager's grant

## Leaderboards

unrank-done = ✅ { $name } is off the hosted Candy board, in every channel and season.
unrank-no-name = { $case ->
    [several] { $typed } fits more than one ranked name: { $names }. Type the one you mean exactly.
    [near] There is no ranked name called { $typed } here. Nearest: { $names }.
   *[none] There is no ranked name called { $typed } here. Names are ranked only after a game of `/candy host`, and there are none yet.
}

season-question-title = 📅 End season { $season }?
season-question = Every leaderboard closes, and a new one starts. You can still read the old ones. Wallets and fighters are kept. This can't be undone.
season-reward = 🏆 The champion of each board gets { $reward }.
season-askers-only = This gives out a reward, so only the manager who asked can confirm it.
season-champion = 👑 { $board }: { $names }, with { $score }
season-rewarded = 🏆 The reward goes to { $members }.
season-paid = { $coin } A prize of **{ $coins }** each goes to { $members }.
season-begins = 📅 Season { $season } begins
season-over = Season { $season } is over, and `/leaderboard season: { $season }` keeps its boards. Champions keep a `/title`. Ratings and wins start afresh.

## Stopping games

stop-question-title = 🛑 Cancel { count-games } here?
stop-question = Nobody wins or loses, and every stake is refunded.
stop-done = 🛑 Cancelled { count-games } and refunded every stake. { $others ->
    [0] The channel is free.
    [one] Another game goes on here or in a thread, where `/setup stop` ends it.
   *[other] { $others } other games go on here or in threads, where `/setup stop` ends them.
}
stop-nothing = No game is running in this channel, so there is nothing to stop. A tournament's matches are stopped with it, in its own channel.

## The guide

guide-title = 🧭 Setting up
guide-opening = Every game works already. Here is what most servers change on their first day.
guide-where = **1. Where and when.** Keep games to a few channels, and say where midnight is.
guide-guards = **2. Second accounts.** Unless you change it, new accounts wait { duration-days }, and nobody wins over { $limit } a day from others.
guide-managers = **3. Your team.** Name a role that may manage the games, and a channel where their acts are posted.
guide-economy = **4. The economy.** Name the currency, size the daily gift, and allow payments if you like.
guide-prizes = **5. Something to play for.** `/rewards add` puts a role in the shop (rewards so far: { $rewards }), `/schedule add` plans a game night, and `/giveaway start` runs a giveaway.
guide-button-channel = List this channel
guide-button-guards = Use the default guards
guide-button-log = Post the log here
guide-button-done = Done
guide-done = ✅ Everything is ready. `/setup show` has the settings, and `/setup guide` shows this guide again.

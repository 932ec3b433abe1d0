command-schedule = Game nights, whose lobbies open by themselves
command-schedule-add = Plan a game night in this channel
    .reward = For the winner of each night
    .game = What is played; payday and duels are tournaments
    .when = In the server's time zone, such as: 20:00, friday 8pm, weekdays 6pm, every 6h, in 2h
    .repeat = Leave it out for a single night
    .ping = A role to mention when the lobby opens
    .starts = How long the lobby stays open, such as 10m; 15 minutes at most
    .coins = A prize that the bot pays at each night
    .theme = For a royale; by default, each night draws one
command-schedule-list = Show this server's game nights
command-schedule-skip = Leave out a game night's next date, and keep the later ones
    .night = Its number
command-schedule-remove = Call a game night off
    .night = Its number

schedule-topic = Game nights
schedule-lesson =
    A manager plans one with `/schedule add`: once or again and again, at a time such as `friday 8pm`, `weekdays 6pm` or `every 6h`.

    Its lobby opens by itself, calls a role if one was named, and starts when its time is up. You join with one button.

    If an earlier game night is still running there, it waits for up to { $minutes } minutes. `/schedule list` shows what is planned.

schedule-timing = { $repeat ->
    [daily] every day at { $time }
    [weekly] every { schedule-weekday } at { $time }
   *[once] { schedule-weekday } { $date } at { $time }
}
schedule-weekday = { $weekday ->
   *[1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
    [7] Sunday
}
schedule-every = { $unit ->
    [days] { $count ->
            [one] every day
           *[other] every { $count } days
        }
   *[hours] { $count ->
            [one] every hour
           *[other] every { $count } hours
        }
    [minutes] every { $count } minutes
}
schedule-on-days = every { $days } at { $time }
schedule-short-weekday = { $weekday ->
   *[1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
    [7] Sun
}
schedule-coins = 🏆 The bot pays a prize of **{ $coins }** each time.
schedule-zone = The server's time zone is { $zone }. `/setup timezone` changes it.
schedule-added = 🗓️ Game night #{ $number } is planned
schedule-read-as = **{ $game }** in { $channel }, **{ $timing }**.
schedule-first = The lobby opens on { $at } by your own clock, { $when }. The game starts { $lobby } later.
schedule-calls = It calls { $role }.
schedule-not-mentionable = ⚠️ { $role } is not mentionable, so nobody would be notified. In the role's settings, allow anyone to mention it.

schedule-title = 🗓️ Game nights · { $count } of { $most }
schedule-none = Nothing is planned. `/schedule add` plans a night in the channel where you use it.
schedule-skipped = { $is_past ->
   *[yes] ⚠️ skipped { $when }
    [no] ⏭️ the date { $when } is left out
}
schedule-skips = ⏭️ { $night } does not take place on { $at }. The next is on { $next }.
schedule-removed = 🗑️ { $night } is off. A lobby that is open already stays open.

schedule-bad-time = { $fault ->
    [no-time] { $typed } lacks a clear time of day. Write it as `20:00` or `8pm`.
    [ambiguous-date] The date in { $typed } could be day first or month first. Write it as `2027-01-08 20:00` or `8 January 20:00`.
    [names-a-zone] Leave the time zone out of { $typed }: times are read in this server's, which `/setup show` names.
    [interval] A game night can't repeat as { $typed } says. An interval is from an hour to four weeks. Try `every 6h`, `weekdays 6pm` or `mon, wed, fri 20:00`.
    [time-or-wait] { $typed } could be a time of day or a wait. Write it as `10:00` or `in 10h`.
    [past] { $typed } has passed in this server's time zone. Name a time to come.
   *[unreadable] I can't read { $typed } as a time. Try `20:00`, `friday 8pm`, `2027-01-08 20:00` or `in 2h`.
}
schedule-two-repeats = { $typed } repeats in another way than `repeat` says. Leave one of them out.
schedule-too-far = { $typed } is more than a year away. Name a nearer time.
schedule-everyone = A game night can't call everyone. Name a role that members choose, or none.
schedule-full = This server has its { $most } game nights. Make room with `/schedule remove`.
schedule-twin = Game night #{ $number } is that game here at that time already. `/schedule list` shows it.
schedule-not-found = No game night has the number { $typed }. `/schedule list` shows them.
schedule-no-themes = { $game } has no themes. Leave out `theme`.
schedule-skip-single = That night does not repeat, so there is no later date to keep. Use `/schedule remove` to call it off.
schedule-skipped-already = You have already skipped that night on { $at }. Wait until that date has passed before you skip another.

## The daily gift

command-daily = Collect today's coins and a key for the wheel

daily-title = 🎁 Daily gift
daily-gift = Daily gift
daily-unwrapped = { $member } unwraps **{ $coins }** and **1 key**.
daily-streak = 🔥 Streak **{ $streak }**: tomorrow's gift is { $more } bigger.
daily-streak-best = 🔥 Streak **{ $streak }**: your bonus is at its best.
daily-next = A key spins the wheel for free. The next gift comes { $when }.
daily-too-soon = You already had today's gift. The next one comes { $when }.
daily-reason = daily gift
daily-reason-streak = streak kept
daily-income = 💼 That includes the income of your roles: { $roles }.
daily-streak-kept = { $days ->
    [one] ❤️ You missed a day, so you spend a life to keep your streak.
   *[other] ❤️ You missed { $days } days, so you spend { $days } lives to keep your streak.
}
daily-streak-ended = 💔 Your streak of { $streak } has ended. A life from the `/shop` keeps a streak when you miss a day.
daily-present = 🎉 Day { $day } of your streak brings a present: **{ $present }**!
daily-next-present = Day { $day } of your streak brings a present: { $present }.

reminder-button = Remind me
reminder-button-stop = Stop reminders
reminder-started = 🔔 On a day when you have not taken your gift, I will send you one direct message. If you ignore { $most } in a row, or if you take no direct messages from this server, the reminders stop.
reminder-stopped = 🔕 You get no more reminders. To start them again, press the 🔔 button under a daily gift.
reminder = 🎁 Your daily gift is waiting. Use `/daily` in { $channel }.{ $streak ->
    [0] {""}
   *[other] {" "}Take it today to keep your streak of { $streak }.
}
reminder-last = If you do not take it, this is the last reminder.

## The wallet

command-wallet = Balances, and where every coin came from
    .member = Whose; yours by default

wallet-title = 👛 Wallet
wallet-more-keepsakes = …and { $more } more kinds, which `/privacy export` lists
wallet-unopened = They have not played here yet. Every wallet starts like this.
wallet-ledger = **Ledger**, newest first
wallet-ledger-empty = The ledger is empty so far.
wallet-reason-in-game = { $reason }, game { $game }
wallet-reason-with = { $reason } ({ $member })
wallet-button-shop = Shop
wallet-closed = That wallet has been closed. `/wallet` shows your own.

coins-leaderboard = { currency-heading }
coins-way-in = `/daily` opens a wallet.
coins-score = **{ $coins }** { $coin }
coins-topic = Coins, stakes and ratings
coins-lesson =
    `/daily` gives a key and { currency-name }, with { $step } more for each day of your streak, up to { $top }. `/quests` pay for playing, and the `/shop` has rewards, titles and card styles. `/wallet` shows every coin's history.

    Games between members are rated, and can have a stake. After { $games } games in a day with the same member, further games have no rating and no stake. See `/profile` and `/leaderboard`.

    Nothing here is ever bought with real money. `/privacy` exports or deletes your data.

## The shop

command-shop = Buy the server's rewards, titles, card styles, shields and lives

shop-title = 🛒 The shop
shop = Shop
shop-ware = { $item ->
   *[shields]
        🛡️ **A shield** for { $price }
        -# A shield stops one hit in a `/fight`. In a Candy party, it protects your candy for one round.
    [lives]
        ❤️ **A life** for { $price }
        -# When your gladiator falls in a `/fight`, a life lets them fight on with half their health. You can use one life or one shield there each day. A life also keeps your streak when you miss a day.
}
shop-buy = { $item ->
   *[shields] Buy a shield
    [lives] Buy a life
}
shop-bought = ✅ You bought **{ $bought }** for { $price }.
shop-your-wallet = Your wallet
shop-footer = The shop buys nothing back, and nothing here is ever sold for real money.
shop-no-room = { $item ->
   *[shields] Your wallet already holds the most shields that it can. Use one first.
    [lives] Your wallet already holds the most lives that it can. Use one first.
}
shop-reason = shop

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

    Games between members are rated, and can have a stake of up to { $stake }. After { $games } in a day with the same member, the rest are friendlies. See `/profile` and `/leaderboard`.

    Nothing here is ever bought with real money. `/privacy` exports or deletes your data.

## The shop

command-shop = Buy the server's rewards, titles, card styles, shields and lives

shop-title = 🛒 The shop
shop = Shop
shop-ware = { $item ->
   *[shields]
        🛡️ **A shield** for { $price }
        -# Stops one blow in a `/fight`, or the Big Bully and every swipe for one round of a Candy party.
    [lives]
        ❤️ **A life** for { $price }
        -# Gets your gladiator up again in a `/fight`, with half their health. You can use one life or one shield there each day.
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

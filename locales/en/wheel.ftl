command-wheel = The prize wheel
command-wheel-spin = Spin the wheel, for a key or for coins
command-wheel-odds = Every prize with its chance, and the hash of your next spin
    .position = Show only the sector at this position
    .label = Show only the positions of this label

command-prizes = Edit this channel's wheel
command-prizes-keys = Say whether a key pays for a whole spin of this wheel, or for none of it
    .on = True for a whole spin at any price; false for coins alone
command-prizes-add = Insert a sector
    .pays = What it pays, whatever its label
    .reward = One of the server's rewards, for as long as its stock lasts
    .label = Coins, Life, Keys or Shields pay into the wallet; anything else is a keepsake
    .value = How many
    .width = Its share of the wheel; 1 by default
    .position = Where; 1 is first, and the default is last
command-prizes-remove = Remove a sector
    .position = Which; the last by default
command-prizes-clear = Remove every sector
command-prizes-preset = Load a ready-made wheel
    .name = Which
command-prizes-price = Set what a spin costs without a key
    .coins = The price

wheel = The wheel
wheel-tagline = Your first spin is free. `/wheel pick` chooses one of your own names.
wheel-lesson =
    `/wheel spin` costs a key, or else the wheel's price ({ $price } unless a manager changes it).

    You can win { currency-name }, keys, shields and lives. `/wheel odds` shows the chance of each prize.
    `/wheel pick` is a free wheel that chooses one of the names that you type.
wheel-offer = 🎡 **A spin** for { $cost }
wheel-button-spin = Spin
wheel-button-odds = Odds
wheel-leaderboard = Wheel
wheel-way-in = `/wheel spin` puts you on it.
wheel-score = { $spins ->
    [one] **{ $coins }** { $coin } won in { $spins } spin
   *[other] **{ $coins }** { $coin } won in { $spins } spins
}
wheel-reason-spin = wheel spin
wheel-reason-prize = wheel prize
wheel-proof = Wheel spin
wheel-draw = the wheel stops at point { $point } of { $of }

## The odds

wheel-percent = { $number }%
wheel-sectors = { $sectors ->
    [one] { $sectors } sector
   *[other] { $sectors } sectors
}
wheel-economy = A spin costs { $cost }. On average, the prizes are worth **{ $rate }** of that.
wheel-cost = { $key ->
   *[whole] 1 key, or else **{ $price }**
    [part] **{ $price }**, or 1 key and **{ $rest }**
    [none] **{ $price }**, and no key pays for it
}
wheel-economy-empty = The wheel is empty, and can't be spun until a manager uses `/prizes add` or `/prizes preset`.
odds-pays-reward = the reward { $reward }
odds-pays-nothing = pays nothing
wheel-resting = -# Sold out, and not on the wheel for now: { $sectors }
prizes-keys = ✅ { $on ->
   *[yes] One key now pays for a spin of this wheel, with no extra { currency-name }.
    [no] Keys no longer pay for a spin of this wheel.
}
prizes-reward-alone = A sector with a reward pays one of it, and nothing else. Leave `pays` and `value` out.
wheel-generous = ⚠️ That is over 100%, so each member gets { $spins } spins a day on this wheel.
wheel-empty = This channel's wheel is empty. A manager can fill it with `/prizes add` or `/prizes preset`.
wheel-full = A wheel holds { $most } sectors at most. Make room with `/prizes remove`.

odds-title = 🎡 The wheel's odds
odds-promise = 🔒 The next spin of { $member } has this SHA-256 code. If you want to check that the spin is fair, compare it with the code under 🔍 afterwards: { $hash }
odds-alt = A wheel of { wheel-sectors }, drawn in their true widths.
odds-position-title = 🎡 Position { $position }
odds-width = Its width is { $width } of { $total }.
odds-label-title = 🎡 On the wheel
odds-label = { $count ->
    [one] { $label } is at position { $positions }, with a chance of **{ $chance }** in all.
   *[other] { $label } is at positions { $positions }, with a chance of **{ $chance }** in all.
}
odds-position-or-label = To see one prize, give either its number, as in `position:3`, or its name, as in `label:Coins`. With neither, you see the whole wheel.
odds-no-label = { $case ->
    [several] { $typed } fits more than one label: { $names }. Type the one you mean exactly.
    [near] There is no label called { $typed } here. Nearest: { $names }.
   *[none] There is no label called { $typed } here. The wheel is empty.
}

## A manager's edits

prizes-title = 🔧 This channel's wheel has { wheel-sectors }
prizes-added = { $keepsake ->
    [yes] Added **{ $prize }** at position { $position }, with a chance of { $chance }. It is a keepsake: winners collect it by name.
   *[no] Added **{ $prize }** at position { $position }, with a chance of { $chance }.
}
prizes-removed = Removed **{ $prize }**.
prizes-cleared = Every sector is gone.
prizes-loaded = { $preset ->
   *[house] Loaded the **house** wheel.
    [classic] Loaded the **classic** wheel.
}
prizes-priced = The price is now **{ $price }**.

## A spin

spin-turning-title = 🎡 The wheel is turning
spin-heave = { $member } pays { $cost } and spins the wheel…
spin-frame = { $member } watches. { $frame ->
   *[1] Round it goes…
    [2] It is slowing…
    [3] Tick… tick…
}
spin-alt = The prize wheel turns, slows down and stops.
spin-stopped-title = 🎡 The wheel has stopped
spin-won = { $is_blank ->
   *[no] 🎉 { $member } wins **{ $prize }**!
    [yes] 💨 **{ $prize }**. { $member } wins nothing this time.
}
spin-gain-reward = 🏆 That is the reward { $reward }. A role comes by itself, and anything else from a manager.
spin-gain = { $item ->
   *[coins] The prize is in the wallet.
    [keys] A key pays for another spin.
    [shields] A shield stops one hit in a `/fight`, or protects candy in a `/candy party`.
    [lives] A life lets a fallen gladiator fight on in a `/fight`, or saves a daily streak.
}
spin-gain-cut = That is { $amount } for the wallet.
spin-gain-keepsake = A keepsake! The wallet gains { $count } × { $keepsake }.
spin-next-hash = Next spin: hash { $hash }
spin-result-alt = The wheel, stopped on { $label } ({ $value }).
spin-again = Spin again
spin-abandoned = The member who spun it has left.
spin-used-up = This wheel allows { $spins } spins a day, and you have used them all. You can spin again { $when }.

## The playground's first screen

wheel-try = 🎡 Spin the wheel
wheel-try-blurb = Your first spin is free.

command-caesar-show = Put two house fighters on the card, and let the crowd bet
    .first = One fighter of the house
    .second = The other

show = Caesar's show
show-lesson = A manager names two house fighters with `/caesar show`. The card gives each one's chance, and you have { $seconds } seconds to bet. Then they fight with drawn stances. If the loser's purse is empty, show Caesar your thumb.
show-rules = Bet { $least } to { $most } { currency-name } on one side, once. The winners share the losers' bets by stake, less { $fee }%. A draw or an empty side returns every bet.

## The card

show-opening = { $wording ->
   *[0] Trumpets! Sand! Overpriced olives! Place your bets.
    [1] The lions have the night off, and have come to watch. Place your bets.
    [2] The soothsayer has read the signs, and they say "place your bets".
    [3] Two will enter. Two will leave, one of them on a cart. Place your bets.
    [4] Caesar has a cushion and a bunch of grapes. Place your bets.
}
show-chance = { $fighter } wins **{ $chance }%** of the time
show-draw-chance = 🤝 { $chance }% of their fights are draws.
show-pool = { $bets ->
    [0] { $coin } No bets yet
    [one] { $coin } { $coins } in { $bets } bet · pays ×{ $pays }
   *[other] { $coin } { $coins } in { $bets } bets · pays ×{ $pays }
}
show-closes = ⏳ Betting closes { $when }.
show-caption-odds = { $first }% to { $second }%
show-called-off = It was cancelled before the fight, and every bet has been refunded.

## Betting

show-bet-on = Bet on { $fighter }
show-amount = How many? { $least } to { $most }
show-bad-amount = { $typed } is no bet. Type a whole number from { $least } to { $most }.
show-bet-placed = { $coin } You have **{ $coins }** on { $fighter }. Any winnings go straight to your wallet.
show-bet-stands = You have { $coins } on { $fighter } already, and a bet stands. Sit back and watch.
show-own = You opened this show, so you can't bet on it. Another manager can open the next.
show-closed = Betting on that show has closed. Wait for Caesar's next.
show-full = This show has its { $most } bets. Wait for the next one.

## The fight

show-salute = The bets are in. The fighters salute Caesar, who is looking the other way.
show-caption-salute = The salute
show-odds-were = { $is_upset ->
    [yes] An upset, at { $chance }%!
   *[no] The card said { $chance }%.
}
show-no-bets = { $coin } Nobody had bet.
show-bets-returned = { $is_draw ->
    [yes] { $coin } Every bet goes back to its owner.
   *[no] { $coin } One side had no backers, so every bet goes back to its owner.
}
show-thumb = { $verdict ->
   *[spare] Thumbs up · { $count }
    [kill] Thumbs down · { $count }
}
show-thumb-shown = You have shown your thumb, and Caesar has seen it. Now it is up to Caesar.
show-verdict-given = Caesar has decided, so you can put your thumb away.

## The playground's first screen

show-try = 🎪 Put on a show
show-try-blurb = The legion fights. Switch members, and bet.

command-caesar-show = Start a fight between two house fighters, on which members can bet
    .first = One fighter of the house
    .second = The other

show = Caesar's show
show-lesson = A manager picks two house fighters with `/caesar show`. You see each one's chance to win, and have { $seconds } seconds to bet. Then they fight with random moves. If the loser's purse is empty, you can vote on whether they live.
show-rules = You can bet once, from { $least } to { $most } { currency-name }. The winners share the losers' bets, and a bigger bet gets a bigger share. The bot keeps { $fee }% of the losers' bets. After a draw, or if everyone bet on one fighter, all bets go back.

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
show-caption-odds = Chances: { $first }% and { $second }%
show-called-off = It was cancelled before the fight, and every bet has been refunded.

## Betting

show-bet-on = Bet on { $fighter }
show-amount = How many? { $least } to { $most }
show-bad-amount = I can't use { $typed } as a bet. Type a whole number from { $least } to { $most }.
show-bet-placed = { $coin } You bet **{ $coins }** on { $fighter }. If you win, the { currency-name } go to your wallet.
show-bet-stands = You have already bet { $coins } on { $fighter }, and you can't change a bet. The fight starts soon.
show-own = You opened this show, so you can't bet on it. Another manager can open the next.
show-closed = You can't bet on that show any more. Wait for the next one.
show-full = This show is full, with { $most } bets. Wait for the next one.

## The fight

show-salute = The bets are in. The fighters salute Caesar, who is looking the other way.
show-caption-salute = The salute
show-odds-were = { $is_upset ->
    [yes] That is a surprise: the chance was only { $chance }%.
   *[no] The chance of that was { $chance }%.
}
show-no-bets = { $coin } Nobody had bet.
show-bets-returned = { $is_draw ->
    [yes] { $coin } Every bet goes back to its owner.
   *[no] { $coin } Nobody bet on one of the fighters, so every bet goes back to its owner.
}
show-thumb = { $verdict ->
   *[spare] Thumbs up · { $count }
    [kill] Thumbs down · { $count }
}
show-thumb-shown = You have already voted. Now a manager decides.
show-verdict-given = A manager has already decided, so the vote is over.

## The playground's first screen

show-try = 🎪 Put on a show
show-try-blurb = The legion fights. Switch members, and bet.

## Buttons that any message may have

button-confirm = Confirm
button-cancel = Cancel
button-correct = Correct it
button-play = Play
button-daily = Daily gift
button-verify = Verify

## Answers that any command may get

cancelled = Cancelled. Nothing was changed.
too-busy = ⏳ I am too busy to answer right now. Please try again in a moment.
outcome-unknown = ❓ I lost the connection to my database, so I don't know whether that worked. Check before you send it again: `/wallet` lists every change to your balance.
apology = 😓 Sorry, something went wrong on my side. Nothing was changed; please try again.
delay-note = ⏳ This is taking longer than usual. No need to send it again: the answer will appear here.
delay-went-through = ✅ That went through. The game is in the channel.
delay-changed-nothing = ⏳ That took too long, and changed nothing. Please try again.

## Refusals name their cause, and say what to do instead

unknown = I don't know that command or button. It may be from another version; `/help` lists what there is.
draft-gone = I no longer have what you typed. Open the form again in the way that you did before.
no-server = Games are played in a server, not in direct messages. Try `/help` in one of its channels.
thread-locked = This thread is locked, so nothing was done. Use the command in an open channel.
managers-only = Only this server's managers can do that: it takes Manage Server, or the role set in `/setup manager`.
missing-option = This command needs its `{ $option }` option. Pick one from Discord's list and send it again.
bot-account = That is a bot account, and bots neither play nor own anything. Pick a member.
switched-off = { $game } is switched off in this channel. A manager can switch it on with `/setup games`.
feature-off = This is switched off in this server: { $feature }. A manager can switch it on with `/setup feature`.
out-of-range = The { $option } must be from { $min } to { $max }, not { $given }.
bad-name = { $fault ->
    [empty] That name is empty; type 1 to { $longest } characters.
    [long] That name is too long; keep it to { $longest } characters.
    [control] That name has a hidden character. Type it again by hand.
   *[invisible] That name is invisible; give it at least one character that shows.
}

## What a wallet holds

amount = { $item ->
   *[coins] { $currency ->
        [none] { $count ->
            [one] { $count } coin
           *[other] { $count } coins
        }
       *[other] { $count } { $currency }
    }
    [lives] { $count ->
        [one] { $count } life
       *[other] { $count } lives
    }
    [keys] { $count ->
        [one] { $count } key
       *[other] { $count } keys
    }
    [shields] { $count ->
        [one] { $count } shield
       *[other] { $count } shields
    }
}
# Every message may use $currency, which is a server's own name for coins or `none`, and $coin, their emoji.
currency-name = { $currency ->
    [none] coins
   *[other] { $currency }
}
currency-heading = { $currency ->
    [none] Coins
   *[other] { $currency }
}
balance = { $item ->
   *[coins] { currency-heading } **{ $count }**
    [lives] Lives **{ $count }**
    [keys] Keys **{ $count }**
    [shields] Shields **{ $count }**
}
# A label that names what a wallet holds, beside its count or under it.
sector-label = { $item ->
   *[coins] { $currency ->
        [none] { $count ->
            [one] Coin
           *[other] Coins
        }
       *[other] { $currency }
    }
    [lives] { $count ->
        [one] Life
       *[other] Lives
    }
    [keys] { $count ->
        [one] Key
       *[other] Keys
    }
    [shields] { $count ->
        [one] Shield
       *[other] Shields
    }
}
balance-cut = ✂️ A wallet holds { $top } at most, so { $cut } of this did not fit.
shortfall = { $item ->
   *[coins] Not enough { currency-name }: that takes { $needed }, and you have { $held }. `/daily` brings more.
    [keys] Not enough keys: that takes { $needed }, and you have { $held }. `/daily` brings more.
    [lives] Not enough lives: that takes { $needed }, and you have { $held }. `/shop` sells them.
    [shields] Not enough shields: that takes { $needed }, and you have { $held }. `/shop` sells them.
}

reason-welcome = welcome gift
reason-stake = stake
reason-refund = stake refunded
reason-pot = pot won
reason-fee = the house's part
reason-cut = cut at the top balance
reason-forgotten = forgotten

## Counts that several games show

count-wins = { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
}
count-games = { $games ->
    [one] { $games } game
   *[other] { $games } games
}
rating-line = **{ $rating }** · { count-wins } in { count-games }
rating-short = a rating of { $rating }

## Dice

footer-game = Game { $game }
footer-sealed = Game { $game } · hash { $hash }
footer-revealed = Game { $game } · seal { $seal }

draw-in-round = in round { $round }, { $meaning }
draw-shuffle = shuffle: positions { $last } and { $other } swap
draw-computer = a computer player makes up its mind
draw-first-move = player { $player } starts
draw-lot = the coin toss chooses side { $side }

# Each of these follows "This proof fails:".
flaw-format = it has format { $format }, which this release does not know
flaw-kind = it is of a game that this release does not know
flaw-secret = the secret does not have the SHA-256 that was promised
flaw-draw = draw { $counter } is recorded as { $recorded }, but the secret gives { $derived }
flaw-impossible-draw = draw { $counter } is not one that this game makes, or has the wrong bound
flaw-sectors = the draw does not fit the wheel
flaw-seal = its seal does not match its contents, so it was changed

## Files and lengths of time

file-too-large = That file has { $size } KB, and the most is { $most } KB. Split it, and send the parts one by one.
file-not-fetched = Discord did not hand that file over, so nothing has changed. Send it again.
duration-unreadable = { $typed } is not a length of time. Give a number with its unit, as in `90s` or `10m`.
duration-out-of-range = { $typed } is too short or too long. Give a time from { $least } to { $most }.
duration-seconds = { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
}
duration-days = { $days ->
    [one] { $days } day
   *[other] { $days } days
}
duration-minutes = { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}

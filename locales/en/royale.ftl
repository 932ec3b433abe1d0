command-candy-royale = A free-for-all for up to 500 that tells itself: one click to enter
    .reward = For the winner; only a manager can put one up
    .stake = Coins that each entrant puts in the pot
    .starts = How long the lobby stays open, such as 90s or 10m; 2 minutes by default
    .crowd = Whether hiding and cheers count; never with a stake, and with a prize only if you say so
    .coins = A prize that the bot pays; only a manager can put one up
    .theme = Where the story takes place; by default, the game draws one

royale = Candy Royale
royale-tagline = One click to enter, and the last one in wins. For up to 500.
royale-lesson = `/candy royale` opens a lobby for up to { $seats }. Alone? Computers fill it.
royale-rules = Every { $seconds } seconds you find, lose or steal candy, an event strikes, and the Big Bully chases off the poorest third. The last one in wins. You need not click: **My fate** tells how you are doing.
royale-own-scenes = Managers add this server's own scenes with `/story add`, and plan a night with `/schedule add`.

## The lobby

royale-invitation = { $host } sounds the horn. Who will be the last one in?
royale-crowd = 🙈 **Hide** once to sit a round out. 📣 Out, or only watching? Cheer a District to { $cheer } more candy each.
royale-no-crowd = ⚖️ Everyone has the same chance: nobody hides, and cheers move no candy.
royale-computers-fill = Computers fill it up to { $full }.
royale-pays = With { $members } members or more, everyone gets { $coins }, and the winner gets more.
royale-needs-two = It takes 2 members or more. With { $few } or fewer, it is one of any two members' { $games } games a day.

## Themes

theme-name = { $theme ->
   *[forest] The forest
    [fair] The fair
    [seaside] The seaside
    [haunted] The haunted house
    [moon] The moon
}
theme-opening = { $theme ->
   *[forest] 🌲 **{ $name }.** The lollipops are ripe, and the squirrels have hired a lawyer.
    [fair] 🎡 **{ $name }.** The lights are on, the rides are mostly bolted down, and the Big Bully has a season ticket.
    [seaside] 🏖️ **{ $name }.** The tide is out, the sand is already in the candy, and the gulls are holding a meeting.
    [haunted] 👻 **{ $name }.** The door opens by itself. The ghosts ask everyone to wipe their feet, and say that the Big Bully scares them too.
    [moon] 🌙 **{ $name }.** There is no air and hardly any gravity. The Big Bully came anyway, on foot.
}
# The four events' names. gold: one entrant finds candy. rain: everyone gains. theft: the Big Bully takes half. tough-luck: the leader must share.
theme-event = { $theme ->
   *[fair] { $event ->
       *[gold] The Top Prize
        [rain] Free Samples
        [theft] The Rigged Game
        [tough-luck] The Leader's Treat
    }
    [seaside] { $event ->
       *[gold] Buried Treasure
        [rain] The Sweet Tide
        [theft] The Beach Toll
        [tough-luck] The Leaky Bucket
    }
    [haunted] { $event ->
       *[gold] The Secret Drawer
        [rain] Trick or Treat
        [theft] Lights Out
        [tough-luck] The Curse of Sharing
    }
    [moon] { $event ->
       *[gold] The Caramel Crater
        [rain] The Meteor Shower
        [theft] The Black Hole
        [tough-luck] Zero Gravity
    }
}

## Districts

royale-district = District { $number }, { $number ->
   *[1] Lollipop Lane
    [2] Cocoa Cove
    [3] Doughnut Docks
    [4] Crumb Quarry
    [5] Frosting Falls
    [6] Sundae Summit
    [7] Honey Hollow
    [8] Popcorn Plains
    [9] Cherry Top
    [10] Sour Shore
    [11] Pretzel Bend
    [12] Mochi Marsh
}

## A round

royale-caption = { $round ->
    [0] { $left } enter
   *[other] Round { $round } · { $left } left
}
royale-opening = { $wording ->
   *[0] The gates swing open. **{ $entrants }** entrants from { $districts } Districts rush in, and one of the gates falls off.
    [1] **{ $entrants }** entrants from { $districts } Districts line up. The starting pistol is chocolate, so somebody just shouts.
    [2] The mayor welcomes **{ $entrants }** entrants from { $districts } Districts, and is gently trampled.
    [3] **{ $entrants }** entrants from { $districts } Districts swear to play fair. Not one hand is in sight.
    [4] Far off, the Big Bully wakes and sniffs the air: **{ $entrants }** entrants, from { $districts } Districts, with full pockets.
}
royale-find-yourself = Everyone starts level. **My fate** tells you your District.
royale-countdown = ⏳ Round { $round } is played { $when }.
royale-coming = Round { $round } brings { $event }
royale-forecast = { $event ->
   *[gold] One entrant will find 1 to { $most }.
    [rain] Everyone will gain { $rain }.
    [theft] 1st, 3rd, 5th… will lose half.
    [tough-luck] The leader will share up to half.
}
royale-hid = { $count ->
    [one] 🙈 { $players } hides, and tries not to crunch.
   *[other] 🙈 { $players } hide, and try not to crunch.
}
royale-hiding-failed = 🙈 Nearly everyone hides behind the same bush. It fools nobody.
royale-theft = The Big Bully takes half from 1st, 3rd, 5th… starting with { $lost } from { $leader }.
royale-tough-luck = { $given ->
    [0] { $leader } leads with too little to share.
   *[other] { $leader } leads, and must hand { $given } to the poorest.
}
royale-cheered = 📣 { $cheers ->
    [one] A lone voice cheers for { $district }
   *[other] { $cheers } voices roar for { $district }
}{ $gain ->
    [0] {"."}
   *[other] : **+{ $gain }** each.
}
royale-chase = **{ $wording ->
   *[0] The Big Bully comes running.
    [1] Here comes the Big Bully.
    [2] The ground shakes.
    [3] The Big Bully counts pockets.
    [4] Somebody yells "Run!"
} { $count ->
    [one] One is out.
   *[other] { $count } are out.
}**
royale-also-out = 💨 So are { $players }.
royale-who-is-out = Who is out
royale-out-title = 💨 Out in round { $round }: { $count }
# A thief and their victim meet again. The theft was in round $round.
royale-meeting = ⚔️ { $meeting ->
   *[revenge] { $wording ->
       *[0] { $victim } has waited since round { $round } to rob { $thief } back.
        [1] { $thief } robbed { $victim } in round { $round }. { $victim } kept the receipt.
        [2] { $victim } robs { $thief } in return for round { $round }, and adds a small bow.
    }
    [robbed-again] { $wording ->
       *[0] { $thief } robbed { $victim } in round { $round } too. It is becoming a subscription.
        [1] "You again?" says { $victim } to { $thief }. They last met in round { $round }, in the same pocket.
        [2] { $thief } has now robbed { $victim } again, and asks about a loyalty card.
    }
    [thief-out] { $wording ->
       *[0] { $victim } waves goodbye to { $thief }, and has not forgotten the theft in round { $round }.
        [1] { $thief } is out. { $victim }, robbed in round { $round }, holds the door open.
        [2] Who told the Big Bully where { $thief } was? { $victim } whistles, and thinks of the candy stolen in round { $round }.
        [3] { $victim } was robbed by { $thief } in round { $round }, and is now very brave about the loss of a friend.
        [4] { $thief } is out, with the candy from round { $round }. { $victim } calls it money well spent.
    }
    [overtaken] { $wording ->
       *[0] { $victim } now has more than { $thief }, the thief of round { $round }, and counts it out loud.
        [1] Robbed in round { $round }, { $victim } overtakes { $thief } and slows down to enjoy it.
        [2] { $victim } passes { $thief } with full pockets. Since round { $round }, they have padlocks.
    }
    [victim-out] { $wording ->
       *[0] { $victim } is out, and would like a word with { $thief } about the theft in round { $round }.
        [1] { $thief } robbed { $victim } in round { $round }, and now sends flowers. They are stolen.
        [2] { $victim } leaves, pointing at { $thief } the whole way. The theft in round { $round } will be remembered.
    }
}
royale-alt = { $caption }: the leaders, and who is left in each of the { $districts } Districts.

## What a member can do

royale-hide = Hide
royale-my-fate = My fate
royale-cheer-menu = 📣 Out, or watching? Cheer a District
royale-cheer-for = { $district } · { $left } left
royale-hiding = 🙈 You hide for this round: no scene, and no chase. It fails if fewer than two stay in the open.
royale-cheering = 📣 You cheer for { $district } this round.
royale-still-in = You are still in, and need your breath for running. You can cheer once you are out.
royale-already-out = You are out, so there is nothing left to hide from. Cheer a District in the menu instead.
royale-hid-before = You may hide once a game, and you have. Good luck out there.
royale-nowhere-to-hide = The last { $last } have nowhere to hide. Good luck out there.
royale-no-leaving = This royale has begun, and every entrant stays in the draw. You need not click anything.

## My fate

royale-fate-in = 🏃 You are still in: **place { $place }** of { $left }, with **{ $candy }** 🍬
royale-fate-out = 💨 You went out in round { $round }: **place { $place }** of { $entrants }, with **{ $candy }** 🍬
royale-fate-won = 👑 You won: **place 1** of { $entrants }, with **{ $candy }** 🍬
royale-fate-watching = { $is_over ->
    [yes] You were not in this royale. `/candy royale` opens the next.
   *[no] You are not in this royale, so your fate is to shout. Cheer a District in the newest round's menu.
}
royale-fate-hiding = 🙈 You are hiding this round.
royale-fate-danger = { $may_hide ->
    [yes] ⚠️ As things stand, the Big Bully may be after you. You can still **Hide**.
   *[no] ⚠️ As things stand, the Big Bully may be after you.
}
royale-fate-cheer = 📣 You can cheer a District in every round.
royale-fate-round = **Round { $round }** · { $candy } 🍬
royale-fate-hid = { $worked ->
    [yes] 🙈 You hid.
   *[no] 🙈 You hid, but so did nearly everyone.
}
royale-fate-cheers = Cheers

## The end

royale-calls-winner = 👑 { $winner } wins the Candy Royale!
royale-won = 👑 { $winner } of { $district } is the last of { $entrants }, with { $candy } candy. { $wording ->
   *[0] The District declares a holiday, and its dentist buys a boat.
    [1] A statue is ordered, in fudge. It will not last the week.
    [2] The Big Bully asks for an autograph, for a friend.
    [3] The parade is short, since the band has eaten the drum.
    [4] Songs will be sung of this, with mouths full.
}
royale-practice = A win counts on the leaderboard with two members or more.
royale-honours = Honours
royale-runner-up = 🥈 So close: { $player } came second with { $candy }
royale-honour = { $honour ->
   *[thief] 🦝 Stickiest fingers: { $player } stole { $candy }
    [finder] ✨ Sharpest eyes: { $player } found { $candy }
    [loser] 🕳️ Leakiest pockets: { $player } lost { $candy }
}
# $first lasted longer, took $took candy from $second, and lost $lost to them. One of the two can be 0.
royale-rivalry = ⚔️ The rivalry: { $lost ->
    [0] { $first } took { $took } from { $second }, and got away with it
   *[other] { $took ->
        [0] { $second } took { $lost } from { $first }, who still lasted longer
       *[other] { $first } took { $took } from { $second }, lost { $lost } in return, and lasted longer
    }
}
royale-paid = { $coin } Everyone gets **{ $coins }**, for up to { $games } royales a day.
royale-paid-winner = { $coin } { $winner } gets **{ $coins }** more.
royale-reason = royale played
royale-winner-alt = { $winner } of { $district } under a crown, above a chart of candy round by round.
royale-picture-last-of = The last of { $entrants }

royale-way-in = Win a `/candy royale`. Each member whom you beat is a point.
royale-score = **{ royale-points }** · { count-wins }
royale-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}

royale-draw-districts = the Districts are dealt from seed { $seed }
royale-draw-round = its scenes and lots follow from seed { $seed }

## The playground's first screen

royale-try = 👑 Start a Candy Royale
royale-try-blurb = Send a crowd in, press Start, and watch.

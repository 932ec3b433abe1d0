command-candy-royale = Start a game for up to 500 players. Each presses Join, and then watches the story
    .reward = For the winner; only a manager can put one up
    .stake = Coins that each entrant puts in the pot
    .starts = How long the lobby stays open, such as 90s or 10m; 2 minutes by default
    .crowd = Whether hiding and cheers count; never with a stake, and with a prize only if you say so
    .coins = A prize that the bot pays; only a manager can put one up
    .theme = Where the story takes place; by default, the game draws one

royale = Candy Royale
royale-tagline = Join with one click and watch. The last player left wins.
royale-lesson = `/candy royale` starts a game for up to { $seats } players. If you are alone, computers join you.
royale-rules = Every { $seconds } seconds, you find, lose or steal candy. Then the Big Bully chases away the third of the players who have the least. The last player left wins. You do not have to press anything. The 🔮 button shows how you are doing.
royale-own-scenes = Managers add this server's own scenes with `/story add`, and plan a night with `/schedule add`.

## The lobby

royale-invitation = { $host } starts a Candy Royale. Who will be the last player left?
royale-crowd = 🙈 You can hide once, to be safe for one round. 📣 If you are out or only watching, you can cheer for a District. Each player of the District with the most cheers gets { $cheer } candy.
royale-no-crowd = ⚖️ Everyone has the same chance. Nobody can hide, and cheers give no candy.
royale-computers-fill = Computers join until there are { $full } players.
royale-pays = With { $members } members or more, everyone gets { $coins }, and the winner gets more.
royale-needs-two = It needs 2 members or more. With { $few } or fewer, it counts towards the { $games } games that two members can play for a stake each day.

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
   *[other] Round { $round } · { $left ->
        [one] { $left } player left
       *[other] { $left } players left
    }
}
royale-opening = { $wording ->
   *[0] The gates swing open. **{ $entrants }** entrants from { $districts } Districts rush in, and one of the gates falls off.
    [1] **{ $entrants }** entrants from { $districts } Districts line up. The starting pistol is chocolate, so somebody just shouts.
    [2] The mayor welcomes **{ $entrants }** entrants from { $districts } Districts, and is gently trampled.
    [3] **{ $entrants }** entrants from { $districts } Districts swear to play fair. Not one hand is in sight.
    [4] Far off, the Big Bully wakes and sniffs the air: **{ $entrants }** entrants, from { $districts } Districts, with full pockets.
}
royale-find-yourself = Everyone starts with the same candy. **My fate** shows your District.
royale-countdown = ⏳ Round { $round } is played { $when }.
royale-coming = Round { $round } brings { $event }
royale-forecast = { $event ->
   *[gold] One player will find 1 to { $most } candy.
    [rain] Everyone will gain { $rain } candy.
    [theft] The players in places 1, 3, 5 and so on will lose half their candy.
    [tough-luck] The leader will give away up to half their candy.
}
royale-hid = { $count ->
    [one] 🙈 { $players } hides, and tries not to crunch.
   *[other] 🙈 { $players } hide, and try not to crunch.
}
royale-hiding-failed = 🙈 Nearly everyone hides behind the same bush. It fools nobody.
royale-theft = { $leader } leads, and loses { $lost } candy. Any players in places 3, 5, 7 and so on also lose half of theirs.
royale-tough-luck = { $given ->
    [0] { $leader } leads with too little to share.
   *[other] { $leader } leads, and must give { $given } candy to the poorest players.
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
    [one] One player is out.
   *[other] { $count } players are out.
}**
royale-also-out = 💨 Also out: { $players }.
royale-who-is-out = Out
royale-out-title = 💨 Out in round { $round }: { $count ->
    [one] 1 player
   *[other] { $count } players
}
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
royale-alt = { $caption }. The Big Bully, the round's event, and the players who are left.

## What a member can do

royale-hide = Hide
royale-my-fate = My fate
royale-cheer-menu = 📣 Not playing? Cheer for a District
royale-cheer-for = { $district } · { $left } left
royale-hiding = 🙈 You hide for this round, so the Big Bully can't chase you. It does not work if almost everyone hides.
royale-cheering = 📣 You cheer for { $district } this round.
royale-still-in = You are still playing. You can cheer when you are out.
royale-already-out = You are out, so you can't hide. You can cheer for a District with the menu.
royale-hid-before = You have already hidden once in this game. You do not have to press anything more.
royale-nowhere-to-hide = The last { $last } players can't hide. You do not have to press anything more.
royale-no-leaving = This royale has begun, so you can't leave it. You do not have to press anything.

## My fate

royale-fate-in = 🏃 You are still in: **place { $place }** of { $left }, with **{ $candy }** 🍬
royale-fate-out = 💨 You went out in round { $round }: **place { $place }** of { $entrants }, with **{ $candy }** 🍬
royale-fate-won = 👑 You won: **place 1** of { $entrants }, with **{ $candy }** 🍬
royale-fate-watching = { $is_over ->
    [yes] You were not in this royale. `/candy royale` opens the next.
   *[no] You are not in this royale. You can cheer for a District, with the menu under the newest round.
}
royale-fate-hiding = 🙈 You are hiding this round.
royale-fate-danger = { $may_hide ->
    [yes] ⚠️ You have little candy, so you may be out soon. You can hide once, with the 🙈 button.
   *[no] ⚠️ You have little candy, so you may be out soon.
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
royale-won = 👑 { $winner } of { $district } wins against everyone in a game of { $entrants }, with { $candy } candy. { $wording ->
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
royale-winner-alt = { $winner } of { $district } wears a crown, and the Big Bully lies defeated.
royale-picture-last-of = Winner of { $entrants } players
royale-picture-left = Players left in each District
royale-picture-out = Out: { $count }
royale-picture-everyone = Everyone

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

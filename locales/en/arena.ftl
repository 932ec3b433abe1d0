command-arena = The Arena: gladiators, weapons and duels
command-arena-fighters = List the house's fighters here, and all members' fighters
command-arena-armory = List the house's weapons here, and those that members have forged
command-arena-rules = Show Caesar's rules
command-arena-duel = Challenge a member's fighter on even terms, or duel the computer
    .fighter = Your fighter; your gladiator by default
    .opponent = The fighter to challenge; the computer by default
    .stake = Coins that each owner puts in the pot
command-arena-board = Show your duel here again
command-arena-recruit = Buy another fighter for 250 coins. Try strength 10 with health 200, or 15 with 150
    .name = Up to 32 characters
    .strength = More strength deals more damage
    .health = How much damage the fighter can take
command-arena-retire = Retire one of your fighters
    .fighter = Which fighter
command-arena-forge = Make a weapon of your own. Power 1 costs 70 coins, power 5 costs 550, and power 10 costs 2,050
    .name = Up to 32 characters
    .kind = Melee strengthens Strike, ranged Feint, and magic Parry
    .power = More power deals more damage
command-arena-arm = Hand a weapon to a fighter
    .weapon = Which weapon
    .fighter = Who gets it
command-arena-disarm = Put a fighter's weapon back in the armory
    .fighter = Whose
command-arena-destroy = Melt a weapon down
    .weapon = Which weapon

command-caesar = Manage this channel's arena
command-caesar-fight = Make two fighters fight at once
    .first = One fighter
    .second = The other
command-caesar-legion = Add three ready-made fighters with weapons: Warrior, Ranger and Mage
command-caesar-recruit = Add a fighter for the house
    .name = { command-arena-recruit.name }
    .strength = { command-arena-recruit.strength }
    .health = { command-arena-recruit.health }
command-caesar-dismiss = Remove a fighter
    .fighter = Whom
command-caesar-forge = Add a weapon for the house
    .name = { command-arena-forge.name }
    .kind = Melee beats ranged, ranged beats magic, magic beats melee
    .power = { command-arena-forge.power }
command-caesar-arm = { command-arena-arm }
    .weapon = { command-arena-arm.weapon }
    .fighter = { command-arena-arm.fighter }
command-caesar-disarm = { command-arena-disarm }
    .fighter = { command-arena-disarm.fighter }
command-caesar-destroy = { command-arena-destroy }
    .weapon = { command-arena-destroy.weapon }
command-caesar-rules = Change the rules of this channel's arena
    .reward = What the winner gains and the loser pays
    .armed = False for bare-handed fights
    .rounds = After how many a fight is a draw; 0 for no limit
command-caesar-verdict = Spare or kill a fighter whose purse is empty
    .fighter = Who awaits it
    .verdict = Thumb up, or thumb down
command-caesar-copy = Copy the house's fighters, weapons and rules to another channel
    .to = Which channel

arena = The Arena
arena-short = Arena
arena-tagline = Duel another member, or the computer.
arena-lesson =
    Your fighters and weapons are yours in every channel. `/arena recruit` buys another fighter for { $fighter }. Choose a balanced one (strength 10, health 200), a strong one (15 and 150) or a tough one (6 and 240). `/arena forge` makes a weapon (power 5 costs { $weapon }), and `/arena arm` gives it to a fighter.

    Each channel also has house fighters, who belong to no member. The managers play Caesar: `/caesar legion` adds house fighters, `/caesar fight` makes two fight, and `/caesar show` lets everyone bet on a fight.

    { arena-combat }
arena-combat =
    In Caesar's fights, a fighter's damage is their strength plus their weapon's power. Bare hands have power 1. The damage is double for the better weapon:
    🗡️ melee beats ranged
    🏹 ranged beats magic
    🔮 magic beats melee
    👊 any weapon beats bare hands

    House fighters belong to this channel, not to a member. Each has a purse, which is only a score. When a loser's purse is empty, Caesar decides whether they live.
arena-way-in = It ranks the house's fighters. A manager brings them with `/caesar legion`.
arena-score = { $wins ->
    [one] **{ $wins }** win · purse { $purse }
   *[other] **{ $wins }** wins · purse { $purse }
}
arena-reason-recruit = fighter recruited
arena-reason-forge = weapon forged
arena-reason-melt = weapon melted down
arena-reason-revival = saved a fighter

## Lists

arena-button-fighters = Fighters
arena-button-armory = Armory
arena-button-rules = Rules
arena-fighters-title = 🤺 Fighters
arena-fighters-empty = There are no fighters here yet. `/fight` gives you one for free. A manager can add three with `/caesar legion`.
arena-armory-title = 🗡️ The armory
arena-armory-empty = There are no weapons here yet. `/arena forge` makes one for you.
arena-owned-by = owned by { $owner }
arena-owned-by-house = owned by the house

fighter-build = strength { $strength } · health { $health }
fighter-purse = purse { $purse }
fighter-unarmed = 👊 unarmed
fighter-condemned = ⚖️ **waits for Caesar's decision**
fighter-engaged = ⚔️ in a duel or show

weapon-kind = { $kind ->
   *[melee] melee
    [ranged] ranged
    [magic] magic
}
weapon-described = { $name } ({ $kind }, power { $power })
weapon-listed = { $name } · { $kind } · power { $power }
weapon-held = held by { $fighter }
weapon-on-rack = not in use

arena-rules-title = 📜 Caesar's rules
arena-rules-changed = 📜 The rules are changed
arena-decree =
    💰 Reward **{ $reward }**: this much is added to the winner's purse, and taken from the loser's
    { $armed ->
       *[yes] ⚔️ Fights are **armed**
        [no] ⚔️ Fights are **unarmed**
    }
    { $limit ->
        [0] ⏱️ Round limit **none**
       *[other] ⏱️ Round limit **{ $limit }, then a draw**
    }

## The herald

herald-title = 🏛️ Arena news
herald-title-caesar = 🏛️ It is done, Caesar
herald-recruited = { $fighter } enters the arena, unarmed, with strength { $strength } and health { $health }.
herald-forged = The new weapon is ready: **{ $weapon }**.
herald-paid = You paid { $coins }.
herald-refunded = You get { $coins } for it.
herald-owner = The owner is { $owner }.
herald-dismissed = { $fighter } leaves the arena for ever.
herald-armed = { $fighter } now holds **{ $weapon }**.
herald-disarmed = { $fighter } is unarmed, and { $weapon } is back in the armory.
herald-destroyed = { $weapon } is melted down.
herald-left-unarmed = { $fighter } is left unarmed.
herald-weapon-stays = { $weapon } stays in the armory.
herald-weapon-returns = { $weapon } goes back to the armory.
herald-legion = These have been added: { $names }.
herald-legion-present = These fighters and their weapons are already here.

herald-next-equip = { $forge } makes a weapon, and { $arm } gives it to a fighter.
herald-next-arm = { $arm } puts a weapon in a fighter's hand.
herald-next-recruit = { $recruit } adds a new fighter.
herald-next-forge = { $forge } makes another.
herald-next-fight = `/caesar fight` starts a fight.
herald-next-duel = `/arena duel` starts a duel.
herald-next-legion = Try `/caesar fight first:Warrior second:Ranger`.

removal-question-title = 🏛️ Are you sure, Caesar?
removal-question = { $name } belongs to { $owner }, and would be gone from every channel for good. The owner keeps their level and their stars, and gets nothing back.
copy-question-title = 🏛️ Replace that arena?
copy-question = { $channel } has an arena of its own, Caesar. The copy replaces the house's fighters, weapons and rules there. Members keep what is theirs.
copy-done-title = 🏛️ The arena is copied
copy-done = Your rules, { $fighters ->
    [one] { $fighters } fighter
   *[other] { $fighters } fighters
} and { $weapons ->
    [one] { $weapons } weapon
   *[other] { $weapons } weapons
} now stand in { $channel } too, and go their own way from here.
copy-losses = Gone from the house there: { $names }.
copy-brings-nothing = This arena has no fighter or weapon of the house's, so nothing takes their place.
copy-onto-itself = That is the same arena, because a thread uses the arena of its channel. Pick another channel.

## Refusals

fighter-not-found = { $case ->
    [several] { $typed } fits more than one fighter: { $names }. Type the one you mean exactly.
    [near] There is no fighter called { $typed } here. Nearest: { $names }.
   *[none] There is no fighter called { $typed } here. Recruit one first.
}
weapon-not-found = { $case ->
    [several] { $typed } fits more than one weapon: { $names }. Type the one you mean exactly.
    [near] There is no weapon called { $typed } here. Nearest: { $names }.
   *[none] There is no weapon called { $typed } here. Forge one first.
}
weapon-gone = That weapon is gone. `/fight` shows the ones that you still have, under Gear.
arena-other-owner = That weapon and that fighter have different owners. A fighter can hold only their own owner's weapons.
arena-not-the-houses = { $fighter } is a member's fighter, and this needs one of the house's. `/caesar legion` brings three.
fighter-gone = That fighter has left the arena. `/arena fighters` lists who is here.
fighter-name-taken = There is already a fighter called { $name }. Choose another name.
weapon-name-taken = There is already a weapon called { $name }. Choose another name.
arena-full-of-fighters = An arena holds { $most } fighters at most. Caesar must make room first.
arena-full-of-weapons = An arena holds { $most } weapons at most. Caesar must make room first.
fighter-owns-too-many = A member can have { $most } fighters at most. Use `/arena retire` first.
weapon-owns-too-many = A member can have { $most } forged weapons at most. Use `/arena destroy` first.
arena-not-yours = { $name } is not yours. Pick one of your own, or get one with `/arena recruit` or `forge`.
fighter-over-budget = That fighter would be too strong. Try strength 10 with health 200, strength 15 with health 150, or strength 6 with health 240.
fighter-is-engaged = { $fighter } is in a challenge, duel, tournament or show. Try again when it has ended.
fighter-is-condemned = { $fighter } can't fight until a manager decides whether they live, with `/caesar verdict`. After one day, they are free again.
fighter-is-unarmed = { $fighter } is already unarmed.
fighter-against-itself = A fighter can't fight itself. Pick two different fighters.

## A fight

fight-title = ⚔️ A fight for Caesar
fight-bare-hands = 👊 bare hands
fight-a-weapon = a weapon
fight-advantage = **double damage**
fight-round = **Round { $round }** · { $first } deals { $dealt }, { $second } deals { $taken }
fight-health = Health left: { $first } { $left }, { $second } { $right }
fight-rounds-skipped = *…{ $rounds } more rounds of the same…*
fight-won = 🏆 { $winner } wins in round { $round }!
fight-both-stand = 🤝 It is a draw: both are still standing after round { $round }.
fight-both-fall = 🤝 It is a draw: both fall in round { $round }.
fight-purses = 💰 The reward of { $reward } is for the fighter, and no member gets it. The fighters' purses are now: { $winner } **{ $won }**, { $loser } **{ $lost }**.
fight-at-mercy = ⚖️ The loser's purse is empty, so a manager decides whether they live.
fight-plea = ⚖️ { $fighter } has lost, and has an empty purse. Caesar, do they live or die?

fight-alt = { $first } fights { $second }. Their health is { $left } and { $right }. { $caption }.
fight-caption-round = Round { $round }
fight-caption-victory = Victory in round { $round }
fight-caption-forfeit = The opponent gave up
fight-caption-draw = A draw
fight-picture-versus = VS

## Caesar's verdict

verdict-spare = Spare
verdict-kill = Kill
verdict-spared = Caesar is merciful. { $fighter } is spared, and may fight again.
verdict-killed = Caesar's thumb turns down. { $fighter } is killed, and any weapon returns to the armory.
verdict-thumb-up = Thumb up
verdict-thumb-down = Thumb down
verdict-not-due = There is nothing to decide about { $fighter }. Caesar decides only when a loser's purse is empty.
verdict-given = That has been decided already. `/arena fighters` shows who is still waiting.

## Duels

duel = Duel
duels = Duels
duel-tournament = Duelling tournament
# As in "a knockout of duels".
duel-matches = duels
duels-way-in = Fight another member with `/arena duel`.
duels-lesson =
    `/arena duel` challenges a member's fighter, or the computer if you name no opponent.
    Duels are even: levels don't count, and every weapon has power { $power }. Melee adds { $percent }% to Strike, ranged to Feint, and magic to Parry.
    You bring two skills, which you choose with `/arena skills`.
duel-stances = **Strike** beats **Feint**, Feint beats **Parry**, Parry beats Strike.
duel-rules = Each round you both choose in secret: { duel-stances } The better choice deals double damage, and the worse half.
duel-gauntlet = { $host } wants a duel.
duel-terms = { $limit ->
    [0] 📜 There is no limit on rounds.
    [one] 📜 It is a draw after { $limit } round.
   *[other] 📜 It is a draw after { $limit } rounds.
}
duel-already = You are already in a duel in this channel. `/arena board` shows it.

duel-strike = Strike
duel-feint = Feint
duel-parry = Parry
duel-round-title = Duel · Round { $round }
duel-opening = The gates rise, and the crowd falls silent.
duel-is-even = Duels are even: levels don't count, every weapon has power { $power }, and you bring your two skills from `/arena skills`.
duel-prompt = Choose in secret. { duel-stances }
duel-has-chosen = ✅ has chosen
duel-nameless = A nameless fighter
duel-trainer = The Trainer
duel-in-round = **In round { $round }**
duel-blow = { $edge ->
    [better] { $fighter } chose { $stance } and dealt **{ $dealt }**, which is double damage!
    [worse] { $fighter } chose { $stance } and dealt **{ $dealt }**, which is half damage.
   *[even] { $fighter } chose { $stance } and dealt **{ $dealt }**.
}
duel-colour = *{ $clash ->
    [strike] { $wording ->
       *[0] { $loser } is halfway through a lovely trick when { $winner } simply hits.
        [1] { $loser } points at the sky. { $winner } does not look.
        [2] { $winner } fails to notice the clever footwork, and flattens it.
        [3] { $loser } fakes left, fakes right, and is in the middle when { $winner } arrives.
        [4] { $winner } has one idea, and { $loser } gets it.
    }
    [feint] { $wording ->
       *[0] { $loser } blocks beautifully. { $winner } is on the other side.
        [1] { $winner } asks about a loose sandal, and { $loser } checks.
        [2] { $loser } braces for a blow that { $winner } has sent round the back.
        [3] { $winner } sneezes, or so { $loser } thought.
        [4] { $loser } peeps over the shield to see where { $winner } went.
    }
    [parry] { $wording ->
       *[0] { $loser } charges, and { $winner } rings like a dinner gong.
        [1] { $winner } steps aside, and { $loser } attacks the wall.
        [2] { $loser } swings hard enough for two, and { $winner } sends it back.
        [3] { $winner } stands still. { $loser } does the rest.
        [4] { $loser } announces the attack, and { $winner } was listening.
    }
   *[even] { $wording ->
       *[0] Great minds think alike, and so do these two.
        [1] It is like watching someone fight a mirror.
        [2] The crowd suspects a rehearsal.
        [3] Both have the same idea, and both regret it.
        [4] There is a great deal of dust, and some apologising.
    }
}*
duel-resigned = 🏳️ { $quitter } resigns. 🏆 { $winner } wins!
duel-forfeited = ⏰ { $quitter } missed three turns, and loses. 🏆 { $winner } wins!
duel-both-forfeited = ⏰ { $quitters } both missed three turns, so it is a draw.
duel-draw-stance = the random move is { $stance }


duel-no-fighter = You need a fighter of your own. `/fight` gives you your first one, and `/arena recruit` sells more.
duel-which-fighter = Which of your fighters enters?
duel-pick-fighter = Pick a fighter

## The playground's first screen

arena-try = 🏛️ Call up the legion
arena-try-blurb = Then stage a fight with /caesar fight.

command-arena = The Arena: gladiators, weapons and duels
command-arena-fighters = List the house's fighters here, and all members' fighters
command-arena-armory = List the house's weapons here, and those that members have forged
command-arena-rules = Show Caesar's rules
command-arena-duel = Challenge a member's fighter on even terms, or duel the computer
    .fighter = Your fighter; your gladiator by default
    .opponent = The fighter to challenge; the computer by default
    .stake = Coins that each owner puts in the pot
command-arena-board = Show your duel here again
command-arena-recruit = Recruit a fighter of your own for 250 coins: 10 x strength + health is at most 300
    .name = Up to 32 characters
    .strength = Adds to every blow
    .health = How much they can take
command-arena-retire = Retire one of your fighters
    .fighter = Whom
command-arena-forge = Forge a weapon of your own for 50 + 20 x power squared coins
    .name = Up to 32 characters
    .kind = Melee strengthens Strike, ranged Feint, and magic Parry
    .power = Adds to every blow
command-arena-arm = Hand a weapon to a fighter
    .weapon = Which weapon
    .fighter = Who gets it
command-arena-disarm = Put a fighter's weapon back in the armory
    .fighter = Whose
command-arena-destroy = Melt a weapon down
    .weapon = Which weapon

command-caesar = Rule this channel's arena
command-caesar-fight = Stage a fight
    .first = One fighter
    .second = The other
command-caesar-legion = Call up Warrior, Ranger and Mage, with their weapons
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
command-caesar-rules = Change the rules that you give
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
    Your fighters and weapons are yours in every channel. `/arena recruit` brings another fighter for { $fighter }, within { $points } × strength + health ≤ { $budget }. `/arena forge` makes a weapon (power 5 costs { $weapon }), and `/arena arm` hands it over.

    Each channel also has the house's fighters, and the managers are its Caesar: `/caesar legion` fills it, `/caesar fight` stages a fight, and `/caesar show` one that everyone can bet on.

    { arena-combat }
arena-combat =
    In Caesar's fights, a blow is strength + weapon power (bare hands have 1). It doubles with the advantage:
    🗡️ melee beats ranged
    🏹 ranged beats magic
    🔮 magic beats melee
    👊 any weapon beats bare hands

    Only the house's fighters have purses. A loser with an empty purse awaits Caesar's verdict.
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
arena-fighters-empty = The sand is empty. `/arena recruit` brings a fighter of your own, and Caesar can call up the `/caesar legion`.
arena-armory-title = 🗡️ The armory
arena-armory-empty = The racks are bare. `/arena forge` makes a weapon of your own.
arena-owned-by = owned by { $owner }
arena-owned-by-house = owned by the house

fighter-build = strength { $strength } · health { $health }
fighter-purse = purse { $purse }
fighter-unarmed = 👊 unarmed
fighter-condemned = ⚖️ **awaits Caesar's verdict**
fighter-engaged = ⚔️ in a duel or show

weapon-kind = { $kind ->
   *[melee] melee
    [ranged] ranged
    [magic] magic
}
weapon-described = { $name } ({ $kind }, power { $power })
weapon-listed = { $name } · { $kind } · power { $power }
weapon-held = held by { $fighter }
weapon-on-rack = on the rack

arena-rules-title = 📜 Caesar's rules
arena-rules-changed = 📜 As you decree, Caesar
arena-decree =
    💰 Reward **{ $reward }**: the winner gains it, and the loser pays it
    { $armed ->
       *[yes] ⚔️ Fights are **armed**
        [no] ⚔️ Fights are **unarmed**
    }
    { $limit ->
        [0] ⏱️ Round limit **none**
       *[other] ⏱️ Round limit **{ $limit }, then a draw**
    }

## The herald

herald-title = 🏛️ The herald proclaims
herald-title-caesar = 🏛️ It is done, Caesar
herald-recruited = { $fighter } enters the arena, unarmed, with strength { $strength } and health { $health }.
herald-forged = The smiths deliver **{ $weapon }**.
herald-paid = You paid { $coins }.
herald-refunded = You get { $coins } for it.
herald-owner = The owner is { $owner }.
herald-dismissed = { $fighter } leaves the arena for good.
herald-armed = { $fighter } takes up **{ $weapon }**.
herald-disarmed = { $fighter } is unarmed, and { $weapon } is back in the armory.
herald-destroyed = { $weapon } is melted down.
herald-left-unarmed = { $fighter } is left unarmed.
herald-weapon-stays = { $weapon } stays in the armory.
herald-weapon-returns = { $weapon } goes back to the armory.
herald-legion = The legion marches in: { $names }.
herald-legion-present = The legion is already here, to the last blade.

herald-next-equip = { $forge } makes a weapon, and { $arm } hands it over.
herald-next-arm = { $arm } puts a weapon in a fighter's hand.
herald-next-recruit = { $recruit } fills the place.
herald-next-forge = { $forge } makes another.
herald-next-fight = `/caesar fight` begins the games.
herald-next-duel = `/arena duel` picks a fight.
herald-next-legion = Try `/caesar fight first:Warrior second:Ranger`.

removal-question-title = 🏛️ Are you sure, Caesar?
removal-question = { $name } belongs to { $owner }, and would be gone from every channel for good. The owner keeps their level and their stars, and gets nothing back.
copy-question-title = 🏛️ Replace that arena?
copy-question = { $channel } has an arena of its own, Caesar. The copy replaces the house's fighters, weapons and rules there. Members keep what is theirs.
copy-done-title = 🏛️ The empire grows, Caesar
copy-done = Your rules, { $fighters ->
    [one] { $fighters } fighter
   *[other] { $fighters } fighters
} and { $weapons ->
    [one] { $weapons } weapon
   *[other] { $weapons } weapons
} now stand in { $channel } too, and go their own way from here.
copy-losses = Gone from the house there: { $names }.
copy-brings-nothing = This arena has no fighter or weapon of the house's, so nothing takes their place.
copy-onto-itself = That is this very arena: a thread shares its channel's. Pick another channel.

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
fighter-over-budget = That build costs { $cost } points, and the budget is { $budget }: { $points } × strength + health. Try strength 10 and health 200.
fighter-is-engaged = { $fighter } is in a challenge, duel, tournament or show. Try again when it has ended.
fighter-is-condemned = { $fighter } awaits Caesar's verdict. A manager gives it with `/caesar verdict`; after a day they are spared.
fighter-is-unarmed = { $fighter } is already unarmed.
fighter-against-itself = A fighter can't fight itself. Pick two different fighters.

## A fight

fight-title = ⚔️ Those about to fight salute you, Caesar
fight-bare-hands = 👊 bare hands
fight-a-weapon = a weapon
fight-advantage = **advantage ×2**
fight-round = **Round { $round }** · { $first } deals { $dealt }, { $second } deals { $taken }
fight-health = Health left: { $first } { $left }, { $second } { $right }
fight-rounds-skipped = *…{ $rounds } more rounds of the same…*
fight-won = 🏆 { $winner } wins in round { $round }!
fight-both-stand = 🤝 A draw: both still stand after round { $round }. No purse moves.
fight-both-fall = 🤝 A draw: both fall in round { $round }. No purse moves.
fight-purses = 💰 The reward is { $reward }. Purses: { $winner } **{ $won }**, { $loser } **{ $lost }**.
fight-at-mercy = ⚖️ An empty purse puts the loser at Caesar's mercy.
fight-plea = ⚖️ { $fighter } lies in the sand with an empty purse, and awaits your verdict, Caesar.

fight-alt = { $first } against { $second }, with their weapons and health. { $caption }.
fight-caption-round = Round { $round }
fight-caption-victory = Victory in round { $round }
fight-caption-forfeit = Victory by forfeit
fight-caption-draw = A draw
fight-picture-versus = VS
fight-picture-weapon = Weapon
fight-picture-arms = { weapon-kind } { $power }
fight-picture-bare-hands = Bare hands
fight-picture-unarmed = unarmed
fight-picture-strength = strength { $strength }
fight-picture-round = round

## Caesar's verdict

verdict-spare = Spare
verdict-kill = Kill
verdict-spared = Caesar is merciful. { $fighter } is spared, and may fight again.
verdict-killed = Caesar's thumb turns down. { $fighter } is killed, and any weapon returns to the armory.
verdict-thumb-up = Thumb up
verdict-thumb-down = Thumb down
verdict-not-due = { $fighter } awaits no verdict. One is due only when a loser's purse is empty.
verdict-given = That verdict has been given already. `/arena fighters` shows who awaits one.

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
duel-gauntlet = { $host } throws down a gauntlet.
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
    [better] { $fighter } chose { $stance } and dealt **{ $dealt }**, a double blow!
    [worse] { $fighter } chose { $stance } and dealt **{ $dealt }**, only half.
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
duel-forfeited = ⏰ { $quitter } forfeits after three missed turns. 🏆 { $winner } wins!
duel-both-forfeited = ⏰ { $quitters } both forfeit, so it is a draw.
duel-draw-stance = the drawn stance is { $stance }


duel-no-fighter = You need a fighter of your own. `/fight` gives you your first one, and `/arena recruit` sells more.
duel-which-fighter = Which of your fighters enters?
duel-pick-fighter = Pick a fighter

## The playground's first screen

arena-try = 🏛️ Call up the legion
arena-try-blurb = Then stage a fight with /caesar fight.

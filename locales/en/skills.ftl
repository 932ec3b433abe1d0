## Skills, and the weapons that can be found

skill-name = { $skill ->
   *[crusher] Crusher
    [trickster] Trickster
    [riposte] Riposte
    [thick-skin] Thick Skin
    [light-feet] Light Feet
    [iron-guard] Iron Guard
    [shove] Shove
    [stonewall] Stonewall
    [momentum] Momentum
    [payback] Payback
    [wary] Wary
    [tiebreaker] Tiebreaker
    [dancer] Dancer
    [fast-start] Fast Start
    [warm-up] Warm-Up
    [stamina] Stamina
    [cornered] Cornered
    [finisher] Finisher
    [spite] Spite
    [second-wind] Second Wind
    [applause] Applause
    [seen-it] Seen It
    [underdog] Underdog
    [untouchable] Untouchable
}
# A name and its effect must fit into 95 characters together. A weapon's trait uses the same sentence.
skill-effect = { $skill ->
   *[crusher] A winning Strike deals { $percent }% more.
    [trickster] A winning Feint deals { $percent }% more.
    [riposte] A winning Parry deals { $percent }% more.
    [thick-skin] You take { $percent }% less when your Strike loses.
    [light-feet] You take { $percent }% less when your Feint loses.
    [iron-guard] You take { $percent }% less when your Parry loses.
    [shove] You deal { $percent }% more in a tie.
    [stonewall] You take { $percent }% less in a tie.
    [momentum] A win right after a win deals { $percent }% more.
    [payback] A win right after a loss deals { $percent }% more.
    [wary] You take { $percent }% less when you lose twice in a row.
    [tiebreaker] You deal { $percent }% more in the round after a tie.
    [dancer] A win deals { $percent }% more if you changed your move.
    [fast-start] You deal { $percent }% more in round 1.
    [warm-up] You take { $percent }% less in rounds 1 and 2.
    [stamina] You deal { $percent }% more from round 5 on.
    [cornered] You deal { $percent }% more when you are below half health.
    [finisher] You deal { $percent }% more to an opponent below half health.
    [spite] You deal { $percent }% more in a round that you lose.
    [second-wind] A winning Parry heals you by { $percent }% of its damage.
    [applause] A winning Feint heals you by { $percent }% of its damage.
    [seen-it] You take { $percent }% less when the opponent repeats a move.
    [underdog] You take { $percent }% less while your health bar is the lower one.
    [untouchable] You take { $percent }% less in a round that you win.
}
skills-do-not-add-up = Skills do not add up. In each round only your best attack, your best defence and your best healing count.
skills-replace = Pick a skill to replace { $skill }

command-arena-skills = Choose the two skills that you bring to duels
duel-skills-title = ✨ Your duel skills
duel-skills-intro = You bring two skills to every fight against another member. You can choose from all of them, and changing is free.

weapon-bonus = { $stance } deals { $percent }% more
# At most 24 characters each.
find-name = { $find ->
   *[practice-sword] Practice Sword
    [frying-pan] Frying Pan
    [broom] Angry Broom
    [ham] Whole Ham
    [sling] Shepherd's Sling
    [sandal] Mother's Sandal
    [fishing-rod] Fishing Rod
    [olives] Bag of Olives
    [candle] Birthday Candle
    [wishbone] Wishbone
    [bell] Dinner Bell
    [quill] Poison Pen
    [trident] Neptune's Fork
    [axe] Woodcutter's Pride
    [hammer] Judge's Hammer
    [hunting-bow] Diana's Spare Bow
    [net] Tangled Net
    [discus] Olympic Dinner Plate
    [hourglass] Slow Hourglass
    [scroll] Very Long Scroll
    [amphora] Bottomless Jar
    [chain] Cerberus's Leash
    [tusk] Great Boar's Tusk
    [claw] King Crab's Claw
    [beehive] Occupied Beehive
    [boomerang] Loyal Stick
    [scorpion] Pocket Scorpion
    [mirror] Medusa's Mirror
    [snake-staff] Doctor's Snake
    [mask] Mask of Two Moods
    [column] Load-Bearing Column
    [toothpick] Toothpick of Hercules
    [thunderbolt] Borrowed Thunderbolt
    [love-bow] Cupid's Bow
    [moon] Slice of the Moon
    [volcano] Little Vesuvius
}
rarity = { $rarity ->
   *[common] ⚪ Common
    [rare] 🔵 Rare
    [epic] 🟣 Epic
    [legendary] 🟡 Legendary
}

## The beast

command-beast = Show this week's beast, which the whole server fights together
command-caesar-beast = Choose where the weekly beast is posted, or put up a reward for its fall
    .channel = The channel for the beast's health and its fall
    .reward = Drawn once among the hunters, when a beast next falls
    .coins = Paid once to a drawn hunter, when a beast next falls
    .clear = True removes the channel and the reward

beast = Beast
beast-button = Beast
beast-lesson =
    Each week, the whole server fights one beast. `/beast` shows it.
    You get one attack a day, and can save three until the week ends. An attack lasts up to { $rounds } rounds, and its damage stays. Levels don't count, so everyone helps.
    When the beast falls, everyone who hit it gets coins, mostly for their number of attacks. If it still stands on Monday, it escapes, and they get a third.
beast-rules = You get one attack a day, of up to { $rounds } rounds. Everyone who hits the beast gets coins when it falls.
beast-reason = beast hunted
beast-way-in = Attack it with `/beast`.
beast-score = { $damage } damage
beast-alt = { $beast }, with { $left } of { $health } health.
beast-picture-state = { $stage ->
   *[fallen] Defeated!
    [escaped] Escaped!
}
beast-try = 🐲 Hunt the beast
beast-try-blurb = The whole server fights it for a week.

beast-escapes = ⏳ It escapes { $when }.
beast-grows = 📈 This beast gains health with each new hunter.
beast-prize = 🎁 When the beast falls, one of its hunters wins { $reward }.
beast-fallen = { $beast }: defeated!
beast-escaped = { $beast }: escaped
beast-last-blow = 💥 The last blow: { $member }
beast-prize-won = 🎁 { $member } wins { $reward }!
beast-fallen-pay = Everyone who hit it gets their share.
beast-escaped-pay = Everyone who hit it gets a third of their share.
beast-next = The next beast arrives { $when }.
beast-button-attack = Attack
beast-button-celebrate = Celebrate
beast-celebration = 🎉 { $wording ->
   *[0] You tell the story of the hunt again. The beast is bigger every time.
    [1] You pose for a statue, with one foot on the beast. It is a long afternoon for you both.
    [2] You dance on a table until the owner asks for it back.
    [3] You buy a small wooden copy of the beast, and defeat that too.
}

beast-attacks = 🎯 Attacks left: **{ $count }**
beast-no-attacks = 🎯 You have no attack left. The next arrives { $when }.
beast-attack-waits = ⏸️ You have an attack on the beast under way.
beast-tally = You are hunter no. { $number }. Attacks: **{ $attacks }** · Damage: **{ $damage }**
beast-share = { $coin } Your share is **{ $coins }**.
beast-paid-last-week = { $coin } Last week's beast paid you { $coins }.

beast-round = { $beast } · Round { $round }/{ $rounds }
beast-down = { $is_own_blow ->
    [yes] 💥 **You dealt the last blow!**
   *[no] 🎉 The beast has fallen!
}
beast-rest-counts = The rest of your attack still counts.
beast-knocked-out = You are knocked out, but your damage stays.
beast-result = ⚔️ Your attack deals { $damage } damage

beast-reward = The beast's reward
beast-draw = the drawn hunter is in place { $nth } of the { $hunters } who are left in the list
beast-hunters-in-file = The file lists the numbers of the hunters who could win. A banned one who is drawn leaves the list, and the draw is made again.

beast-settings-title = 📜 The beast in this server
beast-posted-in = 📣 The beast's health and its fall are posted in { $channel }.
beast-not-posted = 📣 The beast is not posted anywhere. Members see it with `/beast` and `/fight`.
beast-no-prize = 🎁 There is no reward for its fall.
beast-settings-advice = `/caesar beast clear:true` removes the channel and the reward. `/caesar career` sets the pay.
beast-channel-closed = I can't post in { $channel }. Give me View Channel, Send Messages and Embed Links there, or choose another channel.

## The beasts. These are stories: keep each joke alive in your language.

beast-name = { $beast ->
   *[bully] The Big Bully
    [hydra] The Hydra
    [minotaur] The Minotaur
    [kraken] The Kraken
    [goose] The Great Goose
    [cyclops] The Cyclops
    [sphinx] The Sphinx
    [cerberus] Cerberus
}
beast-story = { $beast ->
   *[bully] { $stage ->
       *[alive] The Big Bully has eaten all the candy, and has now noticed the Colosseum. He thinks that it is a cake.
        [fallen] The Big Bully bursts into tears and gives everything back. Some of it is slightly chewed.
        [escaped] The Big Bully is called home for dinner. He takes the east wall with him, for later.
    }
    [hydra] { $stage ->
       *[alive] The Hydra has nine heads, and they are having a meeting. Five have voted to eat the city.
        [fallen] The heads blame each other, tie themselves in a knot, and roll into the sea.
        [escaped] The Hydra leaves to discuss it further. It will be back when everyone can find a date.
    }
    [minotaur] { $stage ->
       *[alive] The Minotaur has found the way out of his maze at last. He refuses to ask for directions, and is now lost in the market.
        [fallen] The Minotaur sits down and accepts a map. He eats it, but it is a start.
        [escaped] The Minotaur turns left three times and is never seen again. The china shop sighs with relief.
    }
    [kraken] { $stage ->
       *[alive] The Kraken has come up the river, and is stuck in the public baths. It has taken all the towels.
        [fallen] The Kraken lets go of everything, one arm at a time. The last one had the plug.
        [escaped] The Kraken squeezes down the drain, wearing the mayor's best sandals. It has four pairs.
    }
    [goose] { $stage ->
       *[alive] It is only a goose. It is as tall as a temple, and it has seen your sandwich.
        [fallen] The Great Goose says one small "honk", and lays an egg of apology. It will feed the city for a year.
        [escaped] The Great Goose flies south. Everyone under its path is advised to stay indoors.
    }
    [cyclops] { $stage ->
       *[alive] The Cyclops has lost his one contact lens. He is feeling around for it, mostly on houses.
        [fallen] The Cyclops falls flat on his face, and there is the lens. He thanks everyone, and says sorry about the houses.
        [escaped] The Cyclops apologises to a tree, shakes hands with a tower, and wanders off into the hills.
    }
    [sphinx] { $stage ->
       *[alive] The Sphinx is lying across the main road. Nobody may pass until they solve her riddle, and she has forgotten it.
        [fallen] "A towel!" cries the Sphinx as she falls. "The answer was a towel!" The question is still missing.
        [escaped] The Sphinx remembers that she has left something in the oven, four thousand years ago.
    }
    [cerberus] { $stage ->
       *[alive] The dog of the underworld has got out. He has three heads and one ball, and he wants to play with you.
        [fallen] Cerberus rolls over, tired and happy. It takes two hundred people to rub his belly.
        [escaped] Somebody far below shakes a box of biscuits. Cerberus is gone, and so is the fountain.
    }
}

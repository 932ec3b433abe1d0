## The road's cities and opponents
## These are stories. Keep each joke alive in your language, and do not let a sentence depend on the member's gender.

city-name = { $city ->
   *[ostia] Ostia
    [pompeii] Pompeii
    [syracuse] Syracuse
    [carthage] Carthage
    [alexandria] Alexandria
    [rome] Rome
}
city-scene = { $city ->
   *[ostia] The harbour of Rome smells of fish and fresh starts. The arena is the space between two carts.
    [pompeii] It is a sunny town with a bright future. The mountain behind it is probably nothing.
    [syracuse] Everyone here is a genius, and will tell you so.
    [carthage] You can buy anything in this city, except the elephant that you ordered.
    [alexandria] All the knowledge of the world is kept here. Please wipe your feet.
    [rome] All roads lead here, which explains the traffic. Fifty thousand people are waiting to see you.
}

# At most 14 characters each.
opponent-name = { $who ->
   *[bubo] Bubo
    [livia] Livia
    [pip] Pip
    [tullius] Tullius
    [marina] Marina
    [crusta] Crusta
    [felix] Felix
    [cassia] Cassia
    [scribo] Scribo
    [vulcana] Vulcana
    [eureka] Eureka
    [thespis] Thespis
    [nonna] Nonna
    [zeno] Zeno
    [talos] Talos
    [hanno] Hanno
    [purpura] Purpura
    [stranger] Stranger
    [salina] Salina
    [barca] Barca
    [tacita] Tacita
    [lumen] Lumen
    [amen] Amen
    [cat] The Cat
    [cleo] Cleo
    [longus] Longus
    [flamma] Flamma
    [androcla] Androcla
    [rastrus] Rastrus
    [invicta] Invicta
}
opponent-title = { $who ->
   *[bubo] Bubo the Porter
    [livia] Livia the Fishwife
    [pip] Pip the Gull Keeper
    [tullius] Tullius of Customs
    [marina] Captain Marina
    [crusta] Crusta the Baker
    [felix] Felix the House Seller
    [cassia] Cassia the Seer
    [scribo] Scribo the Wall Writer
    [vulcana] Vulcana the Smith
    [eureka] Eureka the Inventor
    [thespis] Thespis the Actor
    [nonna] Nonna
    [zeno] Zeno the Thinker
    [talos] Talos the Machine
    [hanno] Hanno the Elephant Rider
    [purpura] Purpura the Dyer
    [stranger] The Tall Stranger
    [salina] Salina the Salt Seller
    [barca] General Barca
    [tacita] Tacita the Librarian
    [lumen] Lumen of the Lighthouse
    [amen] Amen the Mummy
    [cat] The Temple Cat
    [cleo] Cleo the Understudy
    [longus] Senator Longus
    [flamma] Flamma the Fire Keeper
    [androcla] Androcla the Lion Dentist
    [rastrus] Rastrus the Raker
    [invicta] Invicta the Unbeaten
}
# At most 20 characters each.
opponent-weapon = { $who ->
   *[bubo] Somebody's Trunk
    [livia] Tuesday's Tuna
    [pip] A Gull Named Nero
    [tullius] The Big Stamp
    [marina] The Ship's Anchor
    [crusta] Last Year's Loaf
    [felix] A Binding Contract
    [cassia] Crystal Ball
    [scribo] Wet Brush
    [vulcana] Forge Hammer
    [eureka] Soap Catapult
    [thespis] Rubber Dagger
    [nonna] Wooden Spoon
    [zeno] A Good Argument
    [talos] Bronze Fist
    [hanno] Sack of Peanuts
    [purpura] Dripping Ladle
    [stranger] Suspicious Sleeve
    [salina] Salt Shaker
    [barca] Rolled-Up Map
    [tacita] Volume Twelve
    [lumen] Polished Mirror
    [amen] Loose Bandage
    [cat] One Paw
    [cleo] Stage Snake
    [longus] Opening Remarks
    [flamma] Eternal Candle
    [androcla] Large Pliers
    [rastrus] The Rake
    [invicta] Champion's Sword
}
# What an opponent says after winning.
opponent-taunt = { $who ->
   *[bubo] "No hard feelings. It was mostly the trunk."
    [livia] "Come back tomorrow. The fish will be even stronger."
    [pip] "Good gull! Now give back the nice gladiator's lunch."
    [tullius] "Your defeat has been approved. Next, please."
    [marina] "Ha! Now please stand still. You are making waves."
    [crusta] "You need more time in the oven, dear."
    [felix] "While you were lying down, you bought a villa."
    [cassia] "I did tell you."
    [scribo] "Hold still. I am writing 'Scribo won' on you."
    [vulcana] "Hm. Bends too easily. Come back when you have cooled."
    [eureka] "It works! I wonder why."
    [thespis] "No, no! You must fall with more feeling."
    [nonna] "You see? Too thin. Sit down and eat."
    [zeno] "In theory, that did not hurt."
    [talos] "THANK YOU FOR YOUR VISIT. PLEASE TAKE ALL YOUR TEETH."
    [hanno] "And that was without the elephant."
    [purpura] "That bruise is a lovely shade. May I copy it?"
    [stranger] "Honk," says the stranger, in a normal human voice.
    [salina] "Shall I rub some in?"
    [barca] "I came from behind. It took me all of Tuesday."
    [tacita] "Shh."
    [lumen] "Sorry, was that in your eyes?"
    [amen] "Five more centuries, please. Then I will get up."
    [cat] The cat looks at you, and slowly pushes your helmet off the table.
    [cleo] "We are amused. Was that right? Is that what she says?"
    [longus] "Which brings me to my second point."
    [flamma] "Mind the draught on your way out."
    [androcla] "You may feel a little pressure. Now rinse."
    [rastrus] "You have left a dent. Please lie somewhere else."
    [invicta] "Oh no. Not again. I really thought that you had it."
}

# Part 0 introduces an opponent. Each later part is told when the member has just won that star.
opponent-story = { $who ->
   *[bubo] { $stars ->
       *[0] Bubo has carried the same trunk around the docks for eleven years. Nobody has come to collect it.
        [1] Bubo sits down on the trunk. He says that it is the first time he has put it down since spring.
        [2] You ask what is inside. Bubo is shocked. A porter never looks.
        [3] The trunk rattles when it falls. You both pretend not to have heard.
        [4] Under the dirt there is a label. It says "Rome", and then there is a drawing of a cabbage.
        [5] Bubo admits that he has never left the docks. He is not sure which way Rome is.
        [6] Bubo buys a map and a second pair of sandals. "See you there," he says, and walks the wrong way.
    }
    [livia] { $stars ->
       *[0] Livia says that all her fish is fresh. She will fight anyone who sniffs.
        [1] "It was fresh when we started," says Livia.
        [2] She lowers the price of the tuna, because it is now very tender.
        [3] The harbour cats have begun to come to your fights. They cheer for the fish.
        [4] Livia tells you a secret. She does not like fish, and never has.
        [5] She shows you a honey cake that she has baked. It tastes only slightly of tuna.
        [6] Livia opens a cake stall. She says that all her cakes are fresh, and looks hard at your nose.
    }
    [pip] { $stars ->
       *[0] Pip has trained forty gulls to attack on command. The gulls have not been told.
        [1] Pip shouts "Attack!" One gull steals Pip's hat.
        [2] Pip shouts "Return!" The gulls steal the other hat.
        [3] It turns out that the gulls have trained Pip. He brings bread at noon, and has never been late.
        [4] Pip goes on strike. The gulls stand outside his house and stare.
        [5] After long talks, the gulls agree to follow one order a week.
        [6] Pip uses this week's order. Forty gulls bow to you, and then take your sandwich.
    }
    [tullius] { $stars ->
       *[0] Tullius asks whether you have anything to declare. You declare a fight. That needs a form.
        [1] Your victory is not valid, because you filled it in with the wrong colour.
        [2] Tullius charges tax on his own bruises, as they were imported.
        [3] He finds that he has no permit to lose. He fines himself.
        [4] He cannot pay the fine, because the office is closed. He is the office.
        [5] Tullius runs out of forms. For the first time, he looks up and notices the sea.
        [6] He stamps your forehead "Free to go", and takes the first holiday of his life.
    }
    [marina] { $stars ->
       *[0] Marina is the terror of the seven seas. Her ship has never left the harbour, because she gets seasick.
        [1] Marina gives you the key to the coast road. She recommends it warmly. It does not move.
        [2] She has followed you by land, with her crew carrying the ship.
        [3] Marina now practises in a bath, for one minute a day.
        [4] She has crossed a pond. The crew wrote a song about it, with nine verses.
        [5] She finds out that she feels fine as long as she is the one who steers. Nobody had ever let her try.
        [6] Marina sails out at last, and is back by dinner. She says that the sea is nice, but rather long.
    }
    [crusta] { $stars ->
       *[0] Crusta's bread lasts for ever. Half of the city wall is made of it.
        [1] Her loaf hits the ground, and the ground cracks.
        [2] Crusta asks you to try a slice. She sends for the saw.
        [3] The army orders two hundred loaves, and a catapult.
        [4] You ask how long she bakes them. "You take them out?" says Crusta.
        [5] She bakes a soft roll by mistake, and is ashamed. The queue goes around the block.
        [6] Crusta keeps one hard loaf for old times. She says that it will still be here in two thousand years.
    }
    [felix] { $stars ->
       *[0] Felix sells houses with a lovely view of the mountain. He says that the smoke is a feature.
        [1] The ground shakes. Felix calls it a free massage.
        [2] The garden is too hot to stand on. He adds "heated floors" to the price.
        [3] Felix says that the mountain is getting closer, so the view can only improve.
        [4] You ask where he lives himself. He lives on a boat, with the sail up.
        [5] His conscience wakes up. He had been renting out its room.
        [6] Felix sells everyone a farm far away, at a fair price. He feels ill for a week.
    }
    [cassia] { $stars ->
       *[0] Cassia sees the future, and is always right. Nobody listens, because she mumbles.
        [1] She hands you a note that she wrote last week. It says "Ouch."
        [2] Cassia has brought a cushion, and put it exactly where she lands.
        [3] She warns you about the step. You ask her to repeat that, and fall over the step.
        [4] You ask why she fights, if she knows the end. She says that she likes the middle.
        [5] You lend her a trumpet to speak through. The whole city learns that it will rain on Friday.
        [6] On Friday, everyone has an umbrella. Cassia cries. She had not seen that coming.
    }
    [scribo] { $stars ->
       *[0] Scribo has written "Scribo was here" on every wall in the city. He is running out of here.
        [1] By morning, a wall says "Scribo slipped."
        [2] Another wall says "Scribo had the sun in his eyes." You fought at night.
        [3] Somebody has corrected his spelling. Scribo is furious, and a little in love.
        [4] He leaves a poem for the stranger. It comes back marked six out of ten.
        [5] They now argue every night, on the wall of the baths. People bring chairs.
        [6] A new wall says "Scribo and Marcia was here." Below it, in red: "were".
    }
    [vulcana] { $stars ->
       *[0] Vulcana keeps her forge inside the mountain. The city thinks that it is a volcano. It is her temper.
        [1] Vulcana counts to ten, and the mountain only coughs. She lets you pass, on to the ferry.
        [2] She has been told to find a calm hobby. She has knitted a chain.
        [3] Vulcana tries deep breathing. It melts the anvil.
        [4] She tells you what makes her so angry. She only ever gets orders for swords, and she likes spoons.
        [5] You order a spoon. For three days, the mountain is silent.
        [6] It is the finest spoon in the world. Flowers grow on the mountain, and house prices double.
    }
    [eureka] { $stars ->
       *[0] Eureka has her best ideas in the bath, and runs out to test them at once. She fights in a towel.
        [1] "Interesting!" says Eureka from the floor, and writes it on her arm.
        [2] She had a great idea, but then she had another bath, and it washed off.
        [3] Eureka says that she could move the world with a long enough stick. She moves a goat.
        [4] She has put wheels on the bath, to save time. It has no brakes.
        [5] She invents brakes, shortly after she needed them.
        [6] At last Eureka has the idea of her life: a towel with sleeves. The city gives her a medal.
    }
    [thespis] { $stars ->
       *[0] Thespis is famous for his death scenes. He has been looking forward to this fight all week.
        [1] Thespis takes twenty minutes to fall over. There is an interval.
        [2] He gets up, asks whether the light was good, and falls again.
        [3] A critic writes that he was not very lifelike. Thespis takes it as praise.
        [4] He is offered the part of a man who survives. He has no idea how to play it.
        [5] He watches you for days, and takes notes on standing up.
        [6] On the first night, Thespis lives until the end. The audience is so surprised that it faints.
    }
    [nonna] { $stars ->
       *[0] Nonna is everybody's grandmother. She only came into the arena to bring someone a scarf, and is still unbeaten.
        [1] "Very nice, dear," says Nonna, and gives you a coin for sweets.
        [2] She asks why you never visit. You were here yesterday.
        [3] She tells you that her neighbour's grandson has already beaten three champions.
        [4] Nonna has brought soup. The referee stops the fight, because he wants some too.
        [5] You notice that she has been knitting during all your fights, with her good hand.
        [6] The scarf was for you all along. It is a little long. "You will grow," says Nonna.
    }
    [zeno] { $stars ->
       *[0] Zeno has proved that nothing can move, so you cannot hit him. His tortoise looks less sure.
        [1] Zeno explains that your blow got only halfway. He explains it from the ground.
        [2] He has proved that his black eye is a matter of opinion.
        [3] The tortoise has placed a bet on you.
        [4] Zeno says that he can never reach the exit. The tortoise goes and waits outside.
        [5] He asks the tortoise how it does that. It puts one foot in front of another. Zeno is amazed.
        [6] Zeno walks all the way home, for the first time in years. He calls it an exception.
    }
    [talos] { $stars ->
       *[0] Talos is a bronze giant who guards the harbour. His instructions were lost long ago.
        [1] "UNEXPECTED GLADIATOR IN THE FIGHTING AREA," says Talos, and opens the harbour.
        [2] Somebody has switched him off and on again. He is back, and asks you to choose a language.
        [3] A bird has built a nest in his ear. Talos now fights very carefully on that side.
        [4] The eggs have hatched. "WHAT IS THIS FEELING," says Talos. "IS IT RUST."
        [5] You find his instructions, under his foot. He was built to water the plants.
        [6] Talos guards a small garden now. "HAVE A NICE DAY," he says, and for once he means it.
    }
    [hanno] { $stars ->
       *[0] Hanno is the finest elephant rider in the city. He has the saddle, the hat and the ladder. He has no elephant yet.
        [1] Hanno says that it would have gone very differently with the elephant.
        [2] He has ordered one. It should come between Monday and the winter.
        [3] A note says that the elephant came while he was out. He was not out.
        [4] The elephant has been left with a neighbour. The neighbour denies it, over the noise.
        [5] It arrives at last. It is very young, and comes up to his knee.
        [6] Hanno carries it everywhere on his back. "It is my turn next year," he says proudly.
    }
    [purpura] { $stars ->
       *[0] Purpura makes the purple that only emperors may wear. It is made from old snails, so she always has plenty of room.
        [1] You win, and you are purple. A passing soldier salutes you.
        [2] She has splashed a goat. By law, it now rules a small province.
        [3] The goat has lowered taxes, and is very popular.
        [4] Rome sends an inspector. He slips by the tub, and has to arrest himself.
        [5] Purpura confesses that her favourite colour is beige.
        [6] She dyes the whole city purple, so that everyone is equal. The goat retires with honour.
    }
    [stranger] { $stars ->
       *[0] The stranger wears a long coat, and sways a little. He says that he is one ordinary man.
        [1] A feather falls out of the coat. The stranger says that it is a moustache.
        [2] You offer him some bread. His stomach takes it.
        [3] His legs want to go on fighting, but his top half has seen a pond.
        [4] The coat falls open. It is three geese. Everyone politely looks away until they are ready.
        [5] They only wanted to be taken seriously. You shake each of them by the wing.
        [6] The stranger is elected to the city council. He is the only member who can outvote himself.
    }
    [salina] { $stars ->
       *[0] Salina has never said a kind word to anyone. She says that you look like the sort who would expect one.
        [1] "I have seen better," says Salina. "On a wall, drawn by a child."
        [2] She says that you fight like boiled lettuce. It is her first remark about you with a vitamin in it.
        [3] Salina says that you were "not entirely bad". She has to lie down afterwards.
        [4] Somebody in the crowd insults you. Salina buries him in salt. That is her job.
        [5] She gives you a small bag. It is sugar. She says that it was a mistake in the order.
        [6] "Well done," says Salina. Far away, the sea turns sweet for a moment.
    }
    [barca] { $stars ->
       *[0] General Barca never attacks from the front. To reach the other side of this arena, he has crossed two mountains.
        [1] Barca says that losing was part of the plan. He shows you the road to Egypt, by way of Spain.
        [2] He is late, because he went to the kitchen by sea.
        [3] Barca has surrounded you, all by himself. It has made him dizzy.
        [4] He admits that there was never a plan. He holds the map upside down, and is too proud to ask.
        [5] You turn the map around. He looks at it for a long time. "Rome was THAT close?"
        [6] Barca walks straight through a front door. Nobody has ever been so surprised. It is his greatest victory.
    }
    [tacita] { $stars ->
       *[0] Tacita guards half a million scrolls. You may fight her, but you must do it quietly.
        [1] She falls without a sound, and holds up a card that says "Ow."
        [2] The crowd has learned to cheer by raising its eyebrows.
        [3] Tacita files you under "Pests, persistent".
        [4] One scroll is ninety years late. She thinks about it every night.
        [5] You find it, under the short leg of her own desk.
        [6] Tacita walks far out into the desert and shouts "HOORAY". Then she comes back and fines herself.
    }
    [lumen] { $stars ->
       *[0] Lumen keeps the tallest lighthouse in the world. He has come down nine hundred steps for this, and has left his helmet at the top.
        [1] He goes up for the helmet. When he comes back, he has left his sandals.
        [2] Lumen has legs like a horse, and arms like string.
        [3] He tells you why the fire is so big. He is afraid of the dark.
        [4] Every sailor in the world thinks that he does it for them. They send him cards.
        [5] You sit with him while the fire is cleaned. He sees the stars for the first time.
        [6] Lumen says that somebody up there must be even more afraid than he is. He waves to them every night.
    }
    [amen] { $stars ->
       *[0] Amen lay down for a short nap two thousand years ago. Somebody has woken him, and you look like the type.
        [1] Amen is already wrapped in bandages, which saves the doctor a lot of time.
        [2] He curses you, but the curse is very old. Your pyramid will have damp.
        [3] He says that his heart is not in it. It is in a jar at home.
        [4] You step on a loose end, and he spins for some time. There is much less of him than you thought.
        [5] Amen cannot get back to sleep. He has counted every sheep that ever lived.
        [6] You read him the rules of the arena. He is asleep by page two, and smiling.
    }
    [cat] { $stars ->
       *[0] The cat is a god here, and knows it. It has agreed to fight you, or it may just be stretching.
        [1] The cat meant to do that. It washes one leg.
        [2] The cat asks to leave the arena. Then it asks to come in. Then it asks to leave.
        [3] The priests have built it a golden throne. It sits in the box that the throne came in.
        [4] There is half a mouse on your bed. The priests say that it is a great honour.
        [5] The cat has lost five of its lives to you, and has started to count.
        [6] The cat falls asleep on your feet. By law, you may not move until it wakes. You miss two dinners.
    }
    [cleo] { $stars ->
       *[0] The queen is busy, so Cleo stands in for her. She has done so for nine years, and is still reading from her hand.
        [1] Cleo says, "You may go to Rome, exit left." She was not meant to read the last part.
        [2] She has made peace with three countries, because she lost her place in the script.
        [3] Cleo writes to ask when the queen is coming back. The letter is delivered to Cleo.
        [4] A postcard arrives. The real queen keeps bees now, and says to keep the hat.
        [5] Cleo washes the notes off her hand. She says something of her own, and it is rather good.
        [6] Queen Cleo hires an understudy, and takes her first day off. She spends it fighting you.
    }
    [longus] { $stars ->
       *[0] Senator Longus would like to say a few words before the fight. He began them in March.
        [1] He calls his defeat "a victory in the other direction".
        [2] Longus sets up a committee to find out who keeps hitting him.
        [3] The committee reports that it is probably you, but asks for more time.
        [4] He says "And finally". People run through the streets with the news.
        [5] He has lost his voice. In the quiet, the Senate passes four hundred laws.
        [6] His voice comes back, and all Rome waits. "Good fight," says Longus. It is his most famous speech.
    }
    [flamma] { $stars ->
       *[0] Flamma guards the holy flame, which has never gone out. She says so rather quickly.
        [1] She falls, and holds the candle up. Something in her pocket sounds like matches.
        [2] "Those are for my teeth," says Flamma.
        [3] All right, it went out once. She had a cold.
        [4] It goes out most Thursdays. She lights it again from the sausage stall.
        [5] The high priest has always known. In his day, it was a man who sold chestnuts.
        [6] Flamma decides that a flame is eternal as long as somebody lights it again. She buys you a sausage.
    }
    [androcla] { $stars ->
       *[0] Androcla looks after the teeth of the arena's lions. She is not afraid of you at all.
        [1] While she is down, she looks up and says that you should brush more at the back.
        [2] She asks about your holidays, just when your mouth is full of sand.
        [3] The lions have come to watch. They have wonderful smiles.
        [4] Androcla has told them that gladiators are bad for the teeth. That is why none has been eaten in years.
        [5] She has a toothache herself, but will not go. She is afraid of dentists.
        [6] You hold one of her hands, and a lion holds the other. Afterwards, all three of you get a sticker.
    }
    [rastrus] { $stars ->
       *[0] Rastrus has raked this sand for forty years, and has seen every trick. He had just finished when you walked on it.
        [1] He rakes away the mark where he fell, and asks, "What fall?"
        [2] Rastrus reads your footprints. He says that you think too much on your left foot.
        [3] He has taught every champion of Rome, mostly by sighing.
        [4] You wipe your feet before you come in. He has something in his eye.
        [5] He takes you to the top row. From there, the lines in the sand are a picture of the sea.
        [6] Rastrus lets you rake one corner. He does it again afterwards, but only once.
    }
    [invicta] { $stars ->
       *[0] Invicta may retire when somebody beats her. She has waited eleven years. All she wants is to grow cabbages.
        [1] The Colosseum is silent. Then Invicta throws her helmet in the air, and cheers louder than anyone. Rome is yours.
        [2] She is back, just for one fight. She cannot start her farm, because her seeds were lost in the post.
        [3] She packed them herself, eleven years ago, in a trunk. She drew a cabbage on the label.
        [4] There is news of a man with a trunk. He was seen in Egypt, asking the way.
        [5] There is a knock at the gate. "Delivery," says Bubo. "Sorry about the wait. Sign here."
        [6] The first cabbage goes to you. Everyone from the road has come to dinner, and the geese have brought a coat.
    }
}

## Candy Royale's scenes in the forest, one a line. <1> to <4> are entrants. Each other theme has a file of its own.
##
## They are fit for children, use no pronoun for an entrant, and name no amount. Most have one or two entrants,
## because the last rounds have no more to spare.

# <1> gains candy.
scenes-find =
    <1> shakes a tree. Candy falls out, then a very embarrassed squirrel.
    <1> checks behind the sofa. Nobody asks why the forest has a sofa.
    <1> wins a staring contest with a vending machine.
    <1> puts on last winter's coat and gets rich.
    <1> follows a line of ants to head office and asks for the manager.
    <1> trips, lands on a piñata, and calls it a plan.
    <1> says "please" to a locked chest. Nobody had ever tried that.
    <1> reads the sign that says NO CANDY HERE, and starts digging.
    <1> is mistaken for somebody's grandchild and fed at once.
    <1> sneezes so hard that a gumball machine pays out.
    <1> goes trick-or-treating in March, with confidence.
    <1> opens the sewing tin. For once, it really is sweets.
    <1> plants a jelly bean and stands well back.
    <1> gives a troll a riddle. The troll pays to hear the answer.
    <1> returns a lost duck. The duck insists on a reward.
    <1> puts on a yellow vest and inspects some toffee into a bag.
    <1> takes a free sample, puts on a moustache, and takes a free sample.
    <1> busks on the kazoo and is paid to stop.
    <1> falls down a well. It is the good well.
    <1> looks up just as a pelican hiccups.
    <1> fishes all morning and lands a boot. The boot is full of fudge.
    <1> comes third in a scarecrow contest without entering.
    <1> complains to a cloud, and gets a refund in marshmallows.
    <1> finds the end of the rainbow. It is mostly gift shop.
    <1> inherits a small fortune from a distant gingerbread uncle.
    <1> eats just the doorbell of a witch's cottage, and bags the letterbox.
    <1> digs up a time capsule marked DO NOT OPEN UNTIL LUNCH.
    <1> holds out a hat to check for rain. People start tipping.
    <1> beats a goose at cards. The goose will remember this.
    <1> pulls the sword from the stone. Both are nougat.
    <1> tells a bee that stripes are slimming, and leaves with honeycomb.
    <1> sells a map of this exact spot to a lost pirate.
    <1> is the forest's millionth visitor.
    <1> rubs a lamp and, under pressure, wishes for "a few mints".
    <1> sits on something uncomfortable for an hour before checking.
    <1> walks through a hedge and comes out covered in gumdrops.
    <2> searches a bush for an hour and gives up. <1> glances at it.
    <1> finds a hoard, and tells <2> that it is just some boring gravel.
    <1> stands on <2> to reach the top shelf, and forgets to mention what is up there.
    <2> says "nothing good ever falls from the sky". It lands on <1>.
    <1> and <2> pull a cracker. <2> gets the joke.
    <2> has a map, a compass and a plan. <1> has tripped over the treasure.
    <1> asks <2> to look for bears, then quietly empties the bear's cupboard.
    <2> loosens the lid for twenty minutes. <1> opens the jar.
    <1> wins a raffle with a bus ticket. <2> demands to see the rules.
    <2> dares <1> to lick a lamp post. It is butterscotch.
    <2> takes the high road and <1> takes the wrong one, which has a sweet shop.
    <1> sells tickets to watch <2> try to fold a map.
    <2> and <3> argue over who saw the toffee first. <1> saw it third, and has it.
    <2> distracts the dragon, <3> holds the ladder, and <1> does the accounts.
    <1> judges a dance-off between <2> and <3>, and awards the prize to <1>.
    <2>, <3> and <4> form a search party. <1> stays behind, sitting on the treasure.

# <1> loses candy.
scenes-lose =
    <1> counts the candy by tasting it.
    <1> hides some candy where nobody will ever find it. Nobody does.
    <1> makes eye contact with a seagull.
    <1> does a victory cartwheel with open pockets.
    <1> leaves a trail of sweets to find the way back. The ants send a card.
    <1> invests in a chocolate teapot.
    <1> asks a raccoon to mind the bag for a second.
    <1> has just one. Then just one. Then just one.
    <1> cuts a second hole in the bag, so that candy goes in twice as fast.
    <1> washes the candyfloss.
    <1> buys magic beans. The magic is that the seller disappears.
    <1> pays a toll to a bridge that was not asking.
    <1> keeps the chocolate safe and warm.
    <1> learns to juggle, apart from the catching.
    <1> makes a wish at the well. The wish is to have that candy back.
    <1> is fined for running with a lollipop.
    <1> lends candy to a snowman until summer.
    <1> is out-haggled by a toddler.
    <1> sets a cunning trap, with bait, and falls for it.
    <1> orders a bigger bag. Delivery costs most of what was to go in it.
    <1> sleepwalks to a picnic and is very generous.
    <1> shows a goat where the candy is kept, as a warning.
    <1> bets on the hare.
    <1> builds a raft out of sugar cubes.
    <1> meets a puppy with enormous eyes. The puppy is a professional.
    <1> signs up for a free trial and forgets to cancel.
    <1> is stopped by a dentist, who has a warrant.
    <1> throws a boomerang made of toffee. It is delicious, says somebody far away.
    <2> says "catch!" and <1>, with both arms full, does.
    <1> shows <2> how safe the bag is by holding it upside down.
    <2> tells a joke so good that <1> drops everything.
    <1> makes a sweet vanish to impress <2>, and has not read the next chapter.
    <2> waves hello. <1> waves back with the hand that held the bag.
    <1> hires a bodyguard against <2>. The bodyguard is a pony, and eats the job.
    <2> says "mind the ravine". <1> minds it. The candy does not.
    <1> throws a gobstopper at <2> and feeds a passing heron.
    <1> bets a crow that <2> can't be that clumsy. <2> can.
    <2> and <3> shout "behind you!" <1> is too clever to look.
    <1> caters the peace talks between <2> and <3>. Only the pigeons come.
    <2>, <3> and <4> hold up scores as <1> falls into the stream. Mostly sevens.

# <1> takes candy from <2>.
scenes-steal =
    <1> shouts "Look, a distraction!" and <2> looks.
    <1> shakes <2>'s hand with both hands. So whose is the third?
    <1> sells <2> a bridge. <2> is already standing on it.
    <1> offers to guard <2>'s candy from people like <1>.
    <1> dresses as a bin. <2> is very tidy.
    <1> charges <2> for parking. <2> is on foot.
    <1> checks <2>'s candy for poison. It takes several tests.
    <1> teaches <2> a card game, and the rules keep arriving.
    <1> says "heads I win, tails you lose". <2> asks for best of three.
    <1> lowers a fishing line into <2>'s pocket, and whistles.
    <1> tells <2> that the red ones have been recalled.
    <1> swaps <2>'s toffees for sprouts. In wrappers. The monster.
    <1> sells <2> insurance against <1>.
    <1> asks <2> to hold two balloons, one in each hand.
    <1> tunnels for three days to reach <2>'s bag, which was on the grass.
    <1> claims to be <2> from the future, and says there is no time to explain.
    <1> finds a sweet behind <2>'s ear, and keeps it.
    <1> sings <2> a lullaby with a verse about where the candy is.
    <1> plays hide-and-seek with <2>. <2> counts to a thousand.
    <1> opens a bank. <2> is its first and last customer.
    <1> robs <2> so politely that <2> says "come again".
    <1> invents a birthday. <2> feels awful for forgetting.
    <1> follows <2> around in a cardboard box marked NOT A THIEF.
    <1> sells <2> an invisible sword. <2> also buys the case.
    <1> reads <2>'s palm and sees a loss in the very near future.
    <1> shares with <2>: one for you, one for me, two for you, one, two for me.
    <1> trains a magpie for years, all for this moment with <2>.
    <1> gives <2> a piggyback, with the meter running.
    <1> asks <2> for a bite, and turns out to have a hinge.
    <1> puts up a sign that says LEAVE CANDY HERE. <2> respects signs.
    <1> ties <2>'s shoelaces together, and strolls.
    <1> runs past <2> with a vacuum cleaner and a very long cord.
    <1> tells <2> that it is Opposite Day, and says "don't give me any".
    <1> borrows a cup of sugar from <2>, in the shape of sweets.
    <1> paints <2>'s portrait. "Eyes shut, please. Bag a little closer."
    <1> beats <2> at rock, paper, scissors, with a surprise spoon.
    <1> leaves <2> a receipt, which is how <2> finds out.
    <1> sells <2> a book called How to Spot a Swindle. The pages are blank.
    <1> helps <2> look for the thief for almost an hour.
    <1> abseils past <2>'s picnic, twice.
    <2> builds a fort with a moat. <1> uses the door.
    <2> boasts of never having been robbed. <1> nods, chewing.
    <2> drops a sweet and starts counting to five. <1> needs two.
    <2> yawns, and <1> is in and out before it ends.
    <3> sees <1> rob <2>, and offers notes on technique.
    <1> robs <2> while wearing a name tag that says <3>.
    <2> asks <3> to watch the candy. <3> watches <1> take it.
    <1> and <3> stand in one long coat and collect a tax from <2>.
    <1> tells <2> that <3> is not to be trusted, and offers a safe pocket.
    <3> gives a talk on pickpockets. <2> takes notes, and <1> takes the rest.
    <1> starts a conga line behind <2>, <3> and <4>, purely for the pockets.
    Detectives <3> and <4> question <2>'s empty bag. <1> brings tea, rustling.

# The entrant with the highest number drops out.
scenes-out =
    <1> hides behind a lollipop. It is not a wide lollipop.
    <1> tells the Big Bully "you and whose army?" and meets the army.
    <1> is called home for dinner, by full name.
    <1> plays dead so well that a museum collects the exhibit.
    <1> tiptoes away in brand-new squeaky shoes.
    <1> finds a brilliant shortcut, to the car park.
    <1> blows the biggest bubble ever seen, and is last spotted over the hills.
    <1> unwraps a sweet very, very slowly, for a very, very long time.
    <1> dresses up as a piñata. It seemed clever at the time.
    <1> presses the button marked DO NOT PRESS, to see. We all see.
    <1> steps in toffee and is now a landmark.
    <1> shouts "you'll never find me in this barrel!"
    <1> escapes on a snail. It is still exciting to the snail.
    <1> offers the Big Bully a raisin.
    <1> runs up the down escalator until the season ends.
    <1> takes a nap in the cannon.
    <1> has a sugar rush, then a sugar sit, then a sugar snore.
    <1> is carried off by ants, who only wanted the hat.
    <1> corrects the Big Bully's grammar.
    <1> pushes and pushes on the escape door marked PULL.
    <1> paints a tunnel on a cliff, and believes in it.
    <1> is perfectly hidden until somebody sings half of a chorus.
    <1> mixes mints with cola and leaves the atmosphere.
    <1> challenges the goose. The goose accepts.
    <1> climbs a tree to safety. It is the Big Bully's leg.
    <1> stops fleeing to pet a dog, and has no regrets.
    <1> reads the rules at last, and goes off to lie down.
    <1> throws a smoke bomb and is still there when it clears.
    <1> is posted home, second class, by the Big Bully.
    <1> gets the hiccups inside a suit of armour.
    <1> rolls down the sherbet hill and becomes a bonbon.
    <1> boards the getaway carousel, and is caught on the next lap.
    <1> says "well, it can't get any worse".
    <1> leaves to get a ladder and starts a new life.
    <1> holds the gate open for the Big Bully, out of habit.
    <1> bungee jumps on liquorice, having eaten some of it.
    <1> needn't outrun the Big Bully, only <2>. And does.
    <1> says "you go first, I'm right behind you". <2> goes first.
    <1> gets off the see-saw. <2> is seen from three Districts.
    <1> calls "Marco!" and <2>, in a perfect hiding place, can't help it.
    <1> coughs, and points at <2> with both eyebrows.
    <1> gives <2> directions. <2> sends a postcard from the coast.
    <1> swears to catch <2>, then sees a butterfly.
    <1> yells "duck!" <2> turns around, hoping for a duck.
    <1> lends <2> a lucky hat, with a bell on it.
    <1> asks <2> to test the catapult. Good news: it works.
    <1> and <2> hide in a horse costume. The Big Bully catches the back half.
    <1> hands <2> the end of a rope and says "hold this". It is tied to a rocket.
    <1> throws <2> a life ring. It is a doughnut.
    <1> tells <2> that the Big Bully just needs a hug.
    <1> saves a seat on the last boat for <2>, then puts a bag on it.
    <1> and <2> take one step back, and <3> has volunteered.
    <1> and <2> pose as statues. <3> poses as a fountain, and runs dry.
    <1> and <2> vote on who should be bait. <3> was getting the snacks.
    The music stops. <1> and <2> have chairs. <3> has a cactus.
    <1>, <2> and <3> form a human pyramid, and <4> is handed over the fence.

# No candy moves.
scenes-nothing =
    <1> sorts the candy by colour, then by mood.
    <1> practises a victory speech on a frog. The frog has heard better.
    <1> walks into a clearing and forgets why.
    <1> names every jelly bean, and now can't eat any.
    <1> has been stuck in a jumper since the last round.
    <1> finds a very good stick.
    <1> hears a twig snap, and apologises to it.
    <1> works on one gobstopper all round. No change.
    <1> draws up a master plan. It is a horse.
    <1> waves back at somebody who was waving at a tree.
    <1> follows some fresh footprints round the pond, four times.
    <1> is being haunted by a very shy ghost, and has not noticed.
    <1> tries to look dangerous while holding a pink lollipop.
    <1> licks a rock, just in case. It is a rock.
    <1> loses an argument with an echo.
    <1> keeps a diary. "Day one. Sticky."
    <1> joins a queue. It turns out to be penguins.
    <1> does a warm-up so thorough that the round ends.
    <1> and <2> form a secret alliance and order matching T-shirts.
    <1> and <2> sneak up on each other around the same tree until dusk.
    <1> and <2> both say "after you" at a gate. It is still going on.
    <1> tells <2> a ghost story about a toothbrush.
    <1> trades <2> a green one for a green one. Both feel clever.
    <1> challenges <2> to a duel at dawn. Both sleep in.
    <1> calls <2> "Mum" by mistake. Neither mentions it again.
    <1> glares at <2>. <2> thinks that this is friendship.
    <1> and <2> dress up as bushes, and hide in the desert.
    <1> whispers the plan to <2> through a megaphone.
    <1> and <2> attempt a high five. Third time lucky, perhaps.
    <1> asks <2> whether a marshmallow has bones. <2> does not sleep.
    <1>, <2> and <3> start a band, and split up over the name.
    <1> tells <2> a secret. By the time it reaches <3>, it is about a walrus.
    <1>, <2> and <3> hold a meeting to plan the next meeting.
    <1> and <2> throw a surprise party for <3>, in the wrong forest.
    <1>, <2>, <3> and <4> all keep watch, in the same direction.
    <1>, <2>, <3> and <4> hide under one umbrella and agree that it is going well.

# The words for the slots <sweet>, <animal> and <place>, one a line. Each must fit wherever its slot stands.
scenes-slot = { $slot ->
   *[sweet]
        gumdrop
        marshmallow
        jelly bean
        lollipop
        peppermint
        caramel
        toffee
        gumball
        cupcake
        chocolate coin
        candy cane
        lemon drop
    [animal]
        penguin
        llama
        goat
        hamster
        walrus
        goose
        badger
        flamingo
        tortoise
        donkey
        raccoon
        hedgehog
    [place]
        the library
        the post office
        the museum
        the bakery
        the town hall
        the bank
        the train station
        the supermarket
        the gift shop
        the waiting room
}

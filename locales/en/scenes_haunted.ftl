## The scenes in the haunted house. scenes.ftl has the rules for writing them.

scenes-haunted = { $effect ->
   *[find]
        <1> screams politely for a beginner ghost. Its proud parents hand over some candy.
        <1> has lunch with a skeleton, and collects the candy that falls through.
        <1> keeps the caramel that the vampire was eating, and returns the teeth.
        <1> is paid in chocolate to tell the vampire what a mirror would have said.
        <1> throws a stick for the werewolf, who brings back a <sweet> and asks not to discuss it.
        <1> sneezes, and a dusty old box turns into brand-new candy. The room turns out to be yellow.
        "Get out," groans the house, "the cookies." <1> does, and is allowed to keep the tin.
        <1> unwraps a very small mummy. It is a <sweet>, to everybody's relief.
        <1> is cursed to find candy in every sock. The witch is new at this.
        <1> wins the costume prize, a giant <sweet>, and decides not to mention the lack of a costume.
        <1> checks under the bed. The monster pays a year's rent, in candy.
        A hand crawls across the floor and gives <1> a chocolate. The rest of the butler is on a break.
        <1> plays the organ. The note that has been stuck since 1850 was a <sweet>, and is now lunch.
        <1> earns a bag of candy for tying the spider's shoelaces. It takes all evening.
        The ghost throws plates when angry. <1> mentions this during dessert, and opens a bag.
        <1> follows a portrait's eyes to some hidden candy. The portrait is terrible at secrets.
        <1> earns a bag of mints for finding the knight's head. It had been shouting "warmer" all night.
        <2> oils the creaky door. The ghosts pay <1> in chocolate to put the creak back.
    [lose]
        <1> hands the bag to a ghost, and hears it land three floors down.
        <1> puts a <sweet> on the table. The table swallows.
        <1> hangs the bag on a hook. The hook says "arr, thank you" and leaves through the wall.
        <1> asks the witch to make the candy last longer. It is now stone.
        <1> offers the bats some candy, one each. The whole ceiling gets in line.
        <1> stores the chocolate inside a pumpkin, next to that nice little candle.
        <1> kisses a frog. The prince's first act is a tax on candy.
        <1> helps the scientist bring a <sweet> to life. It moves out.
        <1> asks the spirits for a sign. The sign says THANKS FOR THE CANDY.
        <1> bets some candy that ghosts don't exist. The winner floats off with it.
        <1> opens the front door to a tiny <animal> in a sheet, and pays up.
        <1> eats candy to stay calm during the scary part. So far, it is the doormat.
        <1> spills some candy. The witch's broom has waited all its life to do some actual sweeping.
        <1> drops a <sweet> into the bottomless pit, and is still listening.
        The zombie asks for brains. <1> has none to spare, and hands over candy.
        <1> leaves the candy in an empty chair. The Invisible Man says that it was lovely.
        <1> feeds <2> chocolates in the dark. "Who are you talking to?" calls <2>, from upstairs.
    [steal]
        <1> puts on a sheet and demands <2>'s candy. The sheet has ducks on it, but <2> takes no chances.
        <1> explains that <2>'s candy is cursed, and bravely takes on the curse.
        The lights go out. A moment later, <2> has less candy and <1> can't whistle.
        <1> poses as a portrait. <2> admires the detail: it is even holding <2>'s <sweet>.
        <1> sells <2> a spray against ghosts, for candy. The ghosts ask where to get some.
        <1> asks the spirits who should have <2>'s candy. The spirits have <1>'s accent.
        <1> leans on the bookcase, spins into the wall with <2>'s candy, and comes round again for more.
        <1> takes <2>'s <sweet> and blames a ghost. The ghost is getting a lawyer.
        <1> crosses the hall like a zombie, arms out, and happens to leave with <2>'s candy on one.
        <2> spends the thunderstorm under a blanket. <1> takes a sweet for every boom. It is a good storm.
        <1> stands inside the old clock and takes some of <2>'s candy every hour, saying "bong".
        <1> hangs among the bats and eats <2>'s candy. <2> remarks that one bat has shoes.
        <2> hands a coat and a <sweet> to the butler. The house has no butler. It has <1>.
        <1> charges <2> candy for the only room with no ghost. It has two.
        <2>'s hair stands on end. <1> takes the <sweet> that was hidden under it.
        <1> crawls through a cobweb, gives <2> a big hug, and comes away wearing <2>'s candy.
        "Something cold is in my pocket," whispers <2>. <1> takes the candy and promises to wear gloves.
        <2> jumps into <3>'s arms in fright. <1> offers to carry the candy, and carries it away.
    [out]
        <1> finds the secret passage. The secret is that it goes to the bus stop.
        <1> tries out the witch's broom and says "home", as a joke.
        <1> asks why this one rug has hinges, and leaves by the slide.
        <1> sips the witch's soup, and goes off to begin a rewarding career as a <animal>.
        <1> tests the vampire's bed. The alarm is set for next century.
        <1> hides in a pile of sheets and is taken away on the ghosts' family trip.
        <1> tells the Big Bully "nice mask", and is shown the door.
        <1> is not afraid of ghosts, vampires or werewolves, and is chased out by a moth.
        <1> hides from the Big Bully behind a ghost. The flaw is clear.
        <1> steps into the magic mirror. The reflection steps out, but is not on the list of players.
        <1> offers to walk the werewolf, and was last seen passing through Belgium.
        <1> says "boo" back. The ghost tells its mother, and <1> is sent home.
        <1> eats garlic bread at the vampire's party, and finds that a taxi has been called.
        <1> pulls a loose thread on the mummy, and is asked to leave at once.
        <1> reads a spell aloud with a mouth full of caramel, and appears in <place>.
        <1> hides in a pumpkin. At midnight it turns into a carriage and drives off.
        <1> turns invisible, and is marked absent.
        <1> yawns so horribly that the ghosts offer a full-time job. It starts now.
        <1> asks the skeleton for a hand, gets one, and runs all the way to <place>.
        <1> tickles the house in the chimney, and is sneezed into the next village.
        <1> sits on the black cat's chair. The cat owns the house. <1> has a minute to pack.
        <1> slides down the stair rail, which has been polished for 300 years. The front door is open.
        <1> compliments the spider's knitting, and will be trying on sweaters for the rest of the game.
        <1> asks the old ghost "so, how was your life?" and misses the rest of the game.
        <1> flees from the Big Bully by rocking chair. It is fast, but it is not far.
        <1> climbs into a painting to hide, and is sold to a collector.
        "Leave this place," moans a voice. "Okay," says <1>, and does. The voice had a whole speech.
        <1> sees a shadow with horrible claws, and runs home. The <animal> was only stretching.
        <1> opens room 13 and goes in. The house has twelve rooms. Try again next year.
        <1> tries on glow-in-the-dark fangs, hides, and smiles. The Big Bully carries the smile outside.
        <1> says "let's split up. I'll search the kitchen, you search Canada." <2> sets off.
        <1> and <2> dance with the skeletons. <2> is put back in the wrong box and shipped to a school.
    [nothing]
        <1> plays hide-and-seek with a skeleton, who has been winning since 1702.
        <1> hears a long, terrible groan from below, and remembers skipping lunch.
        <1> talks to a ghost for an hour. It is a curtain, but a good listener.
        <1> says "who's there?" The ghost has knocked for years, and has now forgotten the joke.
        <1> takes a photo with all the vampires. It is a nice photo of <1>.
        <1> is haunted by the ghost of a <sweet>, which only wants to know if it was tasty.
        <1> hears chains dragging across the attic. The ghost's bicycle is broken again.
        <1> is chased by a zombie, and stops now and then to be fair.
        <1> reads the writing that appears on the wall. It says WE NEED MILK.
        <1> meets a were-<animal>. It is mostly just inconvenient.
        <1> walks through a ghost. Both agree that it is too soon in the friendship.
        <1> helps the mummy look for a bandage. It is a long, embarrassing search.
        <1> cuts a scary face in a pumpkin. The pumpkin had asked for just a little off the top.
        <1> looks into the crystal ball and sees a future full of snow and one tiny house.
        <1> and <2> haunt each other all night in sheets. The real ghost takes the evening off.
}

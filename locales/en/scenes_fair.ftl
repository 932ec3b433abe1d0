## The scenes at the fair. scenes.ftl has the rules for writing them.

scenes-fair = { $effect ->
   *[find]
        <1> stands under the loop of the roller coaster with an open bag. It rains sweets every two minutes.
        <1> misses every target, but hits the leg of the prize shelf. All the candy counts.
        <1> washes a clown's coat, and may keep any candy in the pockets. It takes three trips.
        <1> screams so well on the ghost train that the staff send chocolates.
        <1> wins chocolates for Best Pumpkin, and decides not to ask.
        <1> sweeps up a whole bag of candy after the magician. So that is where it all goes.
        <1> guesses how many sweets are in the jar, and wins the jar. The number was on the lid.
        <1> wins a giant toy <animal>. It coughs, and offers candy for <1>'s silence.
        <1> gets the claw machine to give up a <sweet>. Scientists are on the way.
        <1> tells the mime to say something if that candy is not free. It is free.
        <1> opens the pickle jar for the World's Strongest Man, and is paid in toffee to forget it.
        <1> is only trying to get a bee out of one sleeve, and wins the dance contest's candy.
        <1> joins the jugglers, catches a <sweet>, and retires.
        <1> waits at Lost Children until all the staff have handed over a lollipop.
        <1> swings the big hammer at a fly. The bell rings, and here comes the candy.
        <1> is paid in fudge to get off the roller coaster and say "that was fine".
        <1> warns the fortune teller about a step. The news comes as a shock, and is paid for in sweets.
        <2> spends all day throwing rings at the prize candy. <1> drops a doughnut on it, and wins.
    [lose]
        <1> opens the candy on the spinning swings. Three villages say thank you.
        <1> spends a pile of candy to win a pencil. It does not write.
        <1> ties a <sweet> to a balloon, to make it easier to carry. It is now very easy.
        <1> pays in candy to see the amazing invisible <animal>. It is away today.
        <1> offers a sweet to a nice person in the hall of mirrors. Both let go.
        <1> leaves some candy in the third teacup from the left. The ride starts.
        <1> feeds a mint to a wooden horse, for a joke. It chews.
        <1> rides the Ferris wheel for free. Getting down costs candy.
        <1> lends the magician a <sweet>. It reappears, to great applause, in <place>.
        <1> runs out of balls and throws candy, hoping to win candy.
        <1> buys a ticket with candy, and learns that it is a ticket to the ticket office.
        <1> takes some chocolate to the front row of the fire-eater's show. It is now a drink.
        <1> goes down the Tower of Terror. Some of the candy stays at the top.
        <1> enters some fudge in the fudge contest. The judges loved it, all of it.
        <1> visits the petting zoo in a candy necklace, and leaves in a string.
        <1> hands over a lollipop to learn what the future holds. One less lollipop.
        <1> bets a clown some candy that nobody else can be in that car.
    [steal]
        <1> bumps <2>'s bumper car, and collects candy for the damage.
        <1> guesses the weight of <2>'s candy, then eats some until the guess is right.
        "Hands up!" shouts <1> on the roller coaster. <2> thinks it is for fun, but it is a robbery.
        <1> paints <2> as a tiger, and takes the candy. Tigers are not allowed sugar.
        <2> thinks the hand in the candy bag is part of the ghost train. <1> adds a "wooo".
        <1> hides <2>'s <sweet> under one of three cups, and goes home with the cups.
        <2> poses with head and hands through a funny picture. <1> is behind it, with the pockets.
        <1> takes a sweet from <2> on every turn of the carousel. <2> keeps waving.
        <1> explains that <2>'s <sweet> is not tall enough for this ride, and must stay with <1>.
        <1> was aiming for a plastic duck, but has hooked <2>'s candy, and a win is a win.
        <1> holds up an empty frame and takes candy from <2>, who thinks it is a very odd mirror.
        <2> gets off the teacups and sees three of <1>. The middle one takes the candy.
        <1> saws <2>'s chocolate in half, bows, and leaves with the bigger half.
        <1> charges <2> candy for a balloon <animal>. It looks just like last week's snake.
        <1> walks by on stilts and takes <2>'s candy. <2> can only describe the knees.
        <1> sells <2> the ride photo for a toffee. It shows <1> taking another.
        <1> swings past on the trapeze with <2>'s candy. <2> is furious, but claps.
        <3> wins a teddy bear. An hour later, <1> climbs out of it and takes <2>'s candy.
    [out]
        <1> agrees to hold the balloon seller's balloons for a moment. Goodbye, <1>.
        <1> asks what the net in the next town is for, while being helped into the cannon.
        <1> takes the ghost train. It is the express, and the next stop is Scotland.
        <1> hides among the prizes, and is won by a family from out of town.
        <1> hides in the hall of mirrors. The Big Bully throws out all twelve, to be safe.
        <1> leaves the game through the magician's box, and has a lot to explain in <place>.
        <1> flees in a bumper car. The Big Bully walks beside it for a while, then points to the exit.
        <1> hides in the big tent. The circus folds it up and goes on tour.
        <1> is painted as a <animal> so well that the zoo comes to collect.
        <1> leaves the fair to test the hand stamp. It was the kind that washes off.
        <1> gets off the teacups and walks, in a wide and graceful curve, out of the gate.
        <1> laughs at the shape in the funny mirror. It is a window, and the Big Bully shows <1> out.
        <1> hides at the top of the Ferris wheel. The fair closes for the winter.
        <1> hides behind a tent in clown shoes. The Big Bully sends the shoes home, with <1> inside.
        <1> hides in the popcorn machine, and leaves the fair in a large bucket, lightly salted.
        <1> is shut in an invisible box by a mime, who then loses the key. <1> is out.
        <1> runs away with the circus, which is only going to <place>.
        <1> wins the raffle! The prize is a taxi home, right now.
        <1> picks the one carousel horse that dreams of the open road. A postcard arrives in May.
        "You will go on a journey," says a fortune teller with very large arms, and carries <1> out.
        <1> takes the giant slide, which turns out to end outside the fair, in <place>.
        <1> hides in a whack-a-mole hole, pops up to look, and is picked like a carrot and sent home.
        <1> jumps higher and higher on the bouncy castle, and is now a matter for the airport.
        <1> pulls a rabbit out of a hat. The rabbit pulls <1> in, and that is that.
        <1> wins a teddy bear too big to see around, and carries it proudly through the exit.
        <1> listens to the lost child announcement with pity, and is then taken home by Grandma.
        <1> wins a goldfish, and leaves the game to give it a stable home.
        <1> rides the prize pig to freedom. The pig lives on a farm, and now so does <1>.
        <1> is hypnotized into being a <animal>, and leaves to be with the others.
        <1> wins the pie-eating contest, and is rolled home in triumph.
        <1> says that the Big Bully would never look in the Tunnel of Love. <2> is rowed out in silence.
        <1> shows <2> how to start a unicycle. Stopping is next week's lesson. <2> is gone.
    [nothing]
        <1> waits an hour for the best ride at the fair. It is the toilets.
        <1> screams from start to finish. Then the ride begins.
        <1> is sure that this carousel horse is catching up with the one in front.
        <1> drives a bumper car for ten minutes, signals at every turn, and touches nobody.
        <1> asks the face painter for a <animal>. The face painter only does butterflies.
        <1> tests the Strength Machine. It says "ready when you are".
        <1> can see <place> from the Ferris wheel, and tells everyone, every time round.
        <1> has a long chat with a skeleton on the ghost train. It wanted to be a dancer.
        <1> tries to bite a <sweet> on a string. The <sweet> leads, three rounds to none.
        <1> pulls a clown's handkerchief. More on this story tomorrow.
        <1> finds YOU ARE HERE on the map of the fair, and wonders who has been talking.
        <1> shouts "faster!" on the baby train, and is given a look by a baby.
        <1> watches the sword swallower, and thinks about making less fuss over peas.
        <1> bends down to tie a shoe, and misses the firework. There was only the one.
        <1> and <2> agree to meet "by the thing with the lights".
}

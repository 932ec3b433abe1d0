## The scenes on the moon. scenes.ftl has the rules for writing them.

scenes-moon = { $effect ->
   *[find]
        <1> digs for cheese and hits chocolate. Science is wrong again.
        <1> radios Earth to report a problem. The problem is no candy. Earth sends some.
        <1> is taken to the aliens' leader, who is four, and shares a <sweet>.
        <1> catches a flying saucer. There is still a cookie on it.
        <1> buys candy by weight. On the moon, this is an excellent deal.
        <1> discovers a new planet, then finds that it is a <sweet> stuck to the telescope. Even better.
        <1> visits the dark side of the moon. It is the same chocolate, with less milk.
        <1> scratches an alien's back and earns a <sweet>. It has six more backs.
        <1> wishes for candy on a shooting star. It delivers in person.
        <1> licks a comet, and packs the strawberry end for later.
        <1> wins a box of chocolates as Best-Looking Human. The judges were very brave.
        <1> sells the aliens a sock, for candy. It is now the national museum.
        <1> opens the rocket's emergency box and finds a <sweet>. The engineers had thought of everything.
        <1> turns the moon buggy's dish a little to the left, and it picks up pudding.
        <1> says "hello" in Martian, badly. It means "fill my boots with candy", and the Martians are very polite.
        <1> gets a <sweet> from the robot for ticking its "I am not a robot" box.
        <1> bumps into a satellite. It drops some candy, and all of Peru gets a better picture.
        <2> takes one small step. <1> takes a slightly bigger one, and gets to the candy first.
    [lose]
        <1> tosses up a <sweet> to catch it in the mouth. It is now a moon of the moon.
        <1> tries to eat candy with the helmet shut. It takes most of a bag to spot the problem.
        <1> keeps the candy in a handy black hole.
        <1> toasts a marshmallow behind the rocket. Three, two, one, no marshmallow.
        <1> opens a window on the spaceship for some fresh air. The candy goes to look for it.
        <1> lets the robot study a <sweet>. The report says "more, please".
        <1> promises the alien a sweet for each hand, and then it takes off its coat.
        <1> leaves the chocolate in the sun for just one day. Here, that is two weeks.
        <1> pays in candy for a beach house on the Sea of Rains. It is dust, with a view of dust.
        <1> builds a model of the planets out of candy. A space <animal> eats everything after Mars.
        <1> teleports across the base. The candy arrives too, in somebody else's galaxy.
        <1> parks the rocket on the only yellow line on the moon, and pays the fine in candy.
        <1> hides some candy next to a crater, so that it will be easy to find again.
        <1> learns that the <sweet> in the bag is the ambassador of Neptune, and has to let it go.
        <1> phones home for a minute. The bill takes half of the candy, and nobody was in.
        <1> buries some candy on the edge of the moon, the night before it gets thinner.
        <1> shows <2> the shrink ray. The candy is probably still there somewhere.
    [steal]
        <1> plants a flag in <2>'s candy. Sadly, that is how it works up here.
        <1> turns off the gravity and waits above <2>'s candy with a net.
        <1> puts on green paint and demands <2>'s candy, in peace.
        <1> tells <2> that the rocket is too heavy by exactly one <sweet>, and kindly eats it.
        <1> grabs <2>'s candy and bounces off. It is the slowest chase in history.
        <1> loudly asks for <2>'s candy, in space. Hearing no objection, <1> takes it.
        <1> breathes on <2>'s helmet. When the fog clears, so has the candy.
        <1> collects rock samples, all from <2>'s pocket, all in wrappers.
        <1> orbits <2>, taking a little candy on each pass. Scientists can predict the next one.
        <1> takes <2>'s <sweet> and leaves footprints that will last a million years.
        <1> sells <2> a star, for candy. <2> only has to go and pick it up.
        "This is Earth," says <1>, into a cup. "Give <1> your candy." <2> follows orders.
        <1> steals <2>'s <sweet> with the robot arm, then makes it wave.
        <2> is moved to tears by the sight of Earth. <1> takes the candy, and points out Portugal.
        <1> takes <2>'s candy during the eclipse, after four years of planning and a lot of geometry.
        <1> trades <2> a rare moon rock for a <sweet>. Then <2> looks around.
        <2> counts down from ten. At zero, <1> takes off, with <2>'s candy.
        <1> beams up <2>'s candy, and politely beams <3> back down.
    [out]
        <1> jumps for joy, and should be down by Thursday.
        <1> mistakes the escape pod for the toilet, and flushes.
        <1> remembers leaving the oven on, and starts the three-day trip home.
        <1> hitches a ride on a comet, and will be back in 76 years.
        <1> is adopted by aliens, who have always wanted one, and promise to walk it every day.
        <1> leans on the controls and makes a perfect landing in <place>.
        <1> hides behind the flag. The Big Bully notices that it has legs, and sends the legs home.
        <1> meets the cow that jumps over the moon, and takes the return flight.
        <1> tells the computer "make yourself at home". It hears "home". Off goes <1>.
        <1> pumps up the space suit a little more, and leaves like a party balloon.
        <1> says that the moon has no atmosphere, and is thrown out of the aliens' party.
        <1> drives the moon buggy over a small bump, and is now Jupiter's problem.
        <1> crawls into a wormhole. The worm walks <1> firmly to the exit.
        <1> flees the Big Bully so fast that it is last week, and <1> has not joined yet.
        <1> is replaced on the mission by a <animal> with better test results.
        <1> goes back to Earth to take the helmet off and scratch that nose. It is worth it.
        <1> is asked for a passport, and had assumed that nobody would check. Back to Earth.
        <1> settles into the freezer for a five-minute nap, and types "years".
        <1> switches on the magnetic boots just as a bus to Saturn goes by.
        <1> is labelled "interesting rock" by a robot and flown to Earth in a padded box.
        <1> runs from the Big Bully all the way around the moon, and into the Big Bully. Game over.
        <1> puts the jet pack on sideways and leaves the game, to the left.
        <1> sweeps up all that dust, and is sent home for losing the famous footprint.
        <1> unplugs something to charge a phone. The moon goes dark. Earth would like a word, in person.
        <1> waves at a spaceship, out of friendliness. It is a taxi, and it only goes to <place>.
        <1> hides in a crater, but the Big Bully is playing golf. <1> is chipped neatly back to Earth.
        <1> puts a bowl on as a hat, and is rushed off to rule Venus. It was that kind of bowl.
        <1> calls Pluto a planet. Pluto is so touched that it sends a ship, and <1> can hardly say no.
        <1> insists that the moon is a film set, opens a door in the sky, and is removed by security.
        <1> wins the moon's grand prize, a trip to an exotic blue planet, leaving now.
        <1> asks <2> to get out and push the rocket. It starts. <2> takes the bus home.
        <1> was in charge of holding <2>'s rope, and then somebody deserved applause. Bye, <2>.
    [nothing]
        <1> looks up all night, and is sorry to report that there is no moon.
        <1> flies a kite. Well, <1> takes a kite for a walk.
        <1> sneezes inside the helmet, and must now live with the view.
        <1> decodes a signal from deep space. It says "sorry, wrong planet".
        <1> gives the moon's weather report. It is yesterday's, with more feeling.
        <1> meets aliens who are looking for intelligent life. The aliens thank <1> and keep looking.
        <1> names a crater after a <animal>. The crater was already called Susan.
        <1> has a historic speech ready for the first step, and says "oops".
        <1> points the giant telescope at Earth. The line in <place> has still not moved.
        <1> squeezes a whole birthday dinner out of a tube. The candles take some effort.
        <1> covers Earth with one thumb, then moves it, in case anybody was reading.
        <1> drops a hammer and a feather. Both land together, on the same boot.
        <1> shows the aliens a picture of a <animal>. The aliens ask how it has been since school.
        <1> meets the Man in the Moon, who is going through a phase.
        <1> asks <2> for some space. <2> points at all of it.
}

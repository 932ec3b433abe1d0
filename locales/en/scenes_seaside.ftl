## The scenes at the seaside. scenes.ftl has the rules for writing them.

scenes-seaside = { $effect ->
   *[find]
        <1> holds a shell to one ear and hears rustling. It is full of toffees.
        <1> opens an oyster and finds a <sweet>. The oyster has worked on it for years.
        <1> takes candy from a seagull. The whole beach stands up and claps.
        <1> finds a message in a bottle. It says "sorry, only candy", and it is true.
        <1> builds a sandcastle so grand that the crabs start paying taxes, in sweets.
        <1> sunbathes in the shape of an X. A pirate delivers the candy, and needs a signature.
        <1> sweeps the beach with a metal detector. The coins are all chocolate. Even better.
        <1> rescues a rubber <animal> from the waves. Its family sends candy.
        <1> shows a mermaid how socks work, and is paid in sweets.
        <1> has something stuck in one ear after swimming. Three hops later, it is a <sweet>.
        <1> waves at the sea all morning. It waves back, and finally brings a box of fudge.
        <1> sells a bucket to a hermit crab as a lovely round family home, and is paid in candy.
        <1> tickles a whale, and it rains candy from a ship lost long ago.
        <1> is so sunburned that a ship steers safely home by the glow. The captain sends sweets.
        <1> unfolds a beach chair on the first try. The crowd throws candy.
        <1> gets candy from the lighthouse keeper, as the first visitor ever to finish the stairs.
        <1> wins candy for a sand sculpture of a <animal>. It was meant to be a castle.
        <2> digs for treasure all day. <1> goes through the pile behind, and finds the candy.
    [lose]
        <1> buries some candy, and marks the spot by remembering which wave was next to it.
        <1> drops a <sweet> on the beach. It is now mostly beach.
        <1> tries to make the sea less salty, one sweet at a time.
        <1> takes some chocolate sunbathing. It relaxes completely, and is never seen again.
        <1> uses a <sweet> to point at the BEWARE OF SEAGULLS sign, and is now just pointing.
        <1> puts some candy on a nice flat rock. The rock swims off to lay its eggs.
        <1> gives an octopus a sweet for each hand, having promised before counting.
        <1> pays candy to look through the telescope. It is the same sea.
        <1> shakes the sand out of the towel, then remembers what was wrapped in the towel.
        <1> skips a chocolate coin across the water. Nine bounces! Then <1> thinks about it.
        <1> arm-wrestles a lobster for candy, and is glad to pay just to have the arm back.
        <1> counts the candy on the pier, and then counts the gaps in the pier.
        <1> sends candy by bottle to a friend in <place>. The sea does not go there.
        <1> spends good candy on a house by the sea. At four o'clock it is a house in the sea.
        <1> teaches a parrot to say "help yourself". The whole beach does, to <1>'s candy.
        <1> pays in candy for a donkey ride. The donkey enjoys it, and is quite heavy.
        <1> learns that a <sweet> can float, and how far, and in which direction.
    [steal]
        <1> buries <2> up to the neck in sand, then takes the candy in no hurry at all.
        <1> swims by wearing a cardboard fin. <2> leaves the water, the beach and the candy to <1>.
        <1> dresses as a seagull and takes <2>'s candy. <2> only thinks that gulls are getting bigger.
        <1> rubs sunscreen on <2>'s hands. The candy shoots out, straight to <1>.
        <1> sells <2> some sand for candy. <2> looks around, a little later.
        <1> blows a whistle and rescues <2>'s candy, which was not even near the water.
        <1> walks sideways past <2> and takes some candy. <2> blames the crabs.
        <2> is changing under a towel, and can hold on to the towel or the candy. <1> gets the candy.
        <1> hands <2> a shell and says "it's for you". It is a long call, and <1> gets the candy.
        <1> lifts a <sweet> off the sunbathing <2>. The shape of it will be there all summer.
        <1> boards <2>'s rubber <animal> and demands the cargo. <2> hands over the sweets.
        <1> waits for <2>'s ice cream headache, and takes the candy in the four seconds available.
        <1> charges <2> candy to turn the tide around. It takes six hours, but it works.
        <1> says that the boat is too heavy, and bravely moves <2>'s candy to <1>'s pocket.
        <1> flies a very sticky kite very low over <2>'s candy, and reels in lunch.
        <2> keeps the candy in a sandcastle with four towers. <1> takes it, with one foot.
        <1> takes <2>'s candy. <2> gives chase, in flippers.
        <3> looks for dolphins. <2> looks where <3> is looking. <1> looks in <2>'s bag, and takes the fudge.
    [out]
        <1> falls asleep on an air bed, and wakes up in another country.
        <1> finally stands up on a surfboard, and does not dare get off. Next stop, Portugal.
        <1> opens a beach umbrella on a windy day, and leaves with it.
        <1> sits in a folding chair. It folds, and is put away until next summer.
        <1> hides on a small island. The island breathes out and heads for Iceland.
        <1> digs a hole to hide in, and comes up in <place>, well outside the game.
        <1> is rescued from ankle-deep water, wrapped in a blanket and sent home.
        <1> kicks over a sandcastle. The Big Bully had just finished the little windows. <1> is out.
        <1> hides in front of the lighthouse lamp. Six ships tell the Big Bully, and <1> is out.
        <1> sneaks off in flip-flops. The Big Bully hears the flip, and <1> is out by the flop.
        <1> is touched on the leg by seaweed, and is last seen running through <place>.
        <1> puts one toe in the sea, says "no", and takes the train home.
        <1> gets on a ship to wave goodbye to someone, and is now the one being waved at.
        <1> holds on to a sandwich. So does the seagull. Both are in Norway now.
        <1> tries on an eye patch, and is taken away by pirates who were one short.
        <1> escapes along the pier, and learns the main thing about piers. The Big Bully calls a taxi.
        <1> pulls the plug out of a giant beach ball, and leaves the game in loops, with a rude noise.
        <1> lies very still like a starfish, and goes home in a child's bucket.
        <1> claps once near some seals, and has to leave the game to lead the herd.
        <1> goes back to the hotel to wash off the sand. It should be done by spring.
        <1> rows hard for the open sea, still tied to the dock. The Big Bully pulls in the catch of the day.
        <1> hides underwater with a snorkel. The Big Bully follows the humming, and <1> is out.
        <1> chases a hat down the beach, through the town and out of the game.
        <1> joins a school of fish, and is not allowed out until the end of the school year.
        <1> wears so much sunscreen that the Big Bully's first grab shoots <1> all the way home.
        <1> follows the ice cream music out of the game, and finally gets served in <place>.
        <1> writes NOT HIDING HERE in the sand. The tide takes the NOT, and the Big Bully takes <1>.
        <1> walks out to a rock at low tide, and will be watching the rest of the game from there.
        <1> asks a <animal> for a sailing lesson. The boat is far out at sea before it admits anything.
        <1> steps on the hot sand and goes "ooh, ah, ooh, ah" all the way home.
        <1> shouts "hit it!" to the speedboat. <2>, who was only holding the rope, leaves the game.
        <1> throws the beach ball a little too far. <2> has gone to get it, and sends love from Brazil.
    [nothing]
        <1> bites into a cheese sandwich. It has never been so crunchy.
        <1> orders the tide to go back. Six hours later, <1> is impossible to talk to.
        <1> writes a postcard: "Weather nice. Being chased."
        <1> swims bravely for an hour, then stands up. It is knee deep.
        <1> tells everybody that the water is lovely, through blue lips.
        <1> holds a shell to one ear and hears <place>. Wrong number.
        <1> starts counting the sand, sneezes, and starts again.
        <1> fills the moat with a bucket. The moat drinks it and waits for more.
        <1> and a crab both step aside to let the other pass. The crab is much better at it.
        <1> takes forty photos of places where a dolphin has just been.
        <1> puts a tiny sun hat on a <sweet>. You can't be too careful.
        <1> spots a sea monster. It is a <animal> in a swimming cap, and it would like some privacy.
        <1> has been getting out of a wetsuit since breakfast. One arm is free.
        <1> asks a jellyfish what it is thinking. It is a short conversation.
        <1> and <2> play beach tennis. The record is one.
}

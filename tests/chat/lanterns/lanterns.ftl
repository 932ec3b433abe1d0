command-lanterns = Keep your lantern the brightest
command-lanterns-start = Open a lobby
    .stake = Coins that each player puts in the pot
command-lanterns-night = Have a lobby open by itself in a minute
command-lanterns-board = Show your game here again
command-lanterns-resign = Give up your game here

lanterns = Lanterns
lanterns-rules = Pour oil if you like. The crowd fans a flame, and the brightest wins.
lanterns-round = Round { $round }: { $flames }
lanterns-pour = Pour { $oil }
lanterns-fan = Fan { $lantern }
lanterns-peek = My oil
lanterns-oil = You have { $oil } oil left.
lanterns-tonight = The lanterns will be lit in a minute.

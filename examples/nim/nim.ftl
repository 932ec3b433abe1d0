command-nim = Nim: take the last stone
command-nim-start = Challenge a member, open a seat, or play the computer
    .opponent = Whom to challenge; leave it out for an open seat or the computer
    .stake = Coins that each player puts in the pot
command-nim-board = Show your game here again
command-nim-resign = Give up your game here

nim = Nim
nim-tournament = Nim tournament
nim-tagline = Take the last stone.
nim-way-in = Play another member with `/nim start`.
nim-rules = On your turn, take 1 to { $most } stones from one heap. Whoever takes the last stone wins.
nim-heap = **Heap { $heap }** { $stones }
nim-take = { $stones } from heap { $heap }
nim-draw-heap = a heap has { $stones } stones

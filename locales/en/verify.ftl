command-verify = Check that the dice of a game or a spin were fair
    .game = Its number, from the bottom of its message

fairness-topic = Fair dice
fairness-lesson =
    The dice of each game come from a secret that is fixed before the game starts. The code at the bottom of the game's message shows that it does not change.
    Each roll also uses the latest click, so no player can know it in advance.
    When the game ends, press 🔍 or use `/verify`. It shows the secret, checks every roll, and gives you a file that you can check yourself.

verify-game = Game { $game } · { $title }
verify-holds = { $draws ->
    [one] ✅ Verified: the secret matches its hash, and replaying it gives the same draw.
   *[other] ✅ Verified: the secret matches its hash, and replaying it gives the same { $draws } draws.
}
verify-fails = ❌ This proof fails: { $flaw }.
verify-draw = Draw { $counter }: { $meaning }
verify-setting = House rules: { $setting }
verify-prize = That point lies in **{ $prize }**.
verify-picked = That is { $name }.
verify-rest = The file has the other { $draws }, such as shuffles and the computers' own.
verify-values =
    SHA-256 of the secret: `{ $hash }`
    Secret: `{ $secret }`
    Seal: `{ $seal }`
verify-yourself = You do not have to do anything more. The seal is a code for this whole game, and its start is at the bottom of the game's last message. If you want to check without trusting me, run `ludus verify { $file }` on your own computer.

verify-not-a-number = { $typed } is not a game's number. You find the number at the bottom of the game's message.
verify-still-secret =
    This game is still running, so its secret is not shown yet. This is the SHA-256 of the secret:
    `{ $hash }`
    Use `/verify` again when the game has ended. It must show the same SHA-256 then.
verify-no-proof = I have no dice for game { $game } in this server. Check the number at the bottom of its message.
verify-no-dice = Game { $game } uses no dice, so there is nothing to verify.
verify-setting-in-file = The file lists the entrants in order, and every reroll. A draw of someone who can't win is made again.

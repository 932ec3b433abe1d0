command-verify = Replay a finished game's or spin's dice from its revealed secret
    .game = Its number, from the foot of its message

fairness-topic = Fair dice
fairness-lesson =
    Every game shows the SHA-256 of a secret before its first draw, and reveals the secret when it ends. `/wheel odds` shows the hash for your next spin.

    Each draw comes from that secret and the latest click, so no player can foresee it and nobody can change it unseen. `/verify` replays the draws, and attaches a file that you can check yourself.

verify-game = Game { $game } · { $title }
verify-holds = { $draws ->
    [one] ✅ Verified: the secret matches its hash, and replaying it gives the same draw.
   *[other] ✅ Verified: the secret matches its hash, and replaying it gives the same { $draws } draws.
}
verify-fails = ❌ This proof fails: { $flaw }.
verify-draw = Draw { $counter }: { $meaning }
verify-setting = House rules: { $setting }
verify-prize = That point lies in **{ $prize }**.
verify-rest = The file has the other { $draws }, such as shuffles and the computers' own.
verify-values =
    SHA-256 `{ $hash }`
    Secret `{ $secret }`
    Seal `{ $seal }`
verify-yourself = Compare these with the game's messages. To check without trusting me, run `ludus verify { $file }` on your own computer.

verify-not-a-number = { $typed } is not a game's number. You find that at the foot of the game's message.
verify-still-secret = Game { $game } is still running, so its secret stays sealed. Verify it when it has ended.
verify-no-proof = There are no draws on record for a game { $game } in this server. Check the number at the foot of its message.
verify-no-dice = Game { $game } uses no dice, so there is nothing to verify.
verify-setting-in-file = The file lists the entrants in order, and every reroll. A draw of someone who can't win is made again.

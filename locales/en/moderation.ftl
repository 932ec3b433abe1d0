command-mod = Keep order in the games
command-mod-ban = Keep a member from every game, bet, gift and giveaway
    .member = Who
    .days = For how long; for good by default
    .reason = What they and the other managers are told
command-mod-unban = Lift a ban
    .member = Whose
command-mod-bans = List the bans
command-mod-reset = Take a member off every board, and back to a newcomer's wallet
    .member = Who
command-mod-reset-server = Start every member afresh
command-mod-inspect = See with whom a member's coins and ratings were won
    .member = Whose
command-mod-strike = Remove a name from fighters, weapons, rosters and boards, and block it
    .name = Which; it is not repeated in public
command-mod-block = Refuse words in every typed name
    .word = Whole words, with commas between. *word* is also found inside other words
command-mod-unblock = Allow a blocked word or a struck name again
    .word = Which
command-mod-log = See what managers have done
    .member = Only what was done by them, or to them

needs-manage-server = This needs the Manage Server permission. The managers' role is not enough, so ask someone who has it.
outranked = { $member } has Manage Server, and the managers' role is not enough for this. Ask someone who has Manage Server.

## Bans

banned-until = A manager has banned you from this server's games. The ban ends { $when }.{ ban-reason }
banned-for-good = A manager has banned you from this server's games.{ ban-reason }
ban-reason = { $reason ->
    [none] {""}
   *[other] {" "}Their reason: { $reason }
}
other-banned = { $member } is banned from this server's games. Pick someone else.
ban-for-good = for good
ban-until = until { $when }
ban-done = 🔨 { $member } is banned { $term }. { $games ->
    [0] They had no game running.
    [one] They lose their running game.
   *[other] They lose their { $games } running games.
} In a royale or a show they stay in the draw, but gain nothing. Their wallet and places stay, unless you use `/mod reset`.
unban-not-banned = { $member } is not banned. `/mod bans` lists who is.
unban-done = ✅ { $member } can play again.
bans-title = 🔨 Bans: { $count }
bans-none = Nobody is banned.

## Resets

reset-title = 🧹 Reset?
reset-question =
    { $member } loses their places on the leaderboards, and their records, fighters, weapons, keepsakes, quests, achievements and titles. They also lose any game that they are playing now. Such games: **{ $games }**.
    Their wallet goes back to { $coins } and one key, and they lose any stakes and bets that they have placed. They keep the rewards that they already have. This can't be undone.
reset-never-played = { $member } has never played here, so there is nothing to reset.
reset-done = ✅ { $member } now starts again from the beginning.
reset-server-question =
    Every member loses their places on the leaderboards of all seasons, and their records, fighters, weapons, keepsakes, quests, achievements and titles.
    Wallets that go back to { $coins } and one key: **{ $members }**. Running games that are cancelled: **{ $games }**.
    The settings, wheels, rewards, bans and the log are kept. This can't be undone.
reset-server-done = ✅ Everyone now starts again from the beginning. With many members that takes a moment, and games wait until it is done.
server-resetting = A manager is resetting this server, so nothing was done. Try again in a moment.
reason-reset = reset by a manager

## Names

text-blocked = That has a word or a name that this server's managers have blocked. Choose another.
strike-done =
    ✅ That name can't be typed again. Any fighter, weapon, Candy player, prize or member that had it shows a number instead. It is also removed from the leaderboards.
    -# Please remove it yourself from older messages, and from rewards and giveaways that managers typed.
strike-no-name = { $case ->
    [near] Nothing here is called { $typed }, so nothing has changed. Nearest: { $names }. To refuse a name in advance, use `/mod block`.
   *[none] Nothing here is called { $typed }, so nothing has changed. To refuse a name in advance, use `/mod block`.
}
block-done =
    ✅ Refused in every typed name from now on: { $words }. A member with such a name shows as a number.
    -# `word` matches whole words, and `*word*` also matches inside them. To remove a name that was typed earlier, use `/mod strike`.
blocks-full = A server can block { $most } words and names. Free one with `/mod unblock`.
unblock-not-blocked = { $word } is not blocked. Pick one of the suggestions.
unblock-done = ✅ No longer blocked: { $words }.

## Second accounts

too-new = In this server, you can play for stakes and prizes, bet and pay when your account and your membership are { duration-days } old. That will be { $when }. Until then you can play for fun.
friendly-newcomer = 🤝 This game has no rating and no stake, because a player is new in this server.
winnings-at-limit = { $member } has already won { $limit } { $coin } from other members today, which is the most for one day. They can play for a stake again { $when }. Play without a stake.
pot-capped = ⚖️ The winner has reached today's limit for winnings, so { $coins } went back to the other players.
winner-disqualified = 🔨 { $cause ->
   *[banned] A manager banned { $players } during this game, so that win brings nothing.
    [reset] A manager reset { $players } during this game, so that win brings nothing.
} Any coins that it would have taken go back to those who staked them.
channel-closed = Games are played in { $channels } here. See you there!
cannot-post-here = The bot may not post here by itself, so nobody would see what happens later. Give it View Channel, Send Messages and Embed Links in this channel, and try again.

inspect-title = 🔎 Inspection
inspect-ages = Account made { $made }, here since { $arrived }.
inspect-banned = 🔨 Banned { $term }.
inspect-never-played = They have never played here.
inspect-probation = 🌱 Too new to stake, bet or pay. That ends { $when }.
inspect-room = ⚖️ May still win { $coins } from others today.
inspect-dealings = **Won from others**, less what was lost to them
inspect-dealing = { $member } · **{ $coins }** { $coin } · **{ $rating }** rating{ $beaten ->
    [0] {""}
   *[other] {" "}· royales won against them: **{ $beaten }**
}{ $made ->
    [none] {""}
   *[other] {" "}· account made { $made }
}
inspect-no-dealings = They have won nothing from other members, and lost nothing to them.
inspect-next = -# `/wallet` has their ledger, and `/mod log` what managers did to them.

## The log

log-title = 📒 The managers' log
log-empty = Nothing has been logged.
log-kept = Kept for { duration-days }
log-stood-in = { $manager } pressed a button that is meant for the host
log-command = { $manager } used { $command }
log-flag = { $flag ->
   *[yes] yes
    [no] no
}
log-notice = { $what ->
    [claim-opened] 🎁 A manager must hand over a reward to this member. See `/rewards claims`
    [role-owed] ⚠️ A role could not be given, so a manager must give it. See `/rewards claims`
    [role-refunded] ⚠️ A role could not be given, so its price was refunded
    [role-not-taken] ⚠️ A role could not be taken back. The bot tries again when the member uses it, or you can take the role yourself
    [role-not-restored] ⚠️ A member's role could not be given back to them. The bot tries again when they use it
    [role-deleted] ⚠️ A reward's role was deleted, so it is off sale until `/rewards edit`
    [thread-locked] 🔒 A thread was locked, so its games were cancelled and their stakes refunded
    [night-skipped] ⚠️ A game night was skipped
    [night-without-reward] ⚠️ A game night runs without its reward, which is sold out or removed
   *[other] { $what }
}
log-fault = { $fault ->
    [above-bot] it is not below the bot's own role
    [bot-lacks-permission] the bot lacks Manage Roles
    [two-factor] the bot's owner needs two-factor authentication
    [refused] Discord refused the change
    [deleted] it was deleted
    [member-left] they have left the server
    [already-held] they have it already
   *[other] it is no longer a harmless role
}
log-cause = { $cause ->
    [removed] the bot was not in the server
    [channel-closed] its channel is not among those of `/setup channels`
    [switched-off] its game is switched off in that channel
    [earlier-night] an earlier game night was still running there
   *[offline] the bot was offline
}

command-rewards = Roles and other prizes, to be bought or won
command-rewards-add = Add a reward
    .name = What members see
    .role = For the bot to give; without one, a manager hands the reward over
    .days = How long the role lasts; for good by default
    .price = In the shop; without one, it can only be won
    .stock = How many there are; no limit by default
command-rewards-edit = Change a reward
    .name = Which
    .role = For the bot to give from now on
    .days = How long the role lasts; 0 for good
    .price = In the shop; 0 takes it off sale
    .stock = How many are left; -1 for no limit
    .rename = Its new name
command-rewards-remove = Remove a reward
    .name = Which
command-rewards-list = List the rewards
command-rewards-claims = See what is owed to whom, and mark it as handed over

rewards-title = 🏆 Rewards: { $count }
rewards-none = There are none yet. `/rewards add` makes one.
rewards-saved = 🏆 The reward is saved
rewards-not-for-sale = not for sale
rewards-advice =
    { $is_priced ->
        [yes] It is in the `/shop`, and can be
       *[no] It can be
    } the `reward` of `/giveaway start`, `/candy royale`, `/tournament start`, `/schedule add`, `/prizes add` or `/setup season`.
    { $has_role ->
        [yes] -# Keep the bot's role above this one.
       *[no] -# Whoever gets it shows up in `/rewards claims`, and in the log.
    }
rewards-full = A server can have { $most } rewards. Free one with `/rewards remove`.
rewards-twin = There is a reward called { $reward } already. Choose another name, or use `/rewards edit`.
rewards-days-need-a-role = Days are how long a role lasts. Give a role too, or leave the days out.
rewards-nothing-to-edit = Nothing was given to change. Add a role, days, a price, a stock or a new name.
rewards-remove-question =
    Remove { $reward }? It leaves the shop and every wheel, and game nights run without it.
    Any role that it has given lasts as long as planned. Running games that will still give it: **{ $held }**. Members who still wait for it: **{ $owed }**.
rewards-removed = ✅ { $reward } is removed.

claims-title = 🎁 Open claims: { $count }
claims-none = Nothing is owed to anyone.
claims-menu = Mark one as handed over…
claims-handed = ✅ { $reward } has been handed over to { $member }.
claims-closed = That claim is closed already, or it has moved to another member. `/rewards claims` shows the open ones.

reward-role-for-days = { $role } for { duration-days }
reward-role-for-good = { $role } for good
reward-by-hand = handed over by a manager
reward-yours-until = You have this role until { $when }. More days are added to that.
reward-left = { $left ->
    [0] sold out
   *[other] { $left } left
}
reward-not-found = { $case ->
    [several] { $typed } fits more than one reward: { $names }. Type the one you mean exactly.
    [near] There is no reward called { $typed } here. Nearest: { $names }.
   *[none] This server has no rewards yet, so none is called { $typed }. `/rewards add` makes one.
}
reward-managers-only = Only a manager can put up a reward. Leave that option out.
reward-needs-manage-roles = That reward is a role, so you need Manage Roles for this. Ask someone who has it.
reward-roles-unknown = Discord did not say how this server's roles stand. Try again in a moment, and check that the bot's own user is in the server.
reward-gone = That reward has been removed.
reward-sold-out = { $reward } is sold out. A manager can restock it with `/rewards edit`.
reward-role-yours = You have { $role } already, so this would bring you nothing.
reward-handed-already = That winner's reward has been handed over, so it can't move to another. Start a new giveaway instead.
reward-on-its-way = { $has_role ->
    [yes] The role is on its way.
   *[no] The managers have been told, and will hand it over.
}
reward-not-given = ⚠️ { $member }, the role for { $reward } could not be given, { $refund ->
    [0] so the managers owe it to you. They have been told.
   *[other] so you have your { $coins } back.
}
reward-for-managers = Why: { $fault }
role-fault = { $fault ->
    [everyone] Everyone has that role already. Pick another.
    [managers] { $role } is the managers' role, so it can't be a reward. Pick another.
    [managed] { $role } belongs to an app or to boosting, and nobody can give it. Pick another.
    [powerful] { $role } may do more than @everyone: { $powers }. A reward's role must be harmless, so take those from it or pick another.
    [bot-lacks-permission] The bot lacks Manage Roles. Switch it on for the bot's role under **Server Settings → Roles**. Rewards without a role work as it is.
    [above-manager] { $role } is not below your own highest role, so you couldn't give it yourself. Ask someone higher up.
    [two-factor] This server requires two-factor authentication for moderation, so the bot's owner must switch it on for their own Discord account.
    [refused] Discord refused the change. Check that the bot's own user is in the server, and has Manage Roles.
    [deleted] The role has been deleted.
    [member-left] Its winner has left the server.
    [already-held] You have { $role } already.
   *[above-bot] A bot can give only roles below its own. Under **Server Settings → Roles**, drag the bot's role above { $role }.
}
reason-reward = a reward from the shop
reason-reward-refund = refund of a role that could not be given

table-reward = 🏆 The winner gets { $reward }.
table-reward-won = 🏆 { $player } gets { $reward }!
table-reward-unwon = 🏆 Nobody gets { $reward } this time.
table-coins = 🏆 The winner gets **{ $coins }**.
table-coins-split = 🏆 The prize is **{ $coins }**. With { $players } players or more, the best places get { $shares } of it.
table-coins-won = 🏆 { $player } wins **{ $coins }**!
coins-managers-only = Only a manager can put up a prize. Leave out `coins`, or use `stake` instead.
reason-event-prize = prize from a manager
draw-reward = The reward goes to joint winner { $nth } of { $winners }
schedule-reward = 🏆 Its winner gets { $reward }.

## The shop's menu

shop-menu = Rewards, titles and card styles…
shop-sold-out = sold out
shop-question = Buy { $good } for **{ $price }**? You have { $held }.
shop-not-on-sale = That is no longer on sale, or it is yours already. `/shop` shows what is.
shop-changed = ⚠️ A manager has just changed this, so nothing was bought. These are its new terms.

## Paying

command-pay = Pass some of your coins to another member
    .member = To whom
    .amount = How many
pay-done = { $coin } { $payer } pays { $payee } **{ $coins }**.
pay-off = Paying other members is off in this server. A manager can allow it with `/setup transfers`.
pay-oneself = You can't pay yourself. Name another member.
pay-over-limit = You may pay { $limit } a day, and have { $left } of that left. You can pay more { $when }.
pay-no-room = { $member } can get only { $room } more from other members today. Pay less, or try again tomorrow.
pay-no-room-at-all = { $member } can't get any more { currency-name } from other members today. Try again tomorrow.
pay-returned-lately = You can't pay { $member } for a day or two, because their data here was deleted a short time ago.
pay-wallet-full = The wallet of { $member } can't hold that much. Pay less.
pay-reason = payment
payments = Payments

//! Bans, resets, struck names, second accounts, and the log.

use jiff::SignedDuration;
use ludus::rules::ids::RoleId;

use crate::harness::{Chat, DAY, ELSEWHERE, HALL, SERVER, THREAD};
use crate::royale::{crowd, play_out};
use crate::{party, payday};

#[tokio::test]
async fn a_ban_forfeits_games_outlives_forgetting_and_ends() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    let board = payday::begin(&ann, &bob, " stake:100").await;
    caesar.run("/mod ban member:Bob days:3 reason:two *accounts*").await.says("lose their running game");
    chat.current(&board).says("Ann takes 200 coins");
    for line in ["/daily", "/wheel spin", "/payday start", "/shop", "/quests", "/candy royale"] {
        bob.run(line).await.refused("Their reason: two *accounts*");
    }
    ann.run("/payday start opponent:Bob").await.refused("Bob is banned");
    bob.run("/privacy export").await.done();
    bob.click(&bob.run("/privacy forget").await, "Confirm").await.done();
    bob.run("/daily").await.refused("banned");
    caesar.run("/mod bans").await.says("A former member").omits("accounts");
    chat.wait(3 * DAY).await;
    bob.run("/daily").await.done();
    caesar.does(&["/setup manager role:77", "/mod ban member:Ann"]).await;
    let mut deputy = ann.clone();
    deputy.roles.push(RoleId(77));
    deputy.run("/mod unban member:Ann").await.refused("banned you");
    caesar.run("/mod unban member:Ann").await.done();
    ann.run("/daily").await.done();
    chat.audit().await;
}

#[tokio::test]
async fn whoever_is_banned_in_a_royale_wins_nothing() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    party::start(&[ann.clone(), bob.clone()], "/candy royale stake:100").await;
    caesar.does(&["/mod ban member:Ann", "/mod ban member:Bob"]).await;
    play_out(&chat).await;
    assert_eq!([ann.coins().await, bob.coins().await], [1_000; 2]);
    caesar.run("/leaderboard board:royale").await.says("Nobody");
    chat.audit().await;
}

#[tokio::test]
async fn a_reward_and_a_crown_pass_over_the_banned() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    let mut entrants = crowd(&chat, 9);
    caesar.does(&["/rewards add name:Mug", "/setup grant member:Caesar item:coins amount:1"]).await;
    entrants.insert(0, caesar.clone());
    party::start(&entrants, "/candy royale reward:Mug").await;
    for entrant in &entrants[1..] {
        let name = &entrant.person.name;
        caesar.does(&[&format!("/mod ban member:{name}")]).await;
    }
    play_out(&chat).await.pop().unwrap().says("Caesar gets Mug");
    caesar.run(&format!("/setup grant member:{} item:coins amount:9", entrants[1].person.name)).await.done();
    caesar.click(&caesar.run("/setup season").await, "Confirm").await.says("Coins: Caesar");
    chat.audit().await;
}

#[tokio::test]
async fn a_reset_asks_first_and_is_on_the_ledger_once() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    payday::begin(&ann, &bob, " stake:100").await;
    bob.run("/payday resign").await.done();
    caesar.does(&["/prizes clear", "/prizes add label:Duck value:2"]).await;
    ann.does(&["/wheel spin", "/arena recruit name:Ox strength:9 health:99"]).await;
    payday::begin(&ann, &bob, " stake:10").await;
    let question = caesar.run("/mod reset member:Ann").await.says("Such games: 1").says("Coins 840");
    caesar.click(&question, "Confirm").await.done();
    ann.run("/wallet").await.says("Coins 1,000").says("Keys 1").says("-2 Duck · reset").omits("🎁 Duck");
    ann.run("/leaderboard board:payday").await.says("Ann is not on this board");
    ann.run("/arena fighters").await.omits("Ox");
    ann.run("/achievements").await.says("won 0 of");
    ann.run("/daily").await.done();
    caesar.click(&question, "Confirm").await;
    assert_eq!(ann.coins().await, 1_550);
    chat.audit().await;
}

#[tokio::test]
async fn only_manage_server_resets_a_server_which_is_done_in_steps() {
    let chat = Chat::new().await;
    let [mut deputy, caesar] = chat.members(["Deputy", "Caesar"]);
    deputy.roles.push(RoleId(77));
    for member in crowd(&chat, 210) {
        member.run("/daily").await.done();
    }
    caesar.does(&["/setup manager role:77", "/payday start stake:5"]).await;
    deputy.run("/mod reset-server").await.refused("the Manage Server permission");
    let question = caesar.run("/mod reset-server").await.says("key: 211").says("cancelled: 1");
    deputy.click(&question, "Confirm").await.refused("the Manage Server permission");
    caesar.click(&question, "Confirm").await.done();
    chat.restart_after(1).await;
    assert_eq!(
        chat.database.number("SELECT COUNT(*) FROM members WHERE coins = 1000 AND keys = 1").await,
        211
    );
    caesar.run("/mod log").await.says("/mod reset-server").says("/setup manager");
    chat.audit().await;
}

#[tokio::test]
async fn a_struck_name_goes_at_once_and_is_never_repeated_in_public() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    caesar.run("/setup log channel:200").await.done();
    ann.at(THREAD).does(&["/candy host players:MudFace 9, Ox 1", "/candy rain", "/candy end"]).await;
    let hosted = ann.run("/candy host players:mudface, Elk").await;
    ann.does(&[
        "/arena recruit name:Mud Face strength:9 health:99",
        "/arena forge name:MUDFACE kind:melee power:1",
        "/arena arm weapon:MUDFACE fighter:Mud Face",
    ])
    .await;
    bob.run("/arena recruit name:Fox strength:9 health:99").await.done();
    let duel = bob.click(&ann.run("/arena duel fighter:Mud Face opponent:Fox").await, "Accept").await;
    let before = chat.public().len();
    assert!(caesar.run("/mod strike name:mud face").await.done().is_private);
    chat.at_once(&[ann.press(&duel, "Strike"), bob.press(&duel, "Strike")]).await;
    let mut shown = vec![chat.current(&hosted).says("№1"), chat.current(&duel).says("Round 2")];
    for line in
        ["/arena fighters", "/arena armory", "/leaderboard board:candy-hosted", "/leaderboard board:arena"]
    {
        shown.push(bob.run(line).await.done());
    }
    for seen in shown.iter().chain(&chat.public()[before..]) {
        assert!(!seen.text().to_lowercase().contains("mud"), "{}", seen.text());
    }
    ann.run("/arena recruit name:Mud-Fâce strength:9 health:99").await.refused("blocked");
    ann.run("/arena recruit name:Mud Faces strength:9 health:99").await.done();
    caesar.run("/mod log").await.says("mud face");
    chat.audit().await;
}

#[tokio::test]
async fn each_struck_fighter_gets_a_number_of_its_own() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    for (venue, names) in [(ELSEWHERE, ["Slime", "Ox", "Elk"]), (HALL, ["Mud Face", "Mud-Face", "Fox"])] {
        for name in names {
            let recruit = format!("/caesar recruit name:{name} strength:9 health:99");
            chat.member("Caesar").at(venue).run(&recruit).await.done();
        }
    }
    caesar.does(&["/mod strike name:Slime", "/mod strike name:mudface"]).await;
    caesar.run("/arena fighters").await.says("№4").says("№5").says("Fox").omits("Mud");
}

#[tokio::test]
async fn names_to_strike_are_suggested_in_alphabetical_order() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    for name in ["Yak", "Elk", "Ox", "Fox"] {
        caesar.run(&format!("/caesar recruit name:{name} strength:9 health:99")).await.done();
    }
    assert_eq!(caesar.suggestions("/mod strike", "name", "").await, ["Elk", "Fox", "Ox", "Yak"]);
}

#[tokio::test]
async fn a_blocked_word_is_refused_in_every_typed_name_however_it_is_dressed() {
    let chat = Chat::new().await;
    let caesar = chat.member("Caesar");
    caesar.does(&["/mod block word:Slime", "/mod block word:ox"]).await;
    for name in ["SLIME", "slíme", "sl\u{200b}ime", "xx s.l·i⭐m.e xx", "ｓｌｉｍｅ", "BigOx", "an ox"]
    {
        caesar.run(&format!("/arena recruit name:{name} strength:9 health:99")).await.refused("blocked");
    }
    for line in [
        "/caesar forge name:slime kind:melee power:1",
        "/candy host players:Ann, Slime",
        "/wheel pick names:Ann, Slime",
        "/prizes add label:slime",
        "/squares set letter:Z name:slime money:1 count:1",
        "/story add text:{1} slime effect:find",
        "/rewards add name:slime",
        "/setup currency name:slime",
        "/giveaway start prize:slime duration:1h",
    ] {
        caesar.run(line).await.refused("blocked");
    }
    caesar
        .does(&[
            "/caesar recruit name:Fox strength:9 health:99",
            "/mod unblock word:slime",
            "/prizes add label:slime",
        ])
        .await;
}

#[tokio::test]
async fn second_accounts_gain_their_owner_nothing_for_a_week_and_then_no_more_than_the_cap() {
    let chat = Chat::new().await;
    let [owner, caesar] = chat.members(["Owner", "Caesar"]);
    let mut seconds = crowd(&chat, 10);
    seconds.iter_mut().for_each(|second| second.person.arrived_at = chat.now.get());
    caesar.does(&["/setup newcomers days:0", "/setup winnings limit:0"]).await;
    caesar.click(&caesar.run("/setup guide").await, "default guards").await.says("wait 7 days");
    caesar.run("/setup winnings limit:3000").await.done();
    caesar.does(&["/setup transfers limit:9000", "/caesar legion"]).await;
    let lobby = owner.run("/candy royale stake:900").await;
    let card = caesar.run("/caesar show first:Mage second:Ranger").await;
    let giveaway = caesar.run("/giveaway start prize:Tea duration:1h").await;
    for second in &seconds {
        second.click(&lobby, "Join").await.refused("7 days old");
        second.click(&giveaway, "Enter").await.refused("7 days old");
        second.run("/pay member:Owner amount:1").await.refused("7 days old");
        second.submit(&second.click(&card, "Bet on Mage").await, &["5"]).await.refused("7 days old");
        second
            .click(
                &owner.run(&format!("/payday start opponent:{} stake:1", second.person.name)).await,
                "Accept",
            )
            .await
            .done();
        second.run("/payday resign").await.says("no rating and no stake");
    }
    chat.wait(7 * DAY).await;
    assert_eq!(owner.coins().await, 1_000);
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM daily_stats").await, 0);
    owner.run("/leaderboard board:payday").await.says("Nobody");

    seconds[0].run("/pay member:Owner amount:500").await.done();
    for second in &seconds[1..4] {
        payday::begin(&owner, second, " stake:1000").await;
        second.run("/payday resign").await.done();
    }
    chat.newest().says("500 coins went back");
    assert_eq!([owner.coins().await, seconds[3].coins().await], [4_000, 500]);
    seconds[4].run("/pay member:Owner amount:1").await.refused("can't get any more coins");
    seconds[4].run("/payday start opponent:Owner stake:1").await.refused("Play without a stake");
    owner.run("/candy party stake:1").await.refused("Play without a stake");
    let inspection = caesar.run("/mod inspect member:Owner").await;
    inspection.says(&format!("{} · +1,000 🪙", seconds[1].person.name));
    chat.wait(DAY).await;
    seconds[4].run("/pay member:Owner amount:1").await.done();
    owner.click(&owner.run("/privacy forget").await, "Confirm").await.done();
    seconds[4].run("/pay member:Owner amount:1").await.refused("deleted a short time ago");
    chat.audit().await;
}

#[tokio::test]
async fn a_newcomer_plays_unrated_among_those_who_are_rated() {
    let chat = Chat::new().await;
    let [ann, bob, mut new, caesar] = chat.members(["Ann", "Bob", "New", "Caesar"]);
    new.person.arrived_at = chat.now.get() - SignedDuration::from_hours(1);
    caesar.run("/setup newcomers days:1").await.done();
    party::start(&[ann.clone(), bob.clone(), new], "/payday party").await;
    bob.run("/payday resign").await.done();
    chat.wait(DAY).await;
    ann.run("/leaderboard board:payday-party").await.says("Ann").says("Bob").omits("New");
}

#[tokio::test]
async fn a_payment_is_limited_and_on_both_ledgers() {
    let chat = Chat::new().await;
    let [ann, bob, caesar] = chat.members(["Ann", "Bob", "Caesar"]);
    ann.run("/pay member:Bob amount:5").await.refused("is off");
    caesar.run("/setup transfers limit:100").await.done();
    ann.run("/pay member:Ann amount:5").await.refused("pay yourself");
    ann.run("/pay member:Bob amount:60").await.says("Ann pays Bob 60 coins");
    ann.run("/pay member:Bob amount:41").await.refused("have 40 of that left");
    ann.run("/wallet").await.says("-60 coins · payment (Bob)");
    bob.run("/wallet").await.says("+60 coins · payment (Ann)");
    chat.audit().await;
}

#[tokio::test]
async fn one_members_challenges_notify_another_once_in_five_minutes() {
    let chat = Chat::new().await;
    let ann = chat.member("Ann");
    let mut notified = Vec::new();
    for pause in [0, 299, 1] {
        chat.wait(pause).await;
        notified.push(ann.run("/payday start opponent:Bob").await.message.mentions.len());
        assert!(ann.run("/payday board").await.message.mentions.is_empty());
        ann.run("/payday resign").await.done();
    }
    assert_eq!(notified, [1, 0, 1]);
}

#[tokio::test]
async fn every_act_is_logged_for_ninety_days_and_no_manager_can_erase_it() {
    let chat = Chat::new().await;
    let [mut deputy, ann, caesar] = chat.members(["Deputy", "Ann", "Caesar"]);
    deputy.roles.push(RoleId(77));
    caesar.does(&["/setup manager role:77", "/setup log channel:200"]).await;
    deputy.run("/setup log").await.refused("the Manage Server permission");
    deputy.run("/setup grant member:Deputy item:coins amount:1000000").await.done();
    let posted = chat.newest().says("/setup grant").says("1,000 → 1,001,000");
    assert_eq!((posted.channel, posted.message.mentions.len()), (ELSEWHERE.channel, 0));
    deputy.run("/wallet").await.says("a manager's grant (Deputy)");
    deputy.does(&["/setup turn seconds:30"; 2]).await;
    deputy.click(&ann.run("/candy party").await, "Start").await.done();
    deputy.click(&deputy.run("/privacy forget").await, "Confirm").await.done();
    let log = caesar.run("/mod log member:Deputy").await;
    log.says(&format!("<@{}> used `/setup grant`", deputy.person.id))
        .says("60 → 30")
        .omits("30 → 30")
        .says("meant for the host")
        .omits("/setup manager");
    chat.wait(90 * DAY).await;
    chat.hall().store().prune(chat.now.get(), &chat.dispatcher.registry.storage).await.unwrap();
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM log_entries").await, 0);
}

#[tokio::test]
async fn a_server_chooses_its_channels_currency_and_gift() {
    let chat = Chat::new().await;
    let [ann, caesar] = chat.members(["Ann", "Caesar"]);
    assert!(ann.run("/help").await.button("Set up").is_none());
    let guide = caesar.click(&caesar.run("/help").await, "Set up").await;
    caesar.click(&guide, "List this channel").await.says("Games only in <#100>");
    assert!(caesar.run("/help").await.button("Set up").is_none());
    caesar.run("/setup currency name:@everyone").await.refused("as formatting");
    caesar.run("/setup currency name:gems emoji:ab").await.refused("not one emoji");
    caesar.does(&["/setup currency name:gems emoji:💎", "/setup daily coins:7"]).await;
    assert!(
        ann.at(ELSEWHERE).run("/daily").await.says("57 gems").says("💎 gems 1,057").omits("🪙").is_private
    );
    ann.at(ELSEWHERE).run("/wheel spin").await.refused("played in <#100>");
    assert!(!ann.at(THREAD).run("/payday start stake:999").await.says("999 gems").is_private);
    ann.run("/candy party stake:999").await.refused("Not enough gems");
    chat.hall().channel_deleted(SERVER, HALL.channel, chat.now.get()).await.unwrap();
    ann.at(ELSEWHERE).run("/wheel spin").await.done();
}

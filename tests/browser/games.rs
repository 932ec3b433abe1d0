//! One game of each kind, by the clicks and keys that a newcomer would use.

use crate::Playground;
use crate::driver::Browser;

const MANAGER: &str = "DiceBaron";
const MARKUP: &str = "<img src=x>";
/// Members, their fighters and their stances. No two stances are alike, so no duel is drawn.
const DUELLISTS: [(&str, &str, &str); 3] =
    [(MANAGER, "Ajax", "Strike"), ("PixelFox", "Boudica", "Feint"), ("LuckyNewt", "Crixus", "Parry")];

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn every_kind_is_played_to_its_end() {
    let playground = Playground::start().await;
    let page = Browser::open(&playground.url).await;
    wheel(&page).await;
    hosted_candy(&page).await;
    party(&page).await;
    page.go_to("high-rollers").await;
    pay_day(&page).await;
    page.go_to("arena").await;
    fight(&page).await;
    duel(&page).await;
    tournament(&page).await;
    page.close().await;
}

async fn wheel(page: &Browser) {
    page.take_suggestion("/wheel spin").await;
    page.wait_for_text("The wheel has stopped").await;
    page.wait_for_picture("The wheel, stopped on").await;
    page.click("Verify").await;
    page.wait_for_text("Verified").await;
}

async fn hosted_candy(page: &Browser) {
    page.take_suggestion("/candy host").await;
    page.wait_for_text("1. Batman 5").await;
    page.click("Theft").await;
    page.wait_for_text("1. Katniss Everdeen 4").await;
    page.click("Struck Gold").await;
    page.submit(&["Batman", "7"]).await;
    page.wait_for_text("1. Batman 9").await;
    page.click("Finish").await;
    page.wait_for_text("Batman wins with 9 candy").await;
}

async fn party(page: &Browser) {
    page.take_suggestion("/candy party").await;
    page.click("Start").await;
    page.take_turns(&[(MANAGER, "Forage")], "Candy party: game over").await;
}

pub async fn begin_staked_pay_day(page: &Browser) {
    page.run("/payday start opponent:PixelFox stake:100").await;
    page.wait_for_text("you are challenged").await;
    page.play_as("PixelFox").await;
    page.click("Accept").await;
}

async fn pay_day(page: &Browser) {
    begin_staked_pay_day(page).await;
    page.wait_for_text("The pot holds 200 coins").await;
    page.take_turns(&[("PixelFox", "Roll"), (MANAGER, "Roll")], "Pay Day: game over").await;
    page.run("/leaderboard").await;
    page.pick("Pay Day").await;
    page.wait_for_text("in 1 game").await;
}

async fn fight(page: &Browser) {
    page.take_suggestion("/caesar legion").await;
    page.wait_for_text("The legion marches in").await;
    page.run("/caesar rules reward:1000").await;
    page.wait_for_text("As you decree").await;
    page.run("/caesar fight first:Warrior second:Ranger").await;
    page.wait_for_text("Warrior wins in round 2").await;
    page.click("Spare").await;
    page.wait_for_text("Ranger is spared").await;
}

async fn duel(page: &Browser) {
    for (member, fighter, _) in DUELLISTS {
        page.play_as(member).await;
        page.run(&format!("/arena recruit name:{fighter} strength:20 health:60")).await;
        page.wait_for_text(&format!("{fighter} enters the arena")).await;
    }
    page.play_as(MANAGER).await;
    page.run(&format!("/caesar recruit name:{MARKUP} strength:1 health:60")).await;
    page.wait_for_text(&format!("{MARKUP} enters the arena")).await;
    page.run(&format!("/arena duel fighter:Ajax opponent:{MARKUP}")).await;
    page.take_turns(&[(MANAGER, "Strike")], "Ajax wins").await;
    assert!(page.last("img[src=x]").await.is_none(), "a name became markup");
}

async fn tournament(page: &Browser) {
    page.run("/tournament start game:duels").await;
    for (entered, (member, ..)) in (1..).zip(&DUELLISTS[1..]) {
        page.wait_for_text(&format!("In so far, {entered}")).await;
        page.play_as(member).await;
        page.click("Join").await;
    }
    page.wait_for_text("In so far, 3").await;
    page.play_as(MANAGER).await;
    page.click("Start").await;
    page.take_turns(&DUELLISTS.map(|(member, _, stance)| (member, stance)), "wins the tournament").await;
}

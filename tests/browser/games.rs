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

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_game_night_is_played_with_a_crowd_a_file_and_threads() {
    let playground = Playground::start().await;
    let page = Browser::open(&playground.url).await;
    import_a_scene(&page).await;
    begin_royale(&page, 5).await;
    page.click("Hide").await;
    page.wait_for_text("You hide").await;
    page.go_to("arena").await;
    page.take_suggestion("/caesar show").await;
    page.play_as("PixelFox").await;
    page.click("Bet on Warrior").await;
    page.submit(&["50"]).await;
    page.wait_for_text("50 coins in 1 bet").await;
    page.go_to("high-rollers").await;
    page.take_suggestion("/payday party").await;
    page.click("Start").await;
    page.take_turns(&[("PixelFox", "→")], "Pay Day party: game over").await;
    page.run("/tournament start game:payday").await;
    page.click_on("[data-crowd='39']").await;
    page.wait_for_text("40 of 64").await;
    page.click("Start").await;
    page.click_on("[data-goes-to]").await;
    page.wait_for_text("your tournament match is ready").await;
    page.go_to("games-hall").await;
    page.wait_for_text("melts away").await;
    page.close().await;
}

async fn import_a_scene(page: &Browser) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "out: {1} melts away").unwrap();
    page.run("/story builtin on:false").await;
    page.wait_for_text("are off").await;
    page.run_with_file("/story import", file.path()).await;
    page.click("Confirm").await;
    page.wait_for_text("1 scene is in").await;
}

pub async fn begin_royale(page: &Browser, crowd: usize) {
    page.take_suggestion("/candy royale").await;
    page.click_on(&format!("[data-crowd='{crowd}']")).await;
    page.wait_for_text(&format!("{} of 500", crowd + 1)).await;
    page.click("Start").await;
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

async fn begin_staked_pay_day(page: &Browser) {
    page.run("/payday start opponent:PixelFox stake:100").await;
    page.wait_for_text("you are challenged").await;
    page.play_as("PixelFox").await;
    page.click("Accept").await;
}

async fn pay_day(page: &Browser) {
    begin_staked_pay_day(page).await;
    page.wait_for_text("The winner gets 200 coins").await;
    page.take_turns(&[("PixelFox", "Roll"), (MANAGER, "Roll")], "Pay Day: game over").await;
    page.run("/leaderboard").await;
    page.pick("Pay Day party").await;
    page.wait_for_text("Nobody is on this board").await;
    page.run("/leaderboard board:payday").await;
    page.wait_for_text("in 1 game").await;
}

async fn fight(page: &Browser) {
    page.take_suggestion("/caesar legion").await;
    page.wait_for_text("These have been added").await;
    page.run("/caesar rules reward:1000").await;
    page.wait_for_text("The rules are changed").await;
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

//! When the chat moves, and when it stays still.

use fantoccini::key::Key;

use crate::driver::Browser;
use crate::replies::bury_the_first_message;
use crate::{open, open_on_phone};

const ROLL: &str = "[data-button=Roll]";

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_board_above_other_messages_stays_in_view_every_turn() {
    let (_playground, page) = open().await;
    page.run("/payday start").await;
    bury_the_first_message(&page).await;
    page.click("computer").await;
    assert_roll_stays(&page).await;
    page.close().await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn roll_stays_under_the_finger_on_a_phone() {
    let (_playground, page) = open_on_phone().await;
    page.run("/help").await;
    page.click_on("[data-button$='Pay Day']").await;
    page.click("computer").await;
    assert_roll_stays(&page).await;
    page.close().await;
}

/// No game of Pay Day ends within three rolls each.
async fn assert_roll_stays(page: &Browser) {
    assert!(page.shows(ROLL).await);
    let place = page.edge(ROLL, "top").await;
    for _ in 0..3 {
        page.click_and_await_edit(ROLL).await;
        assert!(page.shows(ROLL).await);
        let moved = page.edge(ROLL, "top").await - place;
        assert!(moved.abs() <= 1, "Roll has moved by {moved} px");
    }
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_message_taller_than_the_window_shows_its_start() {
    let (playground, mut page) = open_on_phone().await;
    let shows_start =
        "Math.abs(last('article').getBoundingClientRect().top - last('#scroller').offsetTop) <= 1";
    page.run("/help").await;
    page.find("article").await;
    assert!(page.edge("article", "bottom").await > 720, "the message is too short for this test");
    assert_eq!(page.evaluate(shows_start).await, true);

    page = page.visit(&playground.url).await;
    page.wait_until(shows_start).await;
    page.close().await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_redraw_by_another_member_moves_nothing_that_is_being_read() {
    let (playground, page) = open().await;
    page.run("/candy party").await;
    bury_the_first_message(&page).await;
    page.evaluate("last('article:first-child').scrollIntoView()").await;

    let other = Browser::open(&playground.url).await;
    other.play_as("PixelFox").await;
    other.click("Join").await;
    other.run("/payday start").await;
    page.find("[data-used='payday start']").await;
    assert!(page.text().await.contains("2 of 20"));
    assert!(page.edge("article:first-child", "top").await.abs() <= 1);
    assert!(page.shows("#news").await);
    other.close().await;
    page.close().await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn an_open_menu_stays_open_when_its_message_is_redrawn() {
    let (playground, page) = open().await;
    page.run("/leaderboard").await;
    page.tab_to("[data-menu]").await;
    page.press(Key::Down.repeat(3)).await;
    let marked = page.evaluate("document.activeElement.dataset.option").await;
    page.evaluate("void (window.drawn = last('article'))").await;

    let other = Browser::open(&playground.url).await;
    other.pick("Pay Day party").await;
    page.wait_until("!drawn.isConnected").await;
    assert!(page.shows("[data-option]:focus").await);
    assert_eq!(page.evaluate("document.activeElement.dataset.option").await, marked);
    assert_eq!(page.deeds().await, 1, "the redraw sent a pick");

    page.press(Key::Enter).await;
    page.wait_until(&format!("last('.title').textContent.includes({marked})")).await;
    other.close().await;
    page.close().await;
}

//! The page without a mouse.

use fantoccini::key::Key;

use crate::open;

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_menu_sends_only_the_entry_that_enter_picks() {
    let (_playground, page) = open().await;
    page.run("/leaderboard").await;
    page.tab_to("[data-menu]").await;

    page.press(format!("{}{}", Key::Down.repeat(2), Key::Escape)).await;
    page.find("[data-menu][aria-expanded=false]:focus").await;
    page.press(Key::Down.repeat(3)).await;
    let third =
        page.find("[data-option]:nth-child(3):focus").await.attr("data-option").await.unwrap().unwrap();

    page.press(Key::Enter).await;
    page.wait_until(&format!("last('.title').textContent.includes({third:?})")).await;
    page.find("[data-menu]:focus").await;
    assert_eq!(page.deeds().await, 2, "the command, and one pick");
    page.close().await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn the_focus_stays_near_when_messages_change() {
    let (_playground, page) = open().await;
    page.tab_to("[data-suggestion='/payday start']").await;
    page.press(Key::Enter).await;
    page.tab_to("[data-button*=computer]").await;
    page.press(Key::Enter).await;
    page.find("article:focus [data-button=Roll]").await;

    page.tab_to("[data-button=Roll]").await;
    page.evaluate("void (window.pressed = document.activeElement)").await;
    page.press(Key::Enter).await;
    page.wait_until("!pressed.isConnected").await;
    assert_eq!(page.count("[data-button=Roll]:focus").await, 1);

    page.press(format!("/help{}", Key::Enter)).await;
    page.tab_to("[data-dismiss]").await;
    page.press(Key::Enter).await;
    page.find("article:focus [data-button=Roll]").await;
    page.close().await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn the_open_drawer_holds_the_focus() {
    let (_playground, page) = open().await;
    page.resize(600, 800).await;
    page.tab_to("#menu").await;
    page.press(Key::Enter).await;
    assert_eq!(page.count("#sidebar :focus").await, 1);
    for _ in 0..=page.count("#sidebar button").await {
        page.press(Key::Tab).await;
        assert_eq!(page.count("main :focus").await, 0);
    }

    page.tab_to("[data-member=PixelFox]").await;
    page.press(Key::Enter).await;
    page.find("body[data-as=PixelFox]:not(.drawer-open) #menu:focus").await;
    page.press(format!("{}{}", Key::Enter, Key::Escape)).await;
    page.find("body:not(.drawer-open) #menu:focus").await;
    page.close().await;
}

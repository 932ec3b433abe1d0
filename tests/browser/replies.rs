//! Nothing happens unseen, or twice.

use fantoccini::key::Key;

use crate::driver::Browser;
use crate::open;

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn the_reply_to_an_old_button_comes_into_view() {
    let (_playground, page) = open().await;
    page.run("/wheel odds").await;
    bury_the_first_message(&page).await;

    page.click_on("article:first-child [data-button*=Spin]").await;
    page.find("article:nth-child(6)").await;
    assert!(page.shows("article").await);
    assert_eq!(page.count("article:last-child:focus").await, 1, "the focus stayed off screen");
    page.close().await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_pressed_message_comes_into_view_when_its_edit_is_the_reply() {
    let (_playground, page) = open().await;
    page.run("/payday start").await;
    bury_the_first_message(&page).await;

    page.evaluate("last('[data-button*=computer]').scrollIntoView({ block: 'start' })").await;
    page.click("computer").await;
    page.find("[data-button=Roll]").await;
    assert!(page.shows("article:first-child .picture").await && page.shows("[data-button=Roll]").await);
    page.close().await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_message_under_the_cards_is_marked_until_it_is_seen() {
    let (playground, page) = open().await;
    page.resize(1280, 500).await;
    page.click_on("#ideas").await;
    let other = Browser::open(&playground.url).await;
    other.play_as("PixelFox").await;

    other.run("/payday start").await;
    page.find("article").await;
    assert!(page.shows("#news").await && !page.shows("article").await);
    page.click_on("#news").await;
    page.find("#news[hidden]").await;
    assert!(page.shows("article").await);

    page.click_on("#ideas").await;
    other.click("computer").await;
    page.find("#news:not([hidden])").await;
    page.press(Key::PageDown.repeat(4)).await;
    page.find("#news[hidden]").await;
    other.close().await;
    page.close().await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_double_click_spins_once() {
    let (_playground, page) = open().await;
    page.double_click_on("[data-suggestion='/wheel spin']").await;
    page.wait_for_text("The wheel has stopped").await;
    assert_eq!(page.deeds().await, 1);

    page.double_click_on("[data-button^=Spin]").await;
    page.wait_for_picture("The prize wheel turns").await;
    page.wait_for_text("The wheel has stopped").await;
    assert_eq!(page.deeds().await, 2);
    page.close().await;
}

pub async fn bury_the_first_message(page: &Browser) {
    for _ in 0..4 {
        page.run("/help").await;
    }
    page.find("article:nth-child(5)").await;
}

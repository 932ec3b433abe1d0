//! The page on a small touch screen.

use serde_json::json;

use crate::Playground;
use crate::driver::Browser;

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_phone_forgives_spaces_and_keeps_every_button_in_reach() {
    let playground = Playground::start().await;
    let page = Browser::open_on_phone(&playground.url, 360, 640).await;
    page.run("/help").await;
    page.run(" /Wallet   Member:  PixelFox").await;
    page.find("[data-used=wallet]").await;
    page.run("/payday  start").await;
    page.find("[data-button*=computer]").await;

    page.press("/payday  s").await;
    page.find("[data-hint='/payday start']").await;
    let too_small = "[...document.querySelectorAll('button:not(.mention), [data-hint]')]
        .filter((it) => it.offsetParent && Math.min(it.offsetWidth, it.offsetHeight) < 44)
        .map((it) => it.textContent)";
    assert_eq!(page.evaluate(too_small).await, json!([]));
    assert_eq!(page.evaluate("last('#scroller').scrollWidth").await, page.evaluate("innerWidth").await);
    assert!(page.shows("[data-button]").await, "the hints cover the last button");

    page.click("computer").await;
    page.find("[data-button=Roll]").await;
    assert_eq!(page.typed().await, "/payday  s");
    page.close().await;
}

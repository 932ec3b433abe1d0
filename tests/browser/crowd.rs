//! The made-up members.

use serde_json::{Value, json};

use crate::driver::Browser;
use crate::open;

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_crowd_is_offered_only_the_seats_that_it_can_take() {
    let (_playground, page) = open().await;
    let cases = [
        ("/payday start opponent:PixelFox", json!([])),
        ("/arena recruit name:Ajax strength:20 health:60", json!([])),
        ("/tournament start game:duels", json!([])),
        ("/candy party", json!([5, 19])),
        ("/payday party", json!([5])),
    ];
    for (count, (line, sizes)) in (1..).zip(cases) {
        page.run(line).await;
        page.find(&format!("article:nth-child({count}):not([data-private]) [data-button]")).await;
        assert_eq!(offered(&page).await, sizes, "{line}");
    }
    page.click_on("[data-crowd='5']").await;
    page.wait_for_text("6 of 6").await;
    assert_eq!(offered(&page).await, json!([]));

    page.click_on("[data-crowd='5']").await;
    page.click_on("[data-crowd='14']").await;
    page.wait_for_text("20 of 20").await;
    page.close().await;
}

async fn offered(page: &Browser) -> Value {
    page.evaluate(
        "[...last('article').querySelectorAll('[data-crowd]')].map((it) => Number(it.dataset.crowd))",
    )
    .await
}

/// Turns last an hour here, so no game can end by the clock.
#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_crowd_plays_a_party_a_challenge_and_a_tournament() {
    let (_playground, page) = open().await;
    page.run("/setup turn seconds:3600").await;
    page.find("[data-used^=setup]").await;

    page.run("/candy party rounds:3").await;
    page.click_on("[data-crowd='19']").await;
    page.wait_for_text("20 of 20").await;
    page.click("Start").await;
    page.play_until("[data-button*=Forage]", "Candy party: game over").await;

    page.run("/payday start stake:100").await;
    page.click_on("[data-crowd='1']").await;
    page.wait_for_text("The winner gets 200 coins").await;
    page.play_until("[data-button=Roll]", "Pay Day: game over").await;

    page.go_to("high-rollers").await;
    page.run("/tournament start game:payday").await;
    page.click_on("[data-crowd='5']").await;
    page.wait_for_text("6 of 64").await;
    page.click("Leave").await;
    page.wait_for_text("5 of 64").await;
    page.click("Start").await;
    page.wait_for_text("wins the tournament").await;
    assert!(page.count("[data-mention]").await > 0);
    assert_eq!(page.count("[data-mention=unknown]").await, 0);
    page.close().await;
}

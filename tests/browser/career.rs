//! The career from the first screen, and the button that skips a day.

use crate::open_on_phone;

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_visitor_fights_a_bout_and_skips_a_day_for_more() {
    let (_playground, page) = open_on_phone().await;
    page.take_suggestion("/fight").await;
    page.click("Fight").await;
    page.wait_for_text("Bubo the Porter").await;
    page.click_and_await_edit("[data-button=Parry]").await;
    assert!(page.shows("[data-button=Parry]").await);
    page.play_until("[data-button=Strike]", "Prize bouts left: 4").await;

    page.click_on("#skip").await;
    page.wait_until("last('#day').textContent === 'Day 2' && !last('#skip').ariaBusy").await;
    page.run("/fight").await;
    page.wait_for_text("Prize bouts left: 9").await;
    assert_eq!(page.evaluate("document.body.scrollWidth").await, page.evaluate("innerWidth").await);
    page.close().await;
}

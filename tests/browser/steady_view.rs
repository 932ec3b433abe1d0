//! Whole games on a new playground, during which the view must never jump.

use serde_json::json;

use crate::driver::Browser;
use crate::games::begin_royale;
use crate::{open, open_on_phone};

/// The row below the dice has Resign and Squares.
const DIE: &str = "[data-used='payday party'] ~ .body .controls:has(+ .controls) [data-button]";

/// After every change to the chat, this notes in `jumps` how the view differs from what a player expects.
const WATCH: &str = "{
    window.jumps = [];
    const box = (part) => part.getBoundingClientRect();
    const frame = () => box(last('#scroller'));
    const isOver = (message) => message.innerText.includes('game over');
    const isLobby = (message) => message.querySelector('[data-button=Start]') !== null;
    const isSeen = (part) => box(part).bottom > frame().top && box(part).top < frame().bottom;
    const showsStart = (message) => box(message).top >= frame().top - 2 && isSeen(message);
    let before = {};
    const note = () => {
        const message = last('article');
        if (!message) return;
        const showedButtons = [...message.querySelectorAll('.controls')].some(isSeen);
        before = { id: message.id, wasOver: isOver(message), wasLobby: isLobby(message), showedButtons };
    };
    new MutationObserver(() => {
        const message = last('article');
        const expect = (holds, fault) => holds || jumps.push(`${fault}: ${message.innerText}`);
        if (message.id !== before.id || (isOver(message) && !before.wasOver)) {
            expect(showsStart(message), 'its start is out of view');
        } else if (before.showedButtons && !before.wasLobby) {
            const rows = [...message.querySelectorAll('.controls')];
            expect(rows.length === 0 || rows.some(isSeen), 'its buttons have left the view');
        }
        expect(isSeen(message), 'the newest message is out of view');
        expect(!document.activeElement.closest('#scroller') || isSeen(document.activeElement), 'the focus is lost');
        note();
    }).observe(last('#timeline'), { childList: true });
    last('#scroller').addEventListener('scroll', note);
}";

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn the_view_never_jumps_on_a_desktop() {
    let (_playground, page) = open().await;
    play_three_games(page).await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn the_view_never_jumps_on_a_phone() {
    let (_playground, page) = open_on_phone().await;
    play_three_games(page).await;
}

async fn play_three_games(page: Browser) {
    page.evaluate(&format!("(() => {WATCH})()")).await;

    begin_royale(&page, 5).await;
    page.click("Hide").await;
    page.wait_for_text("Royale: game over").await;
    assert_eq!(page.count("[data-mention=unknown]").await, 0);

    page.run("/caesar legion").await;
    page.wait_for_text("These have been added").await;
    page.run("/arena recruit name:Ajax strength:10 health:200").await;
    page.wait_for_text("Ajax enters the arena").await;
    page.run("/arena duel fighter:Ajax opponent:Warrior").await;
    page.play_until("[data-button*=Strike]", "Duel: game over").await;

    page.take_suggestion("/payday party").await;
    page.click_on("article:last-child [data-crowd='5']").await;
    page.wait_for_text("6 of 6").await;
    page.click("Start").await;
    page.wait_for_picture("The Pay Day").await;
    page.play_until(DIE, "Pay Day party: game over").await;

    assert_eq!(page.evaluate("jumps").await, json!([]));
    page.close().await;
}

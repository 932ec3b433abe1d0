//! The command box, and forms.

use fantoccini::key::Key;

use crate::{Playground, open};

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn the_box_takes_text_however_a_form_closes() {
    let (_playground, page) = open().await;
    let escape = Key::Escape;
    let tab = Key::Tab;
    let enter = Key::Enter;
    for closing in [format!("{escape}"), format!("{tab}{enter}"), format!("Ann 5, Bob 4{tab}{tab}{enter}")] {
        page.run("/candy host").await;
        page.find("[data-form] [data-input]:focus").await;
        page.press(closing).await;
        page.wait_until("!last('[data-form]')").await;
        page.evaluate("await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))")
            .await;
        page.press("/w").await;
        assert_eq!(page.typed().await, "/w");
        page.press(Key::Backspace.repeat(2)).await;
    }

    page.click("Struck Gold").await;
    page.click_on("[data-cancel]").await;
    page.find("[data-button*='Struck Gold']:focus").await;
    page.press("wallet").await;
    assert_eq!(page.typed().await, "wallet");
    page.close().await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_form_shows_its_prefilled_values_and_keeps_them_after_an_error() {
    let (_playground, page) = open().await;
    let ask = "(await import('/scripts/form.js')).askForm(
        { title: 'Edit', components: [1, 2].map((style) => ({
            label: 'Name', component: { custom_id: `box${style}`, style, value: '<b>Ann</b>' },
        })) },
        async (values) => `Refused ${values.box1} and ${values.box2}`,
    )";
    page.evaluate(ask).await;
    page.submit(&["!"]).await;

    let refusal = page.find("[data-form][open] [role=alert]:not([hidden])").await.text().await.unwrap();
    assert!(refusal.contains('!') && refusal.ends_with(" and <b>Ann</b>"), "{refusal}");
    assert_eq!(page.evaluate("last('[data-input]').value").await, "<b>Ann</b>");
    page.close().await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn the_managers_role_is_offered_the_managers_commands() {
    let (_playground, page) = open().await;
    page.run("/setup manager role:Regulars").await;
    page.wait_for_text("managers now").await;

    page.play_as("LuckyNewt").await;
    page.press("/caesar le").await;
    page.click_on("[data-hint='/caesar legion']").await;
    page.press(Key::Enter).await;
    page.wait_for_text("These have been added").await;

    page.play_as("MoonMeeple").await;
    page.run("/caesar legion").await;
    assert!(page.find("#problem").await.text().await.unwrap().contains("no such command"));
    page.close().await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_restart_keeps_the_line_and_clears_the_notice() {
    let (mut playground, page) = open().await;
    playground.stop().await;
    page.find("body[data-status=stopped]").await;
    page.run("/wallet PixelFox").await;
    page.find("#problem:not([hidden])").await;
    assert_eq!(page.typed().await, "/wallet PixelFox");

    playground.start_again().await;
    page.find("body[data-status=online]").await;
    assert!(!page.shows("#problem").await);
    assert_eq!(page.typed().await, "/wallet PixelFox");
    page.run("").await;
    page.find("[data-used=wallet]").await;
    page.close().await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn an_options_name_can_stand_in_another_options_text() {
    let (_playground, page) = open().await;
    for (line, scene) in [
        ("text:{1} has a side effect: hiccups effect:lose", "has a side effect: hiccups"),
        ("text: {1} has a side effect: warts effect: lose", "has a side effect: warts"),
        ("{1} has a side effect:yawns effect:lose", "has a side effect:yawns"),
        ("effect:lose text:{1} has a side effect: lose", "has a side effect: lose"),
        ("text:{1} feels the effect: lose effect:lose", "feels the effect: lose"),
        ("effect:lose text: {1} gets a text:run", "gets a text:run"),
    ] {
        page.run(&format!("/story add {line}")).await;
        assert_eq!(page.typed().await, "", "{line}");
        page.wait_for_text(scene).await;
    }
    page.close().await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn every_card_works_on_a_new_database() {
    let (_playground, mut page) = open().await;
    for card in 1..=page.count("[data-suggestion]").await {
        let playground = Playground::start().await;
        page = page.visit(&playground.url).await;
        page.click_on(&format!("[data-suggestion]:nth-child({card})")).await;
        let line = format!("last('[data-suggestion]:nth-child({card})').dataset.suggestion");
        let is_answered = format!(
            "last('article:not([data-loading]) [data-used]') && {line}.startsWith('/' + last('[data-used]').dataset.used)"
        );
        page.wait_until(&is_answered).await;
        // A refusal is plain text.
        page.wait_until("!last('[data-loading]')").await;
        assert_eq!(page.count("article:not(:has(.embed))").await, 0, "{}", page.text().await);
    }
    page.close().await;
}

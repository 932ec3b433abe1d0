//! Messages look as they do on Discord.

use fantoccini::key::Key;
use serde_json::{Value, json};

use crate::driver::Browser;
use crate::open;

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_board_has_discords_layout_in_a_wide_window() {
    let (_playground, page) = open().await;
    page.resize(1900, 1000).await;
    let edge = async |selector: &str, edge: &str| {
        page.evaluate(&format!("last({selector:?}).getBoundingClientRect().{edge}"))
            .await
            .as_f64()
            .unwrap()
            .round()
    };
    page.run("/payday start").await;
    page.find(".embed").await;
    assert!(edge(".embed", "width").await <= 520.0);

    page.click("computer").await;
    page.wait_for_picture("The Pay Day board").await;
    assert!(edge(".embed .prose", "bottom").await <= edge(".embed > .picture", "top").await);
    assert_eq!(edge(".embed .prose", "left").await, edge(".picture", "left").await);
    let width = edge(".picture", "width").await;
    assert!(width <= 400.0 && edge(".picture", "height").await <= 300.0);
    assert_eq!(edge(".embed .prose", "width").await, width.max(300.0));
    page.close().await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_command_mention_shows_where_discord_shows_it_and_fills_the_box() {
    let (_playground, page) = open().await;
    let unrendered = "**</help:4>**";
    let embed = json!({
        "title": unrendered,
        "description": "- **</arena recruit:2>**, not `</help:4>` or </a  b:4>",
        "fields": [{ "name": unrendered, "value": "</wallet:3>" }],
        "footer": { "text": unrendered },
    });
    show(&page, "Try </wheel spin:1>.", json!([embed]), json!([])).await;

    let mentions =
        page.evaluate("[...document.querySelectorAll('.mention')].map((it) => it.textContent)").await;
    assert_eq!(mentions, json!(["/wheel spin", "/arena recruit", "/wallet"]));
    assert_eq!(page.text().await.matches("</help:4>").count(), 4);

    page.click_on("[data-command='arena recruit']").await;
    page.press("Ajax").await;
    assert_eq!(page.typed().await, "/arena recruit name:Ajax");
    page.press(Key::Escape).await;
    page.tab_to("[data-command=wallet]").await;
    page.press(Key::Enter).await;
    assert_eq!(page.typed().await, "/wallet ");
    assert_eq!(page.count("[data-composer]:focus").await, 1);
    page.close().await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_custom_emoji_shows_as_its_name() {
    let (_playground, page) = open().await;
    let button = json!({ "type": 2, "label": "Take", "emoji": { "id": "123", "name": "gem" } });
    let embeds = json!([{ "title": "<:gem:123>" }]);
    show(&page, "<:gem:123> <a:_big_gem_:4>", embeds, json!([{ "components": [button] }])).await;

    let texts = "['.prose', '.title', '[data-button] span'].map((part) => last(part).textContent)";
    assert_eq!(page.evaluate(texts).await, json!([":gem: :_big_gem_:", ":gem:", ":gem:"]));
    assert_eq!(page.count(".body img").await, 0);
    page.close().await;
}

/// Draws a message that the bot did not send.
async fn show(page: &Browser, content: &str, embeds: Value, rows: Value) {
    let chat = json!({ "world": { "me": { "id": "1", "roles": [] }, "bot": { "name": "Ludus" }, "members": [], "crowd": [] } });
    let message = json!({
        "id": "1", "time": 0, "mentions": [], "files": [], "content": content, "embeds": embeds, "rows": rows,
    });
    let drawn = format!("(await import('/scripts/message.js')).renderMessage({chat}, {message})");
    page.evaluate(&format!("last('#timeline').append({drawn})")).await;
}

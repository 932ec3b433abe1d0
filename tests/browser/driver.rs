//! Drives the playground's page in headless Chromium, through the `chromedriver` on the PATH.

use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use fantoccini::actions::{
    InputSource, KeyAction, KeyActions, MOUSE_BUTTON_LEFT, MouseActions, PointerAction,
};
use fantoccini::elements::Element;
use fantoccini::key::Key;
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Map, Value, json};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

/// Enough for a whole game on a busy machine.
const TIME_LIMIT: Duration = Duration::from_secs(180);
const PAUSE: Duration = Duration::from_millis(50);
const BETWEEN_CLICKS: Duration = Duration::from_millis(120);
const BEFORE_RETRY: Duration = Duration::from_secs(3);

/// One tab. Each method waits for what it needs, and panics with the chat's text if that never comes.
pub struct Browser {
    client: Client,
    _chromedriver: Child,
}

impl Browser {
    /// Opens the page, and waits until the bot is online.
    pub async fn open(url: &str) -> Self {
        let browser = Self::launch(json!({})).await;
        browser.resize(1280, 900).await;
        browser.visit(url).await
    }

    /// The same on a small touch screen.
    pub async fn open_on_phone(url: &str, width: u32, height: u32) -> Self {
        let screen =
            json!({ "width": width, "height": height, "pixelRatio": 1, "touch": true, "mobile": true });
        Self::launch(json!({ "mobileEmulation": { "deviceMetrics": screen } })).await.visit(url).await
    }

    async fn launch(mut options: Value) -> Self {
        let (chromedriver, port) = start_chromedriver().await;
        // Containers have no room for the sandbox. Over a pipe, Chromium exits when chromedriver does.
        let arguments = ["--headless", "--no-sandbox", "--disable-dev-shm-usage", "--remote-debugging-pipe"];
        options["args"] = json!(arguments);
        let client = ClientBuilder::new(HttpConnector::new())
            .capabilities(Map::from_iter([("goog:chromeOptions".into(), options)]))
            .connect(&format!("http://127.0.0.1:{port}"))
            .await
            .expect("chromedriver should start Chromium");
        Self { client, _chromedriver: chromedriver }
    }

    pub async fn visit(self, url: &str) -> Self {
        self.client.goto(url).await.unwrap();
        self.find("body[data-status=online]").await;
        self
    }

    pub async fn close(self) {
        self.client.close().await.unwrap();
    }

    pub async fn resize(&self, width: u32, height: u32) {
        self.client.set_window_size(width, height).await.unwrap();
    }

    pub async fn play_as(&self, member: &str) {
        self.click_on(&format!("[data-member={member:?}]")).await;
        self.find(&format!("body[data-as={member:?}]")).await;
    }

    pub async fn go_to(&self, channel: &str) {
        self.click_on(&format!("[data-channel={channel:?}]")).await;
        self.find(&format!("body[data-in={channel:?}]")).await;
    }

    /// Clicks the first screen's card for this command.
    pub async fn take_suggestion(&self, command: &str) {
        self.click_on(&format!("[data-suggestion^={command:?}]")).await;
    }

    /// Types a whole line, such as `/wheel odds position:3`, and sends it.
    pub async fn run(&self, line: &str) {
        let keys = format!("{line}{}{}", Key::Escape, Key::Enter);
        self.find("[data-composer]").await.send_keys(&keys).await.unwrap();
    }

    /// Presses keys wherever the focus is.
    pub async fn press(&self, keys: impl ToString) {
        let stroke = |keyboard: KeyActions, value| {
            keyboard.then(KeyAction::Down { value }).then(KeyAction::Up { value })
        };
        let strokes = keys.to_string().chars().fold(KeyActions::new("keyboard".into()), stroke);
        self.client.perform_actions(strokes).await.unwrap();
    }

    /// Presses Tab until the focus is on what the selector matches.
    pub async fn tab_to(&self, selector: &str) {
        self.find(selector).await;
        let step = async || {
            self.press(Key::Tab).await;
            self.last(&format!("{selector}:focus")).await
        };
        self.until(selector, step).await;
    }

    /// Two clicks on one spot, far enough apart for the bot to answer the first.
    pub async fn double_click_on(&self, selector: &str) {
        let element = self.find(selector).await;
        let click = |mouse: MouseActions| {
            let button = MOUSE_BUTTON_LEFT;
            mouse.then(PointerAction::Down { button }).then(PointerAction::Up { button })
        };
        let aim = PointerAction::MoveToElement { element, duration: None, x: 0.0, y: 0.0 };
        let first = click(MouseActions::new("mouse".into()).then(aim));
        self.client.perform_actions(click(first.pause(BETWEEN_CLICKS))).await.unwrap();
    }

    /// The value of a JavaScript expression. In it, `await` works and `last(selector)` finds an element.
    pub async fn evaluate(&self, expression: &str) -> Value {
        let script = format!(
            "const last = (selector) => [...document.querySelectorAll(selector)].pop();
             return (async () => ({expression}))()"
        );
        self.client.execute(&script, Vec::new()).await.unwrap()
    }

    /// Waits until a JavaScript expression is true.
    pub async fn wait_until(&self, condition: &str) {
        self.until(condition, async || (self.evaluate(condition).await == true).then_some(())).await;
    }

    pub async fn count(&self, selector: &str) -> usize {
        self.client.find_all(Locator::Css(selector)).await.unwrap().len()
    }

    /// How many commands, presses and forms the page has sent, and had answered.
    pub async fn deeds(&self) -> Value {
        self.evaluate(
            "performance.getEntriesByType('resource').filter((it) => it.initiatorType === 'fetch').length",
        )
        .await
    }

    /// What the command box holds.
    pub async fn typed(&self) -> String {
        self.find("[data-composer]").await.prop("value").await.unwrap().unwrap_or_default()
    }

    /// Whether the middle of the last match is in the window, with nothing over it.
    pub async fn shows(&self, selector: &str) -> bool {
        self.find(selector).await;
        let check = "(it) => {
            const { x, y, width, height } = it.getBoundingClientRect();
            return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }";
        self.evaluate(&format!("({check})(last({selector:?}))")).await == true
    }

    /// How far an edge of the last match is below the top of the chat's window, in pixels.
    pub async fn edge(&self, selector: &str, edge: &str) -> i64 {
        self.find(selector).await;
        let distance = format!(
            "Math.round(last({selector:?}).getBoundingClientRect().{edge} - last('#scroller').getBoundingClientRect().top)"
        );
        self.evaluate(&distance).await.as_i64().unwrap()
    }

    /// Clicks a control, and waits until its message has been drawn again.
    pub async fn click_and_await_edit(&self, selector: &str) {
        self.find(selector).await;
        self.evaluate(&format!("void (window.pressed = last({selector:?}))")).await;
        self.click_on(selector).await;
        self.evaluate("void (window.pressedAt = performance.now())").await;
        // The page takes another click within half a second for half of a double click.
        self.wait_until("!pressed.isConnected && performance.now() - pressedAt > 500").await;
    }

    /// Clicks the newest enabled button whose label contains this.
    pub async fn click(&self, label: &str) {
        self.click_on(&button(label)).await;
    }

    /// Each member in turn clicks their button, if it is there, until the chat shows the text.
    pub async fn take_turns(&self, turns: &[(&str, &str)], until_text: &str) {
        let round = async || {
            for (member, label) in turns {
                self.play_as(member).await;
                self.try_click(&button(label)).await;
            }
            self.text().await.contains(until_text).then_some(())
        };
        self.until(until_text, round).await;
    }

    /// Clicks the last match whenever its board is not waiting for someone else, until the chat shows the text.
    pub async fn play_until(&self, selector: &str, until_text: &str) {
        let is_own_turn = format!(
            "(window.pressed = last({selector:?})) !== undefined
                && !pressed.closest('article').querySelector('[aria-busy]')
                && [undefined, document.body.dataset.as]
                    .includes(pressed.closest('article').innerText.match(/It is (.+)'s turn/)?.[1])"
        );
        let turn = async || {
            // A second click before the edit could land on the next player's turn.
            if self.evaluate(&is_own_turn).await == true && self.try_click(selector).await.is_some() {
                // A click can miss, or count as half of a double click. A player then clicks again.
                let _ = tokio::time::timeout(BEFORE_RETRY, self.wait_until("!pressed.isConnected")).await;
            }
            self.text().await.contains(until_text).then_some(())
        };
        self.until(until_text, turn).await;
    }

    /// Picks the option of the newest menu whose label contains this.
    pub async fn pick(&self, label: &str) {
        self.click_on(&format!(".menu:has([data-option*={label:?}]) [data-menu]")).await;
        self.click_on(&format!("[data-option*={label:?}]")).await;
    }

    /// Fills the inputs of the open form from top to bottom, and submits it.
    pub async fn submit(&self, texts: &[&str]) {
        for (row, text) in (1..).zip(texts) {
            let input = self.find(&format!("[data-form] label:nth-of-type({row}) [data-input]")).await;
            input.send_keys(text).await.unwrap();
        }
        self.click_on("[data-submit]").await;
    }

    pub async fn run_with_file(&self, line: &str, path: &Path) {
        // A headless browser would cancel its file dialog at once.
        self.evaluate("void (last('#file').click = () => {})").await;
        self.run(line).await;
        self.wait_until("last('#file').onchange !== null").await;
        self.last("#file").await.unwrap().send_keys(path.to_str().unwrap()).await.unwrap();
    }

    /// The text of the open channel's messages, including those that have scrolled away.
    pub async fn text(&self) -> String {
        let timeline = self.client.find(Locator::Id("timeline")).await.unwrap();
        timeline.prop("innerText").await.unwrap().unwrap_or_default()
    }

    pub async fn wait_for_text(&self, wanted: &str) {
        self.until(wanted, async || self.text().await.contains(wanted).then_some(())).await;
    }

    /// Waits until the newest picture whose alt text starts so has been decoded, and gives its address.
    pub async fn wait_for_picture(&self, alt: &str) -> String {
        let address = async || {
            let picture = self.last(&format!("img[alt^={alt:?}]")).await?;
            let script = "const [picture] = arguments; return picture.naturalWidth > 0 && picture.src";
            let address = self.client.execute(script, vec![json!(picture)]).await.ok()?;
            address.as_str().map(str::to_owned)
        };
        self.until(alt, address).await
    }

    /// The last element that matches a CSS selector.
    pub async fn find(&self, selector: &str) -> Element {
        self.until(selector, async || self.last(selector).await).await
    }

    /// Tries again if an edit replaces the element between finding and clicking it.
    pub async fn click_on(&self, selector: &str) {
        self.until(selector, async || self.try_click(selector).await).await;
    }

    pub async fn screenshot(&self, path: impl AsRef<Path>) {
        std::fs::write(path, self.client.screenshot().await.unwrap()).unwrap();
    }

    pub async fn last(&self, selector: &str) -> Option<Element> {
        self.client.find_all(Locator::Css(selector)).await.ok()?.pop()
    }

    async fn try_click(&self, selector: &str) -> Option<()> {
        let element = self.last(selector).await?;
        // Chromedriver does not scroll up by itself in a list that is laid out in reverse.
        let script = "arguments[0].scrollIntoView({ block: 'nearest' })";
        self.client.execute(script, vec![json!(element)]).await.ok()?;
        element.click().await.ok()
    }

    async fn until<T>(&self, what: &str, attempt: impl AsyncFn() -> Option<T>) -> T {
        let deadline = tokio::time::Instant::now() + TIME_LIMIT;
        while tokio::time::Instant::now() < deadline {
            if let Some(found) = attempt().await {
                return found;
            }
            tokio::time::sleep(PAUSE).await;
        }
        panic!("gave up waiting for {what}. The chat reads:\n{}", self.text().await);
    }
}

fn button(label: &str) -> String {
    format!("[data-button*={label:?}]:enabled:not([aria-busy])")
}

/// Lets chromedriver choose a free port, and reads which it took.
async fn start_chromedriver() -> (Child, u16) {
    let mut chromedriver = Command::new("chromedriver")
        .arg("--port=0")
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .kill_on_drop(true)
        .spawn()
        .expect("chromedriver should be on the PATH");
    let mut lines = BufReader::new(chromedriver.stdout.as_mut().unwrap()).lines();
    while let Some(line) = lines.next_line().await.unwrap() {
        if let Some((_, port)) = line.split_once("started successfully on port ") {
            return (chromedriver, port.trim_end_matches('.').parse().unwrap());
        }
    }
    panic!("chromedriver exited before it listened");
}

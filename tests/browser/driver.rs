//! Drives the playground's page in headless Chromium, through the `chromedriver` on the PATH.

use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use fantoccini::elements::Element;
use fantoccini::key::Key;
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Map, json};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

const PATIENCE: Duration = Duration::from_secs(20);
const PAUSE: Duration = Duration::from_millis(50);

/// One tab. Each method waits for what it needs, and panics with the chat's text if that never comes.
pub struct Browser {
    pub client: Client,
    _chromedriver: Child,
}

impl Browser {
    /// Opens the page, and waits until the bot is online.
    pub async fn open(url: &str) -> Self {
        let (chromedriver, port) = start_chromedriver().await;
        // Containers have no room for the sandbox. Over a pipe, Chromium exits when chromedriver does.
        let arguments = ["--headless", "--no-sandbox", "--disable-dev-shm-usage", "--remote-debugging-pipe"];
        let client = ClientBuilder::new(HttpConnector::new())
            .capabilities(Map::from_iter([("goog:chromeOptions".into(), json!({ "args": arguments }))]))
            .connect(&format!("http://127.0.0.1:{port}"))
            .await
            .expect("chromedriver should start Chromium");
        let browser = Self { client, _chromedriver: chromedriver };
        browser.resize(1280, 900).await;
        browser.client.goto(url).await.unwrap();
        browser.find("body[data-status=online]").await;
        browser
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

    /// Types into the composer, without sending.
    pub async fn type_keys(&self, keys: &str) {
        self.find("[data-composer]").await.send_keys(keys).await.unwrap();
    }

    /// Types a whole line, such as `/wheel odds position:3`, and sends it.
    pub async fn run(&self, line: &str) {
        self.type_keys(&format!("{line}{}{}", Key::Escape, Key::Enter)).await;
    }

    /// Clicks the newest enabled button whose label contains this.
    pub async fn click(&self, label: &str) {
        self.click_on(&format!("[data-button*={label:?}]:enabled:not([aria-busy])")).await;
    }

    /// Picks the option of the newest menu whose label contains this.
    pub async fn pick(&self, label: &str) {
        self.click_on(&format!("[data-option*={label:?}]")).await;
    }

    /// Fills the first input of the open form, and submits it.
    pub async fn submit(&self, text: &str) {
        self.find("[data-form] label:first-of-type [data-input]").await.send_keys(text).await.unwrap();
        self.click_on("[data-submit]").await;
    }

    /// The text of the open channel's messages.
    pub async fn text(&self) -> String {
        self.client.find(Locator::Id("timeline")).await.unwrap().text().await.unwrap()
    }

    pub async fn wait_for_text(&self, wanted: &str) {
        self.until(wanted, async || self.text().await.contains(wanted).then_some(())).await;
    }

    /// The last element that matches a CSS selector.
    pub async fn find(&self, selector: &str) -> Element {
        self.until(selector, async || self.last(selector).await).await
    }

    /// Tries again if an edit replaces the element between finding and clicking it.
    pub async fn click_on(&self, selector: &str) {
        self.until(selector, async || self.last(selector).await?.click().await.ok()).await;
    }

    pub async fn screenshot(&self, path: impl AsRef<Path>) {
        std::fs::write(path, self.client.screenshot().await.unwrap()).unwrap();
    }

    async fn last(&self, selector: &str) -> Option<Element> {
        self.client.find_all(Locator::Css(selector)).await.ok()?.pop()
    }

    async fn until<T>(&self, what: &str, attempt: impl AsyncFn() -> Option<T>) -> T {
        let deadline = tokio::time::Instant::now() + PATIENCE;
        while tokio::time::Instant::now() < deadline {
            if let Some(found) = attempt().await {
                return found;
            }
            tokio::time::sleep(PAUSE).await;
        }
        panic!("gave up waiting for {what}. The chat reads:\n{}", self.text().await);
    }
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

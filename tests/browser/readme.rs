//! Makes the README's pictures from real play.

use std::fs::File;
use std::path::Path;

use gif::{DecodeOptions, Encoder, Repeat};

use crate::Playground;
use crate::driver::Browser;
use crate::games::begin_royale;

/// In hundredths of a second.
const PAUSE_ON_THE_PRIZE: u16 = 250;
const ROYALE_ROUNDS: usize = 2;
/// About the narrowest window that keeps its sidebar.
const WIDTH: u32 = 860;

#[tokio::test]
#[ignore = "needs Chromium and chromedriver, and writes to docs/images"]
async fn readme_pictures() {
    let images = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/images");
    std::fs::create_dir_all(&images).unwrap();
    let playground = Playground::start().await;
    let page = Browser::open(&playground.url).await;

    page.take_suggestion("/wheel spin").await;
    let address = page.wait_for_picture("The prize wheel turns").await;
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let spin = client.get(address).send().await.unwrap().bytes().await.unwrap();
    save_looping(&spin, &images.join("wheel.gif"));
    page.wait_for_text("The wheel has stopped").await;

    page.click_on("#theme").await;
    page.go_to("high-rollers").await;
    begin_royale(&page, 39).await;
    for round in 1..=ROYALE_ROUNDS {
        page.wait_for_picture(&format!("Round {round}")).await;
    }
    fit_window_to_board(&page).await;
    page.screenshot(images.join("playground.png")).await;
    page.close().await;
}

async fn fit_window_to_board(page: &Browser) {
    page.resize(WIDTH, 900).await;
    page.wait_until(&format!("outerWidth === {WIDTH}")).await;
    let board_top = "last('article').getBoundingClientRect().top - last('#scroller').offsetTop";
    let height = page.evaluate(&format!("Math.ceil(outerHeight - ({board_top})) + 4")).await;
    page.resize(WIDTH, height.as_u64().unwrap().try_into().unwrap()).await;
    page.wait_until(&format!("outerHeight === {height}")).await;
    assert!(page.shows("[data-button]").await, "the board is cut off");
}

/// The bot's spin plays once. This copy has the same frames, and starts again after a pause.
fn save_looping(spin: &[u8], path: &Path) {
    let mut options = DecodeOptions::new();
    options.skip_frame_decoding(true);
    let decoder = options.read_info(spin).unwrap();
    let file = File::create(path).unwrap();
    let palette = decoder.global_palette().unwrap_or_default();
    let mut encoder = Encoder::new(file, decoder.width(), decoder.height(), palette).unwrap();
    encoder.set_repeat(Repeat::Infinite).unwrap();
    let mut frames: Vec<_> = decoder.into_iter().map(Result::unwrap).collect();
    frames.last_mut().expect("a spin has frames").delay = PAUSE_ON_THE_PRIZE;
    frames.iter().for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame).unwrap());
}

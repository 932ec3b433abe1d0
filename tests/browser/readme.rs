//! Makes the README's pictures from real play.

use std::fs::File;
use std::path::Path;

use gif::{DecodeOptions, Encoder, Repeat};

use crate::Playground;
use crate::driver::Browser;
use crate::games::begin_royale;

/// In hundredths of a second.
const PAUSE_ON_THE_RESULT: u16 = 250;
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
    save_looping(
        &download(page.wait_for_picture("The prize wheel turns").await).await,
        &images.join("wheel.gif"),
    );
    page.wait_for_text("The wheel has stopped").await;

    page.run("/caesar legion").await;
    page.wait_for_text("These have been added").await;
    page.run("/arena recruit name:Nova strength:10 health:70").await;
    page.wait_for_text("Nova enters the arena").await;
    page.run("/arena duel fighter:Nova opponent:Warrior").await;
    page.play_until("[data-button=Strike]", "Duel: game over").await;
    save_looping(&download(page.wait_for_picture("Nova fights").await).await, &images.join("fight.gif"));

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

async fn download(address: String) -> Vec<u8> {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    client.get(address).send().await.unwrap().bytes().await.unwrap().into()
}

async fn fit_window_to_board(page: &Browser) {
    page.resize(WIDTH, 900).await;
    page.wait_until(&format!("outerWidth === {WIDTH}")).await;
    page.evaluate("last('article').scrollIntoView({ block: 'end' })").await;
    let board_top = "last('article').getBoundingClientRect().top - last('#scroller').offsetTop";
    let height = page.evaluate(&format!("Math.ceil(outerHeight - ({board_top})) + 4")).await;
    page.resize(WIDTH, height.as_u64().unwrap().try_into().unwrap()).await;
    page.wait_until(&format!("outerHeight === {height}")).await;
    assert!(page.shows("[data-button]").await, "the board is cut off");
}

/// The bot's animations play once. This copy has the same frames, and starts again after a pause.
fn save_looping(animation: &[u8], path: &Path) {
    let mut options = DecodeOptions::new();
    options.skip_frame_decoding(true);
    let decoder = options.read_info(animation).unwrap();
    let file = File::create(path).unwrap();
    let palette = decoder.global_palette().unwrap_or_default();
    let mut encoder = Encoder::new(file, decoder.width(), decoder.height(), palette).unwrap();
    encoder.set_repeat(Repeat::Infinite).unwrap();
    let mut frames: Vec<_> = decoder.into_iter().map(Result::unwrap).collect();
    frames.last_mut().expect("an animation has frames").delay = PAUSE_ON_THE_RESULT;
    frames.iter().for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame).unwrap());
}

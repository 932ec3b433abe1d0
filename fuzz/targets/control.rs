#![no_main]

use std::sync::LazyLock;

use ludus::chat::control::{self, Control};
use ludus::chat::request::Input;
use ludus::hall::Lineup;
use ludus::hall::controls::Play;

static LINEUP: LazyLock<Lineup> = LazyLock::new(|| Lineup::new(ludus::lineup::features()).unwrap());

libfuzzer_sys::fuzz_target!(|id: &str| {
    if let Some(target) = LINEUP.router.target(&Input::Control { id: id.to_owned(), values: Vec::new() }) {
        assert_eq!(target.label, format!("control {}", control::verb(id).unwrap()));
    }
    if let Some(play) = Play::parse(id) {
        assert_eq!(Play::parse(&play.id()), Some(play));
    }
});

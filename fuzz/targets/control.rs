#![no_main]

use std::sync::LazyLock;

use ludus::chat::component;
use ludus::chat::component::Component;
use ludus::chat::request::Input;
use ludus::hall::Dispatcher;
use ludus::hall::components::Play;

static DISPATCHER: LazyLock<Dispatcher> =
    LazyLock::new(|| Dispatcher::new(ludus::registry::features()).unwrap());

libfuzzer_sys::fuzz_target!(|id: &str| {
    if let Some(target) =
        DISPATCHER.router.target(&Input::Component { id: id.to_owned(), values: Vec::new() })
    {
        assert_eq!(target.label, format!("control {}", component::id_prefix(id).unwrap()));
    }
    if let Some(play) = Play::parse(id) {
        assert_eq!(Play::parse(&play.id()), Some(play));
    }
});

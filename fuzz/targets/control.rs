#![no_main]

use ludus::views::action::Action;

libfuzzer_sys::fuzz_target!(|id: &str| {
    if let Some(action) = Action::parse(id) {
        assert_eq!(Action::parse(&action.id()), Some(action));
    }
});

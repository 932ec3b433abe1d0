#![no_main]

use ludus::games::candy::rules::{CANDY, MAX_PLAYERS, roster};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(entries) = roster::parse(text) else { return };
    assert!((1..=MAX_PLAYERS).contains(&entries.len()));
    assert!(entries.iter().all(|entry| CANDY.contains(entry.candy) && !entry.name.is_empty()));
    // Neither a trailing separator nor Windows' line ends may change what a roster means.
    assert_eq!(roster::parse(&format!("{text};")).as_ref(), Ok(&entries));
    assert_eq!(roster::parse(&format!("{text},")).as_ref(), Ok(&entries));
    assert_eq!(roster::parse(&text.replace('\n', "\r\n")).as_ref(), Ok(&entries));
    // Nor may the kind of space.
    assert_eq!(roster::parse(&text.replace(' ', "\u{a0}")).as_ref(), Ok(&entries));
});

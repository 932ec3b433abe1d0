#![no_main]

use ludus::config::env_file::parse;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let read = parse(bytes);
    // The same text means the same when Notepad or PowerShell saves it.
    if let Some(text) = str::from_utf8(bytes).ok().filter(|text| !text.starts_with('\u{feff}')) {
        let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(parse(&utf16), read);
    }
});

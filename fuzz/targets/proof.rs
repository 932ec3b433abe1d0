#![no_main]

use ludus::views::verify::meaning;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(proof) = ludus::cli::read_proof(bytes) {
        assert!(proof.draws.iter().all(|draw| draw.value < draw.bound && !meaning(draw).is_empty()));
        assert_eq!(proof.prize().is_some(), !proof.sectors.is_empty());
    }
});

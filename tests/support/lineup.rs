//! The bot's own games and features.

use std::sync::{Arc, LazyLock};

use ludus::hall::Lineup;
use ludus::rules::proof::Proof;

pub static LINEUP: LazyLock<Arc<Lineup>> =
    LazyLock::new(|| Arc::new(Lineup::new(ludus::lineup::features()).unwrap()));

pub fn read_proof(file: &[u8]) -> Result<Proof, String> {
    ludus::cli::read_proof(file, &LINEUP).map(|(proof, _)| proof)
}

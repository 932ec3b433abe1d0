//! The bot's own games and features.

use std::sync::{Arc, LazyLock};

use ludus::hall::Dispatcher;
use ludus::rules::proof::Proof;

pub static DISPATCHER: LazyLock<Arc<Dispatcher>> =
    LazyLock::new(|| Arc::new(Dispatcher::new(ludus::registry::features()).unwrap()));

pub fn read_proof(file: &[u8]) -> Result<Proof, String> {
    ludus::cli::read_proof(file, &DISPATCHER).map(|(proof, _)| proof)
}

//! `ludus verify`: checks a proof file with no database and no network.

use std::io::Read;
use std::path::Path;

use super::{Failure, say};
use crate::config::env_file::decode;
use crate::rules::proof::Proof;
use crate::views::verify::{flaw, meaning};

/// Many times the proof of the longest game.
const LARGEST: u64 = 1 << 20;

pub fn run(file: &Path) -> Result<(), Failure> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(file).and_then(|file| file.take(LARGEST + 1).read_to_end(&mut bytes));
    read.map_err(|error| format!("can't read {}: {error}", file.display()))?;
    let proof = read_proof(&bytes).map_err(|cause| format!("{} fails: {cause}", file.display()))?;
    for (counter, draw) in proof.draws.iter().enumerate() {
        say!("draw {counter}: {}", meaning(draw));
    }
    if let Some(prize) = proof.prize() {
        say!("prize: {} ({})", prize.label.escape_debug(), prize.value);
    }
    say!("SHA-256 {}\nsecret  {}\nseal    {}", proof.commitment, proof.secret.reveal(), proof.seal);
    say!(
        "Verified: game {} ({}) holds. Compare the three values above with its messages.",
        proof.game,
        proof.kind.escape_debug()
    );
    Ok(())
}

/// A proof that holds, or why these bytes are not one.
pub fn read_proof(bytes: &[u8]) -> Result<Proof, String> {
    if bytes.len() as u64 > LARGEST {
        return Err("it is over 1 MiB, which no proof is".to_owned());
    }
    let proof: Proof =
        serde_json::from_str(&decode(bytes)).map_err(|error| format!("it is not a proof file: {error}"))?;
    proof.check().map(|()| proof).map_err(flaw)
}

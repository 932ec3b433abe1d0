//! `ludus verify`: checks a proof file with no database and no network.

use std::io::Read;
use std::path::Path;

use encoding_rs::UTF_8;

use super::report::{CliError, print_line};
use crate::hall::Dispatcher;
use crate::rules::proof::Proof;

/// The largest proof file that is read, in bytes. The longest game's proof is many times smaller.
const MAX_BYTES: u64 = 1 << 20;

pub fn run(file: &Path, dispatcher: &Dispatcher) -> Result<(), CliError> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(file).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes));
    read.map_err(|error| format!("can't read {}: {error}", file.display()))?;
    let (proof, meanings) =
        read_proof(&bytes, dispatcher).map_err(|cause| format!("{} fails: {cause}", file.display()))?;
    for (counter, meaning) in meanings.iter().enumerate() {
        print_line!("draw {counter}: {meaning}");
    }
    if let Some(prize) = proof.prize() {
        print_line!("prize: {} ({})", prize.label.escape_debug(), prize.value);
    }
    print_line!("SHA-256 {}\nsecret  {}\nseal    {}", proof.commitment, proof.secret.reveal(), proof.seal);
    print_line!(
        "Verified: game {} ({}) passed every check. Compare the three values above with its messages.",
        proof.game,
        proof.kind
    );
    Ok(())
}

/// Parses and verifies a proof file. Returns the proof and what each draw meant, or why it fails.
pub fn read_proof(bytes: &[u8], dispatcher: &Dispatcher) -> Result<(Proof, Vec<String>), String> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err("it is over 1 MiB, which no proof is".to_owned());
    }
    let proof: Proof = serde_json::from_str(&UTF_8.decode(bytes).0)
        .map_err(|error| format!("it is not a proof file: {error}"))?;
    let meanings = dispatcher.registry.replay(&proof).map_err(|flaw| dispatcher.locale.say(&flaw.into()))?;
    Ok((proof, meanings.iter().map(|draw| dispatcher.locale.say(&draw.meaning)).collect()))
}

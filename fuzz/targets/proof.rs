#![no_main]

//! No mutation can guess a hash. So the input chooses a game's draws, and the target seals them honestly.

use std::sync::LazyLock;

use ludus::cli::read_proof;
use ludus::hall::Dispatcher;
use ludus::input::name::Name;
use ludus::rules::dice::{Dice, SealedDice};
use ludus::rules::ids::GameId;
use ludus::rules::proof::Proof;
use ludus::rules::sector::Sector;

static DISPATCHER: LazyLock<Dispatcher> =
    LazyLock::new(|| Dispatcher::new(ludus::registry::features()).unwrap());

/// The kind; each draw's purpose and bound; the sectors; and a byte of the file with what to flip in it.
type Case = (u8, Vec<(u8, u32)>, Vec<(String, i64, u32)>, (u16, u8));

libfuzzer_sys::fuzz_target!(|case: Case| {
    let (kind, draws, sectors, (at, flip)) = case;
    let kind = &DISPATCHER.registry.proofs[usize::from(kind) % DISPATCHER.registry.proofs.len()];
    let mut dice = SealedDice::seeded(0);
    let mut is_possible = true;
    for (purpose, bound) in draws {
        let draw = &kind.draws[usize::from(purpose) % kind.draws.len()];
        is_possible &= draw.bounds.contains(&bound.into());
        dice.below(bound as usize, draw.purpose.clone());
    }
    let width: u64 = sectors.iter().map(|&(_, _, width)| u64::from(width)).sum();
    is_possible &= sectors.is_empty() || matches!(&dice.draws[..], [draw] if draw.bound == width);
    let sectors = sectors.into_iter().map(|(label, value, width)| Sector {
        label: Name::trusted(label),
        value,
        width,
        pays: None,
    });
    let proof = Proof::new(GameId(1), kind.kind.clone(), &dice, sectors.collect());

    let mut file = serde_json::to_vec(&proof).unwrap();
    let read = read_proof(&file, &DISPATCHER);
    assert_eq!(read.is_ok(), is_possible);
    if let Ok((read, meanings)) = read {
        assert!(read.draws.iter().all(|draw| draw.value < draw.bound));
        assert_eq!(meanings.len(), read.draws.len());
        assert_eq!(read.prize().is_some(), !read.sectors.is_empty());
    }

    // A changed file fails, unless it still says the same.
    let at = usize::from(at) % file.len();
    file[at] ^= flip;
    assert!(read_proof(&file, &DISPATCHER).ok().is_none_or(|(changed, _)| changed == proof));
});

//! What each draw of a game means, and how a game's messages show its seal.

use std::ops::RangeInclusive;

use crate::rules::dice::{Draw, Secret};
use crate::rules::ids::GameId;
use crate::rules::proof::{Flaw, Proof};
use crate::rules::tags::{Kind, Purpose};
use crate::words::{Phrase, Words};
use crate::{phrase, say};

const SEAL_SHOWN: usize = 16;

/// One thing that a game draws.
#[derive(Clone)]
pub struct DrawKind {
    pub purpose: Purpose,
    /// The bounds that it can have.
    pub bounds: RangeInclusive<u64>,
    pub meaning: fn(&Draw) -> Phrase,
}

impl DrawKind {
    pub fn new(purpose: Purpose, bound: usize, meaning: fn(&Draw) -> Phrase) -> Self {
        Self::between(purpose, bound, bound, meaning)
    }

    pub fn between(purpose: Purpose, least: usize, most: usize, meaning: fn(&Draw) -> Phrase) -> Self {
        Self { purpose, bounds: least as u64..=most as u64, meaning }
    }

    pub fn shuffle(most_items: usize) -> Self {
        let meaning = |draw: &Draw| phrase!("draw-shuffle", last = draw.bound, other = draw.nth());
        Self::between(Purpose::SHUFFLE, 2, most_items, meaning)
    }

    pub fn first_move(seats: usize) -> Self {
        Self::new(Purpose::FIRST_MOVE, seats, |draw| phrase!("draw-first-move", player = draw.nth()))
    }
}

/// Something whose dice can be verified.
pub struct ProofKind {
    pub kind: Kind,
    pub title: Phrase,
    pub draws: Vec<DrawKind>,
}

impl ProofKind {
    /// None for a draw that this game never makes.
    pub fn meaning(&self, draw: &Draw) -> Option<Phrase> {
        let fits = |kind: &&DrawKind| kind.purpose == draw.purpose && kind.bounds.contains(&draw.bound);
        self.draws.iter().find(fits).map(|kind| (kind.meaning)(draw))
    }
}

/// A game's footer until it ends.
pub fn sealed(words: &Words, game: GameId, secret: &Secret) -> String {
    say!(words, "footer-sealed", game = game, hash = secret.commitment())
}

pub fn revealed(words: &Words, proof: &Proof) -> String {
    say!(
        words,
        "footer-revealed",
        game = proof.game,
        seal = short_seal(proof),
        secret = proof.secret.reveal()
    )
}

pub fn short_seal(proof: &Proof) -> String {
    proof.seal.chars().take(SEAL_SHOWN).collect()
}

impl From<Flaw> for Phrase {
    fn from(flaw: Flaw) -> Self {
        match flaw {
            Flaw::UnknownFormat(format) => phrase!("flaw-format", format = format),
            Flaw::UnknownKind => phrase!("flaw-kind"),
            Flaw::WrongSecret => phrase!("flaw-secret"),
            Flaw::WrongDraw { counter, recorded, derived } => {
                phrase!(
                    "flaw-draw",
                    counter = counter,
                    recorded = recorded.to_string(),
                    derived = derived.to_string()
                )
            }
            Flaw::ImpossibleDraw { counter } => phrase!("flaw-impossible-draw", counter = counter),
            Flaw::WrongSectors => phrase!("flaw-sectors"),
            Flaw::BrokenSeal => phrase!("flaw-seal"),
        }
    }
}

//! What each draw of a game means, and how a game's messages show its seal.

use std::ops::RangeInclusive;

use super::error::Result;
use crate::i18n::{Locale, LocalisedText};
use crate::rules::dice::{Draw, SEEDS, Secret};
use crate::rules::ids::GameId;
use crate::rules::proof::{Flaw, Proof};
use crate::rules::tags::{Kind, Purpose};
use crate::{localised, say};

/// A message shows this many digits of a hash. `/verify` has the rest.
const DIGITS_SHOWN: usize = 8;

/// One thing that a game draws.
#[derive(Clone)]
pub struct DrawKind {
    pub purpose: Purpose,
    /// The range in which the draw's bound must lie.
    pub bounds: RangeInclusive<u64>,
    pub meaning: fn(&Draw) -> LocalisedText,
    /// True if members care little about the draw. Only the proof's file lists it then.
    pub is_routine: bool,
    pub opens_a_round: bool,
}

impl DrawKind {
    pub fn new(purpose: Purpose, bound: usize, meaning: fn(&Draw) -> LocalisedText) -> Self {
        Self::between(purpose, bound, bound, meaning)
    }

    pub fn between(purpose: Purpose, least: usize, most: usize, meaning: fn(&Draw) -> LocalisedText) -> Self {
        Self { purpose, bounds: least as u64..=most as u64, meaning, is_routine: false, opens_a_round: false }
    }

    pub fn routine(self) -> Self {
        Self { is_routine: true, ..self }
    }

    pub fn opening_a_round(self) -> Self {
        Self { opens_a_round: true, ..self }
    }

    pub fn shuffle(max_items: usize) -> Self {
        let meaning = |draw: &Draw| localised!("draw-shuffle", last = draw.bound, other = draw.nth());
        Self::between(Purpose::SHUFFLE, 2, max_items, meaning).routine()
    }

    /// The draw that seeds a computer player's [`SimulationRng`](crate::rules::dice::SimulationRng).
    pub fn computer() -> Self {
        Self::new(Purpose::COMPUTER, SEEDS, |_| localised!("draw-computer")).routine()
    }

    pub fn reward(seats: usize) -> Self {
        Self::between(Purpose::REWARD, 2, seats, |draw| {
            localised!("draw-reward", nth = draw.nth(), winners = draw.bound)
        })
    }

    pub fn first_move(seats: usize) -> Self {
        Self::new(Purpose::FIRST_MOVE, seats, |draw| localised!("draw-first-move", player = draw.nth()))
    }
}

/// One draw, in its game's words.
pub struct DescribedDraw {
    pub meaning: LocalisedText,
    pub is_routine: bool,
}

/// Something whose dice can be verified.
pub struct ProofKind {
    pub kind: Kind,
    pub title: LocalisedText,
    pub draws: Vec<DrawKind>,
    /// What `/verify` says in place of a setting that only a program can read. None shows the setting itself.
    pub setting_note: Option<LocalisedText>,
}

impl ProofKind {
    /// Explains each draw. Fails at a draw that this game never makes.
    pub fn tell(&self, draws: &[Draw]) -> Result<Vec<DescribedDraw>, Flaw> {
        let mut round = 0;
        let tell = |(counter, draw): (usize, &Draw)| {
            let fits = |kind: &&DrawKind| kind.purpose == draw.purpose && kind.bounds.contains(&draw.bound);
            let kind = self.draws.iter().find(fits).ok_or(Flaw::ImpossibleDraw { counter })?;
            round += usize::from(kind.opens_a_round);
            let meaning = (kind.meaning)(draw);
            let meaning = if round == 0 {
                meaning
            } else {
                localised!("draw-in-round", round = round, meaning = meaning)
            };
            Ok(DescribedDraw { meaning, is_routine: kind.is_routine })
        };
        draws.iter().enumerate().map(tell).collect()
    }
}

/// A game's footer until it ends.
pub fn sealed(locale: &Locale, game: GameId, secret: &Secret) -> String {
    say!(locale, "footer-sealed", game = game, hash = first_digits(&secret.commitment()))
}

pub fn revealed(locale: &Locale, proof: &Proof) -> String {
    say!(locale, "footer-revealed", game = proof.game, seal = first_digits(&proof.seal))
}

pub fn first_digits(hash: &str) -> String {
    hash.chars().take(DIGITS_SHOWN).collect()
}

impl From<Flaw> for LocalisedText {
    fn from(flaw: Flaw) -> Self {
        match flaw {
            Flaw::UnknownFormat(format) => localised!("flaw-format", format = format),
            Flaw::UnknownKind => localised!("flaw-kind"),
            Flaw::WrongSecret => localised!("flaw-secret"),
            Flaw::WrongDraw { counter, recorded, derived } => {
                localised!(
                    "flaw-draw",
                    counter = counter,
                    recorded = recorded.to_string(),
                    derived = derived.to_string()
                )
            }
            Flaw::ImpossibleDraw { counter } => localised!("flaw-impossible-draw", counter = counter),
            Flaw::WrongSectors => localised!("flaw-sectors"),
            Flaw::BrokenSeal => localised!("flaw-seal"),
        }
    }
}

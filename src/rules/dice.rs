//! Dice whose every draw can be worked out again once their secret is revealed.

use rand::RngExt;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rand_chacha::{ChaCha8Rng, ChaCha20Rng};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::ids::{GameId, InteractionId};
use super::tags::Purpose;

/// The purposes that many games share. A game declares any others itself.
impl Purpose {
    pub const SHUFFLE: Self = Self::new("shuffle");
    pub const FIRST_MOVE: Self = Self::new("first-move");
    pub const REWARD: Self = Self::new("reward");
    pub const COMPUTER: Self = Self::new("computer");
    pub const LOT: Self = Self::new("lot");
}

/// The bound of a draw that seeds other dice.
pub const SEEDS: usize = 1 << 30;

pub trait Dice {
    /// A number from 0 to `bound - 1`, each as likely as the others.
    fn below(&mut self, bound: usize, purpose: Purpose) -> usize;
}

/// Fisher-Yates, from the last position down.
pub fn shuffle<T>(items: &mut [T], dice: &mut dyn Dice) {
    for last in (1..items.len()).rev() {
        items.swap(last, dice.below(last + 1, Purpose::SHUFFLE));
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(#[serde(with = "hex")] pub [u8; 32]);

impl Secret {
    /// The SHA-256 of the secret, which is shown before any draw.
    pub fn commitment(&self) -> String {
        hex::encode(Sha256::digest(self.0))
    }

    pub fn reveal(&self) -> String {
        hex::encode(self.0)
    }

    /// The secret of a tournament's match. Revealing it tells nothing of this one, or of other matches'.
    pub fn for_match(&self, game: GameId) -> Self {
        Self(
            Sha256::new()
                .chain_update(b"match")
                .chain_update(self.0)
                .chain_update(game.0.to_be_bytes())
                .finalize()
                .into(),
        )
    }

    /// The derivation that docs/fairness.md publishes. Old proofs depend on it, so it never changes.
    pub fn derive(&self, interaction: InteractionId, counter: u64, bound: u64) -> u64 {
        let key = Sha256::new()
            .chain_update(self.0)
            .chain_update(interaction.0.to_be_bytes())
            .chain_update(counter.to_be_bytes())
            .finalize();
        let mut stream = ChaCha20Rng::from_seed(key.into());
        let bound = bound.max(1);
        // Words from the last, incomplete run of `bound` values would favour small results.
        let limit = u64::MAX / bound * bound;
        loop {
            let word = stream.next_u64();
            if word < limit {
                return word % bound;
            }
        }
    }
}

impl std::fmt::Debug for Secret {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Secret(..)")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draw {
    pub purpose: Purpose,
    #[serde(with = "id_as_text")]
    pub interaction: InteractionId,
    pub bound: u64,
    pub value: u64,
}

impl Draw {
    /// The value, counted from 1.
    pub fn nth(&self) -> u64 {
        self.value.saturating_add(1)
    }
}

/// One game's dice, with the record of all that they drew.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SealedDice {
    pub secret: Secret,
    /// The latest interaction. It is mixed into each draw, so that knowing the secret is not enough to foresee one.
    pub latest: InteractionId,
    pub draws: Vec<Draw>,
}

impl SealedDice {
    pub fn new(secret: Secret, latest: InteractionId) -> Self {
        Self { secret, latest, draws: Vec::new() }
    }

    /// Dice that repeat themselves, for simulations and tests.
    pub fn seeded(seed: u64) -> Self {
        Self::new(Secret(Sha256::digest(seed.to_be_bytes()).into()), InteractionId(0))
    }
}

impl Dice for SealedDice {
    fn below(&mut self, bound: usize, purpose: Purpose) -> usize {
        let value = self.secret.derive(self.latest, self.draws.len() as u64, bound as u64);
        self.draws.push(Draw { purpose, interaction: self.latest, bound: bound as u64, value });
        value as usize
    }
}

/// Fast dice for a computer player's simulations. They decide nothing, and so stay out of the proof.
#[derive(Clone)]
pub struct SimulationRng(ChaCha8Rng);

impl SimulationRng {
    pub fn seeded(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// Seeds the simulations with one recorded draw, from which they all follow.
    pub fn seeded_by(dice: &mut dyn Dice) -> Self {
        Self::seeded(dice.below(SEEDS, Purpose::COMPUTER) as u64)
    }
}

impl Dice for SimulationRng {
    fn below(&mut self, bound: usize, _: Purpose) -> usize {
        self.0.random_range(0..bound)
    }
}

/// Stores an id as a string, because many JSON readers round numbers as large as Discord's ids.
mod id_as_text {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use super::InteractionId;

    pub fn serialize<S: Serializer>(id: &InteractionId, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(id)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<InteractionId, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

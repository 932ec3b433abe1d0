//! The record of a finished game's draws, which anyone can check without trusting the host.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::dice::{Draw, SealedDice, Secret};
use super::ids::GameId;
use super::sector::{Sector, sector_at};
use super::tags::Kind;

pub const FORMAT: u32 = 1;
/// The format of a proof that has a `setting`, or a sector that says what it pays.
/// A program that knows only the first format would leave those out of the seal.
const FORMAT_WITH_SETTING: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Proof {
    pub format: u32,
    pub game: GameId,
    pub kind: Kind,
    pub commitment: String,
    pub secret: Secret,
    /// For a weighted draw, the prizes as they were.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sectors: Vec<Sector>,
    /// House rules without which the draws can't be read, a line each.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub setting: Vec<String>,
    pub draws: Vec<Draw>,
    /// A hash of all the other fields. The game's last message shows its first characters.
    pub seal: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    UnknownFormat(u32),
    WrongSecret,
    WrongDraw {
        counter: usize,
        recorded: u64,
        derived: u64,
    },
    /// The game makes no such draw, or none with that bound.
    ImpossibleDraw {
        counter: usize,
    },
    UnknownKind,
    WrongSectors,
    BrokenSeal,
}

impl Proof {
    pub fn new(game: GameId, kind: Kind, dice: &SealedDice, sectors: Vec<Sector>) -> Self {
        let mut proof = Self {
            format: if sectors.iter().any(|it| it.pays.is_some()) { FORMAT_WITH_SETTING } else { FORMAT },
            game,
            kind,
            commitment: dice.secret.commitment(),
            secret: dice.secret,
            sectors,
            setting: Vec::new(),
            draws: dice.draws.clone(),
            seal: String::new(),
        };
        proof.seal = proof.expected_seal();
        proof
    }

    pub fn in_setting(mut self, setting: Vec<String>) -> Self {
        if !setting.is_empty() {
            self.format = FORMAT_WITH_SETTING;
            self.setting = setting;
            self.seal = self.expected_seal();
        }
        self
    }

    /// Checks all that can be checked without knowing the game.
    pub fn check(&self) -> Result<(), Flaw> {
        if ![FORMAT, FORMAT_WITH_SETTING].contains(&self.format) {
            return Err(Flaw::UnknownFormat(self.format));
        }
        if self.commitment != self.secret.commitment() {
            return Err(Flaw::WrongSecret);
        }
        for (counter, draw) in self.draws.iter().enumerate() {
            let derived = self.secret.derive(draw.interaction, counter as u64, draw.bound);
            if derived != draw.value {
                return Err(Flaw::WrongDraw { counter, recorded: draw.value, derived });
            }
        }
        let width: u64 = self.sectors.iter().map(|sector| u64::from(sector.width)).sum();
        if !self.sectors.is_empty() && !matches!(&self.draws[..], [draw] if draw.bound == width) {
            return Err(Flaw::WrongSectors);
        }
        if self.seal == self.expected_seal() { Ok(()) } else { Err(Flaw::BrokenSeal) }
    }

    /// The sector on which a weighted draw falls.
    pub fn prize(&self) -> Option<&Sector> {
        self.sectors.get(sector_at(&self.sectors, self.draws.first()?.value)?)
    }

    /// Computes the seal. It covers every field, since replaying can't notice a dropped draw or a renamed game.
    pub fn expected_seal(&self) -> String {
        let mut lines =
            vec![format!("ludus {} {} {} {}\n", self.format, self.game, self.kind, self.secret.reveal())];
        lines.extend(self.sectors.iter().map(|s| format!("sector {} {} {}\n", s.width, s.value, &*s.label)));
        lines.extend(
            (1..).zip(&self.sectors).filter_map(|(n, s)| Some(format!("pays {n} {}\n", s.pays.as_ref()?))),
        );
        lines.extend(self.setting.iter().map(|line| format!("setting {line}\n")));
        lines.extend(
            self.draws
                .iter()
                .map(|d| format!("draw {} {} {} {}\n", d.purpose, d.interaction, d.bound, d.value)),
        );
        hex::encode(Sha256::digest(lines.concat()))
    }
}

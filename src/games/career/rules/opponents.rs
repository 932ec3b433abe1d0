//! The road's cities, and who waits in each.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoEnumIterator, VariantArray};

use super::habits::Habit;
use crate::games::arena::rules::combat::WeaponKind;

/// Four opponents and a champion.
const IN_A_CITY: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum City {
    Ostia,
    Pompeii,
    Syracuse,
    Carthage,
    Alexandria,
    Rome,
}

macro_rules! opponents {
    ($($name:ident: $face:literal, $kind:ident, [$($habit:ident),+];)+) => {
        /// In the order of the road. Stars are stored by that order, so it never changes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, EnumIter, VariantArray)]
        #[strum(serialize_all = "lowercase")]
        #[serde(rename_all = "lowercase")]
        pub enum Opponent { $($name),+ }

        const OPPONENTS: &[(&str, WeaponKind, [Habit; 3])] = &[$(($face, WeaponKind::$kind, [$(Habit::$habit),+])),+];
    };
}

// The first city has the habits that are easiest to see. Everyone has one that punishes pressing a single button.
opponents! {
    Bubo: "🧳", Melee, [Strikes, Parries, Counters];
    Livia: "🐟", Melee, [Feints, Copies, Counters];
    Pip: "🐦", Ranged, [Forwards, Parries, Counters];
    Tullius: "📋", Magic, [Repeats, Backwards, Counters];
    Marina: "⚓", Melee, [Forwards, Copies, Counters];

    Crusta: "🥖", Melee, [Strikes, KeepsWin, Copies];
    Felix: "🏠", Magic, [Yields, Feints, Counters];
    Cassia: "🔮", Magic, [Counters, Backwards, Angry];
    Scribo: "🖌️", Ranged, [Alternates, Copies, KeepsWin];
    Vulcana: "🔥", Melee, [Angry, Forwards, Counters];

    Eureka: "🛁", Ranged, [Backwards, KeepsWin, Yields];
    Thespis: "🎭", Magic, [Proud, Copies, Counters];
    Nonna: "👵", Melee, [Repeats, Angry, Counters];
    Zeno: "🐢", Magic, [Parries, KeepsWin, Backwards];
    Talos: "🤖", Melee, [Forwards, Backwards, Counters];

    Hanno: "🐘", Ranged, [CountersLate, Strikes, Forwards];
    Purpura: "💜", Magic, [TakesWinner, Alternates, Counters];
    Stranger: "🧥", Melee, [Angry, TakesUnused, Counters];
    Salina: "🧂", Ranged, [KeepsLoss, Copies, Counters];
    Barca: "🗺️", Ranged, [Backwards, Yields, CountersLate];

    Tacita: "📚", Melee, [Parries, TakesWinner, CountersLate];
    Lumen: "💡", Magic, [Forwards, TakesUnused, Counters];
    Amen: "⚱️", Ranged, [Repeats, CountersLate, Proud];
    Cat: "🐈", Melee, [TakesUnused, Feints, KeepsWin];
    Cleo: "👑", Magic, [Copies, Proud, Counters];

    Longus: "🗣️", Magic, [KeepsLoss, Alternates, CountersLate];
    Flamma: "🕯️", Magic, [KeepsWin, Angry, Yields];
    Androcla: "🦁", Melee, [Proud, TakesUnused, Counters];
    Rastrus: "🧹", Ranged, [TakesWinner, Backwards, CountersLate];
    Invicta: "🥬", Melee, [KeepsWin, TakesUnused, Counters];
}

impl City {
    /// The city's file in `art/`.
    pub fn backdrop(self) -> String {
        format!("cities/{self}")
    }

    pub fn opponents(self) -> impl Iterator<Item = Opponent> {
        Opponent::iter().filter(move |opponent| opponent.city() == self)
    }

    pub fn champion(self) -> Opponent {
        Opponent::VARIANTS[(self as usize + 1) * IN_A_CITY - 1]
    }

    /// The most power that a weapon has while its owner is in this city. So coins can't skip the road.
    pub fn power_cap(self) -> i64 {
        5 + 3 * self as i64
    }
}

impl Opponent {
    pub const COUNT: usize = OPPONENTS.len();

    pub fn face(self) -> &'static str {
        OPPONENTS[self as usize].0
    }

    /// The opponent's file in `art/`.
    pub fn drawing(self) -> String {
        format!("opponents/{self}")
    }

    pub fn weapon_kind(self) -> WeaponKind {
        OPPONENTS[self as usize].1
    }

    pub fn habits(self) -> [Habit; 3] {
        OPPONENTS[self as usize].2
    }

    pub fn city(self) -> City {
        City::VARIANTS[self as usize / IN_A_CITY]
    }

    /// The opponent's place in their city, from 0.
    pub fn place(self) -> usize {
        self as usize % IN_A_CITY
    }

    pub fn is_champion(self) -> bool {
        self == self.city().champion()
    }
}

//! A channel's arena: its fighters, its weapons and Caesar's rules.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::combat::WeaponKind;
use crate::input::name;
use crate::input::name::{Name, NotFound};
use crate::rules::ids::MemberKey;
use crate::rules::range::{OutOfRange, Range};

crate::ids! {
    /// Identifies a fighter within an arena. Ids are never reused.
    FighterId,
    /// Identifies a weapon within an arena. Ids are never reused.
    WeaponId,
}

pub const STRENGTH: Range = Range::new(1, 20);
pub const HEALTH: Range = Range::new(60, 250);
pub const POWER: Range = Range::new(0, 15);
pub const REWARD: Range = Range::new(1, 1_000);
/// The round limits that Caesar may set. No fight outlasts 250 rounds, but a higher limit does no harm.
pub const ROUND_LIMIT: Range = Range::new(0, 1_000);
pub const FIRST_PURSE: i64 = 1_000;
/// An arena holds at most this many fighters, and as many weapons.
pub const CAPACITY: usize = 500;

/// Who owns a fighter or a weapon, or who makes a change. Caesar acts for the house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    House,
    Member(MemberKey),
}

impl Owner {
    pub fn member(self) -> Option<MemberKey> {
        match self {
            Self::House => None,
            Self::Member(key) => Some(key),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fighter {
    pub id: FighterId,
    pub name: Name,
    pub owner: Owner,
    pub strength: i64,
    pub health: i64,
    pub purse: i64,
    /// Wins in the current season.
    pub wins: i64,
    /// When the fighter began to await Caesar's verdict.
    pub condemned: Option<Timestamp>,
    /// True while the fighter is in a challenge, duel, tournament or show.
    pub engaged: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weapon {
    pub id: WeaponId,
    pub name: Name,
    pub owner: Owner,
    pub kind: WeaponKind,
    pub power: i64,
    pub holder: Option<FighterId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ArenaRules {
    pub reward: i64,
    pub armed: bool,
    /// The most rounds that a fight may last, or zero for no limit.
    pub round_limit: i64,
}

impl Default for ArenaRules {
    fn default() -> Self {
        Self { reward: 250, armed: true, round_limit: 0 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arena {
    pub rules: ArenaRules,
    pub fighters: Vec<Fighter>,
    pub weapons: Vec<Weapon>,
    pub last_id: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Fighter,
    Weapon,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ArenaError {
    NotFound(Thing, NotFound),
    /// No fighter has this id any more, as when an old button is clicked.
    Gone,
    NameTaken(Thing, Name),
    Full(Thing),
    OwnsTooMany(Thing),
    NotYours(Name),
    OverBudget {
        points: i64,
    },
    Range(OutOfRange),
    Engaged(Name),
    Condemned(Name),
    NoVerdictDue(Name),
    Unarmed(Name),
    AgainstItself,
}

impl From<OutOfRange> for ArenaError {
    fn from(error: OutOfRange) -> Self {
        Self::Range(error)
    }
}

impl Arena {
    pub fn fighter_named(&self, typed: &str) -> Result<&Fighter, ArenaError> {
        let found = name::look_up(typed, self.fighters.iter().map(|fighter| fighter.name.as_str()));
        found.map(|index| &self.fighters[index]).map_err(|why| ArenaError::NotFound(Thing::Fighter, why))
    }

    pub fn weapon_named(&self, typed: &str) -> Result<&Weapon, ArenaError> {
        let found = name::look_up(typed, self.weapons.iter().map(|weapon| weapon.name.as_str()));
        found.map(|index| &self.weapons[index]).map_err(|why| ArenaError::NotFound(Thing::Weapon, why))
    }

    pub fn fighter(&self, id: FighterId) -> Result<&Fighter, ArenaError> {
        self.fighters.iter().find(|fighter| fighter.id == id).ok_or(ArenaError::Gone)
    }

    pub fn weapon_of(&self, fighter: FighterId) -> Option<&Weapon> {
        self.weapons.iter().find(|weapon| weapon.holder == Some(fighter))
    }

    pub fn holder_of(&self, weapon: &Weapon) -> Option<&Fighter> {
        self.fighter(weapon.holder?).ok()
    }

    pub(super) fn fighter_mut(&mut self, id: FighterId) -> Result<&mut Fighter, ArenaError> {
        self.fighters.iter_mut().find(|fighter| fighter.id == id).ok_or(ArenaError::Gone)
    }

    /// Removes a fighter. Their weapon stays in the armory.
    pub(super) fn remove_fighter(&mut self, id: FighterId) {
        self.empty_hands(id);
        self.fighters.retain(|fighter| fighter.id != id);
    }

    pub(super) fn empty_hands(&mut self, fighter: FighterId) {
        self.weapons.iter_mut().filter(|w| w.holder == Some(fighter)).for_each(|weapon| weapon.holder = None);
    }

    pub fn hand(&mut self, weapon: WeaponId, fighter: FighterId) {
        self.empty_hands(fighter);
        self.weapons.iter_mut().filter(|w| w.id == weapon).for_each(|weapon| weapon.holder = Some(fighter));
    }

    pub(super) fn next_id(&mut self) -> i64 {
        self.last_id += 1;
        self.last_id
    }
}

impl Fighter {
    pub fn ensure_free(&self) -> Result<(), ArenaError> {
        if self.engaged { Err(ArenaError::Engaged(self.name.clone())) } else { Ok(()) }
    }

    pub fn ensure_fit(&self) -> Result<(), ArenaError> {
        self.ensure_free()?;
        if self.condemned.is_some() { Err(ArenaError::Condemned(self.name.clone())) } else { Ok(()) }
    }
}

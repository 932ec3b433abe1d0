//! The fighters and weapons of one owner: a member, or the house in one channel.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::combat::{Combatant, WeaponKind};
use super::finds::Find;
use crate::input::name::{Name, NotFound};
use crate::rules::range::OutOfRange;

crate::ids! {
    /// No id is used twice. Members' fighters are numbered across the whole server.
    FighterId,
    WeaponId,
    /// The number from which a fighter's face and figure follow.
    Look,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Build {
    pub strength: i64,
    pub health: i64,
}

/// What a fighter looks like, apart from their weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Costume {
    pub look: Look,
    /// The level whose armour they wear.
    pub level: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fighter {
    pub id: FighterId,
    pub name: Name,
    pub build: Build,
    pub look: Look,
    /// The level of the owner's career when it was last saved.
    pub level: i64,
    /// True while the fighter is in a challenge, duel, tournament or show.
    pub engaged: bool,
    /// Only the house's fighters have a purse, wins and verdicts.
    pub purse: i64,
    /// Wins in the current season.
    pub wins: i64,
    /// When the fighter began to await Caesar's verdict.
    pub condemned: Option<Timestamp>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weapon {
    pub id: WeaponId,
    pub name: WeaponName,
    pub kind: WeaponKind,
    pub power: i64,
    /// The coins that its owner paid to forge and to temper it.
    pub spent: i64,
    pub holder: Option<FighterId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WeaponName {
    Forged(Name),
    Found(Find),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stable {
    pub fighters: Vec<Fighter>,
    pub weapons: Vec<Weapon>,
    /// The fighter whom a member has chosen as their gladiator.
    pub chosen: Option<FighterId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handover {
    pub fighter: Fighter,
    pub weapon: Weapon,
    /// The fighter who held the weapon before.
    pub disarmed: Option<Name>,
    /// The weapon that the fighter held before.
    pub dropped: Option<Weapon>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Fighter,
    Weapon,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ArenaError {
    NotFound(Thing, NotFound),
    /// Nothing has this id any more, as when an old button is clicked.
    Gone(Thing),
    NameTaken(Thing, Name),
    Full(Thing),
    OwnsTooMany(Thing),
    OverBudget,
    Range(OutOfRange),
    Engaged(Name),
    Condemned(Name),
    NoVerdictDue(Name),
    Unarmed(Name),
}

impl From<OutOfRange> for ArenaError {
    fn from(error: OutOfRange) -> Self {
        Self::Range(error)
    }
}

impl Build {
    pub const STANDARD: Self = Self { strength: 10, health: 200 };

    pub fn with(self, weapon: Option<(WeaponKind, i64)>) -> Combatant {
        Combatant { strength: self.strength, health: self.health, weapon }
    }
}

impl Look {
    pub const COUNT: i64 = 1_000_000;

    /// A look that differs widely between neighbouring numbers.
    pub fn from_number(number: i64) -> Self {
        Self(number % Self::COUNT * 7_919 % Self::COUNT)
    }
}

impl Costume {
    /// The costume of a fighter who has no career, such as one of the house's.
    pub fn usual(look: Look) -> Self {
        Self { look, level: 3 + look.0.rem_euclid(17) }
    }
}

impl Fighter {
    pub fn new(id: FighterId, name: Name, build: Build) -> Self {
        Self {
            id,
            name,
            build,
            look: Look::from_number(id.0),
            level: 1,
            engaged: false,
            purse: 0,
            wins: 0,
            condemned: None,
        }
    }

    pub fn ensure_free(&self) -> Result<(), ArenaError> {
        if self.engaged { Err(ArenaError::Engaged(self.name.clone())) } else { Ok(()) }
    }

    pub fn ensure_fit(&self) -> Result<(), ArenaError> {
        self.ensure_free()?;
        if self.condemned.is_some() { Err(ArenaError::Condemned(self.name.clone())) } else { Ok(()) }
    }
}

impl Weapon {
    pub fn found(id: WeaponId, find: Find, power: i64) -> Self {
        Self { id, name: WeaponName::Found(find), kind: find.kind(), power, spent: 0, holder: None }
    }

    pub fn forged_name(&self) -> Option<&Name> {
        if let WeaponName::Forged(name) = &self.name { Some(name) } else { None }
    }

    pub fn find(&self) -> Option<Find> {
        if let WeaponName::Found(find) = self.name { Some(find) } else { None }
    }
}

impl Stable {
    pub fn fighter(&self, id: FighterId) -> Result<&Fighter, ArenaError> {
        self.fighters.iter().find(|fighter| fighter.id == id).ok_or(ArenaError::Gone(Thing::Fighter))
    }

    pub fn fighter_mut(&mut self, id: FighterId) -> Result<&mut Fighter, ArenaError> {
        self.fighters.iter_mut().find(|fighter| fighter.id == id).ok_or(ArenaError::Gone(Thing::Fighter))
    }

    pub fn weapon(&self, id: WeaponId) -> Result<&Weapon, ArenaError> {
        self.weapons.iter().find(|weapon| weapon.id == id).ok_or(ArenaError::Gone(Thing::Weapon))
    }

    pub fn weapon_mut(&mut self, id: WeaponId) -> Result<&mut Weapon, ArenaError> {
        self.weapons.iter_mut().find(|weapon| weapon.id == id).ok_or(ArenaError::Gone(Thing::Weapon))
    }

    /// The fighter who was chosen, or else the oldest.
    pub fn gladiator(&self) -> Option<&Fighter> {
        self.chosen.and_then(|id| self.fighter(id).ok()).or(self.fighters.first())
    }

    pub fn gladiators_weapon(&self) -> Option<&Weapon> {
        self.weapon_of(self.gladiator()?.id)
    }

    pub fn weapon_of(&self, fighter: FighterId) -> Option<&Weapon> {
        self.weapons.iter().find(|weapon| weapon.holder == Some(fighter))
    }

    pub fn holder_of(&self, weapon: &Weapon) -> Option<&Fighter> {
        self.fighter(weapon.holder?).ok()
    }

    /// Returns the fighter, and the weapon that they leave behind.
    pub fn dismiss(&mut self, id: FighterId) -> Result<(Fighter, Option<Weapon>), ArenaError> {
        let fighter = self.fighter(id)?.clone();
        fighter.ensure_free()?;
        let left = self.empty_hands(id);
        self.fighters.retain(|fighter| fighter.id != id);
        Ok((fighter, left))
    }

    pub fn arm(&mut self, weapon: WeaponId, fighter: FighterId) -> Result<Handover, ArenaError> {
        let fighter = self.fighter(fighter)?.clone();
        let weapon = self.weapon(weapon)?.clone();
        let disarmed = self.holder_of(&weapon).filter(|it| it.id != fighter.id).map(|it| it.name.clone());
        let dropped = self.empty_hands(fighter.id).filter(|held| held.id != weapon.id);
        self.weapon_mut(weapon.id)?.holder = Some(fighter.id);
        Ok(Handover { fighter, weapon, disarmed, dropped })
    }

    pub fn disarm(&mut self, id: FighterId) -> Result<(Fighter, Weapon), ArenaError> {
        let fighter = self.fighter(id)?.clone();
        let weapon = self.empty_hands(id).ok_or_else(|| ArenaError::Unarmed(fighter.name.clone()))?;
        Ok((fighter, weapon))
    }

    /// Returns the weapon, and the fighter who is disarmed by its loss.
    pub fn destroy(&mut self, id: WeaponId) -> Result<(Weapon, Option<Name>), ArenaError> {
        let weapon = self.weapon(id)?.clone();
        self.weapons.retain(|other| other.id != id);
        let disarmed = self.holder_of(&weapon).map(|holder| holder.name.clone());
        Ok((weapon, disarmed))
    }

    fn empty_hands(&mut self, fighter: FighterId) -> Option<Weapon> {
        let weapon = self.weapons.iter_mut().find(|weapon| weapon.holder == Some(fighter))?;
        weapon.holder = None;
        Some(weapon.clone())
    }
}

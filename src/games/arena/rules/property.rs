//! Making fighters and weapons: what they cost, and how many an owner may have.

use super::combat::WeaponKind;
use super::purses::FIRST_PURSE;
use super::stable::{ArenaError, Build, Fighter, FighterId, Stable, Thing, Weapon, WeaponId, WeaponName};
use crate::input::likeness::fold_invisible;
use crate::input::name::Name;
use crate::rules::range::Range;

pub const STRENGTH: Range = Range::new(1, 20);
pub const HEALTH: Range = Range::new(60, 250);
/// The power with which a weapon can be forged.
pub const POWER: Range = Range::new(0, 15);
/// The house has at most this many fighters in a channel, and as many weapons.
pub const CAPACITY: usize = 500;
pub const FIGHTERS_EACH: usize = 3;
/// The most forged weapons of a member. Those that they find don't count.
pub const WEAPONS_EACH: usize = 5;
pub const FIGHTER_PRICE: i64 = 250;
pub const BUDGET: i64 = 300;
pub const POINTS_PER_STRENGTH: i64 = 10;
/// What melting a weapon pays, in percent of what was spent on it.
const MELT_SHARE: i64 = 20;

/// Who makes a fighter or a weapon. Caesar acts for the house, which pays nothing and has no budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Member,
    Caesar,
}

pub fn weapon_price(power: i64) -> i64 {
    50 + 20 * power * power
}

impl Build {
    /// The build with this strength that uses a member's whole budget, if there is one.
    pub fn on_full_budget(strength: i64) -> Option<Self> {
        let health = STRENGTH.contains(strength).then(|| BUDGET - POINTS_PER_STRENGTH * strength)?;
        HEALTH.contains(health).then_some(Self { strength, health })
    }
}

impl Weapon {
    pub fn melt_value(&self) -> i64 {
        self.spent * MELT_SHARE / 100
    }
}

impl Stable {
    pub fn recruit(
        &mut self,
        by: Actor,
        id: FighterId,
        name: Name,
        build: Build,
    ) -> Result<Fighter, ArenaError> {
        let points = POINTS_PER_STRENGTH * STRENGTH.check("strength", build.strength)?
            + HEALTH.check("health", build.health)?;
        if by == Actor::Member && points > BUDGET {
            return Err(ArenaError::OverBudget);
        }
        ensure_room(Thing::Fighter, by, &name, self.fighters.iter().map(|fighter| &*fighter.name))?;
        let purse = if by == Actor::Caesar { FIRST_PURSE } else { 0 };
        let fighter = Fighter { purse, ..Fighter::new(id, name, build) };
        self.fighters.push(fighter.clone());
        Ok(fighter)
    }

    pub fn forge(
        &mut self,
        by: Actor,
        id: WeaponId,
        name: Name,
        (kind, power): (WeaponKind, i64),
    ) -> Result<Weapon, ArenaError> {
        POWER.check("power", power)?;
        ensure_room(
            Thing::Weapon,
            by,
            &name,
            self.weapons.iter().filter_map(|it| Some(&**it.forged_name()?)),
        )?;
        let spent = if by == Actor::Member { weapon_price(power) } else { 0 };
        let weapon = Weapon { id, name: WeaponName::Forged(name), kind, power, spent, holder: None };
        self.weapons.push(weapon.clone());
        Ok(weapon)
    }
}

/// Refuses a name that looks like one of the others.
pub fn ensure_distinct<'a>(
    thing: Thing,
    name: &str,
    mut others: impl Iterator<Item = &'a str>,
) -> Result<(), ArenaError> {
    let look = fold_invisible(name);
    let taken = others.find(|other| fold_invisible(other) == look);
    taken.map_or(Ok(()), |taken| Err(ArenaError::NameTaken(thing, Name::trusted(taken))))
}

fn ensure_room<'a>(
    thing: Thing,
    by: Actor,
    name: &str,
    owned: impl Iterator<Item = &'a str> + Clone,
) -> Result<(), ArenaError> {
    ensure_distinct(thing, name, owned.clone())?;
    let (most, refusal) = match (by, thing) {
        (Actor::Caesar, _) => (CAPACITY, ArenaError::Full(thing)),
        (Actor::Member, Thing::Fighter) => (FIGHTERS_EACH, ArenaError::OwnsTooMany(thing)),
        (Actor::Member, Thing::Weapon) => (WEAPONS_EACH, ArenaError::OwnsTooMany(thing)),
    };
    if owned.count() < most { Ok(()) } else { Err(refusal) }
}

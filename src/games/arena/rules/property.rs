//! Making, arming and removing fighters and weapons. Caesar may change any of them, and members only their own.

use super::arena::{
    Arena, ArenaError, CAPACITY, FIRST_PURSE, Fighter, FighterId, HEALTH, Owner, POWER, STRENGTH, Thing,
    Weapon, WeaponId,
};
use super::combat::WeaponKind;
use crate::input::likeness::fold_invisible;
use crate::input::name::Name;
use crate::rules::ids::MemberKey;

pub const FIGHTERS_EACH: usize = 3;
pub const WEAPONS_EACH: usize = 5;
pub const FIGHTER_PRICE: i64 = 250;
pub const BUDGET: i64 = 300;
pub const POINTS_PER_STRENGTH: i64 = 10;

const LEGION: [(&str, &str, WeaponKind); 3] = [
    ("Warrior", "Sword", WeaponKind::Melee),
    ("Ranger", "Bow", WeaponKind::Ranged),
    ("Mage", "Staff", WeaponKind::Magic),
];

pub fn weapon_price(power: i64) -> i64 {
    50 + 20 * power * power
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handover {
    pub fighter: Fighter,
    pub weapon: Weapon,
    /// The fighter who held the weapon before.
    pub disarmed: Option<Name>,
    /// The weapon that the fighter held before.
    pub dropped: Option<Name>,
}

pub fn ensure_owned(actor: Owner, owner: Owner, name: &Name) -> Result<(), ArenaError> {
    if actor == Owner::House || actor == owner { Ok(()) } else { Err(ArenaError::NotYours(name.clone())) }
}

impl Arena {
    pub fn recruit(
        &mut self,
        owner: Owner,
        name: Name,
        strength: i64,
        health: i64,
    ) -> Result<Fighter, ArenaError> {
        let points =
            POINTS_PER_STRENGTH * STRENGTH.check("strength", strength)? + HEALTH.check("health", health)?;
        if owner != Owner::House && points > BUDGET {
            return Err(ArenaError::OverBudget { points });
        }
        ensure_room(Thing::Fighter, owner, &name, self.fighters.iter().map(|f| (&f.name, f.owner)))?;
        let id = FighterId(self.next_id());
        let fighter = Fighter {
            id,
            name,
            owner,
            strength,
            health,
            purse: FIRST_PURSE,
            wins: 0,
            condemned: None,
            engaged: false,
        };
        self.fighters.push(fighter.clone());
        Ok(fighter)
    }

    pub fn forge(
        &mut self,
        owner: Owner,
        name: Name,
        kind: WeaponKind,
        power: i64,
    ) -> Result<Weapon, ArenaError> {
        POWER.check("power", power)?;
        ensure_room(Thing::Weapon, owner, &name, self.weapons.iter().map(|w| (&w.name, w.owner)))?;
        let weapon = Weapon { id: WeaponId(self.next_id()), name, owner, kind, power, holder: None };
        self.weapons.push(weapon.clone());
        Ok(weapon)
    }

    /// Returns the fighter, and the weapon that they leave behind.
    pub fn dismiss(&mut self, actor: Owner, fighter: &str) -> Result<(Fighter, Option<Name>), ArenaError> {
        let fighter = self.changeable_fighter(actor, fighter)?;
        if actor != Owner::House {
            fighter.ensure_fit()?;
        }
        let left = self.weapon_of(fighter.id).map(|weapon| weapon.name.clone());
        self.remove_fighter(fighter.id);
        Ok((fighter, left))
    }

    pub fn arm(&mut self, actor: Owner, weapon: &str, fighter: &str) -> Result<Handover, ArenaError> {
        let weapon = self.changeable_weapon(actor, weapon)?;
        let fighter = self.changeable_fighter(actor, fighter)?;
        let disarmed =
            self.holder_of(&weapon).filter(|holder| holder.id != fighter.id).map(|f| f.name.clone());
        let dropped = self.weapon_of(fighter.id).filter(|held| held.id != weapon.id).map(|w| w.name.clone());
        self.hand(weapon.id, fighter.id);
        Ok(Handover { fighter, weapon, disarmed, dropped })
    }

    pub fn disarm(&mut self, actor: Owner, fighter: &str) -> Result<(Fighter, Weapon), ArenaError> {
        let fighter = self.changeable_fighter(actor, fighter)?;
        let weapon =
            self.weapon_of(fighter.id).cloned().ok_or_else(|| ArenaError::Unarmed(fighter.name.clone()))?;
        self.empty_hands(fighter.id);
        Ok((fighter, weapon))
    }

    /// Returns the weapon, and the fighter who is disarmed by its loss.
    pub fn destroy(&mut self, actor: Owner, weapon: &str) -> Result<(Weapon, Option<Name>), ArenaError> {
        let weapon = self.changeable_weapon(actor, weapon)?;
        let disarmed = self.holder_of(&weapon).map(|holder| holder.name.clone());
        self.weapons.retain(|other| other.id != weapon.id);
        Ok((weapon, disarmed))
    }

    /// Adds what is missing of the basic legion, disarms nobody, and returns the names added.
    pub fn muster_legion(&mut self) -> Result<Vec<Name>, ArenaError> {
        let mut added = Vec::new();
        for (fighter, weapon, kind) in LEGION {
            let before = added.len();
            if !self.fighters.iter().any(|other| fold_invisible(&other.name) == fighter) {
                added.push(self.recruit(Owner::House, Name::trusted(fighter), 10, 60)?.name);
            }
            if !self.weapons.iter().any(|other| fold_invisible(&other.name) == weapon) {
                added.push(self.forge(Owner::House, Name::trusted(weapon), kind, 10)?.name);
            }
            let fighter = self.fighter_named(fighter)?;
            let weapon = self.weapon_named(weapon)?;
            let both_free = weapon.holder.is_none() && self.weapon_of(fighter.id).is_none();
            if added.len() > before
                && both_free
                && (fighter.owner, weapon.owner) == (Owner::House, Owner::House)
            {
                self.hand(weapon.id, fighter.id);
            }
        }
        Ok(added)
    }

    pub fn remove_property_of(&mut self, member: MemberKey) {
        self.clear(Owner::Member(member));
    }

    pub(super) fn clear(&mut self, owner: Owner) {
        let owned: Vec<FighterId> = self.fighters.iter().filter(|f| f.owner == owner).map(|f| f.id).collect();
        owned.into_iter().for_each(|id| self.remove_fighter(id));
        self.weapons.retain(|weapon| weapon.owner != owner);
    }

    fn changeable_fighter(&self, actor: Owner, typed: &str) -> Result<Fighter, ArenaError> {
        let fighter = self.fighter_named(typed)?;
        ensure_owned(actor, fighter.owner, &fighter.name)?;
        fighter.ensure_free()?;
        Ok(fighter.clone())
    }

    fn changeable_weapon(&self, actor: Owner, typed: &str) -> Result<Weapon, ArenaError> {
        let weapon = self.weapon_named(typed)?;
        ensure_owned(actor, weapon.owner, &weapon.name)?;
        self.holder_of(weapon).map_or(Ok(()), Fighter::ensure_free)?;
        Ok(weapon.clone())
    }
}

fn ensure_room<'a>(
    thing: Thing,
    owner: Owner,
    name: &Name,
    present: impl Iterator<Item = (&'a Name, Owner)> + Clone,
) -> Result<(), ArenaError> {
    let allowance = if thing == Thing::Fighter { FIGHTERS_EACH } else { WEAPONS_EACH };
    let look = fold_invisible(name);
    if let Some((taken, _)) = present.clone().find(|(other, _)| fold_invisible(other) == look) {
        Err(ArenaError::NameTaken(thing, taken.clone()))
    } else if present.clone().count() >= CAPACITY {
        Err(ArenaError::Full(thing))
    } else if owner != Owner::House && present.filter(|(_, other)| *other == owner).count() >= allowance {
        Err(ArenaError::OwnsTooMany(thing))
    } else {
        Ok(())
    }
}

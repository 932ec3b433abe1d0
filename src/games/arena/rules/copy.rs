//! Copying the house's property from one arena to another.

use std::collections::HashSet;

use super::arena::{
    Arena, ArenaError, ArenaRules, CAPACITY, Fighter, FighterId, Owner, Thing, Weapon, WeaponId,
};
use crate::input::likeness::fold_invisible;
use crate::input::name::Name;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Copied {
    pub fighters: usize,
    pub weapons: usize,
    /// Names that were not copied because a member's fighter or weapon in the target arena has them.
    pub skipped: Vec<Name>,
    /// Names of the house's fighters and weapons that the copy removed from the target arena.
    pub replaced: Vec<Name>,
    /// Members' fighters who held a weapon that the copy removed.
    pub disarmed: Vec<Fighter>,
}

impl Arena {
    /// Whether a copy into this arena would replace anything.
    pub fn has_house_property(&self) -> bool {
        self.rules != ArenaRules::default()
            || self.fighters.iter().any(|fighter| fighter.owner == Owner::House)
            || self.weapons.iter().any(|weapon| weapon.owner == Owner::House)
    }

    /// Replaces the house's fighters, weapons and rules with those of `source`. Wins and verdicts are not copied.
    pub fn copy_from(&mut self, source: &Self) -> Result<Copied, ArenaError> {
        let fighters = self.fighters.iter().filter(|fighter| fighter.owner == Owner::House);
        let weapons = self.weapons.iter().filter(|weapon| weapon.owner == Owner::House);
        let holders = weapons.clone().filter_map(|weapon| self.holder_of(weapon));
        fighters.clone().chain(holders.clone()).try_for_each(Fighter::ensure_free)?;
        let mut copied = Copied {
            replaced: fighters.map(|it| it.name.clone()).chain(weapons.map(|it| it.name.clone())).collect(),
            disarmed: holders.filter(|holder| holder.owner != Owner::House).cloned().collect(),
            ..Copied::default()
        };
        self.clear(Owner::House);
        self.rules = source.rules;

        let mut twins = Vec::new();
        let taken = looks(self.fighters.iter().map(|fighter| &fighter.name));
        for original in source.fighters.iter().filter(|fighter| fighter.owner == Owner::House) {
            if taken.contains(&fold_invisible(&original.name)) {
                copied.skipped.push(original.name.clone());
                continue;
            }
            let id = FighterId(self.next_id());
            self.fighters.push(Fighter { id, wins: 0, condemned: None, engaged: false, ..original.clone() });
            twins.push((original.id, id));
            copied.fighters += 1;
        }
        let taken = looks(self.weapons.iter().map(|weapon| &weapon.name));
        for original in source.weapons.iter().filter(|weapon| weapon.owner == Owner::House) {
            if taken.contains(&fold_invisible(&original.name)) {
                copied.skipped.push(original.name.clone());
                continue;
            }
            let holder = twins.iter().find(|(id, _)| Some(*id) == original.holder).map(|&(_, twin)| twin);
            let id = WeaponId(self.next_id());
            self.weapons.push(Weapon { id, holder, ..original.clone() });
            copied.weapons += 1;
        }
        match (self.fighters.len() > CAPACITY, self.weapons.len() > CAPACITY) {
            (true, _) => Err(ArenaError::Full(Thing::Fighter)),
            (_, true) => Err(ArenaError::Full(Thing::Weapon)),
            _ => Ok(copied),
        }
    }
}

fn looks<'a>(names: impl Iterator<Item = &'a Name>) -> HashSet<String> {
    names.map(|name| fold_invisible(name)).collect()
}

//! Copying the house's property from one arena to another.

use super::arena::{Arena, ArenaError, ArenaRules, Fighter, Owner};
use crate::rules::name::Name;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Copied {
    pub fighters: usize,
    pub weapons: usize,
    /// Left out because a member's fighter or weapon there has the name.
    pub skipped: Vec<Name>,
    /// The house's fighters and weapons that were there before.
    pub replaced: Vec<Name>,
    /// Members' fighters who held one of those weapons.
    pub disarmed: Vec<Fighter>,
}

impl Arena {
    /// Whether a copy into this arena would replace anything.
    pub fn has_house_property(&self) -> bool {
        self.rules != ArenaRules::default()
            || self.fighters.iter().any(|fighter| fighter.owner == Owner::House)
            || self.weapons.iter().any(|weapon| weapon.owner == Owner::House)
    }

    /// Replaces the house's fighters, weapons and rules with those of `source`. Wins and verdicts stay behind.
    pub fn copy_from(&mut self, source: &Self) -> Result<Copied, ArenaError> {
        let fighters = self.fighters.iter().filter(|fighter| fighter.owner == Owner::House);
        let weapons = self.weapons.iter().filter(|weapon| weapon.owner == Owner::House);
        let holders = weapons.clone().filter_map(|weapon| self.holder_of(weapon));
        holders.clone().try_for_each(Fighter::ensure_free)?;
        let mut copied = Copied {
            replaced: fighters.map(|it| it.name.clone()).chain(weapons.map(|it| it.name.clone())).collect(),
            disarmed: holders.filter(|holder| holder.owner != Owner::House).cloned().collect(),
            ..Copied::default()
        };
        self.clear(Owner::House);
        self.rules = source.rules;

        let mut twins = Vec::new();
        for original in source.fighters.iter().filter(|fighter| fighter.owner == Owner::House) {
            match self.recruit(Owner::House, original.name.clone(), original.strength, original.health) {
                Err(ArenaError::NameTaken(_, name)) => copied.skipped.push(name),
                twin => {
                    let twin = twin?.id;
                    self.fighter_mut(twin)?.purse = original.purse;
                    twins.push((original.id, twin));
                    copied.fighters += 1;
                }
            }
        }
        for original in source.weapons.iter().filter(|weapon| weapon.owner == Owner::House) {
            match self.forge(Owner::House, original.name.clone(), original.kind, original.power) {
                Err(ArenaError::NameTaken(_, name)) => copied.skipped.push(name),
                twin => {
                    let twin = twin?.id;
                    if let Some(&(_, holder)) = twins.iter().find(|(id, _)| Some(*id) == original.holder) {
                        self.hand(twin, holder);
                    }
                    copied.weapons += 1;
                }
            }
        }
        Ok(copied)
    }
}

//! The fighters with which a member can enter a tournament.

use async_trait::async_trait;

use super::rules::roster;
use super::rules::{ArenaError, Fighter, FighterId, Thing};
use super::store::{self, Owner};
use crate::chat::limits;
use crate::hall::Result;
use crate::hall::tables::{LoadoutChoice, LoadoutPrompts, Loadouts, OwnedLoadout};
use crate::localised;
use crate::rules::ids::{LoadoutId, MemberKey};
use crate::rules::table::Loadout;
use crate::store::Tx;

pub fn loadout(fighter: &Fighter) -> Loadout {
    Loadout { id: LoadoutId(fighter.id.0), name: fighter.name.clone(), equipment: None }
}

pub struct OwnFighters;

#[async_trait]
impl Loadouts for OwnFighters {
    fn option(&self) -> &'static str {
        "fighter"
    }

    fn prompts(&self) -> LoadoutPrompts {
        LoadoutPrompts {
            none_owned: localised!("duel-no-fighter"),
            question: localised!("duel-which-fighter"),
            placeholder: localised!("duel-pick-fighter"),
        }
    }

    async fn owned(&self, tx: &mut Tx, owner: MemberKey) -> Result<Vec<OwnedLoadout>> {
        let stable = store::load(tx, Owner::Member(owner)).await?;
        let mut fighters: Vec<_> =
            stable.fighters.iter().zip(roster::labels(&roster::of_fighters(&stable, owner))).collect();
        fighters.sort_by_key(|(fighter, _)| Some(*fighter) != stable.gladiator());
        let owned = |(fighter, name): (&Fighter, String)| OwnedLoadout {
            loadout: loadout(fighter),
            label: format!("{name} ({}/{})", fighter.build.strength, fighter.build.health),
            name,
        };
        Ok(fighters.into_iter().take(limits::ENTRIES).map(owned).collect())
    }

    async fn enter(&self, tx: &mut Tx, owner: MemberKey, choice: LoadoutChoice<'_>) -> Result<Loadout> {
        let stable = store::load(tx, Owner::Member(owner)).await?;
        let id = match choice {
            LoadoutChoice::Picked(id) => id.0,
            LoadoutChoice::Typed(name) => {
                let own = roster::of_fighters(&stable, owner);
                roster::find(&own, name).map_err(|miss| ArenaError::NotFound(Thing::Fighter, miss))?.id
            }
        };
        Ok(loadout(stable.fighter(FighterId(id))?))
    }
}

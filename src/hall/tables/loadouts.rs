//! Loadouts: something of their own that each player brings to a game, and how a tournament asks for one.

use async_trait::async_trait;

use crate::hall::error::Result;
use crate::i18n::LocalisedText;
use crate::rules::ids::{LoadoutId, MemberKey};
use crate::rules::table::Loadout;
use crate::store::Tx;

#[async_trait]
pub trait Loadouts: Send + Sync {
    /// The option of `/tournament start` that names a loadout.
    fn option(&self) -> &'static str;

    fn prompts(&self) -> LoadoutPrompts;

    /// A member's loadouts, with the one that they most likely want first.
    async fn owned(&self, tx: &mut Tx, owner: MemberKey) -> Result<Vec<OwnedLoadout>>;

    /// Finds the chosen loadout. Refuses one that is not the member's.
    async fn enter(&self, tx: &mut Tx, owner: MemberKey, choice: LoadoutChoice<'_>) -> Result<Loadout>;
}

pub struct OwnedLoadout {
    pub loadout: Loadout,
    /// What to type for the loadout. It differs from its name where two have the same.
    pub name: String,
    /// The loadout's entry in a menu.
    pub label: String,
}

pub enum LoadoutChoice<'a> {
    Typed(&'a str),
    Picked(LoadoutId),
}

pub struct LoadoutPrompts {
    pub none_owned: LocalisedText,
    pub question: LocalisedText,
    pub placeholder: LocalisedText,
}

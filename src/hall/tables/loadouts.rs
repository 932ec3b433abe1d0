//! Loadouts: something of their own that each player brings to a game, and how a tournament asks for one.

use async_trait::async_trait;

use crate::hall::error::Result;
use crate::i18n::LocalisedText;
use crate::rules::ids::{ChannelId, LoadoutId, MemberKey};
use crate::rules::table::Loadout;
use crate::store::Tx;

#[async_trait]
pub trait Loadouts: Send + Sync {
    /// The option of `/tournament start` that names a loadout.
    fn option(&self) -> &'static str;

    fn prompts(&self) -> LoadoutPrompts;

    async fn owned(
        &self,
        tx: &mut Tx,
        parent_channel: ChannelId,
        owner: MemberKey,
    ) -> Result<Vec<OwnedLoadout>>;

    /// Finds the chosen loadout. Refuses one that is not the member's, or not free.
    async fn enter(
        &self,
        tx: &mut Tx,
        parent_channel: ChannelId,
        owner: MemberKey,
        choice: LoadoutChoice<'_>,
    ) -> Result<Loadout>;
}

pub struct OwnedLoadout {
    pub loadout: Loadout,
    /// The loadout's entry in a menu.
    pub label: String,
    pub is_free: bool,
}

pub enum LoadoutChoice<'a> {
    Typed(&'a str),
    Picked(LoadoutId),
}

pub struct LoadoutPrompts {
    pub none_free: LocalisedText,
    pub question: LocalisedText,
    pub placeholder: LocalisedText,
}

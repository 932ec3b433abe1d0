//! What a feature puts into the shop's menu.

use async_trait::async_trait;
use sha2::{Digest, Sha256};

use super::error::Result;
use crate::chat::request::Request;
use crate::i18n::Locale;
use crate::rules::member::Member;
use crate::store::Tx;

#[async_trait]
pub trait ShopProvider: Send + Sync {
    /// The items that this member could buy if they had the coins.
    async fn items(&self, tx: &mut Tx, locale: &Locale, buyer: &Member) -> Result<Vec<ShopItem>>;

    /// Charges for one of this provider's items and delivers it. Returns what to tell the buyer.
    async fn sell(
        &self,
        tx: &mut Tx,
        locale: &Locale,
        request: &Request,
        buyer: &Member,
        item: &ShopItem,
    ) -> Result<String>;
}

pub struct ShopItem {
    /// Unique among all shop providers, with no colon. It is part of button ids, so a released one never changes.
    pub id: String,
    /// The name to show, unescaped.
    pub name: String,
    pub price: i64,
    pub description: String,
    /// Any text that changes when the thing delivered does. It is never shown, and only goes into the fingerprint.
    pub contents: String,
    pub is_sold_out: bool,
}

impl ShopItem {
    /// A short hash that reveals whether the item has changed since a buyer saw it.
    pub fn fingerprint(&self) -> String {
        hex::encode(&Sha256::digest(format!("{}\n{}", self.name, self.contents))[..4])
    }
}

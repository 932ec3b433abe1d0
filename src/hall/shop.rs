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
    /// What this member could buy, had they the coins.
    async fn items(&self, tx: &mut Tx, locale: &Locale, buyer: &Member) -> Result<Vec<ShopItem>>;

    /// Takes the price for one of its goods and delivers it. Returns what to tell the buyer.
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
    /// Unique among all shelves, with no colon. It stands in buttons, so a released one never changes.
    pub id: String,
    /// Unescaped.
    pub name: String,
    pub price: i64,
    pub description: String,
    /// What is delivered, in any text that changes when that does. Nobody reads it.
    pub contents: String,
    pub is_sold_out: bool,
}

impl ShopItem {
    /// Tells whether a good is still what a buyer was shown.
    pub fn fingerprint(&self) -> String {
        hex::encode(&Sha256::digest(format!("{}\n{}", self.name, self.contents))[..4])
    }
}

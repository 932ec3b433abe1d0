//! Sells the rewards that have a price as shop items.

use super::rules::PAID_FOR_REWARD;
use super::store;
use crate::i18n::Locale;
use crate::store::Tx;
use async_trait::async_trait;

use super::rules::{Award, AwardState, Reward};
use super::{awards, view};
use crate::chat::request::Request;
use crate::chat::text::{absolute, lines, role};
use crate::hall::eligibility::ensure_established;
use crate::hall::{Result, ShopItem, ShopProvider, ensure, unknown};
use crate::rules::member::Member;
use crate::rules::wallet::Item;
use crate::{localised, say};

pub struct RewardShop;

#[async_trait]
impl ShopProvider for RewardShop {
    async fn items(&self, tx: &mut Tx, locale: &Locale, buyer: &Member) -> Result<Vec<ShopItem>> {
        let awards = store::awards_of_member(tx, buyer.key).await?;
        let rewards = store::rewards(tx).await?;
        let item = |reward: &Reward| {
            let of_its_role = awards.iter().filter(|award| award.role == reward.role);
            let end = of_its_role.filter_map(|award| award.until).max().filter(|end| tx.now < *end);
            let yours = end.map(|end| say!(locale, "reward-yours-until", when = absolute(end)));
            Some(ShopItem {
                id: item_id(reward),
                name: reward.name.to_string(),
                price: reward.price?,
                description: lines([view::description(locale, reward), yours.unwrap_or_default()]),
                contents: format!("{:?} {:?}", reward.role, reward.days),
                is_sold_out: reward.is_sold_out(),
            })
        };
        Ok(rewards.iter().filter_map(item).collect())
    }

    async fn sell(
        &self,
        tx: &mut Tx,
        locale: &Locale,
        request: &Request,
        buyer: &Member,
        item: &ShopItem,
    ) -> Result<String> {
        let reward =
            store::rewards(tx).await?.into_iter().find(|it| item_id(it) == item.id).ok_or_else(unknown)?;
        // Second accounts could otherwise empty the stock with their welcome coins.
        ensure_established(tx, buyer.key).await?;
        if let Some(id) = reward.role {
            let is_ours = store::holding(tx, buyer.key, id).await?.is_some();
            let is_for_good = |award: &Award| {
                award.lasts.is_none()
                    && (award.state == AwardState::Giving || (award.state == AwardState::Given && is_ours))
            };
            let has_it_for_good = store::awards_of_role(tx, buyer.key, id).await?.iter().any(is_for_good);
            let would_gain = !has_it_for_good && (is_ours || !request.roles.contains(&id));
            ensure(would_gain, || localised!("reward-role-yours", role = role(id)))?;
        }
        let award = awards::take(tx, reward.id, None, item.price).await?;
        tx.spend(buyer.key, Item::Coins, item.price, PAID_FOR_REWARD, None).await??;
        awards::grant(tx, award, buyer, &request.handle_of_source());
        Ok(say!(locale, "reward-on-its-way", has_role = reward.role.is_some()))
    }
}

fn item_id(reward: &Reward) -> String {
    format!("reward-{}", reward.id)
}

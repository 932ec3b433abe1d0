//! The rewards that have a price, as goods of the shop.

use crate::store::Tx;
use crate::words::Words;
use async_trait::async_trait;

use crate::chat::request::Request;
use crate::chat::text::role;
use crate::hall::conduct::ensure_established;
use crate::hall::rewards::{awards, view};
use crate::hall::{Good, Result, Shelf, ensure, unknown};
use crate::rules::member::Member;
use crate::rules::reward::{AwardState, Reward};
use crate::rules::tags::Reason;
use crate::rules::wallet::Item;
use crate::{phrase, say};

pub struct RewardShelf;

#[async_trait]
impl Shelf for RewardShelf {
    async fn goods(&self, tx: &mut Tx, words: &Words, _: &Member) -> Result<Vec<Good>> {
        let rewards = tx.rewards().await?;
        let good = |reward: &Reward| {
            let terms = view::terms(words, reward);
            Some(Good { id: good_id(reward), name: reward.name.to_string(), price: reward.price?, terms })
        };
        Ok(rewards.iter().filter_map(good).collect())
    }

    async fn sell(
        &self,
        tx: &mut Tx,
        words: &Words,
        request: &Request,
        buyer: &Member,
        good: &Good,
    ) -> Result<String> {
        let reward = tx.rewards().await?.into_iter().find(|it| good_id(it) == good.id).ok_or_else(unknown)?;
        // Second accounts could otherwise empty the stock with their welcome coins.
        ensure_established(tx, buyer.key).await?;
        if let Some(id) = reward.role {
            let waiting = tx.awards_of_member(buyer.key, AwardState::Giving).await?;
            let is_coming_for_good = waiting.iter().any(|it| it.role == Some(id) && it.days.is_none());
            let can_add_days = tx.holding(buyer.key, id).await?.is_some_and(|holding| holding.for_good == 0);
            let would_gain = !is_coming_for_good && (can_add_days || !request.roles.contains(&id));
            ensure(would_gain, || phrase!("reward-role-yours", role = role(id)))?;
        }
        let award = awards::take(tx, reward.id, None, good.price).await?;
        tx.spend(buyer.key, Item::Coins, good.price, Reason::REWARD, None).await??;
        awards::grant(tx, award, buyer, &request.address_of_source());
        Ok(say!(words, "reward-on-its-way", has_role = reward.role.is_some()))
    }
}

fn good_id(reward: &Reward) -> String {
    format!("reward-{}", reward.id)
}

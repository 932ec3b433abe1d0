//! Adding, changing, listing and removing rewards.

use super::choice::RewardName;
use super::store;
use crate::chat::request::OptionValue;
use crate::hall::balances::coins;
use crate::hall::{Accepts, OptionType, Registry, suggested};
use crate::options;
use crate::rules::ids::RoleId;
use crate::rules::range::Range;

use super::rules::{AwardState, DAYS, MAX_REWARDS, REWARD_PRICE, Reward, STOCK};
use super::{choice, view};
use crate::chat::colour;
use crate::chat::paging::{PAGE, Paging};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{bold, joined, lines, paragraphs};
use crate::hall::components::{Cancel, confirmation};
use crate::hall::{Context, Result, ensure};
use crate::i18n::Locale;
use crate::input::likeness::fold_case;
use crate::input::name::Name;
use crate::rules::ids::RewardId;
use crate::{components, localised, say};

options! {
    pub struct Add {
        name: Name,
        role: Option<RewardRole>,
        days: Option<i64> = DAYS,
        price: Option<i64> = REWARD_PRICE,
        stock: Option<i64> = STOCK,
    }
    pub struct Edit {
        name: RewardName,
        role: Option<RoleId>,
        days: Option<i64> = or_none(DAYS),
        price: Option<i64> = or_none(REWARD_PRICE),
        stock: Option<i64> = or_none(STOCK),
        rename: Option<Name>,
    }
    pub struct Remove { name: String = suggested(choice::suggest) }
}

components! {
    "remove-reward" RemoveReward { reward: RewardId },
    "rewards" RewardsPage { page: usize },
}

/// A role option for which the bot first checks that the role may be given.
pub struct RewardRole(RoleId);

impl OptionType for RewardRole {
    const INVOLVES_ROLES: bool = true;

    fn accepts(registry: &Registry) -> Accepts {
        RoleId::accepts(registry)
    }

    fn read(value: &OptionValue, registry: &Registry) -> Result<Option<Self>> {
        Ok(RoleId::read(value, registry)?.map(Self))
    }
}

/// Widens a range by the number just below it, which stands for none.
fn or_none(range: Range) -> Range {
    Range::new(range.min - 1, range.max)
}

pub async fn add(cx: &mut Context, request: &Request, asked: Add) -> Result<Reply> {
    ensure(store::rewards(&mut cx.tx).await?.len() < MAX_REWARDS, || {
        localised!("rewards-full", most = MAX_REWARDS)
    })?;
    let reward = Reward {
        id: RewardId(cx.tx.next_number("reward").await?),
        name: asked.name,
        role: asked.role.map(|role| role.0),
        days: asked.days,
        price: asked.price,
        stock: asked.stock,
    };
    save(cx, request, &reward).await
}

pub async fn edit(cx: &mut Context, request: &Request, asked: Edit) -> Result<Reply> {
    let Edit { name, role, days, price, stock, rename } = asked;
    let has_a_change = role.is_some() || days.or(price).or(stock).is_some() || rename.is_some();
    ensure(has_a_change, || localised!("rewards-nothing-to-edit"))?;
    let edited =
        |typed: Option<i64>, range: Range, old| typed.map_or(old, |it| range.contains(it).then_some(it));
    let old = choice::named(cx, &name.0).await?;
    let new = Reward {
        id: old.id,
        name: rename.unwrap_or_else(|| old.name.clone()),
        role: role.or(old.role),
        days: edited(days, DAYS, old.days),
        price: edited(price, REWARD_PRICE, old.price),
        stock: edited(stock, STOCK, old.stock),
    };
    for (option, old, new) in
        [("days", old.days, new.days), ("price", old.price, new.price), ("stock", old.stock, new.stock)]
    {
        if old != new {
            cx.audit_entry.change(option, old, new);
        }
    }
    if old.role != new.role {
        cx.audit_entry.before("role", old.role);
    }
    save(cx, request, &new).await
}

async fn save(cx: &mut Context, request: &Request, reward: &Reward) -> Result<Reply> {
    let is_twin = |other: &Reward| other.id != reward.id && fold_case(&other.name) == fold_case(&reward.name);
    ensure(!store::rewards(&mut cx.tx).await?.iter().any(is_twin), || {
        localised!("rewards-twin", reward = bold(&reward.name))
    })?;
    ensure(reward.days.is_none() || reward.role.is_some(), || localised!("rewards-days-need-a-role"))?;
    cx.ensure_allowed(&[&reward.name]).await?;
    choice::ensure_may_give(cx, request, reward.role)?;
    store::save_reward(&mut cx.tx, reward);
    let locale = &cx.locale;
    let advice =
        say!(locale, "rewards-advice", is_priced = reward.price.is_some(), has_role = reward.role.is_some());
    let text = paragraphs([line(locale, reward), advice]);
    Ok(Reply::Private(Message::card(colour::GOLD, say!(locale, "rewards-saved"), text)))
}

pub async fn ask_to_remove(cx: &mut Context, _: &Request, Remove { name }: Remove) -> Result<Reply> {
    let reward = choice::named(cx, &name).await?;
    let mut count = async |state| -> Result<usize> {
        Ok(store::awards_in(&mut cx.tx, state)
            .await?
            .iter()
            .filter(|award| award.reward.id == reward.id)
            .count())
    };
    let held = count(AwardState::Held).await?;
    let owed = count(AwardState::Owed).await?;
    let text =
        say!(cx.locale, "rewards-remove-question", reward = bold(&reward.name), held = held, owed = owed);
    let buttons = confirmation(&cx.locale, &RemoveReward { reward: reward.id }, &Cancel {});
    Ok(Reply::Private(Message::plain(text).buttons(buttons)))
}

pub async fn remove(cx: &mut Context, _: &Request, RemoveReward { reward }: RemoveReward) -> Result<Reply> {
    let Some(Reward { id, name, .. }) = store::reward(&mut cx.tx, reward).await? else {
        return Ok(Reply::Acknowledge);
    };
    store::remove_reward(&mut cx.tx, id);
    cx.audit_entry.before("name", &*name);
    Ok(Reply::Update(Message::plain(say!(cx.locale, "rewards-removed", reward = bold(&name)))))
}

pub async fn list(cx: &mut Context, _: &Request) -> Result<Reply> {
    Ok(Reply::Private(page(cx, 0).await?))
}

pub async fn turn_page(cx: &mut Context, _: &Request, to: RewardsPage) -> Result<Reply> {
    Ok(Reply::Update(page(cx, to.page).await?))
}

async fn page(cx: &mut Context, page: usize) -> Result<Message> {
    let rewards = store::rewards(&mut cx.tx).await?;
    let locale = &cx.locale;
    let paging = Paging::new(page, rewards.len());
    let listed = lines(rewards.iter().skip(paging.skipped()).take(PAGE).map(|reward| line(locale, reward)));
    let text = if rewards.is_empty() { say!(locale, "rewards-none") } else { listed };
    Ok(Message::card(colour::GOLD, say!(locale, "rewards-title", count = rewards.len()), text)
        .footer(paging.label(locale))
        .buttons(paging.buttons(locale, |page| RewardsPage { page })))
}

fn line(locale: &Locale, reward: &Reward) -> String {
    let price = locale.say(&reward.price.map_or_else(|| localised!("rewards-not-for-sale"), coins));
    joined([bold(&reward.name), price, view::description(locale, reward)], " · ")
}

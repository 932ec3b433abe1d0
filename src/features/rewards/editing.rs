//! Adding, changing, listing and removing rewards.

use crate::hall::balances::coins;
use crate::rules::range::Range;

use crate::chat::colour;
use crate::chat::paging::{PAGE, Paging};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{bold, joined, lines, paragraphs};
use crate::hall::components::{Cancel, confirmation};
use crate::hall::rewards::{choice, view};
use crate::hall::{Context, Options, Result, ensure};
use crate::i18n::Locale;
use crate::input::likeness::without_case;
use crate::input::name::Name;
use crate::rules::ids::RewardId;
use crate::rules::reward::{AwardState, DAYS, MAX_REWARDS, REWARD_PRICE, Reward, STOCK};
use crate::{components, localised, say};

components! {
    "remove-reward" RemoveReward { reward: RewardId },
    "rewards" RewardsPage { page: usize },
}

pub async fn add(cx: &mut Context, request: &Request) -> Result<Reply> {
    ensure(cx.tx.rewards().await?.len() < MAX_REWARDS, || localised!("rewards-full", most = MAX_REWARDS))?;
    let reward = Reward {
        id: RewardId(cx.tx.next_number("last_reward").await?),
        name: Name::new(request.need("name")?)?,
        role: request.option("role"),
        days: request.within("days", DAYS)?,
        price: request.within("price", REWARD_PRICE)?,
        stock: request.within("stock", STOCK)?,
    };
    save(cx, request, &reward).await
}

pub async fn edit(cx: &mut Context, request: &Request) -> Result<Reply> {
    ensure(request.call().is_some_and(|call| call.options.len() > 1), || {
        localised!("rewards-nothing-to-edit")
    })?;
    // One below an option's range stands for none.
    let given = |option, range: Range| -> Result<Option<Option<i64>>> {
        let number = request.within(option, Range::new(range.min - 1, range.max))?;
        Ok(number.map(|number| range.contains(number).then_some(number)))
    };
    let days = given("days", DAYS)?;
    let price = given("price", REWARD_PRICE)?;
    let stock = given("stock", STOCK)?;
    let old = choice::named(cx, request.need("name")?).await?;
    let new = Reward {
        id: old.id,
        name: request.option("rename").map_or(Ok(old.name.clone()), Name::new)?,
        role: request.option("role").or(old.role),
        days: days.unwrap_or(old.days),
        price: price.unwrap_or(old.price),
        stock: stock.unwrap_or(old.stock),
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
    let is_twin =
        |other: &Reward| other.id != reward.id && without_case(&other.name) == without_case(&reward.name);
    ensure(!cx.tx.rewards().await?.iter().any(is_twin), || {
        localised!("rewards-twin", reward = bold(&reward.name))
    })?;
    ensure(reward.days.is_none() || reward.role.is_some(), || localised!("rewards-days-need-a-role"))?;
    cx.ensure_allowed(&[&reward.name]).await?;
    choice::ensure_may_give(cx, request, reward.role)?;
    cx.tx.save_reward(reward);
    let locale = &cx.locale;
    let advice =
        say!(locale, "rewards-advice", is_priced = reward.price.is_some(), has_role = reward.role.is_some());
    let text = paragraphs([line(locale, reward), advice]);
    Ok(Reply::Private(Message::card(colour::GOLD, say!(locale, "rewards-saved"), text)))
}

pub async fn ask_to_remove(cx: &mut Context, request: &Request) -> Result<Reply> {
    let reward = choice::named(cx, request.need("name")?).await?;
    let mut count = async |state| -> Result<usize> {
        Ok(cx.tx.awards_in(state).await?.iter().filter(|award| award.reward.id == reward.id).count())
    };
    let held = count(AwardState::Held).await?;
    let owed = count(AwardState::Owed).await?;
    let text =
        say!(cx.locale, "rewards-remove-question", reward = bold(&reward.name), held = held, owed = owed);
    let buttons = confirmation(&cx.locale, &RemoveReward { reward: reward.id }, &Cancel {});
    Ok(Reply::Private(Message::plain(text).buttons(buttons)))
}

pub async fn remove(cx: &mut Context, _: &Request, RemoveReward { reward }: RemoveReward) -> Result<Reply> {
    let Some(Reward { id, name, .. }) = cx.tx.reward(reward).await? else { return Ok(Reply::Acknowledge) };
    cx.tx.remove_reward(id);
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
    let rewards = cx.tx.rewards().await?;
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
    joined([bold(&reward.name), price, view::terms(locale, reward)], " · ")
}

//! `/shop`

use super::context::{Cx, Result, ensure};
use crate::chat::declare::{Command, command};
use crate::chat::reply::{Message, Reply};
use crate::rules::ids::InteractionId;
use crate::rules::wallet::{Item, Reason};
use crate::views::{self, refusal};

pub fn declare() -> Command {
    command("shop", "Buy shields and lives, or a spin")
}

pub async fn run(cx: &mut Cx<'_>) -> Result<Reply> {
    Ok(Reply::Private(counter(cx, None).await?))
}

/// Each purchase puts new buttons up, so a double click buys once.
pub async fn buy(cx: &mut Cx<'_>, item: Item, offer: InteractionId) -> Result<Reply> {
    let (me, price) = (cx.me().await?, item.price().ok_or_else(refusal::unknown)?);
    if !cx.is_first_press(format!("buy {item} {offer} {}", me.key)).await? {
        return Ok(Reply::Update(counter(cx, None).await?));
    }
    cx.tx.spend(me.key, Item::Coins, price, Reason::Shop, None).await??;
    let cut = cx.tx.gain(me.key, item, 1, Reason::Shop, None).await?;
    ensure(cut == 0, || views::wallet::no_room(item))?;
    Ok(Reply::Update(counter(cx, Some(item)).await?))
}

async fn counter(cx: &mut Cx<'_>, bought: Option<Item>) -> Result<Message> {
    let (me, wheel) = (cx.me().await?, cx.tx.wheel(cx.home()).await?);
    Ok(views::wallet::shop(cx.tx.wallet(me.key).await?, wheel.price, cx.request.id, bought))
}

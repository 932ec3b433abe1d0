//! `/daily`

use super::context::{Cx, Result};
use crate::chat::declare::{Command, command};
use crate::chat::reply::Reply;
use crate::rules::daily;
use crate::rules::wallet::{Item, Reason};
use crate::views;

pub fn declare() -> Command {
    command("daily", "Collect today's coins and a key for the wheel")
}

pub async fn run(cx: &mut Cx<'_>) -> Result<Reply> {
    let (me, now, zone) = (cx.me().await?, cx.tx.now, cx.tx.settings.zone.clone());
    let account = cx.tx.account(me.key).await?;
    let gift = daily::claim(account.gift, now, &zone)?;
    account.gift = Some(gift);
    let cut = cx.tx.gain(me.key, Item::Coins, gift.coins(), Reason::Daily, None).await?
        + cx.tx.gain(me.key, Item::Keys, 1, Reason::Daily, None).await?;
    Ok(Reply::Public(views::wallet::gift(&me.name, &gift, gift.until, cx.tx.wallet(me.key).await?, cut)))
}

//! `/setup grant`

use crate::chat::colour;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::{Person, Request};
use crate::chat::text::{bold, paragraphs};
use crate::hall::balances::{amount, balances};
use crate::hall::components::Shortcut;
use crate::hall::eligibility::ensure_not_resetting;
use crate::hall::{Context, EnumChoice, Result, ensure};
use crate::i18n::{LocalisedText, signed};
use crate::options;
use crate::rules::tags::Reason;
use crate::rules::wallet::Item;

use crate::rules::wallet::{GRANT, TOP};
use crate::{localised, say};

pub const GRANTED: Reason = Reason::new("grant");

options! {
    pub struct Grant { member: Person, item: Item, amount: i64 = GRANT }
}

pub async fn grant(
    cx: &mut Context,
    request: &Request,
    Grant { member, item, amount: change }: Grant,
) -> Result<Reply> {
    ensure(change != 0, || localised!("grant-nothing"))?;
    ensure_not_resetting(&cx.tx)?;
    let tx = &mut cx.tx;
    let locale = &cx.locale;
    let member = tx.get_or_create_member(&member).await?;
    let name = bold(&member.name);
    let held = tx.wallet(member.key).await?.of(item);
    ensure((0..=TOP).contains(&(held + change)), || {
        let least = signed(-held);
        let most = signed(TOP - held);
        localised!(
            "grant-out-of-bounds",
            member = &name,
            held = amount(held, item),
            top = TOP,
            least = least,
            most = most
        )
    })?;
    let manager = tx.get_or_create_member(&request.caller).await?.key;
    cx.audit_entry.change("balance", held, held + change);
    let news = if change > 0 {
        tx.gain(member.key, item, change, GRANTED, manager).await?;
        say!(locale, "grant-given", member = name, amount = amount(change, item))
    } else {
        tx.spend(member.key, item, -change, GRANTED, manager).await??;
        say!(locale, "grant-taken", member = name, amount = amount(-change, item))
    };
    let text = paragraphs([news, balances(locale, tx.wallet(member.key).await?)]);
    let wallet = Shortcut::new("wallet", "👛", localised!("grant-button-wallet")).button(locale);
    Ok(Reply::Public(Message::card(colour::GOLD, say!(locale, "grant-title"), text).buttons([wallet])))
}

impl EnumChoice for Item {
    fn label(value: String) -> LocalisedText {
        localised!("choice-payment", value = value)
    }
}

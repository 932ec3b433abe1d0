//! `/setup grant`

use crate::chat::colour;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{bold, paragraphs};
use crate::hall::balances::{amount, balances};
use crate::hall::conduct::ensure_not_resetting;
use crate::hall::controls::Shortcut;
use crate::hall::{Context, Options, Result, ensure};
use crate::rules::tags::Reason;
use crate::rules::wallet::{GRANT, TOP};
use crate::words::signed;
use crate::{phrase, say};

pub const GRANTED: Reason = Reason::new("grant");

pub async fn grant(cx: &mut Context, request: &Request) -> Result<Reply> {
    let (item, change) = (request.need_choice("item")?, GRANT.check("amount", request.need("amount")?)?);
    ensure(change != 0, || phrase!("grant-nothing"))?;
    ensure_not_resetting(&cx.tx)?;
    let (tx, words) = (&mut cx.tx, &cx.words);
    let member = tx.enrol(request.need_member("member")?).await?;
    let (name, held) = (bold(&member.name), tx.wallet(member.key).await?.of(item));
    ensure((0..=TOP).contains(&(held + change)), || {
        let (least, most) = (signed(-held), signed(TOP - held));
        phrase!(
            "grant-out-of-bounds",
            member = &name,
            held = amount(held, item),
            top = TOP,
            least = least,
            most = most
        )
    })?;
    let manager = tx.enrol(&request.caller).await?.key;
    cx.act.change("balance", held, held + change);
    let news = if change > 0 {
        tx.gain(member.key, item, change, GRANTED, manager).await?;
        say!(words, "grant-given", member = name, amount = amount(change, item))
    } else {
        tx.spend(member.key, item, -change, GRANTED, manager).await??;
        say!(words, "grant-taken", member = name, amount = amount(-change, item))
    };
    let text = paragraphs([news, balances(words, tx.wallet(member.key).await?)]);
    let wallet = Shortcut::new("wallet", "👛", phrase!("grant-button-wallet")).button(words);
    Ok(Reply::Public(Message::card(colour::GOLD, say!(words, "grant-title"), text).buttons([wallet])))
}

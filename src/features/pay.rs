//! `/pay`

use crate::chat::request::Person;
use crate::options;
use crate::rules::range::Range;
use crate::rules::wallet::Item;

use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{bold, relative};
use crate::hall::balances::coins;
use crate::hall::eligibility::{ensure_established, ensure_not_banned};
use crate::hall::{Context, Feature, Result, command, ensure};
use crate::rules::calendar::Day;
use crate::rules::settings::DAILY_LIMIT;
use crate::rules::tags::Reason;
use crate::store::{Invariant, Storage};
use crate::{localised, say};

const PAYMENT: Reason = Reason::new("payment");
const AMOUNT: Range = Range::new(1, DAILY_LIMIT.max);

options! {
    struct Pay { member: Person, amount: i64 = AMOUNT }
}

pub fn feature() -> Feature {
    Feature::optional("pay", localised!("payments"))
        .command(command("pay", pay))
        .ledger_reason(PAYMENT, localised!("pay-reason"))
        .storage(Storage { invariants: vec![Invariant::between_members(&PAYMENT)], ..Storage::default() })
}

async fn pay(cx: &mut Context, request: &Request, Pay { member, amount }: Pay) -> Result<Reply> {
    let limit = cx.tx.settings.policy.transfer_limit;
    let tx = &mut cx.tx;
    let locale = &cx.locale;
    ensure(limit > 0, || localised!("pay-off"))?;

    ensure(member.id != request.caller.id, || localised!("pay-oneself"))?;
    let me = tx.get_or_create_member(&request.caller).await?;
    let payee = tx.get_or_create_member(&member).await?;
    let name = bold(&payee.name);
    ensure_established(tx, me.key).await?;
    ensure_not_banned(tx, &cx.registry, &payee).await?;
    // A payee could otherwise restart their daily limit by being forgotten.
    ensure(tx.restricted_until(payee.key).await?.is_none(), || {
        localised!("pay-returned-lately", member = &name)
    })?;
    if let Some(room) = tx.room_to_win(payee.key).await? {
        ensure(room > 0, || localised!("pay-no-room-at-all", member = &name))?;
        ensure(amount <= room, || localised!("pay-no-room", member = &name, room = coins(room)))?;
    }
    let midnight = Day::of(tx.now, &tx.settings.zone).end;
    let (paid, until) = tx.add_to_quota(format!("paid {}", me.key), amount, midnight).await?;
    ensure(paid <= limit, || {
        let left = (limit - paid + amount).max(0);
        localised!("pay-over-limit", limit = coins(limit), left = left, when = relative(until))
    })?;
    tx.spend(me.key, Item::Coins, amount, PAYMENT, payee.key).await??;
    let overflow = tx.gain(payee.key, Item::Coins, amount, PAYMENT, me.key).await?;
    ensure(overflow == 0, || localised!("pay-wallet-full", member = &name))?;
    tx.note_coins_moved(&[(payee.key, amount), (me.key, -amount)]);
    tx.count_winnings(payee.key, amount).await?;
    let text = say!(locale, "pay-done", payer = bold(&me.name), payee = name, coins = coins(amount));
    Ok(Reply::Public(Message::plain(text)))
}

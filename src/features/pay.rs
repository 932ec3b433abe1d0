//! `/pay`

use crate::rules::range::Range;
use crate::rules::wallet::Item;

use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{bold, relative};
use crate::hall::balances::coins;
use crate::hall::conduct::{ensure_established, ensure_not_banned};
use crate::hall::{Accepts, Context, Feature, Options, Result, command, ensure};
use crate::rules::calendar::Day;
use crate::rules::settings::DAILY_LIMIT;
use crate::rules::tags::Reason;
use crate::store::{Invariant, Storage};
use crate::{phrase, say};

const PAYMENT: Reason = Reason::new("payment");
const AMOUNT: Range = Range::new(1, DAILY_LIMIT.max);

pub fn feature() -> Feature {
    Feature::new()
        .command(command("pay", pay).required("member", Accepts::Member).required("amount", AMOUNT))
        .ledger_reason(PAYMENT, phrase!("pay-reason"))
        .storage(Storage { invariants: vec![Invariant::between_members(&PAYMENT)], ..Storage::default() })
}

async fn pay(cx: &mut Context, request: &Request) -> Result<Reply> {
    let (limit, tx, words) = (cx.tx.settings.policy.transfer_limit, &mut cx.tx, &cx.words);
    ensure(limit > 0, || phrase!("pay-off"))?;
    let (person, amount) = (request.need_member("member")?, AMOUNT.check("amount", request.need("amount")?)?);
    ensure(person.id != request.caller.id, || phrase!("pay-oneself"))?;
    let (me, payee) = (tx.enrol(&request.caller).await?, tx.enrol(person).await?);
    let name = bold(&payee.name);
    ensure_established(tx, me.key).await?;
    ensure_not_banned(tx, &payee).await?;
    // Being forgotten would otherwise start their day's limit afresh.
    ensure(tx.restricted_until(payee.key).await?.is_none(), || {
        phrase!("pay-returned-lately", member = &name)
    })?;
    if let Some(room) = tx.room_to_win(payee.key).await? {
        ensure(amount <= room, || phrase!("pay-no-room", member = &name, room = coins(room)))?;
    }
    let midnight = Day::of(tx.now, &tx.settings.zone).end;
    let (paid, until) = tx.add_to_quota(format!("paid {}", me.key), amount, midnight).await?;
    ensure(paid <= limit, || {
        let left = (limit - paid + amount).max(0);
        phrase!("pay-over-limit", limit = coins(limit), left = left, when = relative(until))
    })?;
    tx.spend(me.key, Item::Coins, amount, PAYMENT, payee.key).await??;
    let cut = tx.gain(payee.key, Item::Coins, amount, PAYMENT, me.key).await?;
    ensure(cut == 0, || phrase!("pay-wallet-full", member = &name))?;
    tx.note_coins_moved(&[(payee.key, amount), (me.key, -amount)]);
    tx.count_winnings(payee.key, amount).await?;
    let text = say!(words, "pay-done", payer = bold(&me.name), payee = name, coins = coins(amount));
    Ok(Reply::Public(Message::plain(text)))
}

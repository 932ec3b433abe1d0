//! `/daily`

use crate::chat::colour;
use crate::chat::reply::{Button, Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{bold, lines, paragraphs, relative};
use crate::hall::balances::{balances, coins, cut_note};
use crate::hall::controls::Shortcut;
use crate::hall::{Context, Feature, Result, command};
use crate::rules::event::Event;
use crate::rules::gift::{self, STREAK_STEP, STREAK_TOP, TooSoon};
use crate::rules::tags::Reason;
use crate::rules::wallet::Item;
use crate::{phrase, say};

const DAILY: Reason = Reason::new("daily");
const STREAK_FEATS: [i64; 3] = [7, 30, 100];

pub fn feature() -> Feature {
    Feature::new().command(command("daily", daily)).ledger_reason(DAILY, phrase!("daily-reason"))
}

async fn daily(cx: &mut Context, request: &Request) -> Result<Reply> {
    let (tx, words) = (&mut cx.tx, &cx.words);
    let (me, now, zone) = (tx.enrol(&request.caller).await?, tx.now, tx.settings.zone.clone());
    let account = tx.account(me.key).await?;
    let gift = gift::claim(account.gift, now, &zone)
        .map_err(|TooSoon { next }| phrase!("daily-too-soon", when = relative(next)))?;
    account.gift = Some(gift);
    let gained = gift.coins(tx.settings.policy.gift);
    if STREAK_FEATS.contains(&gift.streak) {
        tx.publish(Event::Achieved { member: me.key, feat: format!("streak-{}", gift.streak).into() });
    }
    let cut = tx.gain(me.key, Item::Coins, gained, DAILY, None).await?
        + tx.gain(me.key, Item::Keys, 1, DAILY, None).await?;

    let streak = if STREAK_STEP * gift.streak >= STREAK_TOP {
        say!(words, "daily-streak-best", streak = gift.streak)
    } else {
        say!(words, "daily-streak", streak = gift.streak, more = coins(STREAK_STEP))
    };
    let unwrapped = say!(words, "daily-unwrapped", member = bold(&me.name), coins = coins(gained));
    let text = paragraphs([
        lines([unwrapped, streak, cut_note(words, cut)]),
        balances(words, tx.wallet(me.key).await?),
        say!(words, "daily-next", when = relative(gift.until)),
    ]);
    let buttons =
        cx.directory.ware_buttons(words).map(Button::primary).chain([Shortcut::daily_gift().button(words)]);
    Ok(Reply::Public(Message::card(colour::GOLD, say!(words, "daily-title"), text).buttons(buttons)))
}

//! `/daily`

pub mod rules;

use self::rules::{MAX_STREAK_BONUS, STREAK_STEP, TooSoon, streak_bonus};
use crate::chat::colour;
use crate::chat::reply::{Button, Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{bold, lines, paragraphs, relative};
use crate::hall::balances::{balances, coins, overflow_note};
use crate::hall::components::Shortcut;
use crate::hall::{Context, Feature, Result, command};
use crate::rules::event::Event;
use crate::rules::tags::Milestone;
use crate::rules::tags::Reason;
use crate::rules::wallet::Item;
use crate::{localised, say};

const DAILY: Reason = Reason::new("daily");
const STREAK_MILESTONES: [(i64, Milestone); 3] =
    [(7, Milestone::new("streak-7")), (30, Milestone::new("streak-30")), (100, Milestone::new("streak-100"))];

pub fn feature() -> Feature {
    Feature::optional("daily", localised!("daily-gift"))
        .command(command("daily", daily))
        .ledger_reason(DAILY, localised!("daily-reason"))
}

async fn daily(cx: &mut Context, request: &Request) -> Result<Reply> {
    let tx = &mut cx.tx;
    let locale = &cx.locale;
    let me = tx.get_or_create_member(&request.caller).await?;
    let now = tx.now;
    let zone = tx.settings.zone.clone();
    let account = tx.account(me.key).await?;
    let gift = rules::claim(account.gift, now, &zone)
        .map_err(|TooSoon { next }| localised!("daily-too-soon", when = relative(next)))?;
    account.gift = Some(gift);
    let gained = tx.settings.policy.gift + streak_bonus(gift.streak);
    if let Some((_, milestone)) = STREAK_MILESTONES.into_iter().find(|(days, _)| *days == gift.streak) {
        tx.publish(Event::Achieved { member: me.key, milestone });
    }
    let overflow = tx.gain(me.key, Item::Coins, gained, DAILY, None).await?
        + tx.gain(me.key, Item::Keys, 1, DAILY, None).await?;

    let streak = if streak_bonus(gift.streak) == MAX_STREAK_BONUS {
        say!(locale, "daily-streak-best", streak = gift.streak)
    } else {
        say!(locale, "daily-streak", streak = gift.streak, more = coins(STREAK_STEP))
    };
    let unwrapped = say!(locale, "daily-unwrapped", member = bold(&me.name), coins = coins(gained));
    let text = paragraphs([
        lines([unwrapped, streak, overflow_note(locale, overflow)]),
        balances(locale, tx.wallet(me.key).await?),
        say!(locale, "daily-next", when = relative(gift.until)),
    ]);
    let buttons = cx
        .registry
        .shop_link_buttons(locale)
        .map(Button::primary)
        .chain([Shortcut::daily_gift().button(locale)]);
    Ok(Reply::Public(Message::card(colour::GOLD, say!(locale, "daily-title"), text).buttons(buttons)))
}

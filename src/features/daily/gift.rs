//! `/daily`

use super::reminder::StartReminders;
use super::rules::{self, MAX_STREAK_BONUS, STREAK_STEP, TooSoon, streak_bonus};
use crate::chat::colour;
use crate::chat::component::Component;
use crate::chat::reply::{Button, Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{aside, bold, lines, paragraphs, relative, role};
use crate::hall::balances::{amount, balances, coins, overflow_note};
use crate::hall::components::Shortcut;
use crate::hall::{Context, Result};
use crate::i18n::{Locale, and_list};
use crate::rules::event::Event;
use crate::rules::gift::Gift;
use crate::rules::ids::{MemberKey, RoleId};
use crate::rules::tags::{Milestone, Reason};
use crate::rules::wallet::Item;
use crate::store::Tx;
use crate::{localised, say};

pub const DAILY: Reason = Reason::new("daily");
pub const STREAK_KEPT: Reason = Reason::new("streak");
const STREAK_MILESTONES: [(i64, Milestone); 3] =
    [(7, Milestone::new("streak-7")), (30, Milestone::new("streak-30")), (100, Milestone::new("streak-100"))];

pub async fn take(cx: &mut Context, request: &Request) -> Result<Reply> {
    let (tx, locale) = (&mut cx.tx, &cx.locale);
    let me = tx.get_or_create_member(&request.caller).await?;
    let (gift, after_a_gap) = claim(tx, locale, me.key).await?;
    if let Some((_, milestone)) = STREAK_MILESTONES.into_iter().find(|(days, _)| *days == gift.streak) {
        tx.publish(Event::Achieved { member: me.key, milestone });
    }
    // Discord lists @everyone, whose id is the server's, in no member's roles.
    let is_held = |(id, _): &(RoleId, i64)| request.roles.contains(id) || id.0 == tx.server.0;
    let incomes: Vec<_> = tx.settings.policy.role_income.iter().copied().filter(is_held).collect();
    let gained = tx.settings.policy.gift
        + streak_bonus(gift.streak)
        + incomes.iter().map(|(_, coins)| coins).sum::<i64>();
    let mut overflow = tx.gain(me.key, Item::Coins, gained, DAILY, None).await?
        + tx.gain(me.key, Item::Keys, 1, DAILY, None).await?;
    let (day, item, count) = rules::next_present(gift.streak);
    let present = if day == gift.streak {
        overflow += tx.gain(me.key, item, count, DAILY, None).await?;
        say!(locale, "daily-present", day = day, present = amount(count, item))
    } else {
        aside(say!(locale, "daily-next-present", day = day, present = amount(count, item)))
    };

    let text = paragraphs([
        lines([
            say!(locale, "daily-unwrapped", member = bold(&me.name), coins = coins(gained)),
            income_line(locale, &incomes),
            after_a_gap,
            streak_line(locale, gift.streak),
            present,
            overflow_note(locale, overflow),
        ]),
        balances(locale, tx.wallet(me.key).await?),
        say!(locale, "daily-next", when = relative(gift.until)),
    ]);
    let buttons = cx.registry.shop_link_buttons(locale).map(Button::primary).chain([
        Shortcut::daily_gift().button(locale),
        StartReminders {}.button("🔔", say!(locale, "reminder-button")),
    ]);
    Ok(Reply::Public(Message::card(colour::GOLD, say!(locale, "daily-title"), text).buttons(buttons)))
}

/// Records today's gift. After missed days, it also returns a line that says what became of the streak.
async fn claim(tx: &mut Tx, locale: &Locale, member: MemberKey) -> Result<(Gift, String)> {
    let (now, zone) = (tx.now, tx.settings.zone.clone());
    let last = tx.account(member).await?.gift;
    let mut gift = rules::claim(last, now, &zone)
        .map_err(|TooSoon { next }| localised!("daily-too-soon", when = relative(next)))?;
    let mut news = String::new();
    // A streak of one day is not worth a life.
    if let Some(last) = last.filter(|last| last.streak > 1 && gift.streak == 1) {
        news = match rules::lives_to_keep_streak(last.days_missed(now, &zone), tx.wallet(member).await?.lives)
        {
            Some(lives) => {
                tx.spend(member, Item::Lives, lives, STREAK_KEPT, None).await??;
                gift.streak += last.streak;
                say!(locale, "daily-streak-kept", days = lives)
            }
            None => say!(locale, "daily-streak-ended", streak = last.streak),
        };
    }
    tx.account(member).await?.gift = Some(gift);
    Ok((gift, news))
}

fn income_line(locale: &Locale, incomes: &[(RoleId, i64)]) -> String {
    if incomes.is_empty() {
        return String::new();
    }
    let each = incomes.iter().map(|&(id, coins)| format!("{} +{}", role(id), locale.number(coins)));
    say!(locale, "daily-income", roles = and_list(each, incomes.len()))
}

fn streak_line(locale: &Locale, streak: i64) -> String {
    match streak_bonus(streak) {
        MAX_STREAK_BONUS => say!(locale, "daily-streak-best", streak = streak),
        _ => say!(locale, "daily-streak", streak = streak, more = coins(STREAK_STEP)),
    }
}

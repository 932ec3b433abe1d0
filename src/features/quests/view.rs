//! A member's quests, with their progress.

use super::store::{DealtQuest, QuestState};
use crate::chat::colour;
use crate::chat::component::Component;
use crate::chat::reply::{Message, Style};
use crate::chat::text::{aside, lines, paragraphs, relative};
use crate::hall::balances::amount;
use crate::i18n::Locale;
use crate::rules::calendar::Day;
use crate::{components, say};

/// The most unclaimed quests of earlier days that are shown. With today's, they fill two rows of buttons.
const OLD_CLAIMS_SHOWN: usize = 7;

components! {
    "claim" Claim { day: i64, quest: String },
    "swap-quest" Swap { day: i64, quest: String },
}

pub fn quest_list(locale: &Locale, today: Day, dealt: &[DealtQuest<'_>], news: String) -> Message {
    let current = dealt.iter().filter(|it| it.day == today.number && it.state != QuestState::Swapped);
    let waiting =
        dealt.iter().rev().filter(|it| it.day < today.number && it.is_claimable()).take(OLD_CLAIMS_SHOWN);
    let shown: Vec<(usize, &DealtQuest<'_>)> = (1..).zip(current.chain(waiting)).collect();
    let listed = |is_old: bool| {
        lines(
            shown
                .iter()
                .filter(|(_, it)| (it.day < today.number) == is_old)
                .map(|&(n, it)| line(locale, n, it)),
        )
    };
    let claim = |&(number, it): &(usize, &DealtQuest<'_>)| {
        let claim = Claim { day: it.day, quest: it.quest.name.to_owned() };
        it.is_claimable()
            .then(|| claim.button("🎁", say!(locale, "quests-claim", number = number)).style(Style::Success))
    };
    let swap = |&(number, it): &(usize, &DealtQuest<'_>)| {
        let swap = Swap { day: it.day, quest: it.quest.name.to_owned() };
        it.may_be_swapped(dealt).then(|| swap.button("🔄", say!(locale, "quests-swap", number = number)))
    };
    let older = Some(listed(true)).filter(|older| !older.is_empty());
    let text = paragraphs([
        news,
        if shown.is_empty() { say!(locale, "quests-all-off") } else { listed(false) },
        older.map(|older| lines([say!(locale, "quests-waiting"), older])).unwrap_or_default(),
        aside(say!(locale, "quests-next", when = relative(today.end))),
    ]);
    Message::card(colour::GOLD, say!(locale, "quests-title"), text)
        .button_rows(&shown.iter().filter_map(claim).collect::<Vec<_>>())
        .button_rows(&shown.iter().filter_map(swap).collect::<Vec<_>>())
}

fn line(locale: &Locale, number: usize, dealt: &DealtQuest<'_>) -> String {
    let quest = dealt.quest;
    let (item, count) = dealt.quest.pay;
    let mark = match dealt.state {
        QuestState::Claimed => "✅",
        _ if dealt.is_claimable() => "🎁",
        _ => "▫️",
    };
    let done = dealt.done.min(quest.times);
    let times = quest.times;
    let progress = say!(
        locale,
        "quests-line",
        quest = &quest.wording,
        done = done,
        times = times,
        pay = amount(count, item)
    );
    format!("{mark} **{number}.** {progress}")
}

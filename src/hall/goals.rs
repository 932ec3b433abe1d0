//! Quests and achievements as the registry declares them, and the announcement of an earned achievement.

use crate::chat::limits;
use crate::chat::reply::Message;
use crate::chat::text::{fitting, lines};
use crate::i18n::{Locale, LocalisedText, and_list};
use crate::rules::ids::MemberKey;
use crate::rules::stat::{Stat, UnlockedAchievement};
use crate::rules::tags::FeatureId;
use crate::rules::wallet::Item;
use crate::say;

const NAMES_SHOWN: usize = 3;

pub struct Quest {
    /// The quest's id. It is stored, so a released one never changes.
    pub name: &'static str,
    pub wording: LocalisedText,
    pub stat: Stat,
    pub times: i64,
    pub pay: (Item, i64),
    /// The quest is offered only where one of these games is on.
    pub games: Vec<FeatureId>,
    pub needs_others: bool,
}

pub struct Achievement {
    /// The achievement's id. It is stored, so a released one never changes.
    pub name: &'static str,
    pub title: LocalisedText,
    pub how: LocalisedText,
    pub stat: Stat,
    pub times: i64,
    /// Whether its title can be worn.
    pub is_wearable: bool,
}

/// Adds the unlocked achievements to a message, the hardest first. `name_of` gives a member's display name.
pub fn announce(
    locale: &Locale,
    achievements: &[Achievement],
    message: Message,
    unlocked: &[UnlockedAchievement],
    name_of: impl Fn(MemberKey) -> String,
) -> Message {
    let line = |achievement: &Achievement| {
        let earners = (0..).zip(unlocked.iter().filter(|it| it.achievement == achievement.name));
        let names: Vec<String> = earners
            .map(|(index, it)| if index < NAMES_SHOWN { name_of(it.member) } else { String::new() })
            .collect();
        let Achievement { title, how, .. } = achievement;
        (!names.is_empty()).then(|| {
            say!(
                locale,
                "achievement-earned",
                title = title,
                how = how,
                members = and_list(names, NAMES_SHOWN)
            )
        })
    };
    let news = lines(fitting(achievements.iter().rev().filter_map(line), limits::FIELD));
    match message.embed {
        Some(_) => message.field(say!(locale, "achievement-news"), news),
        None => Message { content: lines([message.content, news]), ..message },
    }
}

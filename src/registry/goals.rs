//! The quests and achievements. They name what games publish, and no game knows of them.

use crate::hall::goals::{Achievement, Quest};
use crate::localised;
use crate::rules::stat::Stat;
use crate::rules::stat::Stat::{Contest, ContestWon, Play, PlayOf, Win, WinOf};
use crate::rules::tags::{FeatureId, Kind, Milestone};
use crate::rules::wallet::Item::{Coins, Keys};

const TABLES: &[&str] = &["candy", "payday", "arena"];
const ALONE: bool = false;
const WITH_OTHERS: bool = true;
const BADGE: bool = false;
const TITLE: bool = true;

fn play(kind: &'static str) -> Stat {
    PlayOf(Kind::new(kind))
}

fn win(kind: &'static str) -> Stat {
    WinOf(Kind::new(kind))
}

fn milestone(name: &'static str) -> Stat {
    Stat::Milestone(Milestone::new(name))
}

pub fn quests() -> Vec<Quest> {
    let quest = |name, stat, times, pay, games: &[&'static str], needs_others| Quest {
        name,
        wording: localised!("quest", name = name, times = times),
        stat,
        times,
        pay,
        games: games.iter().map(|game| FeatureId::new(game)).collect(),
        needs_others,
    };
    vec![
        quest("play", Play, 3, (Coins, 300), TABLES, ALONE),
        quest("win", Win, 2, (Coins, 350), TABLES, ALONE),
        quest("contest", Contest, 2, (Coins, 350), TABLES, WITH_OTHERS),
        quest("contest-won", ContestWon, 1, (Keys, 1), TABLES, WITH_OTHERS),
        quest("royale", play("royale"), 1, (Coins, 250), &["candy"], ALONE),
        quest("party", play("party"), 1, (Coins, 250), &["candy"], ALONE),
        quest("party-won", win("party"), 1, (Keys, 1), &["candy"], ALONE),
        quest("payday", play("payday"), 2, (Coins, 250), &["payday"], ALONE),
        quest("payday-won", win("payday"), 1, (Coins, 300), &["payday"], ALONE),
        quest("payday-party", play("payday-party"), 1, (Coins, 250), &["payday"], ALONE),
        quest("payday-party-won", win("payday-party"), 1, (Coins, 350), &["payday"], ALONE),
        quest("lottery", milestone("lottery"), 1, (Keys, 1), &["payday"], ALONE),
        quest("duel", play("duel"), 1, (Coins, 250), &["arena"], WITH_OTHERS),
        quest("duel-won", win("duel"), 1, (Coins, 350), &["arena"], WITH_OTHERS),
        quest("double-blow", milestone("double-blow"), 3, (Coins, 300), &["arena"], WITH_OTHERS),
        quest("bout-won", milestone("bout-won"), 1, (Coins, 250), &["career"], ALONE),
        quest("good-run", milestone("good-run"), 1, (Coins, 300), &["career"], ALONE),
        quest("league-won", milestone("league-won"), 1, (Coins, 300), &["league"], ALONE),
        quest("beast", milestone("beast-visit"), 1, (Coins, 200), &["beast"], ALONE),
        quest("spin", milestone("spin"), 1, (Coins, 150), &["wheel"], ALONE),
    ]
}

/// The achievements, from the easiest to the hardest.
pub fn achievements() -> Vec<Achievement> {
    let achievement = |name, stat, times, is_wearable| Achievement {
        name,
        title: localised!("achievement-title", name = name),
        how: localised!("achievement-how", name = name),
        stat,
        times,
        is_wearable,
    };
    vec![
        achievement("first-win", Win, 1, BADGE),
        achievement("first-quest", milestone("quest"), 1, BADGE),
        achievement("first-finery", milestone("finery"), 1, BADGE),
        achievement("first-bout", milestone("bout-won"), 1, BADGE),
        achievement("first-temper", milestone("temper"), 1, BADGE),
        achievement("first-league-win", milestone("league-won"), 1, BADGE),
        achievement("first-beast", milestone("beast-felled"), 1, BADGE),
        achievement("games-10", Play, 10, BADGE),
        achievement("spins-10", milestone("spin"), 10, BADGE),
        achievement("rivals-3", ContestWon, 3, TITLE),
        achievement("lottery-3", milestone("lottery"), 3, BADGE),
        achievement("parties-3", win("party"), 3, BADGE),
        achievement("paydays-5", win("payday"), 5, BADGE),
        achievement("payday-parties-3", win("payday-party"), 3, BADGE),
        achievement("duels-5", win("duel"), 5, BADGE),
        achievement("royale", win("royale"), 1, TITLE),
        achievement("streak-7", milestone("streak-7"), 1, TITLE),
        achievement("first-champion", milestone("champion-beaten"), 1, TITLE),
        achievement("finds-10", milestone("find"), 10, BADGE),
        achievement("legendary-find", milestone("legendary-find"), 1, TITLE),
        achievement("royales-10", play("royale"), 10, BADGE),
        achievement("blows-25", milestone("double-blow"), 25, TITLE),
        achievement("jackpot", milestone("jackpot"), 1, TITLE),
        achievement("quests-25", milestone("quest"), 25, TITLE),
        achievement("contests-50", Contest, 50, TITLE),
        achievement("payday-cup", win("payday-tournament"), 1, TITLE),
        achievement("duel-cup", win("duel-tournament"), 1, TITLE),
        achievement("games-100", Play, 100, TITLE),
        achievement("spins-100", milestone("spin"), 100, TITLE),
        achievement("parties-25", win("party"), 25, TITLE),
        achievement("paydays-50", win("payday"), 50, TITLE),
        achievement("duels-50", win("duel"), 50, TITLE),
        achievement("streak-30", milestone("streak-30"), 1, TITLE),
        achievement("good-runs-50", milestone("good-run"), 50, TITLE),
        achievement("champions-6", milestone("champion-beaten"), 6, TITLE),
        achievement("all-stars", milestone("all-stars"), 1, TITLE),
        achievement("finds-35", milestone("find"), 35, TITLE),
        achievement("league-wins-50", milestone("league-won"), 50, TITLE),
        achievement("beast-attacks-30", milestone("beast-attack"), 30, TITLE),
        achievement("last-blow", milestone("last-blow"), 1, TITLE),
        achievement("league-champion", milestone("league-champion"), 1, TITLE),
        achievement("beasts-8", milestone("beast-felled"), 8, TITLE),
        achievement("finery-10", milestone("finery"), 10, TITLE),
        achievement("royales-won-10", win("royale"), 10, TITLE),
        achievement("lottery-50", milestone("lottery"), 50, TITLE),
        achievement("rivals-100", ContestWon, 100, TITLE),
        achievement("quests-200", milestone("quest"), 200, TITLE),
        achievement("great-royale", milestone("great-royale"), 1, TITLE),
        achievement("champion", milestone("champion"), 1, BADGE),
        achievement("jackpots-10", milestone("jackpot"), 10, TITLE),
        achievement("streak-100", milestone("streak-100"), 1, TITLE),
        achievement("games-1000", Play, 1_000, TITLE),
    ]
}

//! What quests and achievements count, read from the events that games publish.

use serde::{Deserialize, Serialize};

use super::event::{Event, Finish, Finisher};
use super::ids::MemberKey;
use super::tags::{Kind, Milestone};

/// Something that quests and achievements count. Its `Display` text is stored.
#[derive(Clone, Debug, PartialEq, Eq, strum::Display)]
pub enum Stat {
    /// A game played to its end, even against the computer.
    #[strum(to_string = "play")]
    Play,
    #[strum(to_string = "win")]
    Win,
    #[strum(to_string = "play:{0}")]
    PlayOf(Kind),
    #[strum(to_string = "win:{0}")]
    WinOf(Kind),
    /// A game between members that counts.
    #[strum(to_string = "contest")]
    Contest,
    #[strum(to_string = "contest-won")]
    ContestWon,
    #[strum(to_string = "feat:{0}")]
    Milestone(Milestone),
}

/// An achievement that a member has just earned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnlockedAchievement {
    pub member: MemberKey,
    pub achievement: String,
}

pub fn stats_in(event: &Event) -> Vec<(MemberKey, Stat)> {
    match event {
        Event::Achieved { member, milestone } => vec![(*member, Stat::Milestone(milestone.clone()))],
        Event::Finished(finish) => {
            let stayed = finish
                .finishers
                .iter()
                .filter(|it| !it.has_left && finish.counts_for(it) && it.member.user.is_some());
            stayed.flat_map(|it| of_finisher(finish, it).map(|stat| (it.member.key, stat))).collect()
        }
        _ => Vec::new(),
    }
}

fn of_finisher(finish: &Finish, finisher: &Finisher) -> impl Iterator<Item = Stat> {
    let mut rivals = finish.finishers.iter().filter(|it| it.seat != finisher.seat);
    // Without this, second accounts that are too new to stake could still hand their owner a quest.
    let could_be_fed =
        !finisher.is_newcomer && finish.finishers.len() > 1 && rivals.clone().all(|it| it.is_newcomer);
    let played = !(could_be_fed && rivals.all(|it| it.has_left));
    let won = finisher.won && !could_be_fed;
    let counts = finish.is_contest && !finisher.is_newcomer;
    [
        (played, Stat::Play),
        (played, Stat::PlayOf(finish.kind.clone())),
        (won, Stat::Win),
        (won, Stat::WinOf(finish.kind.clone())),
        (counts, Stat::Contest),
        (counts && won, Stat::ContestWon),
    ]
    .into_iter()
    .filter_map(|(is_done, stat)| is_done.then_some(stat))
}

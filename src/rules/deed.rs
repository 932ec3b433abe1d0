//! What quests and achievements count, read from the events that games publish.

use serde::{Deserialize, Serialize};

use super::event::{Event, Finish, Finisher};
use super::ids::MemberKey;
use super::tags::{Feat, Kind};

/// Stored as it is displayed.
#[derive(Clone, Debug, PartialEq, Eq, strum::Display)]
pub enum Deed {
    /// To its end, and the computer will do.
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
    Feat(Feat),
}

/// An achievement that a member has just earned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Earned {
    pub member: MemberKey,
    pub achievement: String,
}

pub fn deeds_in(event: &Event) -> Vec<(MemberKey, Deed)> {
    match event {
        Event::Achieved { member, feat } => vec![(*member, Deed::Feat(feat.clone()))],
        Event::Finished(finish) => {
            let stayed = finish
                .finishers
                .iter()
                .filter(|it| !it.has_left && finish.counts_for(it) && it.member.user.is_some());
            stayed.flat_map(|it| of_finisher(finish, it).map(|deed| (it.member.key, deed))).collect()
        }
        _ => Vec::new(),
    }
}

fn of_finisher(finish: &Finish, finisher: &Finisher) -> impl Iterator<Item = Deed> {
    let mut rivals = finish.finishers.iter().filter(|it| it.seat != finisher.seat);
    // Or second accounts that are too new to stake could still hand their owner a quest.
    let could_be_fed =
        !finisher.is_newcomer && finish.finishers.len() > 1 && rivals.clone().all(|it| it.is_newcomer);
    let played = !(could_be_fed && rivals.all(|it| it.has_left));
    let (won, counts) = (finisher.won && !could_be_fed, finish.is_contest && !finisher.is_newcomer);
    [
        (played, Deed::Play),
        (played, Deed::PlayOf(finish.kind.clone())),
        (won, Deed::Win),
        (won, Deed::WinOf(finish.kind.clone())),
        (counts, Deed::Contest),
        (counts && won, Deed::ContestWon),
    ]
    .into_iter()
    .filter_map(|(is_done, deed)| is_done.then_some(deed))
}

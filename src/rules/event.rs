//! What happened to a member. A game publishes it, and knows nothing of who listens.

use std::ops::RangeInclusive;

use super::audit_entry::AuditEntry;
use super::ids::{ChannelId, GameId, MemberKey, RoleId};
use super::leaderboard::Entrant;
use super::member::Member;
use super::outcome::Seat;
use super::tags::{Kind, LeaderboardName, Milestone};
use crate::input::blocklist::Block;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Finished(Finish),
    /// A finished game moved these ratings in its channel, from the first figure to the second.
    Rated {
        game: GameId,
        changes: Vec<(Seat, [i64; 2])>,
    },
    Scored(Score),
    Achieved {
        member: MemberKey,
        milestone: Milestone,
    },
    /// They were first on a leaderboard when its season ended.
    Crowned {
        member: MemberKey,
        leaderboard: LeaderboardName,
        season: i64,
    },
    /// For the managers' log.
    Logged(AuditEntry),

    /// A manager has confirmed the reset of one member. [`Event::Resetting`] follows.
    MemberResetBegun {
        member: MemberKey,
    },
    /// A manager has confirmed the reset of the whole server. [`Event::Resetting`] follows for each batch of members.
    ServerResetBegun,
    /// These members' games are over, and their wallets and places are about to be reset.
    Resetting {
        members: RangeInclusive<MemberKey>,
    },
    /// A name must show nowhere from now on.
    Struck(Block),
    RoleDeleted(RoleId),
    /// The server has a new time zone.
    ZoneChanged,
    /// A channel or a thread is gone, and its games have been called off.
    ChannelDeleted(ChannelId),
    /// Nothing can be shown in it any more, and its games have been called off.
    ThreadLocked(ChannelId),
    /// Their games are over, and their account is about to be blanked.
    Forgetting {
        member: MemberKey,
    },
}

/// A table's game was played to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finish {
    pub game: GameId,
    pub kind: Kind,
    pub parent_channel: ChannelId,
    /// None for a game that moves no rating.
    pub rated_on: Option<LeaderboardName>,
    pub is_draw: bool,
    /// It ended before each side had made its first moves, so it counts only against those who left.
    pub is_cut_short: bool,
    /// It was between members and it counted, whether or not its game has ratings.
    pub is_contest: bool,
    /// By seat, without the computers.
    pub finishers: Vec<Finisher>,
}

impl Finish {
    /// Whether the result goes on this member's record and moves their rating.
    pub fn counts_for(&self, finisher: &Finisher) -> bool {
        !finisher.is_void && (!self.is_cut_short || finisher.has_left)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finisher {
    pub seat: Seat,
    pub member: Member,
    pub place: usize,
    pub won: bool,
    /// They resigned, or stayed away.
    pub has_left: bool,
    /// They made their first moves.
    pub has_played: bool,
    /// They were reset while it ran, so it leaves them no record.
    pub is_void: bool,
    /// They are too new to be rated.
    pub is_newcomer: bool,
}

/// One more game on a leaderboard that adds points up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub leaderboard: LeaderboardName,
    pub parent_channel: ChannelId,
    pub entrant: Entrant,
    pub points: i64,
    pub won: bool,
    /// The highest of these ranks equal totals.
    pub tiebreak: i64,
}

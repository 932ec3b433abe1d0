//! Events. A game or feature publishes them, and knows nothing of who listens.

use std::ops::RangeInclusive;

use super::audit_entry::AuditEntry;
use super::ids::{ChannelId, GameId, MemberKey, RoleId};
use super::leaderboard::Entrant;
use super::member::Member;
use super::outcome::Seat;
use super::tags::{Kind, LeaderboardName, Milestone, Reason};
use crate::input::blocklist::Block;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Finished(Finish),
    /// A game of this kind was played to its end, at a table or not.
    Played(Kind),
    /// A game night's game has ended or was called off, with this many members in it.
    NightEnded {
        night: i64,
        kind: Kind,
        members: usize,
    },
    /// The last event of a transaction in which a member played or coins moved. Its listeners must move no coins.
    Activity {
        player: Option<MemberKey>,
        /// The sum of the coins that were added and taken, for each reason.
        coins: Vec<(Reason, i64)>,
    },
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
    /// A member was first on a leaderboard when its season ended.
    Crowned {
        member: MemberKey,
        leaderboard: LeaderboardName,
        season: i64,
    },
    /// An entry for the audit log.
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
    /// A manager has struck a name, which must show nowhere from now on.
    Struck(Block),
    RoleDeleted(RoleId),
    /// The server has a new time zone.
    ZoneChanged,
    /// A channel or a thread is gone, and its games have been called off.
    ChannelDeleted(ChannelId),
    /// A thread was locked, so nothing can be shown in it, and its games have been called off.
    ThreadLocked(ChannelId),
    /// A member's account is about to be blanked. Their games are already over.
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
    /// The leaderboard whose ratings the game moves. None if it is unrated.
    pub rated_on: Option<LeaderboardName>,
    pub is_draw: bool,
    /// True if the game ended before each side had made its first moves. It then counts only against those who left.
    pub is_cut_short: bool,
    /// True if the game was between members and counted, whether or not its kind has ratings.
    pub is_contest: bool,
    /// The members who played, in seat order, without the computers.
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
    /// True if the member resigned or forfeited by staying away.
    pub has_left: bool,
    /// True if the member made their first moves.
    pub has_played: bool,
    /// True if the member was reset during the game, which then leaves them no record.
    pub is_void: bool,
    /// True if the member is too new to be rated.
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
    /// Ranks entrants with equal totals. An entrant's highest value counts.
    pub tiebreak: i64,
}

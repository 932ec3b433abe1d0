//! One numbered game from its lobby to its result: who sits at it, what they staked, and how it ended.

use jiff::{SignedDuration, Timestamp};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::bracket::{Bracket, Slot};
use super::dice::SealedDice;
use super::ids::{ChannelId, GameId, LoadoutId, MemberKey, RoleId, UserId};
use super::member::Member;
use super::outcome::{Outcome, Seat};
use super::proof::Proof;
use super::reward::RewardLabel;
use super::stat::UnlockedAchievement;
use super::tags::Kind;
use super::timeouts::Timeouts;
use crate::input::name::Name;

/// How many moves each side must have made for a win to count.
pub const MIN_MOVES: u8 = 2;

#[derive(Clone, Debug)]
pub struct Table {
    pub id: GameId,
    pub kind: Kind,
    /// The version of the game's stored state, options and result.
    pub format: u32,
    /// The players, indexed by seat.
    pub players: Vec<Player>,
    pub deadline: Option<Timestamp>,
    pub state: State,
}

/// The part of a table that is stored as one JSON value. It names members only by their seats.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    pub phase: Phase,
    pub dice: SealedDice,
    pub options: TableOptions,
    pub mode: Mode,
    /// The tournament of which this is a match.
    pub parent: Option<(GameId, Slot)>,
    pub ending: Option<Ending>,
    pub rematched: bool,
    /// The rematch that was offered last.
    #[serde(default)]
    pub rematch: Option<GameId>,
    /// True if the game is a friendly because a member was forgotten a short while ago.
    #[serde(default)]
    pub has_returner: bool,
    /// The seats that were too new to be rated when it began.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub newcomers: Vec<Seat>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub resigned: Vec<Seat>,
    /// How many more moves each seat must make for a win to count. Empty where that doesn't matter.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves_due: Vec<u8>,
    /// The seats of members who were reset while it ran. They get nothing from it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub voided: Vec<Seat>,
    #[serde(default)]
    pub is_opened_by_manager: bool,
    /// The achievements that its players have earned in it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unlocked: Vec<UnlockedAchievement>,
    /// True if no member opened the lobby. It then starts when its time is up.
    #[serde(default)]
    pub is_hostless: bool,
    /// The role that a hostless lobby mentions when it opens.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ping: Option<RoleId>,
    /// The number of the game night that opened it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub night: Option<i64>,
    /// Whether the bot may open threads in the channel, as of the latest click on the lobby.
    #[serde(default)]
    pub may_open_threads: bool,
    /// The thread that was opened for this match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thread: Option<ChannelId>,
}

/// What the game was opened with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableOptions {
    pub stake: i64,
    /// How long the lobby stays open. None for the game's usual time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lobby_time: Option<SignedDuration>,
    /// House rules without which its draws can't be read, a line each. Its proof keeps them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub setting: Vec<String>,
    /// The winner's reward. It is stored as `prize`, since one game's own options have a `reward`.
    #[serde(default, rename = "prize", skip_serializing_if = "Option::is_none")]
    pub reward: Option<RewardLabel>,
    /// The coins that a manager has put up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prize_coins: Option<i64>,
    /// One of the game's themes. None lets the game choose.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub theme: Option<String>,
    /// The game's own options, which only the game reads.
    #[serde(flatten)]
    own: Map<String, Value>,
}

/// A table that someone wants opened.
pub struct Offer {
    pub options: TableOptions,
    /// The host comes first. With no players, the lobby has no host.
    pub players: Vec<Player>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Phase {
    Lobby,
    Playing {
        /// The game's own state, which only the game reads. It stays text, since a tree of a crowd's values is slow to build.
        game: Box<RawValue>,
        #[serde(flatten)]
        timeouts: Timeouts,
    },
    Knockout(Bracket),
}

/// Whether a game counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Rated,
    /// No rating and no stake: two of its members have had their games for the day, one has just come back, or
    /// there are too few who are not new.
    Friendly,
    /// One member against the computer.
    Practice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Played(Settlement),
    Expired,
    Declined,
    Withdrawn,
    Stopped,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settlement {
    pub winnings: Vec<(Seat, i64)>,
    /// Winnings that did not fit into a full wallet.
    pub overflow: i64,
    /// What went back to the losers, because a winner was at the day's limit.
    #[serde(default)]
    pub capped: i64,
    /// Winners who got nothing, because they were banned or reset while it ran.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub disqualified: Vec<Seat>,
    /// True if the game ended before each side had made its first moves, so that the win doesn't count.
    #[serde(default)]
    pub is_cut_short: bool,
    /// Who got its reward.
    #[serde(default)]
    pub rewarded: Option<Seat>,
    /// Who got how much of the coins that a manager put up.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub prizes: Vec<(Seat, i64)>,
    /// Each rated seat's rating in this channel, before and after.
    pub ratings: Vec<(Seat, [i64; 2])>,
    /// The game's own result, which only the game reads.
    pub result: Value,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// None for a computer player.
    pub member: Option<Member>,
    /// False while a challenged member has not accepted.
    pub seated: bool,
    /// False once the game is over for them.
    pub active: bool,
    /// The coins held for them.
    pub stake: i64,
    pub loadout: Option<Loadout>,
}

/// Something of their own with which a player enters a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loadout {
    pub id: LoadoutId,
    pub name: Name,
    pub equipment: Option<Name>,
}

impl TableOptions {
    pub fn staking(stake: Option<i64>) -> Self {
        Self { stake: stake.unwrap_or(0), ..Self::default() }
    }

    /// True if coins or a reward ride on the game. No computer plays then.
    pub fn has_a_prize(&self) -> bool {
        self.stake > 0 || self.has_a_managers_prize()
    }

    pub fn has_a_managers_prize(&self) -> bool {
        self.reward.is_some() || self.prize_coins.is_some()
    }

    /// These options for a further game, for which no manager has put anything up.
    pub fn without_managers_prize(&self) -> Self {
        Self { reward: None, prize_coins: None, ..self.clone() }
    }

    /// Reads the options that belong to the game, as the type in which it wrote them.
    pub fn own<T: DeserializeOwned>(&self) -> serde_json::Result<T> {
        Ok(Flattened::deserialize(&self.own)?.fields)
    }

    pub fn set_own(&mut self, options: &impl Serialize) -> serde_json::Result<()> {
        self.own = serde_json::from_value(serde_json::to_value(Flattened { fields: options })?)?;
        Ok(())
    }
}

/// Lets `()` stand for a struct with no fields.
#[derive(Serialize, Deserialize)]
struct Flattened<T> {
    #[serde(flatten)]
    fields: T,
}

impl Player {
    pub fn computer() -> Self {
        Self { member: None, seated: true, active: true, stake: 0, loadout: None }
    }

    pub fn seated(member: Member) -> Self {
        Self { member: Some(member), ..Self::computer() }
    }

    pub fn challenged(member: Member) -> Self {
        Self { seated: false, ..Self::seated(member) }
    }

    pub fn with(self, loadout: Option<Loadout>) -> Self {
        Self { loadout, ..self }
    }

    pub fn key(&self) -> Option<MemberKey> {
        self.member.as_ref().map(|member| member.key)
    }

    pub fn user(&self) -> Option<UserId> {
        self.member.as_ref()?.user
    }
}

impl Table {
    pub fn new(id: GameId, kind: Kind, format: u32, options: TableOptions, dice: SealedDice) -> Self {
        let state = State {
            phase: Phase::Lobby,
            dice,
            options,
            mode: Mode::Rated,
            parent: None,
            ending: None,
            rematched: false,
            rematch: None,
            has_returner: false,
            newcomers: Vec::new(),
            resigned: Vec::new(),
            moves_due: Vec::new(),
            voided: Vec::new(),
            is_opened_by_manager: false,
            unlocked: Vec::new(),
            is_hostless: false,
            ping: None,
            night: None,
            may_open_threads: false,
            thread: None,
        };
        Self { id, kind, format, players: Vec::new(), deadline: None, state }
    }

    pub fn is_over(&self) -> bool {
        self.state.ending.is_some()
    }

    pub fn is_lobby(&self) -> bool {
        !self.is_over() && matches!(self.state.phase, Phase::Lobby)
    }

    /// The host's seat, which is that of whoever has sat longest. None for a hostless lobby.
    pub fn host(&self) -> Option<Seat> {
        (!self.state.is_hostless).then_some(0)
    }

    pub fn is_hosted_by(&self, user: UserId) -> bool {
        self.host().is_some_and(|host| self.seat_of(user) == Some(host))
    }

    pub fn seats(&self) -> std::ops::Range<Seat> {
        0..self.players.len()
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.players.iter().position(|player| player.user() == Some(user))
    }

    /// The seat that waits for a challenged member's answer.
    pub fn challenged(&self) -> Option<Seat> {
        self.players.iter().position(|player| !player.seated)
    }

    pub fn members(&self) -> Vec<(Seat, MemberKey)> {
        self.players.iter().enumerate().filter_map(|(seat, player)| Some((seat, player.key()?))).collect()
    }

    pub fn pot(&self) -> i64 {
        self.players.iter().map(|player| player.stake).sum()
    }

    pub fn timeouts(&self) -> Option<&Timeouts> {
        match &self.state.phase {
            Phase::Playing { timeouts, .. } => Some(timeouts),
            _ => None,
        }
    }

    /// Who ran out of time in the turn that resolved last.
    pub fn late_seats(&self) -> &[Seat] {
        self.timeouts().map_or(&[], |timeouts| &timeouts.missed)
    }

    pub fn has_left(&self, seat: Seat) -> bool {
        self.state.resigned.contains(&seat)
            || self.timeouts().is_some_and(|it| it.has_forfeited_by_absence(seat))
    }

    /// Whether this seat has made enough moves for a win by it or over it to count.
    pub fn has_played(&self, seat: Seat) -> bool {
        self.state.moves_due.get(seat).is_none_or(|&due| due == 0)
    }

    /// Whether the winners, or all of the others, have hardly played. Second accounts could hand over such a win.
    pub fn is_cut_short(&self, outcome: &Outcome) -> bool {
        let (winners, others): (Vec<Seat>, Vec<Seat>) =
            self.seats().partition(|seat| outcome.winners.contains(seat));
        let have_played =
            |side: Vec<Seat>| side.is_empty() || side.into_iter().any(|seat| self.has_played(seat));
        !have_played(winners) || !have_played(others)
    }

    /// True if every player has forfeited by staying away, so that nothing was played.
    pub fn is_deserted(&self) -> bool {
        self.timeouts().is_some_and(|it| self.seats().all(|seat| it.has_forfeited_by_absence(seat)))
    }

    pub fn proof(&self) -> Proof {
        Proof::new(self.id, self.kind.clone(), &self.state.dice, Vec::new())
            .in_setting(self.state.options.setting.clone())
    }

    pub fn settlement(&self) -> Option<&Settlement> {
        match &self.state.ending {
            Some(Ending::Played(settlement)) => Some(settlement),
            _ => None,
        }
    }
}

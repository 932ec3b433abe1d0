//! One numbered game from its lobby to its result: who sits at it, what they staked, and how it ended.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::arena::combat::Combatant;
use super::arena::fights::Spoils;
use super::bracket::{Bracket, Slot};
use super::candy::hosted::HostedGame;
use super::dice::SealedDice;
use super::ids::{FighterId, GameId, MemberKey, UserId};
use super::name::Name;
use super::proof::Proof;
use super::sitting::{Kind, Sitting};
use super::table::{Outcome, Seat};

#[derive(Clone, Debug, PartialEq)]
pub struct Gathering {
    pub id: GameId,
    pub kind: Kind,
    /// The host's comes first.
    pub chairs: Vec<Chair>,
    pub deadline: Option<Timestamp>,
    pub state: State,
}

/// The part that is stored as one JSON value. It names members only by their seats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub phase: Phase,
    pub dice: SealedDice,
    pub terms: Terms,
    pub footing: Footing,
    /// The tournament of which this is a match.
    pub parent: Option<(GameId, Slot)>,
    pub ending: Option<Ending>,
    pub rematched: bool,
}

/// What the host asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub stake: i64,
    pub rounds: Option<u32>,
    /// The fighters of a duel, as they were at the challenge.
    pub builds: Option<[Combatant; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(clippy::large_enum_variant, reason = "a request holds one or two, and most are being played")]
pub enum Phase {
    Lobby,
    Hosted(HostedGame),
    Playing(Sitting),
    Knockout(Bracket),
}

/// Whether a game counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Footing {
    Rated,
    /// Two of its members have had their games for the day: no rating and no stake.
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
    pub cut: i64,
    /// In this channel, before and after.
    pub ratings: Vec<(Seat, [i64; 2])>,
    pub spoils: Option<Spoils>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chair {
    /// A computer player has none.
    pub member: Option<Member>,
    /// False while a challenged member has not accepted.
    pub seated: bool,
    /// False once the game is over for them.
    pub active: bool,
    /// The coins held for them.
    pub stake: i64,
    pub champion: Option<Champion>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub key: MemberKey,
    /// None once they have been forgotten, and the name is then empty.
    pub user: Option<UserId>,
    pub name: String,
}

/// The fighter that a duellist brings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Champion {
    pub id: FighterId,
    pub name: Name,
    pub weapon: Option<Name>,
}

impl Chair {
    pub fn computer() -> Self {
        Self { member: None, seated: true, active: true, stake: 0, champion: None }
    }

    pub fn taken_by(member: Member) -> Self {
        Self { member: Some(member), ..Self::computer() }
    }

    pub fn offered_to(member: Member) -> Self {
        Self { seated: false, ..Self::taken_by(member) }
    }

    pub fn with(self, champion: Option<Champion>) -> Self {
        Self { champion, ..self }
    }

    pub fn key(&self) -> Option<MemberKey> {
        self.member.as_ref().map(|member| member.key)
    }

    pub fn user(&self) -> Option<UserId> {
        self.member.as_ref()?.user
    }
}

impl Gathering {
    pub fn new(id: GameId, kind: Kind, terms: Terms, dice: SealedDice) -> Self {
        let footing = Footing::Rated;
        let state =
            State { phase: Phase::Lobby, dice, terms, footing, parent: None, ending: None, rematched: false };
        Self { id, kind, chairs: Vec::new(), deadline: None, state }
    }

    pub fn is_over(&self) -> bool {
        self.state.ending.is_some()
    }

    pub fn is_lobby(&self) -> bool {
        !self.is_over() && matches!(self.state.phase, Phase::Lobby)
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.chairs.iter().position(|chair| chair.user() == Some(user))
    }

    /// The seat that waits for a challenged member's answer.
    pub fn challenged(&self) -> Option<Seat> {
        self.chairs.iter().position(|chair| !chair.seated)
    }

    pub fn members(&self) -> Vec<(Seat, MemberKey)> {
        self.chairs.iter().enumerate().filter_map(|(seat, chair)| Some((seat, chair.key()?))).collect()
    }

    pub fn pot(&self) -> i64 {
        self.chairs.iter().map(|chair| chair.stake).sum()
    }

    pub fn sitting(&self) -> Option<&Sitting> {
        match &self.state.phase {
            Phase::Playing(sitting) => Some(sitting),
            _ => None,
        }
    }

    /// What a button must carry in order not to be stale.
    pub fn turn(&self) -> u32 {
        match &self.state.phase {
            Phase::Lobby | Phase::Knockout(_) => 0,
            Phase::Hosted(game) => game.events + 1,
            Phase::Playing(sitting) => sitting.table().turn(),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match &self.state.phase {
            Phase::Lobby | Phase::Hosted(_) => None,
            Phase::Playing(sitting) => sitting.table().outcome(),
            Phase::Knockout(bracket) => bracket.outcome(),
        }
    }

    pub fn proof(&self) -> Proof {
        Proof::new(self.id, &self.kind.to_string(), &self.state.dice, Vec::new())
    }

    pub fn settlement(&self) -> Option<&Settlement> {
        match &self.state.ending {
            Some(Ending::Played(settlement)) => Some(settlement),
            _ => None,
        }
    }
}

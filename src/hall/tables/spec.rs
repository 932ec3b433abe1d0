//! What the hall needs to know of a game before anyone plays it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use jiff::SignedDuration;

use super::loadouts::Loadouts;
use crate::chat::colour;
use crate::chat::text::command;
use crate::hall::leaderboard::Leaderboard;
use crate::hall::proofs::DrawKind;
use crate::i18n::LocalisedText;
use crate::localised;
use crate::rules::bracket::MAX_ENTRANTS;
use crate::rules::outcome::Seat;
use crate::rules::table::Table;
use crate::rules::tags::Kind;

/// [`Spec::new`] describes a game for two that takes turns. Set any field that differs.
#[derive(Clone)]
pub struct Spec {
    pub kind: Kind,
    pub title: LocalisedText,
    pub emoji: &'static str,
    pub colour: u32,
    pub seats: RangeInclusive<usize>,
    /// At Start, computers fill a game with no stake up to this many.
    pub computers_fill_to: usize,
    pub computer_name: fn(Seat) -> LocalisedText,
    pub limit: Limit,
    pub clock: Clock,
    /// How long its lobby or challenge stays open.
    pub lobby_time: SignedDuration,
    /// Its lobby starts when that time is up, instead of expiring.
    pub starts_by_itself: bool,
    /// Each round is posted anew, and leaves its story in the message before.
    pub message_per_round: bool,

    /// The commands that start one and show one again, such as `nim start`.
    pub start_command: String,
    pub board_command: String,
    /// Whether its results go on members' records.
    pub is_recorded: bool,
    pub daily_limit: DailyLimit,
    /// Its choice in `/schedule add`, if a game night can be one of these.
    pub night: Option<&'static str>,
    /// The leaderboard of its ratings.
    pub leaderboard: Option<Leaderboard>,
    pub tournament: Option<TournamentNames>,
    /// For a game that each player enters with something of their own.
    pub loadouts: Option<Arc<dyn Loadouts>>,
    /// None for a game with no secret and no proof.
    pub draws: Option<Vec<DrawKind>>,
}

/// How many may run at once in a channel or thread.
#[derive(Clone)]
pub enum Limit {
    /// One of all the kinds that name this group.
    OnePerChannel { group: &'static str },
    /// Beside a tournament's match. A member who asks for a second is told this.
    OnePerMember { refusal: LocalisedText },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Clock {
    /// Each turn lasts as long as the server's managers say.
    Turns,
    /// A round closes after this long, whether or not anyone moves.
    Rounds(SignedDuration),
    /// No deadline. Once idle for this long, it is timed out when someone starts another.
    Untimed { gives_way_after: SignedDuration },
}

/// Which of its games count towards the few that two members may have with each other in a day.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DailyLimit {
    All,
    /// Among more players than this, nobody can steer a pot to a friend.
    StakedOfUpTo(usize),
}

#[derive(Clone)]
pub struct TournamentNames {
    /// Its choice in `/tournament start`.
    pub choice: &'static str,
    pub title: LocalisedText,
    /// As in "a knockout of ...".
    pub matches: LocalisedText,
}

impl Spec {
    pub fn new(name: &'static str, emoji: &'static str, title: LocalisedText) -> Self {
        let board_command = format!("{name} board");
        Self {
            kind: Kind::new(name),

            emoji,
            colour: colour::HALL,
            seats: 2..=2,
            computers_fill_to: 0,
            computer_name: |_| localised!("computer"),
            limit: Limit::OnePerMember {
                refusal: localised!("already-playing", game = &title, board = command(&board_command)),
            },
            clock: Clock::Turns,
            lobby_time: SignedDuration::from_mins(5),
            starts_by_itself: false,
            message_per_round: false,

            start_command: format!("{name} start"),
            board_command,
            is_recorded: true,
            daily_limit: DailyLimit::All,
            night: None,
            leaderboard: None,
            tournament: None,
            loadouts: None,
            draws: Some(Vec::new()),
            title,
        }
    }

    pub fn rated_on(self, leaderboard: Leaderboard) -> Self {
        Self { leaderboard: Some(leaderboard), ..self }
    }

    /// Only for a game for two.
    pub fn in_tournaments(self, choice: &'static str, title: LocalisedText, matches: LocalisedText) -> Self {
        Self { tournament: Some(TournamentNames { choice, title, matches }), ..self }
    }

    pub fn drawing(self, draws: impl IntoIterator<Item = DrawKind>) -> Self {
        Self { draws: Some(draws.into_iter().collect()), ..self }
    }

    pub fn max_seats(&self) -> usize {
        *self.seats.end()
    }

    /// Such a game is offered to one rival, and begins when they sit down.
    pub fn is_for_two(&self) -> bool {
        self.max_seats() == 2
    }

    pub fn starts_at_deadline(&self, lobby: &Table) -> bool {
        self.starts_by_itself || lobby.host().is_none()
    }

    /// Its lobby can fill faster than anyone could follow.
    pub fn is_for_a_crowd(&self) -> bool {
        self.max_seats() > MAX_ENTRANTS
    }

    /// Nobody's click ends such a game, so its end is a new message too.
    pub fn is_driven_by_clock(&self) -> bool {
        self.message_per_round && matches!(self.clock, Clock::Rounds(_))
    }

    pub fn exclusive_group(&self) -> Option<&'static str> {
        if let Limit::OnePerChannel { group } = self.limit { Some(group) } else { None }
    }
}

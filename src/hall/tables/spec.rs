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
use crate::rules::prize::PrizeSplit;
use crate::rules::table::Table;
use crate::rules::tags::Kind;

/// [`Spec::new`] describes a game for two that takes turns. Set any field that differs.
#[derive(Clone)]
pub struct Spec {
    /// The game's id. It is stored with every table, so a released one never changes.
    pub kind: Kind,
    pub title: LocalisedText,
    pub emoji: &'static str,
    pub colour: u32,
    /// The fewest and the most players, computers included.
    pub seats: RangeInclusive<usize>,
    /// At Start, computers fill a game with no stake or reward up to this many players.
    pub computers_fill_to: usize,
    pub computer_name: fn(Seat) -> LocalisedText,
    pub limit: Limit,
    pub clock: Clock,
    /// How long its lobby or challenge stays open.
    pub lobby_time: SignedDuration,
    /// True if the lobby starts when `lobby_time` is up, instead of expiring.
    pub starts_by_itself: bool,
    /// True if each round is posted as a new message, and the previous message keeps its round's summary.
    pub message_per_round: bool,

    /// The path of the command that starts a game, such as `nim start`.
    pub start_command: String,
    /// The path of the command that shows a running game again, such as `nim board`.
    pub board_command: String,
    /// Whether its results go on members' records.
    pub is_recorded: bool,
    pub daily_limit: DailyLimit,
    /// The game's choice in `/schedule add`. None if it can't be scheduled as a game night.
    pub night: Option<&'static str>,
    pub prize_split: PrizeSplit,
    /// The themes that can be asked for.
    pub themes: Vec<TableTheme>,
    /// The leaderboard of the game's ratings. None if it is unrated.
    pub leaderboard: Option<Leaderboard>,
    /// The names of its knockout tournament. None if it has none.
    pub tournament: Option<TournamentNames>,
    /// Set for a game that each player enters with something of their own.
    pub loadouts: Option<Arc<dyn Loadouts>>,
    /// The draws that the game makes. None for a game with no secret and no proof.
    pub draws: Option<Vec<DrawKind>>,
}

/// How many games of a kind may run at once in a channel or thread.
#[derive(Clone)]
pub enum Limit {
    /// One game among all the kinds that name this group.
    OnePerChannel { group: &'static str },
    /// One game for each member, not counting a tournament's match. A member who asks for a second gets `refusal`.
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

/// Which games of a kind count towards the few that two members may have with each other in a day.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DailyLimit {
    All,
    /// Only staked games with up to this many players. Among more, nobody can steer a pot to a friend.
    StakedOfUpTo(usize),
}

/// A look and a story for a game, which change none of its rules.
#[derive(Clone)]
pub struct TableTheme {
    /// It is stored, so a released one never changes.
    pub name: String,
    pub title: LocalisedText,
}

#[derive(Clone)]
pub struct TournamentNames {
    /// The game's choice in `/tournament start`.
    pub choice: &'static str,
    pub title: LocalisedText,
    /// What the matches are called, to complete "a knockout of ...".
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
            prize_split: PrizeSplit::WINNER_TAKES_ALL,
            themes: Vec::new(),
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

    /// Lets the game be played in knockout tournaments. It must be a game for two.
    pub fn in_tournaments(self, choice: &'static str, title: LocalisedText, matches: LocalisedText) -> Self {
        Self { tournament: Some(TournamentNames { choice, title, matches }), ..self }
    }

    /// Declares the game's draws. A proof with any other draw is rejected.
    pub fn drawing(self, draws: impl IntoIterator<Item = DrawKind>) -> Self {
        Self { draws: Some(draws.into_iter().collect()), ..self }
    }

    pub fn max_seats(&self) -> usize {
        *self.seats.end()
    }

    /// True for a game with two seats. It is offered to one rival, and begins when they sit down.
    pub fn is_for_two(&self) -> bool {
        self.max_seats() == 2
    }

    pub fn starts_at_deadline(&self, lobby: &Table) -> bool {
        self.starts_by_itself || lobby.host().is_none()
    }

    /// True if the game seats so many that its lobby can fill faster than anyone could follow.
    pub fn is_for_a_crowd(&self) -> bool {
        self.max_seats() > MAX_ENTRANTS
    }

    /// True if the clock drives the game. No click ends it, so its result is posted as a new message too.
    pub fn is_driven_by_clock(&self) -> bool {
        self.message_per_round && matches!(self.clock, Clock::Rounds(_))
    }

    pub fn exclusive_group(&self) -> Option<&'static str> {
        if let Limit::OnePerChannel { group } = self.limit { Some(group) } else { None }
    }
}

//! What each button, menu and form asks for.
//!
//! Old messages keep their controls for ever, so a released verb and its arguments never change.

use crate::chat::control;
use crate::chat::reply::{Button, Style};
use crate::rules::arena::fights::Verdict;
use crate::rules::candy::Omen;
use crate::rules::ids::{ChannelId, FighterId, GameId, InteractionId, MemberKey};
use crate::rules::standing::{Board, Scope};
use crate::rules::table::Move;
use crate::rules::wallet::Item;

macro_rules! actions {
    ($($(#[$doc:meta])* $verb:literal $name:ident { $($field:ident: $type:ty),* }),* $(,)?) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Action {
            $($(#[$doc])* $name { $($field: $type),* }),*
        }

        impl Action {
            pub fn id(&self) -> String {
                match self {
                    $(Self::$name { $($field),* } => control::write($verb, &[$($field),*])),*
                }
            }

            pub fn verb(&self) -> &'static str {
                match self {
                    $(Self::$name { .. } => $verb),*
                }
            }

            pub fn parse(id: &str) -> Option<Self> {
                let (verb, mut arguments) = control::read(id)?;
                let action = match verb {
                    $($verb => Self::$name { $($field: arguments.take()?),* },)*
                    _ => return None,
                };
                arguments.is_spent().then_some(action)
            }
        }
    };
}

actions! {
    /// Runs a slash command with no options.
    "run" Run { path: String },
    "help" Help {},
    "cancel" Cancel {},

    "join" Join { game: GameId },
    "pick" PickFighter { game: GameId },
    "leave" Leave { game: GameId },
    "start" Start { game: GameId },
    "computer" Computer { game: GameId },
    "play" Play { game: GameId, turn: u32, play: Move },
    "resign" Resign { game: GameId },
    "rematch" Rematch { game: GameId },
    "verify" Verify { game: GameId },

    "roster" Roster {},
    "event" Event { game: GameId, turn: u32, omen: Omen },
    "gold" Gold { game: GameId },
    "finish" Finish { game: GameId, turn: u32 },

    /// `since` tells this verdict from a later one on the same fighter.
    "verdict" Verdict { fighter: FighterId, since: i64, verdict: Verdict },
    "fighters" Fighters { page: usize },
    "armory" Armory { page: usize },
    /// `offer` is the interaction that showed the button, which works once.
    "copy" Copy { to: ChannelId, offer: InteractionId },

    "again" SpinAgain { member: MemberKey, after: GameId },
    "odds" Odds { page: usize },
    "buy" Buy { item: Item, offer: InteractionId },
    "ledger" Ledger { member: MemberKey, page: usize },
    "board" Leaderboard { board: Board, scope: Scope, season: i64, page: usize },
    "boards" PickBoard { scope: Scope, season: i64 },

    "season" EndSeason { season: i64 },
    "keep" KeepSeason {},
    /// Games after `up_to` began after the question was asked, and go on.
    "stop" Stop { up_to: GameId },
    "forget" Forget { member: MemberKey },
}

impl Action {
    pub fn run(path: &str) -> Self {
        Self::Run { path: path.to_owned() }
    }

    pub fn button(&self, emoji: &'static str, label: impl Into<String>) -> Button {
        Button {
            id: self.id(),
            label: label.into(),
            emoji: Some(emoji),
            style: Style::Secondary,
            disabled: false,
        }
    }

    pub fn confirmation(&self) -> [Button; 2] {
        [self.button("✅", "Confirm").style(Style::Danger), Self::Cancel {}.button("✖️", "Cancel")]
    }
}

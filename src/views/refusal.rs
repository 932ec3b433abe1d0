//! Refusals. Each names its cause and says what to do instead. A game's own are beside its other wording.

use crate::chat::reply::{Message, Reply};
use crate::chat::text::{bold, figure, list, quote};
use crate::rules::name::{BadName, LONGEST, NotFound};
use crate::rules::range::OutOfRange;
use crate::rules::settings::Attraction;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(pub(super) String);

impl From<Refusal> for Reply {
    fn from(refusal: Refusal) -> Self {
        Self::Private(Message::plain(format!("🚫 {}", refusal.0)))
    }
}

pub(super) fn because(text: impl Into<String>) -> Refusal {
    Refusal(text.into())
}

pub fn try_again() -> Reply {
    Reply::Private(Message::plain(
        "⏳ The hall is too busy to answer right now. Please try again in a moment.",
    ))
}

pub fn apology() -> Reply {
    Reply::Private(Message::plain(
        "😓 Sorry, something went wrong on my side. Nothing was changed; please try again.",
    ))
}

pub fn cancelled() -> Message {
    Message::plain("Cancelled. Nothing was changed.")
}

pub fn no_server() -> Refusal {
    because("Games are played in a server, not in direct messages. Try `/help` in one of its channels.")
}

pub fn managers_only() -> Refusal {
    because(
        "Only this server's managers can do that: it takes Manage Server, or the role set in `/setup manager`.",
    )
}

pub fn unknown() -> Refusal {
    because(
        "I don't know that command or button. It may be from another version; `/help` lists what there is.",
    )
}

pub fn missing(option: &str) -> Refusal {
    because(format!(
        "This command needs its `{option}` option. Pick one from Discord's list and send it again."
    ))
}

pub fn bot_account() -> Refusal {
    because("That is a bot account, and bots neither play nor own anything. Pick a member.")
}

pub fn switched_off(game: Attraction) -> Refusal {
    let name = super::setup::attraction(game);
    because(format!(
        "{name} is switched off in this channel. A manager can switch it on with `/setup games`."
    ))
}

impl From<OutOfRange> for Refusal {
    fn from(OutOfRange { what, given, range }: OutOfRange) -> Self {
        let (min, max) = (figure(range.min), figure(range.max));
        because(format!("The {what} must be from {min} to {max}, not {}.", figure(given)))
    }
}

impl From<BadName> for Refusal {
    fn from(fault: BadName) -> Self {
        because(format!("That name {}.", bad_name(fault)))
    }
}

pub(super) fn bad_name(fault: BadName) -> String {
    match fault {
        BadName::Empty => format!("is empty; type 1 to {LONGEST} characters"),
        BadName::TooLong => format!("is too long; keep it to {LONGEST} characters"),
        BadName::Control => "holds a control character; type it again without".to_owned(),
        BadName::Invisible => "is invisible; give it at least one character that shows".to_owned(),
    }
}

/// `otherwise` is the advice when there is nothing to suggest.
pub fn not_found(thing: &str, miss: &NotFound, otherwise: &str) -> Refusal {
    let names = |names: &[String]| list(names.iter().map(|name| bold(name)), 8);
    because(match miss {
        NotFound::Several { typed, candidates } => {
            format!(
                "{} fits more than one {thing}: {}. Type the one you mean exactly.",
                quote(typed),
                names(candidates)
            )
        }
        NotFound::Unknown { typed, nearest } if nearest.is_empty() => {
            format!("There is no {thing} called {} here. {otherwise}", quote(typed))
        }
        NotFound::Unknown { typed, nearest } => {
            format!("There is no {thing} called {} here. Nearest: {}.", quote(typed), names(nearest))
        }
    })
}

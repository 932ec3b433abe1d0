//! How a handler fails. A refusal names its cause and says what to do instead.

use crate::chat::limits::Breach;
use crate::chat::text::{bold, quote};
use crate::i18n::{Argument, LocalisedText, and_list};
use crate::input::name::{BadName, MAX_NAME_LEN, NotFound};
use crate::localised;
use crate::rules::range::OutOfRange;
use crate::store::StoreError;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a handler failed. Every variant rolls the transaction back.
#[derive(Debug)]
pub enum Error {
    Refused(LocalisedText),
    /// A double click that would have spent something. It is ignored.
    DoubleClick,
    Store(StoreError),
    Bug(String),
}

impl<T: Into<LocalisedText>> From<T> for Error {
    fn from(cause: T) -> Self {
        Self::Refused(cause.into())
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<Breach> for Error {
    fn from(breach: Breach) -> Self {
        Self::Bug(breach.to_string())
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Bug(error.to_string())
    }
}

pub fn ensure(condition: bool, refusal: impl FnOnce() -> LocalisedText) -> Result<()> {
    if condition { Ok(()) } else { Err(refusal().into()) }
}

/// The refusal for input that no message of this release could have sent.
pub fn unknown() -> LocalisedText {
    localised!("unknown")
}

impl From<OutOfRange> for LocalisedText {
    fn from(OutOfRange { what, given, range }: OutOfRange) -> Self {
        localised!("out-of-range", option = what, min = range.min, max = range.max, given = given)
    }
}

impl From<BadName> for LocalisedText {
    fn from(fault: BadName) -> Self {
        localised!("bad-name", fault = name_fault(fault), longest = MAX_NAME_LEN)
    }
}

/// The key by which a catalogue message selects its variant for this fault.
pub fn name_fault(fault: BadName) -> &'static str {
    match fault {
        BadName::Empty => "empty",
        BadName::TooLong => "long",
        BadName::Control => "control",
        BadName::Invisible => "invisible",
    }
}

/// The refusal for a name with no single match.
/// `message` gets the case (`several`, `near` or `none`), what was typed, and the names to offer instead.
pub fn not_found(
    miss: &NotFound,
    message: fn(&str, LocalisedText, Argument) -> LocalisedText,
) -> LocalisedText {
    let (case, typed, names) = match miss {
        NotFound::Several { typed, candidates } => ("several", typed, candidates),
        NotFound::Unknown { typed, nearest } if nearest.is_empty() => ("none", typed, nearest),
        NotFound::Unknown { typed, nearest } => ("near", typed, nearest),
    };
    message(case, quote(typed), and_list(names.iter().map(|name| bold(name)), 8))
}

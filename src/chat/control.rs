//! The id of a button, menu or form: a format version, a verb and its arguments, as in `1:play:12:3:roll`.
//!
//! All that a control needs is in its id, so it works after a restart and on old messages. Those keep their
//! controls for ever, so a released verb and its arguments never change.

use std::fmt::Display;

use super::reply::{Button, Style};

const VERSION: &str = "1";

/// What a button, menu or form asks for. [`controls!`](crate::controls) declares one.
pub trait Control: Sized + Send + 'static {
    const VERB: &'static str;

    fn id(&self) -> String;

    fn parse(id: &str) -> Option<Self>;

    fn button(&self, emoji: &'static str, label: impl Into<String>) -> Button {
        Button {
            id: self.id(),
            label: label.into(),
            emoji: Some(emoji),
            style: Style::Secondary,
            disabled: false,
        }
    }
}

/// Declares a struct for each verb, whose fields are its arguments: `"join" Join { game: GameId }`.
#[macro_export]
macro_rules! controls {
    ($($(#[$doc:meta])* $verb:literal $name:ident { $($field:ident: $type:ty),* }),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $name { $(pub $field: $type),* }

        impl $crate::chat::control::Control for $name {
            const VERB: &'static str = $verb;

            fn id(&self) -> String {
                $crate::chat::control::write($verb, &[$(&self.$field),*])
            }

            fn parse(id: &str) -> Option<Self> {
                let [$($field),*] = $crate::chat::control::arguments($verb, id)?;
                Some(Self { $($field: $field.parse().ok()?),* })
            }
        }
    )*};
}

pub fn write(verb: &str, arguments: &[&dyn Display]) -> String {
    arguments.iter().fold(format!("{VERSION}:{verb}"), |id, argument| format!("{id}:{argument}"))
}

/// None for an id of a format that this release does not know.
pub fn verb(id: &str) -> Option<&str> {
    id.strip_prefix(VERSION)?.strip_prefix(':')?.split(':').next()
}

/// The last argument takes the rest of the id, so it may hold colons.
pub fn arguments<'a, const COUNT: usize>(wanted: &str, id: &'a str) -> Option<[&'a str; COUNT]> {
    let mut parts = id.splitn(COUNT + 2, ':');
    (parts.next()? == VERSION && parts.next()? == wanted)
        .then(|| parts.collect::<Vec<_>>().try_into().ok())?
}

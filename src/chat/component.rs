//! The id of a button, menu or modal: a format version, an id prefix and its arguments, as in `1:play:12:3:roll`.
//!
//! All that a component needs is in its id, so it works after a restart and on old messages.
//! Those keep their components for ever, so a released id prefix and its arguments never change.

use std::fmt::Display;

use super::reply::{Button, Style};

const VERSION: &str = "1";

/// What a button, menu or modal asks for. [`components!`](crate::components) declares one.
pub trait Component: Sized + Send + 'static {
    const ID_PREFIX: &'static str;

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

/// Declares a struct for each id prefix, whose fields are its arguments: `"join" Join { game: GameId }`.
#[macro_export]
macro_rules! components {
    ($($(#[$doc:meta])* $id_prefix:literal $name:ident { $($field:ident: $type:ty),* }),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $name { $(pub $field: $type),* }

        impl $crate::chat::component::Component for $name {
            const ID_PREFIX: &'static str = $id_prefix;

            fn id(&self) -> String {
                $crate::chat::component::write($id_prefix, &[$(&self.$field),*])
            }

            fn parse(id: &str) -> Option<Self> {
                let [$($field),*] = $crate::chat::component::arguments($id_prefix, id)?;
                Some(Self { $($field: $field.parse().ok()?),* })
            }
        }
    )*};
}

pub fn write(id_prefix: &str, arguments: &[&dyn Display]) -> String {
    arguments.iter().fold(format!("{VERSION}:{id_prefix}"), |id, argument| format!("{id}:{argument}"))
}

/// The prefix of a component's id. None for a format that this release does not know.
pub fn id_prefix(id: &str) -> Option<&str> {
    id.strip_prefix(VERSION)?.strip_prefix(':')?.split(':').next()
}

/// Splits the arguments off an id with the `wanted` prefix. The last takes the rest, so it may hold colons.
pub fn arguments<'a, const COUNT: usize>(wanted: &str, id: &'a str) -> Option<[&'a str; COUNT]> {
    let mut parts = id.splitn(COUNT + 2, ':');
    (parts.next()? == VERSION && parts.next()? == wanted)
        .then(|| parts.collect::<Vec<_>>().try_into().ok())?
}

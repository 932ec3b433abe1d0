//! All that members read, as Fluent messages from `locales/<language>/<part>.ftl`.
//!
//! Code names a message only through [`localised!`](crate::localised) or [`say!`](crate::say), with its id
//! written out, so that a test can check every use against the catalogue.

mod catalogue;
mod languages;
mod localised;
mod numbers;

pub use self::catalogue::{CoinNames, ENGLISH, Locale, Respelling, embedded_files, embedded_languages};
pub use self::languages::{Language, Languages};
pub use self::localised::{Argument, LocalisedText, and_list, in_words, or_list, signed};

//! Parsers for text as people type and paste it, in any script. Characters are classified by Unicode's tables.

pub mod blocklist;
pub mod choices;
pub mod dialects;
pub mod duration;
pub mod entries;
pub mod letters;
pub mod likeness;
pub mod list;
pub mod moment;
pub mod name;
pub mod number;
mod recurrence;
pub mod vocabulary;
pub mod zone;

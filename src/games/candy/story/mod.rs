//! `/story`: a server's own scenes for its royales.

mod commands;
mod import;
pub mod store;
mod view;

pub use self::commands::{components, declare};
pub use self::import::DropScenes;

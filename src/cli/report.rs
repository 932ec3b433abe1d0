//! Output for the operator: printed lines, errors and the log.

use std::io::IsTerminal;

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::hall::Dispatcher;
use crate::store::{Access, Location, Store};

/// An error that is shown to the operator as one line.
pub type CliError = Box<dyn std::error::Error>;

/// Like `println!`, but does not panic on a closed pipe, as when the output goes to `head`.
macro_rules! print_line {
    ($($text:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stdout(), $($text)*);
    }};
}
pub(super) use print_line;

pub async fn open(location: &Location, access: Access) -> Result<Store, CliError> {
    Store::open(location, access)
        .await
        .map_err(|error| format!("can't open the database {location}: {error}").into())
}

/// Opens the database for writing, and makes the tables of the features that bring their own.
pub async fn open_to_own(location: &Location, dispatcher: &Dispatcher) -> Result<Store, CliError> {
    let store = open(location, Access::Own).await?;
    store
        .migrate_features(&dispatcher.registry.storage)
        .await
        .map_err(|error| format!("can't make a feature's tables in {location}: {error}"))?;
    Ok(store)
}

/// Logs to stderr. Libraries log only their errors, since their other lines can hold tokens.
pub fn start_logging(level: Level) {
    let lines = tracing_subscriber::fmt::layer()
        .with_target(false)
        .with_ansi(std::io::stderr().is_terminal())
        .with_writer(std::io::stderr);
    tracing_subscriber::registry()
        .with(lines)
        .with(Targets::new().with_target("ludus", level).with_default(Level::ERROR))
        .init();
}

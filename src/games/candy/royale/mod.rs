//! Candy Royale, as members see it.

mod cheers;
mod components;
pub mod districts;
mod fate;
mod history;
mod out;
mod pay;
pub mod picture;
mod ranking;
pub mod scenes;
mod store;
mod table;
mod themes;
mod view;
pub mod winner_picture;

pub use self::table::open;
use crate::hall::{Feature, component};
use crate::localised;

/// Adds the royale to the Candy games.
pub fn add_to(candy: Feature) -> Feature {
    candy
        .table(table::extensions())
        .leaderboard(ranking::leaderboard())
        .components([
            component(cheers::cheer).private().while_off(),
            component(out::show).private().reads_only().while_off(),
        ])
        .job_while_off::<history::RememberScenes>()
        .ledger_reason(pay::PLAYED, localised!("royale-reason"))
        .storage(store::storage())
}

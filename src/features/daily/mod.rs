//! The daily gift, its streak, and a reminder for members who ask for one.

mod gift;
mod reminder;
pub mod rules;
mod store;

use crate::hall::{Feature, command, component};
use crate::localised;
use crate::rules::wallet::Item;

pub fn feature() -> Feature {
    Feature::optional(reminder::FEATURE.as_str(), localised!("daily-gift"))
        .command(command("daily", gift::take))
        .components([
            component(reminder::start).private(),
            component(reminder::stop).private().open_to_banned().while_off().in_direct_messages(),
        ])
        .job_while_off::<reminder::Remind>()
        .spends(Item::Lives)
        .ledger_reason(gift::DAILY, localised!("daily-reason"))
        .ledger_reason(gift::STREAK_KEPT, localised!("daily-reason-streak"))
        .storage(store::storage())
}

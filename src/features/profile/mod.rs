//! What a member has to show for their play: `/profile` with its card, achievements, titles and card styles.

mod achievements;
pub mod card;
pub mod cosmetics;
mod store;
mod summary;
mod titles;

use crate::hall::goals::Achievement;
use crate::hall::{Feature, command, component};
use crate::localised;

pub fn feature(achievements: Vec<Achievement>) -> Feature {
    Feature::new("profile")
        .achievements(achievements)
        .command(command("profile", summary::profile).reads_only())
        .command(command("achievements", achievements::show).reads_only().private())
        .command(command("title", titles::wear).private())
        .components([component(achievements::turn_page).reads_only()])
        .listener(achievements::count)
        .listener(titles::crown)
        .shop_provider(titles::CosmeticShop)
        .storage(store::storage())
        .ledger_reason(titles::COSMETICS, localised!("finery-reason"))
}

//! What a member has to show for their play: `/profile` with its card, achievements, titles and card styles.

mod achievements;
pub mod card;
pub mod finery;
mod store;
mod summary;
mod titles;

use crate::hall::goals::Achievement;
use crate::hall::{Accepts, Feature, command, control};
use crate::phrase;

pub fn feature(achievements: Vec<Achievement>) -> Feature {
    Feature::new()
        .achievements(achievements)
        .command(command("profile", summary::profile).optional("member", Accepts::Member).reads_only())
        .command(
            command("achievements", achievements::show)
                .optional("member", Accepts::Member)
                .reads_only()
                .private(),
        )
        .command(
            command("title", titles::wear)
                .private()
                .optional("title", Accepts::suggested(titles::suggest_titles))
                .optional("style", Accepts::suggested(titles::suggest_styles)),
        )
        .controls([control(achievements::turn_page).reads_only()])
        .listener(achievements::count)
        .listener(titles::crown)
        .shelf(titles::FineryShelf)
        .storage(store::storage())
        .ledger_reason(titles::FINERY, phrase!("finery-reason"))
}

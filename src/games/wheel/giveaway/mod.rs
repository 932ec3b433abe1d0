//! Giveaways: free to enter, and drawn on a wheel of names.

mod announce;
mod commands;
mod drawing;
mod entering;
mod listing;
pub mod rules;
mod store;
mod view;

use self::rules::{ENTRANT_DRAW, KIND, MAX_ENTRANTS};
use crate::hall::proofs::{DrawKind, ProofKind};
use crate::hall::{Feature, component};
use crate::localised;

pub fn feature() -> Feature {
    let draw = DrawKind::between(ENTRANT_DRAW, 1, MAX_ENTRANTS, |draw| {
        localised!("giveaway-draw", number = draw.nth(), of = draw.bound)
    });
    Feature::new()
        .command(commands::declare())
        .components([
            component(entering::enter).private(),
            component(entering::leave).open_to_banned(),
            component(listing::turn_page).for_managers().reads_only(),
        ])
        .job::<drawing::DrawWinners>()
        .job::<announce::ShowGiveaway>()
        .job::<announce::CallWinners>()
        .listener(drawing::hear)
        .proof(ProofKind { kind: KIND, title: localised!("giveaway-proof"), draws: vec![draw] })
        .storage(store::storage())
}

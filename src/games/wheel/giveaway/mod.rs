//! Giveaways: free to enter, and drawn on a wheel of names.

mod commands;
mod drawing;
mod entering;
mod listing;
pub mod rules;
mod show;
mod store;
mod view;

use self::rules::{ENTRANT_DRAW, KIND, MOST_ENTRANTS};
use crate::hall::proofs::{DrawKind, ProofKind};
use crate::hall::{Feature, control};
use crate::phrase;

pub fn feature() -> Feature {
    let draw = DrawKind::between(ENTRANT_DRAW, 1, MOST_ENTRANTS, |draw| {
        phrase!("giveaway-draw", number = draw.nth(), of = draw.bound)
    });
    Feature::new()
        .command(commands::declare())
        .controls([
            control(entering::enter).private(),
            control(entering::leave).open_to_banned(),
            control(listing::turn_page).for_managers().reads_only(),
        ])
        .job::<drawing::DrawWinners>()
        .job::<show::ShowGiveaway>()
        .job::<show::CallWinners>()
        .listener(drawing::hear)
        .proof(ProofKind { kind: KIND, title: phrase!("giveaway-proof"), draws: vec![draw] })
        .storage(store::storage())
}

//! Giveaways: free to enter, and drawn on a wheel of names.

mod announce;
mod commands;
mod drawing;
mod entering;
mod listing;
pub mod rules;
mod store;
mod view;

use self::rules::{ENTRANT_DRAW, GiveawayStage, KIND, MAX_ENTRANTS};
use crate::hall::proofs::{DrawKind, ProofKind};
use crate::hall::{Feature, Result, component};
use crate::localised;
use crate::rules::dice::Secret;
use crate::rules::ids::GameId;
use crate::store::Tx;

pub fn feature() -> Feature {
    let draw = DrawKind::between(ENTRANT_DRAW, 1, MAX_ENTRANTS, |draw| {
        localised!("giveaway-draw", number = draw.nth(), of = draw.bound)
    });
    Feature::optional("giveaways", localised!("giveaways"))
        .command(commands::declare())
        .components([
            component(entering::enter).private().while_off(),
            component(entering::leave).open_to_banned().while_off(),
            component(listing::turn_page).for_managers().reads_only().while_off(),
        ])
        .job_while_off::<drawing::DrawWinners>()
        .job_while_off::<announce::ShowGiveaway>()
        .job_while_off::<announce::MentionWinners>()
        .listener(drawing::on_event)
        .proof(ProofKind {
            kind: KIND,
            title: localised!("giveaway-proof"),
            draws: vec![draw],
            setting_note: Some(localised!("verify-setting-in-file")),
        })
        .running_secret(running_secret)
        .storage(store::storage())
}

async fn running_secret(tx: &mut Tx, game: &GameId) -> Result<Option<Secret>> {
    let giveaway = store::load(tx, *game).await?.map(|stored| stored.giveaway);
    Ok(giveaway.filter(|it| it.stage != GiveawayStage::Cancelled).map(|it| it.dice.secret))
}

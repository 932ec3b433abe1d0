//! Listens for what games publish, and keeps members' records and the leaderboards that add points up.

use strum::IntoEnumIterator;

use crate::hall::{Context, Feature, Result};
use crate::rules::event::{Event, Score};
use crate::rules::leaderboard::Scope;
use crate::store::Tx;

pub fn feature() -> Feature {
    Feature::new("results").listener(on_event)
}

async fn on_event(cx: &mut Context, event: &Event) -> Result<()> {
    let tx = &mut cx.tx;
    match event {
        Event::Finished(finish) => tx.record_results(finish),
        Event::Scored(score) => add_up(tx, score).await?,
        _ => {}
    }
    Ok(())
}

async fn add_up(tx: &mut Tx, score: &Score) -> Result<()> {
    for scope in Scope::iter() {
        let mut standing =
            tx.standing(&score.leaderboard, scope, score.parent_channel, score.entrant.clone()).await?;
        standing.score += score.points;
        standing.tiebreak = standing.tiebreak.max(score.tiebreak);
        standing.wins += i64::from(score.won);
        standing.games += 1;
        tx.save_standing(&standing);
    }
    Ok(())
}

//! What follows the close of betting. All is drawn and paid by then, so none of this decides anything.

use async_trait::async_trait;
use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::view::{Aftermath, frames};
use crate::chat::reply::Reply;
use crate::chat::request::Request;
use crate::games::arena::components::Thumb;
use crate::games::arena::rules::show::Show;
use crate::games::arena::verdicts;
use crate::hall::tables::{find, messages, stored};
use crate::hall::{Context, OutboxItem, Result, RunJob, ensure, unknown};
use crate::localised;
use crate::rules::ids::{ChannelId, GameId};
use crate::store::{Job, StoredTable, Tx};

const FRAME_TIME: SignedDuration = SignedDuration::from_secs(3);

/// Shows a little more of the fight.
#[derive(Serialize, Deserialize)]
pub struct NextExchange {
    game: GameId,
}

impl NextExchange {
    pub(super) fn schedule(tx: &mut Tx, game: GameId) {
        tx.schedule(&Self { game }, tx.now + FRAME_TIME);
    }
}

impl Job for NextExchange {
    const TAG: &'static str = "NextExchange";

    fn name(&self) -> String {
        format!("exchange:{}", self.game)
    }
}

#[async_trait]
impl RunJob for NextExchange {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        let Some(mut table) = cx.tx.table(self.game).await? else { return Ok(None) };
        let show: Show = find::state_of(&table)?.ok_or_else(unknown)?;
        let aftermath = amend(&mut cx.tx, &mut table, |aftermath| aftermath.frame += 1).await?;
        if aftermath.frame < frames(&show) {
            Self::schedule(&mut cx.tx, self.game);
        }
        messages::save_and_redraw(&mut cx.tx, &mut table).map(|()| None)
    }
}

/// The crowd only advises, so just the counts are kept.
pub async fn thumb(cx: &mut Context, request: &Request, Thumb { game, verdict }: Thumb) -> Result<Reply> {
    let me = cx.tx.get_or_create_member(&request.caller).await?.key;
    let table = &mut find::load(&mut cx.tx, game).await?;
    let aftermath = amend(&mut cx.tx, table, |aftermath| aftermath.thumbs[verdict as usize] += 1).await?;
    ensure(aftermath.awaits_verdict(), || localised!("show-verdict-given"))?;
    ensure(cx.is_first_press(format!("thumb {game} {me}")).await?, || localised!("show-thumb-shown"))?;
    messages::update(cx, request, table)
}

async fn amend(
    tx: &mut Tx,
    table: &mut StoredTable,
    change: impl FnOnce(&mut Aftermath),
) -> Result<Aftermath> {
    let aftermath = stored::result::<Show>(table)?.ok_or_else(unknown)?;
    let mut aftermath = refreshed(tx, table.venue.parent_channel, aftermath).await?;
    change(&mut aftermath);
    stored::set_result::<Show>(table, &aftermath)?;
    Ok(aftermath)
}

pub(super) async fn refreshed(
    tx: &mut Tx,
    parent_channel: ChannelId,
    aftermath: Aftermath,
) -> Result<Aftermath> {
    Ok(Aftermath { spoils: verdicts::refreshed(tx, parent_channel, aftermath.spoils).await?, ..aftermath })
}

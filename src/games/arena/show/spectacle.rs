//! A show after its betting has closed. Everything is drawn and paid by then, so none of this decides anything.

use async_trait::async_trait;
use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::view::{ShowResult, frames};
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

/// The job that shows the fight's next frame.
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
        let show_result = amend(&mut cx.tx, &mut table, |show_result| show_result.frame += 1).await?;
        if show_result.frame < frames(&show) {
            Self::schedule(&mut cx.tx, self.game);
        }
        messages::save_and_redraw(&mut cx.tx, &mut table).map(|()| None)
    }
}

/// Counts a spectator's thumb up or down. The crowd only advises, so just the counts are kept.
pub async fn thumb(cx: &mut Context, request: &Request, Thumb { game, verdict }: Thumb) -> Result<Reply> {
    let me = cx.tx.get_or_create_member(&request.caller).await?.key;
    let table = &mut find::load(&mut cx.tx, game).await?;
    let show_result =
        amend(&mut cx.tx, table, |show_result| show_result.thumbs[verdict as usize] += 1).await?;
    ensure(show_result.awaits_verdict(), || localised!("show-verdict-given"))?;
    ensure(cx.is_first_press(format!("thumb {game} {me}")).await?, || localised!("show-thumb-shown"))?;
    messages::update(cx, request, table)
}

async fn amend(
    tx: &mut Tx,
    table: &mut StoredTable,
    change: impl FnOnce(&mut ShowResult),
) -> Result<ShowResult> {
    let show_result = stored::result::<Show>(table)?.ok_or_else(unknown)?;
    let mut show_result = refreshed(tx, table.venue.parent_channel, show_result).await?;
    change(&mut show_result);
    stored::set_result::<Show>(table, &show_result)?;
    Ok(show_result)
}

pub(super) async fn refreshed(
    tx: &mut Tx,
    parent_channel: ChannelId,
    show_result: ShowResult,
) -> Result<ShowResult> {
    Ok(ShowResult {
        spoils: verdicts::refreshed(tx, parent_channel, show_result.spoils).await?,
        ..show_result
    })
}

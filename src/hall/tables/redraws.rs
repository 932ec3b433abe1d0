//! Pending redraws. From a change's commit until Discord has accepted the new board, the turn's clock waits.
//!
//! A pending redraw is a job. A reply that carries the board has one too, due a little later in case it never arrives.

use jiff::{SignedDuration, Timestamp};

use super::jobs::{CloseMessage, Redraw};
use crate::chat::handle::MessageHandle;
use crate::chat::reply::Revision;
use crate::chat::request::Request;
use crate::rules::ids::GameId;
use crate::rules::turn_clock::TurnClock;
use crate::store::{BoardState, Job, StoreError, Tx};

/// Within this time a reply has arrived or been given up, unless its process has died.
const REPLY_TIME: SignedDuration = SignedDuration::from_secs(6);
/// How long another process may take to answer its click. The click's token works only after that.
const FIRST_RESPONSE_TIME: SignedDuration = SignedDuration::from_secs(3);

/// What became of a reply that carried a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplyFate {
    Shown,
    /// Shown, and this process is about to send a newer board to the same message.
    ShownAndFollowed,
    Lost,
}

pub(super) fn schedule_fallback(tx: &mut Tx, request: &Request, job: &impl Job) {
    tx.schedule(job, request.at + REPLY_TIME);
}

pub(in crate::hall) async fn settle_reply(
    tx: &mut Tx,
    request: &Request,
    revision: Revision,
    fate: ReplyFate,
) -> Result<(), StoreError> {
    let game = revision.board.game;
    let handle = request.handle_of_source();
    let fallback_due = request.at + REPLY_TIME;
    let Some(state) = tx.board_state(game).await? else { return Ok(()) };
    match fate {
        ReplyFate::Lost if revision.is_closing => tx.schedule(&closing(revision, handle), tx.now),
        _ if revision.is_closing => tx.unschedule_if_due(&closing(revision, handle), fallback_due),
        ReplyFate::Lost => tx.schedule(&Redraw { game }, tx.now),
        ReplyFate::Shown | ReplyFate::ShownAndFollowed => {
            if state.revision == revision.number {
                tx.unschedule_if_due(&Redraw { game }, fallback_due);
            } else if fate == ReplyFate::Shown && tx.may_have_other_processes() {
                resend_overwritten(tx, &state, revision, handle);
            }
            restart_clock(tx, &state, revision);
        }
    }
    Ok(())
}

/// Follows up on a redraw job whose board was shown at `reached`, or was refused for good.
pub(super) async fn settle_redraw(
    tx: &mut Tx,
    revision: Revision,
    reached: Option<MessageHandle>,
    was_posted: bool,
) -> Result<(), StoreError> {
    let Some(state) = tx.board_state(revision.board.game).await? else { return Ok(()) };
    // A post can't be closed before it exists, so one that the game has left meanwhile is closed now.
    let is_stray = was_posted && state.message_number != revision.board.message_number;
    if let Some(handle) =
        reached.filter(|_| state.revision != revision.number && (is_stray || tx.may_have_other_processes()))
    {
        resend_overwritten(tx, &state, revision, handle);
    }
    restart_clock(tx, &state, revision);
    Ok(())
}

/// Sends a message again after a race with another process, since nobody can tell whose board landed last.
fn resend_overwritten(tx: &mut Tx, state: &BoardState, stale: Revision, handle: MessageHandle) {
    if state.message_number == stale.board.message_number {
        tx.schedule(&Redraw { game: stale.board.game }, tx.now + FIRST_RESPONSE_TIME);
    } else {
        tx.schedule(&closing(stale, handle), tx.now);
    }
}

fn closing(Revision { board, round, .. }: Revision, handle: MessageHandle) -> CloseMessage {
    CloseMessage { game: board.game, round, message_number: board.message_number, handle }
}

/// Gives back the time that a board took to arrive. The wait for a newer board, if there is one, counts from now.
fn restart_clock(tx: &mut Tx, state: &BoardState, Revision { board, .. }: Revision) {
    if let Some(before) = state.clock.filter(|_| state.message_number == board.message_number) {
        let mut clock = before;
        clock.wait_for_board(tx.now);
        clock.redraw_pending_since = Some(tx.now);
        tx.save_clock(board.game, before, clock, &Redraw { game: board.game });
    }
}

/// Extends the deadline by the time for which a redraw has been pending, and returns it.
pub(super) async fn wait_for_board(tx: &mut Tx, game: GameId) -> Result<Option<Timestamp>, StoreError> {
    let Some(before) = clock_of(tx, game).await? else { return Ok(None) };
    let mut clock = before;
    clock.wait_for_board(tx.now);
    if clock != before {
        tx.save_clock(game, before, clock, &Redraw { game });
    }
    Ok(Some(clock.deadline))
}

/// Extends the deadline after a time in which nobody could play, and schedules a redraw to correct the countdown.
pub(in crate::hall) async fn resume(
    tx: &mut Tx,
    game: GameId,
    last_heard: Timestamp,
    redraw_at: Timestamp,
) -> Result<(), StoreError> {
    let Some(before) = clock_of(tx, game).await? else { return Ok(()) };
    let mut clock = before;
    clock.resume(last_heard, tx.now);
    if clock.deadline != before.deadline {
        tx.schedule(&Redraw { game }, redraw_at);
        tx.save_clock(
            game,
            before,
            TurnClock { redraw_pending_since: Some(tx.now), ..clock },
            &Redraw { game },
        );
    }
    Ok(())
}

async fn clock_of(tx: &mut Tx, game: GameId) -> Result<Option<TurnClock>, StoreError> {
    Ok(tx.board_state(game).await?.and_then(|state| state.clock))
}

//! How games end: what they pay, publish and prove.

use super::find::load;
use super::messages::save_and_redraw;
use super::{pot, reward};
use crate::hall::context::Context;
use crate::hall::error::Result;
use crate::hall::tournaments::threads;
use crate::rules::event::{Event, Finish, Finisher};
use crate::rules::ids::{GameId, MemberKey};
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::stakes::evenly;
use crate::rules::table::{Ending, Mode};
use crate::rules::tags::LeaderboardName;
use crate::store::{StoredTable, Tx};

/// Ends a game that was played to a result.
pub(in crate::hall) async fn conclude(
    cx: &mut Context,
    table: &mut StoredTable,
    outcome: &Outcome,
) -> Result<()> {
    let kind = cx.registry.tables.get(&table.kind)?;
    let payouts = if kind.is_tournament() {
        evenly(table.pot(), &outcome.winners)
    } else {
        kind.game.payouts(table)?
    };
    let disqualified = disqualified(cx, table, &outcome.winners).await?;
    let mut settlement = pot::share(&mut cx.tx, &kind.spec, table, payouts, disqualified).await?;
    settlement.is_cut_short =
        table.is_cut_short(outcome) && !outcome.winners.is_empty() && table.members().len() > 1;
    reward::award(cx, &kind.spec, table, outcome, &mut settlement).await?;
    cx.tx.publish(Event::Played(table.kind.clone()));
    if kind.spec.is_recorded {
        let is_rated = table.state.mode == Mode::Rated && !table.is_deserted();
        let rated_on = kind.spec.leaderboard.as_ref().filter(|_| is_rated);
        cx.tx.publish(Event::Finished(finish(table, outcome, rated_on.map(|it| it.name.clone()))));
    }
    if !kind.is_tournament() {
        settlement.result = kind.game.at_end(&mut cx.tx, table, outcome).await?;
    }
    for event in cx.deliver_events().await? {
        match event {
            Event::Rated { game, changes } if game == table.id => settlement.ratings = changes,
            _ => {}
        }
    }
    keep_unlocked(cx, table).await?;
    close(cx, table, Ending::Played(settlement)).await
}

/// The winners who were banned or reset during the game. They can still win where nobody can drop out of a draw.
async fn disqualified(cx: &mut Context, table: &StoredTable, winners: &[Seat]) -> Result<Vec<Seat>> {
    let mut seats = Vec::new();
    for &seat in winners {
        let player = &table.players[seat];
        if let Some(member) = player.member.as_ref().filter(|_| !player.active)
            && (table.state.voided.contains(&seat) || cx.registry.is_banned(&mut cx.tx, member).await?)
        {
            seats.push(seat);
        }
    }
    Ok(seats)
}

/// Voids the seats of a member who is being reset and has left their games, so that those still running
/// pay them nothing.
pub async fn void_seats_of(tx: &mut Tx, member: MemberKey) -> Result<()> {
    for (game, _) in tx.games_with_seat_of(member).await? {
        let mut table = load(tx, game).await?;
        let seat = table.players.iter().position(|player| player.key() == Some(member));
        table.state.voided.extend(seat);
        tx.save_state_alone(&table)?;
    }
    Ok(())
}

/// Stores new achievements for the board to announce, since a reply would be drawn over and a job has no reply.
pub(super) async fn keep_unlocked(cx: &mut Context, table: &mut StoredTable) -> Result<()> {
    let unlocked = cx.take_unlocked().await?;
    table.state.unlocked.extend(unlocked);
    Ok(())
}

fn finish(table: &StoredTable, outcome: &Outcome, rated_on: Option<LeaderboardName>) -> Finish {
    let finisher = |seat: Seat| {
        let member = table.players[seat].member.clone()?;
        Some(Finisher {
            seat,
            member,
            place: outcome.places[seat],
            won: outcome.winners.contains(&seat) && !table.has_left(seat),
            has_left: table.has_left(seat),
            has_played: table.has_played(seat),
            is_void: table.state.voided.contains(&seat),
            is_newcomer: table.state.newcomers.contains(&seat),
        })
    };
    Finish {
        game: table.id,
        kind: table.kind.clone(),
        parent_channel: table.venue.parent_channel,
        rated_on,
        is_contest: table.state.mode == Mode::Rated,
        is_draw: outcome.winners.is_empty(),
        is_cut_short: table.is_cut_short(outcome),
        finishers: table.seats().filter_map(finisher).collect(),
    }
}

/// Ends a game with no result, and returns every stake.
pub async fn call_off(cx: &mut Context, table: &mut StoredTable, ending: Ending) -> Result<()> {
    pot::refund_all(&mut cx.tx, table).await?;
    close(cx, table, ending).await
}

/// Calls off these games, and the matches of any tournament among them. Returns how many that was.
pub async fn stop(cx: &mut Context, games: &[GameId]) -> Result<usize> {
    let mut doomed = games.to_vec();
    let mut stopped = 0;
    while let Some(game) = doomed.pop() {
        let mut table = load(&mut cx.tx, game).await?;
        if table.is_over() {
            continue;
        }
        if cx.registry.tables.get(&table.kind)?.is_tournament() {
            for (other, _) in cx.tx.games_in(table.venue.channel).await? {
                if load(&mut cx.tx, other).await?.state.parent.is_some_and(|(parent, _)| parent == game) {
                    doomed.push(other);
                }
            }
        }
        call_off(cx, &mut table, Ending::Stopped).await?;
        save_and_redraw(&mut cx.tx, &mut table)?;
        stopped += 1;
    }
    Ok(stopped)
}

async fn close(cx: &mut Context, table: &mut StoredTable, ending: Ending) -> Result<()> {
    table.players.iter_mut().for_each(|player| player.active = false);
    table.state.ending = Some(ending);
    table.deadline = None;
    table.changed_at = cx.tx.now;
    if table.state.options.reward.is_some() {
        cx.registry.reward_stock()?.release(&mut cx.tx, table.id).await?;
    }
    if let Some(night) = table.state.night {
        cx.tx.publish(Event::NightEnded { night, kind: table.kind.clone(), members: table.members().len() });
    }
    threads::close(&mut cx.tx, table);
    if cx.registry.proof_kind(&table.kind).is_some() {
        cx.tx.save_proof(&table.proof())?;
    }
    Ok(())
}

//! Whether a game counts, for ratings and for stakes. The limits keep two accounts from feeding each other.

use super::pot;
use super::spec::{DailyLimit, Spec};
use crate::hall::context::Context;
use crate::hall::eligibility::{ensure_established, ensure_room_to_win};
use crate::hall::error::Result;
use crate::localised;
use crate::rules::calendar::Day;
use crate::rules::member::Probation;
use crate::rules::outcome::Seat;
use crate::rules::stakes::GAMES_A_DAY;
use crate::rules::table::{Mode, Table};
use crate::store::{StoredTable, Tx};

/// The mode that the table would get if it began now. Also records its newcomers and returning members.
pub async fn mode_now(tx: &mut Tx, spec: &Spec, table: &mut StoredTable) -> Result<Mode> {
    let members = table.members();
    if members.len() < 2 {
        return Ok(Mode::Practice);
    }
    table.state.has_returner = false;
    table.state.newcomers = Vec::new();
    // Looking at hundreds of accounts is worth it only where one could matter.
    if is_limited(spec, table) || tx.settings.policy.newcomer_days() > 0 {
        tx.load_accounts(members.iter().map(|&(_, member)| member)).await?;
        for &(seat, member) in &members {
            match tx.probation(member).await? {
                Some(Probation { has_returned: false, .. }) => table.state.newcomers.push(seat),
                Some(_) => table.state.has_returner |= is_limited(spec, table),
                None => {}
            }
        }
    }
    let newcomers = table.state.newcomers.len();
    if members.len() - newcomers < 2 || (newcomers > 0 && table.state.options.stake > 0) {
        return Ok(Mode::Friendly);
    }
    if !is_limited(spec, table) {
        return Ok(Mode::Rated);
    }
    let is_friendly = table.state.has_returner || !pairs_at_their_limit(tx, table).await?.is_empty();
    Ok(if is_friendly { Mode::Friendly } else { Mode::Rated })
}

/// Decides the mode and counts the game as it starts, so that playing several at once can't evade the daily limit.
pub async fn fix_mode(tx: &mut Tx, spec: &Spec, table: &mut StoredTable) -> Result<()> {
    table.state.mode = mode_now(tx, spec, table).await?;
    match table.state.mode {
        Mode::Rated if is_limited(spec, table) => tx.count_meeting(table.id),
        Mode::Rated => {}
        Mode::Friendly | Mode::Practice => pot::refund_all(tx, table).await?,
    }
    Ok(())
}

/// Turns away a member who has just sat down, if they may not play for what rides on the game, or if
/// their being there would void everyone's stake.
pub async fn ensure_may_stake(cx: &mut Context, table: &mut StoredTable, seat: Seat) -> Result<()> {
    let Some(member) = table.players[seat].member.as_ref().filter(|_| table.state.options.has_a_prize())
    else {
        return Ok(());
    };
    ensure_established(&mut cx.tx, member.key).await?;
    if table.state.options.stake == 0 {
        return Ok(());
    }
    let kind = cx.registry.tables.get(&table.kind)?;
    if pot::is_capped(&cx.tx, &kind.spec, table) {
        ensure_room_to_win(&mut cx.tx, member).await?;
    }
    // Where the limit depends on how many play, only the start can tell.
    if kind.spec.daily_limit != DailyLimit::All {
        return Ok(());
    }
    let pairs = pairs_at_their_limit(&mut cx.tx, table).await?;
    let Some(rival) =
        pairs.iter().filter(|pair| pair.contains(&seat)).flatten().find(|&&other| other != seat)
    else {
        return Ok(());
    };
    let rival = kind.view(table, &cx.callers_locale()).name(*rival);
    Err(localised!("stake-met-often", rival = rival, games = GAMES_A_DAY).into())
}

/// Refuses to start a staked game if two of its players have reached their daily limit at another table meanwhile.
/// If they are the only players, it starts as a friendly instead.
pub async fn ensure_stakes_still_hold(cx: &mut Context, table: &mut StoredTable) -> Result<()> {
    if table.pot() > 0
        && table.players.len() > 2
        && cx.registry.tables.get(&table.kind)?.spec.daily_limit == DailyLimit::All
        && let Some(&pair) = pairs_at_their_limit(&mut cx.tx, table).await?.first()
    {
        let players = cx.registry.tables.get(&table.kind)?.view(table, &cx.callers_locale()).names(pair, 2);
        return Err(localised!("stake-pair-must-part", players = players, games = GAMES_A_DAY).into());
    }
    Ok(())
}

fn is_limited(spec: &Spec, table: &Table) -> bool {
    match spec.daily_limit {
        DailyLimit::All => true,
        DailyLimit::StakedOfUpTo(most) => table.state.options.stake > 0 && table.players.len() <= most,
    }
}

async fn pairs_at_their_limit(tx: &mut Tx, table: &mut StoredTable) -> Result<Vec<[Seat; 2]>> {
    tx.save_table(table)?;
    Ok(tx.pairs_that_met(table.id, Day::of(tx.now, &tx.settings.zone).start, GAMES_A_DAY).await?)
}

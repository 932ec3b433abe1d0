//! The royale's leaderboard, on which each member whom a winner has beaten is a point.

use crate::hall::{Leaderboard, Ranks, Result};
use crate::localised;
use crate::rules::event::{Event, Score};
use crate::rules::ids::MemberKey;
use crate::rules::leaderboard::Entrant;
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::table::Mode;
use crate::rules::tags::{LeaderboardName, Milestone};
use crate::store::{ScoreSource, StoredTable, Tx};

/// Winning among at least this many members is a milestone.
const GREAT_FIELD: usize = 24;
const LEADERBOARD: LeaderboardName = LeaderboardName::new("royale");

pub fn leaderboard() -> Leaderboard {
    Leaderboard {
        name: LEADERBOARD,
        title: localised!("royale"),
        empty_hint: localised!("royale-way-in"),
        ranks: Ranks::MembersByPoints,
        source: ScoreSource::Standings,
        score: |line| localised!("royale-score", points = line.score, wins = line.wins),
        short_score: |line| localised!("royale-points", points = line.score),
        position: 25,
    }
}

pub async fn score(tx: &mut Tx, table: &StoredTable, outcome: &Outcome) -> Result<()> {
    let is_ranked = |seat: &Seat| !table.state.newcomers.contains(seat) && !table.has_left(*seat);
    let counts = table.state.mode == Mode::Rated
        || (table.state.mode == Mode::Friendly && table.state.newcomers.is_empty());
    let winner = outcome.first_winner().filter(|seat| counts && is_ranked(seat));
    let Some(member) = winner.and_then(|seat| table.players[seat].key()) else { return Ok(()) };
    let field = table.members();
    if field.len() >= GREAT_FIELD {
        tx.publish(Event::Achieved { member, milestone: Milestone::new("great-royale") });
    }
    let established = field.iter().filter(|(seat, _)| !table.state.newcomers.contains(seat));
    let rivals: Vec<MemberKey> =
        established.map(|&(_, rival)| rival).filter(|&rival| rival != member).collect();
    let points = tx.note_beaten(member, &rivals).await?;
    if points > 0 {
        tx.publish(Event::Scored(Score {
            leaderboard: LEADERBOARD,
            parent_channel: table.venue.parent_channel,
            entrant: Entrant::Member(member),
            points,
            won: true,
            tiebreak: field.len() as i64,
        }));
    }
    Ok(())
}

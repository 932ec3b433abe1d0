//! Listens for finished games, and moves the channel's ratings and the server's.

use strum::IntoEnumIterator;

use crate::hall::{Context, Feature, Result};
use crate::rules::event::{Event, Finish, Finisher};
use crate::rules::leaderboard::{Entrant, Scope};
use crate::rules::rating::rate;

pub fn feature() -> Feature {
    Feature::new("ratings").listener(on_event)
}

async fn on_event(cx: &mut Context, event: &Event) -> Result<()> {
    let tx = &mut cx.tx;
    let Event::Finished(finish @ Finish { rated_on: Some(leaderboard), .. }) = event else { return Ok(()) };
    let mut rated: Vec<&Finisher> = finish.finishers.iter().filter(|it| !it.is_newcomer).collect();
    rated.sort_by_key(|finisher| finisher.place);
    for scope in Scope::iter() {
        let mut standings = Vec::new();
        let mut field = Vec::new();
        let mut changes = Vec::new();
        for finisher in &rated {
            let standing = tx
                .standing(leaderboard, scope, finish.parent_channel, Entrant::Member(finisher.member.key))
                .await?;
            field.push((standing.rating, finisher.place));
            standings.push(standing);
        }
        for ((finisher, mut standing), rating) in rated.iter().zip(standings).zip(new_ratings(&rated, &field))
        {
            // A forgotten member still counts as a rival, at a newcomer's rating, and gets no row.
            if finisher.member.user.is_none() || !finish.counts_for(finisher) {
                continue;
            }
            changes.push((finisher.seat, [standing.rating, rating].map(|rating| rating.round() as i64)));
            standing.rating = rating;
            standing.score = rating.round() as i64;
            standing.wins += i64::from(finisher.won);
            standing.games += 1;
            tx.save_standing(&standing);
        }
        if scope == Scope::Channel {
            tx.publish(Event::Rated { game: finish.game, changes });
        } else {
            let key = |seat| rated.iter().find(|it| it.seat == seat).map(|it| it.member.key);
            let moved =
                changes.into_iter().filter_map(|(seat, [before, after])| Some((key(seat)?, after - before)));
            tx.note_ratings_moved(&moved.collect::<Vec<_>>());
        }
    }
    Ok(())
}

/// The ratings after a game. Whoever left before their first moves loses rating as usual, but nobody gains from them.
fn new_ratings(finishers: &[&Finisher], field: &[(f64, usize)]) -> Vec<f64> {
    let mut ratings = rate(field);
    let contested: Vec<usize> =
        (0..field.len()).filter(|&index| finishers[index].has_played || !finishers[index].has_left).collect();
    if (2..field.len()).contains(&contested.len()) {
        let among_themselves = rate(&contested.iter().map(|&index| field[index]).collect::<Vec<_>>());
        for (index, rating) in contested.into_iter().zip(among_themselves) {
            ratings[index] = rating;
        }
    }
    ratings
}

//! A tournament is a kind of table too, described by its matches' spec.

use jiff::SignedDuration;

use crate::chat::colour;
use crate::hall::proofs::DrawKind;
use crate::hall::tables::kinds::TableKind;
use crate::hall::tables::spec::{Limit, Spec};
use crate::localised;
use crate::rules::bracket::{MAX_ENTRANTS, MIN_ENTRANTS};
use crate::rules::prize::PrizeSplit;
use crate::rules::tags::Purpose;

/// The exclusive group of all tournaments, so that a channel runs one at a time.
pub const GROUP: &str = "tournament";

/// Up to this many entrants play in the channel itself, and more in threads.
pub const FIT_A_CHANNEL: usize = 8;

/// The tournament kind for a game. None if the game has no tournaments.
pub fn knockout_of(matches: &TableKind) -> Option<TableKind> {
    let lot = DrawKind::new(Purpose::LOT, 2, |draw| localised!("draw-lot", side = draw.nth()));
    let spec = Spec {
        kind: format!("{}-tournament", matches.spec.kind).into(),
        title: matches.spec.tournament.as_ref()?.title.clone(),
        emoji: "🏆",
        colour: colour::GOLD,
        seats: MIN_ENTRANTS..=MAX_ENTRANTS,
        computers_fill_to: 0,
        limit: Limit::OnePerChannel { group: GROUP },
        lobby_time: SignedDuration::from_mins(15),
        message_per_round: false,
        start_command: "tournament start".to_owned(),
        board_command: "tournament bracket".to_owned(),
        night: matches.spec.tournament.as_ref().map(|names| names.choice),
        leaderboard: None,
        prize_split: PrizeSplit { min_players: 8, percents: &[70, 30] },
        draws: Some(vec![DrawKind::shuffle(MAX_ENTRANTS), lot]),
        ..matches.spec.clone()
    };
    Some(TableKind {
        spec,
        feature: matches.feature.clone(),
        matches: Some(matches.spec.kind.clone()),
        game: matches.game.clone(),
    })
}

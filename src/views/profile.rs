//! A member's ratings, records and streak.

use super::action::Action;
use super::wallet::coins;
use super::{colour, leaderboard, table};
use crate::chat::reply::Message;
use crate::chat::text::{bold, counted, figure, joined, lines};
use crate::rules::sitting::Kind;
use crate::rules::standing::{Board, Placing, Record};

#[derive(Default)]
pub struct Profile {
    pub coins: i64,
    pub streak: i64,
    /// In this channel, and in the whole server.
    pub ratings: Vec<(Board, [Option<Placing>; 2])>,
    pub records: Vec<(Kind, Record)>,
}

pub fn profile(name: &str, profile: &Profile, season: i64) -> Message {
    let rating = |(board, placings): &(Board, [Option<Placing>; 2])| {
        let places = placings.iter().zip(["here", "in the server"]).filter_map(|(placing, reach)| {
            placing.as_ref().map(|placing| {
                format!("**{}** {reach} (place {})", figure(placing.score), figure(placing.place))
            })
        });
        let places = joined(places, " · ");
        format!("{}: {}", leaderboard::title(*board), if places.is_empty() { "unrated" } else { &places })
    };
    let record = |(kind, record): &(Kind, Record)| {
        let (wins, draws) = (counted(record.wins, "win", "wins"), counted(record.draws, "draw", "draws"));
        format!("{}: {wins}, {draws}, {}", table::title(*kind), counted(record.losses, "loss", "losses"))
    };
    let records = if profile.records.is_empty() {
        "No games yet. `/help` starts one.".to_owned()
    } else {
        lines(profile.records.iter().map(record))
    };
    let text = format!("{}\n🪙 {} · 🔥 Streak **{}**", bold(name), coins(profile.coins), profile.streak);
    Message::card(colour::HALL, "🪪 Profile", text)
        .field(format!("📈 Ratings in season {season}"), lines(profile.ratings.iter().map(rating)))
        .field("📚 All games, practice included", records)
        .buttons([
            Action::run("leaderboard").button("🏆", "Leaderboard"),
            Action::run("help").button("🎲", "Play"),
        ])
}

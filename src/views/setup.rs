//! Managers' settings and confirmations.

use jiff::Timestamp;
use strum::IntoEnumIterator;

use super::action::Action;
use super::colour;
use super::refusal::{Refusal, because};
use crate::chat::reply::Message;
use crate::chat::text::{bold, counted, joined, lines, paragraphs, role};
use crate::rules::ids::GameId;
use crate::rules::settings::{Attraction, Settings};

pub(super) fn attraction(game: Attraction) -> &'static str {
    match game {
        Attraction::Candy => "Candy Catchers",
        Attraction::PayDay => "Pay Day",
        Attraction::Arena => "The Arena",
        Attraction::Wheel => "The wheel",
    }
}

pub enum Changed {
    Nothing,
    Manager,
    Zone,
    Turn,
    Pictures,
    Game(Attraction),
}

fn on_or_off(on: bool) -> &'static str {
    if on { "on" } else { "off" }
}

pub fn settings(
    settings: &Settings,
    switched_off: &[Attraction],
    changed: &Changed,
    now: Timestamp,
) -> Message {
    let managers = settings.manager_role.map(|id| format!(", or the role {}", role(id))).unwrap_or_default();
    let news = match changed {
        Changed::Nothing => String::new(),
        Changed::Manager if settings.manager_role.is_none() => "✅ Only members with Manage Server are managers now.".to_owned(),
        Changed::Manager => "✅ That role's members are managers now. Discord still hides `/caesar`, `/prizes` and `/setup` from them: \
                             allow the role under **Server Settings → Integrations → Ludus**."
            .to_owned(),
        Changed::Zone => "✅ Days now turn at midnight in that zone. Nobody gets an extra gift from the change.".to_owned(),
        Changed::Turn => "✅ The new time applies from each game's next turn.".to_owned(),
        Changed::Pictures => format!("✅ Pictures are {}. Every fact is in the text either way.", on_or_off(settings.pictures)),
        Changed::Game(game) if switched_off.contains(game) => {
            format!("✅ {} is off in this channel and its threads. Games under way can finish.", attraction(*game))
        }
        Changed::Game(game) => format!("✅ {} is on in this channel and its threads.", attraction(*game)),
    };
    let zone = bold(settings.zone.iana_name().unwrap_or("UTC"));
    let server = lines([
        format!("👑 Managers: Manage Server{managers} · `/setup manager`"),
        format!(
            "🕛 Time zone {zone}, where it is {} · `/setup timezone`",
            settings.zone.to_datetime(now).strftime("%H:%M")
        ),
        format!("⏳ Turn **{}** · `/setup turn`", counted(settings.turn.as_secs(), "second", "seconds")),
        format!("🖼️ Pictures **{}** · `/setup pictures`", on_or_off(settings.pictures)),
        format!("📅 Season **{}** · `/setup season`", settings.season),
    ]);
    let games = Attraction::iter()
        .map(|game| format!("{} **{}**", attraction(game), on_or_off(!switched_off.contains(&game))));
    Message::card(colour::HALL, "⚙️ Settings", paragraphs([news, server])).field(
        "In this channel",
        format!("{}\nChange them with `/setup games`, `/prizes` and `/caesar rules`.", joined(games, " · ")),
    )
}

pub fn confirm_season(season: i64) -> Message {
    let text = "Every leaderboard freezes and stays readable, and new ones start. Wallets and fighters carry on. This can't be undone.";
    // This question is public, so its Cancel is one that only managers can press.
    let [confirm, _] = Action::EndSeason { season }.confirmation();
    Message::card(colour::HALL, format!("📅 End season {season}?"), text)
        .buttons([confirm, Action::KeepSeason {}.button("✖️", "Cancel")])
}

pub fn season_ended(ended: i64) -> Message {
    let text = format!(
        "Season {ended} is over, and `/leaderboard season: {ended}` keeps its boards. Ratings and wins start afresh."
    );
    Message::card(colour::GOLD, format!("📅 Season {} begins", ended + 1), text)
        .buttons([Action::run("help").button("🎲", "Play")])
}

pub fn confirm_stop(games: usize, up_to: GameId) -> Message {
    let title = format!("🛑 Cancel {} here?", counted(games as i64, "game", "games"));
    Message::card(colour::HALL, title, "Nobody wins or loses, and every stake is refunded.")
        .buttons(Action::Stop { up_to }.confirmation())
}

pub fn stopped(games: usize) -> Message {
    let games = counted(games as i64, "game", "games");
    Message::plain(format!("🛑 Cancelled {games} and refunded every stake. The channel is free."))
}

pub fn unranked(name: &str) -> Message {
    Message::plain(format!("✅ {} is off the hosted Candy board, in every channel and season.", bold(name)))
}

pub fn nothing_to_stop() -> Refusal {
    because("No game is running in this channel, so there is nothing to stop.")
}

pub fn everyone_as_manager() -> Refusal {
    because("With that role every member would be a manager. Pick a smaller one.")
}

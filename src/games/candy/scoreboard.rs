//! The standings and the events, as both the hosted game and the party show them.

use super::picture::{Bar, CandyChart};
use super::rules::{CandyEvent, EventKind, RAIN, Stashes};
use crate::chat::picture::Picture;
use crate::chat::text::{bold, escape, lines};
use crate::i18n::{Argument, Locale, LocalisedText, and_list, signed};
use crate::render::Portrait;
use crate::rules::outcome::Seat;
use crate::{localised, say};

#[derive(Clone, Copy)]
pub struct Scoreboard<'a> {
    pub locale: &'a Locale,
    pub names: &'a [String],
    pub now: &'a Stashes,
    /// The standings before the last event or round.
    pub before: Option<&'a Stashes>,
    /// How many players are listed, from the top.
    pub places: usize,
}

pub fn emoji(omen: EventKind) -> &'static str {
    match omen {
        EventKind::Gold => "💰",
        EventKind::Rain => "🌧️",
        EventKind::Theft => "👹",
        EventKind::ToughLuck => "🍀",
    }
}

pub fn event_name(omen: EventKind) -> LocalisedText {
    localised!("candy-event", event = omen.to_string())
}

impl Scoreboard<'_> {
    fn change(&self, player: Seat) -> i64 {
        self.before.map_or(0, |before| self.now.candy(player) - before.candy(player))
    }

    pub fn listed(&self, players: impl IntoIterator<Item = Seat>, most: usize) -> Argument {
        and_list(players.into_iter().map(|player| bold(&self.names[player])), most)
    }

    /// Lists the standings, with `note` added to each line. Equal amounts share a place only at the end, because events
    /// depend on the order until then.
    pub fn lines(&self, is_final: bool, note: impl Fn(Seat) -> String) -> String {
        lines((1..).zip(self.now.stashes()).take(self.places).map(|(position, stash)| {
            let richer = self.now.stashes().iter().filter(|other| other.candy > stash.candy).count();
            let place = if is_final { richer + 1 } else { position };
            let change = Some(self.change(stash.player)).filter(|&change| change != 0);
            let change =
                change.map(|change| format!(" ({})", self.locale.show(&signed(change)))).unwrap_or_default();
            let name = escape(&self.names[stash.player]);
            let candy = self.locale.number(stash.candy);
            format!("**{place}.** {name} **{candy}** 🍬{change}{}", note(stash.player))
        }))
    }

    /// Names the players who ran out of candy. Those in `left_later` left afterwards, and are not named.
    pub fn drop_outs(&self, left_later: &[Seat]) -> String {
        let is_broke = |player: &Seat| self.now.candy(*player) == 0 && !left_later.contains(player);
        let gone: Vec<Seat> =
            self.before.iter().flat_map(|before| before.players()).filter(is_broke).collect();
        if gone.is_empty() {
            return String::new();
        }
        say!(self.locale, "candy-drop-out", count = gone.len(), players = self.listed(gone, 10))
    }

    pub fn verdict(&self) -> String {
        let winners = self.now.leaders();
        let Some(candy) = winners.first().map(|&winner| self.now.candy(winner)) else {
            return say!(self.locale, "candy-no-winner");
        };
        say!(
            self.locale,
            "candy-won",
            count = winners.len(),
            winners = self.listed(winners, 6),
            candy = candy
        )
    }

    /// Tells what an event did. `met` is the standings just before it.
    pub fn narrate(&self, event: CandyEvent, met: &Stashes, shielded: &[Seat]) -> String {
        let leader = met.players().next();
        let robbed: Vec<Seat> =
            met.players().step_by(2).filter(|player| !shielded.contains(player)).collect();
        let story = match event {
            CandyEvent::Gold { player, amount } => {
                localised!("candy-gold", player = bold(&self.names[player]), amount = amount)
            }
            CandyEvent::Rain => localised!("candy-rain", rain = RAIN),
            CandyEvent::Theft if robbed.is_empty() => localised!("candy-theft-foiled"),
            CandyEvent::Theft => localised!("candy-theft", players = self.listed(robbed, 4)),
            CandyEvent::ToughLuck if met.stashes().len() < 2 => localised!("candy-tough-luck-alone"),
            CandyEvent::ToughLuck if leader.is_some_and(|leader| shielded.contains(&leader)) => {
                localised!("candy-tough-luck-shielded", leader = self.listed(leader, 1))
            }
            CandyEvent::ToughLuck => localised!("candy-tough-luck", leader = self.listed(leader, 1)),
        };
        let omen = event.omen();
        format!(
            "{} {}",
            emoji(omen),
            say!(self.locale, "candy-event-told", event = event_name(omen), story = story)
        )
    }

    pub fn chart(&self, caption: String, is_final: bool, portrait: impl Fn(Seat) -> Portrait) -> Picture {
        let winners = if is_final { self.now.leaders() } else { Vec::new() };
        let out = (0..self.names.len()).filter(|&player| self.now.candy(player) == 0);
        let bar = |player: Seat| Bar {
            portrait: portrait(player),
            candy: self.now.candy(player),
            change: self.change(player),
            winner: winners.contains(&player),
        };
        let bars: Vec<Bar> = self.now.players().chain(out).take(self.places).map(bar).collect();
        let listed = and_list(bars.iter().map(|bar| format!("{} {}", bar.portrait.name, bar.candy)), 8);
        Picture::new(
            CandyChart { caption, bars },
            self.locale,
            &say!(self.locale, "candy-alt", bars = listed),
        )
    }
}

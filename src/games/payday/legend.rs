//! A game's squares in words: their letters, names and stories.

use serde::{Deserialize, Serialize};

use super::picture::Tile;
use super::rules::squares::Squares;
use super::rules::{COLUMNS, Square};
use crate::chat::component::Component;
use crate::chat::reply::{Button, Message};
use crate::chat::text::{aside, escape, joined, lines};
use crate::hall::components::Peek;
use crate::hall::tables::{Game, GameView, View};
use crate::i18n::{Locale, LocalisedText};
use crate::{localised, say};

#[derive(Default, Serialize, Deserialize)]
pub struct PayDayOptions {
    /// The channel's own squares as they were when the game was opened. None for the default squares.
    pub squares: Option<Squares>,
}

pub struct Legend<'a> {
    pub locale: &'a Locale,
    pub squares: Squares,
}

pub fn dollars(locale: &Locale, money: i64) -> String {
    format!("{}{}", if money < 0 { "-" } else { "" }, say!(locale, "payday-dollars", money = money.abs()))
}

pub fn change(locale: &Locale, money: i64) -> String {
    format!("{}{}", if money > 0 { "+" } else { "" }, dollars(locale, money))
}

/// The button that shows the grid of letters to a member who can't see the picture.
pub fn grid_button(view: &View<'_>) -> Button {
    Peek { game: view.table.id }.button("🔤", say!(view.locale, "payday-button-squares"))
}

pub fn grid_card(view: &View<'_>, grid: String) -> Message {
    let players = view.table.seats().map(|seat| format!("**{}** {}", seat + 1, escape(&view.raw_name(seat))));
    Message::card(
        view.spec.colour,
        say!(view.locale, "payday-button-squares"),
        lines([grid, joined(players, " · ")]),
    )
}

impl<'a> Legend<'a> {
    pub fn of(view: &GameView<'a, impl Game<Options = PayDayOptions>>) -> Self {
        Self { locale: view.locale, squares: view.options.squares.clone().unwrap_or_default() }
    }

    pub fn tile(&self, square: Square) -> Tile {
        let kind = self.squares.kind_of(square);
        let own_name = kind.and_then(|kind| kind.name.as_deref());
        Tile {
            letter: kind.map_or('?', |kind| kind.letter),
            name: own_name.map_or_else(
                || say!(self.locale, "payday-square", square = square.to_string()),
                str::to_owned,
            ),
            money: square.money(),
            is_own: own_name.is_some(),
        }
    }

    /// A square's letter, name and money. A no-break space keeps the letter with the name on a narrow screen.
    pub fn entry(&self, square: Square) -> String {
        let Tile { letter, name, money, .. } = self.tile(square);
        format!("**{letter}**\u{a0}{} {}", escape(&name), change(self.locale, money))
    }

    pub fn key(&self) -> String {
        aside(joined(self.squares.counted().into_iter().map(|(square, _)| self.entry(square)), " · "))
    }

    /// The squares as a text grid above their key. `token` gives the counter that hides a letter, by position from 1.
    pub fn grid(&self, board: &[Square], token: impl Fn(usize) -> Option<char>) -> String {
        let cell = |(position, square): (usize, &Square)| {
            token(position).unwrap_or_else(|| self.tile(*square).letter)
        };
        let cells: Vec<String> = (1..).zip(board).map(cell).map(String::from).collect();
        format!("```\n{}\n```\n{}", lines(cells.chunks(COLUMNS).map(|row| row.join("  "))), self.key())
    }

    /// The story of what happens to a player who lands on the square.
    pub fn story(&self, square: Square, wording: usize) -> LocalisedText {
        let money = change(self.locale, square.money());
        let kind = self.squares.kind_of(square);
        match kind.and_then(|kind| Some((escape(kind.name.as_deref()?), kind.story.as_deref()))) {
            Some((name, Some(story))) => {
                localised!("payday-story-own-told", name = name, story = escape(story), money = money)
            }
            Some((name, None)) => localised!("payday-story-own", name = name, money = money),
            None => localised!("payday-story", square = square.to_string(), wording = wording, money = money),
        }
    }
}

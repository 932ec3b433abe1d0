//! Draws the board from start to finish, with the players' counters on it.

use crate::games::payday::rules::{COLUMNS, SQUARES};
use crate::hall::Result;
use crate::i18n::Locale;
use crate::render::colour::*;
use crate::render::text::{Pen, is_drawable};
use crate::render::{Area, Canvas, DrawError, Icon, Portrait, ensure_drawable, figures};
use crate::say;

/// The board's height, from the top of the start box to the bottom of the picture.
pub const HEIGHT: i32 = 486;
/// The counters' colours, indexed by seat.
pub const COLOURS: [Colour; 6] = [SIDES[0], SIDES[1], MINT, Colour(0xff9ad5), GOLD, MIST];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    pub letter: char,
    /// A short name, such as "Payday" or "Car wreck".
    pub name: String,
    pub money: i64,
    /// True for a channel's custom square, which shows its letter instead of an icon.
    pub is_own: bool,
}

type Token<'a> = (&'a Portrait, Colour);

pub fn start(top: i32) -> Area {
    Area::new(12, top, 200, 46)
}

pub fn finish(top: i32) -> Area {
    Area::new(428, top + 426, 200, 46)
}

/// The area of the square at `index`.
pub fn area(top: i32, index: usize) -> Area {
    Area::new(12 + (index % COLUMNS) as i32 * 104, top + 58 + (index / COLUMNS) as i32 * 92, 96, 80)
}

/// Draws the board. `players` has each seat's portrait and place: 0 before the first square, or `None` if the player has left.
pub fn draw(
    canvas: &mut Canvas,
    locale: &Locale,
    top: i32,
    squares: &[Tile],
    players: &[(&Portrait, Option<usize>)],
) -> Result<(), DrawError> {
    ensure_drawable(squares.len() == SQUARES, "the board has 24 squares")?;
    let standing_on = |position: usize| -> Vec<Token<'_>> {
        let tokens = players
            .iter()
            .zip(COLOURS)
            .filter(|((_, at), _)| at.is_some_and(|it| it.min(SQUARES + 1) == position));
        tokens.map(|(&(portrait, _), colour)| (portrait, colour)).collect()
    };
    for (index, tile) in squares.iter().enumerate() {
        square(canvas, locale, tile, area(top, index), &standing_on(index + 1));
    }
    end(canvas, start(top), &say!(locale, "payday-picture-start"), Icon::Arrow, &standing_on(0));
    end(canvas, finish(top), &say!(locale, "payday-picture-finish"), Icon::Flag, &standing_on(SQUARES + 1));
    Ok(())
}

pub fn dollars(locale: &Locale, money: i64) -> String {
    let amount = say!(locale, "payday-dollars", money = figures::magnitude(locale, money));
    if money < 0 { format!("−{amount}") } else { amount }
}

/// Draws a die. `area` must be square.
pub fn die(canvas: &mut Canvas, area: Area, pips: u8, frame: Colour) {
    let (x, y) = area.centre();
    let step = area.width * 18 / 76;
    canvas.framed(area, step, WHITE, frame);
    let opposite_pairs =
        [(pips % 2 == 1, 0, 0), (pips >= 2, step, -step), (pips >= 4, step, step), (pips == 6, step, 0)];
    for (_, across, down) in opposite_pairs.into_iter().filter(|(is_shown, ..)| *is_shown) {
        canvas.disc((x + across, y + down), area.width * 7 / 76, INK);
        canvas.disc((x - across, y - down), area.width * 7 / 76, INK);
    }
}

fn square(canvas: &mut Canvas, locale: &Locale, tile: &Tile, area: Area, tokens: &[Token<'_>]) {
    let (icon, colour) = match tile.letter {
        'P' if !tile.is_own => (Icon::Banknote, GREEN),
        'G' if !tile.is_own => (Icon::Gift, TEAL),
        'L' if !tile.is_own => (Icon::Star, VIOLET),
        'F' if !tile.is_own => (Icon::Bone, WOOD),
        'C' if !tile.is_own => (Icon::Car, RED.darker()),
        _ if tile.money < 0 => (Icon::Bill, if tile.is_own { PINK.darker() } else { RED }),
        _ => (Icon::Coin, BLUE),
    };
    let x = area.centre().0;
    let y = area.y + 26;
    let emblem = |canvas: &mut Canvas, x, size| match tile.letter.to_string() {
        letter if tile.is_own && is_drawable(&letter) => {
            _ = canvas.write(&letter, (x, y), Pen::new(size, CREAM).centred())
        }
        _ => canvas.icon(icon, (x, y), size),
    };
    if tokens.is_empty() {
        canvas.block(area, 14, colour);
        emblem(canvas, x, 40);
    } else {
        canvas.framed(area.grown(2), 16, colour, WHITE);
    }
    match *tokens {
        [(portrait, colour)] => {
            emblem(canvas, x + 24, 34);
            canvas.token(portrait, (x - 21, y - 6), 27, colour);
        }
        [(first, first_colour), (second, second_colour)] => {
            canvas.token(first, (x - 24, y - 6), 26, first_colour);
            canvas.token(second, (x + 24, y - 6), 26, second_colour);
        }
        _ => {
            for (index, &(portrait, colour)) in (0..).zip(tokens) {
                let down = if tokens.len() > 3 { index / 3 * 28 - 20 } else { -2 };
                canvas.token(portrait, (x - 31 + index % 3 * 31, y + down), 16, colour);
            }
        }
    }
    let pen = Pen::new(26, WHITE).centred().within(84).shrinking();
    canvas.write(&figures::change(locale, tile.money), (x, area.y + 62), pen);
}

/// Draws the start or finish box, where counters stand before the first square or after the last.
fn end(canvas: &mut Canvas, area: Area, word: &str, icon: Icon, tokens: &[Token<'_>]) {
    let (_, y) = area.centre();
    canvas.block(area, 14, DUSK);
    if tokens.len() <= 2 {
        canvas.write(word, (area.x + 12, y), Pen::new(23, CREAM).within(134));
        canvas.icon(icon, (area.right() - 28, y), 32);
    }
    let stride = 48.min(area.width / tokens.len().max(1) as i32 - 2);
    for (index, &(portrait, colour)) in (0..).zip(tokens.iter().rev()) {
        canvas.token(
            portrait,
            (area.right() - stride / 2 - 4 - index * stride, y - 1),
            stride / 2 - 1,
            colour,
        );
    }
}

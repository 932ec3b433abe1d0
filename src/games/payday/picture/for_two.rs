//! A picture of a two-player game: both players and the die, above the board.

use super::month::{self, Tile, dollars};
use crate::hall::Result;
use crate::i18n::Locale;
use crate::render::colour::*;
use crate::render::text::{Pen, name_or_place};
use crate::render::{Area, Canvas, DrawError, Icon, Portrait, Scene, ensure_drawable, figures};
use crate::say;

const TOP: i32 = 164;

#[derive(Clone)]
pub struct PayDayBoard {
    /// The 24 squares in the order of play.
    pub squares: Vec<Tile>,
    pub players: [Counter; 2],
    /// The player who rolled last, and the die.
    pub last_roll: Option<(usize, u8)>,
    /// The player to move, or `None` once the game is over.
    pub to_move: Option<usize>,
    pub winner: Option<usize>,
}

#[derive(Clone)]
pub struct Counter {
    pub portrait: Portrait,
    /// Negative when in debt.
    pub money: i64,
    /// 0 before the first square, 1 to 24 on the board, more once past the end.
    pub position: usize,
    pub passes: u8,
}

impl Scene for PayDayBoard {
    fn file_name(&self) -> &'static str {
        "payday.png"
    }

    fn portraits(&self) -> Vec<&Portrait> {
        self.players.iter().map(|player| &player.portrait).collect()
    }

    fn render(&self, locale: &Locale) -> Result<Canvas, DrawError> {
        draw(self, locale)
    }
}

fn draw(board: &PayDayBoard, locale: &Locale) -> Result<Canvas, DrawError> {
    let seats = [board.to_move, board.winner, board.last_roll.map(|(seat, _)| seat)];
    ensure_drawable(seats.into_iter().flatten().all(|seat| seat < 2), "there are two players")?;
    ensure_drawable(board.last_roll.is_none_or(|(_, pips)| (1..=6).contains(&pips)), "a die shows 1 to 6")?;

    let mut canvas = Canvas::stall(640, TOP + month::HEIGHT)?;
    for seat in 0..2 {
        player(&mut canvas, locale, board, seat);
    }
    die(&mut canvas, board.last_roll);
    let positions = board.players.each_ref().map(|player| (&player.portrait, Some(player.position)));
    month::draw(&mut canvas, locale, TOP, &board.squares, &positions)?;
    news(&mut canvas, locale, board);
    Ok(canvas)
}

fn player(canvas: &mut Canvas, locale: &Locale, board: &PayDayBoard, seat: usize) {
    let token = &board.players[seat];
    let card = Area::new(12 + seat as i32 * 356, 38, 260, 110);
    let has_won = board.winner == Some(seat);
    let frame = match (has_won, board.to_move == Some(seat)) {
        (true, _) => GOLD,
        (_, true) => SIDES[seat],
        _ => DUSK,
    };
    canvas.framed(card, 18, DUSK, frame);
    canvas.token(&token.portrait, (card.x + 32, card.y + 31), 20, SIDES[seat]);
    let name = name_or_place(&token.portrait.name, seat + 1);
    canvas.write(&name, (card.x + 60, card.y + 31), Pen::new(28, WHITE).within(188).for_a_name());
    let money_pen = Pen::new(38, if token.money < 0 { CORAL } else { GOLD }).within(158).shrinking();
    canvas.write(&dollars(locale, token.money), (card.x + 16, card.y + 79), money_pen);
    let x = card.right() - 44;
    if has_won {
        canvas.icon(Icon::Crown, (x, card.y + 77), 48);
    } else {
        canvas.write(&token.passes.to_string(), (x, card.y + 68), Pen::new(24, WHITE).centred());
        let word = say!(locale, "payday-picture-passes", passes = token.passes);
        canvas.write(&word, (x, card.y + 89), Pen::new(18, MIST).centred().within(80));
    }
}

/// Draws the last roll, framed in its player's colour.
fn die(canvas: &mut Canvas, roll: Option<(usize, u8)>) {
    let area = Area::new(282, 54, 76, 76);
    match roll {
        Some((seat, pips)) => month::die(canvas, area, pips, SIDES[seat]),
        None => {
            canvas.framed(area, 18, WHITE, MIST);
            canvas.write("?", area.centre(), Pen::new(46, DUSK).centred());
        }
    }
}

/// Writes whose turn it is above the board, and where the last roll landed below it.
fn news(canvas: &mut Canvas, locale: &Locale, board: &PayDayBoard) {
    let name = |seat: usize| name_or_place(&board.players[seat].portrait.name, seat + 1);
    let y = month::start(TOP).centre().1 + 2;
    let (seat, status) = match (board.winner, board.to_move) {
        (Some(seat), _) => (Some(seat), say!(locale, "payday-picture-wins")),
        (_, Some(seat)) => (Some(seat), say!(locale, "payday-picture-to-move")),
        _ => (None, say!(locale, "payday-picture-over")),
    };
    let width = canvas.write(&status, (624, y), Pen::new(26, CREAM).flush_right().within(140));
    if let Some(seat) = seat {
        canvas.write(
            &name(seat),
            (615 - width, y),
            Pen::new(26, SIDES[seat]).flush_right().within(280).for_a_name(),
        );
    }
    if let Some((seat, _)) = board.last_roll
        && let Some(tile) = board.players[seat].position.checked_sub(1).and_then(|at| board.squares.get(at))
    {
        let y = month::finish(TOP).centre().1 + 2;
        canvas.token(&board.players[seat].portrait, (32, y), 18, SIDES[seat]);
        let landing = format!("{} {}", tile.name, figures::change(locale, tile.money));
        canvas.write(&landing, (60, y), Pen::new(26, if tile.money < 0 { CORAL } else { MINT }).within(350));
    }
}

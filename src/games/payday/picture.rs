//! Pay Day: both players and the die, above the board.

use crate::paint::colour::*;
use crate::paint::text::{Pen, name_or_place};
use crate::paint::{Area, Canvas, DrawError, Icon, Scene, ensure_drawable, figures};
use crate::say;
use crate::words::Words;

const COLUMNS: usize = 6;
const SQUARES: usize = 24;
const START: Area = Area::new(12, 164, 200, 46);
const FINISH: Area = Area::new(428, 590, 200, 46);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PayDayBoard {
    /// The 24 squares in the order of play.
    pub squares: Vec<Tile>,
    pub players: [Counter; 2],
    /// The player who rolled last, and the die.
    pub last_roll: Option<(usize, u8)>,
    /// Nobody is to move once the game is over.
    pub to_move: Option<usize>,
    pub winner: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    pub letter: char,
    /// A short name, such as "Payday" or "Car wreck".
    pub name: String,
    pub money: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counter {
    pub name: String,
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

    fn paint(&self, words: &Words) -> Result<Canvas, DrawError> {
        draw(self, words)
    }
}

fn draw(board: &PayDayBoard, words: &Words) -> Result<Canvas, DrawError> {
    ensure_drawable(board.squares.len() == SQUARES, "the board has 24 squares")?;
    let seats = [board.to_move, board.winner, board.last_roll.map(|(seat, _)| seat)];
    ensure_drawable(seats.into_iter().flatten().all(|seat| seat < 2), "there are two players")?;
    ensure_drawable(board.last_roll.is_none_or(|(_, pips)| (1..=6).contains(&pips)), "a die shows 1 to 6")?;

    let mut canvas = Canvas::stall(640, 650)?;
    for seat in 0..2 {
        player(&mut canvas, words, board, seat);
    }
    die(&mut canvas, board.last_roll);
    let standing_on = |position: usize| -> Vec<usize> {
        (0..2).filter(|&seat| board.players[seat].position.min(SQUARES + 1) == position).collect()
    };
    for (index, tile) in board.squares.iter().enumerate() {
        let (column, row) = ((index % COLUMNS) as i32, (index / COLUMNS) as i32);
        square(
            &mut canvas,
            words,
            tile,
            Area::new(12 + column * 104, 222 + row * 92, 96, 80),
            &standing_on(index + 1),
        );
    }
    end(&mut canvas, START, &say!(words, "payday-picture-start"), Icon::Arrow, &standing_on(0));
    end(&mut canvas, FINISH, &say!(words, "payday-picture-finish"), Icon::Flag, &standing_on(SQUARES + 1));
    news(&mut canvas, words, board);
    Ok(canvas)
}

fn player(canvas: &mut Canvas, words: &Words, board: &PayDayBoard, seat: usize) {
    let token = &board.players[seat];
    let card = Area::new(12 + seat as i32 * 356, 38, 260, 110);
    let has_won = board.winner == Some(seat);
    let frame = match (has_won, board.to_move == Some(seat)) {
        (true, _) => GOLD,
        (_, true) => SIDES[seat],
        _ => DUSK,
    };
    canvas.framed(card, 18, DUSK, frame);
    canvas.counter(seat + 1, (card.x + 32, card.y + 31), 20, SIDES[seat]);
    let name = name_or_place(&token.name, seat + 1);
    canvas.write(&name, (card.x + 60, card.y + 31), Pen::new(28, WHITE).within(188).for_a_name());
    let money_pen = Pen::new(38, if token.money < 0 { CORAL } else { GOLD }).within(158).shrinking();
    canvas.write(&dollars(words, token.money), (card.x + 16, card.y + 79), money_pen);
    let x = card.right() - 44;
    if has_won {
        canvas.icon(Icon::Crown, (x, card.y + 77), 48);
    } else {
        canvas.write(&token.passes.to_string(), (x, card.y + 68), Pen::new(24, WHITE).centred());
        let word = say!(words, "payday-picture-passes", passes = token.passes);
        canvas.write(&word, (x, card.y + 89), Pen::new(18, MIST).centred().within(80));
    }
}

fn dollars(words: &Words, money: i64) -> String {
    let amount = say!(words, "payday-dollars", money = figures::magnitude(words, money));
    if money < 0 { format!("−{amount}") } else { amount }
}

/// The last roll, framed in the colour of its player.
fn die(canvas: &mut Canvas, roll: Option<(usize, u8)>) {
    let area = Area::new(282, 54, 76, 76);
    let (x, y) = area.centre();
    let Some((seat, pips)) = roll else {
        canvas.framed(area, 18, WHITE, MIST);
        canvas.write("?", (x, y), Pen::new(46, DUSK).centred());
        return;
    };
    canvas.framed(area, 18, WHITE, SIDES[seat]);
    let opposite_pairs =
        [(pips % 2 == 1, 0, 0), (pips >= 2, 18, -18), (pips >= 4, 18, 18), (pips == 6, 18, 0)];
    for (_, across, down) in opposite_pairs.into_iter().filter(|(is_shown, ..)| *is_shown) {
        canvas.disc((x + across, y + down), 7, INK);
        canvas.disc((x - across, y - down), 7, INK);
    }
}

fn square(canvas: &mut Canvas, words: &Words, tile: &Tile, area: Area, seats: &[usize]) {
    let (icon, colour) = match tile.letter {
        'P' => (Icon::Banknote, GREEN),
        'G' => (Icon::Gift, TEAL),
        'L' => (Icon::Star, VIOLET),
        'F' => (Icon::Bone, WOOD),
        'C' => (Icon::Car, RED.darker()),
        _ if tile.money < 0 => (Icon::Bill, RED),
        _ => (Icon::Coin, GREEN),
    };
    let (x, y) = (area.centre().0, area.y + 26);
    match seats {
        [] => {
            canvas.block(area, 14, colour);
            canvas.icon(icon, (x, y), 40);
        }
        [seat] => {
            canvas.framed(area.grown(2), 16, colour, WHITE);
            canvas.icon(icon, (x + 24, y), 34);
            canvas.counter(seat + 1, (x - 21, y - 6), 27, SIDES[*seat]);
        }
        _ => {
            canvas.framed(area.grown(2), 16, colour, WHITE);
            canvas.counter(1, (x - 24, y - 6), 26, SIDES[0]);
            canvas.counter(2, (x + 24, y - 6), 26, SIDES[1]);
        }
    }
    let pen = Pen::new(26, WHITE).centred().within(84).shrinking();
    canvas.write(&figures::change(words, tile.money), (x, area.y + 62), pen);
}

/// Where tokens stand before the first square or after the last.
fn end(canvas: &mut Canvas, area: Area, word: &str, icon: Icon, seats: &[usize]) {
    let (_, y) = area.centre();
    canvas.block(area, 14, DUSK);
    canvas.write(word, (area.x + 12, y), Pen::new(23, CREAM).within(134));
    canvas.icon(icon, (area.right() - 28, y), 32);
    for (&seat, x) in seats.iter().rev().zip([area.right() - 28, area.right() - 76]) {
        canvas.counter(seat + 1, (x, y - 1), 23, SIDES[seat]);
    }
}

/// Whose turn it is, above the board, and where the last roll landed, below it.
fn news(canvas: &mut Canvas, words: &Words, board: &PayDayBoard) {
    let name = |seat: usize| name_or_place(&board.players[seat].name, seat + 1);
    let y = START.centre().1 + 2;
    let (seat, status) = match (board.winner, board.to_move) {
        (Some(seat), _) => (Some(seat), say!(words, "payday-picture-wins")),
        (_, Some(seat)) => (Some(seat), say!(words, "payday-picture-to-move")),
        _ => (None, say!(words, "payday-picture-over")),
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
        let y = FINISH.centre().1 + 2;
        canvas.counter(seat + 1, (32, y), 18, SIDES[seat]);
        let landing = format!("{} {}", tile.name, figures::change(words, tile.money));
        canvas.write(&landing, (60, y), Pen::new(26, if tile.money < 0 { CORAL } else { MINT }).within(350));
    }
}

//! A picture of a Pay Day party: the players and the remaining dice, above the board.

use super::month::{self, COLOURS, Tile, dollars};
use crate::hall::Result;
use crate::i18n::Locale;
use crate::render::colour::*;
use crate::render::text::{Pen, name_or_place};
use crate::render::{Area, Canvas, DrawError, Icon, Portrait, Scene, ensure_drawable};

const CARD_HEIGHT: i32 = 86;

#[derive(Clone)]
pub struct PartyBoard {
    pub squares: Vec<Tile>,
    /// The 2 to 6 players, indexed by seat.
    pub players: Vec<PartyCounter>,
    /// The dice that are left in this round.
    pub dice: Vec<u8>,
    /// The seat that picks next, or `None` once the game is over.
    pub picker: Option<usize>,
    pub winners: Vec<usize>,
}

#[derive(Clone)]
pub struct PartyCounter {
    pub portrait: Portrait,
    pub money: i64,
    /// The place on the board, or `None` once the player has left.
    pub position: Option<usize>,
}

impl Scene for PartyBoard {
    fn file_name(&self) -> &'static str {
        "payday-party.png"
    }

    fn portraits(&self) -> Vec<&Portrait> {
        self.players.iter().map(|player| &player.portrait).collect()
    }

    fn render(&self, locale: &Locale) -> Result<Canvas, DrawError> {
        ensure_drawable((2..=COLOURS.len()).contains(&self.players.len()), "there are 2 to 6 players")?;
        ensure_drawable(self.picker.is_none_or(|seat| seat < self.players.len()), "the picker has no seat")?;
        let rows = self.players.len().div_ceil(3);
        let columns = self.players.len().div_ceil(rows) as i32;
        let top = 46 + rows as i32 * (CARD_HEIGHT + 12);
        let mut canvas = Canvas::stall(640, top + month::HEIGHT)?;
        for seat in 0..self.players.len() {
            let across = seat as i32 % columns;
            let down = seat as i32 / columns;
            let card = Area::new(
                12 + across * 624 / columns,
                40 + down * (CARD_HEIGHT + 12),
                624 / columns - 8,
                CARD_HEIGHT,
            );
            self.player(&mut canvas, locale, seat, card);
        }
        if let Some(picker) = self.picker {
            self.mark_destinations(&mut canvas, picker, top);
            for (index, &pips) in (0..).zip(self.dice.iter().rev()) {
                month::die(&mut canvas, Area::new(578 - index * 58, top - 4, 50, 50), pips, COLOURS[picker]);
            }
        }
        let positions: Vec<_> =
            self.players.iter().map(|player| (&player.portrait, player.position)).collect();
        month::draw(&mut canvas, locale, top, &self.squares, &positions)?;
        Ok(canvas)
    }
}

impl PartyBoard {
    fn player(&self, canvas: &mut Canvas, locale: &Locale, seat: usize, card: Area) {
        let token = &self.players[seat];
        let has_won = self.winners.contains(&seat);
        let (fill, ink) = if token.position.is_some() { (DUSK, WHITE) } else { (INK, MIST) };
        let frame = if self.picker == Some(seat) { COLOURS[seat] } else { fill };
        canvas.framed(card, 16, fill, if has_won { GOLD } else { frame });
        canvas.token(&token.portrait, (card.x + 26, card.y + 25), 17, COLOURS[seat]);
        let name = name_or_place(&token.portrait.name, seat + 1);
        canvas.write(
            &name,
            (card.x + 50, card.y + 25),
            Pen::new(25, ink).within(card.width - 60).for_a_name(),
        );
        let pen =
            Pen::new(32, if token.money < 0 { CORAL } else { GOLD }).within(card.width - 66).shrinking();
        canvas.write(&dollars(locale, token.money), (card.x + 14, card.y + 63), pen);
        if has_won {
            canvas.icon(Icon::Crown, (card.right() - 28, card.y + 60), 38);
        }
    }

    /// Draws a halo behind each square that the picker can reach.
    fn mark_destinations(&self, canvas: &mut Canvas, picker: usize, top: i32) {
        let from = self.players[picker].position.unwrap_or_default();
        for index in self.dice.iter().map(|&pips| (from + usize::from(pips)).saturating_sub(1)) {
            let area = if index < self.squares.len() { month::area(top, index) } else { month::finish(top) };
            canvas.panel(Area { height: area.height + 5, ..area }.grown(5), 18, COLOURS[picker]);
        }
    }
}

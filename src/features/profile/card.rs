//! A picture of a member's profile.

use crate::hall::Result;
use crate::i18n::Locale;
use crate::render::colour::*;
use crate::render::text::{Pen, name_or_place};
use crate::render::{Area, Canvas, Colour, DrawError, Icon, Illustration, Portrait, Scene};

const WIDTH: i32 = 640;
const TILES_TOP: i32 = 168;
const TILE_HEIGHT: i32 = 84;
const GAP: i32 = 10;
/// The room for a figure, to the left of the tiles.
const FIGURE: Area = Area::new(16, TILES_TOP, 236, 3 * TILE_HEIGHT + 2 * GAP);
const MAX_TILES: usize = 6;
const BADGES_A_ROW: usize = 18;

#[derive(Clone, Copy)]
pub struct CardStyle {
    pub backdrop: Colour,
    pub accent: Colour,
    pub ornament: Ornament,
}

#[derive(Clone, Copy)]
pub enum Ornament {
    Awning,
    Bubbles,
    Confetti,
    Rays,
    Stars,
}

pub const PLAIN: CardStyle = CardStyle { backdrop: NIGHT, accent: GOLD, ornament: Ornament::Awning };

pub struct ProfileCard {
    pub portrait: Portrait,
    pub figure: Option<Illustration>,
    pub title: Option<String>,
    pub style: CardStyle,
    /// The label and the figure of each stat tile.
    pub tiles: Vec<(String, String)>,
    /// Whether each achievement has been earned.
    pub badges: Vec<bool>,
    pub badges_caption: String,
}

impl Scene for ProfileCard {
    fn file_name(&self) -> &'static str {
        "profile.png"
    }

    fn portraits(&self) -> Vec<&Portrait> {
        vec![&self.portrait]
    }

    fn render(&self, _: &Locale) -> Result<Canvas, DrawError> {
        let CardStyle { backdrop, accent, ornament } = self.style;
        let panel = self.style.backdrop.mix(INK, 130);
        let tiles = &self.tiles[..self.tiles.len().min(MAX_TILES)];
        let (left, rows) = match self.figure {
            Some(_) => (FIGURE.right() + GAP, tiles.len().clamp(1, 3)),
            None => (FIGURE.x, tiles.len().div_ceil(3).max(1)),
        };
        let height =
            if self.figure.is_some() { FIGURE.height + GAP } else { rows as i32 * (TILE_HEIGHT + GAP) };
        let badges = Area::new(
            16,
            TILES_TOP + height,
            WIDTH - 32,
            46 + self.badges.len().div_ceil(BADGES_A_ROW) as i32 * 33,
        );
        let mut canvas = Canvas::new(WIDTH, badges.bottom() + 16, backdrop)?;
        decorate(&mut canvas, ornament, self.style);
        self.header(&mut canvas, panel);

        if let Some(draw) = &self.figure {
            canvas.panel(FIGURE, 14, backdrop.mix(accent, 70));
            let feet = (FIGURE.x + 96, FIGURE.bottom() - 12);
            canvas.shadow(feet, 62);
            draw(&mut canvas, feet);
        }
        let tile_rows: Vec<_> = tiles.chunks(tiles.len().div_ceil(rows).max(1)).collect();
        for (row, tiles) in (0..).zip(&tile_rows) {
            let (across, down) =
                ((WIDTH - 16 + GAP - left) / tiles.len() as i32, height / tile_rows.len() as i32);
            for (column, (label, figure)) in (0..).zip(*tiles) {
                let tile =
                    Area::new(left + column * across, TILES_TOP + row * down, across - GAP, down - GAP);
                let ((x, y), room) = (tile.centre(), tile.width - 16);
                canvas.panel(tile, 14, panel);
                canvas.write(label, (x, y - 20), Pen::new(22, accent).centred().within(room).shrinking());
                canvas.write(figure, (x, y + 15), Pen::new(34, WHITE).centred().within(room).shrinking());
            }
        }

        canvas.panel(badges, 14, panel);
        canvas.write(
            &self.badges_caption,
            (WIDTH / 2, badges.y + 22),
            Pen::new(20, accent).centred().within(WIDTH - 64),
        );
        for (index, &is_earned) in self.badges.iter().enumerate() {
            let centre =
                (39 + (index % BADGES_A_ROW) as i32 * 33, badges.y + 56 + (index / BADGES_A_ROW) as i32 * 33);
            if is_earned {
                canvas.icon(Icon::Star, centre, 30)
            } else {
                canvas.disc(centre, 5, panel.mix(WHITE, 50))
            }
        }
        Ok(canvas)
    }
}

impl ProfileCard {
    fn header(&self, canvas: &mut Canvas, panel: Colour) {
        let plate = Area::new(70, 48, WIDTH - 86, 100);
        canvas.framed(plate, 26, panel, self.style.accent);
        canvas.portrait(&self.portrait, (78, 98), 60, self.style.accent);
        let (x, room) = (plate.centre().0 + 32, plate.width - 110);
        let y = if self.title.is_some() { 82 } else { 98 };
        canvas.write(
            &name_or_place(&self.portrait.name, 1),
            (x, y),
            Pen::new(42, WHITE).centred().within(room).for_a_name(),
        );
        if let Some(title) = &self.title {
            canvas.write(title, (x, 122), Pen::new(26, self.style.accent).centred().within(room).shrinking());
        }
    }
}

fn decorate(canvas: &mut Canvas, ornament: Ornament, style: CardStyle) {
    let spots = (0..90).map(|spot| (spot * 157 % WIDTH, spot * 101 % 470, spot % 4));
    match ornament {
        Ornament::Awning => canvas.awning(),
        Ornament::Confetti => spots.zip(FESTIVE.into_iter().cycle()).for_each(|((x, y, size), colour)| {
            canvas.panel(Area::new(x, y, 8 + 3 * size, 17 - 3 * size), 3, colour)
        }),
        Ornament::Rays => canvas.rays_in((WIDTH / 2, 96), style.backdrop.mix(style.accent, 60)),
        Ornament::Bubbles => {
            spots.for_each(|(x, y, size)| {
                canvas.disc((x, y), 8 + 5 * size, style.backdrop.mix(style.accent, 70))
            });
        }
        Ornament::Stars => spots.for_each(|(x, y, size)| canvas.icon(Icon::Star, (x, y), 12 + 5 * size)),
    }
}

//! A picture of a member's profile.

use crate::hall::Result;
use crate::i18n::Locale;
use crate::render::colour::*;
use crate::render::text::{Pen, name_or_place};
use crate::render::{Area, Canvas, Colour, DrawError, Icon, Scene};

const WIDTH: i32 = 640;
const TILES_TOP: i32 = 168;
const TILE: (i32, i32) = (196, 84);
const TILES_A_ROW: usize = 3;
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
    pub name: String,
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

    fn render(&self, _: &Locale) -> Result<Canvas, DrawError> {
        let CardStyle { backdrop, accent, ornament } = self.style;
        let panel = self.style.backdrop.mix(INK, 130);
        let tiles = &self.tiles[..self.tiles.len().min(MAX_TILES)];
        let badges_top = TILES_TOP + tiles.len().div_ceil(TILES_A_ROW) as i32 * (TILE.1 + 10);
        let badges =
            Area::new(16, badges_top, WIDTH - 32, 46 + self.badges.len().div_ceil(BADGES_A_ROW) as i32 * 33);
        let mut canvas = Canvas::new(WIDTH, badges.bottom() + 16, backdrop)?;
        decorate(&mut canvas, ornament, self.style);

        canvas.framed(Area::new(56, 44, WIDTH - 112, 104), 26, panel, accent);
        let name_pen = Pen::new(42, WHITE).centred().within(WIDTH - 160).for_a_name();
        canvas.write(
            &name_or_place(&self.name, 1),
            (WIDTH / 2, if self.title.is_some() { 80 } else { 96 }),
            name_pen,
        );
        if let Some(title) = &self.title {
            canvas.write(
                title,
                (WIDTH / 2, 121),
                Pen::new(26, accent).centred().within(WIDTH - 160).shrinking(),
            );
        }
        for (row, tiles) in (0..).zip(tiles.chunks(TILES_A_ROW)) {
            let left = (WIDTH + 10 - tiles.len() as i32 * (TILE.0 + 10)) / 2;
            for (column, (label, figure)) in (0..).zip(tiles) {
                let tile =
                    Area::new(left + column * (TILE.0 + 10), TILES_TOP + row * (TILE.1 + 10), TILE.0, TILE.1);
                let x = tile.centre().0;
                let room = TILE.0 - 16;
                canvas.panel(tile, 14, panel);
                canvas.write(
                    label,
                    (x, tile.y + 22),
                    Pen::new(20, accent).centred().within(room).shrinking(),
                );
                canvas.write(
                    figure,
                    (x, tile.y + 57),
                    Pen::new(32, WHITE).centred().within(room).for_a_name(),
                );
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

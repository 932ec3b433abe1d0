//! A picture of a royale's round: the leaders, above a tile for each District with a pip for each entrant.

use super::backdrop;
use crate::games::candy::rules::theme::Theme;
use crate::hall::Result;
use crate::i18n::Locale;
use crate::render::colour::*;
use crate::render::text::{Pen, name_or_place};
use crate::render::{Area, Canvas, DrawError, Icon, Scene, ensure_drawable, figures};

const WIDTH: i32 = 640;
const TOP: i32 = 98;
const ROW: i32 = 54;
const TILE_HEIGHT: i32 = 104;
const GAP: i32 = 8;
const TILES_A_ROW: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoyaleField {
    pub caption: String,
    pub theme: Theme,
    /// Up to 5 leaders, from the richest down.
    pub leaders: Vec<Leader>,
    /// 2 to 12 Districts, each with up to 42 entrants.
    pub districts: Vec<Vec<Pip>>,
    /// The District that was cheered most.
    pub favourite: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leader {
    pub place: usize,
    pub name: String,
    pub district: usize,
    pub candy: i64,
    pub change: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pip {
    In,
    JustOut,
    Out,
}

impl Scene for RoyaleField {
    fn file_name(&self) -> &'static str {
        "royale.png"
    }

    fn render(&self, locale: &Locale) -> Result<Canvas, DrawError> {
        ensure_drawable(
            (2..=2 * TILES_A_ROW).contains(&self.districts.len()),
            "there are 2 to 12 Districts",
        )?;
        let rows = self.districts.len().div_ceil(TILES_A_ROW);
        let columns = self.districts.len().div_ceil(rows) as i32;
        let tiles_top = TOP + self.leaders.len() as i32 * ROW + GAP;
        let mut canvas =
            backdrop::canvas(self.theme, WIDTH, tiles_top + rows as i32 * (TILE_HEIGHT + GAP + 4) + 4)?;
        canvas.title(&self.caption, Icon::Sweet);
        let most = self.leaders.first().map_or(1, |leader| leader.candy.max(1));
        for (index, leader) in (0..).zip(&self.leaders) {
            row(&mut canvas, locale, leader, most, Area::new(12, TOP + index * ROW, WIDTH - 24, ROW - 6));
        }
        let stride = (WIDTH - 24 + GAP) / columns;
        for (index, pips) in self.districts.iter().enumerate() {
            let across = index as i32 % columns;
            let down = index as i32 / columns;
            let area = Area::new(
                12 + across * stride,
                tiles_top + down * (TILE_HEIGHT + GAP + 4),
                stride - GAP,
                TILE_HEIGHT,
            );
            tile(&mut canvas, index, pips, self.favourite == Some(index), area);
        }
        Ok(canvas)
    }
}

/// A District's colour, light enough for a dark number to be legible on it.
pub fn district_colour(district: usize) -> Colour {
    FESTIVE[district % FESTIVE.len()].mix(WHITE, if district < FESTIVE.len() { 70 } else { 140 })
}

fn row(canvas: &mut Canvas, locale: &Locale, leader: &Leader, most: i64, area: Area) {
    let (_, y) = area.centre();
    let colour = district_colour(leader.district);
    canvas.panel(area, 14, DUSK);
    canvas.write(&leader.place.to_string(), (area.x + 24, y), Pen::new(25, MIST).centred());
    let name = name_or_place(&leader.name, leader.place);
    canvas.write(&name, (area.x + 48, y), Pen::new(27, WHITE).within(240).for_a_name());
    let left = area.x + 322;
    let length = (30 + 126 * leader.candy / most) as i32;
    canvas.bar(Area::new(left, y - 14, length, 28), colour);
    canvas.counter(leader.district + 1, (left - 4, y - 1), 18, colour);
    canvas.write(
        &figures::amount(locale, leader.candy),
        (left + length + 8, y),
        Pen::new(27, WHITE).within(56).shrinking(),
    );
    if leader.change != 0 {
        let pen =
            Pen::new(25, if leader.change < 0 { CORAL } else { MINT }).flush_right().within(64).shrinking();
        canvas.write(&figures::change(locale, leader.change), (area.right() - 12, y), pen);
    }
}

fn tile(canvas: &mut Canvas, district: usize, pips: &[Pip], is_favourite: bool, area: Area) {
    let left = pips.iter().filter(|&&pip| pip == Pip::In).count();
    let (fill, colour) = if left > 0 { (DUSK, district_colour(district)) } else { (INK, MIST.darker()) };
    canvas.framed(area, 14, fill, if is_favourite { GOLD } else { fill });
    canvas.counter(district + 1, (area.x + 25, area.y + 24), 17, colour);
    if is_favourite {
        canvas.icon(Icon::Heart, (area.right() - 24, area.y + 24), 28);
    }
    let room = Area::new(area.x + 8, area.y + 48, area.width - 16, area.height - 54);
    let fits = |size: &i32| (room.width / size) * (room.height / size) >= pips.len() as i32;
    let size = (3..=34).rev().find(fits).unwrap_or(3);
    let columns = (room.width / size).min(pips.len() as i32).max(1);
    let mut pips = pips.to_vec();
    pips.sort();
    for (index, pip) in (0..).zip(pips) {
        let x = room.centre().0 - columns * size / 2 + index % columns * size + size / 2;
        let centre = (x, room.y + index / columns * size + size / 2);
        match pip {
            Pip::In => canvas.disc(centre, size * 4 / 9, colour),
            Pip::JustOut => _ = canvas.write("✗", centre, Pen::new(size * 5 / 4, CORAL).centred()),
            Pip::Out => canvas.disc(centre, (size / 6).max(1), MIST.darker()),
        }
    }
}

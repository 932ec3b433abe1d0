//! A bar chart of the standings in Candy Catchers.

use crate::i18n::Locale;
use crate::render::colour::*;
use crate::render::text::{Pen, name_or_place};
use crate::render::{Area, Canvas, DrawError, Icon, Portrait, Scene, ensure_drawable, figures};
use crate::say;

const WIDTH: i32 = 640;
const TOP: i32 = 98;
const MAX_PLAYERS: usize = 20;

/// Sizes that all rows share, so that their columns line up.
struct Columns {
    text_size: i32,
    most_candy: i64,
    name_width: i32,
    amount_width: i32,
    change_width: i32,
}

pub struct CandyChart {
    /// The title, such as "Theft" or "Round 2 of 6".
    pub caption: String,
    /// Up to 20 players: those still in, from most candy to least, then those who dropped out.
    pub bars: Vec<Bar>,
}

pub struct Bar {
    pub portrait: Portrait,
    /// Zero for a player who dropped out.
    pub candy: i64,
    /// The gain or loss in the last event or round.
    pub change: i64,
    pub winner: bool,
}

impl Scene for CandyChart {
    fn file_name(&self) -> &'static str {
        "candy.png"
    }

    fn portraits(&self) -> Vec<&Portrait> {
        self.bars.iter().map(|bar| &bar.portrait).collect()
    }

    fn render(&self, locale: &Locale) -> Result<Canvas, DrawError> {
        draw(self, locale)
    }
}

fn draw(chart: &CandyChart, locale: &Locale) -> Result<Canvas, DrawError> {
    ensure_drawable(chart.bars.len() <= MAX_PLAYERS, "there are at most 20 players")?;
    let (pitch, text_size) = match chart.bars.len() {
        ..=6 => (62, 29),
        7..=12 => (48, 26),
        _ => (38, 24),
    };
    let rows = if chart.bars.is_empty() { 2 } else { chart.bars.len() as i32 };
    let mut canvas = Canvas::stall(WIDTH, TOP + rows * pitch + 8)?;
    canvas.title(&chart.caption, Icon::Sweet);
    if chart.bars.is_empty() {
        let area = Area::new(12, TOP, WIDTH - 24, 2 * pitch - 10);
        canvas.block(area, 18, DUSK);
        canvas.write(
            &say!(locale, "candy-picture-empty"),
            area.centre(),
            Pen::new(30, MIST).centred().within(WIDTH - 48),
        );
    }
    let widest = |figure: &dyn Fn(&Bar) -> String| {
        chart.bars.iter().map(|bar| figure_pen(text_size, WHITE).measure(&figure(bar))).max().unwrap_or(0)
    };
    let longest_name =
        chart.bars.iter().map(|bar| Pen::new(text_size, WHITE).measure(&bar.portrait.name)).max();
    let columns = Columns {
        text_size,
        most_candy: chart.bars.iter().map(|bar| bar.candy).max().unwrap_or(0),
        name_width: longest_name.unwrap_or(0).clamp(150, 230),
        amount_width: widest(&|bar| figures::amount(locale, bar.candy)),
        change_width: widest(&|bar| change(locale, bar)),
    };
    for (index, bar) in chart.bars.iter().enumerate() {
        let area = Area::new(12, TOP + index as i32 * pitch, WIDTH - 24, pitch - pitch / 8);
        let richer = chart.bars.iter().filter(|other| other.candy > bar.candy).count();
        let place = 1 + if chart.bars[0].winner { richer } else { index };
        row(&mut canvas, locale, bar, place, area, &columns);
    }
    Ok(canvas)
}

fn row(canvas: &mut Canvas, locale: &Locale, bar: &Bar, place: usize, area: Area, columns: &Columns) {
    let size = columns.text_size;
    let (_, y) = area.centre();
    let is_out = bar.candy <= 0;
    if bar.winner {
        canvas.panel(area, 14, GOLD);
        canvas.panel(area.grown(-3), 11, DUSK);
        canvas.icon(Icon::Crown, (area.x + 26, y), size + 6);
    } else {
        canvas.panel(area, 14, if is_out { INK } else { DUSK });
        let place = if is_out { "✗".to_owned() } else { place.to_string() };
        canvas.write(
            &place,
            (area.x + 26, y),
            Pen::new(size - 3, if is_out { CORAL } else { MIST }).centred(),
        );
    }
    let name_pen = Pen::new(size, if is_out { MIST } else { WHITE }).within(columns.name_width).for_a_name();
    let colour = flavour(&bar.portrait.name);
    canvas.token(&bar.portrait, (area.x + 70, y), (area.height / 2 - 3).min(22), colour.lighter());
    canvas.write(&name_or_place(&bar.portrait.name, place), (area.x + 100, y), name_pen);

    let left = area.x + 110 + columns.name_width;
    if is_out {
        canvas.write(&say!(locale, "candy-picture-out"), (left, y), Pen::new(size, MIST));
    } else {
        let height = area.height * 5 / 8;
        let room = area.right() - left - columns.amount_width - columns.change_width - 38;
        let length = ((f64::from(room) * bar.candy as f64 / columns.most_candy as f64) as i32).max(8);
        canvas.bar(Area::new(left, y - height / 2, length, height), if bar.winner { GOLD } else { colour });
        canvas.write(&figures::amount(locale, bar.candy), (left + length + 8, y), figure_pen(size, WHITE));
    }
    let pen = figure_pen(size, if bar.change < 0 { CORAL } else { MINT }).flush_right();
    canvas.write(&change(locale, bar), (area.right() - 14, y), pen);
}

fn figure_pen(size: i32, colour: Colour) -> Pen {
    Pen::new(size, colour).within(104).shrinking()
}

fn change(locale: &Locale, bar: &Bar) -> String {
    if bar.change == 0 { String::new() } else { figures::change(locale, bar.change) }
}

/// A bar's colour. It depends on the name, so that a player keeps it when they change places.
fn flavour(name: &str) -> Colour {
    FESTIVE[name.bytes().map(usize::from).sum::<usize>() % FESTIVE.len()].mix(WHITE, 30)
}

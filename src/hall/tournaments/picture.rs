//! A picture of a knockout's bracket. Up to 16 entrants it runs from left to right, with names throughout. A larger one
//! closes in from both sides, and after the first round shows entrants by their numbers.

use crate::i18n::Locale;
use crate::render::colour::*;
use crate::render::text::{Pen, name_or_place};
use crate::render::{Area, Canvas, DrawError, Icon, Portrait, Scene, ensure_drawable};
use crate::say;

const MAX_ROUNDS: usize = 6;
const MAX_ONE_SIDED_ROUNDS: usize = 4;
const MARGIN: i32 = 12;
const TOP: i32 = 98;
const BANNER: i32 = 92;
/// The width of the box that holds an entrant's number.
const CHIP: i32 = 32;

struct Layout {
    rounds: usize,
    two_sided: bool,
    width: i32,
    /// The height of one entrant's half of a match.
    slot: i32,
    text_size: i32,
}

#[derive(Clone)]
pub struct BracketChart {
    pub caption: String,
    /// The 3 to 64 entrants.
    pub entrants: Vec<Portrait>,
    /// The rounds from the first to the final. Each has half the matches of the one before.
    pub rounds: Vec<Vec<Pairing>>,
}

/// One match, by indexes into the entrants. An empty side is a bye in the first round, and undecided later.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub sides: [Option<usize>; 2],
    pub winner: Option<usize>,
}

impl Scene for BracketChart {
    fn file_name(&self) -> &'static str {
        "bracket.png"
    }

    fn portraits(&self) -> Vec<&Portrait> {
        match Layout::new(self.rounds.len()).has_avatars() {
            true => self.entrants.iter().collect(),
            false => self.champion().and_then(|champion| self.entrants.get(champion)).into_iter().collect(),
        }
    }

    fn render(&self, locale: &Locale) -> Result<Canvas, DrawError> {
        draw(self, locale)
    }
}

impl BracketChart {
    fn champion(&self) -> Option<usize> {
        self.rounds.last()?.first()?.winner
    }
}

fn draw(chart: &BracketChart, locale: &Locale) -> Result<Canvas, DrawError> {
    check(chart)?;
    let layout = Layout::new(chart.rounds.len());
    let champion = chart.champion();
    let bottom = TOP + layout.rows(0) * layout.pitch();
    let mut canvas = Canvas::stall(layout.width, bottom + if champion.is_some() { BANNER } else { 6 })?;
    canvas.title(&chart.caption, Icon::Trophy);
    for (round, pairings) in chart.rounds.iter().enumerate() {
        for (index, pairing) in pairings.iter().enumerate() {
            if round + 1 < layout.rounds {
                let goes_on_to_win = champion.is_some() && pairing.winner == champion;
                let colour = if goes_on_to_win { GOLD } else { DUSK.lighter() };
                connect(&mut canvas, layout.area(round, index), layout.area(round + 1, index / 2), colour);
            }
            draw_match(&mut canvas, locale, chart, &layout, (round, index), champion);
        }
    }
    if let Some(champion) = champion {
        banner(&mut canvas, &chart.entrants[champion], champion + 1, bottom + 4);
    }
    Ok(canvas)
}

fn check(chart: &BracketChart) -> Result<(), DrawError> {
    ensure_drawable((1..=MAX_ROUNDS).contains(&chart.rounds.len()), "a bracket has 1 to 6 rounds")?;
    let halves = chart.rounds.iter().rev().enumerate().all(|(depth, round)| round.len() == 1 << depth);
    ensure_drawable(halves, "each round has half the matches of the one before")?;
    let named = |pairing: &Pairing| [pairing.sides[0], pairing.sides[1], pairing.winner];
    let mut entrants = chart.rounds.iter().flatten().flat_map(named).flatten();
    ensure_drawable(entrants.all(|entrant| entrant < chart.entrants.len()), "a match names no entrant")
}

impl Layout {
    fn new(rounds: usize) -> Self {
        let (width, slot, text_size) = match rounds {
            ..=2 => (640, 50, 30),
            3 => (640, 42, 26),
            4 => (720, 36, 24),
            5 => (720, 32, 22),
            _ => (720, 23, 18),
        };
        Self { rounds, two_sided: rounds > MAX_ONE_SIDED_ROUNDS, width, slot, text_size }
    }

    /// In the largest bracket, an avatar would be too small to recognise.
    fn has_avatars(&self) -> bool {
        self.rounds < MAX_ROUNDS
    }

    /// How many of a round's matches stand in one column.
    fn rows(&self, round: usize) -> i32 {
        let matches = 1 << (self.rounds - 1 - round);
        if self.two_sided { (matches / 2).max(1) } else { matches }
    }

    fn pitch(&self) -> i32 {
        2 * self.slot + self.slot * 2 / 5
    }

    fn area(&self, round: usize, index: usize) -> Area {
        let rows = self.rows(round);
        let index = index as i32;
        let column = round as i32;
        let span = self.pitch() * self.rows(0) / rows;
        let y = TOP + index % rows * span + (span - self.pitch()) / 2;
        let (x, width) = if self.two_sided {
            const STRIDE: i32 = CHIP + 10;
            let from_middle = self.rounds as i32 - 1 - column;
            let x = (self.width - CHIP) / 2 - from_middle * STRIDE;
            if round == 0 { (MARGIN, x + CHIP - MARGIN) } else { (x, CHIP) }
        } else {
            const GAP: i32 = 22;
            let stride = (self.width - 2 * MARGIN + GAP) / self.rounds as i32;
            (MARGIN + column * stride, stride - GAP)
        };
        Area::new(if index < rows { x } else { self.width - x - width }, y, width, 2 * self.slot)
    }
}

fn connect(canvas: &mut Canvas, from: Area, to: Area, colour: Colour) {
    let (start, end) = if from.x < to.x { (from.right(), to.x) } else { (from.x, to.right()) };
    let bend = (start + end) / 2;
    let from_y = from.centre().1;
    let to_y = to.centre().1;
    // Each match leads to its own half of the next.
    let to_y = to_y + (from_y - to_y).signum() * to.height / 4;
    for ((x0, y0), (x1, y1)) in
        [((start, from_y), (bend, from_y)), ((bend, from_y), (bend, to_y)), ((bend, to_y), (end, to_y))]
    {
        canvas.panel(Area::new(x0.min(x1), y0.min(y1), (x1 - x0).abs(), (y1 - y0).abs()).grown(1), 0, colour);
    }
}

fn draw_match(
    canvas: &mut Canvas,
    locale: &Locale,
    chart: &BracketChart,
    layout: &Layout,
    (round, index): (usize, usize),
    champion: Option<usize>,
) {
    let pairing = &chart.rounds[round][index];
    let area = layout.area(round, index);
    for (half, side) in (0..).zip(pairing.sides) {
        let slot = Area { y: area.y + half * layout.slot, height: layout.slot, ..area };
        let (fill, ink) = match (side, pairing.winner) {
            (None, _) => (INK, MIST.darker()),
            (_, None) => (BLUE.darker(), WHITE),
            (_, winner) if winner != side => (DUSK, MIST),
            _ if side == champion => (GOLD, INK),
            _ => (GREEN, WHITE),
        };
        let corner = layout.slot / 4;
        canvas.panel(slot, corner, fill);
        // Square corners where the halves meet make them one card.
        canvas.panel(Area { y: area.centre().1 - (1 - half) * corner, height: corner, ..slot }, 0, fill);
        canvas.panel(Area { y: area.centre().1 - 1, height: 2, ..slot }, 0, NIGHT);
        let pen = Pen::new(layout.text_size, ink);
        let (_, y) = slot.centre();
        let Some(entrant) = side else {
            let vacant = if round == 0 { say!(locale, "bracket-picture-bye") } else { "?".to_owned() };
            canvas.write(&vacant, slot.centre(), pen.centred());
            continue;
        };
        let portrait = &chart.entrants[entrant];
        let mut x = slot.x + 5;
        if layout.two_sided {
            let number = (entrant + 1).to_string();
            canvas.write(&number, (slot.x + CHIP / 2, y), pen.centred().within(CHIP - 8).for_a_name());
            x = slot.x + CHIP;
        }
        if layout.two_sided && round > 0 {
            continue;
        }
        if layout.has_avatars() {
            let radius = layout.slot / 2 - 4;
            canvas.token(portrait, (x + radius, y - 1), radius, MIST);
            x += 2 * radius;
        }
        canvas.write(
            &name_or_place(&portrait.name, entrant + 1),
            (x + 5, y),
            pen.within(slot.right() - x - 9).for_a_name(),
        );
    }
}

fn banner(canvas: &mut Canvas, champion: &Portrait, number: usize, top: i32) {
    let name = name_or_place(&champion.name, number);
    let pen = Pen::new(38, GOLD).within(canvas.width() - 240);
    let width = pen.measure(&name) + 176;
    let area = Area::new((canvas.width() - width) / 2, top, width, BANNER - 20);
    let (_, y) = area.centre();
    canvas.framed(area, 24, INK, GOLD);
    canvas.token(champion, (area.x + 44, y), 27, GOLD);
    canvas.write(&name, (area.x + 86, y), pen);
    canvas.icon(Icon::Crown, (area.right() - 46, y), 50);
}

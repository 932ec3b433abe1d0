//! The fight card: both corners, above a chart of their health round by round.

use tiny_skia::PathBuilder;

use super::rules::combat::WeaponKind;
use crate::i18n::Locale;
use crate::render::colour::*;
use crate::render::text::{Pen, is_drawable, name_or_place};
use crate::render::{Area, Canvas, DrawError, Icon, Scene, ensure_drawable, figures};
use crate::say;

const CORNERS_BOTTOM: i32 = 328;
const CHART: Area = Area::new(12, 344, 616, 184);
const PLOT: Area = Area::new(76, 366, 524, 122);
/// The chart marks each round with a dot up to this many rounds. More dots would run together.
const MAX_DOTTED_ROUNDS: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FightCard {
    /// The title, such as "Round 3", "Victory in round 2" or "A draw".
    pub caption: String,
    pub corners: [Corner; 2],
    pub winner: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Corner {
    pub name: String,
    pub strength: i64,
    /// `None` if the fighter is bare-handed.
    pub weapon: Option<Arms>,
    /// Full health, then the health after each of up to 250 rounds. It can end below zero.
    pub health: Vec<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arms {
    pub name: String,
    pub kind: WeaponKind,
    pub power: i64,
}

impl Scene for FightCard {
    fn file_name(&self) -> &'static str {
        "fight.png"
    }

    fn render(&self, locale: &Locale) -> Result<Canvas, DrawError> {
        let mut canvas = draw_corners(self, locale, CHART.bottom())?;
        chart(&mut canvas, locale, &self.corners);
        Ok(canvas)
    }
}

/// A fight card without its chart.
pub struct Corners(pub FightCard);

impl Scene for Corners {
    fn file_name(&self) -> &'static str {
        "corners.png"
    }

    fn render(&self, locale: &Locale) -> Result<Canvas, DrawError> {
        draw_corners(&self.0, locale, CORNERS_BOTTOM)
    }
}

fn draw_corners(card: &FightCard, locale: &Locale, bottom: i32) -> Result<Canvas, DrawError> {
    ensure_drawable(card.winner.is_none_or(|side| side < 2), "there are two fighters")?;
    ensure_drawable(card.corners.iter().all(|corner| !corner.health.is_empty()), "a fighter has no health")?;
    let mut canvas = Canvas::stall(640, bottom + 12)?;
    canvas.title(&card.caption, Icon::Sword);
    for (side, fighter) in card.corners.iter().enumerate() {
        corner(&mut canvas, locale, fighter, side, card.winner == Some(side));
    }
    canvas.disc((320, 212), 36, NIGHT);
    canvas.disc((320, 212), 30, RED);
    canvas.write(&say!(locale, "fight-picture-versus"), (320, 212), Pen::new(28, WHITE).centred().within(54));
    Ok(canvas)
}

fn corner(canvas: &mut Canvas, locale: &Locale, fighter: &Corner, side: usize, has_won: bool) {
    let area = Area::new(12 + side as i32 * 316, 98, 300, 230);
    let (middle, _) = area.centre();
    canvas.framed(area, 20, DUSK, if has_won { GOLD } else { DUSK });
    let name = name_or_place(&fighter.name, side + 1);
    canvas.write(&name, (middle, area.y + 28), Pen::new(32, SIDES[side]).centred().within(270).for_a_name());

    // The corners mirror each other, with the weapons outermost.
    let outwards = if side == 0 { -1 } else { 1 };
    let emblem = (middle + outwards * 96, area.y + 114);
    canvas.disc(emblem, 35, SIDES[side]);
    canvas.disc(emblem, 31, INK);
    canvas.icon(weapon_icon(fighter), emblem, 42);
    if has_won {
        canvas.icon(Icon::Crown, (middle + outwards * 118, area.y - 8), 54);
    }
    let (weapon, details) = match &fighter.weapon {
        Some(arms) => {
            let name = if is_drawable(&arms.name) {
                arms.name.clone()
            } else {
                say!(locale, "fight-picture-weapon")
            };
            (name, say!(locale, "fight-picture-arms", kind = arms.kind.to_string(), power = arms.power))
        }
        None => (say!(locale, "fight-picture-bare-hands"), say!(locale, "fight-picture-unarmed")),
    };
    let strength = say!(locale, "fight-picture-strength", strength = fighter.strength);
    let x = middle - outwards * 26;
    canvas.write(&weapon, (middle, area.y + 61), Pen::new(24, WHITE).centred().within(276).shrinking());
    canvas.write(&details, (x, area.y + 101), Pen::new(22, MIST).centred().within(150));
    canvas.write(&strength, (x, area.y + 128), Pen::new(22, MIST).centred().within(150));
    health(
        canvas,
        locale,
        &fighter.health,
        Area::new(area.x + 18, area.y + 192, area.width - 36, 24),
        SIDES[side],
    );
}

fn weapon_icon(fighter: &Corner) -> Icon {
    match fighter.weapon.as_ref().map(|arms| arms.kind) {
        None => Icon::Fist,
        Some(WeaponKind::Ranged) => Icon::Bow,
        Some(WeaponKind::Magic) => Icon::Staff,
        Some(WeaponKind::Melee) => Icon::Sword,
    }
}

/// Draws a health bar. The last blow is marked on the bar, and its damage is written above.
fn health(canvas: &mut Canvas, locale: &Locale, history: &[i64], track: Area, colour: Colour) {
    let (Some(&full), Some(&now)) = (history.first(), history.last()) else { return };
    let before = history[history.len().saturating_sub(2)];
    let filled = |health| Area { width: (share(health, full) * track.width as f32).ceil() as i32, ..track };
    canvas.panel(track, 12, INK);
    canvas.panel(filled(before), 12, RED.darker());
    canvas.bar(filled(now), colour);
    let y = track.y - 21;
    canvas.icon(Icon::Heart, (track.x + 14, y), 28);
    let left = format!("{} / {}", figures::amount(locale, now), figures::amount(locale, full));
    canvas.write(&left, (track.x + 36, y), Pen::new(27, WHITE).within(150).shrinking());
    if now < before {
        let pen = Pen::new(27, CORAL).flush_right().within(72).shrinking();
        canvas.write(&figures::change(locale, now.saturating_sub(before)), (track.right(), y), pen);
    }
}

fn chart(canvas: &mut Canvas, locale: &Locale, corners: &[Corner; 2]) {
    let rounds = corners.iter().map(|corner| corner.health.len() - 1).max().unwrap_or(0);
    let top = corners.iter().flat_map(|corner| &corner.health).copied().max().unwrap_or(0);
    let x_of = |round: usize| PLOT.x + (PLOT.width as usize * round / rounds.max(1)) as i32;
    let y_of = |health: i64| PLOT.bottom() - (share(health, top) * PLOT.height as f32) as i32;
    let axis_pen = Pen::new(20, MIST);

    canvas.panel(CHART, 20, INK);
    for level in [0, top / 2, top] {
        canvas.panel(Area::new(PLOT.x, y_of(level) - 1, PLOT.width, 2), 0, DUSK);
        let pen = axis_pen.flush_right().within(44).shrinking();
        canvas.write(&figures::amount(locale, level), (PLOT.x - 14, y_of(level)), pen);
    }
    let y = PLOT.bottom() + 23;
    canvas.write(&say!(locale, "fight-picture-round"), (CHART.x + 14, y), axis_pen.within(90));
    let step = [1, 2, 5, 10, 25, 50].into_iter().find(|step| rounds <= step * 9).unwrap_or(rounds);
    for round in (step..=rounds.max(1)).step_by(step) {
        canvas.write(&round.to_string(), (x_of(round), y), axis_pen.centred());
    }
    // The first line is the thicker, so both show where the fighters are level.
    for ((fighter, colour), thickness) in corners.iter().zip(SIDES).zip([8, 4]) {
        let points = fighter.health.iter().enumerate().map(|(round, &health)| (x_of(round), y_of(health)));
        let mut line = PathBuilder::new();
        for (x, y) in points {
            if line.is_empty() {
                line.move_to(x as f32, y as f32);
            } else {
                line.line_to(x as f32, y as f32);
            }
            if rounds <= MAX_DOTTED_ROUNDS {
                canvas.disc((x, y), thickness * 3 / 4 + 3, colour);
            }
        }
        if let Some(line) = line.finish() {
            canvas.stroke(&line, thickness as f32, colour);
        }
    }
}

fn share(part: i64, whole: i64) -> f32 {
    (part as f32 / whole.max(1) as f32).clamp(0.0, 1.0)
}

//! A moment of a fight: both fighters on a backdrop, under their names and health.

use super::figure::Figure;
use super::pose::Pose;
use crate::games::arena::rules::combat::Exchange;
use crate::games::arena::rules::stance::{Edge, Stance};
use crate::games::arena::words::stance_name;
use crate::i18n::Locale;
use crate::render::colour::*;
use crate::render::text::{Pen, name_or_place};
use crate::render::{Area, Canvas, DrawError, Facing, Icon, Scene, figures};
use crate::say;

/// The backdrop of every fight that is not on the road.
pub const HOME_CITY: &str = "cities/rome";
const HEIGHT: i32 = 400;
const MIDDLE: i32 = 320;
const GROUND: i32 = 364;
/// How far from the middle each fighter stands while both attack, while they wait, and when a blow lands.
const CROSSING_WEAPONS: i32 = 172;
const APART: i32 = 150;
const CLOSE: i32 = 112;

#[derive(Clone, Debug)]
pub struct FightScene {
    pub backdrop: String,
    pub corners: [Corner; 2],
    pub rounds: Vec<Exchange>,
    /// Both stances of each round. Empty for a fight without stances.
    pub stances: Vec<[Stance; 2]>,
    pub stage: FightStage,
}

#[derive(Clone, Debug)]
pub struct Corner {
    pub name: String,
    pub figure: Figure,
    pub health: i64,
    pub full_health: i64,
}

#[derive(Clone, Debug)]
pub enum FightStage {
    /// It has not begun, and has this caption.
    Announced(String),
    UnderWay,
    Over {
        caption: String,
        winner: Option<usize>,
    },
}

impl Scene for FightScene {
    fn file_name(&self) -> &'static str {
        "fight.png"
    }

    fn render(&self, locale: &Locale) -> Result<Canvas, DrawError> {
        let mut canvas = self.stage_alone()?;
        match (&self.stage, self.rounds.len().checked_sub(1)) {
            (FightStage::Over { .. }, _) => self.ending(&mut canvas, locale, 0),
            (FightStage::UnderWay, Some(round)) => self.blows(&mut canvas, locale, round, self.health()),
            _ => self.waiting(&mut canvas, locale, self.health()),
        }
        if let FightStage::Announced(caption) = &self.stage {
            write_caption(&mut canvas, caption);
        }
        Ok(canvas)
    }
}

impl FightScene {
    pub(super) fn stage_alone(&self) -> Result<Canvas, DrawError> {
        Canvas::with_backdrop(&self.backdrop, 0, HEIGHT)
    }

    fn health(&self) -> [i64; 2] {
        self.corners.each_ref().map(|corner| corner.health)
    }

    pub(super) fn waiting(&self, canvas: &mut Canvas, locale: &Locale, health: [i64; 2]) {
        self.fighters(canvas, [Pose::Ready; 2], APART, [0; 2]);
        self.header(canvas, locale, health, [0; 2]);
    }

    /// Draws both fighters' moves in a round, before they land.
    pub(super) fn moves(&self, canvas: &mut Canvas, locale: &Locale, round: usize, health: [i64; 2]) {
        self.fighters(canvas, self.poses(round), self.distance(round), [0; 2]);
        self.header(canvas, locale, health, [0; 2]);
    }

    /// Draws how a round came out, which left the fighters with this health.
    pub(super) fn blows(&self, canvas: &mut Canvas, locale: &Locale, round: usize, health: [i64; 2]) {
        let [first, second] = self.rounds[round].dealt;
        let taken = [second, first];
        let edges = [0, 1].map(|side| self.edge(round, side));
        let poses = [0, 1].map(|side| match edges[side] {
            _ if health[side] <= 0 => Pose::Down,
            Edge::Lost if taken[side] > 0 => Pose::Hit,
            _ => self.poses(round)[side],
        });
        let is_tied = edges[0] == Edge::Tied;
        self.fighters(canvas, poses, if is_tied { self.distance(round) } else { CLOSE }, [0; 2]);
        let hit = edges.iter().position(|edge| *edge == Edge::Lost);
        canvas.emblem("effects/spark", (hit.map_or(MIDDLE, |side| beside_middle(side, 62)), 250), 96);
        self.header(canvas, locale, health, taken);
        for side in 0..2 {
            // A giant's head is where a gladiator's damage is written.
            let place = if self.is_giant(side) { 262 } else { 140 };
            damage(canvas, locale, taken[side], (beside_middle(side, 256), place), edges[side]);
            if let Some(stances) = self.stances.get(round) {
                let (mark, plate) = match edges[side] {
                    Edge::Won => ("✓ ", GREEN),
                    Edge::Tied => ("", DUSK),
                    Edge::Lost => ("✗ ", RED.darker()),
                };
                let stance = format!("{mark}{}", locale.say(&stance_name(stances[side])));
                canvas.label(
                    &stance,
                    (beside_middle(side, 132), 379),
                    Pen::new(23, WHITE).within(220),
                    plate,
                );
            }
        }
    }

    /// Draws the result. The winner is `jump` pixels off the ground.
    pub(super) fn ending(&self, canvas: &mut Canvas, locale: &Locale, jump: i32) {
        let FightStage::Over { caption, winner } = &self.stage else { return };
        let poses = [0, 1].map(|side| match *winner {
            Some(winner) if winner == side => Pose::Victory,
            _ if self.corners[side].health <= 0 => Pose::Down,
            Some(_) => Pose::Hit,
            None => Pose::Ready,
        });
        self.fighters(
            canvas,
            poses,
            CLOSE + 20,
            poses.map(|pose| if pose == Pose::Victory { jump } else { 0 }),
        );
        self.header(canvas, locale, self.health(), [0; 2]);
        write_caption(canvas, caption);
        if let Some(winner) = winner.filter(|side| !self.is_giant(*side)) {
            canvas.icon(Icon::Crown, (beside_middle(winner, CLOSE + 30), 116 - jump), 60);
        }
    }

    fn is_giant(&self, side: usize) -> bool {
        matches!(self.corners[side].figure, Figure::Giant(_))
    }

    fn poses(&self, round: usize) -> [Pose; 2] {
        self.stances.get(round).map_or([Pose::Strike; 2], |stances| stances.map(Pose::from))
    }

    /// Two who strike at once stand far enough apart that neither's weapon hides the other's face.
    fn distance(&self, round: usize) -> i32 {
        if self.poses(round) == [Pose::Strike; 2] { CROSSING_WEAPONS } else { APART }
    }

    fn edge(&self, round: usize, side: usize) -> Edge {
        self.stances.get(round).map_or(Edge::Tied, |stances| stances[side].against(stances[1 - side]))
    }

    fn fighters(&self, canvas: &mut Canvas, poses: [Pose; 2], distance: i32, jumps: [i32; 2]) {
        let x = |side: usize| beside_middle(side, if self.is_giant(side) { APART + 10 } else { distance });
        (0..2).for_each(|side| canvas.shadow((x(side), GROUND), 66));
        // A giant, or whoever has been hit, is drawn first, so that the other's weapon is in front.
        let is_second_behind = self.is_giant(1) || matches!(poses[1], Pose::Hit | Pose::Down | Pose::Parry);
        let order = if is_second_behind { [1, 0] } else { [0, 1] };
        for side in order {
            let (figure, facing) = (&self.corners[side].figure, [Facing::AsDrawn, Facing::Mirrored][side]);
            figure.draw(canvas, poses[side], (x(side), GROUND - jumps[side]), facing, 1.0);
            if poses[side] == Pose::Down && !self.is_giant(side) {
                canvas.emblem("effects/dizzy", (beside_middle(side, distance + 84), GROUND - 112), 100);
            }
        }
    }

    /// Draws both names and health bars. What was just `taken` shows in red.
    fn header(&self, canvas: &mut Canvas, locale: &Locale, health: [i64; 2], taken: [i64; 2]) {
        for (side, corner) in self.corners.iter().enumerate() {
            let plate = Area::new(6 + side as i32 * 338, 6, 290, 70);
            canvas.panel(plate, 16, INK);
            let pen = Pen::new(26, WHITE).centred().within(plate.width - 20).for_a_name();
            canvas.write(&name_or_place(&corner.name, side + 1), (plate.centre().0, plate.y + 19), pen);
            let track = Area::new(plate.x + 8, plate.y + 37, plate.width - 16, 26);
            canvas.health_bar(locale, track, [health[side], corner.full_health], taken[side]);
        }
        canvas.disc((MIDDLE, 41), 30, INK);
        canvas.disc((MIDDLE, 41), 26, RED);
        canvas.write(
            &say!(locale, "fight-picture-versus"),
            (MIDDLE, 41),
            Pen::new(25, WHITE).centred().within(46),
        );
    }
}

fn beside_middle(side: usize, distance: i32) -> i32 {
    if side == 0 { MIDDLE - distance } else { MIDDLE + distance }
}

fn write_caption(canvas: &mut Canvas, caption: &str) {
    canvas.label(caption, (MIDDLE, 376), Pen::new(28, INK).within(560), GOLD);
}

fn damage(canvas: &mut Canvas, locale: &Locale, taken: i64, centre: (i32, i32), edge: Edge) {
    let size = match edge {
        Edge::Lost => 124,
        Edge::Tied => 96,
        Edge::Won => 76,
    };
    if taken == 0 {
        return canvas.icon(Icon::Shield, centre, 72);
    }
    canvas.emblem("effects/burst", centre, size);
    let pen = Pen::new(size * 3 / 10, WHITE).centred().within(size * 5 / 9).shrinking();
    canvas.write(&figures::change(locale, taken.saturating_neg()), centre, pen);
}

//! The parts of the wheel that stay still: backdrop, rim, bulbs, hub and pointer.

use tiny_skia::{PathBuilder, Transform};

use super::face::Face;
use crate::render::colour::*;
use crate::render::{Canvas, DrawError, Icon};

const BULBS: u8 = 24;
pub const RIM_END: f32 = 1.16;
pub const POINTER_TIP: f32 = 0.91;

#[derive(Clone, Copy)]
pub enum Bulbs {
    Even,
    Odd,
    All,
}

impl Face {
    /// The face of a wheel that fills a square picture.
    pub fn filling(side: i32) -> Self {
        Self { centre: side / 2, radius: (side as f32 * 0.405).round() }
    }

    /// Renders what lies under the face, with `below` extra pixels under the wheel's square.
    pub fn backdrop(self, below: i32) -> Result<Canvas, DrawError> {
        let centre = (self.centre, self.centre);
        let mut canvas = Canvas::new(2 * self.centre, 2 * self.centre + below, NIGHT)?;
        canvas.rays(centre);
        canvas.disc((self.centre, self.centre + self.pixels(0.04)), self.pixels(RIM_END), INK);
        for (reach, colour) in [(RIM_END, GOLD), (1.14, RED.darker())] {
            canvas.disc(centre, self.pixels(reach), colour);
        }
        Ok(canvas)
    }

    /// Draws what lies over the face: the ring, bulbs, hub and pointer.
    pub fn fittings(self, canvas: &mut Canvas, bulbs: Bulbs) {
        let centre = (self.centre, self.centre);
        if let Some(ring) =
            PathBuilder::from_circle(self.centre as f32, self.centre as f32, 1.015 * self.radius)
        {
            canvas.stroke(&ring, 0.03 * self.radius, GOLD);
        }
        for bulb in 0..BULBS {
            let (x, y) = self.point(f32::from(bulb) / f32::from(BULBS), 1.085);
            let at = (x.round() as i32, y.round() as i32);
            let (glow, glass) = match (bulbs, bulb % 2) {
                (Bulbs::All, _) | (Bulbs::Even, 0) | (Bulbs::Odd, 1) => (ORANGE, CREAM),
                _ => (RED.darker().darker(), AMBER),
            };
            canvas.disc(at, self.pixels(0.046), glow);
            canvas.disc(at, self.pixels(0.031), glass);
        }
        for (reach, colour) in [(0.215, AMBER), (0.195, GOLD), (0.165, DUSK)] {
            canvas.disc(centre, self.pixels(reach), colour);
        }
        canvas.icon(Icon::Star, centre, self.pixels(0.22));
        self.pointer(canvas);
    }

    fn pointer(self, canvas: &mut Canvas) {
        let mut drop = PathBuilder::new();
        drop.move_to(POINTER_TIP + 0.01, 0.0);
        drop.line_to(1.08, -0.084);
        drop.cubic_to(1.23, -0.14, 1.23, 0.14, 1.08, 0.084);
        drop.close();
        let onto_wheel = Transform::from_scale(self.radius, self.radius)
            .post_translate(self.centre as f32, self.centre as f32);
        if let Some(drop) = drop.finish().and_then(|drop| drop.transform(onto_wheel)) {
            canvas.stroke(&drop, 0.026 * self.radius, INK);
            canvas.fill(&drop, Transform::identity(), WHITE);
        }
        canvas.disc((self.centre + self.pixels(1.108), self.centre), self.pixels(0.045), RED);
    }
}

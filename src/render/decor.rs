//! The decorations that make the scenes look like stalls of one fair.

use std::f32::consts::TAU;

use tiny_skia::PathBuilder;

use super::canvas::{Area, Canvas};
use super::colour::*;
use super::error::DrawError;
use super::figures;
use super::icons::Icon;
use super::text::Pen;
use crate::i18n::Locale;

impl Canvas {
    /// Makes a canvas with a backdrop under a striped awning.
    pub fn stall(width: i32, height: i32) -> Result<Self, DrawError> {
        let mut canvas = Self::new(width, height, NIGHT)?;
        canvas.awning();
        Ok(canvas)
    }

    pub fn awning(&mut self) {
        const STRIPE: i32 = 40;
        for stripe in 0..=self.width() / STRIPE {
            let flap = Area::new(stripe * STRIPE, -STRIPE, STRIPE, STRIPE + 24);
            self.panel(Area { y: flap.y + 5, ..flap }, 18, INK);
            self.panel(flap, 18, if stripe % 2 == 0 { RED } else { CREAM });
        }
    }

    /// Draws a title between two icons, under the awning.
    pub fn title(&mut self, text: &str, icon: Icon) {
        let middle = self.width() / 2;
        let y = 62;
        let width = self.write(text, (middle, y), Pen::new(34, GOLD).centred().within(self.width() - 160));
        for side in [-1, 1] {
            self.icon(icon, (middle + side * (width / 2 + 36), y), 42);
        }
    }

    /// Draws beams of light from a point.
    pub fn rays(&mut self, from: (i32, i32)) {
        self.rays_in(from, NIGHT.mix(DUSK, 130));
    }

    pub fn rays_in(&mut self, (x, y): (i32, i32), colour: Colour) {
        const BEAMS: u8 = 12;
        let x = x as f32;
        let y = y as f32;
        let reach = self.width() as f32;
        let mut beams = PathBuilder::new();
        for beam in 0..BEAMS {
            beams.move_to(x, y);
            for edge in [-0.25, 0.25] {
                let (sin, cos) = ((f32::from(beam) + edge) * TAU / f32::from(BEAMS)).sin_cos();
                beams.line_to(x + reach * cos, y + reach * sin);
            }
            beams.close();
        }
        if let Some(beams) = beams.finish() {
            self.fill_roughly(&beams, colour);
        }
    }

    /// Scatters confetti in a band below the title. The strides don't divide the band's size, so it looks random.
    pub fn confetti(&mut self) {
        for (piece, colour) in (0..34).zip([CORAL, SKY, GOLD, MINT, PINK].into_iter().cycle()) {
            let x = 10 + piece * 157 % 615;
            let y = 94 + piece * piece * 37 % 83;
            let (width, height) = [(11, 5), (7, 7), (5, 11)][piece as usize % 3];
            self.panel(Area::new(x, y, width, height), 3, colour);
        }
    }

    /// Draws a panel with a darker lip below it, so that it stands out like a key.
    pub fn block(&mut self, area: Area, radius: i32, colour: Colour) {
        self.panel(Area { y: area.y + 5, ..area }, radius, colour.darker());
        self.panel(area, radius, colour);
    }

    /// Draws a block inside a bright frame.
    pub fn framed(&mut self, area: Area, radius: i32, colour: Colour, frame: Colour) {
        self.block(area, radius, frame);
        self.panel(area.grown(-4), radius - 4, colour);
    }

    /// Draws a rounded bar with a gleam along its top.
    pub fn bar(&mut self, area: Area, colour: Colour) {
        self.panel(area, area.height / 2, colour);
        let inset = area.height / 3;
        let gleam =
            Area::new(area.x + inset, area.y + area.height / 7, area.width - 2 * inset, area.height / 6);
        self.panel(gleam, gleam.height / 2, colour.lighter());
    }

    /// Draws how much health is left of the full health, which stops at 0. What was just `lost` shows in red.
    pub fn health_bar(&mut self, locale: &Locale, track: Area, [left, full]: [i64; 2], lost: i64) {
        let left = left.max(0);
        let share = |health: i64| (health as f32 / full.max(1) as f32).clamp(0.0, 1.0);
        let filled = |health| Area { width: (share(health) * track.width as f32).ceil() as i32, ..track };
        let radius = track.height / 3;
        self.panel(track, radius, DUSK);
        self.panel(filled(left.saturating_add(lost)), radius, RED);
        self.panel(filled(left), radius, if share(left) > 0.3 { GREEN } else { ORANGE });
        let text = format!("{} / {}", figures::amount(locale, left), figures::amount(locale, full));
        self.write(
            &text,
            track.centre(),
            Pen::new(track.height * 5 / 6, WHITE).centred().within(track.width).shrinking(),
        );
    }

    /// Writes a line on a rounded plate that fits it, so that it can be read on any backdrop.
    pub fn label(&mut self, text: &str, (x, y): (i32, i32), pen: Pen, plate: Colour) {
        let (width, height) = (pen.measure(text) + pen.size(), pen.size() * 3 / 2);
        let area = Area::new(x - width / 2, y - height / 2, width, height);
        self.panel(area.grown(2), height / 2 + 2, INK);
        self.panel(area, height / 2, plate);
        self.write(text, (x, y), pen.centred());
    }

    /// Darkens a flat ellipse, as the shadow of whoever stands on this point.
    pub fn shadow(&mut self, (x, y): (i32, i32), reach: i32) {
        let depth = (reach / 6).max(1);
        for down in -depth..=depth {
            let half = (reach as f32 * (1.0 - (down as f32 / depth as f32).powi(2)).sqrt()) as i32;
            let (pixels, palette) = self.span(y + down, x - half, x + half);
            for pixel in pixels {
                *pixel = palette.shade(palette.colour(*pixel).mix(INK, 60));
            }
        }
    }
}

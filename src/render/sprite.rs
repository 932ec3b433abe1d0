//! A rasterised drawing, stored as runs of equal pixels.
//!
//! Each pixel keeps the colours of its four quarters. They are averaged only when the sprite is painted, so one
//! sprite serves for any swap of its colours, with smooth edges.

use std::collections::HashMap;

use tiny_skia::Pixmap;

use super::canvas::{Area, Canvas};
use super::colour::Colour;

/// The colours of a pixel's quarters, in sorted order. None for a quarter that is not covered.
type Quarters = [Option<Colour>; 4];

pub struct Sprite {
    /// Where the sprite lies from its origin.
    pub area: Area,
    runs: Vec<Run>,
    /// Every different pixel, which the runs refer to by index.
    pixels: Vec<Quarters>,
}

struct Run {
    x: i16,
    y: i16,
    length: u16,
    pixel: u16,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Facing {
    AsDrawn,
    Mirrored,
}

/// What a sprite's pixel does to the canvas.
enum Brush {
    Replace(u8),
    Blend(Colour, u8),
}

impl Sprite {
    /// Makes a sprite from an unsmoothed rendering at twice the size, whose corner lies at `left` and `top`.
    pub(super) fn from_doubled(doubled: &Pixmap, (left, top): (i32, i32)) -> Self {
        let (width, height) = (doubled.width() as usize / 2, doubled.height() as usize / 2);
        let (pairs, _) = doubled.data().as_chunks::<8>();
        let mut indexes = HashMap::new();
        let (mut runs, mut pixels) = (Vec::new(), Vec::new());
        for (y, rows) in (top..).zip(pairs.chunks(2 * width)) {
            let row: Vec<_> = (0..width).map(|x| [rows[x], rows[width + x]]).collect();
            let mut x = left;
            for run in row.chunk_by(|a, b| a == b) {
                let (samples, _) = run[0].as_flattened().as_chunks::<4>();
                let mut quarters: Quarters = std::array::from_fn(|quarter| {
                    let [r, g, b, alpha] = samples[quarter];
                    (alpha > 0).then(|| Colour::from_rgb([r, g, b]))
                });
                quarters.sort();
                if quarters != [None; 4] {
                    let pixel = *indexes.entry(quarters).or_insert_with_key(|quarters| {
                        pixels.push(*quarters);
                        pixels.len() as u16 - 1
                    });
                    runs.push(Run { x: x as i16, y: y as i16, length: run.len() as u16, pixel });
                }
                x += run.len() as i32;
            }
        }
        runs.shrink_to_fit();
        pixels.shrink_to_fit();
        Self { area: Area::new(left, top, width as i32, height as i32), runs, pixels }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.runs[..]) + size_of_val(&self.pixels[..])
    }
}

impl Canvas {
    /// Paints a sprite with its origin at this point. `recolour` gives what each of its colours becomes.
    pub fn paint(
        &mut self,
        sprite: &Sprite,
        (x, y): (i32, i32),
        facing: Facing,
        recolour: impl Fn(Colour) -> Colour,
    ) {
        // The flat colours enter the palette first, so that the edges' shades can't crowd them out.
        let is_flat = |quarters: &Quarters| *quarters == [quarters[0]; 4];
        for flat in
            sprite.pixels.iter().filter(|quarters| is_flat(quarters)).filter_map(|quarters| quarters[0])
        {
            self.palette_mut().flat(recolour(flat));
        }
        let brush = |quarters: &Quarters| {
            let colour = Colour::average(quarters.iter().flatten().map(|colour| recolour(*colour)));
            match quarters.iter().flatten().count() {
                4 if is_flat(quarters) => Brush::Replace(self.palette_mut().flat(colour)),
                4 => Brush::Replace(self.palette_mut().rough_shade(colour)),
                covered => Brush::Blend(colour, 64 * covered as u8),
            }
        };
        let brushes: Vec<Brush> = sprite.pixels.iter().map(brush).collect();
        for run in &sprite.runs {
            let length = i32::from(run.length);
            let left = x + if facing == Facing::Mirrored { -i32::from(run.x) - length } else { run.x.into() };
            let (pixels, palette) = self.span(y + i32::from(run.y), left, left + length);
            match brushes[usize::from(run.pixel)] {
                Brush::Replace(index) => pixels.fill(index),
                Brush::Blend(colour, cover) => {
                    for pixel in pixels {
                        *pixel = palette.rough_shade(palette.colour(*pixel).mix(colour, cover));
                    }
                }
            }
        }
    }
}

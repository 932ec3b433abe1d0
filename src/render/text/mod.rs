//! Writes one line of anybody's text into the room that there is for it.

mod clean;
mod face;
mod fonts;
mod shape;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use tiny_skia::Transform;

use crate::render::canvas::Canvas;
use crate::render::colour::Colour;
use crate::render::memo::Memo;
use crate::render::stencil::Stencil;
use fonts::Fonts;
use shape::Line;

/// The smallest scale that text shrinks to before it is truncated instead.
const MIN_SCALE: f32 = 0.78;
/// The width in ems of a name of up to 20 ordinary letters. Such a name may shrink down to the size `LEGIBLE`.
const ORDINARY_NAME: f32 = 12.0;
const LEGIBLE: i32 = 10;
/// The distance from the middle of a capital down to the baseline, in ems.
const BASELINE: f32 = 0.365;

/// The size, colour, alignment and room for text. The point that it writes at is level with a capital's middle.
#[derive(Clone, Copy)]
pub struct Pen {
    size: i32,
    colour: Colour,
    room: i32,
    /// The share of the text that lies left of the point.
    anchor: f32,
    smallest_scale: f32,
    is_for_a_name: bool,
}

impl Pen {
    pub fn new(size: i32, colour: Colour) -> Self {
        Self { size, colour, room: i32::MAX, anchor: 0.0, smallest_scale: MIN_SCALE, is_for_a_name: false }
    }

    pub fn centred(self) -> Self {
        Self { anchor: 0.5, ..self }
    }

    pub fn flush_right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }

    pub fn within(self, room: i32) -> Self {
        Self { room, ..self }
    }

    /// Lets an ordinary name shrink further, so that it is shown whole for as long as it is legible.
    pub fn for_a_name(self) -> Self {
        Self { is_for_a_name: true, ..self }
    }

    /// Lets text shrink much further. It is for figures, which would mislead if they were truncated.
    pub fn shrinking(self) -> Self {
        Self { smallest_scale: 0.3, ..self }
    }

    pub fn size(self) -> i32 {
        self.size
    }

    pub fn measure(self, text: &str) -> i32 {
        self.fit(text).map_or(0, |(line, size)| (line.width * size as f32) as i32)
    }

    /// The line and the size at which it fits: shrunk a little if need be, and then cut short.
    fn fit(self, text: &str) -> Option<(Arc<Line>, i32)> {
        let whole = line(text)?;
        if let Some(size) = self.size_for(&whole) {
            return Some((whole, size));
        }
        Some((Arc::new(whole.cut(self.room as f32 / self.smallest() as f32, &*line("…")?)), self.smallest()))
    }

    /// The font size at which the line fits, or `None` if it would have to be truncated.
    fn size_for(self, line: &Line) -> Option<i32> {
        let fitting = (self.room as f32 / line.width).min(self.size as f32) as i32;
        let is_legible_name = self.is_for_a_name && line.width <= ORDINARY_NAME && fitting >= LEGIBLE;
        (fitting >= self.smallest() || is_legible_name).then_some(fitting)
    }

    fn smallest(self) -> i32 {
        (self.size as f32 * self.smallest_scale).ceil() as i32
    }
}

/// The name if it can be drawn, else its bearer's place, as in "#3".
pub fn name_or_place(name: &str, place: impl std::fmt::Display) -> String {
    if is_drawable(name) { name.to_owned() } else { format!("#{place}") }
}

pub fn is_drawable(text: &str) -> bool {
    line(text).is_some()
}

fn line(text: &str) -> Option<Arc<Line>> {
    type Lines = Memo<String, Option<Arc<Line>>>;
    static FONTS: LazyLock<Fonts> = LazyLock::new(Fonts::new);
    static LINES: LazyLock<Lines> = LazyLock::new(|| {
        Lines::new(1 << 20, |text, line| text.len() + line.as_deref().map_or(0, Line::bytes))
    });
    LINES.get(&text.to_owned(), || Line::shape(text, &FONTS).map(Arc::new))
}

impl Canvas {
    fn note(&mut self, text: &str, pen: Pen) {
        self.lettering.push(text.to_owned());
        if line(text).is_some_and(|whole| pen.size_for(&whole).is_none()) {
            self.cut_short.push(text.to_owned());
        }
    }

    /// Writes a line of text, and returns its width. Text that no font can draw is left out.
    pub fn write(&mut self, text: &str, (x, y): (i32, i32), pen: Pen) -> i32 {
        self.note(text, pen);
        let Some((line, size)) = pen.fit(text) else { return 0 };
        let pixels = |ems: f32| (ems * size as f32).round() as i32;
        let left = x - pixels(line.width * pen.anchor);
        let baseline = y + pixels(BASELINE);
        for (glyph, x, y) in line.placed() {
            if let Some(stencil) = Stencil::of(glyph.shape, size, || glyph.outline.as_deref().cloned()) {
                self.stamp(&stencil, (left + pixels(x), baseline + pixels(y)), pen.colour);
            }
        }
        pixels(line.width)
    }

    /// Writes at the origin of `placing`, which may be turned. Slower than [`Self::write`].
    pub fn write_turned(&mut self, text: &str, placing: Transform, pen: Pen) {
        self.note(text, pen);
        let Some((line, size)) = pen.fit(text) else { return };
        let in_ems =
            placing.pre_scale(size as f32, size as f32).pre_translate(-line.width * pen.anchor, BASELINE);
        for (glyph, x, y) in line.placed() {
            if let Some(outline) = &glyph.outline {
                self.fill(outline, in_ems.pre_translate(x, y), pen.colour);
            }
        }
    }
}

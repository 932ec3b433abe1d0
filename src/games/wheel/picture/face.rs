//! The part of the wheel that turns: sectors and their labels. Lengths are fractions of its radius.

use std::f32::consts::TAU;

use tiny_skia::{Path, PathBuilder, Transform};

use super::layout::Wedge;
use crate::hall::balances::sector_label;
use crate::i18n::Locale;
use crate::render::Canvas;
use crate::render::colour::*;
use crate::render::text::{Pen, is_drawable, name_or_place};

/// Labels end at this distance from the centre, clear of the pointer.
const LABEL_END: f32 = 0.87;
/// A sector thinner than this is drawn as a line, or the pointer could stop on something invisible.
const HAIRLINE: f32 = 0.018;
const MIN_TEXT_SIZE: f32 = 0.08;
/// The length that a label and its value share when they are on one line.
const LINE_ROOM: f32 = 0.52;
const HALF_SPACE: f32 = 0.014;

#[derive(Clone, Copy)]
pub struct Face {
    /// The centre's distance from the top and from the left.
    pub centre: i32,
    pub radius: f32,
}

/// How a sector is labelled, which depends on the room that it has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Caption {
    Stacked,
    OneLine,
    Position,
    Nothing,
}

impl Wedge<'_> {
    fn thickness(&self, at: f32) -> f32 {
        self.sweep * TAU * at
    }

    pub fn caption(&self) -> Caption {
        match self.thickness(1.0) {
            0.5.. => Caption::Stacked,
            0.22.. if is_drawable(&self.sector.label) => Caption::OneLine,
            0.08.. => Caption::Position,
            _ => Caption::Nothing,
        }
    }
}

impl Face {
    /// Renders the sectors and their labels. With `spotlight`, all but the prize are dimmed.
    pub fn render(self, canvas: &mut Canvas, locale: &Locale, wedges: &[Wedge], spotlight: bool) {
        let lit = |wedge: &Wedge, colour: Colour| {
            if spotlight && !wedge.is_prize { colour.mix(INK, 105) } else { colour }
        };
        for wedge in wedges {
            // A rough fill leaves no gap for the backdrop to show through. The spokes below smooth its edges.
            if let Some(outline) = self.outline(wedge, 1.02) {
                canvas.fill_roughly(&outline, lit(wedge, wedge.colour));
            }
        }
        for wedge in wedges.iter().filter(|_| wedges.len() > 1) {
            self.spoke(canvas, wedge.start, 0.99 / self.radius, lit(wedge, wedge.colour));
        }
        let mut slivers: Vec<_> = wedges.iter().filter(|wedge| wedge.thickness(0.5) < HAIRLINE).collect();
        slivers.sort_by_key(|wedge| wedge.is_prize);
        for wedge in slivers {
            let width = if wedge.is_prize { HAIRLINE } else { HAIRLINE / 2.0 };
            self.spoke(canvas, wedge.middle(), width, lit(wedge, wedge.colour));
        }
        for wedge in wedges {
            self.label(canvas, locale, wedge, lit(wedge, WHITE));
            if spotlight && wedge.is_prize && wedge.caption() != Caption::Nothing && wedges.len() > 1 {
                self.spoke(canvas, wedge.start, 0.016, CREAM);
                self.spoke(canvas, wedge.start + wedge.sweep, 0.016, CREAM);
            }
        }
    }

    fn label(self, canvas: &mut Canvas, locale: &Locale, wedge: &Wedge, colour: Colour) {
        let pen =
            |size: f32, room: f32| Pen::new(self.pixels(size), colour).centred().within(self.pixels(room));
        let mut write = |text: &str, along: f32, down: f32, pen: Pen| {
            canvas.write_turned(text, self.upright(wedge.middle(), along, down), pen);
        };
        let value = wedge.value(locale);
        let label = &sector_label(locale, wedge.sector);
        match wedge.caption() {
            Caption::Stacked | Caption::OneLine if value.is_empty() => {
                let label = name_or_place(label, wedge.position);
                let size = wedge.thickness(0.42).min(0.14);
                let pen = pen(size, 0.6).for_a_name();
                let is_long = Pen::new(self.pixels(size), colour).measure(&label) > self.pixels(0.6);
                let rows = match halves(&label).filter(|_| is_long && wedge.thickness(1.0) > 0.7) {
                    Some((first, second)) => vec![(first, -0.07), (second.trim_start(), 0.07)],
                    None => vec![(&*label, 0.0)],
                };
                for (text, down) in rows {
                    write(text, LABEL_END - pen.measure(text) as f32 / self.radius / 2.0, down, pen);
                }
            }
            Caption::Stacked => {
                let size = wedge.thickness(0.3).min(0.18);
                let label = name_or_place(label, wedge.position);
                let is_long = pen(size * 0.55, 99.0).measure(&label) > self.pixels(0.42);
                if let Some((first, second)) =
                    halves(&label).filter(|_| is_long && wedge.thickness(1.0) > 0.7)
                {
                    write(&value, 0.66, -0.105, pen(size * 0.85, 0.42).shrinking());
                    write(first, 0.66, 0.02, pen(0.1, 0.42));
                    write(second, 0.66, 0.125, pen(0.1, 0.42));
                } else {
                    write(&value, 0.66, -0.062, pen(size, 0.42).shrinking());
                    write(&label, 0.66, 0.075, pen(size * 0.62, 0.42).for_a_name());
                }
                let (x, y) = self.point(wedge.middle(), 0.335);
                if let Some(icon) = wedge.icon() {
                    canvas.icon(icon, (x as i32, y as i32), self.pixels(size * 0.95));
                }
            }
            Caption::OneLine => {
                // The label and the value shrink together. Only at the smallest size is the label truncated.
                let length = |text: &str, pen: Pen| pen.measure(text) as f32 / self.radius;
                let ems = length(label, pen(1.0, 99.0)) + length(&value, pen(1.0, 99.0));
                let size = wedge.thickness(0.42).min(LINE_ROOM / ems).clamp(MIN_TEXT_SIZE, 0.13);
                let value_pen = pen(size, 0.28).shrinking();
                let label_pen = pen(size, LINE_ROOM - length(&value, value_pen));
                let label_half = length(label, label_pen) / 2.0;
                let value_half = length(&value, value_pen) / 2.0;
                let middle = LABEL_END - label_half - value_half - HALF_SPACE;
                let onwards = if is_on_left(wedge.middle()) { -1.0 } else { 1.0 };
                write(label, middle - onwards * (value_half + HALF_SPACE), 0.0, label_pen);
                write(&value, middle + onwards * (label_half + HALF_SPACE), 0.0, value_pen);
            }
            Caption::Position => {
                let size = wedge.thickness(0.72).clamp(MIN_TEXT_SIZE, 0.12);
                write(&wedge.position.to_string(), LABEL_END - 0.06, 0.0, pen(size, 0.2));
            }
            Caption::Nothing => {}
        }
    }

    /// Places text along a radius, the right way up when the wheel is at rest.
    fn upright(self, angle: f32, along: f32, down: f32) -> Transform {
        let (x, y) = self.point(angle, along);
        let turn = if is_on_left(angle) { angle + 0.5 } else { angle };
        Transform::from_translate(x, y).pre_rotate(turn * 360.0).pre_translate(0.0, down * self.radius)
    }

    fn outline(self, wedge: &Wedge, reach: f32) -> Option<Path> {
        let steps = (wedge.sweep * 72.0).ceil().max(1.0);
        let mut path = PathBuilder::new();
        path.move_to(self.centre as f32, self.centre as f32);
        for step in 0..=steps as u8 {
            let (x, y) = self.point(wedge.start + wedge.sweep * f32::from(step) / steps, reach);
            path.line_to(x, y);
        }
        path.close();
        path.finish()
    }

    fn spoke(self, canvas: &mut Canvas, angle: f32, width: f32, colour: Colour) {
        let mut path = PathBuilder::new();
        let (x, y) = self.point(angle, 0.15);
        let (end_x, end_y) = self.point(angle, 1.0);
        path.move_to(x, y);
        path.line_to(end_x, end_y);
        if let Some(path) = path.finish() {
            canvas.stroke(&path, width * self.radius, colour);
        }
    }

    pub fn point(self, angle: f32, distance: f32) -> (f32, f32) {
        let (sin, cos) = (angle * TAU).sin_cos();
        (self.centre as f32 + cos * distance * self.radius, self.centre as f32 + sin * distance * self.radius)
    }

    pub fn pixels(self, length: f32) -> i32 {
        (length * self.radius).round() as i32
    }
}

/// Splits at the space nearest the middle.
fn halves(text: &str) -> Option<(&str, &str)> {
    let (space, _) = text.match_indices(' ').min_by_key(|(at, _)| at.abs_diff(text.len() / 2))?;
    Some(text.split_at(space))
}

fn is_on_left(angle: f32) -> bool {
    (angle * TAU).cos() < -0.01
}

//! The spin, as a GIF. The face is rendered once, at twice the size, and each frame samples it at an angle.

use std::f32::consts::TAU;
use std::ops::Range;
use std::time::Duration;

use super::face::Face;
use super::layout::{Wedge, lay_out};
use super::stand::{Bulbs, RIM_END};
use crate::i18n::Locale;
use crate::render::{Canvas, Colour, Compressor, DrawError, Palette};
use crate::rules::sector::Sector;

/// How long the GIF plays.
pub const SPIN_TIME: Duration = Duration::from_secs(4);
const SIDE: i32 = 360;
const USUAL_BYTES: usize = 512 << 10;
const TURNS: f32 = 3.0;
const FRAMES_PER_BLINK: usize = 5;
/// Fills the face's place when the stand is drawn. Edges that are smoothed into it look right against any sector.
const BRASS: Colour = Colour(0xb07838);
/// Marks the pixels where the face shows through the stand. No colour of the stand comes near it.
const HOLE: Colour = Colour(0x00ff00);

/// Renders the face alone, at twice the size.
pub fn artwork(locale: &Locale, wedges: &[Wedge]) -> Result<Canvas, DrawError> {
    let face = Face::filling(SIDE);
    let doubled = Face { centre: 2 * face.pixels(1.04), radius: 2.0 * face.radius };
    let mut artwork = Canvas::new(2 * doubled.centre, 2 * doubled.centre, BRASS)?;
    doubled.render(&mut artwork, locale, wedges, false);
    Ok(artwork)
}

pub fn spin(locale: &Locale, sectors: &[Sector], prize: usize) -> Result<Vec<u8>, DrawError> {
    let wedges = lay_out(sectors, Some(prize))?;
    let face = Face::filling(SIDE);
    let stands = [stand(face, Bulbs::Even, BRASS)?, stand(face, Bulbs::Odd, BRASS)?];
    let artwork = artwork(locale, &wedges)?;

    let parts = [&stands[0], &stands[1], &artwork];
    let mut palette = Palette::coarse(&parts.map(Canvas::palette));
    let [even, odd, turning] = parts.map(|part| palette.adopt(part.palette(), part.pixels()));
    let stands = [even, odd];
    let turntable = Turntable { artwork: turning, side: artwork.width(), hole: hole(face)? };
    let clear = palette.unused_index();
    let blinks = [0, 1].map(|to| changes(&stands[1 - to], &stands[to], clear));
    let unchanged = vec![clear; stands[0].len()];

    // Every spin starts from the first sector, as the odds page shows the wheel.
    let travel = TURNS + wedges[0].middle().rem_euclid(1.0);
    // A crowded wheel costs more bytes a frame, so it gets fewer frames.
    let frames = if wedges.len() <= 10 { 50 } else { 40 };
    let colours = [palette.rgb(), &[0; 3]].concat();
    // With no repeat extension, a GIF plays once and stays on its last frame.
    let mut encoder = gif::Encoder::new(Vec::with_capacity(USUAL_BYTES), SIDE as u16, SIDE as u16, &colours)?;
    let mut compressor = Compressor::new(clear);
    for number in 0..frames {
        let (mut pixels, reach) = match (number, number % FRAMES_PER_BLINK) {
            (0, _) => (stands[0].clone(), face.centre),
            (_, 0) => (blinks[number / FRAMES_PER_BLINK % 2].clone(), face.pixels(RIM_END)),
            _ => (unchanged.clone(), face.pixels(1.01)),
        };
        turntable.show(&mut pixels, -travel * still_to_go(number as f32 / (frames - 1) as f32));
        encoder.write_lzw_pre_encoded_frame(&gif::Frame {
            delay: (SPIN_TIME.as_millis() as usize / 10 / frames) as u16,
            transparent: Some(clear),
            ..middle_of(&pixels, reach, &mut compressor)
        })?;
    }
    Ok(encoder.into_inner()?)
}

/// The fraction of the travel that is left at a fraction of the time. Constant friction would give a square; a little
/// drag on top of it lets the wheel creep over its last sectors.
fn still_to_go(time: f32) -> f32 {
    (1.0 - time).powf(2.4)
}

fn stand(face: Face, bulbs: Bulbs, middle: Colour) -> Result<Canvas, DrawError> {
    let mut canvas = face.backdrop(0)?;
    canvas.disc((face.centre, face.centre), face.pixels(1.02), middle);
    face.fittings(&mut canvas, bulbs);
    Ok(canvas)
}

/// The runs of the stand's pixels through which the face shows.
fn hole(face: Face) -> Result<Vec<Range<usize>>, DrawError> {
    let stand = stand(face, Bulbs::All, HOLE)?;
    let mut end = 0;
    let runs = stand.pixels().chunk_by(|a, b| a == b).filter_map(|run| {
        end += run.len();
        (stand.palette().colour(run[0]) == HOLE).then(|| end - run.len()..end)
    });
    Ok(runs.collect())
}

fn changes(from: &[u8], to: &[u8], clear: u8) -> Vec<u8> {
    from.iter().zip(to).map(|(from, &to)| if *from == to { clear } else { to }).collect()
}

/// Crops `pixels` to the square that extends `reach` from the centre, and compresses it as a frame.
fn middle_of(pixels: &[u8], reach: i32, compressor: &mut Compressor) -> gif::Frame<'static> {
    let start = (SIDE / 2 - reach) as usize;
    let length = 2 * reach as usize;
    let rows = pixels.chunks(SIDE as usize).skip(start).take(length);
    gif::Frame {
        left: start as u16,
        top: start as u16,
        width: length as u16,
        height: length as u16,
        buffer: compressor.compress(rows.map(|row| &row[start..start + length])).into(),
        ..gif::Frame::default()
    }
}

struct Turntable {
    artwork: Vec<u8>,
    side: i32,
    hole: Vec<Range<usize>>,
}

impl Turntable {
    /// Fills the hole with the face, turned clockwise from its rest.
    fn show(&self, pixels: &mut [u8], angle: f32) {
        // Positions in the artwork are fixed-point, with 16 bits of fraction, so that a step is two additions.
        let fixed = |length: f32| (length * 65536.0) as i32;
        let (sin, cos) = (angle * TAU).sin_cos();
        let step_x = fixed(2.0 * cos);
        let step_y = fixed(-2.0 * sin);
        let from_centre = |coordinate: usize| coordinate as f32 + 0.5 - (SIDE / 2) as f32;
        for run in &self.hole {
            let across = from_centre(run.start % SIDE as usize);
            let down = from_centre(run.start / SIDE as usize);
            let mut x = fixed((self.side / 2) as f32 + 2.0 * (across * cos + down * sin));
            let mut y = fixed((self.side / 2) as f32 + 2.0 * (down * cos - across * sin));
            for pixel in &mut pixels[run.clone()] {
                if let Some(&index) = self.artwork.get(((y >> 16) * self.side + (x >> 16)) as usize) {
                    *pixel = index;
                }
                x += step_x;
                y += step_y;
            }
        }
    }
}

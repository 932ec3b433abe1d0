//! A member's avatar, decoded.

use std::io::Cursor;

use super::colour::{Colour, DUSK};

/// Twice the size that is asked of Discord.
const MAX_SIDE: u32 = 256;
/// What the decoder may allocate, also for a compressed colour profile or text.
const MAX_DECODER_BYTES: usize = 1 << 20;

pub struct Photo {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Photo {
    /// Decodes a still PNG file. None for anything else, and for one that is too large.
    pub fn decode(file: &[u8]) -> Option<Self> {
        let mut decoder =
            png::Decoder::new_with_limits(Cursor::new(file), png::Limits { bytes: MAX_DECODER_BYTES });
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        let mut reader = decoder.read_info().ok()?;
        let info = reader.info();
        if info.width.max(info.height) > MAX_SIDE || info.is_animated() {
            return None;
        }
        let mut bytes = vec![0; reader.output_buffer_size()?];
        let frame = reader.next_frame(&mut bytes).ok()?;
        let opaque = |pixel: &[u8]| match *pixel {
            [red, green, blue, alpha] => Some(DUSK.mix(Colour::from_rgb([red, green, blue]), alpha).rgb()),
            [grey, alpha] => Some(DUSK.mix(Colour::from_rgb([grey; 3]), alpha).rgb()),
            _ => None,
        };
        let pixels = bytes.chunks(frame.color_type.samples()).map(opaque).collect::<Option<_>>()?;
        Some(Self { width: frame.width as usize, pixels })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.pixels[..])
    }

    /// The colour at a point of the photo when it is scaled to a square with this side.
    pub(super) fn scaled_pixel(&self, (x, y): (usize, usize), side: usize) -> Colour {
        let covered = |at: usize, length: usize| at * length / side..((at + 1) * length).div_ceil(side);
        let rows = covered(y, self.pixels.len() / self.width);
        let pixels = rows.flat_map(|row| &self.pixels[row * self.width..][covered(x, self.width)]);
        Colour::average(pixels.map(|rgb| Colour::from_rgb(*rgb)))
    }
}

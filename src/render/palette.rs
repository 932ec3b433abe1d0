//! The 255 colours or fewer of one picture, gathered while it is rendered.
//!
//! These pictures are flat colours with smoothed edges. So a flat colour is kept exactly, and an edge's shade
//! only if no colour so far is like it. A quantiser that looks at the finished picture costs more than all
//! the rendering.

use super::colour::Colour;

/// The most colours in a palette. One index stays free, for a GIF's transparency or a photo's pixels.
const MAX_COLOURS: usize = 255;
/// No shade is added past this many colours, to leave room for flat colours that are still to come.
const MAX_WITH_SHADES: usize = 220;
/// The edges of drawings get fewer shades, since a picture can have many drawings with many colours.
const MAX_WITH_ROUGH_SHADES: usize = 160;
const ROUGH_TOLERANCE: i32 = 40;
/// Colours that agree in five bits of each channel share a bin.
const BINS: usize = 1 << 15;
const UNSEEN: u8 = u8::MAX;

#[derive(Clone)]
pub struct Palette {
    colours: Vec<[u8; 3]>,
    flats: Vec<Colour>,
    index_of_bin: Vec<u8>,
    /// How far a shade may be from the colour that stands for it.
    tolerance: i32,
}

impl Palette {
    /// A palette for still pictures, with enough shades to keep edges smooth.
    pub fn fine() -> Self {
        Self { colours: Vec::new(), flats: Vec::new(), index_of_bin: vec![UNSEEN; BINS], tolerance: 22 }
    }

    /// One palette for all of an animation's parts. It keeps fewer shades, which makes a much smaller file.
    pub fn coarse(parts: &[&Self]) -> Self {
        let mut palette = Self { tolerance: 64, ..Self::fine() };
        parts.iter().flat_map(|part| &part.flats).for_each(|&colour| _ = palette.flat(colour));
        palette
    }

    pub fn flat(&mut self, colour: Colour) -> u8 {
        let rgb = colour.rgb();
        let hint = self.index_of_bin[bin(colour)];
        if self.colours.get(usize::from(hint)) == Some(&rgb) {
            return hint;
        }
        self.flats.push(colour);
        self.find_or_add(colour, 0, MAX_COLOURS)
    }

    pub fn shade(&mut self, colour: Colour) -> u8 {
        match self.index_of_bin[bin(colour)] {
            UNSEEN => self.find_or_add(colour, self.tolerance, MAX_WITH_SHADES),
            index => index,
        }
    }

    pub fn rough_shade(&mut self, colour: Colour) -> u8 {
        match self.index_of_bin[bin(colour)] {
            UNSEEN => self.find_or_add(colour, ROUGH_TOLERANCE, MAX_WITH_ROUGH_SHADES),
            index => index,
        }
    }

    fn find_or_add(&mut self, colour: Colour, tolerance: i32, most: usize) -> u8 {
        let to = colour.rgb();
        let square = |a: u8, b: u8| (i32::from(a) - i32::from(b)).pow(2);
        let gap = |from: &[u8; 3]| square(from[0], to[0]) + square(from[1], to[1]) + square(from[2], to[2]);
        // With the distance above the index's byte, the minimum gives the nearest colour.
        let nearest = self.colours.iter().zip(0..).map(|(from, index)| gap(from) << 8 | index).min();
        let index = match nearest {
            Some(nearest) if nearest >> 8 <= tolerance.pow(2) || self.colours.len() >= most => nearest as u8,
            _ => {
                self.colours.push(to);
                (self.colours.len() - 1) as u8
            }
        };
        self.index_of_bin[bin(colour)] = index;
        index
    }

    pub fn colour(&self, index: u8) -> Colour {
        Colour::from_rgb(self.colours.get(usize::from(index)).copied().unwrap_or_default())
    }

    /// Converts another palette's pixels to this palette's indexes.
    pub fn adopt(&mut self, other: &Self, pixels: &[u8]) -> Vec<u8> {
        let own: Vec<u8> = other.colours.iter().map(|&rgb| self.shade(Colour::from_rgb(rgb))).collect();
        pixels.iter().map(|&index| own[usize::from(index)]).collect()
    }

    pub fn rgb(&self) -> &[u8] {
        self.colours.as_flattened()
    }

    pub fn unused_index(&self) -> u8 {
        self.colours.len() as u8
    }
}

fn bin(Colour(bits): Colour) -> usize {
    (bits >> 3 & 0x1f | bits >> 6 & 0x3e0 | bits >> 9 & 0x7c00) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flat_colour_is_exact_however_many_shades_came_before_it() {
        let mut palette = Palette::fine();
        (0..0xff_ffff).step_by(1_001).for_each(|bits| _ = palette.shade(Colour(bits)));
        for colour in (0..30).map(|step| Colour(0x10_2030 + step)) {
            let index = palette.flat(colour);
            assert_eq!(palette.colour(index), colour);
        }
        (0..500).for_each(|bits| _ = palette.flat(Colour(bits)));
        assert_eq!(palette.unused_index(), UNSEEN);
    }
}

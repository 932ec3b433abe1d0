//! Reduces a picture to 255 colours or fewer, which leaves a third of the bytes to compress.
//!
//! A quantiser for photographs would cost more than all the drawing. These pictures are runs of flat
//! colour with smoothed edges, so it is enough to keep the commonest colours that aren't alike.

use std::cmp::Reverse;

use super::canvas::Canvas;

/// One index stays free, for a GIF's transparency.
const MOST_COLOURS: usize = 255;
/// Colours that agree in five bits of each channel share a bin.
const BINS: usize = 1 << 15;
/// A run this long is a painted surface, not an edge, and keeps its exact colour.
const FLAT_RUN: usize = 16;
/// This many pixels are compared in one step, since most of a picture is flat.
const BLOCK: usize = 8;

pub struct Palette {
    colours: Vec<[u8; 3]>,
    index_of_bin: [u8; BINS],
}

/// What was seen of one bin. Its longest run speaks for it.
struct Shade {
    pixel: [u8; 4],
    longest_run: usize,
    count: usize,
}

impl Palette {
    /// For stills: edges stay smooth.
    pub fn fine(canvas: &Canvas) -> Self {
        Self::new(&[canvas], 22)
    }

    /// For frames in motion, where fewer shades make a much smaller file.
    pub fn coarse(canvases: &[&Canvas]) -> Self {
        Self::new(canvases, 64)
    }

    fn new(canvases: &[&Canvas], tolerance: i32) -> Self {
        let mut shades = census(canvases);
        shades.sort_by_key(|shade| (shade.longest_run < FLAT_RUN, Reverse(shade.count)));
        let mut palette = Self { colours: Vec::new(), index_of_bin: [0; BINS] };
        for shade in shades {
            let [red, green, blue, _] = shade.pixel;
            let allowed = if shade.longest_run < FLAT_RUN { tolerance.pow(2) } else { 0 };
            let index = match palette.nearest([red, green, blue]) {
                Some((gap, index)) if gap <= allowed || palette.colours.len() == MOST_COLOURS => index,
                _ => {
                    palette.colours.push([red, green, blue]);
                    palette.colours.len() - 1
                }
            };
            palette.index_of_bin[bin(shade.pixel)] = index as u8;
        }
        palette
    }

    /// The squared distance to the nearest colour so far, and its index.
    fn nearest(&self, to: [u8; 3]) -> Option<(i32, usize)> {
        let square = |a: u8, b: u8| (i32::from(a) - i32::from(b)).pow(2);
        let gap = |from: &[u8; 3]| square(from[0], to[0]) + square(from[1], to[1]) + square(from[2], to[2]);
        self.colours.iter().map(gap).zip(0..).min_by_key(|&(gap, _)| gap)
    }

    pub fn rgb(&self) -> &[u8] {
        self.colours.as_flattened()
    }

    pub fn unused_index(&self) -> u8 {
        self.colours.len() as u8
    }

    pub fn indexes(&self, canvas: &Canvas) -> Vec<u8> {
        let index = |pixel: &[u8; 4]| self.index_of_bin[bin(*pixel)];
        let (blocks, rest) = canvas.pixels().as_chunks::<BLOCK>();
        let mut indexes = Vec::with_capacity(canvas.pixels().len());
        for block in blocks {
            let is_flat = *block == [block[0]; BLOCK];
            indexes.extend(if is_flat { [index(&block[0]); BLOCK] } else { block.each_ref().map(index) });
        }
        indexes.extend(rest.iter().map(index));
        indexes
    }
}

/// Each run of equal pixels.
fn runs(mut rest: &[[u8; 4]]) -> impl Iterator<Item = &[[u8; 4]]> {
    std::iter::from_fn(move || {
        let first = *rest.first()?;
        let flat = BLOCK * rest.as_chunks().0.iter().take_while(|&&block| block == [first; BLOCK]).count();
        rest.split_off(..flat + rest[flat..].iter().take_while(|&&pixel| pixel == first).count())
    })
}

fn census(canvases: &[&Canvas]) -> Vec<Shade> {
    let mut shades = Vec::new();
    let mut shade_of_bin = vec![u16::MAX; BINS];
    for run in canvases.iter().flat_map(|canvas| runs(canvas.pixels())) {
        let slot = &mut shade_of_bin[bin(run[0])];
        if *slot == u16::MAX {
            *slot = shades.len() as u16;
            shades.push(Shade { pixel: run[0], longest_run: 0, count: 0 });
        }
        let shade = &mut shades[usize::from(*slot)];
        shade.count += run.len();
        if run.len() > shade.longest_run {
            (shade.pixel, shade.longest_run) = (run[0], run.len());
        }
    }
    shades
}

fn bin(pixel: [u8; 4]) -> usize {
    let bits = u32::from_le_bytes(pixel);
    (bits >> 3 & 0x1f | bits >> 6 & 0x3e0 | bits >> 9 & 0x7c00) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_end_where_the_colour_changes_wherever_that_is_in_a_block() {
        let lengths = [1, 7, 8, 9, 1, 16, 25, 3];
        let pixels: Vec<_> =
            (0..).zip(lengths).flat_map(|(shade, length)| vec![[shade; 4]; length]).collect();
        assert_eq!(runs(&pixels).map(<[_]>::len).collect::<Vec<_>>(), lengths);
    }
}

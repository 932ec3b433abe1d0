//! LZW compression for a GIF's frames.
//!
//! The `gif` crate's compressor searches a list at every pixel, which is too slow for an animation's time budget.
//! This one uses a larger table to make that a single load.

const MAX_CODES: usize = 4096;

pub struct Compressor {
    colour_bits: u32,
    /// The code for a known string followed by a colour, or 0. Indexed by colour first, so that a run
    /// of one colour stays in the processor's cache.
    longer: Vec<u16>,
    /// The entries of `longer` in use, in the order of their codes.
    used: Vec<usize>,
}

#[derive(Default)]
struct Bits {
    bytes: Vec<u8>,
    waiting: u64,
    count: u32,
}

impl Compressor {
    pub fn new(highest_colour: u8) -> Self {
        let colour_bits = (u8::BITS - highest_colour.leading_zeros()).max(2);
        Self { colour_bits, longer: vec![0; MAX_CODES << colour_bits], used: Vec::new() }
    }

    /// Compresses a frame into the data that [`gif::Encoder::write_lzw_pre_encoded_frame`] takes.
    pub fn compress<'a>(&mut self, rows: impl Iterator<Item = &'a [u8]>) -> Vec<u8> {
        let restart = 1 << self.colour_bits;
        let mut out = Bits { bytes: vec![self.colour_bits as u8], ..Bits::default() };
        self.forget();
        out.push(restart, self.code_bits());
        let mut pixels = rows.flatten().map(|&colour| u16::from(colour));
        let Some(mut string) = pixels.next() else { return Vec::new() };
        pixels.for_each(|colour| {
            let entry = usize::from(colour) * MAX_CODES + usize::from(string);
            string = match self.longer[entry] {
                0 => {
                    self.write_and_learn(&mut out, string, entry);
                    colour
                }
                known => known,
            };
        });
        self.write_and_learn(&mut out, string, 0);
        out.push(restart + 1, self.code_bits());
        out.finish()
    }

    fn write_and_learn(&mut self, out: &mut Bits, string: u16, entry: usize) {
        out.push(string, self.code_bits());
        if self.next_code() < MAX_CODES {
            self.longer[entry] = self.next_code() as u16;
            self.used.push(entry);
        } else {
            out.push(1 << self.colour_bits, self.code_bits());
            self.forget();
        }
    }

    /// The next free code. The colours come first, then "restart" and "end", then the learned strings.
    fn next_code(&self) -> usize {
        (1 << self.colour_bits) + 2 + self.used.len()
    }

    fn code_bits(&self) -> u32 {
        (self.next_code() - 1).ilog2() + 1
    }

    fn forget(&mut self) {
        for entry in self.used.drain(..) {
            self.longer[entry] = 0;
        }
    }
}

impl Bits {
    fn push(&mut self, code: u16, bits: u32) {
        self.waiting |= u64::from(code) << self.count;
        self.count += bits;
        if self.count >= 32 {
            self.bytes.extend((self.waiting as u32).to_le_bytes());
            self.waiting >>= 32;
            self.count -= 32;
        }
    }

    fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(&self.waiting.to_le_bytes()[..self.count.div_ceil(8) as usize]);
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gif_crate_reads_back_what_was_compressed() {
        for highest in [1, 3, 40, 255] {
            let mut compressor = Compressor::new(highest);
            // The short inputs end at each early change of code width, and the long one fills the table.
            for length in (1..600).chain([60_000]) {
                let noise = |at: u32| at.wrapping_mul(at).wrapping_mul(2_654_435_761) >> 20;
                let pixels: Vec<_> =
                    (0..length).map(|at| (noise(at) % (u32::from(highest) + 1)) as u8).collect();
                let buffer = compressor.compress(pixels.chunks(97)).into();
                let frame = gif::Frame { width: length as u16, height: 1, buffer, ..gif::Frame::default() };
                let mut encoder = gif::Encoder::new(Vec::new(), frame.width, 1, &[0; 768]).unwrap();
                encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
                let file = encoder.into_inner().unwrap();

                let mut decoder = gif::Decoder::new(&file[..]).unwrap();
                assert_eq!(decoder.read_next_frame().unwrap().unwrap().buffer, pixels);

                // Until the table fills, there is only one right answer, end code included.
                if length < 600 && pixels.contains(&highest) {
                    let mut theirs = gif::Frame { buffer: pixels.into(), ..gif::Frame::default() };
                    theirs.make_lzw_pre_encoded();
                    assert_eq!(frame.buffer, theirs.buffer);
                }
            }
        }
    }
}

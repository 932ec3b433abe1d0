//! Encodes a finished canvas as a PNG file.

use std::cell::RefCell;

use flate2::{Compress, Compression, FlushCompress, Status};

use super::canvas::Canvas;
use super::error::DrawError;

const NO_FILTER: [u8; 1] = [0];
/// The output buffer grows by this many bytes at a time. Most pictures compress to less.
const USUAL_BYTES: usize = 64 << 10;

thread_local! {
    /// Compressors that are reused. `png` would make one for each picture, and glibc is slow to reuse their
    /// aligned memory, which leaves up to 40 MB idle.
    static QUICK: RefCell<Compress> = RefCell::new(Compress::new(Compression::fast(), true));
    static THOROUGH: RefCell<Compress> = RefCell::new(Compress::new(Compression::new(2), true));
}

impl Canvas {
    /// Encodes the picture with its palette, or in true colour if it has photos.
    pub fn to_png(&self) -> Result<Vec<u8>, DrawError> {
        let width = self.width() as usize;
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width as u32, self.height() as u32);
        let data = match self.true_colours() {
            Some(pixels) => {
                encoder.set_color(png::ColorType::Rgb);
                THOROUGH
                    .with_borrow_mut(|deflater| deflate(deflater, &rows(pixels.as_flattened(), 3 * width)))?
            }
            None => {
                encoder.set_color(png::ColorType::Indexed);
                encoder.set_palette(self.palette().rgb());
                QUICK.with_borrow_mut(|deflater| deflate(deflater, &rows(self.pixels(), width)))?
            }
        };
        let mut writer = encoder.write_header()?;
        writer.write_chunk(png::chunk::IDAT, &data)?;
        writer.finish()?;
        Ok(file)
    }
}

/// The bytes with each row's filter type in front of it.
fn rows(bytes: &[u8], row_length: usize) -> Vec<u8> {
    bytes.chunks(row_length).flat_map(|row| [&NO_FILTER, row]).collect::<Vec<_>>().concat()
}

fn deflate(deflater: &mut Compress, bytes: &[u8]) -> Result<Vec<u8>, DrawError> {
    deflater.reset();
    let mut deflated = Vec::new();
    loop {
        deflated.reserve(USUAL_BYTES);
        let rest = &bytes[deflater.total_in() as usize..];
        if deflater.compress_vec(rest, &mut deflated, FlushCompress::Finish)? == Status::StreamEnd {
            return Ok(deflated);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn one_deflater_serves_pictures_of_any_size_in_turn() {
        let mut dice = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        for length in [5 * USUAL_BYTES, 1, USUAL_BYTES] {
            let noise: Vec<u8> = (0..length).map(|_| dice.random()).collect();
            let mut inflated = Vec::new();
            let deflated = QUICK.with_borrow_mut(|deflater| deflate(deflater, &noise)).unwrap();
            flate2::read::ZlibDecoder::new(&*deflated).read_to_end(&mut inflated).unwrap();
            assert_eq!(inflated, noise);
        }
    }
}

//! An opaque picture being rendered. Whatever falls outside it is clipped.
//!
//! Each pixel is an index into its palette, as in the file that it becomes. Panels and stencils make up most
//! of a picture, and are written straight to the pixels, which is much cheaper than rasterising their paths
//! every time.

use tiny_skia::{IntRect, LineCap, LineJoin, Path, Stroke, Transform};

use super::colour::Colour;
use super::error::{DrawError, ensure_drawable};
use super::palette::Palette;
use super::stencil::Stencil;

/// This many pixels of a stencil are looked at in one step, since most of one is empty or solid.
const BLOCK: usize = 8;
/// Marks a pixel whose colour is in `Canvas::photos`. No palette has this index.
const IN_A_PHOTO: u8 = u8::MAX;

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn centre(self) -> (i32, i32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    pub fn grown(self, by: i32) -> Self {
        Self::new(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)
    }
}

#[derive(Clone)]
pub struct Canvas {
    width: i32,
    pixels: Vec<u8>,
    palette: Palette,
    /// The true colour of each pixel that belongs to a photo. Empty while the canvas has none.
    photos: Vec<Colour>,
    /// Every line of text that has been written on the canvas.
    pub lettering: Vec<String>,
    /// The lines of text that were truncated for lack of room.
    pub cut_short: Vec<String>,
}

/// A flat colour, and its index in the palette.
#[derive(Clone, Copy)]
struct Ink(Colour, u8);

impl Canvas {
    pub fn new(width: i32, height: i32, backdrop: Colour) -> Result<Self, DrawError> {
        ensure_drawable(width > 0 && height > 0, "it has no size")?;
        let mut palette = Palette::fine();
        let pixels = vec![palette.flat(backdrop); (width * height) as usize];
        Ok(Self { width, pixels, palette, photos: Vec::new(), lettering: Vec::new(), cut_short: Vec::new() })
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.pixels.len() as i32 / self.width
    }

    /// The palette index of each pixel, row by row.
    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    pub(super) fn palette_mut(&mut self) -> &mut Palette {
        &mut self.palette
    }

    /// Replaces all pixels with ones that this canvas had earlier.
    pub(super) fn restore(&mut self, pixels: &[u8]) {
        self.pixels.copy_from_slice(pixels);
    }

    /// Sets a pixel to a colour that the palette need not have.
    pub(super) fn set_true_colour(&mut self, (x, y): (i32, i32), colour: Colour) {
        self.photos.resize(self.pixels.len(), colour);
        if let ([pixel], _) = self.span(y, x, x + 1) {
            *pixel = IN_A_PHOTO;
            self.photos[(y * self.width + x) as usize] = colour;
        }
    }

    /// The red, green and blue of each pixel. None if the palette alone describes the picture.
    pub(super) fn true_colours(&self) -> Option<Vec<[u8; 3]>> {
        let rgb = |(&index, photo): (&u8, &Colour)| match index {
            IN_A_PHOTO => photo.rgb(),
            _ => self.palette.colour(index).rgb(),
        };
        (!self.photos.is_empty()).then(|| self.pixels.iter().zip(&self.photos).map(rgb).collect())
    }

    fn ink(&mut self, colour: Colour) -> Ink {
        Ink(colour, self.palette.flat(colour))
    }

    /// The visible pixels of row `y` from `left` up to `right`, and the palette that they index.
    pub(super) fn span(&mut self, y: i32, left: i32, right: i32) -> (&mut [u8], &mut Palette) {
        let row = y * self.width;
        let left = left.max(0);
        let right = right.min(self.width);
        let pixels = self.pixels.get_mut((row + left) as usize..(row + right) as usize);
        (pixels.filter(|_| y >= 0 && left < right).unwrap_or_default(), &mut self.palette)
    }

    /// Draws a rectangle with rounded corners.
    pub fn panel(&mut self, area: Area, radius: i32, colour: Colour) {
        let radius = radius.min(area.width / 2).min(area.height / 2).max(0);
        let ink = self.ink(colour);
        for y in area.y + radius..area.bottom() - radius {
            self.span(y, area.x, area.right()).0.fill(ink.1);
        }
        // Draw the corners from their widest row outwards, so the clear margin only grows.
        let mut clear = 0;
        for row in (0..radius).rev() {
            let rows = [area.y + row, area.bottom() - 1 - row];
            let mut inset = clear;
            while inset < radius {
                let across = (radius - inset) as f32 - 0.5;
                let down = (radius - row) as f32 - 0.5;
                match radius as f32 + 0.5 - (across * across + down * down).sqrt() {
                    1.0.. => break,
                    ..=0.0 => clear = inset + 1,
                    cover => {
                        for y in rows {
                            for x in [area.x + inset, area.right() - 1 - inset] {
                                let (pixel, palette) = self.span(y, x, x + 1);
                                ink.cover(pixel, &[(cover * 255.0) as u8], palette);
                            }
                        }
                    }
                }
                inset += 1;
            }
            rows.into_iter().for_each(|y| self.span(y, area.x + inset, area.right() - inset).0.fill(ink.1));
        }
    }

    pub fn disc(&mut self, (x, y): (i32, i32), radius: i32, colour: Colour) {
        self.panel(Area::new(x, y, 0, 0).grown(radius), radius, colour);
    }

    pub fn stamp(&mut self, stencil: &Stencil, (x, y): (i32, i32), colour: Colour) {
        let left = x + stencil.left;
        let ink = self.ink(colour);
        for (y, row) in (y + stencil.top..).zip(stencil.rows()) {
            let visible = row.get((-left).max(0) as usize..).unwrap_or_default();
            let (pixels, palette) = self.span(y, left, left + row.len() as i32);
            for (pixels, covers) in pixels.chunks_mut(BLOCK).zip(visible.chunks(BLOCK)) {
                match <[u8; BLOCK]>::try_from(covers).map(u64::from_ne_bytes) {
                    Ok(0) => {}
                    Ok(u64::MAX) => pixels.fill(ink.1),
                    _ => ink.cover(pixels, covers, palette),
                }
            }
        }
    }

    pub fn fill(&mut self, path: &Path, placing: Transform, colour: Colour) {
        path.clone().transform(placing).into_iter().for_each(|path| self.trace(&path, true, colour));
    }

    /// Fills without smoothing the edge: quicker, and smaller in the file, where contrast is low.
    pub fn fill_roughly(&mut self, path: &Path, colour: Colour) {
        self.trace(path, false, colour);
    }

    pub fn stroke(&mut self, path: &Path, width: f32, colour: Colour) {
        let pen = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        path.stroke(&pen, 1.0).into_iter().for_each(|outline| self.trace(&outline, true, colour));
    }

    fn trace(&mut self, outline: &Path, is_smooth: bool, colour: Colour) {
        let whole = IntRect::from_xywh(0, 0, self.width as u32, self.height() as u32);
        if let Some(stencil) = whole.and_then(|whole| Stencil::cut(outline, whole, is_smooth)) {
            self.stamp(&stencil, (0, 0), colour);
        }
    }
}

impl Ink {
    fn cover(self, pixels: &mut [u8], covers: &[u8], palette: &mut Palette) {
        for (pixel, &cover) in pixels.iter_mut().zip(covers) {
            match cover {
                0 => {}
                255 => *pixel = self.1,
                _ => *pixel = palette.shade(palette.colour(*pixel).mix(self.0, cover)),
            }
        }
    }
}

//! An opaque picture being painted. Whatever falls outside it is clipped.
//!
//! Panels and stencils make up most of a board. They are written straight to the pixels, which is much
//! cheaper than rasterising their paths again for every picture.

use tiny_skia::{FillRule, IntSize, LineCap, LineJoin, Paint, Path, Pixmap, Stroke, Transform};

use super::colour::{Colour, blend};
use super::error::DrawError;
use super::stencil::Stencil;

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
    pixmap: Pixmap,
    /// Each line that has been written on it.
    pub lettering: Vec<String>,
    /// What of it had too little room.
    pub cut_short: Vec<String>,
}

impl Canvas {
    pub fn new(width: i32, height: i32, backdrop: Colour) -> Result<Self, DrawError> {
        IntSize::from_wh(width.max(0) as u32, height.max(0) as u32)
            .and_then(|size| Pixmap::from_vec(opaque(backdrop).repeat((width * height) as usize), size))
            .map(|pixmap| Self { pixmap, lettering: Vec::new(), cut_short: Vec::new() })
            .ok_or(DrawError::BadScene("it has no size"))
    }

    pub fn width(&self) -> i32 {
        self.pixmap.width() as i32
    }

    pub fn height(&self) -> i32 {
        self.pixmap.height() as i32
    }

    pub fn pixels(&self) -> &[[u8; 4]] {
        self.pixmap.data().as_chunks().0
    }

    /// The visible pixels of row `y` from `left` up to `right`.
    fn span(&mut self, y: i32, left: i32, right: i32) -> &mut [[u8; 4]] {
        let width = self.width();
        let (left, right) = (left.max(0), right.min(width));
        if left >= right || !(0..self.height()).contains(&y) {
            return &mut [];
        }
        &mut self.pixmap.data_mut().as_chunks_mut().0
            [(y * width + left) as usize..(y * width + right) as usize]
    }

    /// A rectangle with rounded corners.
    pub fn panel(&mut self, area: Area, radius: i32, colour: Colour) {
        let radius = radius.min(area.width / 2).min(area.height / 2);
        let paint = opaque(colour);
        for y in area.y..area.bottom() {
            let into_corner = radius - (y - area.y).min(area.bottom() - 1 - y);
            let mut inset = 0;
            while into_corner > 0 && inset < radius {
                let (across, down) = ((radius - inset) as f32 - 0.5, into_corner as f32 - 0.5);
                let cover = radius as f32 + 0.5 - (across * across + down * down).sqrt();
                if cover >= 1.0 {
                    break;
                }
                if cover > 0.0 {
                    for x in [area.x + inset, area.right() - 1 - inset] {
                        cover_span(self.span(y, x, x + 1), &[(cover * 255.0) as u8], paint);
                    }
                }
                inset += 1;
            }
            self.span(y, area.x + inset, area.right() - inset).fill(paint);
        }
    }

    pub fn disc(&mut self, (x, y): (i32, i32), radius: i32, colour: Colour) {
        self.panel(Area::new(x, y, 0, 0).grown(radius), radius, colour);
    }

    pub fn stamp(&mut self, stencil: &Stencil, (x, y): (i32, i32), colour: Colour) {
        let left = x + stencil.left;
        for (y, row) in (y + stencil.top..).zip(stencil.rows()) {
            let visible = row.get((-left).max(0) as usize..).unwrap_or_default();
            cover_span(self.span(y, left, left + row.len() as i32), visible, opaque(colour));
        }
    }

    pub fn fill(&mut self, path: &Path, placing: Transform, colour: Colour) {
        self.pixmap.fill_path(path, &paint(colour, true), FillRule::Winding, placing, None);
    }

    /// Fills without smoothing the edge: quicker, and smaller in the file, where contrast is low.
    pub fn fill_roughly(&mut self, path: &Path, colour: Colour) {
        self.pixmap.fill_path(path, &paint(colour, false), FillRule::Winding, Transform::identity(), None);
    }

    pub fn stroke(&mut self, path: &Path, width: f32, colour: Colour) {
        let pen = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.pixmap.stroke_path(path, &paint(colour, true), &pen, Transform::identity(), None);
    }
}

fn opaque(colour: Colour) -> [u8; 4] {
    let [red, green, blue] = colour.rgb();
    [red, green, blue, 255]
}

fn cover_span(pixels: &mut [[u8; 4]], covers: &[u8], paint: [u8; 4]) {
    for (pixel, &cover) in pixels.iter_mut().zip(covers) {
        match cover {
            0 => {}
            255 => *pixel = paint,
            _ => *pixel = std::array::from_fn(|channel| blend(pixel[channel], paint[channel], cover)),
        }
    }
}

fn paint(colour: Colour, anti_alias: bool) -> Paint<'static> {
    let [red, green, blue] = colour.rgb();
    let mut paint = Paint { anti_alias, ..Paint::default() };
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

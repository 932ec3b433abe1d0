//! Glyphs and icons are rasterised once for each size, and then stamped in any colour.

use std::sync::{Arc, LazyLock};

use tiny_skia::{FillRule, Mask, Path, Transform};

use super::memo::Memo;

/// No glyph or icon needs a longer side, whatever a system font claims.
const LARGEST_SIDE: u32 = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Glyph { face: usize, id: u32 },
    IconLayer { icon: u8, layer: usize },
}

/// How much of each pixel a shape covers, and where that lies from the shape's origin.
pub struct Stencil {
    pub left: i32,
    pub top: i32,
    mask: Mask,
}

impl Stencil {
    /// `outline` gives the shape at size 1, and is called only when the stencil isn't cached.
    pub fn of(shape: Shape, size: i32, outline: impl FnOnce() -> Option<Path>) -> Option<Arc<Self>> {
        type Stencils = Memo<(Shape, i32), Option<Arc<Stencil>>>;
        static STENCILS: LazyLock<Stencils> = LazyLock::new(|| {
            Stencils::new(1 << 20, |_, stencil| stencil.as_ref().map_or(0, |it| it.mask.data().len()))
        });
        STENCILS.get(&(shape, size), || Self::cut(outline()?, size as f32).map(Arc::new))
    }

    fn cut(outline: Path, size: f32) -> Option<Self> {
        let outline = outline.transform(Transform::from_scale(size, size))?;
        let bounds = outline.bounds().round_out()?;
        let mut mask = Mask::new(bounds.width().min(LARGEST_SIDE), bounds.height().min(LARGEST_SIDE))?;
        let to_corner = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
        mask.fill_path(&outline, FillRule::Winding, true, to_corner);
        Some(Self { left: bounds.x(), top: bounds.y(), mask })
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.mask.data().chunks(self.mask.width() as usize)
    }
}

//! Glyphs are rasterised once for each size, and then stamped in any colour.

use std::sync::{Arc, LazyLock};

use tiny_skia::{FillRule, IntRect, Mask, Path, Transform};

use super::memo::Memo;

/// Glyphs are clipped this many pixels from their origin, whatever a system font claims.
const REACH: i32 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub face: usize,
    pub id: u32,
}

/// How much of each pixel a shape covers, and where that lies from the shape's origin.
pub struct Stencil {
    pub left: i32,
    pub top: i32,
    mask: Mask,
}

impl Stencil {
    /// Gets a shape's cached stencil. `outline` gives the shape at size 1, and is called only on a cache miss.
    pub fn of(shape: Shape, size: i32, outline: impl FnOnce() -> Option<Path>) -> Option<Arc<Self>> {
        type Stencils = Memo<(Shape, i32), Option<Arc<Stencil>>>;
        static STENCILS: LazyLock<Stencils> = LazyLock::new(|| {
            Stencils::new(1 << 20, |_, stencil| stencil.as_ref().map_or(0, |it| it.mask.data().len()))
        });
        STENCILS.get(&(shape, size), || {
            let outline = outline()?.transform(Transform::from_scale(size as f32, size as f32))?;
            Self::cut(&outline, IntRect::from_ltrb(-REACH, -REACH, REACH, REACH)?, true).map(Arc::new)
        })
    }

    /// Rasterises the part of the outline that lies inside `within`.
    pub fn cut(outline: &Path, within: IntRect, is_smooth: bool) -> Option<Self> {
        let bounds = outline.bounds().round_out()?.intersect(&within)?;
        let mut mask = Mask::new(bounds.width(), bounds.height())?;
        let to_corner = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
        mask.fill_path(outline, FillRule::Winding, is_smooth, to_corner);
        Some(Self { left: bounds.x(), top: bounds.y(), mask })
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.mask.data().chunks(self.mask.width() as usize)
    }
}

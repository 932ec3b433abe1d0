//! An open font, with caches of its shaping plans and outlines that outlive it.

use std::sync::{Arc, LazyLock};

use harfrust::{Direction, Script, ShapePlan};
use skrifa::font::glyph::outline::{DrawOptions, PathElement};
use skrifa::{DrawMemory, Font, GlyphId};
use tiny_skia::{Path, PathBuilder, Transform};

use crate::render::memo::Memo;

/// The glyph that a font draws for a letter that it lacks.
pub const EMPTY_BOX: u32 = 0;
/// The cache weight of a shaping plan. It is a generous guess, as a plan doesn't tell its size.
const PLAN_BYTES: usize = 4096;

pub struct OpenFont {
    pub number: usize,
    pub font: Font,
}

impl OpenFont {
    pub fn plan(&self, direction: Direction, script: Option<Script>) -> Arc<ShapePlan> {
        type Plans = Memo<(usize, Direction, Option<Script>), Arc<ShapePlan>>;
        static PLANS: LazyLock<Plans> = LazyLock::new(|| Plans::new(256 << 10, |_, _| PLAN_BYTES));
        let make = || Arc::new(ShapePlan::new(&self.font, direction, script, None, &[]));
        PLANS.get(&(self.number, direction, script), make)
    }

    /// A glyph's outline in ems, with y downwards.
    pub fn outline(&self, id: u32) -> Option<Arc<Path>> {
        type Outlines = Memo<(usize, u32), Option<Arc<Path>>>;
        static OUTLINES: LazyLock<Outlines> =
            LazyLock::new(|| Outlines::new(512 << 10, |_, it| outline_bytes(it)));
        OUTLINES.get(&(self.number, id), || trace(&self.font, id).filter(|_| id != EMPTY_BOX).map(Arc::new))
    }
}

pub fn outline_bytes(outline: &Option<Arc<Path>>) -> usize {
    // Doubled, because a path's vectors may be half empty.
    outline.as_ref().map_or(0, |path| 2 * (size_of_val(path.points()) + path.len()))
}

fn trace(font: &Font, id: u32) -> Option<Path> {
    let mut elements = Vec::<PathElement>::new();
    let glyph = font.outline_glyphs().get(GlyphId::new(id))?;
    glyph.draw(&DrawOptions::default(), DrawMemory::Scratch, &mut elements).ok()?;
    let mut path = PathBuilder::new();
    for element in elements {
        match element {
            PathElement::MoveTo { x, y } => path.move_to(x, y),
            PathElement::LineTo { x, y } => path.line_to(x, y),
            PathElement::QuadTo { cx0, cy0, x, y } => path.quad_to(cx0, cy0, x, y),
            PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => path.cubic_to(cx0, cy0, cx1, cy1, x, y),
            PathElement::Close => path.close(),
        }
    }
    let em = 1.0 / f32::from(font.units_per_em());
    path.finish()?.transform(Transform::from_scale(em, -em))
}

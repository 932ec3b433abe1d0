//! The SVG files in `art/`. Each part is rasterised once for each size and angle, and kept in a bounded cache.

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};
use resvg::usvg::{Options, Resolvers, ShapeRendering, Tree};
use tiny_skia::{Pixmap, Transform};

use super::canvas::Canvas;
use super::colour::INK;
use super::error::DrawError;
use super::memo::Memo;
use super::sprite::{Facing, Sprite};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/art");

/// Roughly how many times larger a parsed file is than its text.
const PARSED_SIZE: usize = 8;

/// A group of a file such as `beasts/hydra`, as `placing` turns and scales it. None if the file has no such group.
pub fn part(file: &str, group: &str, placing: Transform) -> Option<Arc<Sprite>> {
    type Sprites = Memo<(String, [u32; 6]), Option<Arc<Sprite>>>;
    static SPRITES: LazyLock<Sprites> = LazyLock::new(|| {
        Sprites::new(9 << 20, |(name, _), sprite| name.len() + sprite.as_deref().map_or(0, Sprite::bytes))
    });
    let Transform { sx, kx, ky, sy, tx, ty } = placing;
    let key = (format!("{file} {group}"), [sx, kx, ky, sy, tx, ty].map(f32::to_bits));
    SPRITES.get(&key, || rasterise(&*parsed(file)?, group, placing).map(Arc::new))
}

fn source(file: &str) -> &'static [u8] {
    FILES.get_file(format!("{file}.svg")).map_or(&[], |file| file.contents())
}

fn parsed(file: &str) -> Option<Arc<Tree>> {
    type Trees = Memo<String, Option<Arc<Tree>>>;
    static TREES: LazyLock<Trees> =
        LazyLock::new(|| Trees::new(2 << 20, |file, _| PARSED_SIZE * source(file).len()));
    TREES.get(&file.to_owned(), || {
        // Without smoothing, every pixel keeps one of the file's own colours, which can then be swapped.
        let options = Options { shape_rendering: ShapeRendering::CrispEdges, ..Options::default() };
        Tree::from_data(source(file), &options, &Resolvers::default()).ok().map(Arc::new)
    })
}

fn rasterise(tree: &Tree, group: &str, placing: Transform) -> Option<Sprite> {
    let node = tree.node_by_id(group)?;
    let unplaced = node.abs_layer_bounding_box()?;
    let bounds = unplaced.transform(placing)?.to_rect().round_out()?;
    let mut doubled = Pixmap::new(2 * bounds.width(), 2 * bounds.height())?;
    // resvg moves a node's corner to the origin, which is taken back here.
    let onto_pixmap = placing
        .pre_translate(unplaced.x(), unplaced.y())
        .post_translate(-bounds.x() as f32, -bounds.y() as f32)
        .post_scale(2.0, 2.0);
    resvg::render_node(node, onto_pixmap, &mut doubled.as_mut())?;
    Some(Sprite::from_doubled(&doubled, (bounds.x(), bounds.y())))
}

impl Canvas {
    /// Makes a canvas that shows the rows of a file's backdrop from `top` down.
    pub fn with_backdrop(file: &str, top: i32, height: i32) -> Result<Self, DrawError> {
        let mut canvas = Self::new(640, height, INK)?;
        canvas.draw(file, "backdrop", (0, -top), 1.0);
        Ok(canvas)
    }

    /// Draws a group of a file, with the file's top left corner at this point.
    pub fn draw(&mut self, file: &str, group: &str, corner: (i32, i32), scale: f32) {
        if let Some(sprite) = part(file, group, Transform::from_scale(scale, scale)) {
            self.paint(&sprite, corner, Facing::AsDrawn, |colour| colour);
        }
    }

    /// Draws the `icon` of a square file.
    pub fn emblem(&mut self, file: &str, (x, y): (i32, i32), size: i32) {
        let Some(tree) = parsed(file) else { return };
        self.draw(file, "icon", (x - size / 2, y - size / 2), size as f32 / tree.size().width());
    }
}

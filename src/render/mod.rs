//! What every picture is rendered with: a canvas, its text, the colours, icons and the shared decorations.

mod canvas;
pub mod colour;
mod decor;
mod error;
mod export;
pub mod figures;
mod icons;
mod lzw;
mod memo;
mod palette;
mod scene;
mod stencil;
pub mod text;

pub use self::canvas::{Area, Canvas};
pub use self::colour::Colour;
pub use self::error::{DrawError, ensure_drawable};
pub use self::icons::Icon;
pub use self::lzw::Compressor;
pub use self::memo::Memo;
pub use self::palette::Palette;
pub use self::scene::Scene;

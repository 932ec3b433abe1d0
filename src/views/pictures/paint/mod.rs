//! What every scene is painted with: a canvas, the colours, icons and the shared decorations.

mod canvas;
pub mod colour;
mod decor;
mod export;
mod icons;
mod palette;
mod stencil;

pub use canvas::{Area, Canvas};
pub use colour::Colour;
pub use icons::Icon;
pub use palette::Palette;
pub use stencil::{Shape, Stencil};

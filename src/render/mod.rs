//! What every picture is rendered with: a canvas, its text, the colours, the drawings and members' portraits.

mod animation;
pub mod art;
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
mod photo;
mod portrait;
mod scene;
mod sprite;
mod stencil;
pub mod text;

pub use self::animation::Animation;
pub use self::canvas::{Area, Canvas};
pub use self::colour::Colour;
pub use self::error::{DrawError, ensure_drawable};
pub use self::icons::Icon;
pub use self::lzw::Compressor;
pub use self::memo::Memo;
pub use self::palette::Palette;
pub use self::photo::Photo;
pub use self::portrait::Portrait;
pub use self::scene::{Illustration, Scene};
pub use self::sprite::Facing;

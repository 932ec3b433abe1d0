//! A card on the page's first screen.

use serde::Serialize;

/// Something to try, on the page's first screen. It shows once its command is registered.
#[derive(Clone, Debug, Serialize)]
pub struct Suggestion {
    /// An emoji at its start becomes the card's icon.
    pub title: String,
    pub blurb: String,
    /// What a click runs, such as `/daily` or `/wallet member:PixelFox`.
    pub line: String,
}

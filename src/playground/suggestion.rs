//! A card on the page's first screen.

use serde::Serialize;

/// Something to try, on the page's first screen. It shows once its commands are registered.
#[derive(Clone, Debug, Serialize)]
pub struct Suggestion {
    /// The card's title. An emoji at its start becomes the card's icon.
    pub title: String,
    pub blurb: String,
    /// What a click runs, in order, such as `/daily` or `/wallet member:PixelFox`. The card shows the last.
    pub lines: Vec<String>,
}

//! A royale's theme, and what a server remembers so that its royales stay fresh.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

/// How many shown scenes are remembered. It is more than any language has.
const MAX_REMEMBERED: usize = 800;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    Forest,
    Fair,
    Seaside,
    Haunted,
    Moon,
}

/// What a server's royales have shown. Both lists have the oldest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct History {
    themes: Vec<Theme>,
    /// The fingerprints of scenes.
    pub scenes: Vec<u16>,
}

impl History {
    /// The first game is in the forest. Later games draw a theme that has not been used, and then take turns.
    pub fn next_theme(&self, seed: u64) -> Theme {
        let unused: Vec<Theme> =
            Theme::VARIANTS.iter().copied().filter(|it| !self.themes.contains(it)).collect();
        match self.themes.first() {
            None => Theme::default(),
            Some(&oldest) if unused.is_empty() => oldest,
            Some(_) => unused[seed as usize % unused.len()],
        }
    }

    pub fn add_theme(&mut self, theme: Theme) {
        self.themes.retain(|other| *other != theme);
        self.themes.push(theme);
    }

    pub fn add_scenes(&mut self, shown: &[u16]) {
        self.scenes.retain(|scene| !shown.contains(scene));
        self.scenes.extend(shown);
        self.scenes.drain(..self.scenes.len().saturating_sub(MAX_REMEMBERED));
    }
}

//! Every language that has a folder in `locales/`.

use super::catalogue::{ENGLISH, Words, embedded_languages};

/// English comes first.
#[derive(Default)]
pub struct Languages(Vec<Words>);

impl Languages {
    pub fn load(english: &Words) -> Result<Self, String> {
        let others = embedded_languages().filter(|&language| language != ENGLISH);
        let others = others.map(|language| english.translated(language));
        Ok(Self([Ok(english.clone())].into_iter().chain(others).collect::<Result<_, _>>()?))
    }

    pub fn iter(&self) -> impl Iterator<Item = &Words> {
        self.0.iter()
    }

    /// By its folder's name, such as `es`.
    pub fn named(&self, language: &str) -> Option<&Words> {
        self.iter().find(|words| words.language().eq_ignore_ascii_case(language))
    }

    /// By one of Discord's codes, such as `es-419`.
    pub fn for_locale(&self, locale: &str) -> Option<&Words> {
        self.iter().find(|words| words.locales().any(|own| own == locale))
    }
}

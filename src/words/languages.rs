//! Every language that has a folder in `locales/`. Each takes a megabyte, so it is loaded when it is first spoken.

use std::sync::OnceLock;

use super::catalogue::{ENGLISH, Words, embedded_languages};

/// English comes first.
#[derive(Default)]
pub struct Languages(Vec<Language>);

pub struct Language {
    /// Only the messages of `language.ftl`: its name, its locales, and what is typed in it.
    pub about: Words,
    english: Words,
    words: OnceLock<Words>,
}

impl Language {
    pub fn words(&self) -> &Words {
        self.words.get_or_init(|| self.load())
    }

    /// For a single use, after which it need not be kept.
    pub fn load(&self) -> Words {
        self.english.translated(self.about.language()).unwrap_or_else(|error| {
            tracing::error!(error, "a language can't be read, and English stands in for it");
            self.english.clone()
        })
    }
}

impl Languages {
    pub fn new(english: &Words) -> Result<Self, String> {
        let language = |about, words| Language { about, english: english.clone(), words };
        let mut all = vec![language(english.clone(), english.clone().into())];
        for other in embedded_languages().filter(|&code| code != ENGLISH) {
            all.push(language(Words::about(other)?, OnceLock::new()));
        }
        Ok(Self(all))
    }

    pub fn iter(&self) -> impl Iterator<Item = &Language> {
        self.0.iter()
    }

    /// By its folder's name, such as `es`.
    pub fn named(&self, code: &str) -> Option<&Words> {
        self.iter().find(|it| it.about.language().eq_ignore_ascii_case(code)).map(Language::words)
    }

    /// By one of Discord's codes, such as `es-419`.
    pub fn for_locale(&self, locale: &str) -> Option<&Words> {
        self.iter().find(|it| it.about.locales().any(|own| own == locale)).map(Language::words)
    }
}

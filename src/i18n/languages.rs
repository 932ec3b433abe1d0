//! Every language that has a folder in `locales/`. Each takes a megabyte, so it is loaded on first use.

use std::sync::OnceLock;

use super::catalogue::{ENGLISH, Locale, embedded_languages};

/// All the languages, with English first.
#[derive(Default)]
pub struct Languages(Vec<Language>);

pub struct Language {
    /// A small locale of only `language.ftl`: the language's name, its Discord codes, and the words typed in it.
    pub about: Locale,
    english: Locale,
    locale: OnceLock<Locale>,
}

impl Language {
    pub fn locale(&self) -> &Locale {
        self.locale.get_or_init(|| self.load())
    }

    /// Loads the language without caching it, for a single use.
    pub fn load(&self) -> Locale {
        self.english.translated(self.about.language()).unwrap_or_else(|error| {
            tracing::error!(error, "a language can't be read, and English stands in for it");
            self.english.clone()
        })
    }
}

impl Languages {
    pub fn new(english: &Locale) -> Result<Self, String> {
        let language = |about, locale| Language { about, english: english.clone(), locale };
        let mut all = vec![language(english.clone(), english.clone().into())];
        for other in embedded_languages().filter(|&code| code != ENGLISH) {
            all.push(language(Locale::about(other)?, OnceLock::new()));
        }
        Ok(Self(all))
    }

    pub fn iter(&self) -> impl Iterator<Item = &Language> {
        self.0.iter()
    }

    /// Finds a language by its folder's name, such as `es`.
    pub fn named(&self, code: &str) -> Option<&Locale> {
        self.iter().find(|it| it.about.language().eq_ignore_ascii_case(code)).map(Language::locale)
    }

    /// Finds a language by one of Discord's codes, such as `es-419`.
    pub fn for_discord_code(&self, locale: &str) -> Option<&Locale> {
        self.iter().find(|it| it.about.locales().any(|own| own == locale)).map(Language::locale)
    }
}

//! Typed names: what counts as one, and how one is looked up.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

pub const LONGEST: usize = 32;
const SUGGESTIONS: usize = 3;

/// A name that has been tidied and checked.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadName {
    Empty,
    TooLong,
    Control,
    Invisible,
}

impl Name {
    pub fn new(typed: &str) -> Result<Self, BadName> {
        let name = tidy(typed);
        if name.is_empty() {
            Err(BadName::Empty)
        } else if name.chars().count() > LONGEST {
            Err(BadName::TooLong)
        } else if name.chars().any(is_control) {
            Err(BadName::Control)
        } else if !name.chars().any(is_visible) {
            Err(BadName::Invisible)
        } else {
            Ok(Self(name))
        }
    }

    /// For a name that was checked before it was stored, or that the rules themselves spell.
    pub fn trusted(name: impl Into<String>) -> Self {
        Self(name.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl std::ops::Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// Trims, collapses inner spaces and normalises to NFC.
pub fn tidy(typed: &str) -> String {
    typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// Control characters, and those that reorder the text around them.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn is_visible(c: char) -> bool {
    // Unicode files these blanks under letters and symbols.
    let blank = matches!(c, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}');
    let mark = c.general_category_group() == GeneralCategoryGroup::Mark;
    !(blank || mark || c.is_whitespace() || c.is_control() || c.general_category() == GeneralCategory::Format)
}

/// The form in which names that differ only in case and spaces are equal.
pub fn fold(name: &str) -> String {
    // Through upper case, so that ß meets SS and both small sigmas meet.
    name.nfc()
        .filter(|c| !c.is_whitespace())
        .flat_map(char::to_uppercase)
        .flat_map(char::to_lowercase)
        .collect()
}

/// Puts a space before each capital that follows a small letter.
pub fn split_at_capitals(name: &str) -> String {
    let mut shown = String::with_capacity(name.len());
    let mut after_small = false;
    for c in name.chars() {
        if after_small && c.is_uppercase() {
            shown.push(' ');
        }
        shown.push(c);
        after_small = c.is_lowercase();
    }
    shown
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotFound {
    /// Several names match but for case and spaces.
    Several {
        typed: String,
        candidates: Vec<String>,
    },
    Unknown {
        typed: String,
        nearest: Vec<String>,
    },
}

/// The index of the exact match, else of the only match that ignores case and spaces.
pub fn look_up<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Result<usize, NotFound> {
    let names: Vec<&str> = names.into_iter().collect();
    let typed: String = tidy(typed).chars().take(2 * LONGEST).collect();
    if let Some(exact) = names.iter().position(|name| *name == typed) {
        return Ok(exact);
    }
    let folded = fold(&typed);
    let alike: Vec<usize> = (0..names.len()).filter(|&i| fold(names[i]) == folded).collect();
    match alike[..] {
        [only] => Ok(only),
        [] => Err(NotFound::Unknown { typed, nearest: nearest(&folded, &names) }),
        _ => {
            Err(NotFound::Several { typed, candidates: alike.iter().map(|&i| names[i].to_owned()).collect() })
        }
    }
}

fn nearest(folded: &str, names: &[&str]) -> Vec<String> {
    let mut scored: Vec<(f64, &str)> =
        names.iter().map(|n| (strsim::jaro_winkler(folded, &fold(n)), *n)).collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    scored.into_iter().take(SUGGESTIONS).map(|(_, name)| name.to_owned()).collect()
}

/// The names that contain what has been typed so far, those that start with it first.
pub fn completions<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let typed = fold(typed);
    let mut found: Vec<(usize, &str)> =
        names.into_iter().filter_map(|name| Some((fold(name).find(&typed)?, name))).collect();
    found.sort_by_key(|(start, _)| *start);
    found.into_iter().map(|(_, name)| name).collect()
}

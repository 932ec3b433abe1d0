//! Typed names: what counts as one, and how one is looked up.

use icu_properties::props::{BinaryProperty, Emoji};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;

use crate::input::likeness::{fold_accents, fold_case};

pub const MAX_NAME_LEN: usize = 32;
/// The sign that, with a number, replaces a name that a manager has struck.
pub const STRUCK: char = '№';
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
        } else if name.chars().count() > MAX_NAME_LEN {
            Err(BadName::TooLong)
        } else if name.chars().any(is_control) {
            Err(BadName::Control)
        } else if !name.chars().any(is_visible) {
            Err(BadName::Invisible)
        } else {
            Ok(Self(name))
        }
    }

    /// Skips the checks, for a name that was checked before it was stored or is written in the code.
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

/// The placeholder for a struck name, such as `№3`.
pub fn numbered(number: impl std::fmt::Display) -> String {
    format!("{STRUCK}{number}")
}

/// Trims, collapses inner spaces and normalises to NFC.
pub fn tidy(typed: &str) -> String {
    typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// Whether a character is a control character, or reorders the text around it.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn is_visible(c: char) -> bool {
    // Unicode files these blanks under letters and symbols.
    let blank = matches!(c, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}');
    let mark = c.general_category_group() == GeneralCategoryGroup::Mark;
    !(blank || mark || c.is_whitespace() || c.is_control() || c.general_category() == GeneralCategory::Format)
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
    /// Several names match once case, spaces or accents are ignored.
    Several {
        typed: String,
        candidates: Vec<String>,
    },
    Unknown {
        typed: String,
        nearest: Vec<String>,
    },
}

/// Finds a name's index. It tries an exact match, then a unique one without case and spaces, then without accents too.
pub fn look_up<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Result<usize, NotFound> {
    let names: Vec<&str> = names.into_iter().collect();
    let typed: String = tidy(typed).chars().take(2 * MAX_NAME_LEN).collect();
    if let Some(exact) = names.iter().position(|name| *name == typed) {
        return Ok(exact);
    }
    let matching = |normalise: fn(&str) -> String| {
        let wanted = normalise(&typed);
        Some((0..names.len()).filter(|&i| normalise(names[i]) == wanted).collect::<Vec<_>>())
            .filter(|it| !it.is_empty())
    };
    let alike = matching(fold_case).or_else(|| matching(fold_accents)).unwrap_or_default();
    match alike[..] {
        [only] => Ok(only),
        [] => Err(NotFound::unknown(&typed, names)),
        _ => {
            Err(NotFound::Several { typed, candidates: alike.iter().map(|&i| names[i].to_owned()).collect() })
        }
    }
}

impl NotFound {
    /// The error for an unknown name, with the nearest names as suggestions.
    pub fn unknown<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Self {
        let folded = fold_accents(typed);
        let mut scored: Vec<(f64, &str)> = names
            .into_iter()
            .map(|name| (strsim::jaro_winkler(&folded, &fold_accents(name)), name))
            .collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        let nearest = scored.into_iter().take(SUGGESTIONS).map(|(_, name)| name.to_owned()).collect();
        Self::Unknown { typed: typed.to_owned(), nearest }
    }
}

/// The names that contain what has been typed so far, those that start with it first.
pub fn completions<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let typed = fold_accents(typed);
    let mut found: Vec<(usize, &str)> =
        names.into_iter().filter_map(|name| Some((fold_accents(name).find(&typed)?, name))).collect();
    found.sort_by_key(|(start, _)| *start);
    found.into_iter().map(|(_, name)| name).collect()
}

/// Whether a text is exactly one emoji. The ASCII digits and signs that Unicode also counts as emoji are refused.
pub fn is_one_emoji(text: &str) -> bool {
    let starts_with_one = text.starts_with(|c: char| !c.is_ascii() && Emoji::for_char(c));
    starts_with_one && text.graphemes(true).count() == 1 && text.len() <= 40
}

/// Whether a text is one of a server's own emoji as Discord sends it, such as `<:gem:123>`.
pub fn is_custom_emoji(text: &str) -> bool {
    let inside = text.strip_prefix("<:").or(text.strip_prefix("<a:")).and_then(|rest| rest.strip_suffix('>'));
    inside.and_then(|inside| inside.split_once(':')).is_some_and(|(name, id)| {
        let is_name =
            (2..=32).contains(&name.len()) && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        is_name && id.parse::<u64>().is_ok_and(|number| number.to_string() == id)
    })
}

//! Translates typed text into English word by word, so that the English parsers can read it.

use std::collections::HashMap;

use super::likeness::fold_accents;
use super::number::{in_ascii, whole_number};

/// The most words in one spelling, such as `de la noche`.
const MAX_WORDS: usize = 4;

#[derive(Clone, Debug, Default)]
pub struct Vocabulary {
    /// The English meaning of each spelling, keyed by its [`loosely`] folded form.
    meanings: HashMap<String, String>,
    pub has_decimal_comma: bool,
    pub puts_day_first: bool,
    pub bare_hours: BareHours,
}

/// What a language means by `10h` alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum BareHours {
    #[default]
    Wait,
    Time,
    Either,
}

impl Vocabulary {
    /// Builds a vocabulary from lines such as `friday: viernes, vie`.
    pub fn new(lines: &str) -> Self {
        let entries = lines.lines().filter_map(|line| line.split_once(':'));
        let meanings = entries.flat_map(|(meaning, spellings)| {
            spellings.split(',').map(move |spelling| (key(spelling), meaning.trim().to_owned()))
        });
        Self { meanings: meanings.filter(|(key, _)| !key.is_empty()).collect(), ..Self::default() }
    }

    pub fn meaning(&self, spelling: &str) -> Option<&str> {
        self.meanings.get(&key(spelling)).map(String::as_str)
    }

    /// Translates a text into lower-case English words, without fillers. An unknown word is kept.
    pub fn in_english(&self, typed: &str) -> Vec<String> {
        let typed = in_ascii(typed).to_lowercase();
        let words: Vec<&str> = typed.split_whitespace().flat_map(|word| self.parts(word)).collect();
        let mut english = Vec::new();
        let mut rest = &words[..];
        while let [first, ..] = rest {
            if let Some(range) = self.range_of_days(first) {
                english.push(range);
                rest = &rest[1..];
                continue;
            }
            let known = |count: usize| Some((count, self.meaning(&rest.get(..count)?.concat())?));
            let (count, meaning) = (1..=MAX_WORDS).rev().find_map(known).unwrap_or((1, first));
            english.extend(meaning.split(' ').filter(|&word| word != "filler").map(str::to_owned));
            rest = &rest[count..];
        }
        english
    }

    /// Translates a word such as `Mo-Fr`.
    fn range_of_days(&self, word: &str) -> Option<String> {
        let (first, last) = word.split_once(['-', '–'])?;
        let day = |spelling| {
            self.meaning(spelling).filter(|meaning| meaning.ends_with("day") && *meaning != "today")
        };
        Some(format!("{}-{}", day(first)?, day(last)?))
    }

    /// Splits a word such as `20h30` or `2ч` into figures and letters, if the letters are in the vocabulary.
    fn parts<'a>(&self, word: &'a str) -> Vec<&'a str> {
        let is_figure = |c: char| c.is_ascii_digit() || matches!(c, ':' | '.' | ',');
        let mut parts = Vec::new();
        let mut rest = word;
        while let Some(first) = rest.chars().next() {
            let end = rest.find(|c| is_figure(c) != is_figure(first)).unwrap_or(rest.len());
            parts.push(&rest[..end]);
            rest = &rest[end..];
        }
        let is_known = |part: &&str| part.starts_with(is_figure) || self.meaning(part).is_some();
        if self.meaning(word).is_some() || !parts.iter().all(is_known) {
            return vec![word];
        }
        parts.retain(|part| !part.trim_matches([':', '.', ',']).is_empty());
        parts
    }

    /// Reads an amount such as `1.500`, `1 500`, `1,5 mil` or `500 monedas`.
    pub fn amount(&self, typed: &str) -> Option<i64> {
        let words = self.in_english(typed);
        let words: Vec<&str> = words.iter().map(String::as_str).filter(|&word| word != "coins").collect();
        let (figures, suffix) = match &words[..] {
            [suffix @ ("k" | "m")] | ["one", suffix @ ("k" | "m")] => (&["1"][..], *suffix),
            [figures @ .., suffix @ ("k" | "m")] => (figures, *suffix),
            figures => (figures, ""),
        };
        let english_mark = |c| match c {
            ',' if self.has_decimal_comma => '.',
            '.' if self.has_decimal_comma => ',',
            ' ' | '\'' | '’' => ',',
            _ => c,
        };
        let figure = figures.join(" ") + suffix;
        whole_number(&figure).or_else(|| whole_number(&figure.chars().map(english_mark).collect::<String>()))
    }
}

fn key(spelling: &str) -> String {
    fold_accents(spelling).replace(['.', ',', '-', '_'], "")
}

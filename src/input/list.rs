//! What all typed lists have in common: lines, bullets and numbers, commas and quotes.

use icu_properties::props::{BinaryProperty, SentenceTerminal, TerminalPunctuation};

use super::likeness::fold_case;
use super::number::{is_abbreviated_figure, is_figure, whole_number};

/// The signs that can stand between a name and its amount.
pub(super) const MARKS: [char; 4] = [':', '=', '：', '＝'];
pub(super) const QUOTES: [(char, char); 4] = [('"', '"'), ('“', '”'), ('„', '“'), ('«', '»')];
pub(super) const BULLETS: [char; 7] = ['-', '*', '+', '•', '–', '—', '・'];
/// Signs that follow an item's number, as in `1.`, and never an amount.
const NUMBER_SIGNS: [char; 2] = ['.', ')'];
/// Signs that follow an item's number, or an amount as in `5 - Batman`. They mark items only if those count from 1.
const COUNTING_SIGNS: [char; 5] = ['-', '–', '—', ':', '\t'];
const TITLES: [&str; 4] = ["name", "names", "player", "players"];

/// One item of a list: a line, or the text after a bullet or a number.
pub(super) struct ListItem<'a> {
    pub text: &'a str,
    pub is_marked: bool,
}

/// A bullet, or a number with its sign.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Marker {
    number: Option<i64>,
    sign: char,
}

/// Splits a text into items. Discord's option box makes one line of a pasted list, so a line that starts with a marker
/// is split at the next ones.
pub(super) fn items(text: &str) -> Vec<ListItem<'_>> {
    let mut items = Vec::new();
    let mut count = 0;
    for line in text.trim_start_matches('\u{feff}').split(['\n', '\r']).map(str::trim) {
        let is_in_order = |it: &Marker| {
            it.number.is_none_or(|number| number == count + 1) || NUMBER_SIGNS.contains(&it.sign)
        };
        let Some((mut marker, mut rest)) = split_marker(line).filter(|(marker, _)| is_in_order(marker))
        else {
            items.extend((!line.is_empty()).then_some(ListItem { text: line, is_marked: false }));
            continue;
        };
        loop {
            count += 1;
            marker.number = marker.number.map(|number| number.saturating_add(1));
            let next = split_at_marker(rest, marker);
            items.push(ListItem { text: next.map_or(rest, |(text, _)| text), is_marked: true });
            let Some((_, after)) = next else { break };
            rest = after;
        }
    }
    items
}

/// Splits a text around the first word that is the marker `wanted`.
fn split_at_marker(text: &str, wanted: Marker) -> Option<(&str, &str)> {
    text.match_indices(|c: char| c.is_whitespace() || is_comma(c)).find_map(|(at, gap)| {
        let (_, after) = split_marker(&text[at + gap.len()..]).filter(|(marker, _)| *marker == wanted)?;
        Some((text[..at].trim_end(), after))
    })
}

/// Splits a leading marker, such as `-`, `1.`, `(1)` or `1 -`, from the rest of a text.
fn split_marker(text: &str) -> Option<(Marker, &str)> {
    let digits = text.strip_prefix('(').unwrap_or(text);
    let after_digits = digits.trim_start_matches(char::is_numeric);
    let number = whole_number(digits.strip_suffix(after_digits)?);
    let mut chars = match number {
        Some(_) => after_digits.trim_start_matches(|c: char| c.is_whitespace() && c != '\t').chars(),
        None => text.chars(),
    };
    let sign = chars.next()?;
    let rest = chars.as_str().trim_start();
    let word = rest.split(|c: char| c.is_whitespace() || is_comma(c)).next().filter(|it| !it.is_empty())?;
    let is_spaced = sign == '\t' || chars.as_str().starts_with(char::is_whitespace);
    let is_attached = !is_spaced && word.starts_with(char::is_alphabetic);
    // In `Batman - 5` the dash comes before an amount, and `1.5` and `*Ann*` have no marker either.
    let is_marker = match number {
        Some(_) if NUMBER_SIGNS.contains(&sign) => is_spaced || is_attached,
        Some(_) => COUNTING_SIGNS.contains(&sign) && is_spaced && !is_amount(word),
        None => BULLETS.contains(&sign) && ((is_spaced && !is_amount(word)) || (is_attached && sign != '*')),
    };
    is_marker.then_some((Marker { number, sign }, rest))
}

/// Whether a character is a comma or a semicolon, in any script.
pub fn is_comma(c: char) -> bool {
    TerminalPunctuation::for_char(c) && !SentenceTerminal::for_char(c) && !MARKS.contains(&c)
}

pub(super) fn is_amount(word: &str) -> bool {
    is_figure(word) || is_abbreviated_figure(word)
}

/// Whether a cell is the heading of a spreadsheet's column of names.
pub(super) fn is_title(cell: &str) -> bool {
    TITLES.contains(&fold_case(cell).trim_matches(['"', ':']))
}

//! Reads a typed list of things to choose from. A line is split at the clearest kind of separator that it has.

use std::collections::HashSet;

use super::dialects::Dialects;
use super::list::{self, BULLETS, ListItem, QUOTES, is_amount, is_comma, is_title};
use super::number::whole_number;

/// Splits a line's tokens at one kind of separator. Returns `None` if the line has none of that kind.
type Splitter = fn(&[&str], Dialects<'_>) -> Option<Vec<String>>;

/// The splitters, tried from the clearest separator to the weakest, so `soup or fish and chips` has two choices.
const SPLITTERS: [Splitter; 12] = [
    |tokens, _| split(tokens, |token| token == "|"),
    |tokens, _| split(tokens, |token| token == "\t"),
    at_commas,
    |tokens, _| split(tokens, |token| token == "/"),
    |tokens, dialects| split(tokens, |token| dialects.means(token, "or")),
    |tokens, _| split(tokens, |token| token.parse().is_ok_and(|c| BULLETS.contains(&c))),
    |tokens, dialects| split(tokens, |token| dialects.means(token, "and")),
    |tokens, _| at_slashes(tokens),
    |tokens, _| after_numbers(tokens),
    |tokens, _| split(tokens, is_space),
    // As a last resort, `101,102,103` is read as a list and not as one number.
    |tokens, _| split(&tokens.iter().flat_map(|it| parts(it, is_comma)).collect::<Vec<_>>(), is_a_comma),
    |tokens, _| Some(vec![join(tokens)]),
];

pub fn read(text: &str, dialects: Dialects<'_>) -> Vec<String> {
    let text = with_row_breaks(text.trim_matches(|c: char| c.is_whitespace() || is_comma(c)));
    let items = list::items(&text);
    let mut choices = match &items[..] {
        [line] => {
            let tokens = tokens(line.text);
            SPLITTERS.iter().find_map(|splitter| splitter(&tokens, dialects)).unwrap_or_default()
        }
        [first, rest @ ..] if is_heading(first) => rest.iter().flat_map(in_item).collect(),
        _ => items.iter().flat_map(in_item).collect(),
    };
    choices.retain(|choice| !choice.is_empty());
    choices
}

/// Restores the rows of two columns pasted into one line. Such a paste keeps its tabs, and has a space after each row.
fn with_row_breaks(text: &str) -> String {
    let cells: Vec<&str> = text.split('\t').collect();
    let [first, inner @ .., last] = &cells[..] else { return text.to_owned() };
    let has_words = |cell: &str, count| cell.split_whitespace().count() == count;
    let has_single_words =
        has_words(first, 1) && has_words(last, 1) && inner.iter().all(|it| has_words(it, 2));
    let ends_in_numbers = is_amount(last) && inner.iter().all(|cell| cell.contains(' '));
    if text.contains('\n') || !(has_single_words || ends_in_numbers) {
        return text.to_owned();
    }
    let mut broken = vec![(*first).to_owned()];
    broken.extend(inner.iter().map(|cell| cell.replacen(' ', "\n", 1)));
    broken.push((*last).to_owned());
    broken.join("\t")
}

fn is_heading(item: &ListItem<'_>) -> bool {
    !item.is_marked && item.text.split(|c| c == '\t' || is_comma(c)).next().is_some_and(is_title)
}

/// The choices in one item of a longer list. A marked item or a spreadsheet's row is one choice.
fn in_item(item: &ListItem<'_>) -> Vec<String> {
    let tokens = tokens(item.text.trim_end_matches(is_comma));
    if let Some(mut cells) = split(&tokens, |token| token == "\t") {
        if !cells.iter().all(|cell| is_amount(cell)) {
            cells.retain(|cell| !is_amount(cell));
        }
        return vec![cells.join(" ")];
    }
    match split(&tokens, is_a_comma).as_deref() {
        Some([name, amount]) if is_amount(amount) && !is_amount(name) => vec![name.clone()],
        Some(cells) if !item.is_marked => cells.to_vec(),
        _ => vec![join(&tokens)],
    }
}

/// Splits a line into tokens: quotations, numbers such as `1,000`, words, and single spaces, commas or bars.
fn tokens(line: &str) -> Vec<&str> {
    let ends_word = |c: char| c.is_whitespace() || c == '|';
    let mut tokens: Vec<&str> = Vec::new();
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let word = rest.split(ends_word).next().unwrap_or_default().trim_end_matches(is_comma);
        let starts_word = tokens.last().is_none_or(|last| !is_a_comma(last));
        let length = match quotation(rest) {
            Some(quotation) => quotation.len(),
            None if starts_word && whole_number(word).is_some() => word.len(),
            None => rest.find(|c| ends_word(c) || is_comma(c)).unwrap_or(rest.len()).max(first.len_utf8()),
        };
        let (token, after) = rest.split_at(length);
        tokens.push(token);
        rest = after;
    }
    tokens
}

/// The quotation that a text starts with, including its quotes.
fn quotation(text: &str) -> Option<&str> {
    QUOTES.iter().find_map(|&(open, close)| {
        let (_, after) = text.strip_prefix(open)?.split_once(close)?;
        text.strip_suffix(after)
    })
}

/// Splits a text and keeps the separators as parts. A quotation stays whole.
fn parts(text: &str, is_separator: fn(char) -> bool) -> Vec<&str> {
    if quotation(text).is_some() {
        return vec![text];
    }
    let pieces = text.split_inclusive(is_separator);
    pieces.flat_map(|it| <[&str; 2]>::from(it.split_at(it.trim_end_matches(is_separator).len()))).collect()
}

fn is_space(token: &str) -> bool {
    token.starts_with(char::is_whitespace)
}

fn is_a_comma(token: &str) -> bool {
    token.starts_with(is_comma)
}

/// Joins tokens into a choice, and strips quotes that enclose all of it.
fn join(tokens: &[&str]) -> String {
    let joined = tokens.concat();
    let mut chars = joined.trim().chars();
    if quotation(chars.as_str()) == Some(chars.as_str()) {
        chars.next();
        chars.next_back();
    }
    chars.as_str().trim().to_owned()
}

/// Splits at separator tokens. Returns `None` unless that gives two choices or more.
fn split(tokens: &[&str], is_separator: impl Fn(&str) -> bool) -> Option<Vec<String>> {
    let choices = tokens.split(|token| is_separator(token)).map(join).filter(|choice| !choice.is_empty());
    Some(choices.collect::<Vec<_>>()).filter(|choices| choices.len() > 1)
}

/// Splits at commas, and at a final conjunction as in `Ann, Bob and Cy`, but not in `Tom and Jerry, Ann and Bob`.
fn at_commas(tokens: &[&str], dialects: Dialects<'_>) -> Option<Vec<String>> {
    let mut cells = tokens.split(|token| is_a_comma(token)).filter(|cell| !join(cell).is_empty());
    let last = cells.next_back()?;
    let earlier: Vec<&[&str]> = cells.collect();
    let conjunction = ["or", "and"].into_iter().find_map(|meaning| {
        let at = last.iter().position(|token| dialects.means(token, meaning))?;
        let is_in_names = earlier.concat().iter().any(|token| dialects.means(token, meaning));
        (!join(&last[at + 1..]).is_empty() && (join(&last[..at]).is_empty() || !is_in_names)).then_some(at)
    });
    let ending = conjunction.map_or_else(|| vec![last], |at| vec![&last[..at], &last[at + 1..]]);
    (!earlier.is_empty()).then(|| earlier.into_iter().chain(ending).map(join).collect())
}

/// Splits at slashes, as in `pea soup/rice`, unless every word has its own slash, as in `1/8 2/8`.
fn at_slashes(tokens: &[&str]) -> Option<Vec<String>> {
    let words = words(tokens);
    let is_in_every_word = words.len() > 1 && words.iter().all(|word| word.contains('/'));
    let parts: Vec<&str> = tokens.iter().flat_map(|token| parts(token, |c| c == '/')).collect();
    split(&parts, |part| part == "/").filter(|_| !is_in_every_word)
}

/// Splits after numbers. `Ann 5 Bob 4` is a paste of names and scores, so the numbers are dropped. In `Team 1 Team 2`
/// they tell the names apart, so they stay.
fn after_numbers(tokens: &[&str]) -> Option<Vec<String>> {
    let words = words(tokens);
    let rows: Vec<&[&str]> = words.split_inclusive(|word| is_amount(word)).collect();
    let name = |row: &&[&str]| match row {
        [name @ .., number] if !name.is_empty() && is_amount(number) => Some(join(&[&name.join(" ")])),
        _ => None,
    };
    let names: Vec<String> = rows.iter().map(name).collect::<Option<_>>().filter(|_| rows.len() > 1)?;
    let are_distinct = names.iter().collect::<HashSet<_>>().len() == names.len();
    Some(if are_distinct { names } else { rows.iter().map(|row| row.join(" ")).collect() })
}

fn words<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    tokens.iter().copied().filter(|token| !is_space(token)).collect()
}

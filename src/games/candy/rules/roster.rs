//! Reads a roster as people type it, and refuses one that could be read in two ways.

use serde::{Deserialize, Serialize};

use super::stashes::{CANDY, MOST_PLAYERS, USUAL_CANDY};
use crate::rules::name::{self, BadName, Name};
use crate::rules::range::whole_number;

const SEPARATORS: [char; 5] = [',', ';', '，', '；', '、'];
const MARKS: [char; 3] = [':', '=', '：'];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// As it is shown: split at capitals.
    pub name: String,
    pub candy: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadRoster {
    Empty,
    TooMany,
    Entry { typed: String, fault: Fault },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Ambiguous,
    Candy,
    Name(BadName),
    Repeated,
}

pub fn parse(text: &str) -> Result<Vec<Entry>, BadRoster> {
    let mut roster: Vec<Entry> = Vec::new();
    for typed in text.trim_start_matches('\u{feff}').split(['\n', '\r']).flat_map(split_line) {
        let at_fault = |fault| BadRoster::Entry { typed: typed.clone(), fault };
        for entry in read_entries(&typed).map_err(at_fault)? {
            if roster.iter().any(|earlier| earlier.name == entry.name) {
                return Err(BadRoster::Entry { typed: entry.name, fault: Fault::Repeated });
            }
            if roster.len() == MOST_PLAYERS {
                return Err(BadRoster::TooMany);
            }
            roster.push(entry);
        }
    }
    if roster.is_empty() { Err(BadRoster::Empty) } else { Ok(roster) }
}

/// Splits at separators, but not at the comma in `1,000`, nor in a spreadsheet's `Batman,5`.
fn split_line(line: &str) -> Vec<String> {
    let mut pieces = Vec::new();
    let mut start = 0;
    for (at, separator) in line.match_indices(SEPARATORS) {
        if !(separator == "," && joins_thousands(&line[..at], &line[at + 1..])) {
            pieces.push(line[start..at].trim());
            start = at + separator.len();
        }
    }
    pieces.push(line[start..].trim());
    pieces.retain(|piece| !piece.is_empty());
    let is_pair = |pair: &[&str]| matches!(pair, [name, candy] if is_figure(candy) && !name.split(ends_a_word).any(is_figure));
    if pieces.chunks(2).all(is_pair) {
        return pieces.chunks(2).map(|pair| pair.join(" ")).collect();
    }
    pieces.into_iter().map(str::to_owned).collect()
}

fn ends_a_word(c: char) -> bool {
    c.is_whitespace() || MARKS.contains(&c)
}

fn joins_thousands(before: &str, after: &str) -> bool {
    let word_before = before.rsplit(ends_a_word).next().unwrap_or_default();
    let word_after =
        after.split(|c: char| c.is_whitespace() || SEPARATORS.contains(&c)).next().unwrap_or_default();
    is_figure(word_before) && word_after.len() == 3 && word_after.bytes().all(|b| b.is_ascii_digit())
}

/// Anything that was meant as a number, valid or not.
fn is_figure(word: &str) -> bool {
    let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
    digits.starts_with(|c: char| c.is_ascii_digit())
        && digits.chars().all(|c| matches!(c, '0'..='9' | '.' | ','))
}

#[derive(Clone, Copy)]
enum Token<'a> {
    Word(&'a str),
    Figure(&'a str),
    Mark,
}

fn tokens(typed: &str) -> Result<Vec<Token<'_>>, Fault> {
    let plain = |word| if is_figure(word) { Token::Figure(word) } else { Token::Word(word) };
    let mut tokens = Vec::new();
    let mut words = typed.split_whitespace().peekable();
    while let Some(word) = words.next() {
        match word.rsplit_once(MARKS) {
            Some((before, after)) if after.is_empty() || is_figure(after) => {
                tokens.extend((!before.is_empty()).then(|| plain(before)));
                tokens.push(Token::Mark);
                tokens.extend((!after.is_empty()).then_some(Token::Figure(after)));
            }
            // `Batman:five` gives an amount. `Re:Zero 5` and `https://x` are names.
            Some((_, after)) if after.chars().all(char::is_alphanumeric) && words.peek().is_none() => {
                return Err(Fault::Candy);
            }
            _ if word == "-" && words.peek().is_some_and(|next| is_figure(next)) => tokens.push(Token::Mark),
            _ => tokens.push(plain(word)),
        }
    }
    Ok(tokens)
}

/// One piece can hold several entries, as in `Batman 5 Katniss 4`, if each has its candy.
fn read_entries(typed: &str) -> Result<Vec<Entry>, Fault> {
    use Token::{Figure, Mark, Word};
    let tokens = tokens(typed)?;
    let (mut entries, mut words, mut rest) = (Vec::new(), Vec::new(), &tokens[..]);
    loop {
        rest = match rest {
            // A figure before a mark is part of the name, as in `Agent 47: 5`.
            [Word(word), tail @ ..] => {
                words.push(*word);
                tail
            }
            [Figure(word), Mark, ..] => {
                words.push(*word);
                &rest[1..]
            }
            [Figure(candy), tail @ ..] | [Mark, Figure(candy), tail @ ..] if !words.is_empty() => {
                let candy = whole_number(candy).filter(|&candy| CANDY.contains(candy)).ok_or(Fault::Candy)?;
                entries.push(entry(&std::mem::take(&mut words), candy)?);
                tail
            }
            [Mark, ..] if !words.is_empty() => return Err(Fault::Candy),
            [] if words.is_empty() => return Ok(entries),
            [] if entries.is_empty() => return Ok(vec![entry(&words, USUAL_CANDY)?]),
            _ => return Err(Fault::Ambiguous),
        };
    }
}

fn entry(words: &[&str], candy: i64) -> Result<Entry, Fault> {
    let name = Name::new(&words.join(" ")).map_err(Fault::Name)?;
    Ok(Entry { name: name::split_at_capitals(&name), candy })
}

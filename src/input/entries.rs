//! Reads a list of names with optional amounts, typed in a line or pasted from a list or a spreadsheet.

use super::list::{self, BULLETS, MARKS, QUOTES, is_amount, is_comma, is_title};
use super::number::{in_ascii, is_abbreviated_figure, is_figure, whole_number};

const CONJUNCTIONS: [&str; 2] = ["and", "&"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub name: String,
    pub amount: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// The entry could be read in two ways.
    Ambiguous,
    /// Something other than a whole number stands where an amount belongs.
    Amount,
}

/// Splits a list at its separators, without a title row or list markers.
/// Pass each part to [`read`], and quote it if that fails.
pub fn pieces(text: &str) -> Vec<String> {
    let items = list::items(text);
    let mut rows: Vec<Vec<String>> =
        items.iter().map(|item| cells(item.text)).filter(|cells| !cells.is_empty()).collect();
    if matches!(&rows[..], [first, rest @ ..] if is_title_row(first, rest)) {
        rows.remove(0);
    }
    let paired = |cells: Vec<String>| match cells.chunks(2).all(is_name_and_amount) {
        true => cells.chunks(2).map(|pair| pair.join(" ")).collect(),
        false => cells,
    };
    rows.into_iter().flat_map(paired).collect()
}

/// Splits at separators, but not inside quotes, nor at the comma in `1,000`.
fn cells(line: &str) -> Vec<String> {
    let mut cells = Vec::new();
    let mut start = 0;
    for (at, c) in line.char_indices() {
        let before = &line[start.min(at)..at];
        let after = &line[at + c.len_utf8()..];
        if is_separator(c, before, after) && !is_inside_quotes(before.trim_start(), after) {
            cells.push(before);
            start = at + c.len_utf8();
        }
    }
    cells.push(&line[start..]);
    let cells = cells.into_iter().map(str::trim).filter(|cell| !cell.is_empty());
    cells.enumerate().map(|(index, cell)| bare(cell, index > 0).to_owned()).collect()
}

fn is_separator(c: char, before: &str, after: &str) -> bool {
    match c {
        ',' | '，' => {
            let word_before = before.rsplit(ends_a_word).next().unwrap_or_default();
            let word_after =
                in_ascii(after.split(|c| ends_a_word(c) || is_comma(c)).next().unwrap_or_default());
            !(is_figure(word_before)
                && word_after.len() == 3
                && word_after.bytes().all(|b| b.is_ascii_digit()))
        }
        // Between a name and its amount, a tab is only a space.
        '\t' => {
            let next_word = after.split(is_comma).next().and_then(|cell| cell.split_whitespace().next());
            [before.split_whitespace().next_back(), next_word]
                .into_iter()
                .all(|word| word.is_some_and(is_plain_word))
        }
        '|' => before.ends_with(char::is_whitespace) && after.starts_with(char::is_whitespace),
        _ => is_comma(c),
    }
}

fn is_plain_word(word: &str) -> bool {
    !(word.contains(MARKS) || word.parse().is_ok_and(|c| BULLETS.contains(&c)) || is_amount(word))
}

fn ends_a_word(c: char) -> bool {
    c.is_whitespace() || MARKS.contains(&c)
}

fn is_inside_quotes(before: &str, after: &str) -> bool {
    QUOTES.iter().any(|&(open, close)| {
        before.strip_prefix(open).is_some_and(|inside| !inside.contains(close)) && after.contains(close)
    })
}

/// Strips a cell's leading "and", or the quotes around an amount.
fn bare(cell: &str, follows_another: bool) -> &str {
    if let Some((inside, "")) = split_quoted(cell).filter(|(inside, _)| is_amount(inside)) {
        return inside;
    }
    match cell.split_once(char::is_whitespace) {
        Some((first, rest))
            if follows_another && CONJUNCTIONS.contains(&first) && !is_figure(rest.trim()) =>
        {
            rest.trim_start()
        }
        _ => cell,
    }
}

/// What is inside the quotes that open a text, and what follows them.
fn split_quoted(text: &str) -> Option<(&str, &str)> {
    QUOTES.iter().find_map(|&(open, close)| text.strip_prefix(open)?.rsplit_once(close))
}

/// Whether two cells are a name and its amount, as in the spreadsheet row `Batman,5`.
fn is_name_and_amount(cells: &[String]) -> bool {
    let has_own_amount = |name: &str| split_quoted(name).is_none() && name.split(ends_a_word).any(is_figure);
    matches!(cells, [name, amount] if is_amount(amount) && !has_own_amount(name))
}

/// Whether a row is a heading: it has no figure, and starts with a known title or has spreadsheet rows below it.
fn is_title_row(cells: &[String], below: &[Vec<String>]) -> bool {
    let is_sheet_row =
        |row: &Vec<String>| is_name_and_amount(row) || matches!(&row[..], [only] if only.contains('\t'));
    let has_figure = cells.iter().flat_map(|cell| cell.split(ends_a_word)).any(is_amount);
    let heads_a_sheet = cells.len() == 2 && below.iter().all(is_sheet_row);
    !below.is_empty() && !has_figure && (cells.first().is_some_and(|cell| is_title(cell)) || heads_a_sheet)
}

#[derive(Clone, Copy)]
enum Token<'a> {
    Word(&'a str),
    Figure(&'a str),
    Mark,
}

fn tokens(piece: &str) -> Result<Vec<Token<'_>>, Unreadable> {
    let plain = |word| if is_figure(word) { Token::Figure(word) } else { Token::Word(word) };
    // A quoted name is taken as it stands, if no more than an amount follows it.
    let is_only_amount = |rest: &str| rest.split(ends_a_word).all(|word| word.is_empty() || is_amount(word));
    let (mut tokens, rest) = match split_quoted(piece).filter(|(_, rest)| is_only_amount(rest)) {
        Some((name, rest)) => (vec![Token::Word(name)], rest),
        None => (Vec::new(), piece),
    };
    let mut words = rest.split_whitespace().peekable();
    while let Some(word) = words.next() {
        let amount_follows =
            words.peek().is_some_and(|next| is_amount(next) || next.starts_with(MARKS) || *next == "-");
        match word.rsplit_once(MARKS) {
            Some((before, "")) if is_emoji_code(before) => tokens.push(Token::Word(word)),
            Some((before, after)) if after.is_empty() || is_amount(after) => {
                tokens.extend((!before.is_empty()).then(|| plain(before)));
                tokens.push(Token::Mark);
                tokens.extend((!after.is_empty()).then_some(Token::Figure(after)));
            }
            // `Batman:five` gives an amount. `Re:Zero 5` and `https://x` are names.
            Some((_, after)) if after.chars().all(char::is_alphanumeric) && words.peek().is_none() => {
                return Err(Unreadable::Amount);
            }
            _ if word == "-" && words.peek().is_some_and(|next| is_amount(next)) => tokens.push(Token::Mark),
            // `Ann 4k` gives an amount. `Ann 4k 5` is a name with one.
            _ if is_abbreviated_figure(word) && !tokens.is_empty() && !amount_follows => {
                tokens.push(Token::Figure(word))
            }
            _ => tokens.push(plain(word)),
        }
    }
    Ok(tokens)
}

/// Whether a text ends in an emoji code such as `:gem:`. The caller has removed the last colon.
fn is_emoji_code(text: &str) -> bool {
    let code = text.rsplit_once(':').filter(|(before, _)| before.matches(':').count() % 2 == 0);
    code.is_some_and(|(before, code)| {
        !before.ends_with(char::is_alphanumeric)
            && !code.is_empty()
            && code.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    })
}

/// Reads the entries in one part of a list. It can hold several if each has an amount, as in `Batman 5 Katniss 4`.
pub fn read(piece: &str) -> Result<Vec<Listed>, Unreadable> {
    use Token::{Figure, Mark, Word};
    let tokens = tokens(piece)?;
    let mut entries = Vec::new();
    let mut words = Vec::new();
    let mut rest = &tokens[..];
    loop {
        rest = match rest {
            [Word(word), Word(_), ..]
                if CONJUNCTIONS.contains(word) && words.is_empty() && !entries.is_empty() =>
            {
                &rest[1..]
            }
            // A figure before a mark is part of the name, as in `Agent 47: 5`.
            [Word(word), ..] | [Figure(word), Mark, ..] => {
                words.push(*word);
                &rest[1..]
            }
            [Figure(amount), tail @ ..] | [Mark, Figure(amount), tail @ ..] if !words.is_empty() => {
                let amount = Some(whole_number(amount).ok_or(Unreadable::Amount)?);
                entries.push(Listed { name: std::mem::take(&mut words).join(" "), amount });
                tail
            }
            [Mark, ..] if !words.is_empty() => return Err(Unreadable::Amount),
            [] if words.is_empty() => return Ok(entries),
            [] if entries.is_empty() => return Ok(vec![Listed { name: words.join(" "), amount: None }]),
            _ => return Err(Unreadable::Ambiguous),
        };
    }
}

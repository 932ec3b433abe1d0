//! Reads a `.env` file as people and their editors save it.

use std::collections::HashMap;

use encoding_rs::UTF_8;

/// A line that can't be read, by its number. Its text may hold a token, so it is never shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadLine {
    Syntax(usize),
    Encoding(usize),
}

/// Names come back in capitals. An empty value counts as none, and of two values the later one wins.
pub fn parse(bytes: &[u8]) -> Result<HashMap<String, String>, BadLine> {
    // A byte-order mark overrides the encoding.
    let text = UTF_8.decode(bytes).0.replace("\r\n", "\n");
    let mut variables = HashMap::new();
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        let line = line.trim();
        if !(line.is_empty() || line.starts_with('#')) {
            if line.contains(['\0', char::REPLACEMENT_CHARACTER]) {
                return Err(BadLine::Encoding(number));
            }
            let (name, value) = assignment(line).ok_or(BadLine::Syntax(number))?;
            variables.extend((!value.is_empty()).then_some((name, value)));
        }
    }
    Ok(variables)
}

fn assignment(line: &str) -> Option<(String, String)> {
    let (name, value) = line.split_once('=')?;
    let name = name.to_ascii_uppercase();
    let name = match name.split_whitespace().collect::<Vec<_>>()[..] {
        [name] | ["EXPORT", name] => name,
        _ => return None,
    };
    let line = format!("{name}={}", literal(value));
    dotenvy::from_read_iter(line.as_bytes()).next()?.ok()
}

/// Escapes what dotenvy would take for shell syntax, but people mean as it stands: the `$` in a password,
/// the `\` in a Windows path, and the space in `Bot abc`.
fn literal(value: &str) -> String {
    let escape = |text: &str, special: &[char]| -> String {
        text.chars().flat_map(|c| special.contains(&c).then_some('\\').into_iter().chain([c])).collect()
    };
    match value.trim() {
        quoted if quoted.starts_with('\'') => quoted.to_owned(),
        quoted if quoted.starts_with('"') => escape(quoted, &['\\', '$']),
        _ => {
            let before_comment =
                value.replace('\t', " ").split(" #").next().unwrap_or_default().trim().to_owned();
            escape(&before_comment, &['\\', '$', ' ', '"', '\''])
        }
    }
}

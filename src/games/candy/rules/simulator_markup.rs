//! Converts the player and pronoun markup of Hunger Games simulators.
//! Ludus knows nobody's pronouns, so it uses singular they.

use std::collections::HashMap;

use super::scene::{BadScene, replace_between};

/// A longer line cannot hold a valid scene, even if most of it is markup or other columns.
pub const MAX_LINE_BYTES: usize = 8 * 1024;
/// The shortest word that is a placeholder before a number. A shorter one is likely a name, as in `(mp3)`.
const MIN_PLACEHOLDER_LENGTH: usize = 4;
/// The pronouns that some simulators write as `[typeA1]` to `[typeD1]`.
const TYPES: [(&str, &str); 4] =
    [("a", "he/she"), ("b", "him/her"), ("c", "his/her"), ("d", "himself/herself")];
const PAIRS: [(&str, &str); 6] = [
    ("he/she", "they"),
    ("him/her", "them"),
    ("his/her", "their"),
    ("his/hers", "theirs"),
    ("himself/herself", "themselves"),
    ("him/herself", "themselves"),
];
/// Singular verbs and their plurals. The verb after `(he/she1)` is singular, and "they" needs the plural.
const VERBS: [(&str, &str); 8] = [
    ("isn't", "aren't"),
    ("wasn't", "weren't"),
    ("hasn't", "haven't"),
    ("doesn't", "don't"),
    ("is", "are"),
    ("was", "were"),
    ("has", "have"),
    ("does", "do"),
];

/// Turns `(Player1)` into `{1}`, and pronoun and verb markup into words. Other brackets are kept.
pub fn with_entrants(text: &str) -> Result<String, BadScene> {
    if text.len() > MAX_LINE_BYTES {
        return Err(BadScene::TooLong);
    }
    let text = replace_between(text, ['[', ']'], |inside| {
        let (name, number) = numbered(inside)?;
        let pair = look_up(&TYPES, name.to_lowercase().strip_prefix("type")?, name)?;
        Some(format!("({pair}{number})"))
    });
    let mut subjects = HashMap::new();
    let text = replace_between(&with_plural_verbs(&text), ['(', ')'], |inside| {
        let (name, number) = numbered(inside)?;
        if name.eq_ignore_ascii_case("player") {
            subjects.insert(number, Subject::Name);
            return Some(format!("{{{number}}}"));
        }
        if name.eq_ignore_ascii_case("he/she") {
            subjects.insert(number, Subject::They);
        }
        let form = word_form(name, subjects.get(&number).copied());
        form.map(str::to_owned).or_else(|| look_up(&PAIRS, name, name))
    });
    if has_markup(&text) { Err(BadScene::Markup) } else { Ok(text) }
}

/// How a player was last named, which decides the form of their next verb.
#[derive(Clone, Copy)]
enum Subject {
    Name,
    They,
}

/// Picks one of the slash-separated forms, which are for he, she, singular they, it (optional) and plural they. A word
/// whose first two forms are equal is a verb.
fn word_form(forms: &str, subject: Option<Subject>) -> Option<&str> {
    let forms: Vec<&str> = forms.split('/').collect();
    let ([he, she, singular_they, plural_they] | [he, she, singular_they, _, plural_they]) = forms[..] else {
        return None;
    };
    Some(match subject {
        Some(Subject::Name) if he == she => he,
        Some(Subject::They) if he == she => plural_they,
        _ => singular_they,
    })
}

/// Whether a placeholder is left, such as `(Deadplayer1)`, `(Item2)`, `[Players]` or `(odd/forms1)`.
fn has_markup(text: &str) -> bool {
    let is_markup = |inside: &str| {
        let name = inside.trim_end_matches(|c: char| c.is_ascii_digit());
        let word = name.trim().to_lowercase();
        let is_word = word.len() >= MIN_PLACEHOLDER_LENGTH && word.chars().all(|c| c.is_ascii_alphabetic());
        let names_a_player = is_word && (word.contains("player") || word.contains("tribute"));
        let is_numbered = name.len() < inside.len() && !name.ends_with(' ');
        let has_forms = name.contains('/') && name.contains(char::is_alphabetic);
        names_a_player || (is_numbered && (is_word || has_forms))
    };
    text.split(['(', '[']).skip(1).filter_map(|rest| Some(rest.split_once([')', ']'])?.0)).any(is_markup)
}

/// Makes a common verb after `(he/she1)` plural. Before any other verb that ends in s, the pronoun becomes the player's
/// name, which reads better.
fn with_plural_verbs(text: &str) -> String {
    let mut words: Vec<String> = text.split(' ').map(str::to_owned).collect();
    for index in 1..words.len() {
        let subject = words[index - 1].strip_prefix('(').and_then(|word| numbered(word.strip_suffix(')')?));
        let Some((_, number)) = subject.filter(|(name, _)| name.eq_ignore_ascii_case("he/she")) else {
            continue;
        };
        let verb = index + usize::from(words[index].ends_with("ly") && index + 1 < words.len());
        match look_up(&VERBS, &words[verb], &words[verb]) {
            Some(plural) => words[verb] = plural,
            None if is_singular(&words[verb]) => words[index - 1] = format!("(Player{number})"),
            None => {}
        }
    }
    words.join(" ")
}

fn is_singular(verb: &str) -> bool {
    let verb = verb.trim_end_matches(['.', ',', '!', '?']);
    verb.ends_with('s') && !verb.ends_with("ss")
}

/// Splits markup such as `him/her2` into its name and its player number.
fn numbered(inside: &str) -> Option<(&str, usize)> {
    let name = inside.trim_end().trim_end_matches(|c: char| c.is_ascii_digit());
    Some((name.trim(), inside[name.len()..].trim().parse().ok()?))
}

/// Looks `key` up without case, and capitalises the result if `as_written` starts with a capital.
fn look_up(table: &[(&str, &str)], key: &str, as_written: &str) -> Option<String> {
    let (_, word) = table.iter().find(|(known, _)| known.eq_ignore_ascii_case(key))?;
    let is_capital = as_written.starts_with(char::is_uppercase);
    Some(if is_capital { word[..1].to_uppercase() + &word[1..] } else { (*word).to_owned() })
}

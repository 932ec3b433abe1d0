//! How Hunger Games simulators write their players and pronouns. Ludus knows nobody's, and uses singular they.

use super::scene::replace_between;

/// For `[typeA1]` to `[typeD1]`.
const PRONOUNS: [(&str, &str); 4] = [("a", "they"), ("b", "them"), ("c", "their"), ("d", "themselves")];
const PAIRS: [(&str, &str); 6] = [
    ("he/she", "they"),
    ("him/her", "them"),
    ("his/her", "their"),
    ("his/hers", "theirs"),
    ("himself/herself", "themselves"),
    ("him/herself", "themselves"),
];
/// After `(he/she1)`, the verb that follows was written for one.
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

/// Makes `{1}` of `(Player1)`, and words of pronouns and verbs. Any other bracket stays.
pub fn with_entrants(text: &str) -> String {
    let text = replace_between(&with_plural_verbs(text), ['(', ')'], |inside| {
        let (name, number) = numbered(inside)?;
        match name.split('/').collect::<Vec<_>>()[..] {
            [player] if player.eq_ignore_ascii_case("player") => Some(format!("{{{number}}}")),
            [_, _, they, _] | [_, _, they, _, _] => Some(they.to_owned()),
            _ => look_up(&PAIRS, name, name),
        }
    });
    replace_between(&text, ['[', ']'], |inside| {
        let (name, _) = numbered(inside)?;
        look_up(&PRONOUNS, name.to_lowercase().strip_prefix("type")?, name)
    })
}

/// Whether the text still has markup that [`with_entrants`] did not know.
pub fn is_left_in(text: &str) -> bool {
    let insides = text.split(['(', '[']).skip(1).filter_map(|rest| Some(rest.split_once([')', ']'])?.0));
    insides
        .filter_map(numbered)
        .any(|(name, _)| name.contains('/') || name.to_lowercase().starts_with("type"))
}

/// "They" takes the common verbs' plurals. Before any other that ends in s, the player's name reads better.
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
            None if words[verb].trim_end_matches(['.', ',', '!']).ends_with('s') => {
                words[index - 1] = format!("{{{number}}}")
            }
            None => {}
        }
    }
    words.join(" ")
}

/// Splits `him/her2` into its name and its player.
fn numbered(inside: &str) -> Option<(&str, usize)> {
    let name = inside.trim_end().trim_end_matches(|c: char| c.is_ascii_digit());
    Some((name.trim(), inside[name.len()..].trim().parse().ok()?))
}

/// With a capital if `as_written` has one.
fn look_up(table: &[(&str, &str)], key: &str, as_written: &str) -> Option<String> {
    let (_, word) = table.iter().find(|(known, _)| known.eq_ignore_ascii_case(key))?;
    let is_capital = as_written.starts_with(char::is_uppercase);
    Some(if is_capital { word[..1].to_uppercase() + &word[1..] } else { (*word).to_owned() })
}

//! What Discord's client puts into typed text in place of a mention or a server's emoji.

/// Gives back what the member saw: a name, or `:gem:`. `name_of` knows a user by the digits of their id.
///
/// Mentions that follow each other are a list, and get a comma.
pub fn to_plain(typed: &str, name_of: impl Fn(&str) -> Option<String>) -> String {
    let mut parts = typed.split('<');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    let mut follows_a_mention = false;
    for part in parts {
        let (tag, after) = part.split_once('>').unwrap_or_default();
        let name = tag.strip_prefix('@').and_then(|user| name_of(user.trim_start_matches('!')));
        if follows_a_mention && name.is_some() {
            plain = format!("{}, ", plain.trim_end());
        }
        follows_a_mention = name.is_some() && after.chars().all(|c| c == ' ');
        plain
            .push_str(&name.or_else(|| emoji(tag)).map_or_else(|| format!("<{part}"), |shown| shown + after));
    }
    plain
}

fn emoji(tag: &str) -> Option<String> {
    match tag.split(':').collect::<Vec<_>>()[..] {
        ["" | "a", name, id] if id.parse::<u64>().is_ok() => Some(format!(":{name}:")),
        _ => None,
    }
}

//! Makes the commands that a message names clickable, once Discord has given them their ids.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::OnceLock;

use crate::chat::limits;
use crate::chat::reply::Message;

const OPENING: &str = "`/";

/// For each path that can be run, such as `setup show`, the id of its top-level command.
#[derive(Default)]
pub struct CommandLinks(pub OnceLock<HashMap<String, String>>);

impl CommandLinks {
    /// Links commands in the content, descriptions and field values, where Discord shows such links. Links
    /// are longer than names, so a message that would pass a limit stays unchanged.
    pub fn apply<'a>(&self, message: &'a Message) -> Cow<'a, Message> {
        let in_embed = message
            .embed
            .iter()
            .flat_map(|embed| embed.fields.iter().map(|(_, value)| value).chain([&embed.description]));
        let names_a_command = in_embed.chain([&message.content]).any(|text| text.contains(OPENING));
        let Some(ids) = self.0.get().filter(|_| names_a_command) else { return Cow::Borrowed(message) };
        let mut linked = message.clone();
        let in_embed = linked.embed.iter_mut().flat_map(|embed| {
            embed.fields.iter_mut().map(|(_, value)| value).chain([&mut embed.description])
        });
        in_embed.chain([&mut linked.content]).for_each(|text| *text = link(text, ids));
        if limits::check_message(&linked).is_ok() { Cow::Owned(linked) } else { Cow::Borrowed(message) }
    }
}

/// Turns command names into links. Members' own text never matches, since its slashes are escaped.
fn link(text: &str, ids: &HashMap<String, String>) -> String {
    let mut parts = text.split(OPENING);
    let mut linked = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let found = part.split_once('`').and_then(|(line, after)| {
            let path_ends = line.match_indices(' ').map(|(at, _)| at).chain([line.len()]);
            let (path, options) =
                path_ends.map(|end| line.split_at(end)).find(|(path, _)| ids.contains_key(*path))?;
            let options = if options.is_empty() { String::new() } else { format!(" `{}`", options.trim()) };
            Some(format!("</{path}:{}>{options}{after}", ids[path]))
        });
        linked.push_str(&found.unwrap_or_else(|| format!("{OPENING}{part}")));
    }
    linked
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::text::escape;

    fn linked(content: &str) -> String {
        let ids = [("daily", "1"), ("setup turn", "2")].map(|(path, id)| (path.to_owned(), id.to_owned()));
        CommandLinks(HashMap::from(ids).into()).apply(&Message::plain(content)).content.clone()
    }

    #[test]
    fn a_command_becomes_a_link_and_its_options_stay_beside_it() {
        assert_eq!(
            linked("`/daily`, or `/setup turn seconds:30`."),
            "</daily:1>, or </setup turn:2> `seconds:30`."
        );
    }

    #[test]
    fn the_rest_stays_as_it_is() {
        let full = format!("`/daily`{}", "x".repeat(limits::CONTENT - 8));
        for text in ["`/setup` and `/dailyx` and `/", &escape("`/daily`"), &full] {
            assert_eq!(linked(text), text);
        }
    }
}

//! Discord's markup: users' text made inert, mentions and times.

use jiff::Timestamp;
use unicode_segmentation::UnicodeSegmentation;

use crate::i18n::LocalisedText;
use crate::input::name::is_control;
use crate::localised;
use crate::rules::ids::{ChannelId, RoleId, UserId};

/// Makes a user's text show as it was typed: no markdown, link, emoji code or mention.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars().filter(|&c| !is_control(c)) {
        let opens_a_block = escaped.is_empty() && matches!(c, '#' | '-' | '>');
        if opens_a_block
            || matches!(c, '\\' | '*' | '_' | '~' | '`' | '|' | '[' | ']' | '<' | '@' | ':' | '/')
        {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    isolate(escaped)
}

/// Ends a Hebrew or Arabic text with a mark, without which a figure after it would jump in front of it.
pub fn isolate(mut text: String) -> String {
    if text.chars().any(|c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{200f}')) {
        text.push('\u{200e}');
    }
    text
}

pub fn bold(text: &str) -> String {
    format!("**{}**", escape(text))
}

/// Quotes the start of whatever a user typed.
pub fn quote(typed: &str) -> LocalisedText {
    localised!("quoted", text = escape(&shorten(typed, 60)))
}

/// At most `most` UTF-16 units, cut between graphemes and marked with an ellipsis.
pub fn shorten(text: &str, most: usize) -> String {
    if length(text) <= most {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |grapheme: &&str| {
        used += length(grapheme);
        used <= most
    };
    text.graphemes(true).take_while(fits).chain(["…"]).collect()
}

/// A text's length in UTF-16 units, the strictest way in which Discord could count.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

pub fn lines(lines: impl IntoIterator<Item = String>) -> String {
    joined(lines, "\n")
}

/// The first of these lines or paragraphs that fit into `room` together.
pub fn fitting(parts: impl IntoIterator<Item = String>, room: usize) -> Vec<String> {
    let mut used = 0;
    let fits = |part: &String| {
        used += length(part) + 2;
        used <= room
    };
    parts.into_iter().take_while(fits).collect()
}

pub fn sentences(sentences: impl IntoIterator<Item = String>) -> String {
    joined(sentences, " ")
}

pub fn paragraphs(paragraphs: impl IntoIterator<Item = String>) -> String {
    joined(paragraphs, "\n\n")
}

/// Joins the parts that are not empty.
pub fn joined(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}

pub fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

pub fn channel(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

pub fn role(role: RoleId) -> String {
    format!("<@&{role}>")
}

/// Discord shows this as a live "in 40 seconds" or "2 days ago".
pub fn relative(moment: Timestamp) -> String {
    format!("<t:{}:R>", moment.as_second())
}

/// Discord shows this as a day and a time on each reader's own clock.
pub fn absolute(moment: Timestamp) -> String {
    format!("<t:{}:F>", moment.as_second())
}

/// Small print.
pub fn aside(line: impl std::fmt::Display) -> String {
    format!("-# {line}")
}

/// A slash command as a reply names it, from a path such as `setup show`.
pub fn command(path: &str) -> String {
    format!("`/{path}`")
}

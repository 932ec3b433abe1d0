//! An entry as a line: who did what to whom, and what was there before and after.

use super::store::LogEntry;
use crate::chat::text::{self, aside, escape, fitting, joined, length, lines, mention, relative, shorten};
use crate::hall::balances::member_name;
use crate::rules::act::{Detail, Fact};
use crate::say;
use crate::words::Words;

const LONGEST_FACT: usize = 40;

/// Details that would take it past `room` are left out.
pub fn line(words: &Words, LogEntry { act, subject, at }: &LogEntry, room: usize) -> String {
    let what = match act.manager {
        Some(manager) if act.what == "stood-in" => say!(words, "log-stood-in", manager = mention(manager)),
        Some(manager) => format!("{} {}", mention(manager), text::command(&act.what)),
        None if act.what.starts_with("ludus ") => format!("`{}`", act.what),
        None => say!(words, "log-notice", what = &act.what),
    };
    let subject = subject.as_ref().map(|member| member_name(words, member)).unwrap_or_default();
    let head =
        joined([relative(*at), what, subject, act.channel.map(text::channel).unwrap_or_default()], " · ");
    let details =
        fitting(act.details.iter().map(|it| detail(words, it)), room.saturating_sub(length(&head) + 4));
    if details.is_empty() { head } else { lines([head, aside(details.join(", "))]) }
}

fn detail(words: &Words, Detail { name, before, after }: &Detail) -> String {
    match (before, after) {
        (None, Some(Fact::Text(fault))) if name == "fault" => say!(words, "log-fault", fault = fault),
        (None, Some(Fact::Text(cause))) if name == "cause" => say!(words, "log-cause", cause = cause),
        (Some(before), Some(after)) => format!("`{name}` {} → {}", fact(words, before), fact(words, after)),
        (Some(before), None) => format!("`{name}` {} → {}", fact(words, before), fact(words, &Fact::Nothing)),
        (None, after) => format!("`{name}` {}", fact(words, after.as_ref().unwrap_or(&Fact::Nothing))),
    }
}

fn fact(words: &Words, fact: &Fact) -> String {
    match fact {
        Fact::Nothing => "—".to_owned(),
        Fact::Text(typed) => escape(&shorten(typed, LONGEST_FACT)),
        Fact::Number(number) => words.number(*number),
        Fact::Flag(flag) => say!(words, "log-flag", flag = *flag),
        Fact::Role(role) => text::role(*role),
        Fact::Channel(channel) => text::channel(*channel),
    }
}

//! An audit entry as text: who did what to whom, and the values before and after.

use super::store::LogEntry;
use crate::chat::text::{self, aside, escape, fitting, joined, length, lines, mention, relative, shorten};
use crate::hall::balances::member_name;
use crate::i18n::Locale;
use crate::rules::audit_entry::{AuditDetail, AuditValue};
use crate::say;

/// A ban's reason is never longer, so it is shown whole.
const MAX_VALUE_LEN: usize = 100;

/// Formats an entry, leaving out the details that would make it longer than `room`.
pub fn line(locale: &Locale, LogEntry { audit_entry, subject, at }: &LogEntry, room: usize) -> String {
    let what = match audit_entry.manager {
        Some(manager) if audit_entry.what == "stood-in" => {
            say!(locale, "log-stood-in", manager = mention(manager))
        }
        Some(manager) => say!(
            locale,
            "log-command",
            manager = mention(manager),
            command = text::command(&audit_entry.what)
        ),
        None if audit_entry.what.starts_with("ludus ") => format!("`{}`", audit_entry.what),
        None => say!(locale, "log-notice", what = &audit_entry.what),
    };
    let subject = subject.as_ref().map(|member| member_name(locale, member)).unwrap_or_default();
    let head = joined(
        [relative(*at), what, subject, audit_entry.channel.map(text::channel).unwrap_or_default()],
        " · ",
    );
    let details = fitting(
        audit_entry.details.iter().map(|it| detail(locale, it)),
        room.saturating_sub(length(&head) + 4),
    );
    if details.is_empty() { head } else { lines([head, aside(details.join(", "))]) }
}

fn detail(locale: &Locale, AuditDetail { name, before, after }: &AuditDetail) -> String {
    match (before, after) {
        (None, Some(AuditValue::Text(fault))) if name == "fault" => say!(locale, "log-fault", fault = fault),
        (None, Some(AuditValue::Text(cause))) if name == "cause" => say!(locale, "log-cause", cause = cause),
        (Some(before), Some(after)) if before != after => {
            format!("`{name}` {} → {}", value(locale, before), value(locale, after))
        }
        (Some(before), None) => {
            format!("`{name}` {} → {}", value(locale, before), value(locale, &AuditValue::Nothing))
        }
        (_, after) => {
            format!("`{name}` {}", value(locale, after.as_ref().unwrap_or(&AuditValue::Nothing)))
        }
    }
}

fn value(locale: &Locale, value: &AuditValue) -> String {
    match value {
        AuditValue::Nothing => "—".to_owned(),
        AuditValue::Text(typed) => escape(&shorten(typed, MAX_VALUE_LEN)),
        AuditValue::Number(number) => locale.number(*number),
        AuditValue::Flag(flag) => say!(locale, "log-flag", flag = *flag),
        AuditValue::Role(role) => text::role(*role),
        AuditValue::Channel(channel) => text::channel(*channel),
    }
}

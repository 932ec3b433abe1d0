//! Logs every manager's request with the options that it was given, so that no command can forget to.

use super::context::Context;
use super::error::Result;
use super::router::Target;
use crate::chat::request::{OptionValue, Request};
use crate::chat::text::shorten;
use crate::rules::audit_entry::AuditValue;
use crate::rules::event::Event;

const MAX_TEXT_LEN: usize = 100;

pub(super) async fn log(cx: &mut Context, target: &Target<'_>, request: &Request) -> Result<()> {
    let mut audit_entry = std::mem::take(&mut cx.audit_entry);
    if target.logged_as.is_none() && audit_entry.manager.is_none() {
        return Ok(());
    }
    audit_entry.manager = Some(request.caller.id);
    audit_entry.channel = Some(request.venue.channel);
    if audit_entry.what.is_empty() {
        audit_entry.what =
            target.logged_as.clone().unwrap_or_else(|| target.label.trim_start_matches('/').to_owned());
    }
    for (name, value) in request.call().into_iter().flat_map(|call| &call.options) {
        let given = match value {
            OptionValue::Text(text) => AuditValue::Text(shorten(text, MAX_TEXT_LEN)),
            OptionValue::Integer(number) => AuditValue::Number(*number),
            OptionValue::Boolean(flag) => AuditValue::Flag(*flag),
            OptionValue::Role(role) => AuditValue::Role(role.id),
            OptionValue::Channel(channel) => AuditValue::Channel(channel.venue.channel),
            OptionValue::File(_) => continue,
            OptionValue::Person(person) => {
                audit_entry.subject = cx.tx.find(person.id).await?;
                continue;
            }
        };
        if !audit_entry.details.iter().any(|detail| detail.name == *name && detail.after.is_some()) {
            audit_entry.after(name, given);
        }
    }
    cx.tx.publish(Event::Logged(audit_entry));
    Ok(())
}

//! Every act of a manager goes to the log with the options that it was given, so no command can forget to.

use super::context::Context;
use super::error::Result;
use super::router::Target;
use crate::chat::request::{OptionValue, Request};
use crate::chat::text::shorten;
use crate::rules::act::Fact;
use crate::rules::event::Event;

const LONGEST_TEXT: usize = 100;

pub(super) async fn log(cx: &mut Context, target: &Target<'_>, request: &Request) -> Result<()> {
    let mut act = std::mem::take(&mut cx.act);
    if target.logged_as.is_none() && act.manager.is_none() {
        return Ok(());
    }
    (act.manager, act.channel) = (Some(request.caller.id), Some(request.venue.channel));
    if act.what.is_empty() {
        act.what =
            target.logged_as.clone().unwrap_or_else(|| target.label.trim_start_matches('/').to_owned());
    }
    for (name, value) in request.call().into_iter().flat_map(|call| &call.options) {
        let given = match value {
            OptionValue::Text(text) => Fact::Text(shorten(text, LONGEST_TEXT)),
            OptionValue::Integer(number) => Fact::Number(*number),
            OptionValue::Boolean(flag) => Fact::Flag(*flag),
            OptionValue::Role(role) => Fact::Role(role.id),
            OptionValue::Channel(channel) => Fact::Channel(channel.venue.channel),
            OptionValue::File(_) => continue,
            OptionValue::Person(person) => {
                act.subject = cx.tx.find(person.id).await?;
                continue;
            }
        };
        if !act.details.iter().any(|detail| detail.name == *name && detail.after.is_some()) {
            act.after(name, given);
        }
    }
    cx.tx.publish(Event::Logged(act));
    Ok(())
}

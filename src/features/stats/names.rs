//! The words for the keys under which totals are stored.

use crate::hall::Context;
use crate::rules::tags::{Kind, Reason};
use crate::say;

/// Under these reasons, coins only pass through a game's pot.
const THROUGH_POTS: [Reason; 3] = [Reason::STAKE, Reason::REFUND, Reason::POT];

pub fn game(cx: &Context, key: &str) -> String {
    let kind = Kind::from(key.to_owned());
    let of_table = cx.registry.tables.get(&kind).ok().map(|table| table.spec.title.clone());
    let title = of_table.or_else(|| Some(cx.registry.proof_kind(&kind)?.title.clone()));
    title.map_or_else(|| key.to_owned(), |title| cx.locale.say(&title))
}

pub fn night(cx: &Context, key: &str) -> String {
    let (number, kind) = key.split_once(' ').unwrap_or_default();
    format!("#{number} {}", game(cx, kind))
}

pub fn reason(cx: &Context, key: &str) -> String {
    if THROUGH_POTS.iter().any(|reason| reason.as_str() == key) {
        return say!(cx.locale, "stats-in-pots");
    }
    let known = cx.registry.reasons.iter().find(|(reason, _)| reason.as_str() == key);
    known.map_or_else(|| key.to_owned(), |(_, wording)| cx.locale.say(wording))
}

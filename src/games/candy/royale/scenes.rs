//! Loads the built-in scenes, and fills a scene in with its entrants' names.

use crate::chat::text::{bold, escape, length, sentences, shorten};
use crate::games::candy::rules::scene::{Effect, SceneLine, ScenePart, replace_between};
use crate::games::candy::rules::storyteller::ToldScene;
use crate::hall::tables::View;
use crate::i18n::{Locale, signed};
use crate::rules::outcome::Seat;
use crate::say;

/// Names in a scene are shortened to this length, which is about half a line on a phone.
const MAX_SHOWN_NAME_LEN: usize = 24;
/// The longest that a scene may be, with names and markup. A round's seven scenes must fit one message.
const MAX_TOLD_LEN: usize = 420;

/// The built-in scenes. The catalogue writes `<1>` for `{1}`, since Fluent reserves braces.
pub fn builtin(locale: &Locale) -> Vec<SceneLine> {
    let lists = [
        (Effect::Find, say!(locale, "scenes-find")),
        (Effect::Lose, say!(locale, "scenes-lose")),
        (Effect::Steal, say!(locale, "scenes-steal")),
        (Effect::Out, say!(locale, "scenes-out")),
        (Effect::Nothing, say!(locale, "scenes-nothing")),
    ];
    let scene = |effect, line| SceneLine {
        effect,
        text: replace_between(line, ['<', '>'], |number| Some(format!("{{{number}}}"))),
    };
    lists.iter().flat_map(|(effect, list)| list.lines().map(|line| scene(*effect, line))).collect()
}

pub fn emoji(effect: Effect) -> &'static str {
    match effect {
        Effect::Find => "✨",
        Effect::Lose => "🕳️",
        Effect::Steal => "🦝",
        Effect::Out => "💨",
        Effect::Nothing => "🎈",
    }
}

pub fn short_name(view: &View<'_>, seat: Seat) -> String {
    shorten(&view.raw_name(seat), MAX_SHOWN_NAME_LEN)
}

/// Writes a scene, with those it affects in bold and onlookers plain. `change` is the candy to show after it.
pub fn line(view: &View<'_>, told: &ToldScene<'_>, change: i64) -> String {
    let name = |index: usize| {
        let seat = told.cast[index];
        let is_concerned = told.exploit.change_for(seat).is_some();
        (if is_concerned { bold } else { escape })(&short_name(view, seat))
    };
    let change = if change == 0 { String::new() } else { format!("`{}`", view.locale.show(&signed(change))) };
    sentences([emoji(told.line.effect).to_owned(), filled_in(told.line, name), change])
}

/// A scene's text with names filled in. `name` returns the formatted name for an entrant's index.
pub fn filled_in(scene: &SceneLine, name: impl Fn(usize) -> String) -> String {
    let mut text = String::new();
    for part in scene.parts() {
        let room = MAX_TOLD_LEN - length(&text);
        let (shown, start) = match part {
            ScenePart::Entrant(index) => (name(index), ""),
            ScenePart::Text(literal) => (escape(literal), literal),
        };
        if length(&shown) >= room {
            // Escaping can double a text's length, so only half the room is used.
            return text + escape(&shorten(&format!("{start}…"), (room / 2).max(1))).as_str();
        }
        text.push_str(&shown);
    }
    text
}

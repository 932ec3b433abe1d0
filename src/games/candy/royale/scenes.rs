//! Scenes as text: the built-in ones, and any one with its cast's names in it.

use crate::chat::text::{bold, escape, length, sentences, shorten};
use crate::games::candy::rules::scene::{Effect, SceneLine, ScenePart, replace_between};
use crate::games::candy::rules::storyteller::ToldScene;
use crate::hall::tables::View;
use crate::i18n::{Locale, signed};
use crate::rules::outcome::Seat;
use crate::say;

/// Of a name in a scene. A phone's line holds about twice this.
const MAX_SHOWN_NAME_LEN: usize = 24;
/// Of a scene with its names and its markup. A round's seven must fit one message.
const MAX_TOLD_LEN: usize = 420;

/// The catalogue writes `<1>` for `{1}`, since braces are Fluent's own.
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

/// Those whom it concerns are in bold, and onlookers are not. `change` is the candy to show after it.
pub fn line(view: &View<'_>, told: &ToldScene<'_>, change: i64) -> String {
    let name = |index: usize| {
        let seat = told.cast[index];
        let is_concerned = told.exploit.change_for(seat).is_some();
        (if is_concerned { bold } else { escape })(&short_name(view, seat))
    };
    let change = if change == 0 { String::new() } else { format!("`{}`", view.locale.show(&signed(change))) };
    sentences([emoji(told.line.effect).to_owned(), filled_in(told.line, name), change])
}

/// `name` gives each entrant's, with its markup.
pub fn filled_in(scene: &SceneLine, name: impl Fn(usize) -> String) -> String {
    let mut text = String::new();
    for part in scene.parts() {
        let room = MAX_TOLD_LEN - length(&text);
        let (shown, start) = match part {
            ScenePart::Entrant(index) => (name(index), ""),
            ScenePart::Text(locale) => (escape(locale), locale),
        };
        if length(&shown) >= room {
            // Escaping can double a text.
            return text + escape(&shorten(&format!("{start}…"), (room / 2).max(1))).as_str();
        }
        text.push_str(&shown);
    }
    text
}

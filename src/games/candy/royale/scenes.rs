//! Loads the built-in scenes, and fills a scene in with its entrants' names.

use crate::chat::text::{bold, escape, length, sentences, shorten};
use crate::games::candy::rules::scene::{Effect, SceneLine, ScenePart, ThemeScenes, replace_between};
use crate::games::candy::rules::storyteller::ToldScene;
use crate::games::candy::rules::theme::Theme;
use crate::hall::tables::View;
use crate::i18n::{Locale, signed};
use crate::rules::dice::{Dice, SimulationRng};
use crate::rules::outcome::Seat;
use crate::rules::table::Table;
use crate::rules::tags::Purpose;
use crate::say;
use strum::IntoEnumIterator;

/// Names in a scene are shortened to this length, which is about half a line on a phone.
const MAX_SHOWN_NAME_LEN: usize = 24;
/// The longest that a scene may be, with names and markup. A round's seven scenes must fit one message.
const MAX_TOLD_LEN: usize = 420;
const SLOTS: [&str; 3] = ["sweet", "animal", "place"];

/// A theme's built-in scenes. The catalogue writes `<1>` for `{1}`, since Fluent reserves braces.
pub fn builtin(locale: &Locale, theme: Theme) -> Vec<SceneLine> {
    let list = |effect: Effect| match (theme, effect) {
        (Theme::Forest, Effect::Find) => say!(locale, "scenes-find"),
        (Theme::Forest, Effect::Lose) => say!(locale, "scenes-lose"),
        (Theme::Forest, Effect::Steal) => say!(locale, "scenes-steal"),
        (Theme::Forest, Effect::Out) => say!(locale, "scenes-out"),
        (Theme::Forest, Effect::Nothing) => say!(locale, "scenes-nothing"),
        (Theme::Fair, _) => say!(locale, "scenes-fair", effect = effect.to_string()),
        (Theme::Seaside, _) => say!(locale, "scenes-seaside", effect = effect.to_string()),
        (Theme::Haunted, _) => say!(locale, "scenes-haunted", effect = effect.to_string()),
        (Theme::Moon, _) => say!(locale, "scenes-moon", effect = effect.to_string()),
    };
    let scene = |effect, line: &str| SceneLine {
        effect,
        text: replace_between(line, ['<', '>'], |inside| Some(format!("{{{inside}}}"))),
    };
    Effect::iter()
        .flat_map(|effect| list(effect).lines().map(|line| scene(effect, line)).collect::<Vec<_>>())
        .collect()
}

/// The forest has the most scenes, and most of them fit anywhere. So they are the spares of the other themes.
pub fn for_game(locale: &Locale, theme: Theme) -> ThemeScenes {
    let spare = if theme == Theme::Forest { Vec::new() } else { builtin(locale, Theme::Forest) };
    ThemeScenes { themed: builtin(locale, theme), spare }
}

pub fn computers(table: &Table) -> Vec<Seat> {
    table.seats().filter(|&seat| table.players[seat].member.is_none()).collect()
}

/// Replaces each slot, such as `{animal}`, with a word from its list.
pub fn with_slots_filled(locale: &Locale, scene: &SceneLine, seed: u64) -> SceneLine {
    let word = |slot: &str| {
        let offset = SLOTS.iter().position(|known| *known == slot)? as u64;
        let list = say!(locale, "scenes-slot", slot = slot);
        let dice = &mut SimulationRng::seeded(seed ^ (offset << 32));
        list.lines().nth(dice.below(list.lines().count(), Purpose::LOT)).map(str::to_owned)
    };
    SceneLine { effect: scene.effect, text: replace_between(&scene.text, ['{', '}'], word) }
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
    sentences([
        emoji(told.line.effect).to_owned(),
        filled_in(&with_slots_filled(view.locale, told.line, told.seed), name),
        change,
    ])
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

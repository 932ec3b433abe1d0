//! A server's scenes, as its managers see them.

use std::collections::BTreeMap;

use strum::IntoEnumIterator;

use crate::chat::paging::{PAGE, Paging};
use crate::chat::reply::Message;
use crate::chat::text::{aside, bold, escape, joined, lines, paragraphs, shorten};
use crate::games::candy::components::ScenePage;
use crate::games::candy::royale::scenes::{emoji, filled_in, with_slots_filled};
use crate::games::candy::rules::scene::{Effect, MAX_CAST, MAX_SCENE_LEN, MAX_SCENES, SceneLine};
use crate::games::candy::rules::scene_file::Reading;
use crate::games::candy::spec::COLOUR;
use crate::i18n::{Locale, LocalisedText, and_list};
use crate::{localised, say};

/// The most of a scene's text that a list shows.
const SHOWN: usize = 160;
const SAMPLES: usize = 3;
const LINES_NAMED: usize = 8;

fn effect_name(effect: Effect) -> LocalisedText {
    localised!("story-effect", effect = effect.to_string())
}

fn summary(scene: &SceneLine) -> String {
    format!("{} {}", emoji(scene.effect), escape(&shorten(&scene.text, SHOWN)))
}

pub fn entry(locale: &Locale, number: i64, scene: &SceneLine) -> String {
    format!("**#{number}** {} · {}", locale.say(&effect_name(scene.effect)), summary(scene))
}

/// Shows a new scene with made-up entrants, so that it is plain who gains and who is out.
pub fn added(locale: &Locale, number: i64, scene: &SceneLine) -> Message {
    let name = |index: usize| bold(&say!(locale, "party-computer", number = index + 1));
    let meaning = say!(
        locale,
        "story-meaning",
        effect = scene.effect.to_string(),
        first = name(0),
        second = name(1),
        last = name(scene.cast() - 1)
    );
    let text = lines([
        format!(
            "{} {}",
            emoji(scene.effect),
            filled_in(&with_slots_filled(locale, scene, number as u64), name)
        ),
        aside(meaning),
    ]);
    Message::card(COLOUR, say!(locale, "story-added", number = number.to_string()), text)
}

pub fn list(locale: &Locale, scenes: &[(i64, SceneLine)], has_builtin: bool, page: usize) -> Message {
    let paging = Paging::new(page, scenes.len());
    let entries = lines(
        scenes[paging.skipped()..].iter().take(PAGE).map(|(number, scene)| entry(locale, *number, scene)),
    );
    let entries = if scenes.is_empty() { say!(locale, "story-none") } else { entries };
    let text = paragraphs([entries, aside(say!(locale, "story-builtin", on = has_builtin))]);
    Message::card(COLOUR, say!(locale, "story-title", count = scenes.len(), most = MAX_SCENES), text)
        .footer(paging.label(locale))
        .buttons(paging.buttons(locale, |page| ScenePage { page }))
}

pub fn import_question(locale: &Locale, usable: &[SceneLine], reading: &Reading) -> Message {
    let count = |effect| {
        let count = usable.iter().filter(|scene| scene.effect == effect).count();
        (count > 0).then(|| {
            format!(
                "{} {} **{}**",
                emoji(effect),
                locale.say(&effect_name(effect)),
                locale.number(count as i64)
            )
        })
    };
    let samples = usable.iter().step_by(usable.len().div_ceil(SAMPLES)).map(summary);
    let text = paragraphs([
        joined(Effect::iter().filter_map(count), " · "),
        lines(samples),
        left_out(locale, reading),
        say!(locale, "story-import-question"),
    ]);
    Message::card(COLOUR, say!(locale, "story-import-title", count = usable.len()), text)
}

/// Each reason for which lines were left out of an import, with the first line numbers that it applies to.
pub fn left_out(locale: &Locale, reading: &Reading) -> String {
    let mut by_fault = BTreeMap::<_, Vec<usize>>::new();
    for (line, fault) in reading.iter().filter_map(|(line, read)| Some((*line, *read.as_ref().err()?))) {
        by_fault.entry(fault).or_default().push(line);
    }
    let total: usize = by_fault.values().map(Vec::len).sum();
    let reasons = by_fault.into_iter().map(|(fault, numbers)| {
        let count = numbers.len();
        let numbers = and_list(numbers.iter().map(usize::to_string), LINES_NAMED);
        say!(
            locale,
            "story-left-out-lines",
            fault = fault.to_string(),
            count = count,
            lines = numbers,
            longest = MAX_SCENE_LEN,
            cast = MAX_CAST,
            most = MAX_SCENES
        )
    });
    lines((total > 0).then(|| say!(locale, "story-left-out", count = total)).into_iter().chain(reasons))
}

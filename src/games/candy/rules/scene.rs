//! A scene is a line that tells what the rules drew, with entrants `{1}` to `{4}`.

use sha2::{Digest, Sha256};
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoEnumIterator};

use super::theme::Theme;
use crate::input::name::{is_control, tidy};
use crate::input::number::in_ascii;
use crate::rules::dice::{SimulationRng, shuffle};

pub const MAX_SCENES: usize = 1_000;
pub const MAX_SCENE_LEN: usize = 300;
pub const MAX_CAST: usize = 4;
/// A game copies at most this many of a server's scenes for each effect. That is more than 40 entrants can use.
const MAX_PACKED_PER_EFFECT: usize = 60;
/// The weight of a server's own scene, where a built-in scene has 1.
const OWN_WEIGHT: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, EnumString, EnumIter)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Effect {
    Find,
    Lose,
    Steal,
    /// The entrant with the highest number in the scene is chased off.
    Out,
    Nothing,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SceneLine {
    pub effect: Effect,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum BadScene {
    Unreadable,
    Encoding,
    /// The line has a simulator's placeholder that Ludus can't fill in.
    Markup,
    TooLong,
    TooManyEntrants,
    /// The line names nobody, skips a number, or is a theft with no victim.
    MissingEntrant,
    SeveralOut,
    Endgame,
    Blocked,
    Repeated,
    NoRoom,
}

pub enum ScenePart<'a> {
    Text(&'a str),
    /// An entrant's index, so `{1}` is 0.
    Entrant(usize),
}

/// The sample of a server's scenes that one game uses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScenePack {
    /// The server's scenes, each with its weight. A built-in scene weighs 1.
    pub own: Vec<(SceneLine, f64)>,
    pub has_builtin: bool,
    /// Seeds the choice of a line for each exploit.
    pub seed: u64,
    #[serde(default)]
    pub theme: Theme,
    /// The fingerprints of the scenes that earlier games have shown, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seen: Vec<u16>,
}

/// The built-in scenes for one game.
pub struct ThemeScenes {
    pub themed: Vec<SceneLine>,
    /// These are shown once the server has seen all of the theme's.
    pub spare: Vec<SceneLine>,
}

impl SceneLine {
    pub fn new(effect: Effect, typed: &str) -> Result<Self, BadScene> {
        let mut named = BTreeSet::new();
        let text = replace_between(&tidy(typed), ['{', '}'], |inside| {
            let number: usize = in_ascii(inside.trim()).parse().ok()?;
            named.insert(number);
            Some(format!("{{{number}}}"))
        });
        let fewest = if effect == Effect::Steal { 2 } else { 1 };
        if text.contains(char::REPLACEMENT_CHARACTER) {
            Err(BadScene::Encoding)
        } else if text.chars().any(is_control) {
            Err(BadScene::Unreadable)
        } else if text.chars().count() > MAX_SCENE_LEN {
            Err(BadScene::TooLong)
        } else if named.last().is_some_and(|&highest| highest > MAX_CAST) {
            Err(BadScene::TooManyEntrants)
        } else if named.len() < fewest || !named.iter().copied().eq(1..=named.len()) {
            Err(BadScene::MissingEntrant)
        } else {
            Ok(Self { effect, text })
        }
    }

    /// A short hash of the text. Two scenes may share one, which only makes one of them wait for its turn.
    pub fn fingerprint(&self) -> u16 {
        let hash = Sha256::digest(&self.text);
        u16::from_be_bytes([hash[0], hash[1]])
    }

    /// How many entrants the scene names.
    pub fn cast(&self) -> usize {
        self.parts()
            .filter_map(|part| if let ScenePart::Entrant(index) = part { Some(index + 1) } else { None })
            .max()
            .unwrap_or(0)
    }

    pub fn parts(&self) -> impl Iterator<Item = ScenePart<'_>> {
        let mut rest = self.text.as_str();
        std::iter::from_fn(move || {
            let marks = rest.as_bytes().windows(3).position(|it| matches!(it, [b'{', b'1'..=b'4', b'}']));
            let (part, length) = match marks {
                Some(0) => (ScenePart::Entrant(usize::from(rest.as_bytes()[1] - b'1')), 3),
                Some(start) => (ScenePart::Text(&rest[..start]), start),
                None => (ScenePart::Text(Some(rest).filter(|rest| !rest.is_empty())?), rest.len()),
            };
            rest = &rest[length..];
            Some(part)
        })
    }
}

impl ScenePack {
    /// Builds a pack. A large collection is sampled, and each sampled scene weighs more to stand for those left out.
    pub fn new(
        mut scenes: Vec<SceneLine>,
        has_builtin: bool,
        seed: u64,
        theme: Theme,
        seen: Vec<u16>,
    ) -> Self {
        shuffle(&mut scenes, &mut SimulationRng::seeded(seed));
        scenes.sort_by_cached_key(|scene| seen.contains(&scene.fingerprint()));
        let sample = |effect| {
            let all: Vec<&SceneLine> = scenes.iter().filter(|scene| scene.effect == effect).collect();
            let weight = OWN_WEIGHT * (all.len() as f64 / MAX_PACKED_PER_EFFECT as f64).max(1.0);
            all.into_iter().take(MAX_PACKED_PER_EFFECT).map(move |scene| (scene.clone(), weight))
        };
        Self { own: Effect::iter().flat_map(sample).collect(), has_builtin, seed, theme, seen }
    }
}

/// Replaces each bracketed part, brackets included, for which `replacement` returns `Some`.
pub fn replace_between(
    text: &str,
    [open, close]: [char; 2],
    mut replacement: impl FnMut(&str) -> Option<String>,
) -> String {
    let mut pieces = text.split(open);
    let mut replaced = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let known = piece.split_once(close).and_then(|(inside, after)| Some(replacement(inside)? + after));
        replaced.push_str(&known.unwrap_or_else(|| format!("{open}{piece}")));
    }
    replaced
}

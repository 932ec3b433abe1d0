//! Which drawings and colours make up a fighter.

use super::pose::Pose;
use crate::games::arena::rules::Costume;
use crate::games::arena::rules::combat::WeaponKind;
use crate::games::arena::rules::finds::{Find, Rarity};
use crate::render::{Canvas, Colour, Facing, art};
use crate::rules::dice::{Dice, SimulationRng};
use crate::rules::tags::Purpose;

const BODIES: usize = 3;
const FACES: i64 = 12;
const HAIRSTYLES: usize = 12;
const HELMETS: usize = 8;
/// The level from which each armour is worn.
const ARMOUR_LEVELS: [i64; 6] = [0, 3, 8, 16, 25, 36];

/// A colour and its shade. The first of each list is the one that the drawings use.
type Shades = [u32; 2];
const SKINS: [Shades; 6] = [
    [0xf2b388, 0xd9905f],
    [0xffd9bd, 0xeeb08c],
    [0xe0a56e, 0xbf8149],
    [0xc68a58, 0xa36a3e],
    [0xa56c42, 0x84502d],
    [0x80513a, 0x633c2a],
];
const HAIR: [Shades; 6] = [
    [0x6b3f22, 0x4a2a14],
    [0x3b3347, 0x262030],
    [0xe8b93e, 0xb98722],
    [0xd9d9e3, 0xa3a3b8],
    [0xc8502a, 0x93351a],
    [0x8f2f4f, 0x651d37],
];
const CLOTH: [Shades; 8] = [
    [0xd8343f, 0xa3202e],
    [0x2b7de9, 0x1d56ab],
    [0x1c9e58, 0x136e3e],
    [0x8a4be8, 0x5f2fb0],
    [0x0e9aae, 0x096b7c],
    [0xf07820, 0xb85410],
    [0xe454b0, 0xad3082],
    [0x4a5578, 0x323a56],
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Figure {
    Gladiator {
        costume: Costume,
        weapon: Option<WeaponKind>,
        find: Option<Find>,
    },
    /// A character who has a file of their own in `art/`.
    Character(String),
    /// The same for one who is twice as large, and has no joints.
    Giant(String),
}

/// The files of a weapon, from back to front.
pub fn weapon_files(kind: WeaponKind, find: Option<Find>) -> Vec<String> {
    match find.map(|find| (find, find.rarity())) {
        None => vec![format!("weapons/{kind}")],
        Some((find, Rarity::Common)) => vec![format!("weapons/{find}")],
        Some((find, rarity)) => vec![format!("auras/{rarity}"), format!("weapons/{find}")],
    }
}

impl Figure {
    /// The figure's files from back to front, and which of their colours become which.
    pub fn parts(&self) -> (Vec<String>, Vec<(u32, u32)>) {
        let (Costume { look, level }, weapon, find) = match self {
            Self::Gladiator { costume, weapon, find } => (*costume, *weapon, *find),
            Self::Character(file) | Self::Giant(file) => return (vec![file.clone()], Vec::new()),
        };
        // A look is a seed. So changing the order or a bound of these draws gives every gladiator another face.
        let mut dice = SimulationRng::seeded(look.0.unsigned_abs());
        let mut pick = |choices: usize| dice.below(choices, Purpose::LOT);
        let headwear = match pick(HAIRSTYLES + HELMETS) {
            hair @ ..HAIRSTYLES => format!("hair/{}", hair + 1),
            helmet => format!("helmets/{}", helmet - HAIRSTYLES + 1),
        };
        let mut files = vec![
            format!("bodies/{}", pick(BODIES) + 1),
            // The face matches the emoji that stands for the gladiator in text.
            format!("faces/{}", look.0.rem_euclid(FACES) + 1),
            headwear,
            format!("armour/{}", ARMOUR_LEVELS.iter().filter(|from| level >= **from).count()),
        ];
        files.extend(weapon.into_iter().flat_map(|kind| weapon_files(kind, find)));
        let swap = |choices: &[Shades]| choices[0].into_iter().zip(choices[pick(choices.len())]);
        (files, [&SKINS[..], &HAIR, &CLOTH].into_iter().flat_map(swap).collect())
    }

    fn has_a_bow(&self) -> bool {
        let Self::Gladiator { weapon: Some(WeaponKind::Ranged), find, .. } = self else { return false };
        matches!(find, None | Some(Find::HuntingBow | Find::LoveBow))
    }

    /// Draws the figure with its feet at this point. At scale 1, it is about 230 px tall.
    pub fn draw(&self, canvas: &mut Canvas, pose: Pose, feet: (i32, i32), facing: Facing, scale: f32) {
        let (files, swaps) = self.parts();
        let recolour = |colour: Colour| {
            swaps.iter().find(|(from, _)| *from == colour.0).map_or(colour, |it| Colour(it.1))
        };
        let (layers, facing) = match self {
            Self::Giant(_) => (pose.rigid_layers(0.92 * scale), Facing::AsDrawn),
            _ => (pose.layers(scale, self.has_a_bow()), facing),
        };
        for (group, placing) in layers {
            for sprite in files.iter().filter_map(|file| art::part(file, group, placing)) {
                canvas.paint(&sprite, feet, facing, recolour);
            }
        }
    }
}

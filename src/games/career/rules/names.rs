//! The name and the face with which a new gladiator starts.

use crate::games::arena::rules::Look;
use crate::input::name::Name;

pub const FIRST_NAMES: [&str; 23] = [
    "Titus", "Aelia", "Rufus", "Vita", "Decimus", "Nona", "Otho", "Flavia", "Cato", "Junia", "Brutus",
    "Petra", "Silvanus", "Drusa", "Quintus", "Sabina", "Varro", "Octavia", "Gaius", "Lucia", "Nerva",
    "Tertia", "Maximus",
];
/// There is one more of these than of first names, so every pair comes up before any comes twice.
pub const NICKNAMES: [&str; 24] = [
    "Ursa",
    "Fulmen",
    "Vespa",
    "Audax",
    "Aquila",
    "Saxum",
    "Turbo",
    "Cicada",
    "Ferox",
    "Umbra",
    "Malleus",
    "Rana",
    "Velox",
    "Lynx",
    "Oliva",
    "Tenax",
    "Vulpes",
    "Pica",
    "Scintilla",
    "Procella",
    "Taurus",
    "Nux",
    "Aurora",
    "Corvus",
];
const FACES: [&str; 12] = ["😤", "😎", "🤠", "🧐", "😈", "🥸", "😇", "🤨", "😁", "🥷", "🧔", "🤩"];
/// No gladiator has this face.
pub const SPARE_FACE: &str = "😠";

pub fn gladiator_name(number: usize) -> Name {
    Name::trusted(format!(
        "{} {}",
        FIRST_NAMES[number % FIRST_NAMES.len()],
        NICKNAMES[number % NICKNAMES.len()]
    ))
}

pub fn face(look: Look) -> &'static str {
    FACES[look.0.unsigned_abs() as usize % FACES.len()]
}

/// Another look, with another face.
pub fn next_look(look: Look) -> Look {
    Look((look.0 + Look::from_number(1).0).rem_euclid(Look::COUNT))
}

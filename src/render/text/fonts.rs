//! The embedded fonts, and the system's for letters that they lack.
//!
//! The system's fonts are listed when a name first needs one. One at a time stays mapped, and only
//! for a few lines, so a 20 MB font for Chinese never piles up in memory.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use filebuffer::FileBuffer;
use skrifa::Font;
use skrifa::raw::collections::IntSet;

use super::clean::is_joiner;
use super::face::{EMPTY_BOX, OpenFont};

/// A system font is mapped again after this many lines. That frees the pages that were read, but costs more
/// than shaping a line.
const LINES_PER_MAPPING: u8 = 6;

/// All the font faces, numbered with the embedded ones first and then the system's.
pub struct Fonts {
    embedded: Vec<Font>,
    system: OnceLock<Vec<SystemFace>>,
    mapped: Mutex<Option<Mapped>>,
}

struct Mapped {
    number: usize,
    font: Font,
    lines: u8,
}

struct SystemFace {
    path: PathBuf,
    index: u32,
    coverage: OnceLock<IntSet<u32>>,
}

impl Fonts {
    pub fn new() -> Self {
        let files = [dejavu::sans_condensed::bold(), dejavu::sans::regular()];
        Self {
            embedded: files.into_iter().filter_map(|file| Font::new(file, 0)).collect(),
            system: OnceLock::new(),
            mapped: Mutex::default(),
        }
    }

    #[cfg(test)]
    pub fn embedded_only() -> Self {
        Self { system: Vec::new().into(), ..Self::new() }
    }

    #[cfg(test)]
    pub fn has_listed_system(&self) -> bool {
        self.system.get().is_some()
    }

    pub fn embedded_face_for(&self, letter: &str) -> Option<usize> {
        self.embedded.iter().position(|font| visible(letter).all(|c| has_glyph(font, c)))
    }

    pub fn system_face_for(&self, letter: &str) -> Option<usize> {
        let faces = self.system.get_or_init(list_system_faces);
        let found = faces.iter().position(|face| visible(letter).all(|c| face.covers(c)))?;
        Some(self.embedded.len() + found)
    }

    pub fn open(&self, number: usize) -> Option<OpenFont> {
        let font = match number.checked_sub(self.embedded.len()) {
            None => self.embedded.get(number)?.clone(),
            Some(found) => {
                let mut mapped = self.mapped.lock().unwrap_or_else(PoisonError::into_inner);
                let kept = match mapped.take() {
                    Some(it) if it.number == number && it.lines < LINES_PER_MAPPING => it,
                    _ => Mapped { number, font: self.system.get()?.get(found)?.open()?, lines: 0 },
                };
                mapped.insert(Mapped { lines: kept.lines + 1, ..kept }).font.clone()
            }
        };
        Some(OpenFont { number, font })
    }
}

impl SystemFace {
    fn open(&self) -> Option<Font> {
        let file: Arc<dyn AsRef<[u8]> + Send + Sync> = Arc::new(FileBuffer::open(&self.path).ok()?);
        Font::new(file, self.index)
    }

    fn covers(&self, c: char) -> bool {
        let read = || {
            let font = self.open()?;
            Some(
                font.charmap()
                    .unicodes()
                    .filter(|(_, id)| id.to_u32() != EMPTY_BOX)
                    .map(|(code, _)| code)
                    .collect(),
            )
        };
        self.coverage.get_or_init(|| read().unwrap_or_default()).contains(c.into())
    }
}

fn visible(letter: &str) -> impl Iterator<Item = char> {
    letter.chars().filter(|&c| !is_joiner(c))
}

fn has_glyph(font: &Font, c: char) -> bool {
    font.charmap().map_unicode(c).is_some_and(|id| id.to_u32() != EMPTY_BOX)
}

/// Lists the system's faces, starting with those that look most like the embedded font.
fn list_system_faces() -> Vec<SystemFace> {
    let mut database = fontdb::Database::new();
    database.load_system_fonts();
    // A "last resort" font claims every letter, and draws each as a box.
    let mut faces: Vec<_> =
        database.faces().filter(|face| !face.post_script_name.contains("LastResort")).collect();
    faces.sort_by_key(|face| {
        let name = &face.post_script_name;
        let from_bold = face.weight.0.abs_diff(fontdb::Weight::BOLD.0);
        (face.style != fontdb::Style::Normal, face.monospaced, !name.contains("Sans"), from_bold, name)
    });
    faces
        .into_iter()
        .filter_map(|face| match &face.source {
            fontdb::Source::File(path) => {
                Some(SystemFace { path: path.clone(), index: face.index, coverage: OnceLock::new() })
            }
            _ => None,
        })
        .collect()
}

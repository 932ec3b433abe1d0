//! Turns text into placed outlines: a font for each letter, then bidirectional order, then shaping.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::Range;
use std::sync::Arc;

use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use tiny_skia::Path;
use unicode_bidi::ParagraphBidiInfo;
use unicode_properties::UnicodeEmoji;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::clean::clean;
use super::face::{OpenFont, outline_bytes};
use super::fonts::Fonts;
use crate::render::stencil::Shape;

/// A shaped line of text, measured in ems with y downwards.
pub struct Line {
    /// The glyphs, from left to right.
    glyphs: Vec<Glyph>,
    right_to_left: bool,
    pub width: f32,
}

#[derive(Clone)]
pub struct Glyph {
    pub shape: Shape,
    /// The glyph's outline, or `None` for a space.
    pub outline: Option<Arc<Path>>,
    /// The byte offset of the glyph's letter in the text.
    source: usize,
    offset: (f32, f32),
    advance: f32,
}

/// What a reader takes for one character, and the face that has it.
struct Letter {
    start: usize,
    end: usize,
    face: usize,
    script: Script,
}

impl Line {
    /// Shapes the text. Returns `None` if no font has one of the letters, or nothing visible is left.
    pub fn shape(text: &str, fonts: &Fonts) -> Option<Self> {
        let (text, letters) = choose_faces(&clean(text), fonts)?;
        let mut glyphs = Vec::new();
        let mut opened = HashMap::new();
        let bidi = ParagraphBidiInfo::new(&text, None);
        let (levels, runs) = bidi.visual_runs(0..text.len());
        for run in runs {
            let right_to_left = levels[run.start].is_rtl();
            let within: Vec<_> = letters.iter().filter(|letter| run.contains(&letter.start)).collect();
            let mut pieces: Vec<_> =
                within.chunk_by(|a, b| (a.face, a.script) == (b.face, b.script)).collect();
            if right_to_left {
                pieces.reverse();
            }
            for piece in pieces {
                let first = piece.first()?;
                let last = piece.last()?;
                let face = match opened.entry(first.face) {
                    Entry::Occupied(face) => face.into_mut(),
                    Entry::Vacant(slot) => slot.insert(fonts.open(first.face)?),
                };
                glyphs.extend(shape_piece(&text, first.start..last.end, right_to_left, face)?);
            }
        }
        let line = Self::of(glyphs, bidi.paragraph_level.is_rtl());
        (line.width > 0.0 && line.glyphs.iter().any(|glyph| glyph.outline.is_some())).then_some(line)
    }

    fn of(glyphs: Vec<Glyph>, right_to_left: bool) -> Self {
        Self { width: glyphs.iter().map(|glyph| glyph.advance).sum(), glyphs, right_to_left }
    }

    /// As much of the text's beginning as fits in `room` along with the ellipsis.
    pub fn cut(&self, room: f32, ellipsis: &Self) -> Self {
        let mut as_read: Vec<_> = self.glyphs.iter().collect();
        as_read.sort_by_key(|glyph| glyph.source);
        let mut left = room - ellipsis.width;
        let mut last_kept = None;
        for letter in as_read.chunk_by(|a, b| a.source == b.source) {
            left -= letter.iter().map(|glyph| glyph.advance).sum::<f32>();
            if left < 0.0 {
                break;
            }
            if letter.iter().any(|glyph| glyph.outline.is_some()) {
                last_kept = Some(letter[0].source);
            }
        }
        let mut glyphs: Vec<_> =
            self.glyphs.iter().filter(|glyph| Some(glyph.source) <= last_kept).cloned().collect();
        let end = if self.right_to_left { 0 } else { glyphs.len() };
        glyphs.splice(end..end, ellipsis.glyphs.iter().cloned());
        Self::of(glyphs, self.right_to_left)
    }

    /// Each glyph, with its place from the left end of the baseline.
    pub fn placed(&self) -> impl Iterator<Item = (&Glyph, f32, f32)> {
        self.glyphs.iter().scan(0.0, |pen, glyph| {
            let x = *pen + glyph.offset.0;
            *pen += glyph.advance;
            Some((glyph, x, glyph.offset.1))
        })
    }

    /// The line's weight in the cache. Outlines are shared, but count in full because a line keeps them alive.
    pub fn bytes(&self) -> usize {
        self.glyphs.iter().map(|glyph| size_of::<Glyph>() + outline_bytes(&glyph.outline)).sum()
    }
}

/// Shapes a stretch of one direction, face and script.
fn shape_piece(text: &str, piece: Range<usize>, right_to_left: bool, face: &OpenFont) -> Option<Vec<Glyph>> {
    let mut buffer = Buffer::new();
    buffer.push_str(&text[piece.clone()]);
    buffer.set_direction(if right_to_left { Direction::RightToLeft } else { Direction::LeftToRight });
    buffer.guess_segment_properties();
    let plan = face.plan(buffer.direction(), buffer.script());
    harfrust::shape(&ShaperFont::new(&face.font), &mut buffer, ShapeOptions::new().plan(Some(&plan))).ok()?;
    let ems = |units: i32| units as f32 / f32::from(face.font.units_per_em());
    let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions()).map(|(info, position)| Glyph {
        shape: Shape { face: face.number, id: info.glyph_id },
        outline: face.outline(info.glyph_id),
        source: piece.start + info.cluster as usize,
        offset: (ems(position.x_offset), -ems(position.y_offset)),
        advance: ems(position.x_advance),
    });
    Some(glyphs.collect())
}

/// Picks a face for each letter. Drops emoji and symbols that no font has, but fails at such a letter or digit.
fn choose_faces(cleaned: &str, fonts: &Fonts) -> Option<(String, Vec<Letter>)> {
    let mut text = String::new();
    let mut letters: Vec<Letter> = Vec::new();
    for grapheme in cleaned.graphemes(true) {
        let base = grapheme.chars().next()?;
        if base == ' ' && (text.is_empty() || text.ends_with(' ')) {
            continue;
        }
        let find = |letter| {
            let in_system = || if base.is_emoji_char() { None } else { fonts.system_face_for(letter) };
            fonts.embedded_face_for(letter).or_else(in_system).map(|face| (letter, face))
        };
        let without_marks = || if base.is_alphanumeric() { find(&grapheme[..base.len_utf8()]) } else { None };
        let (letter, face) = match find(grapheme).or_else(without_marks) {
            Some(found) => found,
            None if base.is_alphanumeric() => return None,
            None => continue,
        };
        let script = match (base.script(), letters.last()) {
            (Script::Common | Script::Inherited, Some(previous)) => previous.script,
            (script, _) => script,
        };
        letters.push(Letter { start: text.len(), end: text.len() + letter.len(), face, script });
        text.push_str(letter);
    }
    if letters.pop_if(|last| &text[last.start..] == " ").is_some() {
        text.pop();
    }
    (!text.is_empty()).then_some((text, letters))
}

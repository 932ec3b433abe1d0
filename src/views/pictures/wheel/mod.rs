//! The wheel. Angles are in turns, clockwise from the pointer, which is on the right so that the
//! prize's label ends up level.

mod face;
mod lzw;
mod spin;
mod stand;
mod still;
#[cfg(test)]
mod tests;

pub use spin::{SPIN_TIME, spin};
pub use still::still;

use super::paint::colour::FESTIVE;
use super::paint::{Colour, Icon};
use super::{DrawError, Slice, ensure};

const MOST_SECTORS: usize = 50;

/// A sector as it lies on the wheel at rest.
struct Sector<'a> {
    slice: &'a Slice,
    /// Counted from 1.
    position: usize,
    start: f32,
    sweep: f32,
    colour: Colour,
    is_prize: bool,
}

impl Sector<'_> {
    fn middle(&self) -> f32 {
        self.start + self.sweep / 2.0
    }

    fn icon(&self) -> Icon {
        match self.slice.label.to_lowercase().as_str() {
            "coin" | "coins" => Icon::Coin,
            "key" | "keys" => Icon::Key,
            "shield" | "shields" => Icon::Shield,
            "life" | "lives" => Icon::Heart,
            _ => Icon::Gift,
        }
    }
}

/// Lays the sectors out with the middle of the prize, or else of the first, at the pointer.
fn lay_out(slices: &[Slice], prize: Option<usize>) -> Result<Vec<Sector<'_>>, DrawError> {
    ensure((1..=MOST_SECTORS).contains(&slices.len()), "a wheel has 1 to 50 sectors")?;
    ensure(slices.iter().all(|slice| slice.width > 0), "a sector has no width")?;
    ensure(prize.is_none_or(|prize| prize < slices.len()), "the prize is not on the wheel")?;
    let width_before = |index: usize| slices[..index].iter().map(|slice| f64::from(slice.width)).sum::<f64>();
    let total = width_before(slices.len());
    let pointed = prize.unwrap_or(0);
    let pointer = width_before(pointed) + f64::from(slices[pointed].width) / 2.0;
    let sectors = slices.iter().enumerate().map(|(index, slice)| Sector {
        slice,
        position: index + 1,
        start: ((width_before(index) - pointer) / total) as f32,
        sweep: (f64::from(slice.width) / total) as f32,
        colour: colour(index, slices.len()),
        is_prize: prize == Some(index),
    });
    Ok(sectors.collect())
}

fn colour(index: usize, count: usize) -> Colour {
    let would_match_first = index > 0 && index + 1 == count && index.is_multiple_of(FESTIVE.len());
    FESTIVE[if would_match_first { 3 } else { index % FESTIVE.len() }]
}

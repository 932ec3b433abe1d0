//! Where each sector lies. Angles are in turns, clockwise from the pointer, which is on the right so that the
//! prize's label ends up level.

use crate::games::wheel::rules::MAX_SECTORS;
use crate::hall::Result;
use crate::i18n::Locale;
use crate::render::colour::FESTIVE;
use crate::render::{Colour, DrawError, Icon, ensure_drawable, figures};
use crate::rules::sector::{Pays, Sector};
use crate::rules::wallet::Item;

/// A sector as it lies on the wheel at rest.
pub struct Wedge<'a> {
    pub sector: &'a Sector,
    /// The sector's number, counted from 1.
    pub position: usize,
    pub start: f32,
    pub sweep: f32,
    pub colour: Colour,
    pub is_prize: bool,
}

impl Wedge<'_> {
    pub fn middle(&self) -> f32 {
        self.start + self.sweep / 2.0
    }

    pub fn icon(&self) -> Option<Icon> {
        Some(match self.sector.payment() {
            Pays::Item(Item::Coins) => Icon::Coin,
            Pays::Item(Item::Keys) => Icon::Key,
            Pays::Item(Item::Shields) => Icon::Shield,
            Pays::Item(Item::Lives) => Icon::Heart,
            Pays::Keepsake => Icon::Gift,
            Pays::Reward(_) => Icon::Trophy,
            Pays::Nothing | Pays::Name => return None,
        })
    }

    /// The sector's value as text. It is empty if the sector has only a label.
    pub fn value(&self, locale: &Locale) -> String {
        if self.sector.has_a_value() { figures::amount(locale, self.sector.value) } else { String::new() }
    }
}

/// Lays the sectors out so that the pointer is at the middle of the prize, or of the first sector if there is none.
pub fn lay_out(sectors: &[Sector], prize: Option<usize>) -> Result<Vec<Wedge<'_>>, DrawError> {
    ensure_drawable((1..=MAX_SECTORS).contains(&sectors.len()), "a wheel has 1 to 50 sectors")?;
    ensure_drawable(sectors.iter().all(|sector| sector.width > 0), "a sector has no width")?;
    ensure_drawable(prize.is_none_or(|prize| prize < sectors.len()), "the prize is not on the wheel")?;
    let width_before =
        |index: usize| sectors[..index].iter().map(|sector| f64::from(sector.width)).sum::<f64>();
    let total = width_before(sectors.len());
    let pointed = prize.unwrap_or(0);
    let pointer = width_before(pointed) + f64::from(sectors[pointed].width) / 2.0;
    let wedges = sectors.iter().enumerate().map(|(index, sector)| Wedge {
        sector,
        position: index + 1,
        start: ((width_before(index) - pointer) / total) as f32,
        sweep: (f64::from(sector.width) / total) as f32,
        colour: colour(index, sectors.len()),
        is_prize: prize == Some(index),
    });
    Ok(wedges.collect())
}

pub fn colour(index: usize, count: usize) -> Colour {
    let would_match_first = index > 0 && index + 1 == count && index.is_multiple_of(FESTIVE.len());
    FESTIVE[if would_match_first { 3 } else { index % FESTIVE.len() }]
}

//! Honourable mentions at the end of a royale.

use strum::IntoEnumIterator;

use super::game::Royale;
use super::round::Incident;
use crate::rules::outcome::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Honour {
    Thief,
    Finder,
    Loser,
}

impl Honour {
    fn merit(self, exploit: Incident) -> Option<(Seat, i64)> {
        match (self, exploit) {
            (Self::Thief, Incident::Stole(seat, _, amount))
            | (Self::Finder, Incident::Found(seat, amount))
            | (Self::Loser, Incident::Lost(seat, amount) | Incident::Stole(_, seat, amount)) => {
                Some((seat, amount))
            }
            _ => None,
        }
    }
}

impl Royale {
    /// Each honour, its holder and the candy that earned it. A tie goes to the worse placed entrant, as a consolation.
    pub fn honours(&self) -> Vec<(Honour, Seat, i64)> {
        let award = |honour: Honour| {
            let mut totals = vec![0; self.runners.len()];
            let exploits = self.rounds.iter().flat_map(|round| &round.exploits);
            exploits.filter_map(|&it| honour.merit(it)).for_each(|(seat, amount)| totals[seat] += amount);
            let best = (0..totals.len()).max_by_key(|&seat| (totals[seat], self.runners[seat].place))?;
            (totals[best] > 0).then_some((honour, best, totals[best]))
        };
        Honour::iter().filter_map(award).collect()
    }
}

//! How a game came out.

/// A player's index at a table, from 0.
pub type Seat = usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Each seat's place, from 1. Equal results share a place.
    pub places: Vec<usize>,
    /// The seats that won. Empty in a draw.
    pub winners: Vec<Seat>,
}

impl Outcome {
    pub fn of_two(winner: Option<Seat>) -> Self {
        let place = |seat| if winner.is_none_or(|winner| winner == seat) { 1 } else { 2 };
        Self { places: vec![place(0), place(1)], winners: winner.into_iter().collect() }
    }

    /// The outcome of a game for two that these seats have left: a draw if both have.
    pub fn by_forfeit(gone: &[Seat]) -> Self {
        Self::of_two((0..2).find(|seat| !gone.contains(seat)))
    }

    pub fn first_winner(&self) -> Option<Seat> {
        self.winners.first().copied()
    }
}

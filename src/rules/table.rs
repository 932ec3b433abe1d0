//! What Candy parties, Pay Day and duels have in common.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString};

use super::dice::Dice;

/// A player's index at a table, from 0.
pub type Seat = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Move {
    Roll,
    Pass,
    Forage,
    Dig,
    Swipe,
    Guard,
    Shield,
    Strike,
    Feint,
    Parry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    GameOver,
    NotYourTurn,
    Eliminated,
    NoPassesLeft,
    ShieldUsed,
    WrongGame,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Each seat's place, from 1. Equal results share a place.
    pub places: Vec<usize>,
    /// Nobody in a draw.
    pub winners: Vec<Seat>,
}

impl Outcome {
    pub fn of_two(winner: Option<Seat>) -> Self {
        let place = |seat| if winner.is_none_or(|winner| winner == seat) { 1 } else { 2 };
        Self { places: vec![place(0), place(1)], winners: winner.into_iter().collect() }
    }
}

/// A game played in turns. Lobbies, stakes, deadlines and ratings are written once over this trait.
pub trait Table {
    /// Counts from 1, and advances when a turn or a whole round resolves.
    fn turn(&self) -> u32;

    /// The seats for which this turn still waits.
    fn waiting_for(&self) -> Vec<Seat>;

    /// Why a seat may not make a move now, if it may not.
    fn permits(&self, seat: Seat, play: Move) -> Result<(), IllegalMove>;

    /// Makes a move that [`Table::permits`] has allowed.
    fn apply(&mut self, seat: Seat, play: Move, dice: &mut dyn Dice);

    /// What a player who runs out of time does.
    fn default_move(&self, dice: &mut dyn Dice) -> Move;

    fn computer_move(&self, seat: Seat, dice: &mut dyn Dice) -> Move;

    /// Takes these seats out of the game at the same instant.
    fn forfeit(&mut self, seats: &[Seat], dice: &mut dyn Dice);

    fn outcome(&self) -> Option<Outcome>;

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        <Move as strum::IntoEnumIterator>::iter().filter(|&play| self.permits(seat, play).is_ok()).collect()
    }

    fn play(&mut self, seat: Seat, play: Move, dice: &mut dyn Dice) -> Result<(), IllegalMove> {
        self.permits(seat, play)?;
        self.apply(seat, play, dice);
        Ok(())
    }
}

/// The winner of a game for two that these seats have left: nobody if both have.
pub fn last_one_seated(gone: &[Seat]) -> Option<Seat> {
    (0..2).find(|seat| !gone.contains(seat))
}

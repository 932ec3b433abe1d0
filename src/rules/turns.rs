//! The rules of anything that is played at a table.

use std::fmt::Display;
use std::str::FromStr;

use super::dice::Dice;
use super::ids::MemberKey;
use super::outcome::{Outcome, Seat};
use super::stakes::Payout;

/// A game's pure rules. Lobbies, stakes, deadlines, ratings and tournaments are written once over this trait.
pub trait TableRules {
    /// A move. Its text ends the id of its button, so a released move's text never changes.
    type Move: Clone + PartialEq + Display + FromStr + Send + Sync;
    /// What a move brought about, so that nobody has to compare states to find out.
    type MoveEvent: Send + Sync;

    /// The turn's number. It counts from 1, and advances when a turn or a whole round resolves.
    fn turn(&self) -> u32;

    /// The seats for which this turn still waits.
    fn waiting_for(&self) -> Vec<Seat>;

    /// The moves that a seat may make now, in the order of their buttons.
    fn legal_moves(&self, seat: Seat) -> Vec<Self::Move>;

    /// Whether a seat may make this move. Override it only where the moves are too many to list.
    fn is_legal(&self, seat: Seat, play: &Self::Move) -> bool {
        self.legal_moves(seat).contains(play)
    }

    /// Makes a legal move.
    fn play(&mut self, seat: Seat, play: Self::Move, dice: &mut dyn Dice) -> Vec<Self::MoveEvent>;

    /// The move that is made for a player who runs out of time.
    fn default_move(&self, seat: Seat, dice: &mut dyn Dice) -> Self::Move;

    fn computer_move(&self, seat: Seat, dice: &mut dyn Dice) -> Self::Move {
        self.default_move(seat, dice)
    }

    /// Takes these seats out of the game at the same instant.
    fn forfeit(&mut self, seats: &[Seat], dice: &mut dyn Dice) -> Vec<Self::MoveEvent>;

    fn outcome(&self) -> Option<Outcome>;
}

/// Rules in which members who are not playing can make moves too.
pub trait Crowd: TableRules {
    /// The moves of a member who has no seat, or who has this seat and is out.
    fn crowd_moves(&self, seat: Option<Seat>) -> Vec<Self::Move>;

    /// Makes one of the [`Self::crowd_moves`].
    fn play_from_crowd(&mut self, by: MemberKey, play: Self::Move) -> Vec<Self::MoveEvent>;
}

/// Rules whose rounds end by the clock, whether or not anyone has moved.
pub trait TimedRounds: TableRules {
    fn close_round(&mut self, dice: &mut dyn Dice) -> Vec<Self::MoveEvent>;
}

/// Rules that do not share the pot evenly among the winners.
pub trait Payouts: TableRules {
    /// Who gets what of the pot, given each seat's stake. If nobody gets anything, every stake goes back.
    fn payouts(&self, stakes: &[i64]) -> Vec<Payout>;
}

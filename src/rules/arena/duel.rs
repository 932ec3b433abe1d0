//! A duel: a fight in which both sides choose a stance in secret each round.

use serde::{Deserialize, Serialize};

use super::combat::Bout;
use crate::rules::dice::{Dice, Purpose};
use crate::rules::table::{IllegalMove, Move, Outcome, Seat, Table, last_one_seated};

/// Each beats the next, and the last beats the first.
pub const STANCES: [Move; 3] = [Move::Strike, Move::Feint, Move::Parry];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    pub bout: Bout,
    /// The stances of each round so far.
    pub stances: Vec<[Move; 2]>,
    pub chosen: [Option<Move>; 2],
    pub resigned: Vec<Seat>,
}

pub fn beats(mine: Move, theirs: Move) -> bool {
    matches!(
        (mine, theirs),
        (Move::Strike, Move::Feint) | (Move::Feint, Move::Parry) | (Move::Parry, Move::Strike)
    )
}

fn damage(usual: i64, mine: Move, theirs: Move) -> i64 {
    if beats(mine, theirs) {
        2 * usual
    } else if beats(theirs, mine) {
        (usual / 2).max(1)
    } else {
        usual
    }
}

impl Duel {
    pub fn new(bout: Bout) -> Self {
        Self { bout, stances: Vec::new(), chosen: [None; 2], resigned: Vec::new() }
    }

    fn is_over(&self) -> bool {
        !self.resigned.is_empty() || self.bout.is_over()
    }
}

impl Table for Duel {
    fn turn(&self) -> u32 {
        self.stances.len() as u32 + 1
    }

    fn waiting_for(&self) -> Vec<Seat> {
        (0..2).filter(|&seat| !self.is_over() && self.chosen[seat].is_none()).collect()
    }

    fn permits(&self, _: Seat, play: Move) -> Result<(), IllegalMove> {
        if self.is_over() {
            Err(IllegalMove::GameOver)
        } else if STANCES.contains(&play) {
            Ok(())
        } else {
            Err(IllegalMove::WrongGame)
        }
    }

    fn apply(&mut self, seat: Seat, play: Move, _: &mut dyn Dice) {
        self.chosen[seat] = Some(play);
        if let [Some(first), Some(second)] = self.chosen {
            let usual = self.bout.usual_damage();
            self.bout.exchange([damage(usual[0], first, second), damage(usual[1], second, first)]);
            self.stances.push([first, second]);
            self.chosen = [None; 2];
        }
    }

    fn default_move(&self, dice: &mut dyn Dice) -> Move {
        STANCES[dice.below(STANCES.len(), Purpose::Stance)]
    }

    /// An even draw is the one way to play that no rival can exploit.
    fn computer_move(&self, _: Seat, dice: &mut dyn Dice) -> Move {
        self.default_move(dice)
    }

    fn forfeit(&mut self, seats: &[Seat], _: &mut dyn Dice) {
        self.resigned = seats.to_vec();
    }

    fn outcome(&self) -> Option<Outcome> {
        let winner =
            if self.resigned.is_empty() { self.bout.winner() } else { last_one_seated(&self.resigned) };
        self.is_over().then(|| Outcome::of_two(winner))
    }
}

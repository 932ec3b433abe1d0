//! Pay Day: two players cross a shuffled month, and the richer one wins.

mod computer;

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

use super::dice::{Dice, Purpose, shuffle};
use super::table::{IllegalMove, Move, Outcome, Seat, Table, last_one_seated};

pub const COLUMNS: usize = 6;
pub const SQUARES: usize = 24;
pub const FIRST_MONEY: i64 = 1_000;
pub const PASSES: u8 = 3;
const FACES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter)]
pub enum Square {
    Payday,
    Gift,
    Lottery,
    Bill,
    Dog,
    Wreck,
}

impl Square {
    pub fn money(self) -> i64 {
        match self {
            Self::Payday => 300,
            Self::Gift => 100,
            Self::Lottery => 1_000,
            Self::Bill => -200,
            Self::Dog => -50,
            Self::Wreck => -400,
        }
    }

    /// How many of them a board has.
    pub fn count(self) -> usize {
        match self {
            Self::Payday | Self::Dog => 5,
            Self::Gift | Self::Wreck => 3,
            Self::Lottery => 1,
            Self::Bill => 7,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// 0 before the board, then 1 for the first square.
    pub position: usize,
    pub money: i64,
    pub passes: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    Passed,
    Landed { die: u8, square: Square },
    Finished { die: u8 },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PayDay {
    pub board: Vec<Square>,
    pub players: [Player; 2],
    pub to_move: Seat,
    pub steps: Vec<(Seat, Step)>,
    pub resigned: Vec<Seat>,
}

impl PayDay {
    pub fn new(dice: &mut dyn Dice) -> Self {
        let mut board: Vec<Square> = Square::iter().flat_map(|square| vec![square; square.count()]).collect();
        shuffle(&mut board, dice);
        let players = [Player { position: 0, money: FIRST_MONEY, passes: PASSES }; 2];
        Self {
            board,
            players,
            to_move: dice.below(2, Purpose::FirstMove),
            steps: Vec::new(),
            resigned: Vec::new(),
        }
    }

    fn is_over(&self) -> bool {
        !self.resigned.is_empty() || self.players.iter().any(|player| player.position > SQUARES)
    }
}

impl Table for PayDay {
    fn turn(&self) -> u32 {
        self.steps.len() as u32 + 1
    }

    fn waiting_for(&self) -> Vec<Seat> {
        if self.is_over() { Vec::new() } else { vec![self.to_move] }
    }

    fn permits(&self, seat: Seat, play: Move) -> Result<(), IllegalMove> {
        match play {
            _ if self.is_over() => Err(IllegalMove::GameOver),
            _ if seat != self.to_move => Err(IllegalMove::NotYourTurn),
            Move::Pass if self.players[seat].passes == 0 => Err(IllegalMove::NoPassesLeft),
            Move::Roll | Move::Pass => Ok(()),
            _ => Err(IllegalMove::WrongGame),
        }
    }

    fn apply(&mut self, seat: Seat, play: Move, dice: &mut dyn Dice) {
        let player = &mut self.players[seat];
        let step = if play == Move::Pass {
            player.passes -= 1;
            Step::Passed
        } else {
            let die = dice.below(FACES, Purpose::Roll) as u8 + 1;
            player.position += usize::from(die);
            let square = self.board.get(player.position - 1).copied();
            player.money += square.map_or(0, Square::money);
            square.map_or(Step::Finished { die }, |square| Step::Landed { die, square })
        };
        self.steps.push((seat, step));
        self.to_move = 1 - seat;
    }

    fn default_move(&self, _: &mut dyn Dice) -> Move {
        Move::Roll
    }

    fn computer_move(&self, seat: Seat, _: &mut dyn Dice) -> Move {
        computer::choose(&self.board, self.players[seat], self.players[1 - seat])
    }

    fn forfeit(&mut self, seats: &[Seat], _: &mut dyn Dice) {
        self.resigned = seats.to_vec();
    }

    fn outcome(&self) -> Option<Outcome> {
        let winner = match self.players[0].money.cmp(&self.players[1].money) {
            _ if !self.resigned.is_empty() => last_one_seated(&self.resigned),
            Ordering::Greater => Some(0),
            Ordering::Less => Some(1),
            Ordering::Equal => None,
        };
        self.is_over().then(|| Outcome::of_two(winner))
    }
}

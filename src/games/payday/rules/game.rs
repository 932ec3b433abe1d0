//! Pay Day: two players cross a shuffled month, and the richer one wins.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::board::{FACES, FIRST_MONEY, Move, PASSES, Pawn, SQUARES, Square};
use super::computer;
use super::squares::Squares;
use crate::rules::dice::Dice;
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::tags::Purpose;
use crate::rules::turns::TableRules;

pub const ROLL: Purpose = Purpose::new("roll");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TurnTaken {
    Passed,
    Landed { die: u8, square: Square },
    Finished { die: u8 },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PayDay {
    pub board: Vec<Square>,
    pub players: [Pawn; 2],
    pub to_move: Seat,
    pub steps: Vec<(Seat, TurnTaken)>,
    pub resigned: Vec<Seat>,
}

impl PayDay {
    pub fn new(squares: &Squares, dice: &mut dyn Dice) -> Self {
        let board = squares.shuffled(dice);
        let players = [Pawn { position: 0, money: FIRST_MONEY, passes: PASSES }; 2];
        Self {
            board,
            players,
            to_move: dice.below(2, Purpose::FIRST_MOVE),
            steps: Vec::new(),
            resigned: Vec::new(),
        }
    }

    fn is_over(&self) -> bool {
        !self.resigned.is_empty() || self.players.iter().any(|player| player.position > SQUARES)
    }
}

impl TableRules for PayDay {
    type Move = Move;
    type MoveEvent = (Seat, TurnTaken);

    fn turn(&self) -> u32 {
        self.steps.len() as u32 + 1
    }

    fn waiting_for(&self) -> Vec<Seat> {
        if self.is_over() { Vec::new() } else { vec![self.to_move] }
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        match self.players[seat].passes {
            _ if self.is_over() || seat != self.to_move => Vec::new(),
            0 => vec![Move::Roll],
            _ => vec![Move::Roll, Move::Pass],
        }
    }

    fn play(&mut self, seat: Seat, play: Move, dice: &mut dyn Dice) -> Vec<Self::MoveEvent> {
        let player = &mut self.players[seat];
        let step = if play == Move::Pass {
            player.passes -= 1;
            TurnTaken::Passed
        } else {
            let die = dice.below(FACES, ROLL) as u8 + 1;
            player.position += usize::from(die);
            let square = self.board.get(player.position - 1).copied();
            player.money += square.map_or(0, Square::money);
            square.map_or(TurnTaken::Finished { die }, |square| TurnTaken::Landed { die, square })
        };
        self.steps.push((seat, step));
        self.to_move = 1 - seat;
        vec![(seat, step)]
    }

    fn default_move(&self, _: Seat, _: &mut dyn Dice) -> Move {
        Move::Roll
    }

    fn computer_move(&self, seat: Seat, _: &mut dyn Dice) -> Move {
        computer::choose(&self.board, self.players[seat], self.players[1 - seat])
    }

    fn forfeit(&mut self, seats: &[Seat], _: &mut dyn Dice) -> Vec<Self::MoveEvent> {
        self.resigned = seats.to_vec();
        Vec::new()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| match self.players[0].money.cmp(&self.players[1].money) {
            _ if !self.resigned.is_empty() => Outcome::by_forfeit(&self.resigned),
            Ordering::Greater => Outcome::of_two(Some(0)),
            Ordering::Less => Outcome::of_two(Some(1)),
            Ordering::Equal => Outcome::of_two(None),
        })
    }
}

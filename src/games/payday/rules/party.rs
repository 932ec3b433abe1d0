//! The Pay Day party: each round's dice are rolled together, and the poorest picks first.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::board::{FACES, FIRST_MONEY, SQUARES, Square};
use super::game::ROLL;
use super::squares::Squares;
use crate::rules::dice::{Dice, SEEDS, SimulationRng, shuffle};
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::tags::Purpose;
use crate::rules::turns::TableRules;

pub const MAX_WORKERS: usize = 6;
pub const LATE_DIE: Purpose = Purpose::new("late-die");
/// How many times the computer simulates the rest of the month for each die.
const SIMULATIONS: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PayDayParty {
    pub board: Vec<Square>,
    /// The players, indexed by seat.
    pub workers: Vec<Worker>,
    /// The seats still playing, in the order in which they pick this round.
    pub order: Vec<Seat>,
    /// How many seats have picked in this round.
    pub picked: usize,
    /// The dice not yet picked in this round, from the lowest up.
    pub dice: Vec<u8>,
    pub round: u32,
    /// Each pick so far: the seat, the die, and where it led.
    pub picks: Vec<(Seat, u8, Option<Square>)>,
    /// The seats that have resigned or forfeited, in the order in which they left.
    pub gone: Vec<Seat>,
    turn: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Worker {
    /// 0 before the board, then 1 for the first square.
    pub position: usize,
    pub money: i64,
}

/// Takes the die at this index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move(pub usize);

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "die:{}", self.0)
    }
}

impl FromStr for Move {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        text.strip_prefix("die:").and_then(|index| index.parse().ok()).map(Self).ok_or(())
    }
}

impl PayDayParty {
    pub fn new(players: usize, squares: &Squares, dice: &mut dyn Dice) -> Self {
        let board = squares.shuffled(dice);
        let mut order: Vec<Seat> = (0..players).collect();
        shuffle(&mut order, dice);
        let workers = vec![Worker { position: 0, money: FIRST_MONEY }; players];
        let (picks, gone) = Default::default();
        let mut party =
            Self { board, workers, order, picked: 0, dice: Vec::new(), round: 0, picks, gone, turn: 1 };
        party.open_round(dice);
        party
    }

    pub fn picker(&self) -> Option<Seat> {
        self.order.get(self.picked).copied().filter(|_| self.order.len() > 1)
    }

    /// The square that a die would take `seat` to, or `None` past the end of the month.
    pub fn destination(&self, seat: Seat, die: u8) -> Option<Square> {
        self.board.get(self.workers[seat].position + usize::from(die) - 1).copied()
    }

    /// Picks the die that pays most at once. A tie goes to the lowest die.
    pub fn greediest(&self, seat: Seat) -> Move {
        let cost = |&index: &usize| -self.destination(seat, self.dice[index]).map_or(0, Square::money);
        Move((0..self.dice.len()).min_by_key(cost).unwrap_or(0))
    }

    fn open_round(&mut self, dice: &mut dyn Dice) {
        let workers = &self.workers;
        self.order.sort_by_key(|&seat| workers[seat].money);
        self.dice = (0..=self.order.len()).map(|_| dice.below(FACES, ROLL) as u8 + 1).collect();
        self.dice.sort_unstable();
        self.picked = 0;
        self.round += 1;
    }

    fn move_on(&mut self, dice: &mut dyn Dice) {
        self.turn += 1;
        let is_month_over = self.workers.iter().any(|worker| worker.position > SQUARES);
        if self.picked == self.order.len() && self.order.len() > 1 && !is_month_over {
            self.open_round(dice);
        }
    }

    /// Counts the simulated games that `seat` wins after this move, if everyone then takes the best-paying square.
    fn prospects(&self, seat: Seat, play: Move, seed: u64) -> usize {
        let wins = |simulate: &u64| {
            let mut party = self.clone();
            let rng = &mut SimulationRng::seeded(seed + simulate);
            party.play(seat, play, rng);
            while let Some(picker) = party.picker() {
                party.play(picker, party.greediest(picker), rng);
            }
            party.order.iter().all(|&other| party.workers[other].money <= party.workers[seat].money)
        };
        (0..SIMULATIONS as u64).filter(wins).count()
    }
}

impl TableRules for PayDayParty {
    type Move = Move;
    /// A seat, and the square that it landed on.
    type MoveEvent = (Seat, Square);

    fn turn(&self) -> u32 {
        self.turn
    }

    fn waiting_for(&self) -> Vec<Seat> {
        self.picker().into_iter().collect()
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        (0..self.dice.len()).filter(|_| self.picker() == Some(seat)).map(Move).collect()
    }

    fn play(&mut self, seat: Seat, Move(index): Move, dice: &mut dyn Dice) -> Vec<Self::MoveEvent> {
        let die = self.dice.remove(index);
        let square = self.destination(seat, die);
        self.workers[seat].position += usize::from(die);
        self.workers[seat].money += square.map_or(0, Square::money);
        self.picks.push((seat, die, square));
        self.picked += 1;
        self.move_on(dice);
        square.map(|square| (seat, square)).into_iter().collect()
    }

    fn default_move(&self, _: Seat, dice: &mut dyn Dice) -> Move {
        Move(dice.below(self.dice.len(), LATE_DIE))
    }

    /// Picks the die that wins most simulations. Every die is tried with the same rolls, so that luck cancels out.
    fn computer_move(&self, seat: Seat, dice: &mut dyn Dice) -> Move {
        let seed = dice.below(SEEDS, Purpose::COMPUTER) as u64;
        let greediest = self.greediest(seat);
        let merit = |&play: &Move| (self.prospects(seat, play, seed), play == greediest);
        self.legal_moves(seat).into_iter().max_by_key(merit).unwrap_or(greediest)
    }

    fn forfeit(&mut self, seats: &[Seat], dice: &mut dyn Dice) -> Vec<Self::MoveEvent> {
        for &seat in seats {
            let Some(index) = self.order.iter().position(|&other| other == seat) else { continue };
            let was_picking = index == self.picked;
            self.order.remove(index);
            self.gone.push(seat);
            self.picked -= usize::from(index < self.picked);
            if was_picking {
                self.move_on(dice);
            }
        }
        Vec::new()
    }

    fn outcome(&self) -> Option<Outcome> {
        // Players who stayed rank by money. Those who left rank below them, by how long they stayed.
        let merit = |seat: Seat| match self.gone.iter().position(|&gone| gone == seat) {
            Some(left) => (false, left as i64),
            None => (true, self.workers[seat].money),
        };
        let seats = 0..self.workers.len();
        let places: Vec<usize> = seats
            .clone()
            .map(|seat| 1 + seats.clone().filter(|&other| merit(other) > merit(seat)).count())
            .collect();
        self.picker()
            .is_none()
            .then(|| Outcome { winners: seats.filter(|&seat| places[seat] == 1).collect(), places })
    }
}

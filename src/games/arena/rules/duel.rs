//! A duel: a fight in which both sides choose a stance in secret each round.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::arena::WeaponId;
use super::combat::{Bout, WeaponKind};
use crate::rules::dice::Dice;
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::tags::Purpose;
use crate::rules::turns::TableRules;

pub const STANCE_DRAW: Purpose = Purpose::new("stance");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Move {
    Strike,
    Feint,
    Parry,
}

/// Each stance beats the next, and the last beats the first.
pub const STANCES: [Move; 3] = [Move::Strike, Move::Feint, Move::Parry];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    pub bout: Bout,
    /// The stances of each round so far.
    pub stances: Vec<[Move; 2]>,
    pub chosen: [Option<Move>; 2],
    pub resigned: Vec<Seat>,
    #[serde(default)]
    pub allows_swaps: bool,
    /// Each side's change of weapon. It stays secret until round 1 has been fought with it.
    #[serde(default)]
    pub swaps: [Option<Swap>; 2],
}

/// The weapon that a duellist takes up instead of the one that was shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Swap {
    pub weapon: WeaponId,
    pub kind: WeaponKind,
    pub power: i64,
}

/// The move event for a finished round: both stances, and any weapon swaps that it revealed.
pub struct Clash {
    pub stances: [Move; 2],
    pub revealed: [Option<Swap>; 2],
}

pub fn beats(mine: Move, theirs: Move) -> bool {
    matches!(
        (mine, theirs),
        (Move::Strike, Move::Feint) | (Move::Feint, Move::Parry) | (Move::Parry, Move::Strike)
    )
}

pub fn blows(usual: [i64; 2], [first, second]: [Move; 2]) -> [i64; 2] {
    [damage(usual[0], first, second), damage(usual[1], second, first)]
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
        Self {
            bout,
            stances: Vec::new(),
            chosen: [None; 2],
            resigned: Vec::new(),
            allows_swaps: false,
            swaps: [None; 2],
        }
    }

    pub fn may_swap(&self, seat: Seat) -> bool {
        self.allows_swaps && self.stances.is_empty() && self.chosen[seat].is_none() && !self.is_over()
    }

    fn is_over(&self) -> bool {
        !self.resigned.is_empty() || self.bout.is_over()
    }
}

impl TableRules for Duel {
    type Move = Move;
    type MoveEvent = Clash;

    fn turn(&self) -> u32 {
        self.stances.len() as u32 + 1
    }

    fn waiting_for(&self) -> Vec<Seat> {
        (0..2).filter(|&seat| !self.is_over() && self.chosen[seat].is_none()).collect()
    }

    fn legal_moves(&self, _: Seat) -> Vec<Move> {
        if self.is_over() { Vec::new() } else { STANCES.into() }
    }

    fn play(&mut self, seat: Seat, play: Move, _: &mut dyn Dice) -> Vec<Clash> {
        self.chosen[seat] = Some(play);
        let [Some(first), Some(second)] = self.chosen else { return Vec::new() };
        let revealed = if self.stances.is_empty() { self.swaps } else { [None; 2] };
        for (side, swap) in self.bout.sides.iter_mut().zip(revealed) {
            side.weapon = swap.map(|swap| (swap.kind, swap.power)).or(side.weapon);
        }
        self.bout.exchange(blows(self.bout.usual_damage(), [first, second]));
        self.stances.push([first, second]);
        self.chosen = [None; 2];
        vec![Clash { stances: [first, second], revealed }]
    }

    /// Picks a stance uniformly at random. The computer does too, since no rival can exploit that strategy.
    fn default_move(&self, _: Seat, dice: &mut dyn Dice) -> Move {
        STANCES[dice.below(STANCES.len(), STANCE_DRAW)]
    }

    fn forfeit(&mut self, seats: &[Seat], _: &mut dyn Dice) -> Vec<Clash> {
        self.resigned = seats.to_vec();
        Vec::new()
    }

    fn outcome(&self) -> Option<Outcome> {
        match &self.resigned[..] {
            [] => self.bout.is_over().then(|| Outcome::of_two(self.bout.winner())),
            gone => Some(Outcome::by_forfeit(gone)),
        }
    }
}

//! The party: everyone chooses in secret, then the announced event closes the round.

use serde::{Deserialize, Serialize};

use super::computer;
use super::round::{FREE_CHOICES, Move, Round, draw_omen, resolve};
use super::stashes::{DEFAULT_CANDY, EventKind, Stash, Stashes};
use crate::rules::dice::{Dice, shuffle};
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::range::Range;
use crate::rules::turns::TableRules;

pub const ROUNDS: Range = Range::new(3, 12);
pub const DEFAULT_ROUNDS: u32 = 6;
/// Computer players fill a friendly party up to this size.
pub const MIN_PARTY_SIZE: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Party {
    pub rounds: u32,
    pub round: u32,
    pub standings: Stashes,
    /// The event that will close this round.
    pub omen: EventKind,
    pub guests: Vec<Guest>,
    pub last: Option<Round>,
    pub before_last: Option<Round>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guest {
    pub choice: Option<Move>,
    pub shield_used: bool,
    /// The round in which the player dropped out or forfeited.
    pub out_in: Option<u32>,
}

/// The move event for a seat whose shield was up when the round closed.
pub struct ShieldRaised(pub Seat);

impl Party {
    pub fn new(players: usize, rounds: u32, dice: &mut dyn Dice) -> Self {
        let mut order: Vec<Seat> = (0..players).collect();
        shuffle(&mut order, dice);
        let standings = Stashes::new(order.into_iter().map(|player| Stash { player, candy: DEFAULT_CANDY }));
        Self {
            rounds,
            round: 1,
            standings,
            omen: draw_omen(dice),
            guests: vec![Guest::default(); players],
            last: None,
            before_last: None,
        }
    }

    pub fn shield_bearers(&self) -> Vec<Seat> {
        self.standings.players().filter(|&seat| self.guests[seat].choice == Some(Move::Shield)).collect()
    }

    /// Changes a choice to Guard, for a player whose shield has left their wallet since they chose it.
    pub fn guard_instead(&mut self, seat: Seat) {
        self.guests[seat].choice = Some(Move::Guard);
    }

    fn is_over(&self) -> bool {
        self.round > self.rounds || self.standings.stashes().len() < 2
    }

    fn close_round_if_ready(&mut self, dice: &mut dyn Dice) -> Vec<ShieldRaised> {
        let choices: Option<Vec<Move>> =
            self.standings.players().map(|seat| self.guests[seat].choice).collect();
        let Some(choices) = choices.filter(|_| !self.is_over()) else { return Vec::new() };
        let raised = self.shield_bearers().into_iter().map(ShieldRaised).collect();
        let (after, round) = resolve(&self.standings, &choices, self.omen, self.round, dice);
        for seat in self.standings.players() {
            let guest = &mut self.guests[seat];
            guest.shield_used |= guest.choice.take() == Some(Move::Shield);
            guest.out_in = (after.candy(seat) == 0).then_some(self.round);
        }
        self.standings = after;
        self.before_last = self.last.replace(round);
        self.round += 1;
        if !self.is_over() {
            self.omen = draw_omen(dice);
        }
        raised
    }
}

impl TableRules for Party {
    type Move = Move;
    type MoveEvent = ShieldRaised;

    fn turn(&self) -> u32 {
        self.round
    }

    fn waiting_for(&self) -> Vec<Seat> {
        self.standings
            .players()
            .filter(|&seat| !self.is_over() && self.guests[seat].choice.is_none())
            .collect()
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        if self.is_over() || self.standings.candy(seat) == 0 {
            return Vec::new();
        }
        FREE_CHOICES.into_iter().chain((!self.guests[seat].shield_used).then_some(Move::Shield)).collect()
    }

    fn play(&mut self, seat: Seat, play: Move, dice: &mut dyn Dice) -> Vec<ShieldRaised> {
        self.guests[seat].choice = Some(play);
        self.close_round_if_ready(dice)
    }

    fn default_move(&self, _: Seat, _: &mut dyn Dice) -> Move {
        Move::Forage
    }

    fn computer_move(&self, seat: Seat, dice: &mut dyn Dice) -> Move {
        computer::choose(&self.standings, self.omen, seat, dice)
    }

    fn forfeit(&mut self, seats: &[Seat], dice: &mut dyn Dice) -> Vec<ShieldRaised> {
        for &seat in seats {
            self.guests[seat].out_in.get_or_insert(self.round);
        }
        self.standings.remove(seats);
        self.close_round_if_ready(dice)
    }

    fn outcome(&self) -> Option<Outcome> {
        // Players who are still in rank by candy. The others rank below them, by how long they lasted.
        let merit = |seat: Seat| (self.standings.candy(seat), self.guests[seat].out_in);
        let seats = 0..self.guests.len();
        let place = |seat| 1 + seats.clone().filter(|&other| merit(other) > merit(seat)).count();
        self.is_over().then(|| Outcome {
            places: seats.clone().map(place).collect(),
            winners: self.standings.leaders(),
        })
    }
}

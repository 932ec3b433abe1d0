//! The party: everyone chooses in secret, then the announced event closes the round.

use serde::{Deserialize, Serialize};

use super::{Event, Omen, Standings, Stash, USUAL_CANDY, computer};
use crate::rules::dice::{Dice, Purpose, shuffle};
use crate::rules::range::Range;
use crate::rules::table::{IllegalMove, Move, Outcome, Seat, Table};

pub const ROUNDS: Range = Range::new(3, 12);
pub const USUAL_ROUNDS: u32 = 6;
/// Computer players fill a friendly party up to this size.
pub const FULL_HOUSE: usize = 4;

pub const FREE_CHOICES: [Move; 4] = [Move::Forage, Move::Dig, Move::Swipe, Move::Guard];
pub const FORAGE: i64 = 2;
pub const DIG: i64 = 5;
pub const DIG_ODDS: usize = 3;
pub const SWIPE: i64 = 3;
pub const CAUGHT: i64 = 2;
pub const GUARD: i64 = 1;
pub const MOST_GOLD: usize = 6;
/// Each event's chance in a hundred.
pub const OMENS: [(Omen, usize); 4] =
    [(Omen::Rain, 25), (Omen::Theft, 35), (Omen::ToughLuck, 25), (Omen::Gold, 15)];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Party {
    pub rounds: u32,
    pub round: u32,
    pub standings: Standings,
    /// The event that will close this round.
    pub omen: Omen,
    pub guests: Vec<Guest>,
    pub last: Option<Round>,
    pub before_last: Option<Round>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guest {
    pub choice: Option<Move>,
    pub shield_used: bool,
    /// The round in which they dropped out or forfeited.
    pub out_in: Option<u32>,
}

/// What happened in a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub number: u32,
    pub before: Standings,
    /// In the order of `before`.
    pub deeds: Vec<Deed>,
    pub event: Event,
    /// The standings that the event met.
    pub at_event: Standings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deed {
    Foraged,
    Dug { lucky: bool },
    Swiped { victim: Seat, taken: i64 },
    Caught { guard: Seat, paid: i64 },
    Guarded,
    Shielded,
}

impl Party {
    pub fn new(players: usize, rounds: u32, dice: &mut dyn Dice) -> Self {
        let mut order: Vec<Seat> = (0..players).collect();
        shuffle(&mut order, dice);
        let standings = Standings::new(order.into_iter().map(|player| Stash { player, candy: USUAL_CANDY }));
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

    /// For a player whose shield has left their wallet since they chose it.
    pub fn guard_instead(&mut self, seat: Seat) {
        self.guests[seat].choice = Some(Move::Guard);
    }

    fn is_over(&self) -> bool {
        self.round > self.rounds || self.standings.stashes().len() < 2
    }

    fn close_round_if_ready(&mut self, dice: &mut dyn Dice) {
        let choices: Option<Vec<Move>> =
            self.standings.players().map(|seat| self.guests[seat].choice).collect();
        let Some(choices) = choices.filter(|_| !self.is_over()) else { return };
        let (after, round) = resolve(&self.standings, &choices, self.omen, self.round, dice);
        for seat in self.standings.players() {
            let guest = &mut self.guests[seat];
            guest.shield_used |= guest.choice.take() == Some(Move::Shield);
            guest.out_in = (after.candy(seat) == 0).then_some(self.round);
        }
        (self.standings, self.before_last) = (after, self.last.replace(round));
        self.round += 1;
        if !self.is_over() {
            self.omen = draw_omen(dice);
        }
    }
}

/// Gains come first, then swipes from the top down, then sorting, then the event.
pub(super) fn resolve(
    before: &Standings,
    choices: &[Move],
    omen: Omen,
    number: u32,
    dice: &mut dyn Dice,
) -> (Standings, Round) {
    let mut stashes = before.stashes().to_vec();
    let gains: Vec<Option<Deed>> =
        stashes.iter_mut().zip(choices).map(|(s, &choice)| gain(s, choice, dice)).collect();
    let deeds = gains.into_iter().enumerate();
    let deeds =
        deeds.map(|(place, deed)| deed.unwrap_or_else(|| swipe(&mut stashes, place, choices))).collect();
    let shielded: Vec<Seat> = before
        .players()
        .zip(choices)
        .filter(|(_, choice)| **choice == Move::Shield)
        .map(|(seat, _)| seat)
        .collect();
    let at_event = Standings::new(stashes);
    let event = unfold(omen, &at_event, dice);
    let mut after = at_event.clone();
    after.suffer(event, &shielded);
    (after, Round { number, before: before.clone(), deeds, event, at_event })
}

/// Nothing yet for a swipe.
fn gain(stash: &mut Stash, choice: Move, dice: &mut dyn Dice) -> Option<Deed> {
    let (deed, gain) = match choice {
        Move::Swipe => return None,
        Move::Dig if dice.below(DIG_ODDS, Purpose::Dig) == 0 => (Deed::Dug { lucky: true }, DIG),
        Move::Dig => (Deed::Dug { lucky: false }, 0),
        Move::Guard => (Deed::Guarded, GUARD),
        Move::Shield => (Deed::Shielded, 0),
        _ => (Deed::Foraged, FORAGE),
    };
    stash.candy += gain;
    Some(deed)
}

fn swipe(stashes: &mut [Stash], thief: usize, choices: &[Move]) -> Deed {
    let target = thief.checked_sub(1).unwrap_or(1);
    let victim = stashes[target].player;
    let mut hand_over = |from: usize, to: usize, most: i64| {
        let amount = most.min(stashes[from].candy);
        stashes[from].candy -= amount;
        stashes[to].candy += amount;
        amount
    };
    match choices[target] {
        Move::Guard => Deed::Caught { guard: victim, paid: hand_over(thief, target, CAUGHT) },
        Move::Shield => Deed::Swiped { victim, taken: 0 },
        _ => Deed::Swiped { victim, taken: hand_over(target, thief, SWIPE) },
    }
}

fn draw_omen(dice: &mut dyn Dice) -> Omen {
    let (point, mut end) = (dice.below(100, Purpose::Event), 0);
    let drawn = OMENS.into_iter().find(|(_, chance)| {
        end += chance;
        point < end
    });
    drawn.map_or(Omen::Gold, |(omen, _)| omen)
}

fn unfold(omen: Omen, standings: &Standings, dice: &mut dyn Dice) -> Event {
    match omen {
        Omen::Rain => Event::Rain,
        Omen::Theft => Event::Theft,
        Omen::ToughLuck => Event::ToughLuck,
        Omen::Gold => {
            let stashes = standings.stashes();
            let player = stashes[dice.below(stashes.len(), Purpose::GoldPlayer)].player;
            Event::Gold { player, amount: dice.below(MOST_GOLD, Purpose::GoldAmount) as i64 + 1 }
        }
    }
}

impl Table for Party {
    fn turn(&self) -> u32 {
        self.round
    }

    fn waiting_for(&self) -> Vec<Seat> {
        self.standings
            .players()
            .filter(|&seat| !self.is_over() && self.guests[seat].choice.is_none())
            .collect()
    }

    fn permits(&self, seat: Seat, play: Move) -> Result<(), IllegalMove> {
        match play {
            _ if self.is_over() => Err(IllegalMove::GameOver),
            _ if self.standings.candy(seat) == 0 => Err(IllegalMove::Eliminated),
            Move::Shield if self.guests[seat].shield_used => Err(IllegalMove::ShieldUsed),
            Move::Forage | Move::Dig | Move::Swipe | Move::Guard | Move::Shield => Ok(()),
            _ => Err(IllegalMove::WrongGame),
        }
    }

    fn apply(&mut self, seat: Seat, play: Move, dice: &mut dyn Dice) {
        self.guests[seat].choice = Some(play);
        self.close_round_if_ready(dice);
    }

    fn default_move(&self, _: &mut dyn Dice) -> Move {
        Move::Forage
    }

    fn computer_move(&self, seat: Seat, dice: &mut dyn Dice) -> Move {
        computer::choose(&self.standings, self.omen, seat, dice)
    }

    fn forfeit(&mut self, seats: &[Seat], dice: &mut dyn Dice) {
        for &seat in seats {
            self.guests[seat].out_in.get_or_insert(self.round);
        }
        self.standings.0.retain(|stash| !seats.contains(&stash.player));
        self.close_round_if_ready(dice);
    }

    fn outcome(&self) -> Option<Outcome> {
        // Those still in rank by candy, above those who are out, who rank by how long they lasted.
        let merit = |seat: Seat| (self.standings.candy(seat), self.guests[seat].out_in);
        let seats = 0..self.guests.len();
        let place = |seat| 1 + seats.clone().filter(|&other| merit(other) > merit(seat)).count();
        self.is_over().then(|| Outcome {
            places: seats.clone().map(place).collect(),
            winners: self.standings.leaders(),
        })
    }
}

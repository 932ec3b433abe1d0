//! One round of a party: the choices, and how they resolve.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::stashes::{CandyEvent, EventKind, Stash, Stashes};
use crate::rules::dice::Dice;
use crate::rules::outcome::Seat;
use crate::rules::tags::Purpose;

pub const EVENT_DRAW: Purpose = Purpose::new("event");
pub const DIG_DRAW: Purpose = Purpose::new("dig");
pub const GOLD_PLAYER_DRAW: Purpose = Purpose::new("gold-player");
pub const GOLD_AMOUNT_DRAW: Purpose = Purpose::new("gold-amount");

pub const FREE_CHOICES: [Move; 4] = [Move::Forage, Move::Dig, Move::Swipe, Move::Guard];
pub const FORAGE: i64 = 2;
pub const DIG: i64 = 5;
pub const DIG_ODDS: usize = 3;
pub const SWIPE: i64 = 3;
pub const CAUGHT: i64 = 2;
pub const GUARD: i64 = 1;
pub const MAX_GOLD: usize = 6;
/// Each event's chance, in percent.
pub const OMENS: [(EventKind, usize); 4] =
    [(EventKind::Rain, 25), (EventKind::Theft, 35), (EventKind::ToughLuck, 25), (EventKind::Gold, 15)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Move {
    Forage,
    Dig,
    Swipe,
    Guard,
    Shield,
}

/// What happened in a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub number: u32,
    pub before: Stashes,
    /// What each player did, in the order of `before`.
    pub antics: Vec<ChoiceResult>,
    pub event: CandyEvent,
    /// The standings after the players' choices, just before the event.
    pub at_event: Stashes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ChoiceResult {
    Foraged,
    Dug { lucky: bool },
    Swiped { victim: Seat, taken: i64 },
    Caught { guard: Seat, paid: i64 },
    Guarded,
    Shielded,
}

/// Plays a round: first the gains, then swipes from the top down, then sorting, then the event.
pub(super) fn resolve(
    before: &Stashes,
    choices: &[Move],
    omen: EventKind,
    number: u32,
    dice: &mut dyn Dice,
) -> (Stashes, Round) {
    let mut stashes = before.stashes().to_vec();
    let gains: Vec<Option<ChoiceResult>> =
        stashes.iter_mut().zip(choices).map(|(s, &choice)| gain(s, choice, dice)).collect();
    let antics = gains.into_iter().enumerate();
    let antics =
        antics.map(|(place, antic)| antic.unwrap_or_else(|| swipe(&mut stashes, place, choices))).collect();
    let shielded: Vec<Seat> = before
        .players()
        .zip(choices)
        .filter(|(_, choice)| **choice == Move::Shield)
        .map(|(seat, _)| seat)
        .collect();
    let at_event = Stashes::new(stashes);
    let event = resolve_event(omen, &at_event, dice);
    let mut after = at_event.clone();
    after.apply_event(event, &shielded);
    (after, Round { number, before: before.clone(), antics, event, at_event })
}

/// Adds a choice's gain to the stash. Returns `None` for a swipe, which is resolved after all gains.
fn gain(stash: &mut Stash, choice: Move, dice: &mut dyn Dice) -> Option<ChoiceResult> {
    let (antic, gain) = match choice {
        Move::Swipe => return None,
        Move::Dig if dice.below(DIG_ODDS, DIG_DRAW) == 0 => (ChoiceResult::Dug { lucky: true }, DIG),
        Move::Dig => (ChoiceResult::Dug { lucky: false }, 0),
        Move::Guard => (ChoiceResult::Guarded, GUARD),
        Move::Shield => (ChoiceResult::Shielded, 0),
        Move::Forage => (ChoiceResult::Foraged, FORAGE),
    };
    stash.candy += gain;
    Some(antic)
}

fn swipe(stashes: &mut [Stash], thief: usize, choices: &[Move]) -> ChoiceResult {
    let target = thief.checked_sub(1).unwrap_or(1);
    let victim = stashes[target].player;
    let mut hand_over = |from: usize, to: usize, most: i64| {
        let amount = most.min(stashes[from].candy);
        stashes[from].candy -= amount;
        stashes[to].candy += amount;
        amount
    };
    match choices[target] {
        Move::Guard => ChoiceResult::Caught { guard: victim, paid: hand_over(thief, target, CAUGHT) },
        Move::Shield => ChoiceResult::Swiped { victim, taken: 0 },
        _ => ChoiceResult::Swiped { victim, taken: hand_over(target, thief, SWIPE) },
    }
}

pub fn draw_omen(dice: &mut dyn Dice) -> EventKind {
    event_kind_at(dice.below(100, EVENT_DRAW))
}

/// The event that a draw from 0 to 99 stands for.
pub fn event_kind_at(point: usize) -> EventKind {
    let mut end = 0;
    let drawn = OMENS.into_iter().find(|(_, chance)| {
        end += chance;
        point < end
    });
    drawn.map_or(EventKind::Gold, |(omen, _)| omen)
}

fn resolve_event(omen: EventKind, standings: &Stashes, dice: &mut dyn Dice) -> CandyEvent {
    match omen {
        EventKind::Rain => CandyEvent::Rain,
        EventKind::Theft => CandyEvent::Theft,
        EventKind::ToughLuck => CandyEvent::ToughLuck,
        EventKind::Gold => {
            let stashes = standings.stashes();
            let player = stashes[dice.below(stashes.len(), GOLD_PLAYER_DRAW)].player;
            CandyEvent::Gold { player, amount: dice.below(MAX_GOLD, GOLD_AMOUNT_DRAW) as i64 + 1 }
        }
    }
}

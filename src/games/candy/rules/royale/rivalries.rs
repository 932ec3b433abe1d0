//! What became of a thief and their victim. It only reads what the rules have drawn.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::game::Royale;
use super::round::Incident;
use crate::rules::outcome::Seat;

/// How a thief and their victim meet again, from the best story down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Meeting {
    /// The victim steals from the thief.
    Revenge,
    RobbedAgain,
    ThiefOut,
    Overtaken,
    VictimOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theft {
    /// Counted from 1.
    pub round: usize,
    pub thief: Seat,
    pub victim: Seat,
    pub candy: i64,
}

/// Two entrants, the one who lasted longer first, and the candy that each took from the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rivalry {
    pub seats: [Seat; 2],
    pub taken: [i64; 2],
}

impl Royale {
    pub fn thefts(&self) -> impl Iterator<Item = Theft> {
        (1..).zip(&self.rounds).flat_map(|(round, played)| {
            played.exploits.iter().filter_map(move |incident| match *incident {
                Incident::Stole(thief, victim, candy) => Some(Theft { round, thief, victim, candy }),
                _ => None,
            })
        })
    }

    /// The best sequel that the newest round gives to an earlier theft.
    pub fn meeting(&self) -> Option<(Meeting, Theft)> {
        let round = self.rounds.len();
        let (newest, earlier): (Vec<Theft>, Vec<Theft>) =
            self.thefts().partition(|theft| theft.round == round);
        let has_robbed = |thief, victim| newest.iter().any(|it| (it.thief, it.victim) == (thief, victim));
        let sequel = |theft: Theft| {
            let (thief, victim) = (&self.runners[theft.thief], &self.runners[theft.victim]);
            let lead = |round: usize| Some(victim.hoards.get(round)? - thief.hoards.get(round)?);
            let (before, now) = (lead(round - 1)?, lead(round)?);
            let meeting = match (thief.is_in(), victim.is_in()) {
                _ if has_robbed(theft.victim, theft.thief) => Meeting::Revenge,
                _ if has_robbed(theft.thief, theft.victim) => Meeting::RobbedAgain,
                (false, true) => Meeting::ThiefOut,
                (true, true) if before <= 0 && now > 0 => Meeting::Overtaken,
                (true, false) => Meeting::VictimOut,
                _ => return None,
            };
            Some((meeting, theft))
        };
        earlier.into_iter().filter_map(sequel).min_by_key(|(meeting, theft)| (*meeting, -theft.candy))
    }

    /// The pair with most thefts between them. Ties go to the most candy, and then to the pair that got furthest.
    pub fn rivalry(&self) -> Option<Rivalry> {
        let mut pairs = BTreeMap::<[Seat; 2], (usize, [i64; 2])>::new();
        let place = |seat: Seat| self.runners[seat].place.unwrap_or(1);
        for Theft { thief, victim, candy, .. } in self.thefts() {
            let seats = if (place(thief), thief) < (place(victim), victim) {
                [thief, victim]
            } else {
                [victim, thief]
            };
            let (count, taken) = pairs.entry(seats).or_default();
            *count += 1;
            taken[usize::from(seats[1] == thief)] += candy;
        }
        let best = pairs
            .into_iter()
            .min_by_key(|(seats, (count, taken))| (Reverse((*count, taken[0] + taken[1])), place(seats[1])));
        best.map(|(seats, (_, taken))| Rivalry { seats, taken })
    }
}

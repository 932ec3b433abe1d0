//! One round of a royale: scenes, the event, the crowd's gift, and then the chase.

use serde::{Deserialize, Serialize};

use crate::games::candy::rules::round::MAX_GOLD;
use crate::games::candy::rules::scene::Effect;
use crate::games::candy::rules::{EventKind, RAIN};
use crate::rules::dice::{Dice, shuffle};
use crate::rules::outcome::Seat;
use crate::rules::tags::Purpose;

pub const CHEER: i64 = 2;
const MAX_MOVED: usize = 6;
/// Scenes are dealt in this repeating order, so that no round is all of one kind. Finds and losses balance, or else
/// missing a round's scenes would cost about as much as hiding saves.
const SCENES: [Effect; 7] =
    [Effect::Find, Effect::Steal, Effect::Lose, Effect::Find, Effect::Nothing, Effect::Steal, Effect::Lose];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Runner {
    pub district: usize,
    /// The entrant's candy at the start, and after each round that they played.
    pub hoards: Vec<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hid_in: Option<u32>,
    /// The entrant's final place, set when they are chased off.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<usize>,
}

/// What a scene tells: to whom it happened, and how much candy it moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Incident {
    Found(Seat, i64),
    Lost(Seat, i64),
    /// The thief, the victim and the amount.
    Stole(Seat, Seat, i64),
    Idled(Seat),
    ChasedOff(Seat),
}

/// How the announced event came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EventResult {
    Gold { finder: Seat, amount: i64 },
    Rain,
    Theft { leader: Seat, lost: i64 },
    ToughLuck { leader: Seat, given: i64 },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoyaleRound {
    /// What happened to the entrants. Those who were chased off come last, from the poorest up.
    pub exploits: Vec<Incident>,
    pub twist: EventResult,
    pub hidden: Vec<Seat>,
    /// The most cheered District, and its cheers.
    pub favourite: Option<(usize, usize)>,
}

/// All that a round depends on besides its dice.
pub(super) struct Conditions<'a> {
    pub omen: EventKind,
    pub hidden: Vec<Seat>,
    /// The number of cheers for each District.
    pub cheers: &'a [usize],
    pub cheers_pay: bool,
}

impl Runner {
    pub fn candy(&self) -> i64 {
        self.hoards.last().copied().unwrap_or_default()
    }

    pub fn is_in(&self) -> bool {
        self.place.is_none()
    }
}

impl Incident {
    pub fn effect(self) -> Effect {
        match self {
            Self::Found(..) => Effect::Find,
            Self::Lost(..) => Effect::Lose,
            Self::Stole(..) => Effect::Steal,
            Self::Idled(_) => Effect::Nothing,
            Self::ChasedOff(_) => Effect::Out,
        }
    }

    /// The seats that the exploit affects, each with its change in candy.
    pub fn changes(self) -> Vec<(Seat, i64)> {
        match self {
            Self::Found(seat, amount) => vec![(seat, amount)],
            Self::Lost(seat, amount) => vec![(seat, -amount)],
            Self::Stole(thief, victim, amount) => vec![(thief, amount), (victim, -amount)],
            Self::Idled(seat) | Self::ChasedOff(seat) => vec![(seat, 0)],
        }
    }

    pub fn change_for(self, seat: Seat) -> Option<i64> {
        self.changes().into_iter().find(|(concerned, _)| *concerned == seat).map(|(_, change)| change)
    }
}

impl EventResult {
    pub fn omen(self) -> EventKind {
        match self {
            Self::Gold { .. } => EventKind::Gold,
            Self::Rain => EventKind::Rain,
            Self::Theft { .. } => EventKind::Theft,
            Self::ToughLuck { .. } => EventKind::ToughLuck,
        }
    }
}

impl RoyaleRound {
    /// The entrants who were chased off in this round, from the poorest up.
    pub fn chased_off(&self) -> impl DoubleEndedIterator<Item = Seat> {
        self.exploits
            .iter()
            .filter_map(|it| if let Incident::ChasedOff(seat) = it { Some(*seat) } else { None })
    }
}

/// Plays one round. The order of its draws is published in docs/fairness.md.
pub(super) fn play(runners: &mut [Runner], conditions: Conditions<'_>, dice: &mut dyn Dice) -> RoyaleRound {
    let Conditions { omen, hidden, cheers, cheers_pay } = conditions;
    let mut candy: Vec<i64> = runners.iter().map(Runner::candy).collect();
    let field: Vec<Seat> = (0..runners.len()).filter(|&seat| runners[seat].is_in()).collect();
    let open: Vec<Seat> = field.iter().copied().filter(|seat| !hidden.contains(seat)).collect();

    let mut exploits = deal_scenes(&shuffled(&open, dice), &mut candy, dice);
    let twist = resolve_event(omen, &ranked(&field, &candy, dice), &mut candy, dice);
    let favourite = most_cheered(cheers, dice);
    if let Some((district, _)) = favourite.filter(|_| cheers_pay) {
        field
            .iter()
            .filter(|&&seat| runners[seat].district == district)
            .for_each(|&seat| candy[seat] += CHEER);
    }
    field.iter().for_each(|&seat| runners[seat].hoards.push(candy[seat]));

    let poorest = ranked(&open, &candy, dice).into_iter().rev().take((open.len() / 3).max(1));
    for (seat, place) in poorest.zip((1..=field.len()).rev()) {
        runners[seat].place = Some(place);
        exploits.push(Incident::ChasedOff(seat));
    }
    RoyaleRound { exploits, twist, hidden, favourite }
}

fn deal_scenes(mut waiting: &[Seat], candy: &mut [i64], dice: &mut dyn Dice) -> Vec<Incident> {
    let mut exploits = Vec::new();
    for effect in SCENES.into_iter().cycle().skip(dice.below(SCENES.len(), Purpose::LOT)) {
        let mut amount = || dice.below(MAX_MOVED, Purpose::LOT) as i64 + 1;
        let exploit = match (effect, waiting) {
            (_, []) => break,
            (Effect::Steal, &[thief, victim, ..]) if candy[victim] > 0 => {
                Incident::Stole(thief, victim, amount().min(candy[victim]))
            }
            (Effect::Lose, &[seat, ..]) if candy[seat] > 0 => Incident::Lost(seat, amount().min(candy[seat])),
            (Effect::Find, &[seat, ..]) => Incident::Found(seat, amount()),
            (_, &[seat, ..]) => Incident::Idled(seat),
        };
        for (seat, change) in exploit.changes() {
            candy[seat] += change;
            waiting = &waiting[1..];
        }
        exploits.push(exploit);
    }
    exploits
}

/// Applies the announced event. `order` runs from the richest down, and has at least two seats.
fn resolve_event(omen: EventKind, order: &[Seat], candy: &mut [i64], dice: &mut dyn Dice) -> EventResult {
    let leader = order[0];
    let held = candy[order[0]];
    match omen {
        EventKind::Gold => {
            let finder = order[dice.below(order.len(), Purpose::LOT)];
            let amount = dice.below(MAX_GOLD, Purpose::LOT) as i64 + 1;
            candy[finder] += amount;
            EventResult::Gold { finder, amount }
        }
        EventKind::Rain => {
            order.iter().for_each(|&seat| candy[seat] += RAIN);
            EventResult::Rain
        }
        EventKind::Theft => {
            order.iter().step_by(2).for_each(|&seat| candy[seat] /= 2);
            EventResult::Theft { leader, lost: held - candy[leader] }
        }
        EventKind::ToughLuck => {
            for &seat in order[1..].iter().rev().take(held as usize / 2) {
                candy[leader] -= 1;
                candy[seat] += 1;
            }
            EventResult::ToughLuck { leader, given: held - candy[leader] }
        }
    }
}

/// The most cheered District and its cheers.
/// The tie-break is drawn even with no cheers, so that cheering never changes any other draw.
fn most_cheered(cheers: &[usize], dice: &mut dyn Dice) -> Option<(usize, usize)> {
    let districts: Vec<(usize, usize)> = cheers.iter().copied().enumerate().collect();
    shuffled(&districts, dice).into_iter().max_by_key(|&(_, cheers)| cheers).filter(|&(_, cheers)| cheers > 0)
}

/// Sorts seats from the richest down, breaking ties at random.
fn ranked(seats: &[Seat], candy: &[i64], dice: &mut dyn Dice) -> Vec<Seat> {
    let mut order = shuffled(seats, dice);
    order.sort_by_key(|&seat| -candy[seat]);
    order
}

pub(super) fn shuffled<T: Clone>(items: &[T], dice: &mut dyn Dice) -> Vec<T> {
    let mut items = items.to_vec();
    shuffle(&mut items, dice);
    items
}

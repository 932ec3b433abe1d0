//! A royale's state, and its two moves: entrants hide and the crowd cheers.

use std::str::FromStr;

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::round::{self, Conditions, RoyaleRound, Runner, shuffled};
use crate::games::candy::rules::round::draw_omen;
use crate::games::candy::rules::scene::ScenePack;
use crate::games::candy::rules::{DEFAULT_CANDY, EventKind};
use crate::rules::dice::{Dice, SEEDS, SealedDice};
use crate::rules::ids::MemberKey;
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::tags::Purpose;
use crate::rules::turns::{Crowd, TableRules, TimedRounds};

pub const MAX_RUNNERS: usize = 500;
pub const FILLED_TO: usize = 6;
pub const MAX_DISTRICTS: usize = 12;
/// Nobody can hide once this many entrants or fewer are left.
pub const NO_HIDING_AT: usize = 4;
pub const ROUND_TIME: SignedDuration = SignedDuration::from_secs(15);
pub const DEAL_DRAW: Purpose = Purpose::new("districts");
pub const ROUND_DRAW: Purpose = Purpose::new("round");

/// A District's index, counted from 0.
pub type District = usize;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Royale {
    /// The entrants, indexed by seat.
    pub runners: Vec<Runner>,
    pub districts: usize,
    /// If false, nobody hides and cheers move no candy, so that every entrant has the same chance.
    pub crowd_matters: bool,
    /// The event announced for the current round.
    pub omen: EventKind,
    pub rounds: Vec<RoyaleRound>,
    /// The server's own scenes. They only narrate what was drawn, and never affect the result.
    pub pack: ScenePack,
    /// Who cheers for which District in the current round.
    cheers: Vec<(MemberKey, District)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Move {
    #[strum(to_string = "hide")]
    Hide,
    #[strum(to_string = "cheer:{0}")]
    Cheer(District),
}

/// A round that has just opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenRound {
    pub number: u32,
    pub still_in: Vec<Seat>,
    /// The Districts that can be cheered.
    pub districts: Vec<District>,
}

impl FromStr for Move {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.strip_prefix("cheer:") {
            Some(district) => district.parse().map(Self::Cheer).or(Err(())),
            None => (text == "hide").then_some(Self::Hide).ok_or(()),
        }
    }
}

/// Makes dice from one draw of `dice`. A big round takes thousands of draws, so the proof records only this seed.
fn dice_seeded_by(dice: &mut dyn Dice, purpose: Purpose) -> SealedDice {
    SealedDice::seeded(dice.below(SEEDS, purpose) as u64)
}

impl Royale {
    pub fn new(entrants: usize, crowd_matters: bool, pack: ScenePack, dice: &mut dyn Dice) -> Self {
        let districts = (entrants / 2).clamp(2, MAX_DISTRICTS);
        let places: Vec<District> = (0..districts).cycle().take(entrants).collect();
        let runner = |district| Runner { district, hoards: vec![DEFAULT_CANDY], hid_in: None, place: None };
        let runners =
            shuffled(&places, &mut dice_seeded_by(dice, DEAL_DRAW)).into_iter().map(runner).collect();
        Self {
            runners,
            districts,
            crowd_matters,
            omen: draw_omen(dice),
            rounds: Vec::new(),
            pack,
            cheers: Vec::new(),
        }
    }

    pub fn still_in(&self) -> impl Iterator<Item = Seat> {
        (0..self.runners.len()).filter(|&seat| self.runners[seat].is_in())
    }

    pub fn winner(&self) -> Option<Seat> {
        self.still_in().next().filter(|_| self.still_in().count() == 1)
    }

    /// The entrants who are still in, from the richest down.
    pub fn leaders(&self) -> Vec<Seat> {
        let mut leaders: Vec<Seat> = self.still_in().collect();
        leaders.sort_by_key(|&seat| -self.runners[seat].candy());
        leaders
    }

    /// An entrant's final or current place. Entrants who are still in share a place if their candy is equal.
    pub fn place(&self, seat: Seat) -> usize {
        let richer =
            self.still_in().filter(|&other| self.runners[other].candy() > self.runners[seat].candy());
        self.runners[seat].place.unwrap_or_else(|| 1 + richer.count())
    }

    pub fn left_in(&self, district: District) -> usize {
        self.still_in().filter(|&seat| self.runners[seat].district == district).count()
    }

    pub fn open_round(&self) -> OpenRound {
        let districts = (0..self.districts).filter(|&district| self.left_in(district) > 0).collect();
        OpenRound { number: self.turn(), still_in: self.still_in().collect(), districts }
    }

    pub fn allows_hiding(&self) -> bool {
        self.crowd_matters && self.still_in().count() > NO_HIDING_AT
    }

    /// The entrants who tried to hide in a round, whether or not it worked.
    pub fn hiders(&self, round: u32) -> Vec<Seat> {
        (0..self.runners.len()).filter(|&seat| self.runners[seat].hid_in == Some(round)).collect()
    }
}

impl TableRules for Royale {
    type Move = Move;
    type MoveEvent = OpenRound;

    fn turn(&self) -> u32 {
        self.rounds.len() as u32 + 1
    }

    fn waiting_for(&self) -> Vec<Seat> {
        Vec::new()
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        let runner = &self.runners[seat];
        // An entrant hides once a game. A second click in the same round is accepted and changes nothing.
        let has_a_hide = runner.hid_in.is_none_or(|round| round == self.turn());
        (runner.is_in() && has_a_hide && self.allows_hiding()).then_some(Move::Hide).into_iter().collect()
    }

    fn play(&mut self, seat: Seat, _: Move, _: &mut dyn Dice) -> Vec<Self::MoveEvent> {
        self.runners[seat].hid_in = Some(self.turn());
        Vec::new()
    }

    fn default_move(&self, _: Seat, _: &mut dyn Dice) -> Move {
        Move::Hide
    }

    /// An entrant stays in the draw, so that leaving can't steer a pot.
    fn forfeit(&mut self, _: &[Seat], _: &mut dyn Dice) -> Vec<Self::MoveEvent> {
        Vec::new()
    }

    fn outcome(&self) -> Option<Outcome> {
        let winners = vec![self.winner()?];
        Some(Outcome {
            places: self.runners.iter().map(|runner| runner.place.unwrap_or(1)).collect(),
            winners,
        })
    }
}

impl Crowd for Royale {
    fn crowd_moves(&self, seat: Option<Seat>) -> Vec<Move> {
        let may_cheer = seat.is_none_or(|seat| !self.runners[seat].is_in()) && self.winner().is_none();
        (0..self.districts)
            .filter(|&district| may_cheer && self.left_in(district) > 0)
            .map(Move::Cheer)
            .collect()
    }

    fn play_from_crowd(&mut self, by: MemberKey, play: Move) -> Vec<Self::MoveEvent> {
        if let Move::Cheer(district) = play {
            self.cheers.retain(|(fan, _)| *fan != by);
            self.cheers.push((by, district));
        }
        Vec::new()
    }
}

impl TimedRounds for Royale {
    fn close_round(&mut self, dice: &mut dyn Dice) -> Vec<Self::MoveEvent> {
        let mut cheers = vec![0; self.districts];
        self.cheers.drain(..).for_each(|(_, district)| cheers[district] += 1);
        let hiders = self.hiders(self.turn());
        let hidden = if self.still_in().count() - hiders.len() < 2 { Vec::new() } else { hiders };
        let conditions =
            Conditions { omen: self.omen, hidden, cheers: &cheers, cheers_pay: self.crowd_matters };
        self.rounds.push(round::play(&mut self.runners, conditions, &mut dice_seeded_by(dice, ROUND_DRAW)));
        if self.winner().is_some() {
            return Vec::new();
        }
        self.omen = draw_omen(dice);
        vec![self.open_round()]
    }
}

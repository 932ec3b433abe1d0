//! A duel: a fight in which both sides choose a stance in secret each round.

use serde::{Deserialize, Serialize};

use super::combat::{Bout, Combatant, WeaponKind};
use super::round;
use super::skills::Skill;
use super::stable::Build;
use super::stance::{STANCES, Stance};
use crate::rules::dice::Dice;
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::turns::TableRules;

/// The power of every weapon on even terms.
pub const EVEN_POWER: i64 = 10;
/// The skills of the computer, and of a member who has chosen none.
pub const DEFAULT_SKILLS: [Skill; 2] = [Skill::Payback, Skill::Stonewall];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    pub bout: Bout,
    /// The stances of each round so far.
    pub stances: Vec<[Stance; 2]>,
    pub chosen: [Option<Stance>; 2],
    pub resigned: Vec<Seat>,
    /// Each side's skills. Without them the arithmetic is that of Caesar's fights, as in a show.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub skills: Option<[[Skill; 2]; 2]>,
}

/// A fighter on even terms, where no coins and no levels count. One who holds no weapon borrows a sword.
pub fn on_even_terms(build: Build, kind: Option<WeaponKind>) -> Combatant {
    build.with(Some((kind.unwrap_or(WeaponKind::Melee), EVEN_POWER)))
}

/// Both blows of a round without skills.
pub fn blows(usual: [i64; 2], stances: [Stance; 2]) -> [i64; 2] {
    [0, 1].map(|side| (usual[side] * stances[side].against(stances[1 - side]).percent() / 100).max(1))
}

impl Duel {
    pub fn new(bout: Bout, skills: Option<[[Skill; 2]; 2]>) -> Self {
        Self { bout, stances: Vec::new(), chosen: [None; 2], resigned: Vec::new(), skills }
    }

    fn is_over(&self) -> bool {
        !self.resigned.is_empty() || self.bout.is_over()
    }
}

impl TableRules for Duel {
    type Move = Stance;
    /// Both stances of a finished round.
    type MoveEvent = [Stance; 2];

    fn turn(&self) -> u32 {
        self.stances.len() as u32 + 1
    }

    fn waiting_for(&self) -> Vec<Seat> {
        (0..2).filter(|&seat| !self.is_over() && self.chosen[seat].is_none()).collect()
    }

    fn legal_moves(&self, _: Seat) -> Vec<Stance> {
        if self.is_over() { Vec::new() } else { STANCES.into() }
    }

    fn play(&mut self, seat: Seat, play: Stance, _: &mut dyn Dice) -> Vec<[Stance; 2]> {
        self.chosen[seat] = Some(play);
        let [Some(first), Some(second)] = self.chosen else { return Vec::new() };
        self.stances.push([first, second]);
        self.chosen = [None; 2];
        match self.skills.map(|skills| skills.map(|pair| pair.map(Skill::perk))) {
            Some([mine, theirs]) => round::fight(&mut self.bout, &self.stances, [&mine, &theirs], [false; 2]),
            None => self.bout.exchange(blows(self.bout.usual_damage(), [first, second])),
        }
        vec![[first, second]]
    }

    /// Picks a stance uniformly at random. The computer does too, since no rival can exploit that strategy.
    fn default_move(&self, _: Seat, dice: &mut dyn Dice) -> Stance {
        Stance::random(dice)
    }

    fn forfeit(&mut self, seats: &[Seat], _: &mut dyn Dice) -> Vec<[Stance; 2]> {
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

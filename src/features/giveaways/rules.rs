//! A giveaway's draws. Each picks an entrant by number, and is repeated if that entrant can't win.

use std::collections::HashSet;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::rules::dice::{Dice, SealedDice};
use crate::rules::ids::{GameId, MemberKey, RoleId};
use crate::rules::proof::Proof;
use crate::rules::range::Range;
use crate::rules::reward::RewardLabel;
use crate::rules::tags::{Kind, Purpose};

pub const KIND: Kind = Kind::new("giveaway");
pub const ENTRANT_DRAW: Purpose = Purpose::new("entrant");
pub const MAX_ENTRANTS: usize = 10_000;
pub const WINNERS: Range = Range::new(1, 20);
pub const MIN_DURATION: SignedDuration = SignedDuration::from_secs(10);
pub const MAX_DURATION: SignedDuration = SignedDuration::from_hours(30 * 24);
pub const MAX_PRIZE_LEN: usize = 200;
/// A drawing ends after ruling out this many entrants, since each check costs a call to Discord.
const MAX_RULED_OUT: usize = 1_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Giveaway {
    pub id: GameId,
    pub prize: String,
    pub host: Option<MemberKey>,
    pub started: Option<Timestamp>,
    pub places: usize,
    pub role: Option<RoleId>,
    pub reward: Option<RewardLabel>,
    /// The coins for each winner.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub coins: Option<i64>,
    /// The coins that the winner in each place has been paid.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub paid: Vec<i64>,
    pub ends: Timestamp,
    /// The highest entrant number given out. Entrants who have left keep theirs.
    pub entrants: usize,
    pub stage: GiveawayStage,
    pub dice: SealedDice,
    pub winners: Vec<GiveawayEntry>,
    /// The entrant numbers of the winners whom rerolls replaced, oldest first.
    replaced: Vec<usize>,
    /// The entrant number of each draw that hit someone who could not win. Numbers can repeat.
    passed_over: Vec<usize>,
    drawing: Option<Drawing>,
}

/// A draw or a reroll that is under way. Each entrant that it draws is checked before they win.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Drawing {
    /// The place that is being rerolled. None for the first draw.
    place: Option<usize>,
    /// The entrant who has been drawn but not checked yet.
    candidate: Option<GiveawayEntry>,
    /// The numbers of the entrants whom this drawing has found unable to win.
    ruled_out: Vec<usize>,
}

/// A place that has just been filled.
pub struct Win {
    pub place: usize,
    pub replaced: Option<GiveawayEntry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum GiveawayStage {
    Open,
    Drawn,
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GiveawayEntry {
    /// The entrant's number, from 1 in the order of entering.
    pub number: usize,
    pub member: MemberKey,
    /// True if the entrant has left the giveaway or has been forgotten.
    pub is_out: bool,
}

impl Giveaway {
    pub fn new(id: GameId, prize: String, ends: Timestamp, dice: SealedDice) -> Self {
        let (winners, replaced, passed_over) = Default::default();
        let stage = GiveawayStage::Open;
        Self {
            id,
            prize,
            host: None,
            started: None,
            drawing: None,
            places: 1,
            role: None,
            reward: None,
            coins: None,
            paid: Vec::new(),
            ends,
            entrants: 0,
            stage,
            dice,
            winners,
            replaced,
            passed_over,
        }
    }

    /// Closes the entries, and starts to fill as many places as there are entrants for.
    pub fn begin_draw(&mut self) {
        self.stage = GiveawayStage::Drawn;
        self.drawing = Some(Drawing::default());
    }

    pub fn begin_reroll(&mut self, place: usize) {
        self.drawing = Some(Drawing { place: Some(place), ..Drawing::default() });
    }

    pub fn is_drawing(&self) -> bool {
        self.drawing.is_some()
    }

    pub fn candidate(&self) -> Option<GiveawayEntry> {
        self.drawing.as_ref()?.candidate
    }

    /// The next entrant to check. None ends the drawing, because it is complete or nobody is left.
    pub fn next_candidate(&mut self, entries: &[GiveawayEntry]) -> Option<GiveawayEntry> {
        let mut drawing = self.drawing.take()?;
        let has_vacancy = drawing.place.is_some() || self.winners.len() < self.places;
        if drawing.candidate.is_none() && has_vacancy && drawing.ruled_out.len() < MAX_RULED_OUT {
            drawing.candidate = self.draw_one(entries, &drawing.ruled_out);
        }
        let candidate = drawing.candidate?;
        self.drawing = Some(drawing);
        Some(candidate)
    }

    pub fn accept_candidate(&mut self) -> Option<Win> {
        let drawing = self.drawing.as_mut()?;
        let winner = drawing.candidate.take()?;
        let Some(place) = drawing.place else {
            self.winners.push(winner);
            return Some(Win { place: self.winners.len() - 1, replaced: None });
        };
        let replaced = std::mem::replace(&mut self.winners[place], winner);
        self.replaced.push(replaced.number);
        self.drawing = None;
        Some(Win { place, replaced: Some(replaced) })
    }

    pub fn pass_over_candidate(&mut self) {
        if let Some(drawing) = &mut self.drawing
            && let Some(candidate) = drawing.candidate.take()
        {
            drawing.ruled_out.push(candidate.number);
            self.passed_over.push(candidate.number);
        }
    }

    /// Whether the entrant is still in, and has not won this giveaway before.
    pub fn could_win(&self, entry: &GiveawayEntry) -> bool {
        !entry.is_out && !self.has_won(entry)
    }

    pub fn rerolls(&self) -> usize {
        self.replaced.len()
    }

    pub fn entrants_passed_over(&self) -> usize {
        self.passed_over.iter().collect::<HashSet<_>>().len()
    }

    fn has_won(&self, entry: &GiveawayEntry) -> bool {
        self.replaced.contains(&entry.number) || self.winners.iter().any(|won| won.number == entry.number)
    }

    fn draw_one(&mut self, entries: &[GiveawayEntry], ruled_out: &[usize]) -> Option<GiveawayEntry> {
        entries.iter().find(|it| self.could_win(it) && !ruled_out.contains(&it.number))?;
        loop {
            let drawn = entries[self.dice.below(entries.len(), ENTRANT_DRAW)];
            if self.has_won(&drawn) {
                continue;
            }
            if !drawn.is_out && !ruled_out.contains(&drawn.number) {
                return Some(drawn);
            }
            self.passed_over.push(drawn.number);
        }
    }

    /// The code by which an entrant finds their number in the proof. It holds no Discord id.
    pub fn ticket(&self, member: MemberKey) -> String {
        hex::encode(&Sha256::digest(format!("ticket {} {member}", self.dice.secret.reveal()))[..4])
    }

    pub fn proof(&self, entries: &[GiveawayEntry]) -> Proof {
        let setting = [format!("winners {}", self.places)]
            .into_iter()
            .chain(self.replaced.iter().map(|number| format!("replaced {number}")))
            .chain(self.passed_over.iter().map(|number| format!("passed over {number}")))
            .chain(entries.iter().map(|it| format!("entrant {} {}", it.number, self.ticket(it.member))));
        Proof::new(self.id, KIND, &self.dice, Vec::new()).in_setting(setting.collect())
    }
}

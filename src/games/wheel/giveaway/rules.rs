//! A giveaway's draws. Each names an entrant by number, and is made again if that one can't win.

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
pub const MOST_ENTRANTS: usize = 10_000;
pub const WINNERS: Range = Range::new(1, 20);
pub const SHORTEST: SignedDuration = SignedDuration::from_secs(10);
pub const LONGEST_RUN: SignedDuration = SignedDuration::from_hours(30 * 24);
pub const LONGEST_PRIZE: usize = 200;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Giveaway {
    pub id: GameId,
    pub prize: String,
    pub places: usize,
    pub role: Option<RoleId>,
    pub reward: Option<RewardLabel>,
    pub ends: Timestamp,
    pub entrants: usize,
    pub stage: GiveawayStage,
    pub dice: SealedDice,
    pub winners: Vec<Entrance>,
    /// The numbers of winners whom a reroll replaced, in its order.
    replaced: Vec<usize>,
    /// Numbers that were drawn after their entrants were banned or forgotten.
    passed_over: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GiveawayStage {
    Open,
    Drawn,
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrance {
    /// From 1, in the order of entering.
    pub number: usize,
    pub member: MemberKey,
    pub is_out: bool,
}

impl Giveaway {
    pub fn new(id: GameId, prize: String, ends: Timestamp, dice: SealedDice) -> Self {
        let (winners, replaced, passed_over) = Default::default();
        let stage = GiveawayStage::Open;
        Self {
            id,
            prize,
            places: 1,
            role: None,
            reward: None,
            ends,
            entrants: 0,
            stage,
            dice,
            winners,
            replaced,
            passed_over,
        }
    }

    /// Fills as many places as there are entrants for.
    pub fn draw(&mut self, entrances: &[Entrance]) {
        self.stage = GiveawayStage::Drawn;
        while self.winners.len() < self.places
            && let Some(winner) = self.draw_one(entrances)
        {
            self.winners.push(winner);
        }
    }

    /// None, with nothing changed, where nobody is left to take the place.
    pub fn reroll(&mut self, place: usize, entrances: &[Entrance]) -> Option<Entrance> {
        let new = self.draw_one(entrances)?;
        self.replaced.push(std::mem::replace(&mut self.winners[place], new).number);
        Some(new)
    }

    fn draw_one(&mut self, entrances: &[Entrance]) -> Option<Entrance> {
        let has_won = |it: &Entrance| {
            self.replaced.contains(&it.number) || self.winners.iter().any(|won| won.number == it.number)
        };
        entrances.iter().find(|it| !it.is_out && !has_won(it))?;
        loop {
            let drawn = entrances[self.dice.below(entrances.len(), ENTRANT_DRAW)];
            match (has_won(&drawn), drawn.is_out) {
                (false, false) => return Some(drawn),
                (false, true) => self.passed_over.push(drawn.number),
                (true, _) => {}
            }
        }
    }

    /// Told to an entrant with their number, so that they can find their place in the proof. It holds no Discord id.
    pub fn ticket(&self, member: MemberKey) -> String {
        hex::encode(&Sha256::digest(format!("ticket {} {member}", self.dice.secret.reveal()))[..4])
    }

    pub fn proof(&self, entrances: &[Entrance]) -> Proof {
        let setting = [format!("winners {}", self.places)]
            .into_iter()
            .chain(self.replaced.iter().map(|number| format!("replaced {number}")))
            .chain(self.passed_over.iter().map(|number| format!("passed over {number}")))
            .chain(entrances.iter().map(|it| format!("entrant {} {}", it.number, self.ticket(it.member))));
        Proof::new(self.id, KIND, &self.dice, Vec::new()).in_setting(setting.collect())
    }
}

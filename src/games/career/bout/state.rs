//! What a bout on the road keeps beside its rounds.

use serde::{Deserialize, Serialize};

use crate::games::arena::rules::WeaponId;
use crate::games::arena::rules::finds::Find;
use crate::games::career::components::BoutKind;
use crate::games::career::rules::fight::MAX_ROUNDS;
use crate::games::career::rules::opponents::Opponent;
use crate::games::career::rules::{AID, Gains};
use crate::games::career::store::fights::{Details, Loaded, PAID_BOUT};
use crate::rules::tags::Kind;
use crate::rules::wallet::{Item, Wallet};
use crate::store::Tx;

const PRACTICE: Kind = Kind::new("practice");

pub type LoadedBout = Loaded<RoadBout>;

#[derive(Serialize, Deserialize)]
pub struct RoadBout {
    pub kind: BoutKind,
    pub opponent: Opponent,
    /// How many of the opponent's stars the member had at the start.
    pub stars: usize,
    /// The coins for a win.
    pub prize: i64,
    /// The member's weapon, if it is a found one.
    pub weapon: Option<Find>,
    pub has_hints: bool,
    pub is_over: bool,
    /// What a paid bout brought, once it is over.
    pub earnings: Option<Earnings>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Earnings {
    pub gains: Gains,
    pub coins: i64,
    /// The coins that did not fit into a full wallet.
    pub overflow: i64,
    /// The weapon that dropped, or that gained power.
    pub weapon: Option<WeaponId>,
}

impl BoutKind {
    pub fn stored_as(self) -> Kind {
        match self {
            Self::Paid => PAID_BOUT,
            Self::Practice => PRACTICE,
        }
    }
}

impl Details for RoadBout {
    fn kind(&self) -> Kind {
        self.kind.stored_as()
    }

    fn is_open(&self) -> bool {
        !self.is_over
    }

    fn opponent(&self) -> String {
        self.opponent.to_string()
    }
}

impl LoadedBout {
    /// The item that the member could spend now: a shield while they stand, and a life once they are down.
    pub fn aid_on_offer(&self, tx: &Tx, wallet: Wallet) -> Option<Item> {
        let (fight, details) = (&self.stored.fight, &self.stored.details);
        let item = match fight.is_won() {
            _ if details.is_over || details.kind == BoutKind::Practice => return None,
            None if !fight.is_shielded => Item::Shields,
            Some(false) if fight.is_down() && !fight.has_given_up && fight.round() <= MAX_ROUNDS as usize => {
                Item::Lives
            }
            _ => return None,
        };
        (self.has_aid_left(tx) && wallet.of(item) > 0).then_some(item)
    }

    pub fn has_aid_left(&self, tx: &Tx) -> bool {
        let mut aid = self.career.aid;
        aid.fill(AID, tx.now, tx.settings.today(tx.now));
        aid.left > 0
    }
}

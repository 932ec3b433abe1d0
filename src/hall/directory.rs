//! All that the games and features have said of themselves. Shared code walks these lists, and names no game.

use std::sync::Arc;

use super::callback::Callback;
use super::controls::Shortcut;
use super::error::Result;
use super::goals::{Achievement, Quest};
use super::leaderboard::Leaderboard;
use super::proofs::{ProofKind, ToldDraw};
use super::shelf::Shelf;
use super::tables::kinds::TableKinds;
use super::tables::spec::Switch;
use super::topic::{Pitch, Topic, TryOut};
use crate::chat::reply::Button;
use crate::rules::ids::ChannelId;
use crate::rules::proof::{Flaw, Proof};
use crate::rules::tags::{Kind, Reason};
use crate::store::{Storage, Tx};
use crate::words::{Languages, Phrase, Words};

#[derive(Default)]
pub struct Directory {
    pub tables: TableKinds,
    pub switches: Vec<Switch>,
    pub leaderboards: Vec<Leaderboard>,
    pub topics: Vec<Topic>,
    /// Each for the topic of that name.
    pub topic_buttons: Vec<(&'static str, Shortcut)>,
    pub pitches: Vec<Pitch>,
    pub try_outs: Vec<TryOut>,
    pub proofs: Vec<ProofKind>,
    pub wares: Vec<Ware>,
    /// Each gives the names that a game shows, for a manager who strikes one.
    pub name_lists: Vec<Callback<Tx, (), Vec<String>>>,
    pub shelves: Vec<Arc<dyn Shelf>>,
    pub quests: Vec<Quest>,
    /// From the easiest to the hardest.
    pub achievements: Vec<Achievement>,
    /// How the ledger words each reason.
    pub reasons: Vec<(Reason, Phrase)>,
    pub storage: Storage,
    pub languages: Languages,
}

/// Something that a game sells. Its button stands wherever a member sees their wallet.
pub struct Ware {
    pub shortcut: Shortcut,
    /// Its line in a channel's shop.
    pub offer: Callback<Tx, ChannelId, Phrase>,
}

impl Directory {
    pub fn leaderboard(&self, name: &str) -> Option<&Leaderboard> {
        self.leaderboards.iter().find(|leaderboard| leaderboard.name.as_str() == name)
    }

    pub fn proof_kind(&self, kind: &Kind) -> Option<&ProofKind> {
        self.proofs.iter().find(|proof| proof.kind == *kind)
    }

    pub fn ware_buttons(&self, words: &Words) -> impl Iterator<Item = Button> {
        self.wares.iter().map(move |ware| ware.shortcut.button(words))
    }

    /// What each draw meant, if the proof holds.
    pub fn replay(&self, proof: &Proof) -> Result<Vec<ToldDraw>, Flaw> {
        proof.check()?;
        self.proof_kind(&proof.kind).ok_or(Flaw::UnknownKind)?.tell(&proof.draws)
    }

    pub(super) fn absorb(&mut self, other: Self) {
        self.tables.absorb(other.tables);
        for switch in other.switches {
            if !self.switches.iter().any(|known| known.name == switch.name) {
                self.switches.push(switch);
            }
        }
        self.leaderboards.extend(other.leaderboards);
        self.leaderboards.sort_by_key(|leaderboard| leaderboard.position);
        self.topics.extend(other.topics);
        self.topic_buttons.extend(other.topic_buttons);
        self.pitches.extend(other.pitches);
        self.try_outs.extend(other.try_outs);
        self.try_outs.sort_by_key(|try_out| try_out.position);
        self.proofs.extend(other.proofs);
        self.wares.extend(other.wares);
        self.name_lists.extend(other.name_lists);
        self.shelves.extend(other.shelves);
        self.quests.extend(other.quests);
        self.achievements.extend(other.achievements);
        self.reasons.extend(other.reasons);
        self.storage.absorb(other.storage);
    }
}

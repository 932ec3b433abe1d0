//! A game or feature describes itself once, and is handed to the hall.

use std::sync::Arc;

use serde_json::Value;

use super::callback::AsyncCallback;
use super::command::Command;
use super::context::{Context, EventListener};
use super::control_route::ControlRoute;
use super::controls::Shortcut;
use super::directory::{Directory, Ware};
use super::goals::{Achievement, Quest};
use super::jobs::RunJob;
use super::leaderboard::Leaderboard;
use super::proofs::{DrawKind, ProofKind};
use super::shelf::Shelf;
use super::tables::game::Game;
use super::tables::kinds::TableKind;
use super::tables::spec::Switch;
use super::tables::usual;
use super::topic::{Pitch, Topic, TryOut, Wording};
use super::tournaments::spec::knockout_of;
use crate::rules::event::Event;
use crate::rules::ids::ChannelId;
use crate::rules::tags::Reason;
use crate::store::{Job, Storage, Tx};
use crate::words::Phrase;

pub type Declaration = Box<dyn FnOnce(&Directory) -> Command>;
pub type JobReader = fn(Value) -> serde_json::Result<Box<dyn RunJob>>;

#[derive(Default)]
pub struct Feature {
    pub(super) directory: Directory,
    pub(super) commands: Vec<Declaration>,
    pub(super) controls: Vec<ControlRoute>,
    pub(super) jobs: Vec<(&'static str, JobReader)>,
    pub(super) listeners: Vec<EventListener>,
    pub(super) english: Vec<&'static str>,
}

impl Feature {
    pub fn new() -> Self {
        Self::default()
    }

    /// A table with the usual command (`start`, then these subcommands, `board` and `resign`) and help.
    pub fn game<G: Game>(tagline: Wording, subcommands: impl IntoIterator<Item = Command>) -> Self {
        Self::new()
            .table::<G>()
            .command(usual::game_command::<G>(subcommands))
            .topic(usual::topic::<G>())
            .pitch(usual::pitch::<G>(tagline))
    }

    /// With the switch, the leaderboard, the proofs and the tournament that its spec asks for.
    pub fn table<G: Game>(mut self) -> Self {
        let table = TableKind::of::<G>();
        let tournament = knockout_of(&table);
        self.directory.switches.push(table.spec.switch.clone());
        self.directory.leaderboards.extend(table.spec.leaderboard.clone());
        for kind in [table].into_iter().chain(tournament) {
            let (name, title) = (kind.spec.kind.clone(), kind.spec.title.clone());
            let draws = kind
                .spec
                .draws
                .clone()
                .map(|own| [own, vec![DrawKind::reward(kind.spec.most_seats())]].concat());
            self.directory.proofs.extend(draws.map(|draws| ProofKind { kind: name, title, draws }));
            self.directory.tables.add(kind);
        }
        self
    }

    pub fn command(self, command: Command) -> Self {
        self.listing_command(|_| command)
    }

    /// A command whose choices depend on what else the hall has.
    pub fn listing_command(mut self, declare: impl FnOnce(&Directory) -> Command + 'static) -> Self {
        self.commands.push(Box::new(declare));
        self
    }

    pub fn controls(mut self, routes: impl IntoIterator<Item = ControlRoute>) -> Self {
        self.controls.extend(routes);
        self
    }

    pub fn job<J: Job + RunJob + 'static>(mut self) -> Self {
        self.jobs.push((J::TAG, |fields| Ok(Box::new(serde_json::from_value::<J>(fields)?))));
        self
    }

    /// `hear` is an `async fn(&mut Context, &Event) -> Result<()>`.
    pub fn listener(mut self, hear: impl for<'a> AsyncCallback<'a, Context, Event, ()>) -> Self {
        self.listeners.push(Arc::new(hear));
        self
    }

    pub fn switch(mut self, switch: Switch) -> Self {
        self.directory.switches.push(switch);
        self
    }

    pub fn leaderboard(mut self, leaderboard: Leaderboard) -> Self {
        self.directory.leaderboards.push(leaderboard);
        self
    }

    pub fn topic(mut self, topic: Topic) -> Self {
        self.directory.topics.push(topic);
        self
    }

    /// Adds a button to another feature's page of help.
    pub fn topic_button(mut self, topic: &'static str, shortcut: Shortcut) -> Self {
        self.directory.topic_buttons.push((topic, shortcut));
        self
    }

    pub fn pitch(mut self, pitch: Pitch) -> Self {
        self.directory.pitches.push(pitch);
        self
    }

    pub fn try_out(mut self, position: u8, line: &'static str, title: Phrase, blurb: Phrase) -> Self {
        self.directory.try_outs.push(TryOut { title, blurb, line, position });
        self
    }

    /// For dice that are thrown away from a table.
    pub fn proof(mut self, proof: ProofKind) -> Self {
        self.directory.proofs.push(proof);
        self
    }

    pub fn ware(
        mut self,
        shortcut: Shortcut,
        offer: impl for<'a> AsyncCallback<'a, Tx, ChannelId, Phrase>,
    ) -> Self {
        self.directory.wares.push(Ware { shortcut, offer: Arc::new(offer) });
        self
    }

    /// `list` gives the typed names that this feature keeps. Its listener takes one away at [`Event::Struck`].
    pub fn names(mut self, list: impl for<'a> AsyncCallback<'a, Tx, (), Vec<String>>) -> Self {
        self.directory.name_lists.push(Arc::new(list));
        self
    }

    pub fn shelf(mut self, shelf: impl Shelf + 'static) -> Self {
        self.directory.shelves.push(Arc::new(shelf));
        self
    }

    pub fn quests(mut self, quests: Vec<Quest>) -> Self {
        self.directory.quests.extend(quests);
        self
    }

    pub fn achievements(mut self, achievements: Vec<Achievement>) -> Self {
        self.directory.achievements.extend(achievements);
        self
    }

    pub fn ledger_reason(mut self, reason: Reason, wording: Phrase) -> Self {
        self.directory.reasons.push((reason, wording));
        self
    }

    pub fn storage(mut self, storage: Storage) -> Self {
        self.directory.storage.absorb(storage);
        self
    }

    /// A Fluent file, for a game whose words are not in `locales/`.
    pub fn english(mut self, file: &'static str) -> Self {
        self.english.push(file);
        self
    }
}

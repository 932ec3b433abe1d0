//! A game or feature describes itself once, and is handed to the hall.

use std::sync::Arc;

use serde_json::Value;

use super::callback::AsyncCallback;
use super::command::Command;
use super::component_route::ComponentRoute;
use super::components::Shortcut;
use super::context::{Context, EventListener};
use super::goals::{Achievement, Quest};
use super::help::{DemoCard, HelpBlurb, HelpPage, Wording};
use super::jobs::RunJob;
use super::leaderboard::Leaderboard;
use super::proofs::{DrawKind, ProofKind};
use super::registry::{Registry, ShopLink};
use super::shop::ShopProvider;
use super::tables::defaults;
use super::tables::game::Game;
use super::tables::kinds::TableKind;
use super::tables::spec::Switch;
use super::tournaments::spec::knockout_of;
use crate::i18n::LocalisedText;
use crate::rules::event::Event;
use crate::rules::ids::ChannelId;
use crate::rules::tags::Reason;
use crate::store::{Job, Storage, Tx};

pub type Declaration = Box<dyn FnOnce(&Registry) -> Command>;
pub type JobReader = fn(Value) -> serde_json::Result<Box<dyn RunJob>>;

#[derive(Default)]
pub struct Feature {
    pub(super) registry: Registry,
    pub(super) commands: Vec<Declaration>,
    pub(super) components: Vec<ComponentRoute>,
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
            .command(defaults::game_command::<G>(subcommands))
            .help_page(defaults::help_page::<G>())
            .help_blurb(defaults::help_blurb::<G>(tagline))
    }

    /// With the switch, the leaderboard, the proofs and the tournament that its spec asks for.
    pub fn table<G: Game>(mut self) -> Self {
        let table = TableKind::of::<G>();
        let tournament = knockout_of(&table);
        self.registry.switches.push(table.spec.switch.clone());
        self.registry.leaderboards.extend(table.spec.leaderboard.clone());
        for kind in [table].into_iter().chain(tournament) {
            let name = kind.spec.kind.clone();
            let title = kind.spec.title.clone();
            let draws = kind
                .spec
                .draws
                .clone()
                .map(|own| [own, vec![DrawKind::reward(kind.spec.max_seats())]].concat());
            self.registry.proofs.extend(draws.map(|draws| ProofKind { kind: name, title, draws }));
            self.registry.tables.add(kind);
        }
        self
    }

    pub fn command(self, command: Command) -> Self {
        self.listing_command(|_| command)
    }

    /// A command whose choices depend on what else the hall has.
    pub fn listing_command(mut self, declare: impl FnOnce(&Registry) -> Command + 'static) -> Self {
        self.commands.push(Box::new(declare));
        self
    }

    pub fn components(mut self, routes: impl IntoIterator<Item = ComponentRoute>) -> Self {
        self.components.extend(routes);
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
        self.registry.switches.push(switch);
        self
    }

    pub fn leaderboard(mut self, leaderboard: Leaderboard) -> Self {
        self.registry.leaderboards.push(leaderboard);
        self
    }

    pub fn help_page(mut self, help_page: HelpPage) -> Self {
        self.registry.help_pages.push(help_page);
        self
    }

    /// Adds a button to another feature's page of help.
    pub fn help_button(mut self, help_page: &'static str, shortcut: Shortcut) -> Self {
        self.registry.help_buttons.push((help_page, shortcut));
        self
    }

    pub fn help_blurb(mut self, help_blurb: HelpBlurb) -> Self {
        self.registry.help_blurbs.push(help_blurb);
        self
    }

    pub fn demo_card(
        mut self,
        position: u8,
        line: &'static str,
        title: LocalisedText,
        blurb: LocalisedText,
    ) -> Self {
        self.registry.demo_cards.push(DemoCard { title, blurb, line, position });
        self
    }

    /// For dice that are thrown away from a table.
    pub fn proof(mut self, proof: ProofKind) -> Self {
        self.registry.proofs.push(proof);
        self
    }

    pub fn shop_link(
        mut self,
        shortcut: Shortcut,
        offer: impl for<'a> AsyncCallback<'a, Tx, ChannelId, LocalisedText>,
    ) -> Self {
        self.registry.shop_links.push(ShopLink { shortcut, offer: Arc::new(offer) });
        self
    }

    /// `list` gives the typed names that this feature keeps. Its listener takes one away at [`Event::Struck`].
    pub fn names(mut self, list: impl for<'a> AsyncCallback<'a, Tx, (), Vec<String>>) -> Self {
        self.registry.name_lists.push(Arc::new(list));
        self
    }

    pub fn shop_provider(mut self, shop_provider: impl ShopProvider + 'static) -> Self {
        self.registry.shop_providers.push(Arc::new(shop_provider));
        self
    }

    pub fn quests(mut self, quests: Vec<Quest>) -> Self {
        self.registry.quests.extend(quests);
        self
    }

    pub fn achievements(mut self, achievements: Vec<Achievement>) -> Self {
        self.registry.achievements.extend(achievements);
        self
    }

    pub fn ledger_reason(mut self, reason: Reason, wording: LocalisedText) -> Self {
        self.registry.reasons.push((reason, wording));
        self
    }

    pub fn storage(mut self, storage: Storage) -> Self {
        self.registry.storage.absorb(storage);
        self
    }

    /// A Fluent file, for a game whose words are not in `locales/`.
    pub fn english(mut self, file: &'static str) -> Self {
        self.english.push(file);
        self
    }
}

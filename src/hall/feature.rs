//! The builder with which a game or feature declares its commands, components, jobs and data to the hall.

use std::sync::Arc;

use serde_json::Value;

use super::callback::AsyncCallback;
use super::command::Command;
use super::component_route::ComponentRoute;
use super::components::Shortcut;
use super::context::{Context, EventListener, RequestHook};
use super::goals::{Achievement, Quest};
use super::help::{DemoCard, DemoRoutine, HelpBlurb, HelpPage, Wording};
use super::jobs::RunJob;
use super::leaderboard::Leaderboard;
use super::proofs::{DrawKind, ProofKind};
use super::registry::{Registry, ShopLink, Switch};
use super::reward_stock::RewardStock;
use super::sections::{Section, SectionMaker, Subject};
use super::shop::ShopProvider;
use super::tables::defaults;
use super::tables::extensions::Extensions;
use super::tables::game::Game;
use super::tables::kinds::TableKind;
use crate::chat::request::Request;
use crate::rules::dice::Secret;
use crate::rules::ids::GameId;
use crate::rules::ids::UserId;
use crate::rules::proof::Proof;
use crate::rules::tags::FeatureId;
use crate::rules::wallet::Item;
use crate::store::CallerCheck;

use super::tournaments::spec::knockout_of;
use crate::i18n::LocalisedText;
use crate::rules::event::Event;
use crate::rules::ids::ChannelId;
use crate::rules::tags::Reason;
use crate::store::{Job, Storage, Tx};

pub(super) struct JobRoute {
    pub tag: &'static str,
    pub feature: FeatureId,
    pub runs_while_off: bool,
    pub read: fn(Value) -> serde_json::Result<Box<dyn RunJob>>,
}

pub struct Feature {
    pub(super) id: FeatureId,
    pub(super) registry: Registry,
    pub(super) commands: Vec<Command>,
    /// Subcommands for other features' commands, each with the name of that command.
    pub(super) subcommands: Vec<(&'static str, Command)>,
    pub(super) components: Vec<ComponentRoute>,
    pub(super) jobs: Vec<JobRoute>,
    pub(super) listeners: Vec<EventListener>,
    pub(super) request_hooks: Vec<(CallerCheck, RequestHook)>,
    pub(super) english: Vec<&'static str>,
}

impl Feature {
    /// A feature that is always on. Its id is stored, so a released one never changes.
    pub fn new(id: impl Into<String>) -> Self {
        Self {
            id: id.into().into(),
            registry: Registry::default(),
            commands: Vec::new(),
            subcommands: Vec::new(),
            components: Vec::new(),
            jobs: Vec::new(),
            listeners: Vec::new(),
            request_hooks: Vec::new(),
            english: Vec::new(),
        }
    }

    /// A feature that managers can switch off for their server, by its id in `/setup feature`.
    pub fn optional(id: impl Into<String>, title: LocalisedText) -> Self {
        Self::new(id).with_switch(title, false)
    }

    /// A game, which managers can switch off for their server or in one channel.
    pub fn game(id: impl Into<String>, title: LocalisedText) -> Self {
        Self::new(id).with_switch(title, true)
    }

    /// A game with a table, help, and a command that has `start`, these subcommands, `board` and `resign`.
    pub fn table_game<G: Game>(
        extensions: Extensions<G>,
        tagline: Wording,
        subcommands: impl IntoIterator<Item = Command>,
    ) -> Self {
        let spec = G::spec();
        Self::game(spec.kind.as_str(), spec.title)
            .table(extensions)
            .command(defaults::game_command::<G>(subcommands))
            .help_page(defaults::help_page::<G>())
            .help_blurb(defaults::help_blurb::<G>(tagline))
    }

    fn with_switch(mut self, title: LocalisedText, is_per_channel: bool) -> Self {
        self.registry.switches.push(Switch { feature: self.id.clone(), title, is_per_channel });
        self
    }

    /// Adds a kind of table, with the leaderboard, the proofs and the tournament that its spec asks for.
    pub fn table<G: Game>(mut self, extensions: Extensions<G>) -> Self {
        let table = TableKind::of(self.id.clone(), extensions);
        let tournament = knockout_of(&table);
        self.registry.leaderboards.extend(table.spec.leaderboard.clone());
        for kind in [table].into_iter().chain(tournament) {
            if let Some(draws) = &kind.spec.draws {
                self.registry.proofs.push(ProofKind {
                    kind: kind.spec.kind.clone(),
                    title: kind.spec.title.clone(),
                    draws: [&draws[..], &[DrawKind::reward(kind.spec.max_seats())]].concat(),
                    setting_note: None,
                });
            }
            self.registry.tables.add(kind);
        }
        self
    }

    pub fn command(mut self, command: Command) -> Self {
        self.commands.push(command);
        self
    }

    /// Adds a subcommand to another feature's command, such as `setup`.
    /// It gets the flags of that command too, such as `for_managers`.
    pub fn subcommand(mut self, group: &'static str, command: Command) -> Self {
        self.subcommands.push((group, command));
        self
    }

    /// Adds the handlers of buttons, menus and modals.
    pub fn components(mut self, routes: impl IntoIterator<Item = ComponentRoute>) -> Self {
        self.components.extend(routes);
        self
    }

    /// Adds a job that waits while the feature is switched off.
    pub fn job<J: Job + RunJob + 'static>(self) -> Self {
        self.with_job::<J>(false)
    }

    /// Adds a job that finishes what is under way, and so runs while the feature is switched off too.
    pub fn job_while_off<J: Job + RunJob + 'static>(self) -> Self {
        self.with_job::<J>(true)
    }

    fn with_job<J: Job + RunJob + 'static>(mut self, runs_while_off: bool) -> Self {
        self.jobs.push(JobRoute {
            tag: J::TAG,
            feature: self.id.clone(),
            runs_while_off,
            read: |fields| Ok(Box::new(serde_json::from_value::<J>(fields)?)),
        });
        self
    }

    /// Adds a listener for every published event. `hear` is an `async fn(&mut Context, &Event) -> Result<()>`.
    pub fn listener(mut self, hear: impl for<'a> AsyncCallback<'a, Context, Event, ()>) -> Self {
        self.listeners.push(Arc::new(hear));
        self
    }

    /// Runs `hook` before the handler of every request for whose caller `check` finds rows.
    pub fn before_request(
        mut self,
        check: CallerCheck,
        hook: impl for<'a> AsyncCallback<'a, Context, Request, ()>,
    ) -> Self {
        self.registry.storage.caller_checks.push(check);
        self.request_hooks.push((check, Arc::new(hook)));
        self
    }

    /// Lets the hall ask whether a user is banned, so that it can keep them from tables and prizes.
    pub fn ban_check(mut self, is_banned: impl for<'a> AsyncCallback<'a, Tx, UserId, bool>) -> Self {
        self.registry.ban_checks.push(Arc::new(is_banned));
        self
    }

    /// Lets tables be played for this feature's rewards.
    pub fn reward_stock(mut self, stock: impl RewardStock + 'static) -> Self {
        self.registry.reward_stock = Some(Arc::new(stock));
        self
    }

    /// Adds a section to an export, for data that is kept by a user's id and not by their account.
    pub fn export_section(
        mut self,
        name: &'static str,
        read: impl for<'a> AsyncCallback<'a, Tx, UserId, Vec<Value>>,
    ) -> Self {
        self.registry.export_sections.push((name, Arc::new(read)));
        self
    }

    pub fn leaderboard(mut self, leaderboard: Leaderboard) -> Self {
        self.registry.leaderboards.push(leaderboard);
        self
    }

    pub fn help_page(mut self, help_page: HelpPage) -> Self {
        self.registry.help_pages.push(&self.id, help_page);
        self
    }

    /// Adds a button to another feature's page of help.
    pub fn help_button(mut self, help_page: &'static str, shortcut: Shortcut) -> Self {
        self.registry.help_buttons.push((help_page, shortcut));
        self
    }

    /// Adds the feature's two lines to the first page of `/help`.
    pub fn help_blurb(mut self, help_blurb: HelpBlurb) -> Self {
        self.registry.help_blurbs.push(&self.id, help_blurb);
        self
    }

    /// Adds a card to the playground's first screen. A click on it types `line`.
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

    /// Has the playground's made-up members play this feature once a day. See [`DemoRoutine`].
    pub fn demo_routine(mut self, command: &'static str, presses: &'static [&'static str]) -> Self {
        self.registry.demo_routines.push(DemoRoutine { command, presses });
        self
    }

    /// Adds text and buttons to another feature's screen, such as `profile`. `make` may only read.
    pub fn section(
        mut self,
        screen: &'static str,
        make: impl for<'a> AsyncCallback<'a, Tx, Subject, Section>,
    ) -> Self {
        self.registry.sections.push(&self.id, SectionMaker { screen, make: Arc::new(make) });
        self
    }

    /// Lets `/verify` check draws that are made outside a table.
    pub fn proof(mut self, proof: ProofKind) -> Self {
        self.registry.proofs.push(proof);
        self
    }

    /// Lets `/verify` show the hash of a game's secret while the game runs outside a table.
    pub fn running_secret(
        mut self,
        find: impl for<'a> AsyncCallback<'a, Tx, GameId, Option<Secret>>,
    ) -> Self {
        self.registry.running_secrets.push(Arc::new(find));
        self
    }

    /// Lets `/verify` say something about a proof that the proof itself does not hold.
    pub fn proof_note(
        mut self,
        note: impl for<'a> AsyncCallback<'a, Tx, Proof, Option<LocalisedText>>,
    ) -> Self {
        self.registry.proof_notes.push(Arc::new(note));
        self
    }

    /// Adds a button to the shop for something that this feature sells itself. `offer` makes its line there.
    pub fn shop_link(
        mut self,
        shortcut: Shortcut,
        offer: impl for<'a> AsyncCallback<'a, Tx, ChannelId, LocalisedText>,
    ) -> Self {
        self.registry.shop_links.push(&self.id, ShopLink { shortcut, offer: Arc::new(offer) });
        self
    }

    /// Offers this feature's typed names to a manager who strikes one. A listener must remove it at [`Event::Struck`].
    pub fn names(mut self, list: impl for<'a> AsyncCallback<'a, Tx, (), Vec<String>>) -> Self {
        self.registry.name_lists.push(Arc::new(list));
        self
    }

    /// Adds this feature's items to the shop's menu.
    pub fn shop_provider(mut self, shop_provider: impl ShopProvider + 'static) -> Self {
        self.registry.shop_providers.push(&self.id, Arc::new(shop_provider));
        self
    }

    /// Says that members can spend this item here, so that the shop sells it while the feature is on.
    pub fn spends(mut self, item: Item) -> Self {
        self.registry.spent_items.push(&self.id, item);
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

    /// Sets the text that the ledger shows for a reason under which this feature changes balances.
    pub fn ledger_reason(mut self, reason: Reason, wording: LocalisedText) -> Self {
        self.registry.reasons.push((reason, wording));
        self
    }

    /// Declares the feature's own SQL tables, so that audits, exports, moves and erasures cover them.
    pub fn storage(mut self, storage: Storage) -> Self {
        self.registry.storage.absorb(storage);
        self
    }

    /// Adds English messages as Fluent source, for a game whose text is not in `locales/`.
    pub fn english(mut self, file: &'static str) -> Self {
        self.english.push(file);
        self
    }
}

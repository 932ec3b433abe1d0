//! All that the games and features have said of themselves. Shared code walks these lists, and names no game.

use std::sync::Arc;

use serde_json::Value;

use super::callback::Callback;
use super::components::Shortcut;
use super::error::{Error, Result};
use super::goals::{Achievement, Quest};
use super::help::{DemoCard, DemoRoutine, HelpBlurb, HelpPage};
use super::leaderboard::Leaderboard;
use super::per_feature::PerFeature;
use super::proofs::{DescribedDraw, ProofKind};
use super::reward_stock::RewardStock;
use super::sections::SectionMaker;
use super::shop::ShopProvider;
use super::tables::kinds::TableKinds;
use crate::chat::reply::Button;
use crate::i18n::{Languages, Locale, LocalisedText};
use crate::rules::dice::Secret;
use crate::rules::ids::{ChannelId, GameId, UserId};
use crate::rules::member::Member;
use crate::rules::proof::{Flaw, Proof};
use crate::rules::tags::{FeatureId, Kind, Reason};
use crate::rules::wallet::Item;
use crate::store::{Storage, Tx};

pub type ExportSection = Callback<Tx, UserId, Vec<Value>>;

#[derive(Default)]
pub struct Registry {
    pub tables: TableKinds,
    pub switches: Vec<Switch>,
    pub leaderboards: Vec<Leaderboard>,
    pub help_pages: PerFeature<HelpPage>,
    /// Extra buttons, each with the name of the help page that shows it.
    pub help_buttons: Vec<(&'static str, Shortcut)>,
    pub help_blurbs: PerFeature<HelpBlurb>,
    pub demo_cards: Vec<DemoCard>,
    pub demo_routines: Vec<DemoRoutine>,
    pub(super) sections: PerFeature<SectionMaker>,
    pub proofs: Vec<ProofKind>,
    /// Each gives the secret of a game that is running outside a table, if its feature has that game.
    pub running_secrets: Vec<Callback<Tx, GameId, Option<Secret>>>,
    /// Each may add a line to what `/verify` says of a proof.
    pub proof_notes: Vec<Callback<Tx, Proof, Option<LocalisedText>>>,
    pub shop_links: PerFeature<ShopLink>,
    /// Each gives the names that a game shows, for a manager who strikes one.
    pub name_lists: Vec<Callback<Tx, (), Vec<String>>>,
    pub shop_providers: PerFeature<Arc<dyn ShopProvider>>,
    /// The items that each game lets members spend. The shop sells only those that are of use.
    pub spent_items: PerFeature<Item>,
    pub quests: Vec<Quest>,
    /// The achievements, from the easiest to the hardest.
    pub achievements: Vec<Achievement>,
    /// The text that the ledger shows for each reason.
    pub reasons: Vec<(Reason, LocalisedText)>,
    pub export_sections: Vec<(&'static str, ExportSection)>,
    pub(super) ban_checks: Vec<Callback<Tx, UserId, bool>>,
    pub(super) reward_stock: Option<Arc<dyn RewardStock>>,
    pub storage: Storage,
    pub languages: Languages,
}

/// A game or feature that managers can switch off.
#[derive(Clone)]
pub struct Switch {
    pub feature: FeatureId,
    pub title: LocalisedText,
    /// True for a game, which can also be switched off in one channel.
    pub is_per_channel: bool,
}

/// Something that a game sells. Its button stands wherever a member sees their wallet.
pub struct ShopLink {
    pub shortcut: Shortcut,
    /// Makes the link's line in a channel's shop.
    pub offer: Callback<Tx, ChannelId, LocalisedText>,
}

impl Registry {
    pub fn switch(&self, feature: &FeatureId) -> Option<&Switch> {
        self.switches.iter().find(|switch| switch.feature == *feature)
    }

    pub async fn is_banned(&self, tx: &mut Tx, member: &Member) -> Result<bool> {
        let Some(user) = member.user else { return Ok(false) };
        for check in &self.ban_checks {
            if check.invoke(tx, &user).await? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(super) fn reward_stock(&self) -> Result<&dyn RewardStock> {
        self.reward_stock.as_deref().ok_or_else(|| Error::Bug("no feature keeps rewards".into()))
    }

    pub fn leaderboard(&self, name: &str) -> Option<&Leaderboard> {
        self.leaderboards.iter().find(|leaderboard| leaderboard.name.as_str() == name)
    }

    pub fn proof_kind(&self, kind: &Kind) -> Option<&ProofKind> {
        self.proofs.iter().find(|proof| proof.kind == *kind)
    }

    pub fn shop_link_buttons(&self, locale: &Locale) -> impl Iterator<Item = Button> {
        self.shop_links.all().map(move |shop_link| shop_link.shortcut.button(locale))
    }

    /// Checks a proof, and returns what each draw meant.
    pub fn replay(&self, proof: &Proof) -> Result<Vec<DescribedDraw>, Flaw> {
        proof.check()?;
        self.proof_kind(&proof.kind).ok_or(Flaw::UnknownKind)?.tell(&proof.draws)
    }

    /// Every command that help, the shop or a game's messages point to.
    pub(super) fn command_paths(&self) -> impl Iterator<Item = &str> {
        let starters = self.help_pages.all().flat_map(|page| &page.starter);
        let buttons = self.help_buttons.iter().map(|(_, shortcut)| shortcut);
        let shortcuts = starters.chain(buttons).chain(self.shop_links.all().map(|link| &link.shortcut));
        let games = self.tables.iter().filter(|kind| !kind.is_tournament());
        shortcuts
            .map(|shortcut| &shortcut.path)
            .chain(self.help_blurbs.all().map(|blurb| &blurb.command))
            .chain(games.flat_map(|kind| [&kind.spec.start_command, &kind.spec.board_command]))
            .map(String::as_str)
    }

    pub(super) fn absorb(&mut self, other: Self) {
        self.tables.absorb(other.tables);
        self.switches.extend(other.switches);
        self.leaderboards.extend(other.leaderboards);
        self.leaderboards.sort_by_key(|leaderboard| leaderboard.position);
        self.help_pages.extend(other.help_pages);
        self.help_buttons.extend(other.help_buttons);
        self.help_blurbs.extend(other.help_blurbs);
        self.demo_cards.extend(other.demo_cards);
        self.demo_cards.sort_by_key(|demo_card| demo_card.position);
        self.sections.extend(other.sections);
        self.demo_routines.extend(other.demo_routines);
        self.proofs.extend(other.proofs);
        self.running_secrets.extend(other.running_secrets);
        self.proof_notes.extend(other.proof_notes);
        self.shop_links.extend(other.shop_links);
        self.name_lists.extend(other.name_lists);
        self.shop_providers.extend(other.shop_providers);
        self.spent_items.extend(other.spent_items);
        self.quests.extend(other.quests);
        self.achievements.extend(other.achievements);
        self.reasons.extend(other.reasons);
        self.export_sections.extend(other.export_sections);
        self.ban_checks.extend(other.ban_checks);
        self.reward_stock = self.reward_stock.take().or(other.reward_stock);
        self.storage.absorb(other.storage);
    }
}

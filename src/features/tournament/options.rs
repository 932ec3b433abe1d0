//! The options of `/tournament start`, which depend on the games that the bot has.

use std::sync::Arc;

use crate::chat::reply::Reply;
use crate::chat::request::{Input, Request};
use crate::features::rewards::choice::RewardName;
use crate::hall::tables::{Loadouts, TableKind, TableKinds};
use crate::hall::{Accepts, Context, Field, Parameter, Registry, Result, suggested, suggestions, unknown};
use crate::rules::prize::PRIZE_COINS;
use crate::rules::stakes::STAKE;
use crate::{localised, options};

options! {
    pub struct StartTournament {
        game: TournamentGame,
        stake: Option<i64> = STAKE,
        loadouts: NamedLoadouts,
        reward: Option<RewardName>,
        coins: Option<i64> = PRIZE_COINS,
    }
}

pub fn tournaments(kinds: &TableKinds) -> impl Iterator<Item = &Arc<TableKind>> {
    kinds.iter().filter(|kind| kind.is_tournament())
}

fn choice_of(kind: &TableKind) -> &'static str {
    kind.spec.tournament.as_ref().map_or("", |names| names.choice)
}

/// The tournament's game. Discord requires this option, but a shortcut button has none and gets the first game.
pub struct TournamentGame(pub Arc<TableKind>);

impl Field for TournamentGame {
    fn declare(name: &'static str, _: Option<Accepts>, registry: &Registry) -> Vec<Parameter> {
        let choices = tournaments(&registry.tables).map(|kind| (choice_of(kind), &kind.spec.title));
        String::declare(name, Some(Accepts::listed(choices)), registry)
    }

    fn parse(name: &'static str, _: Option<Accepts>, request: &Request, registry: &Registry) -> Result<Self> {
        let typed = Option::<String>::parse(name, None, request, registry)?;
        let fits = |kind: &&Arc<TableKind>| {
            typed.as_ref().is_none_or(|it| it.trim().eq_ignore_ascii_case(choice_of(kind)))
        };
        let kind = tournaments(&registry.tables)
            .find(fits)
            .ok_or_else(|| localised!("missing-option", option = name))?;
        Ok(Self(kind.clone()))
    }
}

/// Declares one option for each game that has loadouts, and holds each option's name with what was typed.
pub struct NamedLoadouts(Vec<(&'static str, String)>);

impl NamedLoadouts {
    pub fn of(&self, loadouts: &dyn Loadouts) -> Option<&str> {
        self.0.iter().find(|(option, _)| *option == loadouts.option()).map(|(_, typed)| &**typed)
    }
}

fn loadout_options(registry: &Registry) -> impl Iterator<Item = &'static str> {
    tournaments(&registry.tables).filter_map(|kind| Some(kind.spec.loadouts.as_ref()?.option()))
}

impl Field for NamedLoadouts {
    fn declare(_: &'static str, _: Option<Accepts>, registry: &Registry) -> Vec<Parameter> {
        let declare = |name| Option::<String>::declare(name, Some(suggested(suggest_loadouts)), registry);
        loadout_options(registry).flat_map(declare).collect()
    }

    fn parse(_: &'static str, _: Option<Accepts>, request: &Request, registry: &Registry) -> Result<Self> {
        let mut named = Vec::new();
        for name in loadout_options(registry) {
            named.extend(Option::<String>::parse(name, None, request, registry)?.map(|typed| (name, typed)));
        }
        Ok(Self(named))
    }
}

async fn suggest_loadouts(cx: &mut Context, request: &Request) -> Result<Reply> {
    let Input::Autocomplete { option, typed, .. } = &request.input else { return Err(unknown().into()) };
    let all_loadouts = tournaments(&cx.registry.tables).filter_map(|kind| kind.spec.loadouts.clone());
    let loadouts =
        all_loadouts.into_iter().find(|loadouts| loadouts.option() == option).ok_or_else(unknown)?;
    let owned = match cx.tx.find(request.caller.id).await? {
        Some(me) => loadouts.owned(&mut cx.tx, me).await?,
        None => Vec::new(),
    };
    Ok(suggestions(typed, owned.iter().map(|owned| &*owned.name)))
}

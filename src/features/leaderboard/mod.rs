//! `/leaderboard`

pub mod components;
pub mod podium;
mod view;

use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::features::imports::store as import_store;
use crate::hall::{
    Context, EnumChoice, Feature, Leaderboard, OptionChoice, Picked, Registry, Result, command, component,
    ensure, unknown,
};
use crate::i18n::{Argument, LocalisedText};
use crate::render::Portrait;
use crate::rules::leaderboard::{PageRequest, Scope};
use crate::store::ScoreSource;
use crate::{localised, options, say};

options! {
    struct ShowLeaderboard { board: Option<Leaderboard>, scope: Option<Scope>, season: Option<i64> }
}

pub fn feature() -> Feature {
    Feature::new("leaderboard")
        .command(command("leaderboard", leaderboard).reads_only())
        .components([component(turn_page).reads_only(), component(pick).reads_only()])
}

async fn leaderboard(cx: &mut Context, request: &Request, asked: ShowLeaderboard) -> Result<Reply> {
    let wanted = PageRequest {
        leaderboard: asked
            .board
            .as_ref()
            .or(cx.registry.leaderboards.first())
            .ok_or_else(unknown)?
            .name
            .clone(),
        scope: asked.scope.unwrap_or(Scope::Channel),
        season: asked.season.unwrap_or(cx.tx.settings.season),
        page: 0,
    };
    Ok(Reply::Public(show(cx, request, wanted).await?))
}

async fn turn_page(cx: &mut Context, request: &Request, to: components::Leaderboard) -> Result<Reply> {
    let wanted =
        PageRequest { leaderboard: to.board, scope: to.scope, season: to.season, page: to.page as i64 };
    Ok(Reply::Update(show(cx, request, wanted).await?))
}

async fn pick(cx: &mut Context, request: &Request, from: components::PickLeaderboard) -> Result<Reply> {
    let wanted =
        PageRequest { leaderboard: request.picked()?, scope: from.scope, season: from.season, page: 0 };
    Ok(Reply::Update(show(cx, request, wanted).await?))
}

async fn show(cx: &mut Context, request: &Request, wanted: PageRequest) -> Result<Message> {
    let leaderboard = cx.registry.leaderboard(wanted.leaderboard.as_str()).ok_or_else(unknown)?;
    let season = cx.tx.settings.season;
    ensure((1..=season).contains(&wanted.season), || localised!("leaderboard-no-season", season = season))?;
    let asker = cx.tx.find(request.caller.id).await?;
    let lists_wallets = matches!(leaderboard.source, ScoreSource::Wallets) && wanted.season == season;
    let omits_imported = lists_wallets && import_store::has_waiting_coins(&mut cx.tx).await?;
    let mut page = cx.tx.leaderboard(wanted, leaderboard.source, request.venue.parent_channel, asker).await?;
    for line in page.lines.iter_mut().filter(|line| line.name.is_empty()) {
        line.name = say!(cx.locale, "former-member");
    }
    let name = cx.tx.shown_name(&request.caller).await?;
    let mut portraits = Vec::new();
    for line in page.lines.iter().take(if page.shown.page == 0 { 3 } else { 0 }) {
        let member = match line.member {
            Some(member) => Some(&cx.tx.account(member).await?.member),
            None => None,
        };
        portraits.push(Portrait::of(member, &line.name));
    }
    Ok(view::page(cx, leaderboard, &page, portraits, &name, omits_imported))
}

impl EnumChoice for Scope {
    fn label(value: String) -> LocalisedText {
        localised!("choice-scope", value = value)
    }
}

impl OptionChoice for Leaderboard {
    fn all(registry: &Registry) -> Vec<Self> {
        registry.leaderboards.clone()
    }

    fn value(&self) -> String {
        self.name.to_string()
    }

    fn label(&self) -> Argument {
        (&self.title).into()
    }
}

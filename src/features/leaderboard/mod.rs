//! `/leaderboard`

pub mod controls;
pub mod podium;
mod view;

use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::hall::{Accepts, Context, Feature, Options, Result, command, control, ensure, unknown};
use crate::rules::leaderboard::{PageRequest, Scope};
use crate::store::ScoreSource;
use crate::{phrase, say};

pub fn feature() -> Feature {
    Feature::new()
        .listing_command(|directory| {
            command("leaderboard", leaderboard)
                .optional(
                    "board",
                    Accepts::listed(directory.leaderboards.iter().map(|it| (&it.name, &it.title))),
                )
                .optional("scope", Accepts::one_of::<Scope>(|value| phrase!("choice-scope", value = value)))
                .optional("season", Accepts::Integer(None))
                .reads_only()
        })
        .controls([control(turn_page).reads_only(), control(pick).reads_only()])
}

async fn leaderboard(cx: &mut Context, request: &Request) -> Result<Reply> {
    let named = request.listed("board", |name| cx.directory.leaderboard(name))?;
    let wanted = PageRequest {
        leaderboard: named.or(cx.directory.leaderboards.first()).ok_or_else(unknown)?.name.clone(),
        scope: request.choice("scope")?.unwrap_or(Scope::Channel),
        season: request.option("season").unwrap_or(cx.tx.settings.season),
        page: 0,
    };
    Ok(Reply::Public(show(cx, request, wanted).await?))
}

async fn turn_page(cx: &mut Context, request: &Request, to: controls::Leaderboard) -> Result<Reply> {
    let wanted =
        PageRequest { leaderboard: to.board, scope: to.scope, season: to.season, page: to.page as i64 };
    Ok(Reply::Update(show(cx, request, wanted).await?))
}

async fn pick(cx: &mut Context, request: &Request, from: controls::PickBoard) -> Result<Reply> {
    let wanted =
        PageRequest { leaderboard: request.picked()?, scope: from.scope, season: from.season, page: 0 };
    Ok(Reply::Update(show(cx, request, wanted).await?))
}

async fn show(cx: &mut Context, request: &Request, wanted: PageRequest) -> Result<Message> {
    let leaderboard = cx.directory.leaderboard(wanted.leaderboard.as_str()).ok_or_else(unknown)?;
    let season = cx.tx.settings.season;
    ensure((1..=season).contains(&wanted.season), || phrase!("leaderboard-no-season", season = season))?;
    let asker = cx.tx.find(request.caller.id).await?;
    let lists_wallets = matches!(leaderboard.source, ScoreSource::Wallets) && wanted.season == season;
    let omits_imported = lists_wallets && cx.tx.has_waiting_coins().await?;
    let mut page = cx.tx.leaderboard(wanted, leaderboard.source, request.venue.home, asker).await?;
    for line in page.lines.iter_mut().filter(|line| line.name.is_empty()) {
        line.name = say!(cx.words, "former-member");
    }
    let name = cx.tx.shown_name(&request.caller).await?;
    Ok(view::page(cx, leaderboard, &page, &name, omits_imported))
}

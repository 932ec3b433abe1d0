//! `/leaderboard`

use super::context::{Cx, Options, Result, ensure};
use crate::chat::declare::{Accepts, Command, command};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Call;
use crate::rules::standing::{Board, BoardPage, Scope};
use crate::views;

pub fn declare() -> Command {
    command("leaderboard", "Who is ahead, and where you stand")
        .optional("board", "Which board; coins by default", Accepts::one_of::<Board>())
        .optional("scope", "This channel (the default) or the whole server", Accepts::one_of::<Scope>())
        .optional("season", "An earlier season's number", Accepts::Integer(None))
        .reads_only()
}

pub async fn run(cx: &mut Cx<'_>, call: &Call) -> Result<Reply> {
    let wanted = BoardPage {
        board: call.choice("board")?.unwrap_or(Board::Coins),
        scope: call.choice("scope")?.unwrap_or(Scope::Channel),
        season: call.get("season").unwrap_or(cx.tx.settings.season),
        page: 0,
    };
    Ok(Reply::Public(show(cx, wanted).await?))
}

pub async fn show(cx: &mut Cx<'_>, wanted: BoardPage) -> Result<Message> {
    let this_season = cx.tx.settings.season;
    ensure((1..=this_season).contains(&wanted.season), || views::leaderboard::no_such_season(this_season))?;
    let asker = cx.tx.find(cx.request.caller.id).await?;
    let leaderboard = cx.tx.leaderboard(wanted, cx.home(), asker).await?;
    Ok(views::leaderboard::page(&leaderboard, &cx.request.caller.name, this_season))
}

//! `/setup stop`

use crate::chat::colour;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::hall::components::{Cancel, confirmation};
use crate::hall::tables::settle;
use crate::hall::{Context, Result, ensure};
use crate::rules::ids::GameId;
use crate::{components, localised, say};

components! {
    /// Stops the channel's games. Those after `up_to` began after the question was asked, and go on.
    "stop" Stop { up_to: GameId },
}

pub(super) async fn ask(cx: &mut Context, request: &Request) -> Result<Reply> {
    let games = cx.tx.games_in(request.venue.channel).await?;
    let locale = &cx.locale;
    let &(up_to, _) = games.last().ok_or_else(|| localised!("stop-nothing"))?;
    let title = say!(locale, "stop-question-title", games = games.len());
    let question = Message::card(colour::HALL, title, say!(locale, "stop-question"));
    Ok(Reply::Private(question.buttons(confirmation(locale, &Stop { up_to }, &Cancel {}))))
}

pub(super) async fn confirm(cx: &mut Context, request: &Request, Stop { up_to }: Stop) -> Result<Reply> {
    let running = cx.tx.games_in(request.venue.channel).await?;
    let games: Vec<GameId> =
        running.into_iter().map(|(game, _)| game).filter(|game| *game <= up_to).collect();
    ensure(!games.is_empty(), || localised!("stop-nothing"))?;
    let stopped = settle::stop(cx, &games).await?;
    cx.audit_entry.after("games", stopped);
    let others = cx.tx.games_under(Some(request.venue.channel)).await?.len();
    Ok(Reply::Update(Message::plain(say!(cx.locale, "stop-done", games = stopped, others = others))))
}

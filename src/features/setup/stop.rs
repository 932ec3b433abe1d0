//! `/setup stop`

use crate::chat::colour;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::hall::controls::{Cancel, confirmation};
use crate::hall::tables::settle;
use crate::hall::{Context, Result, ensure};
use crate::rules::ids::GameId;
use crate::{controls, phrase, say};

controls! {
    /// Games after `up_to` began after the question was asked, and go on.
    "stop" Stop { up_to: GameId },
}

pub(super) async fn ask(cx: &mut Context, request: &Request) -> Result<Reply> {
    let (games, words) = (cx.tx.games_in(request.venue.channel).await?, &cx.words);
    let &(up_to, _) = games.last().ok_or_else(|| phrase!("stop-nothing"))?;
    let title = say!(words, "stop-question-title", games = games.len());
    let question = Message::card(colour::HALL, title, say!(words, "stop-question"));
    Ok(Reply::Private(question.buttons(confirmation(words, &Stop { up_to }, &Cancel {}))))
}

pub(super) async fn confirm(cx: &mut Context, request: &Request, Stop { up_to }: Stop) -> Result<Reply> {
    let running = cx.tx.games_in(request.venue.channel).await?;
    let games: Vec<GameId> =
        running.into_iter().map(|(game, _)| game).filter(|game| *game <= up_to).collect();
    ensure(!games.is_empty(), || phrase!("stop-nothing"))?;
    let stopped = settle::stop(cx, &games).await?;
    cx.act.after("games", stopped);
    let others = cx.tx.games_under(Some(request.venue.channel)).await?.len();
    Ok(Reply::Update(Message::plain(say!(cx.words, "stop-done", games = stopped, others = others))))
}

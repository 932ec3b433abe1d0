//! `/payday`

use super::context::{Cx, Options, Result, unknown};
use super::tables::play::{self, Step};
use super::tables::{self, lobby};
use crate::chat::declare::{Accepts, Command, command};
use crate::chat::reply::Reply;
use crate::chat::request::Call;
use crate::rules::gathering::{Chair, Terms};
use crate::rules::sitting::Kind;
use crate::rules::stakes::STAKE;
use crate::rules::table::Move;

pub fn declare() -> Command {
    command("payday", "Pay Day: end the month richer than your rival").with([
        command("start", "Challenge a member, open a seat, or play the computer")
            .optional(
                "opponent",
                "Whom to challenge; leave it out for an open seat or the computer",
                Accepts::Member,
            )
            .optional("stake", "Coins that each player puts in the pot", STAKE),
        command("roll", "Roll the die in your game here"),
        command("pass", "Stay where you are this turn"),
        command("board", "Show your game here again"),
        command("resign", "Give up your game here"),
    ])
}

pub async fn run(cx: &mut Cx<'_>, call: &Call) -> Result<Reply> {
    if call.subcommand == "start" {
        return start(cx, call).await;
    }
    let table = &mut tables::callers_game(cx, Kind::PayDay).await?;
    match call.subcommand.as_str() {
        "roll" => play::typed(cx, table, |seat| Step::Play(seat, Move::Roll)).await,
        "pass" => play::typed(cx, table, |seat| Step::Play(seat, Move::Pass)).await,
        "board" => tables::post(cx, table),
        "resign" => match table.seat_of(cx.request.caller.id).filter(|_| table.is_lobby()) {
            Some(seat) => {
                lobby::vacate(cx.tx, table, seat).await?;
                tables::post(cx, table)
            }
            None => play::typed(cx, table, Step::Resign).await,
        },
        _ => unknown(),
    }
}

async fn start(cx: &mut Cx<'_>, call: &Call) -> Result<Reply> {
    let terms = Terms { stake: lobby::stake(call)?, ..Terms::default() };
    let rival = match call.member("opponent")? {
        Some(opponent) => Some(Chair::offered_to(cx.tx.enrol(opponent).await?)),
        None => None,
    };
    open(cx, terms, rival).await
}

pub async fn open(cx: &mut Cx<'_>, terms: Terms, rival: Option<Chair>) -> Result<Reply> {
    let host = Chair::taken_by(cx.me().await?);
    lobby::open(cx, Kind::PayDay, terms, host, rival).await
}

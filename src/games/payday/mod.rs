//! Pay Day: players cross a shuffled month, and the richest wins.

mod legend;
mod party;
mod party_view;
pub mod picture;
pub mod rules;
mod squares;
mod store;
mod table;
mod view;

use self::rules::party::PayDayParty;
use self::rules::{Move, PayDay};
use crate::chat::reply::Reply;
use crate::chat::request::Request;
use crate::hall::controls::Shortcut;
use crate::hall::tables::usual::make_move;
use crate::hall::{Context, Feature, Result, command};
use crate::{phrase, say};

pub fn feature() -> Feature {
    Feature::game::<PayDay>(
        |words, _| say!(words, "payday-tagline"),
        [party::declare(), command("roll", roll), command("pass", pass)],
    )
    .table::<PayDayParty>()
    .command(squares::declare())
    .storage(store::storage())
    .topic(party::topic())
    .pitch(party::pitch())
    .try_out(35, "/payday party", phrase!("payday-party-try"), phrase!("payday-party-try-blurb"))
    .try_out(30, "/payday start", phrase!("payday-try"), phrase!("payday-try-blurb"))
    .topic_button("tournament", Shortcut::new("tournament start", "🏆", phrase!("payday-tournament")))
}

async fn roll(cx: &mut Context, request: &Request) -> Result<Reply> {
    make_move::<PayDay>(cx, request, Move::Roll).await
}

async fn pass(cx: &mut Context, request: &Request) -> Result<Reply> {
    make_move::<PayDay>(cx, request, Move::Pass).await
}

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
use crate::hall::components::Shortcut;
use crate::hall::tables::defaults::{make_move, open_lobby};
use crate::hall::{Context, Feature, Result, command};
use crate::{localised, say};

pub fn feature() -> Feature {
    Feature::table_game(
        table::extensions(),
        |locale, _| say!(locale, "payday-tagline"),
        [
            command("party", open_lobby::<PayDayParty>),
            command("roll", roll).while_off(),
            command("pass", pass).while_off(),
        ],
    )
    .table(party::extensions())
    .command(squares::declare())
    .storage(store::storage())
    .help_page(party::help_page())
    .help_blurb(party::help_blurb())
    .demo_card(35, "/payday party", localised!("payday-party-try"), localised!("payday-party-try-blurb"))
    .demo_card(30, "/payday start", localised!("payday-try"), localised!("payday-try-blurb"))
    .help_button("tournament", Shortcut::new("tournament start", "🏆", localised!("payday-tournament")))
}

async fn roll(cx: &mut Context, request: &Request) -> Result<Reply> {
    make_move::<PayDay>(cx, request, Move::Roll).await
}

async fn pass(cx: &mut Context, request: &Request) -> Result<Reply> {
    make_move::<PayDay>(cx, request, Move::Pass).await
}

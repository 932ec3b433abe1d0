//! `/profile`

use super::context::{Cx, Options, Result};
use crate::chat::declare::{Accepts, Command, command};
use crate::chat::reply::Reply;
use crate::chat::request::Call;
use crate::rules::standing::{Board, Scope};
use crate::rules::wallet::Wallet;
use crate::views::profile::{Profile, profile};

pub fn declare() -> Command {
    command("profile", "Ratings, records and streak")
        .optional("member", "Whose; yours by default", Accepts::Member)
        .reads_only()
}

pub async fn run(cx: &mut Cx<'_>, call: &Call) -> Result<Reply> {
    let (person, home) = (call.member("member")?.unwrap_or(&cx.request.caller), cx.home());
    let mut shown = Profile {
        coins: Wallet::welcome().coins,
        ratings: Board::RATED.map(|board| (board, [None, None])).into(),
        ..Profile::default()
    };
    if let Some(member) = cx.tx.find(person.id).await? {
        let account = cx.tx.account(member).await?.clone();
        shown.coins = account.wallet().coins;
        shown.streak = account.gift.map_or(0, |gift| gift.streak_on(cx.tx.now, &cx.tx.settings.zone));
        shown.records = cx.tx.records(member).await?;
        for (board, [here, everywhere]) in &mut shown.ratings {
            *here = cx.tx.placing(*board, Scope::Channel, home, member).await?;
            *everywhere = cx.tx.placing(*board, Scope::Server, home, member).await?;
        }
    }
    Ok(Reply::Public(profile(&person.name, &shown, cx.tx.settings.season)))
}

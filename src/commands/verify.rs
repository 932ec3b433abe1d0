//! `/verify`

use super::context::{Cx, Options, Result};
use crate::chat::declare::{Accepts, Command, command};
use crate::chat::limits;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Call;
use crate::rules::ids::GameId;
use crate::rules::range::whole_number;
use crate::rules::sitting::Kind;
use crate::views::verify as says;

pub fn declare() -> Command {
    command("verify", "Replay a finished game's or spin's dice from its revealed secret")
        .required("game", "Its number, from the foot of its message", Accepts::Suggested)
        .reads_only()
}

pub async fn run(cx: &mut Cx<'_>, call: &Call) -> Result<Reply> {
    let typed = call.need("game")?;
    let game = game_number(typed).ok_or_else(|| says::not_a_number(typed))?;
    Ok(Reply::Public(replay(cx, game).await?))
}

pub async fn replay(cx: &mut Cx<'_>, game: GameId) -> Result<Message> {
    if let Some(proof) = cx.tx.proof(game).await? {
        return Ok(says::replay(&proof, serde_json::to_vec_pretty(&proof)?));
    }
    let is_sealed = cx.tx.table(game).await?.is_some_and(|table| table.kind != Kind::HostedCandy);
    Err(if is_sealed { says::still_secret(game) } else { says::no_proof(game) }.into())
}

pub async fn suggest(cx: &mut Cx<'_>, typed: &str) -> Result<Reply> {
    let newest = game_number(typed).unwrap_or(GameId(i64::MAX));
    let proofs = cx.tx.proofs_up_to(newest, limits::ENTRIES).await?;
    Ok(Reply::Choices(proofs.iter().map(|(game, kind)| says::choice(*game, kind)).collect()))
}

/// Reads `12`, `#12`, `Game 12` and a whole footer pasted in.
fn game_number(typed: &str) -> Option<GameId> {
    let typed = typed.trim().to_lowercase();
    let number = typed.trim_start_matches("game").trim_start_matches([' ', '#']).split_whitespace().next()?;
    whole_number(number).filter(|number| *number > 0).map(GameId)
}

//! The command and the help that a game has unless it brings its own.

use super::find::callers_tables;
use super::game::{Game, Offer};
use super::kinds::TableKinds;
use super::messages::{post, post_below};
use super::{opening, play, resigning};
use crate::chat::reply::{Reply, Style};
use crate::chat::request::Request;
use crate::chat::text::{self, aside, paragraphs};
use crate::hall::command::{Accepts, Command, command, group};
use crate::hall::context::Context;
use crate::hall::controls::Shortcut;
use crate::hall::error::Result;
use crate::hall::options::Options;
use crate::hall::topic::{Pitch, Topic, Wording};
use crate::rules::attendance::MISSES_TO_FORFEIT;
use crate::rules::stakes::STAKE;
use crate::rules::table::Player;
use crate::say;
use crate::store::StoredTable;
use crate::words::Words;

pub fn game_command<G: Game>(own: impl IntoIterator<Item = Command>) -> Command {
    let spec = G::spec();
    let mut opener = command("start", start::<G>);
    if spec.is_for_two() {
        opener = opener.optional("opponent", Accepts::Member);
    }
    let last = [command("board", show_board::<G>), command("resign", resigning::by_command::<G>)];
    group(spec.kind.as_str(), [opener.optional("stake", STAKE)].into_iter().chain(own).chain(last))
}

async fn start<G: Game>(cx: &mut Context, request: &Request) -> Result<Reply> {
    let terms = opening::staked(request)?;
    let rival = match request.member("opponent")? {
        Some(opponent) => Some(Player::challenged(cx.tx.enrol(opponent).await?)),
        None => None,
    };
    let host = Player::seated(cx.tx.enrol(&request.caller).await?);
    opening::open(
        cx,
        request,
        &G::spec().kind,
        Offer { terms, players: [host].into_iter().chain(rival).collect() },
    )
    .await
}

/// Of several, the most urgent is the reply, and the next comes below it.
pub async fn show_board<G: Game>(cx: &mut Context, request: &Request) -> Result<Reply> {
    let (mut table, mut others) = callers_tables::<G>(cx, request).await?;
    if let Some(other) = others.first_mut() {
        post_below(&mut cx.tx, request, other)?;
    }
    post(cx, request, &mut table)
}

/// For a subcommand that makes a move.
pub async fn make_move<G: Game>(cx: &mut Context, request: &Request, play: G::Move) -> Result<Reply> {
    let (first, mut others) = callers_tables::<G>(cx, request).await?;
    let is_own_kind = |table: &StoredTable| table.kind == G::spec().kind;
    let mut table = others
        .iter()
        .position(is_own_kind)
        .filter(|_| !is_own_kind(&first))
        .map_or(first, |index| others.remove(index));
    play::typed(cx, request, &mut table, Some(play.to_string())).await
}

pub fn topic<G: Game>() -> Topic {
    let spec = G::spec();
    Topic {
        name: spec.kind.to_string(),
        emoji: spec.emoji,
        title: spec.title.clone(),
        lesson: lesson::<G>,
        starter: Some(Shortcut::new(&spec.start_command, spec.emoji, spec.title)),
        on_first_page: Some(Style::Primary),
    }
}

fn lesson<G: Game>(words: &Words, _: &TableKinds) -> String {
    let spec = G::spec();
    let start =
        say!(words, "help-start", start = text::command(&spec.start_command), seats = spec.most_seats());
    paragraphs([start, G::how_to_play(words), time_limit_note(words)])
}

pub fn time_limit_note(words: &Words) -> String {
    aside(say!(words, "help-time-limit", misses = MISSES_TO_FORFEIT))
}

pub fn pitch<G: Game>(tagline: Wording) -> Pitch {
    let spec = G::spec();
    Pitch { emoji: spec.emoji, title: spec.title, command: spec.start_command, tagline }
}

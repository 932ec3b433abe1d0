//! `/mod strike`, `block` and `unblock`

use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::quote;
use crate::hall::tables::{find, messages};
use crate::hall::{Context, Options, Result, ensure, suggestions};
use crate::rules::blocklist::{Block, MOST_BLOCKS};
use crate::rules::event::Event;
use crate::rules::name::Name;
use crate::{phrase, say};

pub async fn strike(cx: &mut Context, request: &Request) -> Result<Reply> {
    let block = rule_out(cx, request.need("name")?, true).await?;
    for game in cx.tx.strike(&block).await? {
        let table = &mut find::load(&mut cx.tx, game).await?;
        if !table.is_over() {
            messages::save_and_redraw(&mut cx.tx, table)?;
        }
    }
    cx.tx.publish(Event::Struck(block));
    Ok(Reply::Private(Message::plain(say!(cx.words, "strike-done"))))
}

pub async fn block(cx: &mut Context, request: &Request) -> Result<Reply> {
    let block = rule_out(cx, request.need("word")?, false).await?;
    Ok(Reply::Private(Message::plain(say!(cx.words, "block-done", word = quote(&block.typed)))))
}

async fn rule_out(cx: &mut Context, typed: &str, is_name: bool) -> Result<Block> {
    // A roster shows a name split at its capitals, which can make it longer than a name may be typed.
    let block = Block::new(&Name::new(typed).or_else(|_| Name::new(&typed.replace(' ', "")))?, is_name);
    let blocks = cx.tx.blocks().await?;
    let has_room = blocks.len() < MOST_BLOCKS || blocks.iter().any(|known| known.folded == block.folded);
    ensure(has_room, || phrase!("blocks-full", most = MOST_BLOCKS))?;
    cx.tx.save_block(&block);
    cx.act.is_discreet = true;
    Ok(block)
}

pub async fn unblock(cx: &mut Context, request: &Request) -> Result<Reply> {
    let typed = request.need("word")?;
    let wanted = Block::new(typed, false);
    let is_blocked = cx.tx.blocks().await?.iter().any(|block| block.folded == wanted.folded);
    ensure(is_blocked, || phrase!("unblock-not-blocked", word = quote(typed)))?;
    cx.tx.lift_block(&wanted);
    cx.act.is_discreet = true;
    Ok(Reply::Private(Message::plain(say!(cx.words, "unblock-done", word = quote(typed)))))
}

pub async fn suggest_blocks(cx: &mut Context, request: &Request) -> Result<Reply> {
    Ok(suggestions(request.typed(), cx.tx.blocks().await?.iter().map(|block| &*block.typed)))
}

pub async fn suggest_names(cx: &mut Context, request: &Request) -> Result<Reply> {
    let pieces = cx.directory.leaderboards.iter().filter_map(|it| it.source.piece_rows());
    let names = cx.tx.ranked_names(pieces.collect()).await?;
    Ok(suggestions(request.typed(), names.iter().map(String::as_str)))
}

//! `/mod strike`, `block` and `unblock`

use std::collections::BTreeSet;

use super::store;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{bold, quote};
use crate::hall::tables::{find, messages};
use crate::hall::{Context, Result, ensure, not_found, suggested, suggestions};
use crate::i18n::and_list;
use crate::input::blocklist::{Block, Blocklist, MAX_BLOCKS, without_wildcards};
use crate::input::list::is_comma;
use crate::input::name::{BadName, Name, NotFound, STRUCK, tidy};
use crate::rules::event::Event;
use crate::{localised, options, say};

/// The most words that a reply lists.
const MAX_LISTED: usize = 10;

options! {
    pub struct StrikeName { name: String = suggested(suggest_names) }
    pub struct BlockWord { word: String }
    pub struct UnblockWord { word: String = suggested(suggest_blocks) }
}

pub async fn strike(cx: &mut Context, _: &Request, StrikeName { name }: StrikeName) -> Result<Reply> {
    // A roster shows a name split at its capitals, which can make it longer than a name may be typed.
    let block = Block::name(&Name::new(&name).or_else(|_| Name::new(&name.replace(' ', "")))?);
    ensure_in_use(cx, &block).await?;
    save(cx, std::slice::from_ref(&block)).await?;

    let games = store::games_with_seat_named(&mut cx.tx, &block).await?;
    // Games renumber their own loadouts first, so that a seat shows the number that its loadout has elsewhere.
    cx.tx.publish(Event::Struck(block.clone()));
    cx.deliver_events().await?;
    store::strike(&mut cx.tx, &block).await?;
    for game in games {
        let table = &mut find::load(&mut cx.tx, game).await?;
        if !table.is_over() {
            messages::save_and_redraw(&mut cx.tx, table)?;
        }
    }
    Ok(Reply::Private(Message::plain(say!(cx.locale, "strike-done"))))
}

/// Refuses a name that is not in use anywhere, since it is most likely mistyped.
async fn ensure_in_use(cx: &mut Context, block: &Block) -> Result<()> {
    let mut names = games_names(cx).await?;
    names.extend(store::shared_names(&mut cx.tx).await?);
    let struck = Blocklist::of(std::slice::from_ref(block));
    ensure(names.iter().any(|name| struck.rules_out(name)), || {
        let others = names.iter().map(String::as_str).filter(|name| !name.starts_with(STRUCK));
        not_found(&NotFound::unknown(&block.typed, others), |case, typed, names| {
            localised!("strike-no-name", case = case, typed = typed, names = names)
        })
    })
}

pub async fn block(cx: &mut Context, _: &Request, BlockWord { word }: BlockWord) -> Result<Reply> {
    let words = split_words(&word);
    if words.is_empty() {
        return Err(BadName::Empty.into());
    }
    for word in &words {
        Name::new(without_wildcards(word))?;
    }
    let blocks: Vec<Block> = words.iter().map(|word| Block::word(word)).collect();
    save(cx, &blocks).await?;
    let listed = and_list(words.iter().map(|word| bold(word)), MAX_LISTED);
    Ok(Reply::Private(Message::plain(say!(cx.locale, "block-done", words = listed))))
}

/// Splits a list at commas and line breaks, as AutoMod does, and collapses each run of wildcards into one.
fn split_words(typed: &str) -> Vec<String> {
    let with_one_wildcard = |word: String| {
        let mut chars: Vec<char> = word.chars().collect();
        chars.dedup_by(|a, b| (*a, *b) == ('*', '*'));
        String::from_iter(chars)
    };
    let words = typed.split(|c| is_comma(c) || c == '\n').map(tidy);
    words.filter(|word| !word.is_empty()).map(with_one_wildcard).collect()
}

async fn save(cx: &mut Context, blocks: &[Block]) -> Result<()> {
    let known = cx.tx.blocks().await?;
    let all: BTreeSet<&str> = known.iter().chain(blocks).map(|block| &*block.folded).collect();
    ensure(all.len() <= MAX_BLOCKS, || localised!("blocks-full", most = MAX_BLOCKS))?;
    for block in blocks {
        cx.tx.save_block(block);
    }
    store::hide_members_names(&mut cx.tx, &Blocklist::of(blocks)).await?;
    cx.audit_entry.is_discreet = true;
    Ok(())
}

pub async fn unblock(cx: &mut Context, _: &Request, UnblockWord { word }: UnblockWord) -> Result<Reply> {
    let typed = word.as_str();
    let known = cx.tx.blocks().await?;
    let words = split_words(typed);
    // A struck name can have a comma in it.
    let is_one = words.is_empty() || known.iter().any(|block| block.typed == typed);
    let mut lifted = Vec::new();
    for word in if is_one { vec![typed.to_owned()] } else { words } {
        let block =
            meant(&known, &word).ok_or_else(|| localised!("unblock-not-blocked", word = quote(&word)))?;
        cx.tx.lift_block(block);
        lifted.push(bold(&block.typed));
    }
    cx.audit_entry.is_discreet = true;
    Ok(Reply::Private(Message::plain(say!(cx.locale, "unblock-done", words = and_list(lifted, MAX_LISTED)))))
}

/// Finds the block that was typed. `pear` finds `*pear*` too, unless `pear` itself is blocked.
fn meant<'a>(blocks: &'a [Block], typed: &str) -> Option<&'a Block> {
    let folded = Block::word(typed).folded;
    let exact = blocks.iter().find(|block| block.typed == typed);
    exact
        .or_else(|| blocks.iter().find(|block| block.folded == folded))
        .or_else(|| blocks.iter().find(|block| block.resembles(typed)))
}

async fn suggest_blocks(cx: &mut Context, request: &Request) -> Result<Reply> {
    Ok(suggestions(request.typed(), cx.tx.blocks().await?.iter().map(|block| &*block.typed)))
}

async fn suggest_names(cx: &mut Context, request: &Request) -> Result<Reply> {
    let mut names = games_names(cx).await?;
    names.extend(store::ranked_names(&mut cx.tx).await?);
    Ok(suggestions(request.typed(), names.iter().map(String::as_str)))
}

/// The typed names that games keep in SQL tables of their own.
async fn games_names(cx: &mut Context) -> Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    for list in &cx.registry.name_lists {
        names.extend(list.invoke(&mut cx.tx, &()).await?);
    }
    Ok(names)
}

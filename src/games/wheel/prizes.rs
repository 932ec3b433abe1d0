//! `/prizes`

use super::rules::{POSITION, PRICE, Preset, Wheel};
use super::store;
use super::view::{economy, odds_shortcut, percent};
use crate::chat::colour;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::paragraphs;
use crate::hall::balances::{coins, prize};
use crate::hall::{Accepts, Command, Context, Options, Result, command, group, suggestions};
use crate::rules::name::Name;
use crate::rules::sector::{Sector, VALUE, WIDTH};
use crate::words::{Phrase, Words};
use crate::{phrase, say};

/// These are stored, and mean the same in every language.
const WALLET_LABELS: [&str; 4] = ["Coins", "Life", "Keys", "Shields"];

pub fn declare() -> Command {
    let subcommands = [
        command("add", add)
            .required("label", Accepts::suggested(suggest_labels))
            .required("value", VALUE)
            .optional("width", WIDTH)
            .optional("position", POSITION),
        command("remove", remove).optional("position", POSITION),
        command("clear", clear),
        command("preset", preset).required("name", Accepts::one_of::<Preset>()),
        command("price", price).required("coins", PRICE),
    ];
    group("prizes", subcommands).for_managers()
}

async fn add(cx: &mut Context, request: &Request) -> Result<Reply> {
    let label = Name::new(request.need("label")?)?;
    let sector = Sector::new(label, request.need("value")?, request.option("width").unwrap_or(1))?;
    edit(cx, request, |words, wheel| {
        let position = wheel.insert(sector.clone(), request.option("position"))?;
        let (chance, keepsake) = (percent(words, wheel.chance(&sector)), sector.item().is_none());
        Ok(phrase!(
            "prizes-added",
            prize = prize(&sector),
            position = position,
            chance = chance,
            keepsake = keepsake
        ))
    })
    .await
}

async fn remove(cx: &mut Context, request: &Request) -> Result<Reply> {
    edit(cx, request, |_, wheel| {
        Ok(phrase!("prizes-removed", prize = prize(&wheel.remove(request.option("position"))?)))
    })
    .await
}

async fn clear(cx: &mut Context, request: &Request) -> Result<Reply> {
    edit(cx, request, |_, wheel| {
        wheel.sectors.clear();
        Ok(phrase!("prizes-cleared"))
    })
    .await
}

async fn preset(cx: &mut Context, request: &Request) -> Result<Reply> {
    let preset: Preset = request.need_choice("name")?;
    edit(cx, request, |_, wheel| {
        wheel.sectors = preset.sectors();
        Ok(phrase!("prizes-loaded", preset = preset.to_string()))
    })
    .await
}

async fn price(cx: &mut Context, request: &Request) -> Result<Reply> {
    edit(cx, request, |_, wheel| {
        wheel.price = PRICE.check("price", request.need("coins")?)?;
        Ok(phrase!("prizes-priced", price = coins(wheel.price)))
    })
    .await
}

/// `change` says what it did.
async fn edit(
    cx: &mut Context,
    request: &Request,
    change: impl FnOnce(&Words, &mut Wheel) -> Result<Phrase>,
) -> Result<Reply> {
    let (words, mut wheel) = (&cx.words, store::load(&mut cx.tx, request.venue.home).await?);
    let text = paragraphs([words.say(&change(words, &mut wheel)?), economy(words, &wheel)]);
    store::save(&mut cx.tx, request.venue.home, &wheel);
    let title = say!(words, "prizes-title", sectors = wheel.sectors.len());
    Ok(Reply::Public(Message::card(colour::GOLD, title, text).buttons([odds_shortcut().button(words)])))
}

async fn suggest_labels(cx: &mut Context, request: &Request) -> Result<Reply> {
    let wheel = store::load(&mut cx.tx, request.venue.home).await?;
    let others = wheel.labels().into_iter().filter(|label| !WALLET_LABELS.contains(label));
    Ok(suggestions(request.typed(), WALLET_LABELS.into_iter().chain(others)))
}

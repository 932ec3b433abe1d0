//! The shop's menu of whatever features have put on their shelves.

use std::sync::Arc;

use crate::chat::control::Control;
use crate::chat::paging::{PAGE, Paging};
use crate::chat::reply::{Choice, Menu, Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{bold, escape, joined, lines, sentences, shorten};
use crate::chat::{colour, limits};
use crate::hall::balances::coins;
use crate::hall::controls::confirmation;
use crate::hall::{Context, Good, Options, Result, Shelf, ensure};
use crate::rules::ids::InteractionId;
use crate::rules::member::Member;
use crate::{controls, phrase, say};

controls! {
    "shop-page" ShopPage { page: usize },
    "choose-good" ChooseGood {},
    /// It names the price that was shown, and the interaction that showed it, whose Confirm works once.
    "buy-good" BuyGood { offer: InteractionId, price: i64, good: String },
}

async fn on_sale(cx: &mut Context, buyer: &Member) -> Result<Vec<(Arc<dyn Shelf>, Good)>> {
    let mut goods = Vec::new();
    for shelf in cx.directory.shelves.clone() {
        goods.extend(
            shelf.goods(&mut cx.tx, &cx.words, buyer).await?.into_iter().map(|good| (shelf.clone(), good)),
        );
    }
    Ok(goods)
}

async fn find(cx: &mut Context, buyer: &Member, id: &str) -> Result<(Arc<dyn Shelf>, Good)> {
    let found = on_sale(cx, buyer).await?.into_iter().find(|(_, good)| good.id == id);
    Ok(found.ok_or_else(|| phrase!("shop-not-on-sale"))?)
}

pub async fn add_to(counter: Message, cx: &mut Context, buyer: &Member, page: usize) -> Result<Message> {
    let (goods, words) = (on_sale(cx, buyer).await?, &cx.words);
    if goods.is_empty() {
        return Ok(counter);
    }
    let paging = Paging::new(page, goods.len());
    let choice = |(_, good): &(_, Good)| {
        let label = format!("{} · {} {}", good.name, words.number(good.price), words.coin());
        Choice { label: shorten(&label, limits::ID), value: good.id.clone() }
    };
    let choices = goods.iter().skip(paging.skipped()).take(PAGE).map(choice).collect();
    let placeholder = joined([say!(words, "shop-menu"), paging.label(words)], " · ");
    Ok(counter
        .menu(Menu { id: ChooseGood {}.id(), placeholder, choices })
        .buttons(paging.buttons(words, |page| ShopPage { page })))
}

pub async fn choose(cx: &mut Context, request: &Request, _: ChooseGood) -> Result<Reply> {
    let me = cx.tx.enrol(&request.caller).await?;
    let (_, Good { id, name, price, terms }) = find(cx, &me, &request.picked::<String>()?).await?;
    let (words, held) = (&cx.words, cx.tx.wallet(me.key).await?.coins);
    let text =
        lines([say!(words, "shop-question", good = bold(&name), price = coins(price), held = held), terms]);
    let buttons = confirmation(words, &BuyGood { offer: request.id, price, good: id }, &ShopPage { page: 0 });
    Ok(Reply::Update(Message::card(colour::GOLD, say!(words, "shop-title"), text).buttons(buttons)))
}

/// Returns what to tell the buyer, or none for a second press.
pub async fn buy(cx: &mut Context, request: &Request, order: BuyGood) -> Result<Option<String>> {
    let me = cx.tx.enrol(&request.caller).await?;
    if !cx.is_first_press(format!("buy {} {}", order.offer, me.key)).await? {
        return Ok(None);
    }
    let (shelf, good) = find(cx, &me, &order.good).await?;
    ensure(good.price == order.price, || phrase!("shop-price-changed", price = coins(good.price)))?;
    let told = shelf.sell(&mut cx.tx, &cx.words, request, &me, &good).await?;
    let bought = say!(cx.words, "shop-bought", bought = escape(&good.name), price = coins(good.price));
    Ok(Some(sentences([bought, told])))
}

//! The shop's menu of whatever features have put on their shelves.

use std::sync::Arc;

use crate::chat::control::Control;
use crate::chat::paging::{PAGE, Paging};
use crate::chat::reply::{Choice, Menu, Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{bold, escape, joined, lines, paragraphs, sentences, shorten};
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
    /// `offer` is the interaction that showed it, whose Confirm works once. `good` is an id and its fingerprint.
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
        let price = match good.is_sold_out {
            true => say!(words, "shop-sold-out"),
            false => format!("{} {}", words.number(good.price), words.coin()),
        };
        let label = format!("{} · {price}", good.name);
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
    let (_, good) = find(cx, &me, &request.picked::<String>()?).await?;
    ensure(!good.is_sold_out, || phrase!("reward-sold-out", reward = bold(&good.name)))?;
    Ok(Reply::Update(question(cx, request, &me, good, String::new()).await?))
}

async fn question(
    cx: &mut Context,
    request: &Request,
    buyer: &Member,
    good: Good,
    news: String,
) -> Result<Message> {
    let words = &cx.words;
    let held = cx.tx.wallet(buyer.key).await?.coins;
    let order =
        BuyGood { offer: request.id, price: good.price, good: format!("{}:{}", good.id, good.fingerprint()) };
    let asked = say!(words, "shop-question", good = bold(&good.name), price = coins(good.price), held = held);
    let text = paragraphs([news, lines([asked, good.terms])]);
    let buttons = confirmation(words, &order, &ShopPage { page: 0 });
    Ok(Message::card(colour::GOLD, say!(words, "shop-title"), text).buttons(buttons))
}

pub enum Purchase {
    /// With what to tell the buyer.
    Made(String),
    /// The good is no longer what was shown, so this asks again.
    Changed(Box<Message>),
    /// The button was pressed before.
    Repeated,
}

pub async fn buy(cx: &mut Context, request: &Request, order: BuyGood) -> Result<Purchase> {
    let me = cx.tx.enrol(&request.caller).await?;
    if !cx.is_first_press(format!("buy {} {}", order.offer, me.key)).await? {
        return Ok(Purchase::Repeated);
    }
    let (id, fingerprint) = order.good.split_once(':').unwrap_or((&order.good, ""));
    let (shelf, good) = find(cx, &me, id).await?;
    if good.price != order.price || good.fingerprint() != fingerprint {
        let news = say!(cx.words, "shop-changed");
        return Ok(Purchase::Changed(Box::new(question(cx, request, &me, good, news).await?)));
    }
    let told = shelf.sell(&mut cx.tx, &cx.words, request, &me, &good).await?;
    let bought = say!(cx.words, "shop-bought", bought = escape(&good.name), price = coins(good.price));
    Ok(Purchase::Made(sentences([bought, told])))
}

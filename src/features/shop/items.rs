//! The shop's menu of the items that shop providers offer.

use std::sync::Arc;

use crate::chat::component::Component;
use crate::chat::paging::{PAGE, Paging};
use crate::chat::reply::{Choice, Menu, Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{bold, escape, joined, lines, paragraphs, sentences, shorten};
use crate::chat::{colour, limits};
use crate::hall::balances::coins;
use crate::hall::components::confirmation;
use crate::hall::{Context, Picked, Result, ShopItem, ShopProvider, ensure};
use crate::rules::ids::InteractionId;
use crate::rules::member::Member;
use crate::{components, localised, say};

components! {
    "shop-page" ShopPage { page: usize },
    "choose-good" ChooseItem {},
    /// Confirms a purchase, once for each `offer`, the interaction that showed it. `item` is an id and its fingerprint.
    "buy-good" BuyItem { offer: InteractionId, price: i64, item: String },
}

async fn on_sale(cx: &mut Context, buyer: &Member) -> Result<Vec<(Arc<dyn ShopProvider>, ShopItem)>> {
    let mut items = Vec::new();
    let registry = cx.registry.clone();
    for shop_provider in registry.shop_providers.on(&cx.tx.settings.policy) {
        items.extend(
            shop_provider
                .items(&mut cx.tx, &cx.locale, buyer)
                .await?
                .into_iter()
                .map(|item| (shop_provider.clone(), item)),
        );
    }
    Ok(items)
}

async fn find(cx: &mut Context, buyer: &Member, id: &str) -> Result<(Arc<dyn ShopProvider>, ShopItem)> {
    let found = on_sale(cx, buyer).await?.into_iter().find(|(_, item)| item.id == id);
    Ok(found.ok_or_else(|| localised!("shop-not-on-sale"))?)
}

pub async fn add_to(shop_card: Message, cx: &mut Context, buyer: &Member, page: usize) -> Result<Message> {
    let items = on_sale(cx, buyer).await?;
    let locale = &cx.locale;
    if items.is_empty() {
        return Ok(shop_card);
    }
    let paging = Paging::new(page, items.len());
    let choice = |(_, item): &(_, ShopItem)| {
        let price = match item.is_sold_out {
            true => say!(locale, "shop-sold-out"),
            false => format!("{} {}", locale.number(item.price), locale.coin_in_a_label()),
        };
        let label = format!("{} · {price}", item.name);
        Choice { label: shorten(&label, limits::ID), value: item.id.clone() }
    };
    let choices = items.iter().skip(paging.skipped()).take(PAGE).map(choice).collect();
    let placeholder = joined([say!(locale, "shop-menu"), paging.label(locale)], " · ");
    Ok(shop_card
        .menu(Menu { id: ChooseItem {}.id(), placeholder, choices })
        .buttons(paging.buttons(locale, |page| ShopPage { page })))
}

pub async fn choose(cx: &mut Context, request: &Request, _: ChooseItem) -> Result<Reply> {
    let me = cx.tx.get_or_create_member(&request.caller).await?;
    let (_, item) = find(cx, &me, &request.picked::<String>()?).await?;
    ensure(!item.is_sold_out, || localised!("reward-sold-out", reward = bold(&item.name)))?;
    Ok(Reply::Update(question(cx, request, &me, item, String::new()).await?))
}

async fn question(
    cx: &mut Context,
    request: &Request,
    buyer: &Member,
    item: ShopItem,
    news: String,
) -> Result<Message> {
    let locale = &cx.locale;
    let held = cx.tx.wallet(buyer.key).await?.coins;
    let order =
        BuyItem { offer: request.id, price: item.price, item: format!("{}:{}", item.id, item.fingerprint()) };
    let asked =
        say!(locale, "shop-question", good = bold(&item.name), price = coins(item.price), held = held);
    let text = paragraphs([news, lines([asked, item.description])]);
    let buttons = confirmation(locale, &order, &ShopPage { page: 0 });
    Ok(Message::card(colour::GOLD, say!(locale, "shop-title"), text).buttons(buttons))
}

pub enum Purchase {
    /// The item was bought. The text is for the buyer.
    Made(String),
    /// The item has changed since it was shown, so this message asks again.
    Changed(Box<Message>),
    /// The button was pressed before.
    Repeated,
}

pub async fn buy(cx: &mut Context, request: &Request, order: BuyItem) -> Result<Purchase> {
    let me = cx.tx.get_or_create_member(&request.caller).await?;
    if !cx.is_first_press(format!("buy {} {}", order.offer, me.key)).await? {
        return Ok(Purchase::Repeated);
    }
    let (id, fingerprint) = order.item.split_once(':').unwrap_or((&order.item, ""));
    let (shop_provider, item) = find(cx, &me, id).await?;
    if item.price != order.price || item.fingerprint() != fingerprint {
        let news = say!(cx.locale, "shop-changed");
        return Ok(Purchase::Changed(Box::new(question(cx, request, &me, item, news).await?)));
    }
    let told = shop_provider.sell(&mut cx.tx, &cx.locale, request, &me, &item).await?;
    let bought = say!(cx.locale, "shop-bought", bought = escape(&item.name), price = coins(item.price));
    Ok(Purchase::Made(sentences([bought, told])))
}

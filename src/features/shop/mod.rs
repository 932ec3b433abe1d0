//! `/shop`

mod items;

use self::items::Purchase;
use crate::chat::colour;
use crate::chat::component::Component;
use crate::chat::reply::{Button, Message, Reply, Style};
use crate::chat::request::Request;
use crate::chat::text::{lines, paragraphs};
use crate::hall::balances::{amount, balances, coins, emoji};
use crate::hall::{Context, Feature, Result, command, component, ensure, unknown};
use crate::rules::ids::InteractionId;
use crate::rules::tags::Reason;
use crate::rules::wallet::Item;
use crate::{components, localised, say};

const BOUGHT: Reason = Reason::new("shop");

components! {
    /// Buys a shield or a life. `offer` is the interaction that showed the button, which works once.
    "buy" Buy { item: Item, offer: InteractionId },
}

pub fn feature() -> Feature {
    Feature::optional("shop", localised!("shop"))
        .command(command("shop", shop).private())
        .components([
            component(buy),
            component(turn_page),
            component(items::choose),
            component(buy_item).making_a_move(),
        ])
        .ledger_reason(BOUGHT, localised!("shop-reason"))
}

/// The items that some game which is on has a use for, the cheapest first.
fn on_sale(cx: &Context) -> Vec<Item> {
    let mut items: Vec<Item> =
        cx.registry.spent_items.on(&cx.tx.settings.policy).into_iter().copied().collect();
    items.sort_by_key(|item| item.price());
    items.dedup();
    items
}

async fn shop(cx: &mut Context, request: &Request) -> Result<Reply> {
    Ok(Reply::Private(shop_card(cx, request, String::new(), 0).await?))
}

/// Buys one item. Each purchase shows new buttons, so a double click buys once.
async fn buy(cx: &mut Context, request: &Request, Buy { item, offer }: Buy) -> Result<Reply> {
    let me = cx.tx.get_or_create_member(&request.caller).await?;
    let price = item.price().ok_or_else(unknown)?;
    ensure(on_sale(cx).contains(&item), || localised!("shop-not-on-sale"))?;
    if !cx.is_first_press(format!("buy {item} {offer} {}", me.key)).await? {
        return Ok(Reply::Update(shop_card(cx, request, String::new(), 0).await?));
    }
    cx.tx.spend(me.key, Item::Coins, price, BOUGHT, None).await??;
    let overflow = cx.tx.gain(me.key, item, 1, BOUGHT, None).await?;
    ensure(overflow == 0, || localised!("shop-no-room", item = item))?;
    let news = say!(cx.locale, "shop-bought", bought = amount(1, item), price = coins(price));
    Ok(Reply::Update(shop_card(cx, request, news, 0).await?))
}

async fn buy_item(cx: &mut Context, request: &Request, order: items::BuyItem) -> Result<Reply> {
    Ok(match items::buy(cx, request, order).await? {
        Purchase::Made(news) => Reply::Update(shop_card(cx, request, news, 0).await?),
        Purchase::Changed(question) => Reply::Update(*question),
        Purchase::Repeated => Reply::Acknowledge,
    })
}

async fn turn_page(cx: &mut Context, request: &Request, to: items::ShopPage) -> Result<Reply> {
    Ok(Reply::Update(shop_card(cx, request, String::new(), to.page).await?))
}

async fn shop_card(cx: &mut Context, request: &Request, news: String, page: usize) -> Result<Message> {
    let locale = &cx.locale;
    let me = cx.tx.get_or_create_member(&request.caller).await?;
    let on_sale = on_sale(cx);
    let mut offers = Vec::new();
    for shop_link in cx.registry.shop_links.on(&cx.tx.settings.policy) {
        offers.push(locale.say(&shop_link.offer.invoke(&mut cx.tx, &request.venue.parent_channel).await?));
    }
    let price = |item: Item| coins(item.price().unwrap_or_default());
    let text = paragraphs([
        news,
        lines(on_sale.iter().map(|&item| say!(locale, "shop-ware", item = item, price = price(item)))),
        lines(offers),
    ]);
    let buy = |item| {
        Buy { item, offer: request.id }
            .button(emoji(item), say!(locale, "shop-buy", item = item))
            .style(Style::Success)
    };
    let shop_card = Message::card(colour::GOLD, say!(locale, "shop-title"), text)
        .field(say!(locale, "shop-your-wallet"), balances(locale, cx.tx.wallet(me.key).await?))
        .footer(say!(locale, "shop-footer"))
        .buttons(
            on_sale.into_iter().map(buy).chain(cx.registry.shop_link_buttons(locale).map(Button::primary)),
        );
    items::add_to(shop_card, cx, &me, page).await
}

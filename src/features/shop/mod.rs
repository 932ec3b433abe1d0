//! `/shop`

mod goods;

use self::goods::Purchase;
use crate::chat::colour;
use crate::chat::control::Control;
use crate::chat::reply::{Button, Message, Reply, Style};
use crate::chat::request::Request;
use crate::chat::text::{lines, paragraphs};
use crate::hall::balances::{amount, balances, coins, emoji};
use crate::hall::{Context, Feature, Result, command, control, ensure, unknown};
use crate::rules::ids::InteractionId;
use crate::rules::tags::Reason;
use crate::rules::wallet::Item;
use crate::{controls, phrase, say};

const BOUGHT: Reason = Reason::new("shop");
const ON_SALE: [Item; 2] = [Item::Shields, Item::Lives];

controls! {
    /// `offer` is the interaction that showed the button, which works once.
    "buy" Buy { item: Item, offer: InteractionId },
}

pub fn feature() -> Feature {
    Feature::new()
        .command(command("shop", shop).private())
        .controls([
            control(buy),
            control(turn_page),
            control(goods::choose),
            control(buy_good).making_a_move(),
        ])
        .ledger_reason(BOUGHT, phrase!("shop-reason"))
}

async fn shop(cx: &mut Context, request: &Request) -> Result<Reply> {
    Ok(Reply::Private(counter(cx, request, String::new(), 0).await?))
}

/// Each purchase puts new buttons up, so a double click buys once.
async fn buy(cx: &mut Context, request: &Request, Buy { item, offer }: Buy) -> Result<Reply> {
    let (me, price) = (cx.tx.enrol(&request.caller).await?, item.price().ok_or_else(unknown)?);
    if !cx.is_first_press(format!("buy {item} {offer} {}", me.key)).await? {
        return Ok(Reply::Update(counter(cx, request, String::new(), 0).await?));
    }
    cx.tx.spend(me.key, Item::Coins, price, BOUGHT, None).await??;
    let cut = cx.tx.gain(me.key, item, 1, BOUGHT, None).await?;
    ensure(cut == 0, || phrase!("shop-no-room", item = item))?;
    let news = say!(cx.words, "shop-bought", bought = amount(1, item), price = coins(price));
    Ok(Reply::Update(counter(cx, request, news, 0).await?))
}

async fn buy_good(cx: &mut Context, request: &Request, order: goods::BuyGood) -> Result<Reply> {
    Ok(match goods::buy(cx, request, order).await? {
        Purchase::Made(news) => Reply::Update(counter(cx, request, news, 0).await?),
        Purchase::Changed(question) => Reply::Update(*question),
        Purchase::Repeated => Reply::Acknowledge,
    })
}

async fn turn_page(cx: &mut Context, request: &Request, to: goods::ShopPage) -> Result<Reply> {
    Ok(Reply::Update(counter(cx, request, String::new(), to.page).await?))
}

async fn counter(cx: &mut Context, request: &Request, news: String, page: usize) -> Result<Message> {
    let (words, me) = (&cx.words, cx.tx.enrol(&request.caller).await?);
    let mut offers = Vec::new();
    for ware in &cx.directory.wares {
        offers.push(words.say(&ware.offer.invoke(&mut cx.tx, &request.venue.home).await?));
    }
    let price = |item: Item| coins(item.price().unwrap_or_default());
    let text = paragraphs([
        news,
        lines(ON_SALE.map(|item| say!(words, "shop-ware", item = item, price = price(item)))),
        lines(offers),
    ]);
    let buy = |item| {
        Buy { item, offer: request.id }
            .button(emoji(item), say!(words, "shop-buy", item = item))
            .style(Style::Success)
    };
    let counter = Message::card(colour::GOLD, say!(words, "shop-title"), text)
        .field(say!(words, "shop-your-wallet"), balances(words, cx.tx.wallet(me.key).await?))
        .footer(say!(words, "shop-footer"))
        .buttons(ON_SALE.map(buy).into_iter().chain(cx.directory.ware_buttons(words).map(Button::primary)));
    goods::add_to(counter, cx, &me, page).await
}

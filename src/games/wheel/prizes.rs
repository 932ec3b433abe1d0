//! `/prizes`

use super::rules::{KeyRule, POSITION, PRICE, Preset, Wheel};
use super::store;
use super::view::{economy, odds_shortcut, percent};
use crate::chat::colour;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{bold, paragraphs};
use crate::hall::balances::{coins, prize};
use crate::hall::rewards::choice;
use crate::hall::{Accepts, Command, Context, Options, Result, command, ensure, group, suggestions};
use crate::rules::act::Act;
use crate::rules::name::Name;
use crate::rules::sector::{Pays, Sector, VALUE, WIDTH};
use crate::rules::typed::likeness::loosely;
use crate::rules::wallet::Item;
use crate::words::{ENGLISH, Phrase, Words};
use crate::{phrase, say};

/// These are stored, and mean the same in every language.
const WALLET_LABELS: [(Item, &str); 4] =
    [(Item::Coins, "Coins"), (Item::Lives, "Life"), (Item::Keys, "Keys"), (Item::Shields, "Shields")];
/// Between them, these take each plural form of a language.
const COUNTS: [i64; 3] = [1, 2, 5];
const PAYMENTS: [Pays; 6] = [
    Pays::Item(Item::Coins),
    Pays::Item(Item::Lives),
    Pays::Item(Item::Keys),
    Pays::Item(Item::Shields),
    Pays::Keepsake,
    Pays::Nothing,
];

pub fn declare() -> Command {
    let named = |pays: &Pays| (pays.to_string(), phrase!("choice-payment", value = pays.to_string()));
    let subcommands = [
        command("add", add)
            .required("label", Accepts::suggested(suggest_labels))
            .optional("value", VALUE)
            .optional("width", WIDTH)
            .optional("position", POSITION)
            .optional("pays", Accepts::listed(PAYMENTS.iter().map(named)))
            .offering_a_reward(),
        command("remove", remove).optional("position", POSITION),
        command("keys", keys).required("on", Accepts::Boolean),
        command("clear", clear),
        command("preset", preset)
            .required("name", Accepts::one_of::<Preset>(|value| phrase!("choice-preset", value = value))),
        command("price", price).required("coins", PRICE),
    ];
    group("prizes", subcommands).for_managers()
}

async fn add(cx: &mut Context, request: &Request) -> Result<Reply> {
    let label = Name::new(request.need("label")?)?;
    cx.ensure_allowed(&[&label]).await?;
    let mut sector =
        Sector::new(label, request.option("value").unwrap_or(1), request.option("width").unwrap_or(1))?;
    sector.pays =
        request.listed("pays", |name| PAYMENTS.into_iter().find(|pays| pays.to_string() == name))?;
    if let Some(reward) = choice::offered(cx, request).await? {
        ensure(sector.pays.is_none() && sector.value == 1, || phrase!("prizes-reward-alone"))?;
        ensure(!reward.is_sold_out(), || phrase!("reward-sold-out", reward = bold(&reward.name)))?;
        sector.pays = Some(Pays::Reward(reward.label()));
    }
    if sector.pays.is_none() && sector.item().is_none() {
        sector.label = in_english(cx, &sector.label).unwrap_or(sector.label);
    }
    edit(cx, request, |words, wheel| {
        let position = wheel.insert(sector.clone(), request.option("position"))?;
        let (chance, keepsake) =
            (percent(words, wheel.chance(&sector)), sector.pays.is_none() && sector.item().is_none());
        Ok(phrase!(
            "prizes-added",
            prize = prize(words, &sector),
            position = position,
            chance = chance,
            keepsake = keepsake
        ))
    })
    .await
}

/// A label that pays into the wallet is stored in English, however it was typed.
fn in_english(cx: &Context, typed: &str) -> Option<Name> {
    let shown = [cx.callers_words(), cx.servers_words.clone()];
    let is_typed = |item| {
        let form = |words: &Words, count| say!(words, "sector-label", item = item, count = count);
        shown
            .iter()
            .any(|words| COUNTS.into_iter().any(|count| loosely(&form(words, count)) == loosely(typed)))
    };
    WALLET_LABELS.into_iter().find(|&(item, _)| is_typed(item)).map(|(_, label)| Name::trusted(label))
}

async fn remove(cx: &mut Context, request: &Request) -> Result<Reply> {
    edit(cx, request, |words, wheel| {
        Ok(phrase!("prizes-removed", prize = prize(words, &wheel.remove(request.option("position"))?)))
    })
    .await
}

async fn clear(cx: &mut Context, request: &Request) -> Result<Reply> {
    edit(cx, request, |_, wheel| {
        (wheel.sectors, wheel.resting) = Default::default();
        Ok(phrase!("prizes-cleared"))
    })
    .await
}

async fn preset(cx: &mut Context, request: &Request) -> Result<Reply> {
    let preset: Preset = request.need_choice("name")?;
    edit(cx, request, |_, wheel| {
        (wheel.sectors, wheel.resting) = (preset.sectors(), Vec::new());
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

async fn keys(cx: &mut Context, request: &Request) -> Result<Reply> {
    edit(cx, request, |_, wheel| {
        let on = request.need("on")?;
        wheel.keys = if on { KeyRule::WholeSpin } else { KeyRule::Nothing };
        Ok(phrase!("prizes-keys", on = on))
    })
    .await
}

fn note_changes(act: &mut Act, old: &Wheel, new: &Wheel) {
    if old.sectors != new.sectors {
        act.change("sectors", old.sectors.len(), new.sectors.len());
    }
    if let Some(gone) = old.sectors.iter().find(|sector| !new.sectors.contains(sector)) {
        act.before("prize", format!("{} ({})", &*gone.label, gone.value));
    }
    if old.price != new.price {
        act.before("coins", old.price);
    }
    if old.keys != new.keys {
        act.before("on", old.keys != KeyRule::Nothing);
    }
}

/// `change` says what it did.
async fn edit(
    cx: &mut Context,
    request: &Request,
    change: impl FnOnce(&Words, &mut Wheel) -> Result<Phrase>,
) -> Result<Reply> {
    let mut wheel = store::load(&mut cx.tx, request.venue.home).await?;
    for sector in wheel.sectors.iter().chain(&wheel.resting) {
        if let Some(Pays::Reward(reward)) = &sector.pays {
            choice::ensure_may_steer(cx, request, reward.id).await?;
        }
    }
    let (words, old) = (&cx.words, wheel.clone());
    let text = paragraphs([words.say(&change(words, &mut wheel)?), economy(words, &wheel)]);
    note_changes(&mut cx.act, &old, &wheel);
    store::save(&mut cx.tx, request.venue.home, &wheel);
    let title = say!(words, "prizes-title", sectors = wheel.sectors.len());
    Ok(Reply::Public(Message::card(colour::GOLD, title, text).buttons([odds_shortcut().button(words)])))
}

async fn suggest_labels(cx: &mut Context, request: &Request) -> Result<Reply> {
    let wheel = store::load(&mut cx.tx, request.venue.home).await?;
    let shown = |(item, label): (Item, &str)| match cx.servers_words.language() {
        ENGLISH => label.to_owned(),
        _ => say!(cx.servers_words, "sector-label", item = item, count = 1),
    };
    let others = wheel.labels().into_iter().filter(|label| WALLET_LABELS.iter().all(|(_, own)| own != label));
    Ok(suggestions(request.typed(), WALLET_LABELS.map(shown).iter().map(String::as_str).chain(others)))
}

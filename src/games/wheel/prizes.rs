//! `/prizes`

use super::rules::{KeyRule, POSITION, PRICE, Preset, Wheel};
use super::store;
use super::view::{economy, odds_shortcut, percent};
use crate::chat::colour;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{bold, paragraphs};
use crate::features::rewards::choice;
use crate::features::rewards::choice::RewardName;
use crate::hall::balances::{coins, prize};
use crate::hall::{
    Command, Context, EnumChoice, OptionChoice, Registry, Result, command, ensure, group, suggested,
    suggestions,
};
use crate::i18n::{Argument, ENGLISH, Locale, LocalisedText};
use crate::input::likeness::fold_accents;
use crate::input::name::Name;
use crate::rules::audit_entry::AuditEntry;
use crate::rules::sector::{Pays, Sector, VALUE, WIDTH};
use crate::rules::wallet::Item;
use crate::{localised, options, say};

/// The labels that pay into the wallet. They are stored in English, and mean the same in every language.
const WALLET_LABELS: [(Item, &str); 4] =
    [(Item::Coins, "Coins"), (Item::Lives, "Life"), (Item::Keys, "Keys"), (Item::Shields, "Shields")];
/// Counts that between them produce each plural form of a language.
const COUNTS: [i64; 3] = [1, 2, 5];
const PAYMENTS: [Pays; 6] = [
    Pays::Item(Item::Coins),
    Pays::Item(Item::Lives),
    Pays::Item(Item::Keys),
    Pays::Item(Item::Shields),
    Pays::Keepsake,
    Pays::Nothing,
];

options! {
    struct AddPrize {
        label: Name = suggested(suggest_labels),
        value: Option<i64> = VALUE,
        width: Option<i64> = WIDTH,
        position: Option<i64> = POSITION,
        pays: Option<Pays>,
        reward: Option<RewardName>,
    }
    struct RemovePrize { position: Option<i64> = POSITION }
    struct Keys { on: bool }
    struct LoadPreset { name: Preset }
    struct Price { coins: i64 = PRICE }
}

pub fn declare() -> Command {
    let subcommands = [
        command("add", add),
        command("remove", remove),
        command("keys", keys),
        command("clear", clear),
        command("preset", preset),
        command("price", price),
    ];
    group("prizes", subcommands).for_managers()
}

async fn add(cx: &mut Context, request: &Request, new: AddPrize) -> Result<Reply> {
    let AddPrize { label, value, width, position, pays, reward } = new;
    cx.ensure_allowed(&[&label]).await?;
    let mut sector = Sector { pays, ..Sector::new(label, value.unwrap_or(1), width.unwrap_or(1))? };
    if let Some(reward) = choice::offered(cx, request, reward).await? {
        ensure(sector.pays.is_none() && sector.value == 1, || localised!("prizes-reward-alone"))?;
        ensure(!reward.is_sold_out(), || localised!("reward-sold-out", reward = bold(&reward.name)))?;
        sector.pays = Some(Pays::Reward(reward.label()));
    }
    if sector.pays.is_none() && sector.item().is_none() {
        sector.label = in_english(cx, &sector.label).unwrap_or(sector.label);
    }
    edit(cx, request, |locale, wheel| {
        let position = wheel.insert(sector.clone(), position)?;
        let chance = percent(locale, wheel.chance(&sector));
        let keepsake = sector.pays.is_none() && sector.item().is_none();
        Ok(localised!(
            "prizes-added",
            prize = prize(locale, &sector),
            position = position,
            chance = chance,
            keepsake = keepsake
        ))
    })
    .await
}

/// The stored English label for a wallet item whose name was typed in the caller's or the server's language.
fn in_english(cx: &Context, typed: &str) -> Option<Name> {
    let shown = [cx.callers_locale(), cx.servers_locale.clone()];
    let is_typed = |item| {
        let form = |locale: &Locale, count| say!(locale, "sector-label", item = item, count = count);
        shown.iter().any(|locale| {
            COUNTS.into_iter().any(|count| fold_accents(&form(locale, count)) == fold_accents(typed))
        })
    };
    WALLET_LABELS.into_iter().find(|&(item, _)| is_typed(item)).map(|(_, label)| Name::trusted(label))
}

async fn remove(cx: &mut Context, request: &Request, RemovePrize { position }: RemovePrize) -> Result<Reply> {
    edit(cx, request, |locale, wheel| {
        Ok(localised!("prizes-removed", prize = prize(locale, &wheel.remove(position)?)))
    })
    .await
}

async fn clear(cx: &mut Context, request: &Request) -> Result<Reply> {
    edit(cx, request, |_, wheel| {
        wheel.sectors.clear();
        wheel.resting.clear();
        Ok(localised!("prizes-cleared"))
    })
    .await
}

async fn preset(
    cx: &mut Context,
    request: &Request,
    LoadPreset { name: preset }: LoadPreset,
) -> Result<Reply> {
    edit(cx, request, |_, wheel| {
        wheel.sectors = preset.sectors();
        wheel.resting = Vec::new();
        Ok(localised!("prizes-loaded", preset = preset.to_string()))
    })
    .await
}

async fn price(cx: &mut Context, request: &Request, price: Price) -> Result<Reply> {
    edit(cx, request, |_, wheel| {
        wheel.price = price.coins;
        Ok(localised!("prizes-priced", price = coins(wheel.price)))
    })
    .await
}

async fn keys(cx: &mut Context, request: &Request, Keys { on }: Keys) -> Result<Reply> {
    edit(cx, request, |_, wheel| {
        wheel.keys = if on { KeyRule::WholeSpin } else { KeyRule::Nothing };
        Ok(localised!("prizes-keys", on = on))
    })
    .await
}

fn note_changes(audit_entry: &mut AuditEntry, old: &Wheel, new: &Wheel) {
    if old.sectors != new.sectors {
        audit_entry.change("sectors", old.sectors.len(), new.sectors.len());
    }
    if let Some(gone) = old.sectors.iter().find(|sector| !new.sectors.contains(sector)) {
        audit_entry.before("prize", format!("{} ({})", &*gone.label, gone.value));
    }
    if old.price != new.price {
        audit_entry.before("coins", old.price);
    }
    if old.keys != new.keys {
        audit_entry.before("on", old.keys != KeyRule::Nothing);
    }
}

/// Applies `change` to the channel's wheel, saves it, and replies with the text that `change` returns.
async fn edit(
    cx: &mut Context,
    request: &Request,
    change: impl FnOnce(&Locale, &mut Wheel) -> Result<LocalisedText>,
) -> Result<Reply> {
    let mut wheel = store::load(&mut cx.tx, request.venue.parent_channel).await?;
    for sector in wheel.sectors.iter().chain(&wheel.resting) {
        if let Some(Pays::Reward(reward)) = &sector.pays {
            choice::ensure_may_steer(cx, request, reward.id).await?;
        }
    }
    let locale = &cx.locale;
    let old = wheel.clone();
    let text = paragraphs([locale.say(&change(locale, &mut wheel)?), economy(locale, &wheel)]);
    note_changes(&mut cx.audit_entry, &old, &wheel);
    store::save(&mut cx.tx, request.venue.parent_channel, &wheel);
    let title = say!(locale, "prizes-title", sectors = wheel.sectors.len());
    Ok(Reply::Public(Message::card(colour::GOLD, title, text).buttons([odds_shortcut().button(locale)])))
}

async fn suggest_labels(cx: &mut Context, request: &Request) -> Result<Reply> {
    let wheel = store::load(&mut cx.tx, request.venue.parent_channel).await?;
    let shown = |(item, label): (Item, &str)| match cx.servers_locale.language() {
        ENGLISH => label.to_owned(),
        _ => say!(cx.servers_locale, "sector-label", item = item, count = 1),
    };
    let others = wheel.labels().into_iter().filter(|label| WALLET_LABELS.iter().all(|(_, own)| own != label));
    Ok(suggestions(request.typed(), WALLET_LABELS.map(shown).iter().map(String::as_str).chain(others)))
}

impl EnumChoice for Preset {
    fn label(value: String) -> LocalisedText {
        localised!("choice-preset", value = value)
    }
}

impl OptionChoice for Pays {
    fn all(_: &Registry) -> Vec<Self> {
        PAYMENTS.to_vec()
    }

    fn value(&self) -> String {
        self.to_string()
    }

    fn label(&self) -> Argument {
        localised!("choice-payment", value = self.to_string()).into()
    }
}

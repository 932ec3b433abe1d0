//! The collection: every weapon that can be found, and the odds.

use strum::IntoEnumIterator;

use super::components::{Collection, gear_button, home_button};
use super::gladiator::Gladiator;
use super::picture::WeaponRack;
use super::rules::loot::{CHAMPIONS_ODDS, DROP_CHANCE, ODDS};
use super::words;
use crate::chat::picture::Picture;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::joined;
use crate::games::arena::rules::finds::{Find, Rarity};
use crate::games::arena::words::COLOUR;
use crate::hall::{Context, Result};
use crate::say;

pub async fn show(cx: &mut Context, request: &Request, _: Collection) -> Result<Reply> {
    let career = Gladiator::of_caller(cx, request).await?.career;
    let locale = &cx.locale;
    let title = say!(locale, "collection-title", found = career.found.len(), all = Find::COUNT);
    let text = say!(locale, "collection-odds", chance = DROP_CHANCE, wins = career.wins_to_certain_drop());
    let with_rarity = |message: Message, rarity: Rarity| {
        let (found, missing): (Vec<Find>, Vec<Find>) =
            Find::iter().filter(|find| find.rarity() == rarity).partition(|find| career.found.contains(find));
        let (usual, champions) = (ODDS[rarity as usize], CHAMPIONS_ODDS[rarity as usize]);
        let heading = say!(
            locale,
            "collection-rarity",
            rarity = words::rarity(locale, rarity),
            usual = usual,
            champions = champions
        );
        let entries =
            found.into_iter().map(|find| words::find(locale, find)).chain(["❔".repeat(missing.len())]);
        message.field(heading, joined(entries, " · "))
    };
    let message = Rarity::iter().fold(Message::card(COLOUR, title, text), with_rarity);
    let alt = say!(locale, "collection-alt", all = Find::COUNT, found = career.found.len());
    let rack = Picture::new(WeaponRack(career.found.clone()), locale, &alt);
    Ok(Reply::Update(message.picture(rack).buttons([gear_button(locale), home_button(locale)])))
}

//! A member's weapons: taking one in hand, tempering it, and melting it down.

use super::components::{
    Appearance, AskToMelt, Collection, Gear, Melt, PickWeapon, ShowWeapon, Temper, Wield, gear_button,
    home_button,
};
use super::gladiator::Gladiator;
use super::picture::WeaponCase;
use super::rules::loot::temper_price;
use super::words;
use crate::chat::component::Component;
use crate::chat::limits;
use crate::chat::paging::{PAGE, Paging};
use crate::chat::picture::Picture;
use crate::chat::reply::{Choice, Menu, Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{aside, joined, lines, paragraphs, shorten};
use crate::games::arena::property::pay_for_melting;
use crate::games::arena::rules::{Weapon, WeaponId};
use crate::games::arena::words::{self as arena_words, COLOUR, kind_bonus, weapon_emoji, weapon_name};
use crate::hall::balances::coins;
use crate::hall::components::confirmation;
use crate::hall::{Context, Picked, Result};
use crate::i18n::Locale;
use crate::rules::event::Event;
use crate::rules::tags::{Milestone, Reason};
use crate::rules::wallet::Item;
use crate::say;

pub const TEMPERED: Reason = Reason::new("temper");

pub async fn show(cx: &mut Context, request: &Request, Gear { page }: Gear) -> Result<Reply> {
    let me = Gladiator::of_caller(cx, request).await?;
    Ok(Reply::Update(list(&cx.locale, &me, page, String::new())))
}

/// What a weapon does beside its power.
fn effects(locale: &Locale, weapon: &Weapon) -> String {
    let own_trait = weapon.find().map(|find| words::find_trait(locale, find));
    joined([kind_bonus(locale, weapon.kind), own_trait.unwrap_or_default()], " · ")
}

fn list(locale: &Locale, me: &Gladiator, page: usize, news: String) -> Message {
    let held = me.stable.gladiators_weapon();
    let mut weapons: Vec<&Weapon> = me.stable.weapons.iter().collect();
    weapons.sort_by_key(|weapon| (Some(*weapon) != held, -weapon.power));
    let paging = Paging::new(page, weapons.len());
    let shown: Vec<&Weapon> = weapons.into_iter().skip(paging.skipped()).take(PAGE).collect();

    let entry = |&weapon: &&Weapon| {
        let mark = if Some(weapon) == held { say!(locale, "gear-in-hand") } else { String::new() };
        lines([joined([arena_words::weapon(locale, weapon), mark], " · "), aside(effects(locale, weapon))])
    };
    let text = if shown.is_empty() { say!(locale, "gear-none") } else { lines(shown.iter().map(entry)) };
    let choice = |weapon: &&Weapon| {
        let label = format!("{} {} ({})", weapon_emoji(weapon), weapon_name(locale, weapon), weapon.power);
        Choice { label: shorten(&label, limits::ID), value: weapon.id.to_string() }
    };
    let mut message = Message::card(COLOUR, say!(locale, "gear-title"), paragraphs([news, text]))
        .footer(paging.label(locale));
    if !shown.is_empty() {
        let choices = shown.iter().map(choice).collect();
        message =
            message.menu(Menu { id: PickWeapon {}.id(), placeholder: say!(locale, "gear-menu"), choices });
    }
    message.buttons(paging.buttons(locale, |page| Gear { page })).buttons([
        Collection {}.button("📖", say!(locale, "gear-button-collection")),
        Appearance {}.button("🎭", say!(locale, "gear-button-appearance")),
        home_button(locale),
    ])
}

pub async fn pick(cx: &mut Context, request: &Request, _: PickWeapon) -> Result<Reply> {
    show_weapon(cx, request, ShowWeapon { weapon: request.picked()? }).await
}

pub async fn show_weapon(
    cx: &mut Context,
    request: &Request,
    ShowWeapon { weapon }: ShowWeapon,
) -> Result<Reply> {
    let me = Gladiator::of_caller(cx, request).await?;
    weapon_screen(cx, &me, weapon).await
}

/// One weapon's screen, or the list if that weapon is gone.
async fn weapon_screen(cx: &mut Context, me: &Gladiator, id: WeaponId) -> Result<Reply> {
    let wallet = cx.tx.wallet(me.member).await?;
    let locale = &cx.locale;
    let Ok(weapon) = me.stable.weapon(id) else {
        return Ok(Reply::Update(list(locale, me, 0, String::new())));
    };
    let (power, cap, price) = (weapon.power, me.career.power_cap(), temper_price(weapon.power));
    let held = me.stable.gladiators_weapon();
    let is_held = held == Some(weapon);

    let tempering = match power < cap {
        true => {
            say!(locale, "gear-temper-offer", power = power + 1, price = coins(price), held = wallet.coins)
        }
        false => say!(locale, "gear-at-cap", cap = cap, is_on_road = me.career.city().is_some()),
    };
    let hand = match held {
        _ if is_held => say!(locale, "gear-in-hand"),
        Some(held) => lines([
            say!(locale, "gear-holding", weapon = arena_words::weapon(locale, held)),
            aside(effects(locale, held)),
        ]),
        None => String::new(),
    };
    let text = paragraphs([
        lines([format!("**{}**", arena_words::weapon(locale, weapon)), effects(locale, weapon)]),
        hand,
        tempering,
    ]);
    let actions = [
        (!is_held).then(|| Wield { weapon: id }.button("✊", say!(locale, "gear-button-wield")).primary()),
        (power < cap).then(|| {
            Temper { weapon: id, power }.button("🔥", say!(locale, "gear-button-temper", price = price))
        }),
    ];
    let case =
        WeaponCase { name: weapon_name(locale, weapon), kind: weapon.kind, find: weapon.find(), power };
    let alt = say!(locale, "weapon-alt", weapon = &case.name);
    let melt = AskToMelt { weapon: id }.button("♨️", say!(locale, "gear-button-melt"));
    Ok(Reply::Update(
        Message::card(COLOUR, say!(locale, "gear-title"), text)
            .picture(Picture::new(case, locale, &alt))
            .buttons(actions.into_iter().flatten())
            // Melt stands where the question has no button, so that a double click can't melt anything.
            .buttons([gear_button(locale), home_button(locale), melt]),
    ))
}

pub async fn wield(cx: &mut Context, request: &Request, Wield { weapon }: Wield) -> Result<Reply> {
    let mut me = Gladiator::of_caller(cx, request).await?;
    let fighter = me.fighter()?.id;
    me.stable.arm(weapon, fighter)?;
    me.save(&mut cx.tx).await?;
    weapon_screen(cx, &me, weapon).await
}

pub async fn temper(
    cx: &mut Context,
    request: &Request,
    Temper { weapon: id, power }: Temper,
) -> Result<Reply> {
    let mut me = Gladiator::of_caller(cx, request).await?;
    let cap = me.career.power_cap();
    let weapon = me.stable.weapon_mut(id)?;
    if weapon.power == power && power < cap {
        let price = temper_price(power);
        cx.tx.spend(me.member, Item::Coins, price, TEMPERED, None).await??;
        weapon.power += 1;
        weapon.spent += price;
        me.save(&mut cx.tx).await?;
        cx.tx.publish(Event::Achieved { member: me.member, milestone: Milestone::new("temper") });
    }
    weapon_screen(cx, &me, id).await
}

pub async fn ask_to_melt(
    cx: &mut Context,
    request: &Request,
    AskToMelt { weapon: id }: AskToMelt,
) -> Result<Reply> {
    let me = Gladiator::of_caller(cx, request).await?;
    let (locale, weapon) = (&cx.locale, me.stable.weapon(id)?);
    let text = say!(
        locale,
        "gear-melt-question",
        weapon = arena_words::weapon(locale, weapon),
        coins = coins(weapon.melt_value())
    );
    let buttons = confirmation(locale, &Melt { weapon: id }, &ShowWeapon { weapon: id });
    Ok(Reply::Update(Message::card(COLOUR, say!(locale, "gear-title"), text).buttons(buttons)))
}

pub async fn melt(cx: &mut Context, request: &Request, Melt { weapon }: Melt) -> Result<Reply> {
    let mut me = Gladiator::of_caller(cx, request).await?;
    let mut news = String::new();
    if let Ok((weapon, _)) = me.stable.destroy(weapon) {
        pay_for_melting(&mut cx.tx, me.member, &weapon).await?;
        me.save(&mut cx.tx).await?;
        let locale = &cx.locale;
        news = say!(
            locale,
            "gear-melted",
            weapon = arena_words::weapon(locale, &weapon),
            coins = coins(weapon.melt_value())
        );
    }
    Ok(Reply::Update(list(&cx.locale, &me, 0, news)))
}

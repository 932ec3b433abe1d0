//! The lists of fighters and weapons, and Caesar's rules. A list has the house's entries first, and then members'.

use super::components::{Armory, Fighters};
use super::rules::house::ArenaRules;
use super::rules::{FighterId, Stable, Thing, WeaponId};
use super::store::rosters::{self, Filter};
use super::store::{self, Owner};
use super::words::{self, COLOUR};
use crate::chat::paging::{PAGE, Paging};
use crate::chat::reply::{Button, Message};
use crate::chat::text::{aside, bold, escape, joined, lines, paragraphs};
use crate::hall::components::Shortcut;
use crate::hall::{Context, Result};
use crate::i18n::Locale;
use crate::rules::ids::ChannelId;
use crate::{localised, say};

pub fn fighters_button(locale: &Locale) -> Button {
    Shortcut::new("arena fighters", "🤺", localised!("arena-button-fighters")).button(locale)
}

pub fn armory_button(locale: &Locale) -> Button {
    Shortcut::new("arena armory", "🗡️", localised!("arena-button-armory")).button(locale)
}

fn rules_button(locale: &Locale) -> Button {
    Shortcut::new("arena rules", "📜", localised!("arena-button-rules")).button(locale)
}

pub async fn page(cx: &mut Context, parent_channel: ChannelId, thing: Thing, page: usize) -> Result<Message> {
    let (tx, locale) = (&mut cx.tx, &cx.locale);
    let mut roster = rosters::of_house(tx, thing, parent_channel, Filter::All).await?;
    roster.extend(rosters::of_members(tx, thing).await?);
    let paging = Paging::new(page, roster.len());
    let shown = &roster[paging.skipped()..roster.len().min(paging.skipped() + PAGE)];

    let mut entries = Vec::new();
    for of_one_owner in shown.chunk_by(|a, b| a.owner == b.owner) {
        let member = of_one_owner[0].owner;
        let stable = store::load(tx, Owner::of(member, parent_channel)).await?;
        let owner = match member {
            Some(member) => Some(tx.account(member).await?.member.name.clone()),
            None => None,
        };
        // An entry that has gone since the roster was read is left out.
        entries.extend(of_one_owner.iter().filter_map(|entry| match thing {
            Thing::Fighter => fighter(locale, &stable, FighterId(entry.id), owner.as_deref()),
            Thing::Weapon => weapon(locale, &stable, WeaponId(entry.id), owner.as_deref()),
        }));
    }

    let (title, empty, turners, other_list) = match thing {
        Thing::Fighter => (
            say!(locale, "arena-fighters-title"),
            say!(locale, "arena-fighters-empty"),
            paging.buttons(locale, |page| Fighters { page }),
            armory_button(locale),
        ),
        Thing::Weapon => (
            say!(locale, "arena-armory-title"),
            say!(locale, "arena-armory-empty"),
            paging.buttons(locale, |page| Armory { page }),
            fighters_button(locale),
        ),
    };
    let text = if entries.is_empty() { empty } else { lines(entries) };
    Ok(Message::card(COLOUR, format!("{title} · {}", roster.len()), text)
        .footer(paging.label(locale))
        .buttons(turners)
        .buttons([other_list, rules_button(locale)]))
}

fn owned_by(locale: &Locale, owner: Option<&str>) -> String {
    match owner {
        Some(name) => say!(locale, "arena-owned-by", owner = escape(name)),
        None => say!(locale, "arena-owned-by-house"),
    }
}

fn fighter(locale: &Locale, stable: &Stable, id: FighterId, owner: Option<&str>) -> Option<String> {
    let fighter = stable.fighter(id).ok()?;
    let details = [
        Some(
            stable
                .weapon_of(id)
                .map_or_else(|| say!(locale, "fighter-unarmed"), |it| words::weapon(locale, it)),
        ),
        owner.is_none().then(|| say!(locale, "fighter-purse", purse = fighter.purse)),
        Some(owned_by(locale, owner)),
        fighter.condemned.map(|_| say!(locale, "fighter-condemned")),
        fighter.engaged.then(|| say!(locale, "fighter-engaged")),
    ];
    let build =
        say!(locale, "fighter-build", strength = fighter.build.strength, health = fighter.build.health);
    Some(format!(
        "{} · {build}\n{}",
        bold(&fighter.name),
        aside(joined(details.into_iter().flatten(), " · "))
    ))
}

fn weapon(locale: &Locale, stable: &Stable, id: WeaponId, owner: Option<&str>) -> Option<String> {
    let weapon = stable.weapon(id).ok()?;
    let holder = match stable.holder_of(weapon) {
        Some(holder) => say!(locale, "weapon-held", fighter = escape(&holder.name)),
        None => say!(locale, "weapon-on-rack"),
    };
    let name = bold(&words::weapon_name(locale, weapon));
    let line = say!(
        locale,
        "weapon-listed",
        name = name,
        kind = words::kind_name(weapon.kind),
        power = weapon.power
    );
    let details = aside(joined([holder, owned_by(locale, owner)], " · "));
    Some(format!("{} {line}\n{details}", words::weapon_emoji(weapon)))
}

pub fn rules(locale: &Locale, rules: ArenaRules, just_changed: bool) -> Message {
    let decree =
        say!(locale, "arena-decree", reward = rules.reward, armed = rules.armed, limit = rules.round_limit);
    let title =
        if just_changed { say!(locale, "arena-rules-changed") } else { say!(locale, "arena-rules-title") };
    Message::card(COLOUR, title, paragraphs([decree, say!(locale, "arena-combat")]))
        .buttons([fighters_button(locale), armory_button(locale)])
}

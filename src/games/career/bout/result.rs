//! A finished bout: who won, what the habit was, what it brought, and the way on.

use strum::VariantArray;

use super::state::{Earnings, LoadedBout, RoadBout};
use super::view;
use crate::chat::colour;
use crate::chat::component::Component;
use crate::chat::reply::{Button, Message, Style};
use crate::chat::text::{aside, bold, joined, lines, paragraphs};
use crate::games::arena::fight_view::{replay, still};
use crate::games::arena::rules::finds::Rarity;
use crate::games::arena::words::kind_name;
use crate::games::career::components::{
    Share, ShowWeapon, fight_button, gear_button, home_button, practice_button, skills_button,
};
use crate::games::career::gladiator::Gladiator;
use crate::games::career::rules::loot::Loot;
use crate::games::career::rules::opponents::{City, Opponent};
use crate::games::career::rules::road::STARS_EACH;
use crate::games::career::rules::{Career, Gains};
use crate::games::career::{home, words};
use crate::hall::balances::{coins, overflow_note};
use crate::hall::{Context, Result};
use crate::i18n::Locale;
use crate::rules::ids::MemberKey;
use crate::rules::wallet::Wallet;
use crate::say;

pub async fn screen(cx: &mut Context, member: MemberKey, bout: &LoadedBout) -> Result<Message> {
    let mut me = Gladiator::load(&mut cx.tx, member).await?;
    let rules = cx.tx.server_setting().await?;
    let left = me.refill_bouts(&mut cx.tx, rules).await?;
    let is_won = bout.stored.fight.is_won() == Some(true);
    let wallet = cx.tx.wallet(member).await?;
    // A member who only ever presses Fight would otherwise never learn why they lose.
    let upgrade = me.career.upgrade(&me.stable, wallet.coins).filter(|_| !is_won);
    let aid = aid_note(cx, bout, wallet);
    let (locale, career) = (&cx.locale, &me.career);
    let board = view::parts(locale, bout);
    let RoadBout { opponent, earnings, .. } = bout.stored.details;

    let scene = match earnings.and_then(|it| it.gains.star) {
        Some(stars) => words::story(locale, opponent, stars),
        None if is_won => String::new(),
        None => words::taunt(locale, opponent),
    };
    let brought = match earnings {
        Some(earnings) => brought(locale, career, opponent, earnings),
        None => say!(locale, "bout-was-practice"),
    };
    let text = paragraphs([
        lines([board.last_round(), board.health()]),
        lines([board.history(), board.revealed_habit()]),
        scene,
        lines([brought, aid, home::advice(locale, upgrade)]),
        lines([home::next_opponent(locale, career), home::bouts_left(locale, &left)]),
    ]);
    let title = say!(locale, "bout-result", is_won = is_won, opponent = words::full_name(locale, opponent));

    let next = career.next_opponent();
    let way_on = match (earnings.is_some(), left.count > 0) {
        (true, true) => vec![fight_button(locale, next)],
        (true, false) => vec![practice_button(locale, next)],
        (false, true) => vec![fight_button(locale, next), practice_button(locale, opponent)],
        (false, false) => vec![practice_button(locale, opponent).primary()],
    };
    let skills = career.has_skill_to_choose().then(|| skills_button(locale).style(Style::Success));
    let picture = if opponent.is_champion() { replay } else { still };
    let message = Message::card(if is_won { colour::GOLD } else { colour::CLOSED }, title, text)
        .picture(picture(locale, board.scene(opponent.city(), Some(is_won))))
        .buttons(
            way_on
                .into_iter()
                .chain([home_button(locale)])
                .chain(skills)
                .chain(upgrade.map(|_| gear_button(locale).style(Style::Success))),
        );
    Ok(board.finish(message, earnings.map(|it| loot_buttons(locale, opponent, it)).unwrap_or_default()))
}

/// Says what became of a shield that stopped nothing, or why a life was not offered.
fn aid_note(cx: &Context, bout: &LoadedBout, wallet: Wallet) -> String {
    let fight = &bout.stored.fight;
    let is_paid = bout.stored.details.earnings.is_some();
    if fight.is_shielded {
        say!(cx.locale, "bout-shield-kept")
    } else if is_paid && fight.is_down() && wallet.lives > 0 && !bout.has_aid_left(&cx.tx) {
        say!(cx.locale, "bout-no-second-aid")
    } else {
        String::new()
    }
}

fn brought(locale: &Locale, career: &Career, opponent: Opponent, earnings: Earnings) -> String {
    let Gains { experience, new_level, star, loot } = earnings.gains;
    let figures = [
        star.map(words::stars),
        (experience > 0).then(|| say!(locale, "bout-experience", experience = experience)),
        (earnings.coins > 0)
            .then(|| format!("{} **+{}**", locale.coin(), locale.say(&coins(earnings.coins)))),
    ];
    let city = opponent.city();
    let road_news = match star {
        Some(1) if opponent.is_champion() => Some(match City::VARIANTS.get(city as usize + 1) {
            Some(&next) => {
                say!(locale, "bout-city-opens", city = words::city(locale, next), cap = next.power_cap())
            }
            None => say!(locale, "bout-road-ends", cap = career.power_cap()),
        }),
        Some(STARS_EACH) if !opponent.is_champion() && career.stars_to_champion(city) == 0 => {
            Some(say!(locale, "bout-champion-opens", champion = words::full_name(locale, city.champion())))
        }
        _ => None,
    };
    let news = [
        Some(joined(figures.into_iter().flatten(), " · ")),
        Some(overflow_note(locale, earnings.overflow)),
        new_level.map(|level| say!(locale, "bout-level-up", level = level)),
        career.has_skill_to_choose().then(|| say!(locale, "career-skill-waits")),
        loot.map(|loot| dropped(locale, loot)),
        road_news,
    ];
    lines(news.into_iter().flatten())
}

fn dropped(locale: &Locale, Loot { find, power, is_duplicate }: Loot) -> String {
    let weapon = bold(&words::find(locale, find));
    match is_duplicate {
        true => say!(locale, "bout-duplicate", weapon = weapon, power = power),
        false => lines([
            say!(locale, "bout-drop", weapon = weapon, kind = kind_name(find.kind()), power = power),
            aside(words::find_trait(locale, find)),
        ]),
    }
}

fn loot_buttons(
    locale: &Locale,
    opponent: Opponent,
    Earnings { gains, weapon, .. }: Earnings,
) -> Vec<Button> {
    let rare_find = gains.loot.filter(|loot| !loot.is_duplicate && loot.find.rarity() > Rarity::Common);
    let feat = match gains.star {
        Some(1) if opponent.is_champion() => Some(opponent.to_string()),
        _ => rare_find.map(|loot| loot.find.to_string()),
    };
    let look = weapon.map(|weapon| {
        ShowWeapon { weapon }.button("🎁", say!(locale, "bout-button-weapon")).style(Style::Success)
    });
    look.into_iter()
        .chain(feat.map(|feat| Share { feat }.button("📣", say!(locale, "bout-button-share"))))
        .collect()
}

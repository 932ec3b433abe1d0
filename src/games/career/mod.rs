//! The career: a member's gladiator grows along a road of opponents, whose habits the member learns to read.

mod appearance;
pub mod board;
mod bout;
mod caesar;
mod card;
mod collection;
pub mod components;
pub mod draws;
mod gear;
pub mod gladiator;
pub mod home;
pub mod picture;
mod posters;
mod road;
pub mod rules;
mod skills;
pub mod store;
pub mod words;

use self::rules::fight::{FOLLOWS_HABIT, MOVE_OUTCOMES};
use crate::chat::reply::{Reply, Style};
use crate::chat::request::Request;
use crate::hall::components::Shortcut;
use crate::hall::{Context, Feature, HelpBlurb, HelpPage, Leaderboard, Ranks, Result, command, component};
use crate::rules::leaderboard::Period;
use crate::rules::wallet::Item;
use crate::store::ScoreSource;
use crate::{localised, say};

pub fn feature() -> Feature {
    let screens = [
        component(home::go_home),
        component(road::show_city),
        component(road::show_opponent),
        component(gear::show),
        component(gear::pick),
        component(gear::show_weapon),
        component(gear::ask_to_melt),
        component(collection::show),
        component(skills::show),
        component(appearance::show),
        component(appearance::ask_for_name),
    ];
    Feature::optional("career", localised!("career"))
        .command(command("fight", fight).reads_only().private())
        .command(command("gladiator", card::show).reads_only())
        .subcommand("caesar", command("career", caesar::set_rules))
        .components(screens.map(|screen| screen.reads_only()))
        .components([
            component(home::new_gladiator),
            component(bout::start),
            component(bout::make_move).making_a_move().while_off(),
            component(bout::use_aid).while_off(),
            component(bout::ask_to_give_up).reads_only().while_off(),
            component(bout::give_up).while_off(),
            component(card::share).starting_play(),
            component(gear::wield),
            component(gear::temper),
            component(gear::melt),
            component(skills::learn),
            component(skills::take_up),
            component(appearance::rename).private(),
            component(appearance::set_look),
            component(appearance::set_build),
            component(appearance::pick_gladiator),
        ])
        .proof(draws::of_a_bout())
        .running_secret(draws::running_secret)
        .leaderboard(leaderboard())
        .section("profile", card::in_profile)
        .help_page(help_page())
        .help_blurb(HelpBlurb {
            emoji: "🏟️",
            title: localised!("career"),
            command: "fight".to_owned(),
            tagline: |locale, _| say!(locale, "career-tagline"),
            is_for_company: false,
        })
        .demo_card(0, "/fight", localised!("career-try"), localised!("career-try-blurb"))
        .demo_routine("fight", &[":bout:paid:", ":bout-move:"])
        .spends(Item::Shields)
        .spends(Item::Lives)
        .ledger_reason(bout::BOUT_WON, localised!("career-reason-bout"))
        .ledger_reason(bout::AID_USED, localised!("career-reason-aid"))
        .ledger_reason(gear::TEMPERED, localised!("career-reason-temper"))
        .storage(store::storage())
}

/// `/fight` brings back an open bout, and otherwise shows the home screen.
async fn fight(cx: &mut Context, request: &Request) -> Result<Reply> {
    Ok(Reply::Private(match bout::reopen(cx, request).await? {
        Some(board) => board,
        None => home::screen(cx, request).await?,
    }))
}

fn leaderboard() -> Leaderboard {
    Leaderboard {
        name: store::ROAD,
        title: localised!("road"),
        empty_hint: localised!("road-way-in"),
        ranks: Ranks::MembersByPoints,
        source: ScoreSource::Period(Period::Always),
        score: |line| localised!("road-score", stars = line.score),
        short_score: |line| localised!("road-score", stars = line.score),
        position: 75,
    }
}

fn help_page() -> HelpPage {
    HelpPage {
        name: "career".to_owned(),
        emoji: "🏟️",
        title: localised!("career"),
        lesson: |locale, _| say!(locale, "career-lesson", times = FOLLOWS_HABIT, of = MOVE_OUTCOMES),
        starter: Some(Shortcut::new("fight", "🏟️", localised!("career-button-fight"))),
        on_first_page: Some(Style::Primary),
    }
}

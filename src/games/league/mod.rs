//! The league: three fights a day against other members' gladiators, while their owners are away.

mod components;
mod defence;
mod fight_view;
mod play;
mod rivals;
pub mod rules;
mod screen;
mod state;
mod store;
mod week;

use crate::games::career::{draws, home};
use crate::hall::components::Shortcut;
use crate::hall::{Feature, HelpBlurb, HelpPage, Leaderboard, Ranks, command, component};
use crate::rules::leaderboard::Period;
use crate::store::ScoreSource;
use crate::{localised, say};

pub fn feature() -> Feature {
    Feature::optional("league", localised!("league"))
        .command(command("league", play::league).private())
        .components([
            component(play::press_league),
            component(play::attack),
            component(play::revenge),
            component(play::make_move).making_a_move().while_off(),
            component(defence::show).reads_only(),
            component(defence::pick),
        ])
        .job_while_off::<play::EndAtMidnight>()
        .job_while_off::<week::CrownChampion>()
        .listener(week::on_event)
        .section(home::SCREEN, screen::on_home_screen)
        .proof(draws::of_a_fight(state::KIND, localised!("league")))
        .leaderboard(Leaderboard {
            name: store::LEAGUE,
            title: localised!("league"),
            empty_hint: localised!("league-way-in"),
            ranks: Ranks::MembersByPoints,
            source: ScoreSource::Period(Period::Week),
            score: |line| localised!("league-score", wins = line.score, margin = line.tiebreak),
            short_score: |line| localised!("count-wins", wins = line.score),
            position: 76,
        })
        .help_page(HelpPage {
            name: "league".to_owned(),
            emoji: "🏅",
            title: localised!("league"),
            lesson: |locale, _| say!(locale, "league-lesson", percent = rules::DEFENDERS_EDGE),
            starter: Some(Shortcut::new("league", "🏅", localised!("league-button"))),
            on_first_page: None,
        })
        .help_blurb(HelpBlurb {
            emoji: "🏅",
            title: localised!("league"),
            command: "league".to_owned(),
            tagline: |locale, _| say!(locale, "league-tagline"),
            is_for_company: false,
        })
        .demo_routine("league", &[":league"])
        .ledger_reason(play::WON, localised!("league-reason"))
        .storage(store::storage())
}

//! The beast: each week the whole server fights one, and shares the damage and the pay.

mod attack;
mod attack_view;
mod caesar;
mod components;
mod payout;
pub mod picture;
mod posts;
mod prize;
pub mod rules;
mod screen;
mod state;
mod store;
mod view;
mod week;

use crate::games::career::{draws, home};
use crate::hall::components::Shortcut;
use crate::hall::{Feature, HelpBlurb, HelpPage, Leaderboard, Ranks, command, component};
use crate::rules::leaderboard::Period;
use crate::store::ScoreSource;
use crate::{localised, say};

pub fn feature() -> Feature {
    Feature::optional(posts::FEATURE.as_str(), localised!("beast"))
        .command(command("beast", screen::beast).reads_only())
        .subcommand("caesar", command("beast", caesar::set_up))
        .components([
            component(screen::press_beast).reads_only(),
            component(screen::celebrate).private(),
            component(attack::attack).private(),
            component(attack::make_move).making_a_move().while_off(),
        ])
        .job_while_off::<attack::EndAtMidnight>()
        .job_while_off::<week::EndWeek>()
        .job_while_off::<payout::PayHunters>()
        .job_while_off::<prize::DrawPrize>()
        .job_while_off::<posts::ShowPost>()
        .listener(posts::on_event)
        .listener(caesar::on_event)
        .section(home::SCREEN, screen::on_home_screen)
        .proof(draws::of_a_fight(state::KIND, localised!("beast")))
        .proof(prize::proof_kind())
        .running_secret(prize::running_secret)
        .leaderboard(Leaderboard {
            name: store::BEAST,
            title: localised!("beast"),
            empty_hint: localised!("beast-way-in"),
            ranks: Ranks::MembersByPoints,
            source: ScoreSource::Period(Period::Week),
            score: |line| localised!("beast-score", damage = line.score),
            short_score: |line| localised!("beast-score", damage = line.score),
            position: 77,
        })
        .help_page(HelpPage {
            name: "beast".to_owned(),
            emoji: "🐲",
            title: localised!("beast"),
            lesson: |locale, _| say!(locale, "beast-lesson", rounds = rules::ROUNDS),
            starter: Some(Shortcut::new("beast", "🐲", localised!("beast-button"))),
            on_first_page: None,
        })
        .demo_card(5, "/beast", localised!("beast-try"), localised!("beast-try-blurb"))
        .help_blurb(HelpBlurb {
            emoji: "🐲",
            title: localised!("beast"),
            command: "beast".to_owned(),
            tagline: |locale, _| say!(locale, "beast-try-blurb"),
            is_for_company: true,
        })
        .demo_routine("beast", &[":beast-attack", ":beast-move:"])
        .ledger_reason(payout::HUNTED, localised!("beast-reason"))
        .storage(store::storage())
}

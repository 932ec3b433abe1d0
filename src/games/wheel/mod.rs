//! The prize wheel. It needs no table: a spin is drawn and paid at once, and the rest is the show.

mod animation;
pub mod components;

mod labels;
pub mod name_wheel;
mod odds;
mod pick;
pub mod picture;
mod prizes;
pub mod rules;
mod spin;
mod store;
mod view;

use self::rules::{DEFAULT_PRICE, MAX_SECTORS, SPIN};
use crate::chat::reply::Style;
use crate::hall::balances::coins;
use crate::hall::proofs::{DrawKind, ProofKind};
use crate::hall::{Feature, HelpBlurb, HelpPage, Leaderboard, Ranks, Result, command, component, group};
use crate::i18n::LocalisedText;
use crate::rules::ids::ChannelId;
use crate::rules::sector::WIDTH;
use crate::store::{ScoreSource, Tx};
use crate::{localised, say};

pub fn feature() -> Feature {
    let stop = DrawKind::between(SPIN, 1, MAX_SECTORS * WIDTH.max as usize, |draw| {
        localised!("wheel-draw", point = draw.nth().to_string(), of = draw.bound.to_string())
    });
    Feature::game("wheel", localised!("wheel"))
        .command(group(
            "wheel",
            [
                command("spin", spin::anew).starting_play(),
                command("odds", odds::show),
                command("pick", pick::from_typed).starting_play(),
            ],
        ))
        .command(prizes::declare())
        .components([
            component(spin::again).starting_play(),
            component(pick::again).starting_play(),
            component(odds::turn_page).reads_only(),
        ])
        .job_while_off::<animation::NextFrame>()
        .job_while_off::<pick::RevealPick>()
        .proof(pick::proof_kind())
        .proof_note(pick::name_in_proof)
        .names(labels::names)
        .listener(labels::strike)
        .listener(pick::strike)
        .listener(pick::forget)
        .listener(spin::forget)
        .storage(pick::store::storage())
        .proof(ProofKind {
            kind: spin::KIND,
            title: localised!("wheel-proof"),
            draws: vec![stop],
            setting_note: None,
        })
        .leaderboard(leaderboard())
        .shop_link(view::spin_shortcut(), shop_offer)
        .help_page(help_page())
        .help_button("fairness", view::odds_shortcut())
        .help_blurb(HelpBlurb {
            emoji: "🎡",
            title: localised!("wheel"),
            command: "wheel spin".to_owned(),
            tagline: |locale, _| say!(locale, "wheel-tagline"),
            is_for_company: false,
        })
        .demo_card(10, "/wheel spin", localised!("wheel-try"), localised!("wheel-try-blurb"))
        .ledger_reason(spin::PAID_FOR_SPIN, localised!("wheel-reason-spin"))
        .ledger_reason(spin::PRIZE, localised!("wheel-reason-prize"))
        .storage(store::storage())
}

fn leaderboard() -> Leaderboard {
    Leaderboard {
        name: spin::LEADERBOARD,
        title: localised!("wheel-leaderboard"),
        empty_hint: localised!("wheel-way-in"),
        ranks: Ranks::MembersByPoints,
        source: ScoreSource::Standings,
        score: |line| localised!("wheel-score", coins = line.score, spins = line.games),
        short_score: |line| coins(line.score),
        position: 20,
    }
}

fn help_page() -> HelpPage {
    HelpPage {
        name: "wheel".to_owned(),
        emoji: "🎡",
        title: localised!("wheel"),
        lesson: |locale, _| say!(locale, "wheel-lesson", price = coins(DEFAULT_PRICE)),
        starter: Some(view::spin_shortcut()),
        on_first_page: Some(Style::Primary),
    }
}

async fn shop_offer(tx: &mut Tx, parent_channel: &ChannelId) -> Result<LocalisedText> {
    Ok(localised!("wheel-offer", cost = view::cost(&store::load(tx, *parent_channel).await?)))
}

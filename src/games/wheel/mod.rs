//! The prize wheel. It needs no table: a spin is drawn and paid at once, and the rest is the show.

pub mod controls;
pub mod giveaway;
mod labels;
mod name_wheel;
mod odds;
mod pick;
pub mod picture;
mod prizes;
pub mod rules;
mod show;
mod spin;
mod store;
mod view;

use self::rules::{MOST_SECTORS, POSITION, SPIN, USUAL_PRICE};
use crate::chat::reply::Style;
use crate::hall::balances::coins;
use crate::hall::proofs::{DrawKind, ProofKind};
use crate::hall::{Accepts, Feature, Leaderboard, Pitch, Ranks, Result, Topic, command, control, group};
use crate::rules::ids::ChannelId;
use crate::rules::sector::WIDTH;
use crate::store::{ScoreSource, Tx};
use crate::words::Phrase;
use crate::{phrase, say};

pub fn feature() -> Feature {
    let odds = command("odds", odds::show)
        .optional("position", POSITION)
        .optional("label", Accepts::suggested(odds::suggest_labels));
    let stop = DrawKind::between(SPIN, 1, MOST_SECTORS * WIDTH.max as usize, |draw| {
        phrase!("wheel-draw", point = draw.nth().to_string(), of = draw.bound.to_string())
    });
    Feature::new()
        .command(group(
            "wheel",
            [
                command("spin", spin::anew),
                odds,
                command("pick", pick::from_typed).required("names", Accepts::Text),
            ],
        ))
        .command(prizes::declare())
        .controls([control(spin::again), control(pick::again), control(odds::turn_page).reads_only()])
        .job::<show::NextFrame>()
        .job::<pick::RevealPick>()
        .proof(pick::proof_kind())
        .names(labels::names)
        .listener(labels::strike)
        .listener(pick::strike)
        .listener(pick::forget)
        .storage(pick::store::storage())
        .switch(spin::switch())
        .proof(ProofKind { kind: spin::KIND, title: phrase!("wheel-proof"), draws: vec![stop] })
        .leaderboard(leaderboard())
        .ware(view::spin_shortcut(), shop_offer)
        .topic(topic())
        .topic_button("fairness", view::odds_shortcut())
        .pitch(Pitch {
            emoji: "🎡",
            title: phrase!("wheel"),
            command: "wheel spin".to_owned(),
            tagline: |words, _| say!(words, "wheel-tagline"),
        })
        .try_out(10, "/wheel spin", phrase!("wheel-try"), phrase!("wheel-try-blurb"))
        .ledger_reason(spin::PAID_FOR_SPIN, phrase!("wheel-reason-spin"))
        .ledger_reason(spin::PRIZE, phrase!("wheel-reason-prize"))
        .storage(store::storage())
}

fn leaderboard() -> Leaderboard {
    Leaderboard {
        name: spin::LEADERBOARD,
        title: phrase!("wheel-leaderboard"),
        way_in: phrase!("wheel-way-in"),
        ranks: Ranks::MembersByPoints,
        source: ScoreSource::Standings,
        score: |line| phrase!("wheel-score", coins = line.score, spins = line.games),
        short_score: |line| coins(line.score),
        position: 20,
    }
}

fn topic() -> Topic {
    Topic {
        name: "wheel".to_owned(),
        emoji: "🎡",
        title: phrase!("wheel"),
        lesson: |words, _| say!(words, "wheel-lesson", price = coins(USUAL_PRICE)),
        starter: Some(view::spin_shortcut()),
        on_first_page: Some(Style::Primary),
    }
}

async fn shop_offer(tx: &mut Tx, home: &ChannelId) -> Result<Phrase> {
    Ok(phrase!("wheel-offer", cost = view::cost(&store::load(tx, *home).await?)))
}

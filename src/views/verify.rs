//! The replay of a game's draws.

use super::refusal::{Refusal, because};
use super::table::{look, seal, title};
use super::{colour, wheel};
use crate::chat::reply::{Choice, File, Message};
use crate::chat::text::{lines, paragraphs, quote};
use crate::rules::arena::duel::STANCES;
use crate::rules::dice::{Draw, Purpose};
use crate::rules::ids::GameId;
use crate::rules::proof::{Flaw, Proof};

const DRAWS_SHOWN: usize = 15;

fn kind(kind: &str) -> &'static str {
    kind.parse().map_or("Wheel spin", title)
}

pub fn choice(game: GameId, stored_kind: &str) -> Choice {
    Choice { label: format!("Game {game} · {}", kind(stored_kind)), value: game.to_string() }
}

/// What a draw's value meant in the game.
pub fn meaning(draw: &Draw) -> String {
    let (value, bound) = (draw.value, draw.bound);
    let nth = value.saturating_add(1);
    match draw.purpose {
        Purpose::Shuffle => format!("shuffle: positions {bound} and {nth} swap"),
        Purpose::FirstMove => format!("player {nth} starts"),
        Purpose::Roll => format!("the die shows {nth}"),
        Purpose::Spin => format!("the wheel stops at point {nth} of {bound}"),
        Purpose::Event => format!("the round's event is number {nth} of {bound}"),
        Purpose::Dig => format!("a dig {}", if value == 0 { "pays" } else { "finds dirt" }),
        Purpose::GoldPlayer => format!("place {nth} strikes gold"),
        Purpose::GoldAmount => format!("the gold is {nth} candy"),
        Purpose::Stance => format!(
            "the drawn stance is {}",
            STANCES.get(value as usize).map_or("unknown", |stance| look(*stance).1)
        ),
        Purpose::Computer => "a computer player makes up its mind".to_owned(),
        Purpose::Lot => format!("the lot falls to side {nth}"),
    }
}

pub fn flaw(flaw: Flaw) -> String {
    match flaw {
        Flaw::UnknownFormat(format) => format!("it has format {format}, which this release does not know"),
        Flaw::WrongSecret => "the secret does not have the SHA-256 that was promised".to_owned(),
        Flaw::WrongDraw { counter, recorded, derived } => {
            format!("draw {counter} is recorded as {recorded}, but the secret gives {derived}")
        }
        Flaw::WrongWheel => "the draw does not fit the wheel".to_owned(),
        Flaw::BrokenSeal => "its seal does not match its contents, so it was changed".to_owned(),
    }
}

pub fn replay(proof: &Proof, file: Vec<u8>) -> Message {
    let count = match proof.draws.len() {
        1 => "draw".to_owned(),
        several => format!("{several} draws"),
    };
    let verdict = match proof.check() {
        Ok(()) => {
            format!("✅ Verified: the secret matches its hash, and replaying it gives the same {count}.")
        }
        Err(found) => format!("❌ This proof fails: {}.", flaw(found)),
    };
    let told: Vec<(usize, &Draw)> =
        proof.draws.iter().enumerate().filter(|(_, draw)| draw.purpose != Purpose::Shuffle).collect();
    let shown =
        told.iter().take(DRAWS_SHOWN).map(|(counter, draw)| format!("Draw {counter}: {}", meaning(draw)));
    let left_out = proof.draws.len() - told.len().min(DRAWS_SHOWN);
    let name = format!("ludus-game-{}.json", proof.game);
    let text = paragraphs([
        verdict,
        lines([
            lines(shown),
            proof
                .prize()
                .map(|prize| format!("That point lies in **{}**.", wheel::sector(prize)))
                .unwrap_or_default(),
            if left_out > 0 {
                format!("-# The file has the other {left_out}, shuffles included.")
            } else {
                String::new()
            },
        ]),
        format!("SHA-256 `{}`\nSecret `{}`\nSeal `{}`", proof.commitment, proof.secret.reveal(), seal(proof)),
        format!(
            "Compare these with the game's messages. To check without trusting me, run `ludus verify {name}` on your own computer."
        ),
    ]);
    let message =
        Message::card(colour::HALL, format!("🔍 Game {} · {}", proof.game, kind(&proof.kind)), text);
    Message { file: Some(File { name, bytes: file.into() }), ..message }
}

pub fn not_a_number(typed: &str) -> Refusal {
    because(format!(
        "{} is not a game's number. You find that at the foot of the game's message.",
        quote(typed)
    ))
}

pub fn still_secret(game: GameId) -> Refusal {
    because(format!("Game {game} is still running, so its secret stays sealed. Verify it when it has ended."))
}

pub fn no_proof(game: GameId) -> Refusal {
    because(format!(
        "There are no draws on record for game {game}. Hosted Candy games and Caesar's fights use no dice."
    ))
}

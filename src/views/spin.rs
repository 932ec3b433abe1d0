//! The wheel in motion: an animation or a few edits of text, and then the prize.

use std::time::Duration;

use super::action::Action;
use super::pictures::{SPIN_TIME, Scene};
use super::refusal::{Refusal, because};
use super::table::revealed;
use super::wallet::{amount, balances, cut_note};
use super::wheel::{icon, odds_button, sector, slices};
use super::{colour, picture};
use crate::chat::reply::Message;
use crate::chat::text::{bold, escape, figure, lines, paragraphs};
use crate::rules::dice::Secret;
use crate::rules::gathering::Member;
use crate::rules::ids::GameId;
use crate::rules::proof::Proof;
use crate::rules::wallet::{Item, Wallet};
use crate::rules::wheel::Sector;

/// Each frame of the text: how many sectors short of the prize the marker is, and how long it stays there.
/// The steps shrink and the pauses grow, as under friction.
const FRAMES: [(usize, Duration); 4] = [
    (13, Duration::from_millis(500)),
    (6, Duration::from_millis(800)),
    (3, Duration::from_millis(1_100)),
    (1, Duration::from_millis(1_500)),
];
/// The frame that names the prize.
pub const LAST_FRAME: usize = FRAMES.len();
/// A client needs a moment to fetch the animation before it plays.
const LOADING: Duration = Duration::from_millis(700);
const WINDOW: usize = 8;

pub struct Spin<'a> {
    pub proof: &'a Proof,
    pub spinner: &'a Member,
    pub prize: usize,
}

/// The frame that follows, and after how long. An animation needs none until its end.
pub fn next_frame(frame: usize, animated: bool) -> Option<(usize, Duration)> {
    let (_, pause) = FRAMES.get(frame)?;
    Some(if animated { (LAST_FRAME, SPIN_TIME + LOADING) } else { (frame + 1, *pause) })
}

impl Spin<'_> {
    pub fn opening(&self, (item, cost): (Item, i64), animated: bool) -> Message {
        let heave = format!("{} pays {} and heaves the wheel…", bold(&self.spinner.name), amount(cost, item));
        if !animated {
            return self.turning(paragraphs([heave, self.ring(FRAMES[0].0)]));
        }
        let scene = Scene::Spin { sectors: slices(&self.proof.sectors), prize: self.prize };
        self.turning(heave).picture(picture(scene, "The prize wheel turns, slows down and stops."))
    }

    pub fn frame(&self, frame: usize) -> Message {
        let (short, _) = FRAMES[frame.min(LAST_FRAME - 1)];
        let sound = ["Round it goes…", "Round it goes…", "It is slowing…", "Tick… tick…"][frame.min(3)];
        self.turning(paragraphs([format!("{} watches. {sound}", bold(&self.spinner.name)), self.ring(short)]))
    }

    pub fn result(&self, cut: i64, wallet: Wallet, next: Option<Secret>, with_picture: bool) -> Message {
        let won = &self.proof.sectors[self.prize];
        let gain = match won.item() {
            Some(item) if cut > 0 => format!("That is {} for the wallet.", amount(won.value - cut, item)),
            Some(Item::Coins) => "Straight into the wallet.".to_owned(),
            Some(Item::Keys) => "A key pays for another spin.".to_owned(),
            Some(Item::Shields) => "A shield stops the Big Bully at a `/candy party`.".to_owned(),
            Some(Item::Lives) => "A life saves your fighter from Caesar's thumb.".to_owned(),
            None => {
                format!("A keepsake! The wallet gains {} × {}.", figure(won.value - cut), escape(&won.label))
            }
        };
        let text = paragraphs([
            if with_picture { String::new() } else { self.ring(0) },
            lines([
                format!("🎉 {} wins **{}**!\n{gain}", bold(&self.spinner.name), sector(won)),
                cut_note(cut),
            ]),
            balances(wallet),
        ]);
        let next =
            next.map(|secret| format!("\nNext spin's SHA-256 {}", secret.commitment())).unwrap_or_default();
        let (member, game) = (self.spinner.key, self.proof.game);
        let scene = Scene::Wheel { sectors: slices(&self.proof.sectors), prize: Some(self.prize) };
        Message::card(colour::GOLD, "🎡 The wheel has stopped", text)
            .footer(revealed(self.proof) + &next)
            .picture(picture(scene, &format!("The wheel, stopped on {} ({}).", &*won.label, won.value)))
            .buttons([
                Action::SpinAgain { member, after: game }.button("🎡", "Spin again").primary(),
                odds_button(),
                Action::Verify { game }.button("🔍", "Verify"),
            ])
    }

    fn turning(&self, text: String) -> Message {
        let footer = format!("Game {} · SHA-256 {}", self.proof.game, self.proof.commitment);
        Message::card(colour::GOLD, "🎡 The wheel is turning", text).footer(footer)
    }

    /// A small wheel is listed whole; of a large one, the sectors around the marker.
    fn ring(&self, short: usize) -> String {
        let sectors: &[Sector] = &self.proof.sectors;
        let count = sectors.len();
        let marker = (self.prize + short * (count - 1)) % count;
        let first = if count <= WINDOW { 0 } else { marker + count - WINDOW / 2 };
        lines((first..first + count.min(WINDOW)).map(|index| {
            let at = &sectors[index % count];
            if index % count == marker {
                format!("👉 **{}** {}", sector(at), icon(at))
            } else {
                format!("▫️ {}", sector(at))
            }
        }))
    }
}

/// What is left on the message when its spinner is forgotten in mid-spin.
pub fn abandoned(game: GameId) -> Message {
    Message::card(colour::CLOSED, "🎡 The wheel has stopped", "Its spinner has left the hall.")
        .footer(format!("Game {game}"))
}

pub fn one_at_a_time() -> Refusal {
    because("Your wheel is already turning. Give it a moment, or use `/wheel spin`.")
}

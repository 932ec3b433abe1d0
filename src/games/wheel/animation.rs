//! The wheel in motion: an animation or a few edits of text, and then the prize.

use std::time::Duration;

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use super::components::SpinAgain;
use super::picture::{RestingWheel, SPIN_TIME, SpinningWheel};
use super::rules::Cost;
use super::store;
use super::view::{icon, odds_shortcut};
use crate::chat::colour;
use crate::chat::component::Component;
use crate::chat::handle::MessageHandle;
use crate::chat::picture::Picture;
use crate::chat::reply::Message;
use crate::chat::text::{bold, escape, lines, paragraphs};
use crate::hall::balances::{amount, balances, overflow_note, prize, sector_label};
use crate::hall::components::verify_button;
use crate::hall::goals::announce;
use crate::hall::proofs::{first_digits, revealed, sealed};
use crate::hall::{Context, OutboxItem, Receipt, Result, RunJob};
use crate::i18n::{Locale, and_list};
use crate::rules::dice::Secret;
use crate::rules::ids::{GameId, MemberKey};
use crate::rules::member::Member;
use crate::rules::proof::Proof;
use crate::rules::sector::{Pays, sector_at};
use crate::rules::stat::UnlockedAchievement;
use crate::rules::wallet::{Item, Wallet};
use crate::say;
use crate::store::{Job, Tx};

/// Each frame of the text: how many sectors short of the prize the marker is, and how long it stays there.
/// The steps shrink and the pauses grow, as under friction.
const FRAMES: [(usize, Duration); 4] = [
    (13, Duration::from_millis(500)),
    (6, Duration::from_millis(800)),
    (3, Duration::from_millis(1_100)),
    (1, Duration::from_millis(1_500)),
];
/// The frame that names the prize.
const LAST_FRAME: usize = FRAMES.len();
/// The most sectors that the text shows. A larger wheel shows those around the marker.
const WINDOW: usize = 8;

/// Shows one frame of a spin; after the last, its prize.
#[derive(Clone, Serialize, Deserialize)]
pub struct NextFrame {
    pub game: GameId,
    pub member: MemberKey,
    pub frame: usize,
    /// How much of the prize did not fit into the wallet.
    pub overflow: i64,
    pub handle: MessageHandle,
    /// Achievements that the spin unlocked. They are announced with the prize, since earlier they could give it away.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unlocked: Vec<UnlockedAchievement>,
}

impl NextFrame {
    /// Schedules the frame after this one. An animated spin skips to the last frame, once its animation has played.
    pub fn schedule_successor(self, tx: &mut Tx, is_animated: bool) {
        let Some(&(_, pause)) = FRAMES.get(self.frame) else { return };
        let (frame, pause) = if is_animated { (LAST_FRAME, SPIN_TIME) } else { (self.frame + 1, pause) };
        tx.schedule(&Self { frame, ..self }, tx.now + pause);
    }
}

impl Job for NextFrame {
    const TAG: &'static str = "NextFrame";

    fn name(&self) -> String {
        format!("spin:{}", self.game)
    }
}

#[async_trait]
impl RunJob for NextFrame {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        let Some(proof) = cx.tx.proof(self.game).await? else { return Ok(None) };
        let Some(prize) = proof.draws.first().and_then(|draw| sector_at(&proof.sectors, draw.value)) else {
            return Ok(None);
        };
        let account = cx.tx.account(self.member).await?.clone();
        let spin = Spin { locale: &cx.locale, proof: &proof, spinner: &account.member, prize };
        let message = match self.frame {
            _ if account.member.user.is_none() => spin.abandoned(),
            LAST_FRAME => spin.result(
                self.overflow,
                account.wallet(),
                store::promised_secret(&mut cx.tx, self.member).await?,
                cx.shows_pictures(self.handle.may_attach),
            ),
            frame => spin.frame(frame),
        };
        let unlocked =
            if self.frame == LAST_FRAME && account.member.user.is_some() { &self.unlocked[..] } else { &[] };
        let message = announce(&cx.locale, &cx.registry.achievements, message, unlocked, |_| {
            bold(&account.member.name)
        });
        let send = if self.frame == LAST_FRAME { OutboxItem::edit_or_post } else { OutboxItem::edit };
        Ok(Some(send(self.handle.clone(), message)))
    }

    async fn after_sending(&self, cx: &mut Context, receipt: Receipt<'_>) -> Result<()> {
        let tx = &mut cx.tx;
        if receipt.is_complete {
            let handle = receipt.reached.unwrap_or_else(|| self.handle.clone());
            Self { handle, ..self.clone() }.schedule_successor(tx, false);
        }
        Ok(())
    }
}

pub struct Spin<'a> {
    pub locale: &'a Locale,
    pub proof: &'a Proof,
    pub spinner: &'a Member,
    pub prize: usize,
}

impl Spin<'_> {
    pub fn opening(&self, cost: Cost, is_animated: bool) -> Message {
        let paid =
            [(cost.keys, Item::Keys), (cost.coins, Item::Coins)].into_iter().filter(|&(count, _)| count > 0);
        let cost = and_list(paid.map(|(count, item)| self.locale.say(&amount(count, item))), 2);
        let heave = say!(self.locale, "spin-heave", member = bold(&self.spinner.name), cost = cost);
        if !is_animated {
            return self.turning(paragraphs([heave, self.ring(FRAMES[0].0)]));
        }
        let scene = SpinningWheel { sectors: self.proof.sectors.clone(), prize: self.prize };
        self.turning(heave).picture(Picture::new(scene, self.locale, &say!(self.locale, "spin-alt")))
    }

    fn frame(&self, frame: usize) -> Message {
        let (short, _) = FRAMES[frame.min(LAST_FRAME - 1)];
        let watching = say!(self.locale, "spin-frame", member = bold(&self.spinner.name), frame = frame);
        self.turning(paragraphs([watching, self.ring(short)]))
    }

    fn result(&self, overflow: i64, wallet: Wallet, next: Option<Secret>, with_picture: bool) -> Message {
        let locale = self.locale;
        let won = &self.proof.sectors[self.prize];
        let game = self.proof.game;
        let is_blank = won.pays == Some(Pays::Nothing);
        let gain = match won.payment() {
            Pays::Item(item) if overflow > 0 => {
                say!(locale, "spin-gain-cut", amount = amount(won.value - overflow, item))
            }
            Pays::Item(item) => say!(locale, "spin-gain", item = item),
            Pays::Reward(reward) => say!(locale, "spin-gain-reward", reward = bold(&reward.name)),
            Pays::Nothing | Pays::Name => String::new(),
            Pays::Keepsake => {
                say!(
                    locale,
                    "spin-gain-keepsake",
                    count = won.value - overflow,
                    keepsake = escape(&won.label)
                )
            }
        };
        let text = paragraphs([
            if with_picture { String::new() } else { self.ring(0) },
            lines([
                say!(
                    locale,
                    "spin-won",
                    is_blank = is_blank,
                    member = bold(&self.spinner.name),
                    prize = prize(locale, won)
                ),
                gain,
                overflow_note(locale, overflow),
            ]),
            balances(locale, wallet),
        ]);
        let next = next
            .map(|secret| say!(locale, "spin-next-hash", hash = first_digits(&secret.commitment())))
            .unwrap_or_default();
        let scene = RestingWheel { sectors: self.proof.sectors.clone(), prize: Some(self.prize) };
        let alt =
            say!(locale, "spin-result-alt", label = sector_label(locale, won), value = won.value.to_string());
        Message::card(
            if is_blank { colour::CLOSED } else { colour::GOLD },
            say!(locale, "spin-stopped-title"),
            text,
        )
        .footer(lines([revealed(locale, self.proof), next]))
        .picture(Picture::new(scene, locale, &alt))
        .buttons([
            SpinAgain { member: self.spinner.key, after: game }
                .button("🎡", say!(locale, "spin-again"))
                .primary(),
            odds_shortcut().button(locale),
            verify_button(locale, game),
        ])
    }

    /// What is left on the message when its spinner is forgotten in mid-spin.
    fn abandoned(&self) -> Message {
        Message::card(
            colour::CLOSED,
            say!(self.locale, "spin-stopped-title"),
            say!(self.locale, "spin-abandoned"),
        )
        .footer(say!(self.locale, "footer-game", game = self.proof.game))
    }

    fn turning(&self, text: String) -> Message {
        Message::card(colour::GOLD, say!(self.locale, "spin-turning-title"), text).footer(sealed(
            self.locale,
            self.proof.game,
            &self.proof.secret,
        ))
    }

    fn ring(&self, short: usize) -> String {
        let sectors = &self.proof.sectors;
        let count = self.proof.sectors.len();
        let marker = (self.prize + short * (count - 1)) % count;
        let first = if count <= WINDOW { 0 } else { marker + count - WINDOW / 2 };
        lines((first..first + count.min(WINDOW)).map(|index| match &sectors[index % count] {
            marked if index % count == marker => {
                format!("👉 **{}** {}", prize(self.locale, marked), icon(self.locale, marked))
            }
            other => format!("▫️ {}", prize(self.locale, other)),
        }))
    }
}

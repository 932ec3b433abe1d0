//! A fight's report, and Caesar's verdict.

use super::action::Action;
use super::pictures::{Arms, Corner, FightCard, Scene};
use super::{arena, colour, picture};
use crate::chat::reply::{Button, Message, Picture, Style};
use crate::chat::text::{bold, escape, figure, lines, paragraphs};
use crate::rules::arena::FIRST_PURSE;
use crate::rules::arena::combat::{Bout, Exchange};
use crate::rules::arena::fights::{Fate, Spoils, Verdict};
use crate::rules::table::Seat;

/// A longer report shows half this many rounds from each end.
const ROUNDS_TOLD: usize = 8;

/// A bout, with the names of its fighters and of the weapons that they wield.
pub struct Card<'a> {
    pub bout: &'a Bout,
    pub fighters: [&'a str; 2],
    pub weapons: [Option<&'a str>; 2],
}

impl Card<'_> {
    pub(super) fn build(&self, side: Seat) -> String {
        let (me, rival) = (&self.bout.sides[side], &self.bout.sides[1 - side]);
        let weapon = me.weapon.map_or("👊 bare hands".to_owned(), |(kind, power)| {
            format!(
                "{} {} ({kind}, power {power})",
                arena::emoji(kind),
                escape(self.weapons[side].unwrap_or("a weapon"))
            )
        });
        let advantage = if me.has_advantage(rival) { " · **advantage ×2**" } else { "" };
        format!("strength {} · health {} · {weapon}{advantage}", me.strength, me.health)
    }

    fn round(&self, number: usize, Exchange { dealt, health }: &Exchange) -> String {
        let [first, second] = self.fighters.map(escape);
        format!(
            "**Round {number}** · {first} deals {}, {second} deals {}\n-# Health left: {first} {}, {second} {}",
            dealt[0], dealt[1], health[0], health[1]
        )
    }

    pub(super) fn verdict(&self, winner: Option<Seat>) -> String {
        let rounds = self.bout.rounds.len();
        match winner {
            Some(winner) => format!("🏆 {} wins in round {rounds}!", bold(self.fighters[winner])),
            None if self.bout.health()[0] > 0 => {
                format!("🤝 A draw: both still stand after round {rounds}. No purse moves.")
            }
            None => format!("🤝 A draw: both fall in round {rounds}. No purse moves."),
        }
    }

    pub(super) fn purses(&self, winner: Seat, spoils: &Spoils) -> String {
        let (victor, fallen) = (escape(self.fighters[winner]), escape(self.fighters[1 - winner]));
        let (reward, won, lost) =
            (figure(spoils.reward), figure(spoils.winner_purse), figure(spoils.loser_purse));
        // On a phone the plea is out of sight by now, and Spare and Kill need their reason near them.
        let plight = if spoils.condemned.is_some() {
            "\n⚖️ An empty purse puts the loser at Caesar's mercy."
        } else {
            ""
        };
        format!("💰 The reward is {reward}. Purses: {victor} **{won}**, {fallen} **{lost}**.{plight}")
    }

    pub(super) fn drawing(&self, winner: Option<Seat>, is_over: bool) -> Picture {
        let rounds = self.bout.rounds.len();
        let caption = match (is_over, winner) {
            (false, _) => format!("Round {}", rounds + 1),
            (true, Some(_)) if self.bout.winner().is_none() => "Victory by forfeit".to_owned(),
            (true, Some(_)) => format!("Victory in round {rounds}"),
            (true, None) => "A draw".to_owned(),
        };
        let corners = [0, 1].map(|side| {
            let me = self.bout.sides[side];
            let name = self.weapons[side].unwrap_or_default().to_owned();
            Corner {
                name: self.fighters[side].to_owned(),
                strength: me.strength,
                weapon: me.weapon.map(|(kind, power)| Arms { name, kind: kind.into(), power }),
                health: [me.health]
                    .into_iter()
                    .chain(self.bout.rounds.iter().map(|round| round.health[side]))
                    .collect(),
            }
        });
        let [first, second] = self.fighters;
        let alt = format!("{first} against {second}, with their health round by round. {caption}.");
        picture(Scene::Fight(FightCard { caption, corners, winner }), &alt)
    }

    /// The plea stands above the embed, so that the verdict can replace it and leave the report.
    pub(super) fn with_plea(
        &self,
        message: Message,
        winner: Option<Seat>,
        spoils: Option<&Spoils>,
    ) -> Message {
        let (Some(winner), Some(&Spoils { loser, condemned: Some(since), .. })) = (winner, spoils) else {
            return message;
        };
        let thumb = |verdict| Action::Verdict { fighter: loser, since: since.as_millisecond(), verdict };
        let plea = format!(
            "⚖️ {} lies in the sand with an empty purse, and awaits your verdict, Caesar.",
            bold(self.fighters[1 - winner])
        );
        message.calling(Vec::new(), plea).buttons([
            thumb(Verdict::Spare).button("👍", "Spare").style(Style::Success),
            thumb(Verdict::Kill).button("👎", "Kill").style(Style::Danger),
        ])
    }
}

pub fn report(card: &Card<'_>, spoils: Option<&Spoils>) -> Message {
    let mut rounds: Vec<String> =
        (1..).zip(&card.bout.rounds).map(|(number, round)| card.round(number, round)).collect();
    if rounds.len() > ROUNDS_TOLD + 1 {
        let middle = ROUNDS_TOLD / 2..rounds.len() - ROUNDS_TOLD / 2;
        let skipped = format!("*…{} more rounds of the same…*", middle.len());
        rounds.splice(middle, [skipped]);
    }
    let winner = card.bout.winner();
    let text = paragraphs([
        lines([0, 1].map(|side| format!("{}\n-# {}", bold(card.fighters[side]), card.build(side)))),
        lines(rounds),
        lines([
            card.verdict(winner),
            winner.zip(spoils).map(|(winner, spoils)| card.purses(winner, spoils)).unwrap_or_default(),
        ]),
    ]);
    let message = Message::card(colour::ARENA, "⚔️ Those about to fight salute you, Caesar", text)
        .picture(card.drawing(winner, true));
    card.with_plea(message, winner, spoils).buttons([fighters_button()])
}

fn fighters_button() -> Button {
    Action::run("arena fighters").button("🤺", "Fighters")
}

pub fn judged(fighter: &str, fate: Fate) -> Message {
    let fighter = bold(fighter);
    let text = match fate {
        Fate::Spared => format!("👍 Caesar is merciful. {fighter} is spared, and may fight again."),
        Fate::Killed => format!(
            "👎 Caesar's thumb turns down. {fighter} is killed, and any weapon returns to the armory."
        ),
        Fate::Revived => {
            format!(
                "❤️ Caesar's thumb turns down, but the owner spends a life! {fighter} lives on with a purse of {}.",
                figure(FIRST_PURSE)
            )
        }
    };
    let (emoji, label) = match fate {
        Fate::Spared => ("👍", "Thumb up"),
        Fate::Killed => ("👎", "Thumb down"),
        Fate::Revived => ("❤️", "Saved by a life"),
    };
    // The text lands above a long report, so the outcome also shows where the buttons were.
    Message::plain(text)
        .buttons([Action::Cancel {}.button(emoji, label).disabled_if(true), fighters_button()])
}

pub fn already_judged() -> super::refusal::Refusal {
    super::refusal::because("That verdict has been given already. `/arena fighters` shows who awaits one.")
}

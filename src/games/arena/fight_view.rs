//! A fight's report, and Caesar's verdict.

use super::components;
use super::lists::fighters_button;
use super::picture::{Corner, FightScene, FightStage, Figure, HOME_CITY, Replay};
use super::rules::combat::{Bout, Exchange};
use super::rules::purses::{Spoils, Verdict};
use super::rules::skills::Skill;
use super::rules::stance::Stance;
use super::words::{self, COLOUR};
use crate::chat::component::Component;
use crate::chat::picture::Picture;
use crate::chat::reply::{Message, Style};
use crate::chat::text::{aside, bold, escape, joined, lines, paragraphs};
use crate::hall::components::Cancel;
use crate::i18n::Locale;
use crate::rules::ids::GameId;
use crate::rules::outcome::Seat;
use crate::{localised, say};

/// A report of a longer fight shows only this many rounds, half from each end.
const ROUNDS_TOLD: usize = 8;

/// A bout, with the names of its fighters and of the weapons that they wield.
pub struct NamedBout<'a> {
    pub locale: &'a Locale,
    pub bout: &'a Bout,
    pub fighters: [String; 2],
    pub weapons: [Option<String>; 2],
    pub figures: [Figure; 2],
    /// Both stances of each round. Empty for a fight without stances.
    pub stances: &'a [[Stance; 2]],
    /// Each side's skills, on even terms.
    pub skills: Option<[[Skill; 2]; 2]>,
}

impl NamedBout<'_> {
    pub fn build(&self, side: Seat) -> String {
        let locale = self.locale;
        let me = &self.bout.sides[side];
        let rival = &self.bout.sides[1 - side];
        let name = self.weapons[side].clone().unwrap_or_else(|| say!(locale, "fight-a-weapon"));
        let weapon = match me.weapon {
            None => say!(locale, "fight-bare-hands"),
            Some(arms @ (kind, _)) => words::described(locale, words::kind_emoji(kind), &name, arms),
        };
        let advantage = match (self.skills, me.weapon) {
            (Some(_), Some((kind, _))) => words::kind_bonus(locale, kind),
            (None, _) if me.has_advantage(rival) => say!(locale, "fight-advantage"),
            _ => String::new(),
        };
        joined(
            [say!(locale, "fighter-build", strength = me.strength, health = me.health), weapon, advantage],
            " · ",
        )
    }

    pub fn skills_of(&self, side: Seat) -> String {
        lines(
            self.skills.iter().flat_map(|skills| skills[side]).map(|it| aside(words::skill(self.locale, it))),
        )
    }

    fn round(&self, number: usize, Exchange { dealt, health }: &Exchange) -> String {
        let [first, second] = &self.fighters.each_ref().map(|name| escape(name));
        let locale = self.locale;
        lines([
            say!(
                locale,
                "fight-round",
                round = number,
                first = first,
                second = second,
                dealt = dealt[0],
                taken = dealt[1]
            ),
            aside(say!(
                locale,
                "fight-health",
                first = first,
                second = second,
                left = health[0],
                right = health[1]
            )),
        ])
    }

    pub fn verdict(&self, winner: Option<Seat>) -> String {
        let round = self.bout.rounds.len();
        match winner {
            Some(winner) => {
                say!(self.locale, "fight-won", winner = bold(&self.fighters[winner]), round = round)
            }
            None if self.bout.health()[0] > 0 => say!(self.locale, "fight-both-stand", round = round),
            None => say!(self.locale, "fight-both-fall", round = round),
        }
    }

    /// Tells how the purses changed. `spoils` holds the winning side and what it won.
    pub fn purses(&self, spoils: Option<(Seat, Spoils)>) -> String {
        let Some((winner, spoils)) = spoils else { return String::new() };
        let purses = say!(
            self.locale,
            "fight-purses",
            reward = spoils.reward,
            winner = escape(&self.fighters[winner]),
            won = spoils.winner_purse,
            loser = escape(&self.fighters[1 - winner]),
            lost = spoils.loser_purse,
        );
        // On a phone the plea has scrolled away, so the reason for Spare and Kill is repeated next to the buttons.
        lines([purses, spoils.condemned.map(|_| say!(self.locale, "fight-at-mercy")).unwrap_or_default()])
    }

    /// The stage of a fight that has ended.
    pub fn ending(&self, winner: Option<Seat>) -> FightStage {
        let caption = self.locale.say(&match winner {
            Some(_) if self.bout.winner().is_none() => localised!("fight-caption-forfeit"),
            Some(_) => localised!("fight-caption-victory", round = self.bout.rounds.len()),
            None => localised!("fight-caption-draw"),
        });
        FightStage::Over { caption, winner }
    }

    pub fn scene(&self, stage: FightStage) -> FightScene {
        let corners = [0, 1].map(|side| Corner {
            name: self.fighters[side].clone(),
            figure: self.figures[side].clone(),
            health: self.bout.health()[side],
            full_health: self.bout.sides[side].health,
        });
        let (rounds, stances) = (self.bout.rounds.clone(), self.stances.to_vec());
        FightScene { backdrop: HOME_CITY.to_owned(), corners, rounds, stances, stage }
    }

    /// Adds a condemned loser's plea and the verdict buttons. The plea goes above the embed, so that the verdict can
    /// replace it and leave the report.
    pub fn with_plea(
        &self,
        message: Message,
        spoils: Option<(Seat, Spoils)>,
        game: Option<GameId>,
    ) -> Message {
        let Some((winner, Spoils { loser, condemned: Some(since), .. })) = spoils else { return message };
        let fighter = loser;
        let since = since.as_millisecond();
        let thumb = |verdict, emoji, label: String| match game {
            Some(game) => components::GameVerdict { game, fighter, since, verdict }.button(emoji, label),
            None => components::Verdict { fighter, since, verdict }.button(emoji, label),
        };
        let plea = say!(self.locale, "fight-plea", fighter = bold(&self.fighters[1 - winner]));
        message.calling(Vec::new(), plea).buttons([
            thumb(Verdict::Spare, "👍", say!(self.locale, "verdict-spare")).style(Style::Success),
            thumb(Verdict::Kill, "👎", say!(self.locale, "verdict-kill")).style(Style::Danger),
        ])
    }

    pub fn report(&self, spoils: Option<Spoils>) -> Message {
        let mut rounds: Vec<String> =
            (1..).zip(&self.bout.rounds).map(|(number, it)| self.round(number, it)).collect();
        if rounds.len() > ROUNDS_TOLD + 1 {
            let middle = ROUNDS_TOLD / 2..rounds.len() - ROUNDS_TOLD / 2;
            let skipped = say!(self.locale, "fight-rounds-skipped", rounds = middle.len());
            rounds.splice(middle, [skipped]);
        }
        let winner = self.bout.winner();
        let text = paragraphs([
            lines([0, 1].map(|side| lines([bold(&self.fighters[side]), aside(self.build(side))]))),
            lines(rounds),
            lines([self.verdict(winner), self.purses(winner.zip(spoils))]),
        ]);
        let message = Message::card(COLOUR, say!(self.locale, "fight-title"), text)
            .picture(still(self.locale, self.scene(self.ending(winner))));
        self.with_plea(message, winner.zip(spoils), None).buttons([fighters_button(self.locale)])
    }
}

pub fn still(locale: &Locale, scene: FightScene) -> Picture {
    let alt = alt(locale, &scene);
    Picture::new(scene, locale, &alt)
}

/// An animation of a finished fight, or a still if no round was fought.
pub fn replay(locale: &Locale, scene: FightScene) -> Picture {
    let alt = alt(locale, &scene);
    if scene.rounds.is_empty() {
        Picture::new(scene, locale, &alt)
    } else {
        Picture::new(Replay(scene), locale, &alt)
    }
}

fn alt(locale: &Locale, FightScene { corners: [first, second], rounds, stage, .. }: &FightScene) -> String {
    let caption = match stage {
        FightStage::Announced(caption) | FightStage::Over { caption, .. } => caption.clone(),
        FightStage::UnderWay => say!(locale, "fight-caption-round", round = rounds.len().max(1)),
    };
    let [left, right] = [first, second].map(|corner| corner.health.max(0));
    say!(
        locale,
        "fight-alt",
        first = &first.name,
        second = &second.name,
        left = left,
        right = right,
        caption = caption
    )
}

pub fn judged(locale: &Locale, fighter: &str, verdict: Verdict) -> Message {
    let fighter = bold(fighter);
    let (emoji, text, label) = match verdict {
        Verdict::Spare => {
            ("👍", localised!("verdict-spared", fighter = fighter), localised!("verdict-thumb-up"))
        }
        Verdict::Kill => {
            ("👎", localised!("verdict-killed", fighter = fighter), localised!("verdict-thumb-down"))
        }
    };
    // The text lands above a long report, so the outcome also shows where the buttons were.
    Message::plain(format!("{emoji} {}", locale.say(&text)))
        .buttons([Cancel {}.button(emoji, locale.say(&label)).disabled_if(true), fighters_button(locale)])
}

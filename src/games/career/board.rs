//! What every fight against habits shows: both sides' health, the rounds so far, and the habits.

use super::rules::fight::{FOLLOWS_HABIT, Fight, HabitChange, MOVE_OUTCOMES};
use super::rules::habits::Habit;
use super::rules::names::{SPARE_FACE, face};
use super::rules::opponents::{City, Opponent};
use super::store::fights::{Details, Loaded};
use super::words;
use crate::chat::component::Component;
use crate::chat::reply::{Button, Message};
use crate::chat::text::{aside, bold, escape, joined, lines};
use crate::games::arena::duel_view::health_bar;
use crate::games::arena::fight_view::NamedBout;
use crate::games::arena::picture::{FightScene, FightStage, Figure};
use crate::games::arena::rules::finds::Find;
use crate::games::arena::rules::round::{situation, strongest};
use crate::games::arena::rules::skills::{Effect, Perk};
use crate::games::arena::rules::stance::{Edge, STANCES, Stance};
use crate::games::arena::rules::{Costume, Look};
use crate::games::arena::words::{find_name, kind_bonus, skill_name, stance, stance_emoji, stance_name};
use crate::hall::components::verify_button;
use crate::hall::proofs::{revealed, sealed};
use crate::i18n::Locale;
use crate::say;

/// One side of a fight. Its texts are unescaped.
pub struct Side {
    pub face: &'static str,
    pub name: String,
    pub weapon: Option<String>,
    pub figure: Figure,
}

impl Side {
    pub fn of_opponent(locale: &Locale, opponent: Opponent) -> Self {
        Self {
            face: opponent.face(),
            name: words::short_name(locale, opponent),
            weapon: Some(words::opponents_weapon(locale, opponent)),
            figure: Figure::Character(opponent.drawing()),
        }
    }

    /// A gladiator who has left since the fight began.
    pub fn nameless(locale: &Locale) -> Self {
        let figure = Figure::Gladiator { costume: Costume::usual(Look(0)), weapon: None, find: None };
        Self { face: "👤", name: say!(locale, "duel-nameless"), weapon: None, figure }
    }
}

pub struct Board<'a> {
    pub locale: &'a Locale,
    pub fight: &'a Fight,
    /// The member, and then the opponent.
    pub sides: [Side; 2],
    footer: String,
    verify: Option<Button>,
}

impl<'a> Board<'a> {
    /// `find` is the member's weapon, if it is a found one.
    pub fn new<D: Details>(
        locale: &'a Locale,
        loaded: &'a Loaded<D>,
        find: Option<Find>,
        mut opponent: Side,
    ) -> Self {
        let stored = &loaded.stored;
        let member = match &loaded.gladiator {
            Some((name, look)) => {
                let costume = Costume { look: *look, level: loaded.career.level().number };
                let kind = stored.fight.bout.sides[0].weapon.map(|(kind, _)| kind);
                let figure = Figure::Gladiator { costume, weapon: kind, find };
                Side {
                    face: face(*look),
                    name: name.clone(),
                    weapon: find.map(|it| find_name(locale, it)),
                    figure,
                }
            }
            None => Side::nameless(locale),
        };
        // Only the faces tell the rows of moves apart.
        if opponent.face == member.face {
            opponent.face = SPARE_FACE;
        }
        let proof = (!stored.details.is_open()).then(|| stored.proof()).flatten();
        let footer = match (&proof, stored.game) {
            (Some(proof), _) => revealed(locale, proof),
            (None, Some(game)) => sealed(locale, game, &stored.dice.secret),
            (None, None) => String::new(),
        };
        let verify = proof.map(|proof| verify_button(locale, proof.game));
        Self { locale, fight: &stored.fight, sides: [member, opponent], footer, verify }
    }

    /// Adds the seal to a message, and Verify to its last row of buttons once the fight is over.
    pub fn finish(self, message: Message, last_row: impl IntoIterator<Item = Button>) -> Message {
        message.buttons(last_row.into_iter().chain(self.verify)).footer(self.footer)
    }

    pub fn health_of(&self, side: usize) -> String {
        let Side { face, name, .. } = &self.sides[side];
        format!("{} {face} {}", health_bar(&self.fight.bout, side), escape(name))
    }

    pub fn health(&self) -> String {
        lines([0, 1].map(|side| self.health_of(side)))
    }

    /// A row of stances for each side, and one that says who won each round.
    pub fn history(&self) -> String {
        let stances = &self.fight.stances;
        if stances.is_empty() {
            return String::new();
        }
        let row = |side: usize| {
            let moves: String = stances.iter().map(|round| stance_emoji(round[side])).collect();
            format!("{} `|` {moves}", self.sides[side].face)
        };
        let mark = |[mine, theirs]: &[Stance; 2]| match mine.against(*theirs) {
            Edge::Won => "✅",
            Edge::Tied => "➖",
            Edge::Lost => "❌",
        };
        lines([row(0), row(1), format!("📜 `|` {}", stances.iter().map(mark).collect::<String>())])
    }

    /// What happened in the latest round, and which of the member's skills took part.
    pub fn last_round(&self) -> String {
        let Fight { bout, stances, perks, .. } = self.fight;
        let (Some(&[mine, theirs]), Some(round)) = (stances.last(), bout.rounds.last()) else {
            return String::new();
        };
        let locale = self.locale;
        let told = say!(
            locale,
            "board-round",
            edge = mine.against(theirs).to_string(),
            mine = stance(locale, mine),
            theirs = stance(locale, theirs),
            dealt = round.dealt[0],
            taken = round.dealt[1]
        );
        let situation = situation(bout, stances, stances.len() - 1, 0);
        let used =
            [Effect::DealMore, Effect::TakeLess, Effect::Heal].map(|it| strongest(&perks[0], it, &situation));
        let name = |perk: Perk| match &self.sides[0].weapon {
            // A weaker form of a skill is the weapon's trait, which the member knows by the weapon's name.
            Some(weapon) if perk != perk.skill.perk() => escape(weapon),
            _ => skill_name(locale, perk.skill),
        };
        let helpers = joined(used.into_iter().flatten().map(name), ", ");
        let notes = [
            (!helpers.is_empty()).then(|| say!(locale, "board-helped", helpers = helpers)),
            self.fight.both_fell().then(|| say!(locale, "board-both-fell")),
        ];
        lines([told].into_iter().chain(notes.into_iter().flatten().map(aside)))
    }

    /// The opponent's three habits. With hints, each says how well it has fitted and what would beat it next.
    pub fn habits(&self, has_hints: bool) -> String {
        let (locale, fight) = (self.locale, self.fight);
        let hint = |habit: Habit| {
            let next = habit.stance(&fight.stances).filter(|_| has_hints)?;
            let (fitted, rounds) = (fight.times_followed(habit), fight.telling_rounds().len());
            let answer = stance(locale, next.counter());
            Some(aside(say!(locale, "board-hint", fitted = fitted, rounds = rounds, answer = answer)))
        };
        let entry =
            |habit| lines([format!("• {}", words::habit(locale, habit)), hint(habit).unwrap_or_default()]);
        let name = bold(&self.sides[1].name);
        let heading = match fight.change {
            HabitChange::Made { after_round, .. } => {
                say!(locale, "board-new-habit", name = name, round = after_round)
            }
            _ => say!(locale, "board-habits", name = name, times = FOLLOWS_HABIT, of = MOVE_OUTCOMES),
        };
        lines([heading].into_iter().chain(fight.habits.map(entry)))
    }

    /// What beats what, and what the member's weapon adds.
    pub fn rules(&self) -> String {
        let locale = self.locale;
        let weapon = self.fight.bout.sides[0].weapon.filter(|_| self.fight.stances.is_empty());
        lines([
            aside(say!(locale, "board-rules")),
            weapon
                .map(|(kind, _)| aside(say!(locale, "board-weapon", bonus = kind_bonus(locale, kind))))
                .unwrap_or_default(),
        ])
    }

    pub fn revealed_habit(&self) -> String {
        let habit = words::habit(self.locale, self.fight.habit);
        match self.fight.change {
            HabitChange::Made { from, .. } => {
                say!(
                    self.locale,
                    "board-habits-were",
                    first = words::habit(self.locale, from),
                    second = habit
                )
            }
            _ => say!(self.locale, "board-habit-was", habit = habit),
        }
    }

    pub fn stance_buttons<C: Component>(&self, component: impl Fn(Stance) -> C) -> [Button; 3] {
        STANCES.map(|it| component(it).button(stance_emoji(it), self.locale.say(&stance_name(it))).primary())
    }

    /// The fight's latest round in a city, or its result once `is_won` is known.
    pub fn scene(&self, city: City, is_won: Option<bool>) -> FightScene {
        let bout = NamedBout {
            locale: self.locale,
            bout: &self.fight.bout,
            fighters: self.sides.each_ref().map(|side| side.name.clone()),
            weapons: [None, None],
            figures: self.sides.each_ref().map(|side| side.figure.clone()),
            stances: &self.fight.stances,
            skills: None,
        };
        let over = |is_won: bool| FightStage::Over {
            caption: say!(self.locale, "board-caption", is_won = is_won),
            winner: Some(usize::from(!is_won)),
        };
        FightScene { backdrop: city.backdrop(), ..bout.scene(is_won.map_or(FightStage::UnderWay, over)) }
    }
}

//! Skills. Each changes a round in one way, and only in one kind of situation.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString};

use super::stance::Edge::{Lost, Tied, Won};
use super::stance::Stance::{Feint, Parry, Strike};
use super::stance::{Edge, Stance};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, EnumIter)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Skill {
    Crusher,
    Trickster,
    Riposte,
    ThickSkin,
    LightFeet,
    IronGuard,
    Shove,
    Stonewall,
    Momentum,
    Payback,
    Wary,
    Tiebreaker,
    Dancer,
    FastStart,
    WarmUp,
    Stamina,
    Cornered,
    Finisher,
    Spite,
    SecondWind,
    Applause,
    SeenIt,
    Underdog,
    Untouchable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    DealMore,
    TakeLess,
    /// Gives back a share of the damage dealt, as health.
    Heal,
}

/// A skill, or a weapon's trait, at the strength that it has in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Perk {
    pub skill: Skill,
    pub percent: i64,
}

/// A round as one side sees it. In each pair, that side comes first.
#[derive(Clone, Copy)]
pub struct Situation {
    /// The round's number, from 1.
    pub round: usize,
    pub stances: [Stance; 2],
    pub previous: Option<[Stance; 2]>,
    /// The health before the round, in percent of full health.
    pub health: [i64; 2],
}

struct Rule {
    effect: Effect,
    percent: i64,
    applies: fn(&Situation) -> bool,
}

impl Situation {
    pub fn edge(&self) -> Edge {
        self.stances[0].against(self.stances[1])
    }

    fn is(&self, edge: Edge, stance: Stance) -> bool {
        self.edge() == edge && self.stances[0] == stance
    }

    fn follows(&self, edge: Edge) -> bool {
        self.previous.is_some_and(|[mine, theirs]| mine.against(theirs) == edge)
    }

    /// Whether a side repeats its stance. None in the first round.
    fn repeats(&self, side: usize) -> Option<bool> {
        self.previous.map(|previous| previous[side] == self.stances[side])
    }
}

impl Skill {
    /// The percentages make all skills equally strong. `examples/career` measures that.
    fn rule(self) -> Rule {
        use Effect::{DealMore, Heal, TakeLess};
        let rule = |effect, percent, applies| Rule { effect, percent, applies };
        match self {
            Self::Crusher => rule(DealMore, 40, |it| it.is(Won, Strike)),
            Self::Trickster => rule(DealMore, 40, |it| it.is(Won, Feint)),
            Self::Riposte => rule(DealMore, 40, |it| it.is(Won, Parry)),
            Self::ThickSkin => rule(TakeLess, 30, |it| it.is(Lost, Strike)),
            Self::LightFeet => rule(TakeLess, 30, |it| it.is(Lost, Feint)),
            Self::IronGuard => rule(TakeLess, 30, |it| it.is(Lost, Parry)),
            Self::Shove => rule(DealMore, 25, |it| it.edge() == Tied),
            Self::Stonewall => rule(TakeLess, 20, |it| it.edge() == Tied),
            Self::Momentum => rule(DealMore, 70, |it| it.edge() == Won && it.follows(Won)),
            Self::Payback => rule(DealMore, 45, |it| it.edge() == Won && it.follows(Lost)),
            Self::Wary => rule(TakeLess, 40, |it| it.edge() == Lost && it.follows(Lost)),
            Self::Tiebreaker => rule(DealMore, 25, |it| it.follows(Tied)),
            Self::Dancer => rule(DealMore, 25, |it| it.edge() == Won && it.repeats(0) == Some(false)),
            Self::FastStart => rule(DealMore, 50, |it| it.round == 1),
            Self::WarmUp => rule(TakeLess, 25, |it| it.round <= 2),
            Self::Stamina => rule(DealMore, 15, |it| it.round >= 5),
            Self::Cornered => rule(DealMore, 15, |it| it.health[0] < 50),
            Self::Finisher => rule(DealMore, 25, |it| it.health[1] < 50),
            Self::Spite => rule(DealMore, 55, |it| it.edge() == Lost),
            Self::SecondWind => rule(Heal, 50, |it| it.is(Won, Parry)),
            Self::Applause => rule(Heal, 50, |it| it.is(Won, Feint)),
            Self::SeenIt => rule(TakeLess, 20, |it| it.repeats(1) == Some(true)),
            Self::Underdog => rule(TakeLess, 15, |it| it.health[0] < it.health[1]),
            Self::Untouchable => rule(TakeLess, 45, |it| it.edge() == Won),
        }
    }

    pub fn effect(self) -> Effect {
        self.rule().effect
    }

    pub fn applies(self, situation: &Situation) -> bool {
        (self.rule().applies)(situation)
    }

    /// The skill at its full strength.
    pub fn perk(self) -> Perk {
        Perk { skill: self, percent: self.rule().percent }
    }
}

//! The named weapons that members find on the road.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString};

use super::combat::WeaponKind;
use super::skills::{Perk, Skill};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Rarity {
    Common,
    Rare,
    Epic,
    Legendary,
}

impl Rarity {
    /// A trait's strength, in percent of the skill that it comes from.
    fn trait_share(self) -> i64 {
        match self {
            Self::Common => 30,
            Self::Rare => 40,
            Self::Epic => 50,
            Self::Legendary => 60,
        }
    }
}

macro_rules! finds {
    ($($name:ident: $emoji:literal, $rarity:ident, $kind:ident, $skill:ident;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, EnumIter)]
        #[strum(serialize_all = "kebab-case")]
        #[serde(rename_all = "kebab-case")]
        pub enum Find { $($name),+ }

        const FINDS: &[(&str, Rarity, WeaponKind, Skill)] =
            &[$(($emoji, Rarity::$rarity, WeaponKind::$kind, Skill::$skill)),+];
    };
}

finds! {
    PracticeSword: "🗡️", Common, Melee, Crusher;
    FryingPan: "🍳", Common, Melee, Stonewall;
    Broom: "🧹", Common, Melee, Shove;
    Ham: "🍖", Common, Melee, SecondWind;
    Sling: "🪨", Common, Ranged, Underdog;
    Sandal: "🩴", Common, Ranged, FastStart;
    FishingRod: "🎣", Common, Ranged, Trickster;
    Olives: "🫒", Common, Ranged, Spite;
    Candle: "🕯️", Common, Magic, WarmUp;
    Wishbone: "🦴", Common, Magic, Tiebreaker;
    Bell: "🔔", Common, Magic, Wary;
    Quill: "🪶", Common, Magic, Riposte;
    Trident: "🔱", Rare, Melee, Dancer;
    Axe: "🪓", Rare, Melee, Finisher;
    Hammer: "🔨", Rare, Melee, Momentum;
    HuntingBow: "🏹", Rare, Ranged, FastStart;
    Net: "🕸️", Rare, Ranged, LightFeet;
    Discus: "🥏", Rare, Ranged, Applause;
    Hourglass: "⏳", Rare, Magic, Stamina;
    Scroll: "📜", Rare, Magic, Payback;
    Amphora: "🏺", Rare, Magic, IronGuard;
    Chain: "⛓️", Epic, Melee, ThickSkin;
    Tusk: "🐗", Epic, Melee, Cornered;
    Claw: "🦀", Epic, Melee, Shove;
    Beehive: "🐝", Epic, Ranged, Spite;
    Boomerang: "🪃", Epic, Ranged, Payback;
    Scorpion: "🦂", Epic, Ranged, Finisher;
    Mirror: "🪞", Epic, Magic, SeenIt;
    SnakeStaff: "🐍", Epic, Magic, SecondWind;
    Mask: "🎭", Epic, Magic, Dancer;
    Column: "🏛️", Legendary, Melee, Crusher;
    Toothpick: "🪵", Legendary, Melee, Untouchable;
    Thunderbolt: "⚡", Legendary, Ranged, Momentum;
    LoveBow: "💘", Legendary, Ranged, Trickster;
    Moon: "🌙", Legendary, Magic, Riposte;
    Volcano: "🌋", Legendary, Magic, Stamina;
}

impl Find {
    pub const COUNT: usize = FINDS.len();

    pub fn emoji(self) -> &'static str {
        FINDS[self as usize].0
    }

    pub fn rarity(self) -> Rarity {
        FINDS[self as usize].1
    }

    pub fn kind(self) -> WeaponKind {
        FINDS[self as usize].2
    }

    /// The weapon's trait, which is a weaker form of a skill.
    pub fn perk(self) -> Perk {
        let Perk { skill, percent } = FINDS[self as usize].3.perk();
        Perk { skill, percent: percent * self.rarity().trait_share() / 100 }
    }
}

//! Weapons that drop after a win, and tempering.

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use crate::games::arena::rules::finds::{Find, Rarity};
use crate::games::arena::rules::{Stable, Weapon, WeaponId};
use crate::rules::dice::Dice;
use crate::rules::tags::Purpose;

pub const DROP_DRAW: Purpose = Purpose::new("drop");
pub const RARITY_DRAW: Purpose = Purpose::new("rarity");
pub const WEAPON_DRAW: Purpose = Purpose::new("weapon");

/// The chance that a paid win drops a weapon, in percent.
pub const DROP_CHANCE: usize = 20;
/// Within this many paid wins, one is certain.
pub const MAX_WINS_TO_A_DROP: i64 = 8;
/// The chance of each rarity, in percent.
pub const ODDS: [usize; 4] = [50, 30, 15, 5];
/// The same for the weapon that a champion drops when first beaten.
pub const CHAMPIONS_ODDS: [usize; 4] = [0, 55, 33, 12];
/// The cap on a weapon's power after the road.
pub const MAX_POWER: i64 = 30;

pub const FIRST_WEAPON: Find = Find::PracticeSword;
pub const FIRST_POWER: i64 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loot {
    pub find: Find,
    /// The weapon's power, now that it is in the stable.
    pub power: i64,
    /// True if the member owned one already. Theirs has gained power instead.
    pub is_duplicate: bool,
}

/// The price of one more point of power.
pub fn temper_price(power: i64) -> i64 {
    100 + 5 * power * power
}

/// Draws a rarity, and then a weapon of it. One that the member lacks comes before any that they own.
pub fn draw(odds: [usize; 4], stable: &Stable, dice: &mut dyn Dice) -> Find {
    let drawn = dice.below(odds.iter().sum(), RARITY_DRAW);
    let covers = |rarity: &Rarity| drawn < odds[..=*rarity as usize].iter().sum();
    let rarity = Rarity::iter().find(covers).unwrap_or(Rarity::Common);
    let (owned, lacking): (Vec<Find>, Vec<Find>) = Find::iter()
        .filter(|find| find.rarity() == rarity)
        .partition(|&find| stable.weapons.iter().any(|weapon| weapon.find() == Some(find)));
    let candidates = if lacking.is_empty() { owned } else { lacking };
    candidates[dice.below(candidates.len(), WEAPON_DRAW)]
}

/// Puts a find into a stable. Only a legendary one has the full power of `cap`.
pub fn add(stable: &mut Stable, id: WeaponId, find: Find, cap: i64) -> Loot {
    let power = cap - (Rarity::Legendary as i64 - find.rarity() as i64);
    match stable.weapons.iter_mut().find(|weapon| weapon.find() == Some(find)) {
        Some(owned) => {
            owned.power = (owned.power + 1).clamp(power, MAX_POWER);
            Loot { find, power: owned.power, is_duplicate: true }
        }
        None => {
            stable.weapons.push(Weapon::found(id, find, power));
            Loot { find, power, is_duplicate: false }
        }
    }
}

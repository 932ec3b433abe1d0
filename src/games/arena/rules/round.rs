//! A round in which weapons' kinds and skills count: in a duel, and in a career's fights.

use super::combat::{Bout, Exchange};
use super::skills::{Effect, Perk, Situation};
use super::stance::{Edge, Stance};

/// How much more a weapon deals in the stance of its kind, in percent.
pub const KIND_BONUS: i64 = 25;

/// The round at `index` as `side` sees it. `stances` must include that round.
pub fn situation(bout: &Bout, stances: &[[Stance; 2]], index: usize, side: usize) -> Situation {
    let sides = [side, 1 - side];
    let before = bout.health_after(index);
    Situation {
        round: index + 1,
        stances: sides.map(|side| stances[index][side]),
        previous: index.checked_sub(1).map(|index| sides.map(|side| stances[index][side])),
        health: sides.map(|side| 100 * before[side] / bout.sides[side].health),
    }
}

/// The perk that has this effect in a round. Perks don't add up, so that no set of them wins without any reading.
pub fn strongest(perks: &[Perk], effect: Effect, situation: &Situation) -> Option<Perk> {
    let applies = |perk: &Perk| perk.skill.effect() == effect && perk.skill.applies(situation);
    perks.iter().copied().filter(applies).max_by_key(|perk| perk.percent)
}

/// Fights the newest round of `stances`. A side that `is_shielded` takes no damage.
pub fn fight(bout: &mut Bout, stances: &[[Stance; 2]], perks: [&[Perk]; 2], is_shielded: [bool; 2]) {
    let situations = [0, 1].map(|side| situation(bout, stances, bout.rounds.len(), side));
    let strongest = |side: usize, effect: Effect| {
        strongest(perks[side], effect, &situations[side]).map_or(0, |perk| perk.percent)
    };
    let dealt = [0, 1].map(|side| {
        let me = &bout.sides[side];
        let situation = &situations[side];
        let suits_weapon = me.weapon.is_some_and(|(kind, _)| kind.stance() == situation.stances[0]);
        let more = 100 + strongest(side, Effect::DealMore) + if suits_weapon { KIND_BONUS } else { 0 };
        let less = 100 - strongest(1 - side, Effect::TakeLess);
        let damage = (me.attack() * situation.edge().percent() * more * less + 500_000) / 1_000_000;
        if is_shielded[1 - side] { 0 } else { damage.max(1) }
    });
    let mut health = [0, 1].map(|side| {
        let healed = dealt[side] * strongest(side, Effect::Heal) / 100;
        (bout.health()[side] - dealt[1 - side] + healed).clamp(0, bout.sides[side].health)
    });
    // If both fall, whoever did not lose the round stays up. So there are no draws.
    if health == [0, 0] {
        health = situations.map(|situation| i64::from(situation.edge() != Edge::Lost));
    }
    bout.rounds.push(Exchange { dealt, health });
}

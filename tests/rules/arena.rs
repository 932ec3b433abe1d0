use crate::seeded;
use jiff::Timestamp;
use ludus::games::arena::rules::combat::WeaponKind::{Magic, Melee, Ranged};
use ludus::games::arena::rules::combat::{Bout, Combatant, WeaponKind};
use ludus::games::arena::rules::duel::{Duel, Move};
use ludus::games::arena::rules::fights::{Fate, Verdict};
use ludus::games::arena::rules::show::{self, Show};
use ludus::games::arena::rules::{Arena, ArenaError, ArenaRules, Owner, Thing};
use ludus::input::name::Name;
use ludus::rules::ids::MemberKey;
use ludus::rules::turns::{Payouts, TimedRounds};
use proptest::prelude::*;

use crate::{Loaded, play};

const HOUSE: Owner = Owner::House;
const ANN: Owner = Owner::Member(MemberKey(1));

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn legion() -> Arena {
    let mut arena = Arena::default();
    arena.muster_legion().unwrap();
    arena
}

/// Returns the bout, and both purses afterwards.
fn fight(arena: &mut Arena, names: [&str; 2]) -> (Bout, [i64; 2]) {
    let pair = names.map(|name| arena.fighter_named(name).unwrap().clone());
    let bout = arena.bout(pair.each_ref()).unwrap().fight_to_the_end();
    if let Some(winner) = bout.winner() {
        arena
            .reward(pair[winner].id, pair[1 - winner].id, arena.rules.reward, Timestamp::UNIX_EPOCH)
            .unwrap();
    }
    (bout, names.map(|name| arena.fighter_named(name).unwrap().purse))
}

fn held_by<'a>(arena: &'a Arena, fighter: &str) -> Option<&'a str> {
    arena.weapon_of(arena.fighter_named(fighter).unwrap().id).map(|weapon| weapon.name.as_str())
}

#[test]
fn jack_beats_aku_armed_and_unarmed() {
    let mut arena = Arena { rules: ArenaRules { reward: 500, ..ArenaRules::default() }, ..Arena::default() };
    arena.recruit(HOUSE, name("Jack"), 15, 200).unwrap();
    arena.recruit(HOUSE, name("Aku"), 5, 70).unwrap();
    arena.forge(HOUSE, name("Katana"), Magic, 10).unwrap();
    arena.arm(HOUSE, "Katana", "Jack").unwrap();
    let (bout, purses) = fight(&mut arena, ["Jack", "Aku"]);
    assert_eq!(
        bout.rounds.iter().map(|round| (round.dealt, round.health)).collect::<Vec<_>>(),
        [([50, 6], [194, 20]), ([50, 6], [188, -30])]
    );
    assert_eq!(purses, [1_500, 500]);

    arena.rules.armed = false;
    let (bout, _) = fight(&mut arena, ["Jack", "Aku"]);
    assert_eq!(
        (bout.usual_damage(), bout.rounds.len(), bout.winner(), bout.health()[0]),
        ([16, 6], 5, Some(0), 170)
    );
    assert_eq!(held_by(&arena, "Jack"), Some("Katana"));
}

#[test]
fn warrior_empties_rangers_purse_and_a_verdict_is_due() {
    let mut arena = legion();
    arena.rules.reward = 1_000;
    let (bout, purses) = fight(&mut arena, ["Warrior", "Ranger"]);
    assert_eq!((bout.usual_damage(), bout.rounds.len(), purses), ([40, 20], 2, [2_000, 0]));
    let ranger = arena.fighter_named("Ranger").unwrap().clone();
    assert_eq!(ranger.ensure_fit(), Err(ArenaError::Condemned(name("Ranger"))));

    for (verdict, has_life, fate, purse) in [
        (Verdict::Spare, true, Fate::Spared, Some(0)),
        (Verdict::Kill, true, Fate::Revived, Some(1_000)),
        (Verdict::Kill, false, Fate::Killed, None),
    ] {
        let mut arena = arena.clone();
        assert_eq!(arena.judge(ranger.id, verdict, has_life), Ok(fate));
        assert_eq!(arena.fighter(ranger.id).ok().map(|ranger| ranger.purse), purse);
        assert_eq!(arena.weapon_named("Bow").unwrap().holder.is_some(), purse.is_some());
    }
}

#[test]
fn both_falling_or_the_round_limit_is_a_draw() {
    for (strength, limit, health) in [(11, 0, 0), (10, 5, 5)] {
        let bout = Bout::new([Combatant { strength, health: 60, weapon: None }; 2], limit).fight_to_the_end();
        assert_eq!((bout.rounds.len(), bout.health(), bout.winner()), (5, [health; 2], None));
    }
}

#[test]
fn the_advantage_goes_round() {
    let with = |kind| Combatant { strength: 1, health: 60, weapon: Some((kind, 0)) };
    for (better, worse) in [(Melee, Ranged), (Ranged, Magic), (Magic, Melee)] {
        assert_eq!(
            [
                with(better).damage(&with(worse)),
                with(worse).damage(&with(better)),
                with(better).damage(&with(better))
            ],
            [2, 1, 1]
        );
    }
}

#[test]
fn the_better_stance_doubles_and_the_worse_halves() {
    let side = Combatant { strength: 10, health: 200, weapon: None };
    for (stances, dealt) in [
        ([Move::Strike, Move::Feint], [22, 5]),
        ([Move::Feint, Move::Parry], [22, 5]),
        ([Move::Strike, Move::Parry], [5, 22]),
        ([Move::Parry, Move::Parry], [11, 11]),
    ] {
        let mut duel = Duel::new(Bout::new([side; 2], 0));
        (0..2).for_each(|seat| drop(play(&mut duel, seat, stances[seat], &mut Loaded(&[]))));
        assert_eq!(duel.bout.rounds[0].dealt, dealt);
    }
}

#[test]
fn the_legion_adds_only_what_is_missing_and_disarms_nobody() {
    let mut arena = legion();
    arena.arm(HOUSE, "Bow", "Warrior").unwrap();
    arena.dismiss(HOUSE, "Ranger").unwrap();
    arena.destroy(HOUSE, "Staff").unwrap();
    assert_eq!(arena.muster_legion(), Ok(vec![name("Ranger"), name("Staff")]));
    assert_eq!(
        ["Warrior", "Ranger", "Mage"].map(|fighter| held_by(&arena, fighter)),
        [Some("Bow"), None, Some("Staff")]
    );
}

#[test]
fn a_member_builds_within_the_budget_and_touches_only_their_own() {
    let mut arena = legion();
    assert_eq!(arena.recruit(ANN, name("Ox"), 10, 201), Err(ArenaError::OverBudget { points: 301 }));
    for fighter in ["A", "B", "C"] {
        arena.recruit(ANN, name(fighter), 10, 200).unwrap();
    }
    assert_eq!(arena.recruit(ANN, name("D"), 1, 60), Err(ArenaError::OwnsTooMany(Thing::Fighter)));
    assert_eq!(arena.arm(ANN, "Sword", "A"), Err(ArenaError::NotYours(name("Sword"))));
    assert_eq!(arena.dismiss(ANN, "Mage"), Err(ArenaError::NotYours(name("Mage"))));
}

#[test]
fn a_copy_replaces_the_houses_property_and_leaves_members_alone() {
    let mut source = legion();
    let mut target = Arena::default();
    source.recruit(ANN, name("Stays"), 5, 60).unwrap();
    source.rules.reward = 7;
    target.recruit(HOUSE, name("Old"), 5, 60).unwrap();
    target.recruit(ANN, name("Mage"), 5, 60).unwrap();
    assert_eq!(target.copy_from(&source).unwrap().skipped, [name("Mage")]);
    let fighters: Vec<_> =
        target.fighters.iter().map(|fighter| (fighter.name.as_str(), fighter.owner)).collect();
    assert_eq!(fighters, [("Mage", ANN), ("Warrior", HOUSE), ("Ranger", HOUSE)]);
    assert_eq!(
        (held_by(&target, "Ranger"), held_by(&target, "Mage"), target.rules.reward),
        (Some("Bow"), None, 7)
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_weapon_has_one_living_holder_who_holds_no_other(orders in prop::collection::vec((0..8, 0..3usize, 0..3usize), 0..60)) {
        let mut arena = legion();
        for (order, fighter, weapon) in orders {
let fighter = ["Warrior", "Ranger", "Mage"][fighter]; let weapon = ["Sword", "Bow", "Staff"][weapon];
            // Orders about what is missing are refused, which is part of the test.
            let _ = match order {
                0 => arena.dismiss(HOUSE, fighter).map(drop),
                1 => arena.destroy(HOUSE, weapon).map(drop),
                2 => arena.disarm(HOUSE, fighter).map(drop),
                3 => arena.muster_legion().map(drop),
                4 => arena.copy_from(&arena.clone()).map(drop),
                _ => arena.arm(HOUSE, weapon, fighter).map(drop),
            };
            let held = arena.weapons.iter().filter(|weapon| weapon.holder.is_some()).count();
            prop_assert_eq!(arena.fighters.iter().filter(|fighter| arena.weapon_of(fighter.id).is_some()).count(), held);
        }
    }
}

#[test]
fn a_shows_chances_are_those_of_its_stances() {
    // One round, in which only a double blow fells anyone.
    let fighter = Combatant { strength: 20, health: 60, weapon: Some((WeaponKind::Melee, 10)) };
    let chances = show::chances(&Bout::new([fighter; 2], 1));
    assert!(chances.iter().all(|chance| (33..=34).contains(chance)), "{chances:?}");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_shows_pool_is_paid_out_whole_and_no_winner_loses(bets in prop::collection::vec((0..2_usize, 1..=1_000_i64), 0..30)) {
        let [giant, gnat] = [(20, 250), (1, 60)].map(|(strength, health)| Combatant { strength, health, weapon: None });
        let duel = Duel::new(Bout::new([giant, gnat], 0));
        let mut show = Show { duel, chances: [100, 0, 0], sides: bets.iter().map(|&(side, _)| Some(side)).collect() };
        show.close_round(&mut Loaded(&[]));
        let stakes: Vec<i64> = bets.iter().map(|&(_, stake)| stake).collect();
        let [won, lost] = [0, 1].map(|side| bets.iter().filter(|bet| bet.0 == side).map(|bet| bet.1).sum::<i64>());
        let payouts = show.payouts(&stakes);
        let totals = payouts.iter().fold((0, 0), |(coins, fee), payout| (coins + payout.coins, fee + payout.fee));
        prop_assert_eq!(totals, if won == 0 || lost == 0 { (0, 0) } else { (won + lost, lost / 20) });
        for payout in payouts {
            let due = stakes[payout.seat] + stakes[payout.seat] * (lost - lost / 20) / won;
            prop_assert!((due..=due + 1).contains(&(payout.coins - payout.fee)));
        }
    }
}

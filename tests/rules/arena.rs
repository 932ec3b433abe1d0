use crate::seeded;
use jiff::Timestamp;
use ludus::games::arena::rules::combat::WeaponKind::{Magic, Melee, Ranged};
use ludus::games::arena::rules::combat::{Bout, Combatant, WeaponKind};
use ludus::games::arena::rules::duel::{Duel, on_even_terms};
use ludus::games::arena::rules::house::ArenaRules;
use ludus::games::arena::rules::property::Actor::{Caesar, Member};
use ludus::games::arena::rules::purses::Verdict;
use ludus::games::arena::rules::roster::{self, Listed};
use ludus::games::arena::rules::show::{self, Show};
use ludus::games::arena::rules::skills::Skill;
use ludus::games::arena::rules::stance::Stance::{Feint, Parry, Strike};
use ludus::games::arena::rules::stance::{STANCES, Stance};
use ludus::games::arena::rules::{ArenaError, Build, FighterId, Stable, Thing, WeaponId};
use ludus::input::name::{Name, NotFound};
use ludus::rules::ids::MemberKey;
use ludus::rules::turns::{Payouts, TableRules, TimedRounds};
use proptest::prelude::*;
use strum::IntoEnumIterator;

use crate::{Loaded, play};

const WARRIOR: FighterId = FighterId(1);
const RANGER: FighterId = FighterId(3);
const BOW: WeaponId = WeaponId(4);
const STAFF: WeaponId = WeaponId(6);

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn legion() -> Stable {
    let mut house = Stable::default();
    house.muster_legion(1).unwrap();
    house
}

/// Returns the bout, and both purses afterwards.
fn fight(house: &mut Stable, rules: ArenaRules, ids: [FighterId; 2]) -> (Bout, [i64; 2]) {
    let sides = ids.map(|id| rules.combatant(house, house.fighter(id).unwrap()));
    let bout = Bout::new(sides, rules.round_limit).fight_to_the_end();
    if let Some(winner) = bout.winner() {
        house.reward(ids[winner], ids[1 - winner], rules.reward, Timestamp::UNIX_EPOCH).unwrap();
    }
    (bout, ids.map(|id| house.fighter(id).unwrap().purse))
}

fn held_by<'a>(stable: &'a Stable, fighter: &str) -> Option<&'a str> {
    let fighter = stable.fighters.iter().find(|it| it.name.as_str() == fighter).unwrap();
    Some(stable.weapon_of(fighter.id)?.forged_name()?.as_str())
}

#[test]
fn jack_beats_aku_armed_and_unarmed() {
    let mut house = Stable::default();
    let rules = ArenaRules { reward: 500, ..ArenaRules::default() };
    let ids = [FighterId(1), FighterId(2)];
    house.recruit(Caesar, ids[0], name("Jack"), Build { strength: 15, health: 200 }).unwrap();
    house.recruit(Caesar, ids[1], name("Aku"), Build { strength: 5, health: 70 }).unwrap();
    house.forge(Caesar, WeaponId(3), name("Katana"), (Magic, 10)).unwrap();
    house.arm(WeaponId(3), ids[0]).unwrap();

    let (bout, purses) = fight(&mut house, rules, ids);
    assert_eq!(
        bout.rounds.iter().map(|round| (round.dealt, round.health)).collect::<Vec<_>>(),
        [([50, 6], [194, 20]), ([50, 6], [188, -30])]
    );
    assert_eq!(purses, [1_500, 500]);

    let (bout, _) = fight(&mut house, ArenaRules { armed: false, ..rules }, ids);
    assert_eq!(
        (bout.usual_damage(), bout.rounds.len(), bout.winner(), bout.health()[0]),
        ([16, 6], 5, Some(0), 170)
    );
    assert_eq!(held_by(&house, "Jack"), Some("Katana"));
}

#[test]
fn warrior_empties_rangers_purse_and_a_verdict_is_due() {
    let mut house = legion();
    let (bout, purses) =
        fight(&mut house, ArenaRules { reward: 1_000, ..ArenaRules::default() }, [WARRIOR, RANGER]);
    assert_eq!((bout.usual_damage(), bout.rounds.len(), purses), ([40, 20], 2, [2_000, 0]));
    assert_eq!(house.fighter(RANGER).unwrap().ensure_fit(), Err(ArenaError::Condemned(name("Ranger"))));

    for (verdict, lives) in [(Verdict::Spare, true), (Verdict::Kill, false)] {
        let mut house = house.clone();
        house.judge(RANGER, verdict).unwrap();
        assert_eq!(house.fighter(RANGER).is_ok_and(|ranger| ranger.ensure_fit().is_ok()), lives);
        assert_eq!(house.weapon(BOW).unwrap().holder.is_some(), lives);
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
        ([Strike, Feint], [22, 5]),
        ([Feint, Parry], [22, 5]),
        ([Strike, Parry], [5, 22]),
        ([Parry, Parry], [11, 11]),
    ] {
        let mut duel = Duel::new(Bout::new([side; 2], 0), None);
        (0..2).for_each(|seat| drop(play(&mut duel, seat, stances[seat], &mut Loaded(&[]))));
        assert_eq!(duel.bout.rounds[0].dealt, dealt);
    }
}

fn even_duel(kinds: [WeaponKind; 2], skills: [[Skill; 2]; 2], rounds: &[[Stance; 2]]) -> Duel {
    let sides = kinds.map(|kind| on_even_terms(Build::STANDARD, Some(kind)));
    let mut duel = Duel::new(Bout::new(sides, 0), Some(skills));
    for stances in rounds {
        if duel.outcome().is_none() {
            (0..2).for_each(|seat| drop(play(&mut duel, seat, stances[seat], &mut Loaded(&[]))));
        }
    }
    duel
}

#[test]
fn on_even_terms_a_kind_strengthens_its_stance_and_only_the_best_skill_counts() {
    let idle = [Skill::Stamina, Skill::Cornered];
    let dealt = |kinds, skills, stances| even_duel(kinds, skills, &[stances]).bout.rounds[0].dealt;
    assert_eq!(dealt([Melee, Ranged], [idle; 2], [Parry, Parry]), [20, 20]);
    assert_eq!(dealt([Melee, Ranged], [idle; 2], [Strike, Strike]), [25, 20]);
    assert_eq!(dealt([Magic, Magic], [[Skill::Crusher, Skill::Stamina], idle], [Strike, Feint]), [56, 10]);
    assert_eq!(dealt([Magic, Magic], [[Skill::Crusher, Skill::FastStart], idle], [Strike, Feint]), [60, 10]);
    assert_eq!(dealt([Magic, Magic], [idle, [Skill::LightFeet, Skill::WarmUp]], [Strike, Feint]), [28, 10]);
}

#[test]
fn when_both_fall_in_a_level_round_both_stay_up_and_the_next_round_decides() {
    let skills = [[Skill::Crusher, Skill::Riposte]; 2];
    let level = [[Feint, Feint]; 10];
    assert_eq!(even_duel([Melee; 2], skills, &level).bout.health(), [1, 1]);
    let decided = even_duel([Melee; 2], skills, &[&level[..], &[[Feint, Strike]]].concat());
    assert_eq!((decided.bout.health(), decided.bout.winner()), ([0, 1], Some(1)));
}

#[test]
fn every_skill_changes_some_rounds_and_not_others() {
    let rounds: Vec<[Stance; 2]> = (0..90).map(|n: usize| [STANCES[n % 3], STANCES[n * n / 7 % 3]]).collect();
    for skill in Skill::iter() {
        let mut applied = [false; 2];
        for window in rounds.windows(8) {
            let duel = even_duel([Melee; 2], [[skill; 2]; 2], window);
            for round in 0..duel.stances.len() {
                let situation =
                    ludus::games::arena::rules::round::situation(&duel.bout, &duel.stances, round, 0);
                applied[usize::from(skill.applies(&situation))] = true;
            }
        }
        assert_eq!(applied, [true; 2], "{skill}");
    }
}

#[test]
fn the_legion_adds_only_what_is_missing_and_disarms_nobody() {
    let mut house = legion();
    house.arm(BOW, WARRIOR).unwrap();
    house.dismiss(RANGER).unwrap();
    house.destroy(STAFF).unwrap();
    assert_eq!(house.muster_legion(7), Ok(vec![name("Ranger"), name("Staff")]));
    assert_eq!(
        ["Warrior", "Ranger", "Mage"].map(|it| held_by(&house, it)),
        [Some("Bow"), None, Some("Staff")]
    );
}

#[test]
fn a_member_builds_within_the_budget_and_has_three_fighters() {
    let mut stable = Stable::default();
    let over = stable.recruit(Member, FighterId(0), name("Ox"), Build { strength: 10, health: 201 });
    assert_eq!(over, Err(ArenaError::OverBudget));
    for (id, fighter) in (1..).zip(["A", "B", "C"]) {
        stable.recruit(Member, FighterId(id), name(fighter), Build::STANDARD).unwrap();
    }
    let fourth = stable.recruit(Member, FighterId(4), name("D"), Build::STANDARD);
    assert_eq!(fourth, Err(ArenaError::OwnsTooMany(Thing::Fighter)));
}

#[test]
fn namesakes_are_told_apart_by_their_ids() {
    let listed = |owner: Option<i64>, id, name: &str| Listed {
        owner: owner.map(MemberKey),
        id,
        name: name.to_owned(),
    };
    let all = [
        listed(None, 1, "Ox"),
        listed(Some(1), 7, "Ox"),
        listed(Some(2), 8, "Ox"),
        listed(Some(2), 9, "Elk"),
    ];
    assert_eq!(roster::labels(&all), ["Ox", "Ox #7", "Ox #8", "Elk"]);
    for (typed, id) in [("ox", 1), ("Ox #7", 7), ("OX#8", 8), (" elk ", 9), ("Elk #9", 9)] {
        assert_eq!(roster::find(&all, typed).map(|it| it.id), Ok(id), "{typed}");
    }
    let several = NotFound::Several { typed: "Ox".into(), candidates: vec!["Ox #7".into(), "Ox #8".into()] };
    assert_eq!(roster::find(&all[1..], "Ox"), Err(several));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_weapon_has_one_living_holder_who_holds_no_other(orders in prop::collection::vec((0..8, 0..3usize, 0..3usize), 0..60)) {
        let mut house = legion();
        for (first_id, (order, fighter, weapon)) in (10..).step_by(10).zip(orders) {
            let fighter = house.fighters.get(fighter).map_or(FighterId(0), |it| it.id);
            let weapon = house.weapons.get(weapon).map_or(WeaponId(0), |it| it.id);
            // Orders about what is missing are refused, which is part of the test.
            let _ = match order {
                0 => house.dismiss(fighter).map(drop),
                1 => house.destroy(weapon).map(drop),
                2 => house.disarm(fighter).map(drop),
                3 => house.muster_legion(first_id).map(drop),
                4 => {
                    house = house.copied(first_id);
                    Ok(())
                }
                _ => house.arm(weapon, fighter).map(drop),
            };
            let held = house.weapons.iter().filter(|weapon| weapon.holder.is_some()).count();
            prop_assert_eq!(house.fighters.iter().filter(|fighter| house.weapon_of(fighter.id).is_some()).count(), held);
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
        let duel = Duel::new(Bout::new([giant, gnat], 0), None);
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

use std::collections::HashSet;

use ludus::games::candy::royale::scenes::{builtin, for_game, with_slots_filled};
use ludus::games::candy::rules::royale::Meeting;
use ludus::games::candy::rules::royale::{EventResult, Incident, Move, Royale};
use ludus::games::candy::rules::scene::{Effect, SceneLine, ScenePack};
use ludus::games::candy::rules::storyteller::tell;
use ludus::games::candy::rules::theme::{History, Theme};
use ludus::i18n::Language;
use ludus::i18n::Locale;
use ludus::rules::dice::SealedDice;
use ludus::rules::ids::MemberKey;
use ludus::rules::turns::{Crowd, TableRules, TimedRounds};
use proptest::prelude::*;
use strum::VariantArray;

use crate::dispatcher::DISPATCHER;
use crate::seeded;

/// `before_round` may hide or cheer.
fn played(
    entrants: usize,
    seed: u64,
    own: &[SceneLine],
    mut before_round: impl FnMut(&mut Royale),
) -> Royale {
    let dice = &mut SealedDice::seeded(seed);
    let mut royale = Royale::new(
        entrants,
        true,
        ScenePack::new(own.to_vec(), true, seed, Theme::Forest, Vec::new()),
        dice,
    );
    while royale.outcome().is_none() {
        before_round(&mut royale);
        royale.close_round(dice);
    }
    royale
}

fn hide_one_in(royale: &mut Royale, every: usize) {
    for seat in (royale.turn() as usize % every..royale.runners.len()).step_by(every) {
        if royale.is_legal(seat, &Move::Hide) {
            royale.play(seat, Move::Hide, &mut SealedDice::seeded(0));
        }
    }
}

#[test]
fn six_take_four_rounds_forty_nine_and_five_hundred_sixteen() {
    let shape = |entrants| {
        let royale = played(entrants, 1, &[], |_| ());
        (royale.rounds.len(), royale.districts)
    };
    assert_eq!([2, 6, 40, 500].map(shape), [(1, 2), (4, 3), (9, 12), (16, 12)]);
}

#[test]
fn neither_a_pack_nor_a_crowd_that_does_not_matter_changes_any_draw() {
    let own = [SceneLine::new(Effect::Find, "{1} {2} {3} {4}").unwrap()];
    let cheered = played(40, 7, &own, |royale| {
        royale.crowd_matters = false;
        royale.play_from_crowd(MemberKey(1), royale.crowd_moves(None)[0]);
    });
    assert_eq!(cheered.runners, played(40, 7, &[], |_| ()).runners);
}

#[test]
fn every_language_has_scenes_of_its_own() {
    let mut all = HashSet::new();
    for locale in DISPATCHER.registry.languages.iter().map(Language::locale) {
        let scenes = of_every_theme(locale);
        assert!(scenes.len() >= 300, "{}", locale.language());
        for scene in scenes {
            let unfilled =
                with_slots_filled(locale, &scene, 0).text.replace(|c: char| c.is_ascii_digit(), "");
            assert!(!unfilled.replace("{}", "").contains(['{', '<']), "{}", scene.text);
            assert_eq!(SceneLine::new(scene.effect, &scene.text).err(), None, "{}", scene.text);
            assert!(all.insert(scene.clone()), "{}", scene.text);
        }
    }
}

#[test]
fn the_built_in_scenes_are_many_valid_and_use_no_pronoun() {
    let scenes = of_every_theme(&DISPATCHER.locale);
    assert!(scenes.iter().collect::<HashSet<_>>().len() >= 600);
    for scene in &scenes {
        assert_eq!(SceneLine::new(scene.effect, &scene.text).as_ref(), Ok(scene));
        let pronouns = [
            "he",
            "she",
            "they",
            "him",
            "her",
            "them",
            "his",
            "hers",
            "their",
            "himself",
            "herself",
            "themselves",
        ];
        let text = scene.text.to_lowercase();
        assert!(!text.split(|c: char| !c.is_alphabetic()).any(|word| pronouns.contains(&word)), "{text}");
    }
}

#[test]
fn no_line_repeats_in_a_game_of_forty_nor_in_what_five_hundred_are_shown() {
    let scenes = for_game(&DISPATCHER.locale, Theme::Forest);
    for (entrants, seeds) in [(40, 0..60), (500, 0..2)] {
        for seed in seeds {
            let royale = played(entrants, seed, &[], |royale| hide_one_in(royale, 1 + seed as usize % 9));
            let mut seen = HashSet::new();
            for told in tell(&royale, &scenes, &[]).flatten().filter(|it| entrants == 40 || it.is_featured) {
                assert!(seen.insert(told.line), "{:?} with seed {seed}", told.line);
            }
        }
    }
}

#[test]
fn a_servers_own_scene_is_twice_as_likely_however_many_it_has() {
    let scenes = for_game(&DISPATCHER.locale, Theme::Forest);
    let finds = scenes.themed.iter().filter(|scene| scene.effect == Effect::Find).count();
    let mut royale = played(40, 1, &[], |_| ());
    royale.rounds.truncate(1);
    for count in [13, 104] {
        let own: Vec<_> =
            (0..count).map(|n| SceneLine::new(Effect::Find, &format!("own {{1}} {n}")).unwrap()).collect();
        let is_first_find_own = |&seed: &u64| {
            royale.pack = ScenePack::new(own.clone(), true, seed, Theme::Forest, Vec::new());
            let story: Vec<_> = tell(&royale, &scenes, &[]).collect();
            story[0].iter().find(|it| it.line.effect == Effect::Find).unwrap().line.text.starts_with("own")
        };
        let share = (0..400).filter(is_first_find_own).count() as f64 / 400.0;
        let due = 2.0 * count as f64 / (2 * count + finds) as f64;
        assert!((share - due).abs() < 0.06, "{share} for {due}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn every_round_keeps_the_rules_and_is_told_as_it_was_drawn(entrants in 2..70_usize, seed: u64, every in 1..9_usize) {
        let royale = played(entrants, seed, &[], |royale| hide_one_in(royale, every));
        let scenes = for_game(&DISPATCHER.locale, Theme::Forest);
        for (index, (round, told)) in royale.rounds.iter().zip(tell(&royale, &scenes, &[])).enumerate() {
            let after = |seat: usize| royale.runners[seat].hoards[index + 1];
            let field: Vec<usize> = (0..entrants).filter(|&seat| royale.runners[seat].hoards.len() > index + 1).collect();
            let open: Vec<usize> = field.iter().copied().filter(|seat| !round.hidden.contains(seat)).collect();
            let out: Vec<usize> = round.chased_off().collect();
            prop_assert!(open.len() >= 2 && (round.hidden.is_empty() || field.len() > 4));
            prop_assert_eq!(out.len(), (open.len() / 3).max(1));
            let richest_out = out.iter().map(|&seat| after(seat)).max();
            prop_assert!(open.iter().all(|seat| after(*seat) >= 0 && (out.contains(seat) || Some(after(*seat)) >= richest_out)));
            if let EventResult::ToughLuck { leader, given } = round.twist {
                prop_assert!(given <= after(leader));
            }
            prop_assert_eq!(told.len(), round.exploits.len());
            for scene in &told {
                let concerned: Vec<usize> = scene.exploit.changes().into_iter().map(|(seat, _)| seat).collect();
                prop_assert_eq!((scene.line.effect, scene.line.cast()), (scene.exploit.effect(), scene.cast.iter().collect::<HashSet<_>>().len()));
                prop_assert!(scene.cast.iter().all(|seat| open.contains(seat)));
                let is_exit = matches!(scene.exploit, Incident::ChasedOff(_));
                let is_cast_right = if is_exit { scene.cast.ends_with(&concerned) } else { scene.cast.starts_with(&concerned) };
                prop_assert!(is_cast_right);
            }
            let dealt = told.iter().filter(|it| it.line.effect != Effect::Out).flat_map(|it| it.exploit.changes());
            prop_assert_eq!(dealt.count(), open.len());
        }
    }
}

fn of_every_theme(locale: &Locale) -> Vec<SceneLine> {
    Theme::VARIANTS.iter().flat_map(|theme| builtin(locale, *theme)).collect()
}

/// The percentage of the lines shown in a server's `game`th royale of 40 that an earlier one has shown.
fn repeats_in(game: u64, locale: &Locale, asked: Option<Theme>, server: u64) -> usize {
    let (mut history, mut seen, mut percent) = (History::default(), HashSet::new(), 0);
    for seed in (0..game).map(|night| 100 * server + night) {
        let theme = asked.unwrap_or(history.next_theme(seed));
        let mut royale = played(40, seed, &[], |_| ());
        royale.pack = ScenePack::new(Vec::new(), true, seed, theme, history.scenes.clone());
        let scenes = for_game(locale, theme);
        let shown: Vec<_> =
            tell(&royale, &scenes, &[]).flatten().filter(|it| it.is_featured).map(|it| it.line).collect();
        percent = 100 * shown.iter().filter(|line| !seen.insert(line.text.clone())).count() / shown.len();
        history.add_theme(theme);
        history.add_scenes(&shown.iter().map(|line| line.fingerprint()).collect::<Vec<_>>());
    }
    percent
}

#[test]
#[ignore = "takes long"]
fn nightly_games_of_forty_show_hardly_a_line_twice() {
    for locale in DISPATCHER.registry.languages.iter().map(Language::locale) {
        let game = if locale.language() == "en" { 7 } else { 4 };
        let worst = (0..8).map(|server| repeats_in(game, locale, None, server)).max().unwrap();
        println!("{}: at most {worst}% of game {game}", locale.language());
        assert!(worst <= 10, "{}", locale.language());
    }
    assert!(repeats_in(4, &DISPATCHER.locale, Some(Theme::Moon), 0) <= 10);
}

#[test]
fn a_rivalry_tells_only_what_the_rules_drew() {
    let mut told = HashSet::new();
    for seed in 0..30 {
        let royale = played(20, seed, &[], |royale| {
            let Some((meeting, theft)) = royale.meeting() else { return };
            let round = royale.rounds.len();
            let robbed = |thief, victim| {
                royale.thefts().any(|it| (it.round, it.thief, it.victim) == (round, thief, victim))
            };
            let [thief, victim] = [theft.thief, theft.victim].map(|seat| &royale.runners[seat]);
            let is_true = match meeting {
                Meeting::Revenge => robbed(theft.victim, theft.thief),
                Meeting::RobbedAgain => robbed(theft.thief, theft.victim),
                Meeting::ThiefOut => !thief.is_in() && victim.is_in(),
                Meeting::Overtaken => victim.candy() > thief.candy(),
                Meeting::VictimOut => thief.is_in() && !victim.is_in(),
            };
            assert!(
                is_true && theft.round < round && thief.hoards.len() > round,
                "{meeting} with seed {seed}"
            );
            told.insert(meeting.to_string());
        });
        let rivalry = royale.rivalry().unwrap();
        let [first, second] = rivalry.seats;
        let taken =
            |pair| royale.thefts().filter(|it| (it.thief, it.victim) == pair).map(|it| it.candy).sum::<i64>();
        assert_eq!(rivalry.taken, [taken((first, second)), taken((second, first))]);
        assert!(royale.place(first) < royale.place(second));
    }
    assert_eq!(told.len(), 5);
}

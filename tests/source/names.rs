//! Whatever the source or a catalogue names in a string exists.

use ludus::hall::Dispatcher;
use ludus::i18n::{embedded_files, embedded_languages};
use ludus::rules::stat::Stat;

use crate::files::read_folder;

fn dispatcher() -> Dispatcher {
    Dispatcher::new(ludus::registry::features()).unwrap()
}

/// The string literals that are the first argument of these calls, each with what follows it.
fn first_arguments(call: &str) -> Vec<(String, char)> {
    let mut found = Vec::new();
    for file in read_folder("src") {
        for rest in file.text.split(call).skip(1).filter_map(|rest| rest.trim_start().strip_prefix('"')) {
            let (literal, after) = rest.split_once('"').unwrap();
            found.push((literal.to_owned(), after.chars().next().unwrap()));
        }
    }
    found
}

#[test]
fn every_shortcut_and_every_mention_in_the_source_names_a_command() {
    let router = dispatcher().router;
    let shortcuts = first_arguments("Shortcut::new(");
    assert!(shortcuts.len() > 10);
    // With a second argument, `command` declares one.
    let mentions = first_arguments("command(").into_iter().filter(|(_, next)| *next == ')');
    for (path, _) in shortcuts.into_iter().chain(mentions) {
        assert!(router.has_command(&path), "/{path}");
    }
}

#[test]
fn every_mention_in_every_language_names_a_command_and_its_options() {
    let router = dispatcher().router;
    let texts = embedded_languages().flat_map(embedded_files);
    let mentions: Vec<&str> =
        texts.flat_map(|text| text.split("`/").skip(1)).filter_map(|rest| rest.split('`').next()).collect();
    assert!(mentions.len() > 500);
    for mention in mentions.into_iter().filter(|mention| !mention.starts_with('{')) {
        let mut words = mention.split(' ');
        let name = words.next().unwrap();
        let command = router.commands().iter().find(|command| command.name == name).expect(mention);
        let subcommand = if command.subcommands.is_empty() { Some("") } else { words.next() };
        let Some(subcommand) = subcommand else { continue };
        let leaf = command.leaf(subcommand).expect(mention);
        let options = words.filter_map(|word| word.split_once(':')).map(|(option, _)| option);
        for option in options.filter(|option| option.chars().all(char::is_alphabetic)) {
            assert!(leaf.options.iter().any(|declared| declared.name == option), "{option} in /{mention}");
        }
    }
}

#[test]
fn every_milestone_that_a_goal_counts_is_published() {
    let registry = dispatcher().registry;
    let published = first_arguments("Milestone::new(");
    for stat in
        registry.quests.iter().map(|it| &it.stat).chain(registry.achievements.iter().map(|it| &it.stat))
    {
        if let Stat::Milestone(milestone) = stat {
            assert!(published.iter().any(|(name, _)| name == milestone.as_str()), "{milestone}");
        }
    }
}

#[test]
fn every_optional_trait_that_a_game_implements_is_listed_in_its_extensions() {
    let traits = [
        ("Crowd", "crowd"),
        ("TimedRounds", "timed_rounds"),
        ("Payouts", "payouts"),
        ("CustomText", "custom_text"),
        ("PrivateViews", "private_views"),
        ("HouseRules", "house_rules"),
        ("CheckedOffers", "checked_offers"),
        ("MoveEffects", "move_effects"),
        ("Results", "results"),
    ];
    let source: String = read_folder("src/games").into_iter().map(|file| file.text).collect();
    for (name, method) in traits {
        let implementations: Vec<&str> = source.split(&format!("impl {name} for ")).skip(1).collect();
        assert!(!implementations.is_empty(), "{name}");
        for game in implementations.into_iter().filter_map(|rest| rest.split(' ').next()) {
            let (_, body) = source.split_once(&format!("-> Extensions<{game}> {{")).expect(game);
            assert!(
                body.split('}').next().unwrap().contains(&format!(".{method}()")),
                "{game} does not list {name}"
            );
        }
    }
}

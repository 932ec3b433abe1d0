//! The layout that docs/architecture.md describes.

use std::path::Path;

use crate::files::{SourceFile, read_folder};
use crate::imports::{Graph, graph};

/// Each uses only those before it.
const LAYERS: [&str; 16] = [
    "input",
    "rules",
    "i18n",
    "render",
    "chat",
    "store",
    "hall",
    "features",
    "games",
    "registry",
    "config",
    "metrics",
    "discord",
    "playground",
    "cli",
    "lib",
];

/// Every use of one game or feature by another. Whatever is not listed here goes through the hall.
const DEPENDENCIES: [(&str, &str); 21] = [
    ("games/career", "games/arena"),
    ("games/league", "games/arena"),
    ("games/league", "games/career"),
    ("games/beast", "games/arena"),
    ("games/beast", "games/career"),
    ("games/beast", "features/rewards"),
    ("games/candy", "features/rewards"),
    ("games/wheel", "features/rewards"),
    ("features/giveaways", "features/rewards"),
    ("features/schedule", "features/rewards"),
    ("features/seasons", "features/rewards"),
    ("features/setup", "features/rewards"),
    ("features/tournament", "features/rewards"),
    ("features/giveaways", "games/wheel/name_wheel"),
    ("features/giveaways", "games/wheel/picture"),
    ("features/moderation", "features/bans"),
    ("features/wallet", "features/daily/rules"),
    ("features/leaderboard", "features/imports/store"),
    ("features/moderation", "features/imports/store"),
    ("features/profile", "features/imports/store"),
    ("features/wallet", "features/imports/store"),
];

fn is_under(module: &str, folder: &str) -> bool {
    Path::new(module).starts_with(folder)
}

/// The layer, and within games and features, which one.
fn part(module: &str) -> (usize, &str) {
    let mut path = module.split('/');
    let layer = path.next().unwrap();
    let one = path.next().filter(|_| matches!(layer, "games" | "features"));
    (
        LAYERS.iter().position(|known| *known == layer).unwrap_or_else(|| panic!("{module} is in no layer")),
        one.unwrap_or(layer),
    )
}

fn is_rules(module: &str) -> bool {
    module.split('/').any(|part| matches!(part, "rules" | "input"))
}

fn edges(graph: &Graph) -> impl Iterator<Item = (&str, &str)> {
    graph.iter().flat_map(|(from, imports)| imports.iter().map(move |to| (&**from, &**to)))
}

#[test]
fn the_reader_of_imports_follows_re_exports_and_macros() {
    let graph = graph();
    for imported in ["hall/feature", "i18n/localised", "games/payday/rules/game"] {
        assert!(graph["games/payday"].contains(imported), "{imported} is not in {:?}", graph["games/payday"]);
    }
    assert!(graph["games/wheel"].contains("games/wheel/prizes") && graph["lib"].contains("registry"));
}

#[test]
fn imports_point_one_way() {
    for (from, to) in edges(&graph()).filter(|(from, to)| part(from) != part(to)) {
        let user = LAYERS[part(from).0];
        let used = LAYERS[part(to).0];
        let is_declared = DEPENDENCIES.iter().any(|(user, used)| is_under(from, user) && is_under(to, used));
        let is_allowed = is_declared
            || match used {
                "games" => user == "registry",
                "features" => matches!(user, "registry" | "cli"),
                _ => user != "playground" && part(to).0 < part(from).0,
            };
        assert!(is_allowed, "{from} imports {to}");
    }
}

#[test]
fn every_declared_dependency_is_used() {
    let graph = graph();
    for (user, used) in DEPENDENCIES {
        assert!(
            edges(&graph).any(|(from, to)| is_under(from, user) && is_under(to, used)),
            "{user} does not use {used}"
        );
    }
}

#[test]
fn no_files_import_each_other_in_a_ring() {
    let mut graph = graph();
    loop {
        let is_in_play =
            |module: &String| !graph[module].is_empty() && edges(&graph).any(|(_, to)| to == module);
        let settled: Vec<String> = graph.keys().filter(|module| !is_in_play(module)).cloned().collect();
        if settled.is_empty() {
            break;
        }
        graph.retain(|module, _| !settled.contains(module));
        graph.values_mut().for_each(|imports| imports.retain(|module| !settled.contains(module)));
    }
    assert!(graph.is_empty(), "{graph:#?}");
}

#[test]
fn rules_have_no_io_clock_or_wording() {
    for (from, to) in edges(&graph()).filter(|(from, _)| is_rules(from)) {
        assert!(is_rules(to), "{from} imports {to}");
    }
    let impure = [
        "async",
        "tokio",
        "sqlx",
        "reqwest",
        "tracing",
        "std::fs",
        "std::io",
        "std::net",
        "std::env",
        "std::process",
        "std::thread",
        "std::time",
        "::now(",
        "rand::random",
        "rand::rng",
        "println!",
    ];
    for file in read_folder("src").iter().filter(|file| is_rules(&file.module)) {
        assert_eq!(impure.iter().find(|word| file.text.contains(*word)), None, "in {}", file.module);
    }
}

#[test]
fn only_stores_have_sql_and_only_discord_has_serenity() {
    for file in read_folder("src") {
        let is_store = file.module.split('/').any(|part| part == "store");
        let has_sql = ["sql!(", "SELECT ", "INSERT INTO", "UPDATE ", "DELETE FROM"]
            .iter()
            .any(|word| file.text.contains(word));
        assert!(is_store || !has_sql, "{} has SQL", file.module);
        assert!(is_store || !file.text.contains("sqlx"), "{} uses sqlx", file.module);
        assert!(file.is_under("discord") || !file.text.contains("serenity"), "{} uses serenity", file.module);
    }
}

#[test]
fn every_insert_names_its_columns() {
    for file in read_folder("src") {
        for start in ["INSERT INTO ", "::insert(\"", "::insert_all(\""] {
            for statement in file.text.split(start).skip(1).filter(|rest| !rest.starts_with('{')) {
                let after_table = statement.trim_start_matches(|c: char| c.is_alphabetic() || c == '_');
                assert!(after_table.trim_start().starts_with('('), "in {}: {statement:.40}", file.module);
            }
        }
    }
}

#[test]
fn shared_code_names_no_game() {
    let names = [
        "candy", "party", "payday", "pay day", "arena", "duel", "caesar", "wheel", "royale", "fighter",
        "weapon", "spin",
    ];
    // The playground's cast has a channel called #arena, and a giveaway is drawn on the wheel.
    let is_shared = |file: &&SourceFile| {
        !["games", "registry", "playground/cast", "features/giveaways"].iter().any(|it| file.is_under(it))
    };
    for file in read_folder("src").iter().filter(is_shared) {
        let text = file.text.to_lowercase();
        assert_eq!(names.iter().find(|name| text.contains(*name)), None, "in {}", file.module);
    }
}

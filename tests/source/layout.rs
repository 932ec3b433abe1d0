//! The layout that docs/architecture.md describes.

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
    "games",
    "features",
    "registry",
    "config",
    "metrics",
    "discord",
    "playground",
    "cli",
    "lib",
];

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
        let is_allowed = match used {
            "games" => user == "registry",
            "features" => matches!(user, "registry" | "cli"),
            _ => user != "playground" && part(to).0 < part(from).0,
        };
        assert!(is_allowed, "{from} imports {to}");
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
        assert!(is_store || !file.text.contains("sql!("), "{} has SQL", file.module);
        assert!(file.is_under("store") || !file.text.contains("sqlx"), "{} uses sqlx", file.module);
        assert!(file.is_under("discord") || !file.text.contains("serenity"), "{} uses serenity", file.module);
    }
}

#[test]
fn shared_code_names_no_game() {
    let names = ["candy", "party", "payday", "pay day", "arena", "duel", "caesar", "wheel"];
    // The playground's cast only has a channel called #arena.
    let is_shared =
        |file: &&SourceFile| !["games", "registry", "playground/cast"].iter().any(|it| file.is_under(it));
    for file in read_folder("src").iter().filter(is_shared) {
        let text = file.text.to_lowercase();
        assert_eq!(names.iter().find(|name| text.contains(*name)), None, "in {}", file.module);
    }
}

//! Every message that the code names is in the catalogue with the same arguments, and there is no other.

#[path = "../../examples/nim/main.rs"]
#[allow(dead_code)]
mod nim;

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use ludus::hall::{Feature, Lineup};
use ludus::words::embedded_files;
use proc_macro2::{Spacing, TokenTree};

use crate::files::{SourceFile, is_punct, read_folder};

type Names = BTreeSet<String>;

/// A message, or an attribute as `message.attribute`.
#[derive(Default)]
struct Needs {
    arguments: Names,
    messages: Names,
}

fn read_catalogue<'a>(files: impl Iterator<Item = &'a str>) -> BTreeMap<String, Needs> {
    let mut catalogue = BTreeMap::new();
    for entry in files.flat_map(|file| fluent_syntax::parser::parse(file).unwrap().body) {
        let Entry::Message(message) = entry else { continue };
        let attributes =
            message.attributes.iter().map(|it| (format!("{}.{}", message.id.name, it.id.name), &it.value));
        for (id, pattern) in
            message.value.iter().map(|value| (message.id.name.to_owned(), value)).chain(attributes)
        {
            note_pattern(pattern, catalogue.entry(id).or_default());
        }
    }
    catalogue
}

fn note_pattern(pattern: &Pattern<&str>, needs: &mut Needs) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => needs.arguments.extend([id.name.to_owned()]),
            InlineExpression::MessageReference { id, attribute } => {
                let attribute = attribute.as_ref().map(|it| format!(".{}", it.name)).unwrap_or_default();
                needs.messages.insert(format!("{}{attribute}", id.name));
            }
            _ => {}
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| note_pattern(&variant.value, needs));
        }
    }
}

/// The id and the arguments' names of each `phrase!` and `say!`.
fn uses_in(file: &SourceFile) -> Vec<(String, Names)> {
    let read = |tokens: Vec<TokenTree>| {
        let id = tokens
            .iter()
            .find_map(|it| if let TokenTree::Literal(id) = it { Some(id.to_string()) } else { None });
        let names = tokens.windows(3).filter_map(|window| match window {
            [comma, TokenTree::Ident(name), TokenTree::Punct(equals)]
                if is_punct(comma, ',') && equals.as_char() == '=' && equals.spacing() == Spacing::Alone =>
            {
                Some(name.to_string())
            }
            _ => None,
        });
        Some((id?.trim_matches('"').to_owned(), names.collect()))
    };
    let calls = |window: &[TokenTree]| match window {
        [TokenTree::Ident(name), bang, TokenTree::Group(group)]
            if (name == "phrase" || name == "say") && is_punct(bang, '!') =>
        {
            read(group.stream().into_iter().collect())
        }
        _ => None,
    };
    file.token_lists().iter().flat_map(|tokens| tokens.windows(3).filter_map(calls)).collect()
}

fn descriptions(lineup: &Lineup) -> Vec<(String, Option<&'static str>)> {
    let mut described = Vec::new();
    for command in lineup.router.commands() {
        described.push((command.name.clone(), None));
        for (path, leaf) in command.leaves() {
            described.extend(leaf.options.iter().map(|option| (path.clone(), Some(option.name))));
            described.push((path, None));
        }
    }
    described
}

/// All that is wrong between the code and the catalogue.
fn mismatches(uses: &[(String, Names)], catalogue: &BTreeMap<String, Needs>) -> Vec<String> {
    let (mut wrong, mut unused) = (Vec::new(), catalogue.keys().collect::<BTreeSet<_>>());
    for (id, given) in uses {
        let (mut needed, mut unread) = (Names::new(), vec![id]);
        while let Some(id) = unread.pop() {
            let Some(needs) = catalogue.get(id) else {
                wrong.push(format!("{id} is missing"));
                continue;
            };
            unused.remove(id);
            needed.extend(needs.arguments.iter().cloned());
            unread.extend(&needs.messages);
        }
        needed.retain(|name| !["currency", "coin"].contains(&&**name));
        wrong.extend(needed.difference(given).map(|name| format!("{id} is not given ${name}")));
        wrong.extend(given.difference(&needed).map(|name| format!("{id} does not use ${name}")));
    }
    wrong.extend(unused.into_iter().map(|id| format!("{id} is unused")));
    wrong
}

fn assert_matches(folders: &[&str], more_words: &[&'static str], features: Vec<Feature>) {
    let lineup = Lineup::new(features).unwrap();
    let mut uses: Vec<_> =
        folders.iter().flat_map(|folder| read_folder(folder)).flat_map(|it| uses_in(&it)).collect();
    for (path, option) in descriptions(&lineup) {
        let attribute = option.map(|option| format!(".{option}")).unwrap_or_default();
        uses.push((format!("command-{}{attribute}", path.replace(' ', "-")), Names::new()));
        assert!(
            lineup.words.describe_command(&path, option).chars().count() <= 100,
            "{path} {option:?} is too long"
        );
    }
    let catalogue = read_catalogue(embedded_files("en").chain(more_words.iter().copied()));
    assert_eq!(mismatches(&uses, &catalogue), [""; 0]);
}

#[test]
fn the_bot_and_its_catalogue_match() {
    assert_matches(&["src"], &[], ludus::lineup::features());
}

#[test]
fn the_example_and_its_words_match() {
    let features = ludus::lineup::features().into_iter().chain([nim::feature()]).collect();
    assert_matches(&["src", "examples/nim"], &[include_str!("../../examples/nim/nim.ftl")], features);
}

#[test]
fn each_kind_of_mismatch_is_found() {
    let text = r#"fn view() { say!(words, "greeting", mood = phrase!("absent")); }"#.to_owned();
    let file = SourceFile { module: String::new(), syntax: syn::parse_file(&text).unwrap(), text };
    let catalogue =
        read_catalogue(["greeting = Hello { whom }\nwhom = { $name }\nfarewell = Bye\n"].into_iter());
    assert_eq!(
        mismatches(&uses_in(&file), &catalogue),
        [
            "greeting is not given $name",
            "greeting does not use $mood",
            "absent is missing",
            "farewell is unused"
        ]
    );
}

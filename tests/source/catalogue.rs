//! Every message that the code names is in each language's catalogue with the same arguments, and there is no other.

#[path = "../../examples/capsule/main.rs"]
#[allow(dead_code)]
mod capsule;
#[path = "../../examples/nim/main.rs"]
#[allow(dead_code)]
mod nim;

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use ludus::hall::{Accepts, Dispatcher, Feature};
use ludus::i18n::{Argument, Language, embedded_files, embedded_languages};
use proc_macro2::{Spacing, TokenTree};

use crate::files::{SourceFile, is_punct, read_folder};

type Names = BTreeSet<String>;

/// A message, or an attribute as `message.attribute`.
#[derive(Default)]
struct Needs {
    arguments: Names,
    messages: Names,
    /// Those that are not plural forms.
    variants: Names,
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
            for variant in variants {
                if let VariantKey::Identifier { name } = variant.key
                    && !["zero", "one", "two", "few", "many", "other"].contains(&name)
                {
                    needs.variants.insert(name.to_owned());
                }
                note_pattern(&variant.value, needs);
            }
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
            if (name == "localised" || name == "say") && is_punct(bang, '!') =>
        {
            read(group.stream().into_iter().collect())
        }
        _ => None,
    };
    file.token_lists().iter().flat_map(|tokens| tokens.windows(3).filter_map(calls)).collect()
}

fn descriptions(dispatcher: &Dispatcher) -> Vec<(String, Option<&'static str>)> {
    let mut described = Vec::new();
    for command in dispatcher.router.commands() {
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
    let mut wrong = Vec::new();
    let mut unused = catalogue.keys().collect::<BTreeSet<_>>();
    for (id, given) in uses {
        let mut needed = Names::new();
        let mut unread = vec![id];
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
    let dispatcher = Dispatcher::new(features).unwrap();
    let mut uses: Vec<_> =
        folders.iter().flat_map(|folder| read_folder(folder)).flat_map(|it| uses_in(&it)).collect();
    for (path, option) in descriptions(&dispatcher) {
        let attribute = option.map(|option| format!(".{option}")).unwrap_or_default();
        uses.push((format!("command-{}{attribute}", path.replace(' ', "-")), Names::new()));
    }
    for language in embedded_languages() {
        let catalogue = read_catalogue(embedded_files(language).chain(more_words.iter().copied()));
        assert_eq!(mismatches(&uses, &catalogue), [""; 0], "in {language}");
    }
}

#[test]
fn the_bot_and_its_catalogue_match() {
    assert_matches(&["src"], &[], ludus::registry::features());
}

#[test]
fn the_example_and_its_words_match() {
    let features = ludus::registry::features().into_iter().chain([nim::feature()]).collect();
    assert_matches(&["src", "examples/nim"], &[include_str!("../../examples/nim/nim.ftl")], features);
}

#[test]
fn the_example_feature_and_its_words_match() {
    let features = ludus::registry::features().into_iter().chain([capsule::feature()]).collect();
    assert_matches(
        &["src", "examples/capsule"],
        &[include_str!("../../examples/capsule/capsule.ftl")],
        features,
    );
}

#[test]
fn every_language_words_every_case() {
    let english = read_catalogue(embedded_files("en"));
    for language in embedded_languages() {
        for (id, own) in read_catalogue(embedded_files(language)) {
            let lacking = english[&id].variants.difference(&own.variants).find(|&name| name != "none");
            assert_eq!(lacking, None, "in {id} of {language}");
        }
    }
}

#[test]
fn in_every_language_a_command_fits_discords_limits() {
    let dispatcher = Dispatcher::new(ludus::registry::features()).unwrap();
    let longest = |text: &dyn Fn(&_) -> String| {
        let texts = dispatcher.registry.languages.iter().map(Language::locale).map(text);
        texts
            .map(|text| text.chars().count())
            .inspect(|length| assert!((1..=100).contains(length)))
            .max()
            .unwrap()
    };
    let choice = |(value, name): &(String, Argument)| value.len() + longest(&|locale| locale.show(name));
    for command in dispatcher.router.commands() {
        let mut size = command.name.len() + longest(&|locale| locale.describe_command(&command.name, None));
        for (path, leaf) in command.leaves() {
            size += leaf.name.len() + longest(&|locale| locale.describe_command(&path, None));
            for option in &leaf.options {
                size +=
                    option.name.len() + longest(&|locale| locale.describe_command(&path, Some(option.name)));
                size += if let Accepts::Choice(choices) = &option.accepts {
                    choices.iter().map(choice).sum()
                } else {
                    0
                };
            }
        }
        assert!(size <= 8_000, "/{} has {size} characters", command.name);
    }
}

#[test]
fn each_kind_of_mismatch_is_found() {
    let text = r#"fn view() { say!(locale, "greeting", mood = localised!("absent")); }"#.to_owned();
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

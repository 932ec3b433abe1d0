//! The simulation with every message read: in a pseudo-language, in each real one, and in two at once.
//! Any reply that outgrows Discord's limits, or lacks a message or an argument, fails the simulation itself.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

use ludus::chat::reply::{Message, Reply};
use ludus::games::career::rules::names::{FIRST_NAMES, NICKNAMES};
use ludus::hall::{Accepts, Dispatcher};
use ludus::i18n::{ENGLISH, Language, embedded_files};

use crate::harness::{Chat, Seen};
use crate::simulation::{self, EVERY_NIGHT, MEMBERS, TEXTS};

/// Painting is slow in an unoptimised build, so only one in this many of each picture is read.
const PAINTED: usize = 4;
/// Stored, and the same in every language: the legion, the labels that pay into a wallet, and a time zone.
const DATA: &str = "Warrior Ranger Mage Sword Bow Staff Coins Life Keys Shields UTC nothing csv";

/// `fluent_pseudo` doubles vowels, and leaves them plain.
fn respell(text: &str) -> Cow<'_, str> {
    let accents = [('a', "á"), ('e', "é"), ('i', "í"), ('o', "ó"), ('u', "ú")];
    let longer = fluent_pseudo::transform(text, false, true).into_owned();
    accents.into_iter().fold(longer, |text, (plain, accented)| text.replace(plain, accented)).into()
}

fn plain_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| word.len() > 1 && word.bytes().all(|b| b.is_ascii_alphabetic()))
}

/// What members typed, and what the log and a refusal repeat of a command's options.
fn not_wording(dispatcher: &Dispatcher) -> BTreeSet<String> {
    let leaves = dispatcher.router.commands().iter().flat_map(|command| command.leaves());
    let of_options = leaves.flat_map(|(_, leaf)| &leaf.options).flat_map(|option| match &option.accepts {
        Accepts::Integer(Some(_)) => vec![option.name],
        Accepts::Choice(choices) => choices.iter().map(|(value, _)| &**value).collect(),
        _ => Vec::new(),
    });
    let cleaned = TEXTS.join(" ").replace('\0', "");
    let zones = ludus::input::zone::suggestions("");
    let texts = MEMBERS
        .into_iter()
        .chain(TEXTS)
        .chain([DATA, "price", &cleaned])
        .chain(FIRST_NAMES)
        .chain(NICKNAMES)
        .chain(of_options);
    texts.chain(zones.iter().map(String::as_str)).flat_map(plain_words).map(str::to_owned).collect()
}

#[derive(Default)]
struct Reader {
    pictures: RefCell<HashMap<&'static str, usize>>,
    /// Whether a picture must have room for all but the members' own texts.
    demands_room: bool,
}

impl Reader {
    fn read(&self, reply: &Reply) -> Vec<String> {
        match reply {
            Reply::Modal(modal) => {
                let boxes = modal.fields.iter().flat_map(|it| [it.label.clone(), it.example.clone()]);
                boxes.chain([modal.title.clone()]).collect()
            }
            Reply::Choices(choices) => choices.iter().map(|choice| choice.label.clone()).collect(),
            other => other.message().map(|message| self.read_message(message)).unwrap_or_default(),
        }
    }

    fn read_message(&self, message: &Message) -> Vec<String> {
        let seen = Seen::unsent(message);
        // Commands' names stay English, and stand between backticks.
        let mut texts: Vec<String> =
            seen.markup().replace("\\`", "").split('`').step_by(2).map(str::to_owned).collect();
        texts.extend(seen.buttons().map(|button| button.label.clone()));
        for menu in seen.menu().iter() {
            texts.extend(menu.choices.iter().map(|it| it.label.clone()).chain([menu.placeholder.clone()]));
        }
        if let Some(picture) = &message.picture {
            texts.push(picture.alt.clone());
            let mut pictures = self.pictures.borrow_mut();
            let count = pictures.entry(picture.name()).or_default();
            if count.is_multiple_of(PAINTED) {
                let canvas = picture.scene.render(&picture.locale).unwrap();
                let is_typed = |text: &&String| text.contains('*') || TEXTS.contains(&text.as_str());
                let overflow = canvas.cut_short.iter().find(|text| self.demands_room && !is_typed(text));
                assert_eq!(overflow, None, "in {}", picture.name());
                texts.extend(canvas.lettering);
            }
            *count += 1;
        }
        texts
    }
}

fn assert_no_english(text: &str, allowed: &BTreeSet<String>) {
    // The log repeats what a manager typed. These words are allowed only together, since they are common in messages.
    let text = text.replace(EVERY_NIGHT, "");
    let is_a_hash = |word: &str| word.len() == 8 && word.bytes().all(|b| b.is_ascii_hexdigit());
    assert_eq!(
        plain_words(&text).find(|word| !allowed.contains(*word) && !is_a_hash(word)),
        None,
        "in {text}"
    );
}

#[tokio::test]
#[ignore = "takes long"]
async fn in_a_language_of_longer_words_no_english_is_left() {
    let dispatcher = simulation::dispatcher(Some(respell));
    let prepare = |chat: &mut Chat| {
        let allowed = not_wording(&dispatcher);
        let reader = Reader::default();
        chat.inspector = Some(Box::new(move |reply, _| {
            reader.read(reply).iter().for_each(|text| assert_no_english(text, &allowed));
        }));
    };
    simulation::run(&dispatcher, 100..101, Some(ENGLISH), prepare).await;
}

#[tokio::test]
#[ignore = "takes long"]
async fn what_all_see_is_in_the_servers_language_and_the_rest_in_the_members() {
    let dispatcher = crate::dispatcher::DISPATCHER.clone();
    // Names of programs and formats, and a language's own name.
    let values = embedded_files("ru").flat_map(str::lines).filter(|line| !line.starts_with('#'));
    let names = values.flat_map(plain_words).filter(|word| word.starts_with(char::is_uppercase));
    let allowed = &not_wording(&dispatcher) | &names.chain(["English"]).map(str::to_owned).collect();
    let prepare = |chat: &mut Chat| {
        let allowed = allowed.clone();
        let reader = Reader::default();
        chat.members_locale.set("ru");
        chat.inspector = Some(Box::new(move |reply, is_private| {
            for text in reader.read(reply) {
                match is_private {
                    true => assert_no_english(&text, &allowed),
                    false => assert!(!text.contains(|c| ('а'..='я').contains(&c)), "{text}"),
                }
            }
        }));
    };
    simulation::run(&dispatcher, 200..201, Some(ENGLISH), prepare).await;
}

#[tokio::test]
#[ignore = "takes long"]
async fn every_language_keeps_to_discords_limits_and_fits_its_pictures() {
    let dispatcher = simulation::dispatcher(None);
    for (seed, locale) in (300..).zip(dispatcher.registry.languages.iter().map(Language::locale)) {
        let code = String::leak(locale.locales().next().unwrap().to_owned());
        let prepare = |chat: &mut Chat| {
            let reader = Reader { demands_room: true, ..Reader::default() };
            chat.servers_locale_code.set(code);
            chat.members_locale.set(code);
            chat.inspector = Some(Box::new(move |reply, _| drop(reader.read(reply))));
        };
        simulation::run_seed(&dispatcher, seed, Some(locale.language()), prepare, &mut BTreeSet::new()).await;
    }
}

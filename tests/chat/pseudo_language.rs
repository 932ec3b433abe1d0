//! The simulation in a language of accented letters and longer words. Any plain English that is left
//! has missed the catalogue, and any reply that outgrows Discord's limits fails the simulation.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

use ludus::chat::reply::{Message, Reply};
use ludus::hall::{Accepts, Lineup};

use crate::harness::{Inspector, Seen};
use crate::simulation::{self, MEMBERS, TEXTS};

/// Painting is slow in an unoptimised build, so only one in this many of each picture is read.
const PAINTED: usize = 6;
/// Stored, and the same in every language: the legion, the preset wheels' labels, and a time zone.
const DATA: &str = "Warrior Ranger Mage Sword Bow Staff Coins Life Keys Shields UTC nothing";

/// `fluent_pseudo` doubles vowels, and leaves them plain.
fn respell(text: &str) -> Cow<'_, str> {
    let accents = [('a', "á"), ('e', "é"), ('i', "í"), ('o', "ó"), ('u', "ú")];
    let longer = fluent_pseudo::transform(text, false, true).into_owned();
    accents.into_iter().fold(longer, |text, (plain, accented)| text.replace(plain, accented)).into()
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| word.len() > 1 && word.bytes().all(|b| b.is_ascii_alphabetic()))
}

/// What members typed, and the names of the options that a refusal gives a range for.
fn not_wording(lineup: &Lineup) -> BTreeSet<String> {
    let leaves = lineup.router.commands().iter().flat_map(|command| command.leaves());
    let ranged = leaves
        .flat_map(|(_, leaf)| &leaf.options)
        .filter(|it| matches!(it.accepts, Accepts::Integer(Some(_))));
    // The log repeats a manager's options as they were given.
    let options = lineup
        .router
        .commands()
        .iter()
        .flat_map(|command| command.leaves())
        .flat_map(|(_, leaf)| &leaf.options);
    let choices =
        options.flat_map(|it| if let Accepts::Choice(choices) = &it.accepts { &choices[..] } else { &[] });
    let cleaned = TEXTS.join(" ").replace('\0', "");
    let zones = ludus::rules::typed::zone::suggestions("");
    let texts = MEMBERS
        .into_iter()
        .chain(TEXTS)
        .chain([DATA, "price", &cleaned])
        .chain(ranged.map(|option| option.name));
    texts
        .chain(zones.iter().chain(choices).map(String::as_str))
        .flat_map(words_of)
        .map(str::to_owned)
        .collect()
}

fn all_that_is_read(message: &Message, pictures: &mut HashMap<&str, usize>) -> Vec<String> {
    let seen = Seen::unsent(message);
    // Commands' names stay English, and stand between backticks.
    let mut texts: Vec<String> =
        seen.markup().replace("\\`", "").split('`').step_by(2).map(str::to_owned).collect();
    texts.extend(seen.buttons().map(|button| button.label.clone()));
    for menu in seen.menu().iter() {
        texts
            .extend(menu.choices.iter().map(|choice| choice.label.clone()).chain([menu.placeholder.clone()]));
    }
    if let Some(picture) = &message.picture {
        texts.push(picture.alt.clone());
        let count = pictures.entry(picture.name()).or_default();
        if count.is_multiple_of(PAINTED) {
            texts.extend(picture.scene.paint(&picture.words).unwrap().lettering);
        }
        *count += 1;
    }
    texts
}

fn proofreader(lineup: &Lineup) -> Inspector {
    let (allowed, pictures) = (not_wording(lineup), RefCell::new(HashMap::new()));
    Box::new(move |reply| {
        let texts = match reply {
            Reply::Form(form) => {
                let boxes = form.fields.iter().flat_map(|it| [it.label.clone(), it.example.clone()]);
                boxes.chain([form.title.clone()]).collect()
            }
            Reply::Choices(choices) => choices.iter().map(|choice| choice.label.clone()).collect(),
            other => {
                other.message().map(|it| all_that_is_read(it, &mut pictures.borrow_mut())).unwrap_or_default()
            }
        };
        for text in texts {
            assert_eq!(words_of(&text).find(|word| !allowed.contains(*word)), None, "in {text}");
        }
    })
}

#[tokio::test]
async fn no_english_is_left_and_no_limit_is_broken() {
    let lineup = simulation::lineup(Some(respell));
    simulation::run(&lineup, 100..101, || Some(proofreader(&lineup))).await;
}

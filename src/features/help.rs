//! `/help`

use crate::chat::colour;
use crate::chat::control::Control;
use crate::chat::reply::{Button, Choice, Menu, Message, Reply, Style};
use crate::chat::request::Request;
use crate::chat::text::{self, aside, lines, paragraphs};
use crate::hall::controls::Shortcut;
use crate::hall::{Accepts, Context, Feature, Options, Pitch, Result, Topic, command, control, unknown};
use crate::{controls, phrase, say};

controls! {
    "help" Help {},
}

pub fn feature() -> Feature {
    Feature::new()
        .listing_command(|directory| {
            let topics = Accepts::listed(directory.topics.iter().map(|topic| (&topic.name, &topic.title)));
            command("help", help).optional("game", topics).reads_only().private()
        })
        .try_out(100, "/help", phrase!("help-try"), phrase!("help-try-blurb"))
        .controls([control(turn_to).reads_only()])
}

async fn help(cx: &mut Context, request: &Request) -> Result<Reply> {
    Ok(Reply::Private(match request.listed("game", |name| topic(cx, name))? {
        Some(topic) => lesson(cx, topic),
        None => first_page(cx, request),
    }))
}

async fn turn_to(cx: &mut Context, request: &Request, _: Help) -> Result<Reply> {
    Ok(Reply::Update(lesson(cx, topic(cx, &request.picked::<String>()?).ok_or_else(unknown)?)))
}

fn topic<'a>(cx: &'a Context, name: &str) -> Option<&'a Topic> {
    cx.directory.topics.iter().find(|topic| topic.name == name)
}

fn title(cx: &Context, topic: &Topic) -> String {
    format!("{} {}", topic.emoji, cx.words.say(&topic.title))
}

fn lesson(cx: &Context, topic: &Topic) -> Message {
    let added =
        cx.directory.topic_buttons.iter().filter(|(name, _)| *name == topic.name).map(|(_, button)| button);
    Message::card(colour::HALL, title(cx, topic), (topic.lesson)(&cx.words, &cx.directory.tables))
        .buttons(topic.starter.iter().chain(added).map(|shortcut| shortcut.button(&cx.words).primary()))
        .menu(menu(cx))
}

fn first_page(cx: &Context, request: &Request) -> Message {
    let (words, directory) = (&cx.words, &cx.directory);
    let pitch = |pitch: &Pitch| {
        let name =
            format!("{} **{}** · {}", pitch.emoji, words.say(&pitch.title), text::command(&pitch.command));
        lines([name, aside((pitch.tagline)(words, &directory.tables))])
    };
    let starters = |style: Style| -> Vec<Button> {
        let topics = directory.topics.iter().filter(|topic| topic.on_first_page == Some(style));
        topics.flat_map(|topic| &topic.starter).map(|starter| starter.button(words).style(style)).collect()
    };
    let offers_guide = cx.is_manager(request) && !cx.tx.settings.policy.is_set_up;
    let guide = offers_guide.then(|| {
        Shortcut::new("setup guide", "🧭", phrase!("help-guide")).button(words).style(Style::Success)
    });
    let text = paragraphs([lines(directory.pitches.iter().map(pitch)), say!(words, "help-also")]);
    Message::card(colour::HALL, say!(words, "help-title"), text)
        .button_rows(&starters(Style::Primary))
        .button_rows(&starters(Style::Secondary).into_iter().chain(guide).collect::<Vec<_>>())
        .menu(menu(cx))
}

fn menu(cx: &Context) -> Menu {
    let choices =
        cx.directory.topics.iter().map(|topic| Choice { label: title(cx, topic), value: topic.name.clone() });
    Menu { id: Help {}.id(), placeholder: say!(cx.words, "help-menu"), choices: choices.collect() }
}

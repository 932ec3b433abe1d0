//! `/help`

use crate::chat::colour;
use crate::chat::component::Component;
use crate::chat::reply::{Button, Choice, Menu, Message, Reply, Style};
use crate::chat::request::Request;
use crate::chat::text::{self, aside, lines, paragraphs};
use crate::hall::components::Shortcut;
use crate::hall::{
    Accepts, Context, Feature, HelpBlurb, HelpPage, Options, Result, command, component, unknown,
};
use crate::{components, localised, say};

components! {
    "help" Help {},
}

pub fn feature() -> Feature {
    Feature::new()
        .listing_command(|registry| {
            let help_pages = Accepts::listed(
                registry.help_pages.iter().map(|help_page| (&help_page.name, &help_page.title)),
            );
            command("help", help).optional("game", help_pages).reads_only().private()
        })
        .demo_card(100, "/help", localised!("help-try"), localised!("help-try-blurb"))
        .components([component(turn_to).reads_only()])
}

async fn help(cx: &mut Context, request: &Request) -> Result<Reply> {
    Ok(Reply::Private(match request.listed("game", |name| help_page(cx, name))? {
        Some(help_page) => lesson(cx, help_page),
        None => first_page(cx, request),
    }))
}

async fn turn_to(cx: &mut Context, request: &Request, _: Help) -> Result<Reply> {
    Ok(Reply::Update(lesson(cx, help_page(cx, &request.picked::<String>()?).ok_or_else(unknown)?)))
}

fn help_page<'a>(cx: &'a Context, name: &str) -> Option<&'a HelpPage> {
    cx.registry.help_pages.iter().find(|help_page| help_page.name == name)
}

fn title(cx: &Context, help_page: &HelpPage) -> String {
    format!("{} {}", help_page.emoji, cx.locale.say(&help_page.title))
}

fn lesson(cx: &Context, help_page: &HelpPage) -> Message {
    let added =
        cx.registry.help_buttons.iter().filter(|(name, _)| *name == help_page.name).map(|(_, button)| button);
    Message::card(colour::HALL, title(cx, help_page), (help_page.lesson)(&cx.locale, &cx.registry.tables))
        .buttons(help_page.starter.iter().chain(added).map(|shortcut| shortcut.button(&cx.locale).primary()))
        .menu(menu(cx))
}

fn first_page(cx: &Context, request: &Request) -> Message {
    let locale = &cx.locale;
    let registry = &cx.registry;
    let help_blurb = |help_blurb: &HelpBlurb| {
        let name = format!(
            "{} **{}** · {}",
            help_blurb.emoji,
            locale.say(&help_blurb.title),
            text::command(&help_blurb.command)
        );
        lines([name, aside((help_blurb.tagline)(locale, &registry.tables))])
    };
    let starters = |style: Style| -> Vec<Button> {
        let help_pages =
            registry.help_pages.iter().filter(|help_page| help_page.on_first_page == Some(style));
        help_pages
            .flat_map(|help_page| &help_page.starter)
            .map(|starter| starter.button(locale).style(style))
            .collect()
    };
    let offers_guide = cx.is_manager(request) && !cx.tx.settings.policy.is_set_up;
    let guide = offers_guide.then(|| {
        Shortcut::new("setup guide", "🧭", localised!("help-guide")).button(locale).style(Style::Success)
    });
    let text = paragraphs([lines(registry.help_blurbs.iter().map(help_blurb)), say!(locale, "help-also")]);
    Message::card(colour::HALL, say!(locale, "help-title"), text)
        .button_rows(&starters(Style::Primary))
        .button_rows(&starters(Style::Secondary).into_iter().chain(guide).collect::<Vec<_>>())
        .menu(menu(cx))
}

fn menu(cx: &Context) -> Menu {
    let choices = cx
        .registry
        .help_pages
        .iter()
        .map(|help_page| Choice { label: title(cx, help_page), value: help_page.name.clone() });
    Menu { id: Help {}.id(), placeholder: say!(cx.locale, "help-menu"), choices: choices.collect() }
}

//! `/help`

use crate::chat::colour;
use crate::chat::component::Component;
use crate::chat::reply::{Button, Choice, Menu, Message, Reply, Style};
use crate::chat::request::Request;
use crate::chat::text::{self, aside, lines, paragraphs};
use crate::hall::components::Shortcut;
use crate::hall::tables::TableKinds;
use crate::hall::{
    Context, Feature, HelpBlurb, HelpPage, OptionChoice, Picked, Registry, Result, command, component,
    unknown,
};
use crate::i18n::{Argument, and_list};
use crate::rules::tags::FeatureId;
use crate::{components, localised, options, say};

/// The commands that the first page names below the games. Each is also the id of its feature.
const OTHER_COMMANDS: [&str; 6] = ["daily", "quests", "wallet", "shop", "profile", "leaderboard"];

options! {
    struct AskForHelp { game: Option<HelpPage> }
}

components! {
    "help" Help {},
}

pub fn feature() -> Feature {
    Feature::new("help")
        .command(command("help", help).reads_only().private())
        .demo_card(100, "/help", localised!("help-try"), localised!("help-try-blurb"))
        .components([component(turn_to).reads_only()])
}

async fn help(cx: &mut Context, request: &Request, AskForHelp { game }: AskForHelp) -> Result<Reply> {
    Ok(Reply::Private(match game {
        Some(page) => lesson(cx, shown_page(cx, &page.name)?),
        None => first_page(cx, request),
    }))
}

async fn turn_to(cx: &mut Context, request: &Request, _: Help) -> Result<Reply> {
    Ok(Reply::Update(lesson(cx, shown_page(cx, &request.picked::<String>()?)?)))
}

fn shown_page<'a>(cx: &'a Context, name: &str) -> Result<&'a HelpPage> {
    let known = cx.registry.help_pages.all().find(|page| page.name == name).ok_or_else(unknown)?;
    let shown = cx.registry.help_pages.on(&cx.tx.settings.policy).into_iter().find(|page| page.name == name);
    Ok(shown.ok_or_else(|| localised!("feature-off", feature = &known.title))?)
}

fn tables_on(cx: &Context) -> TableKinds {
    cx.registry.tables.on(&cx.tx.settings.policy)
}

fn title(cx: &Context, help_page: &HelpPage) -> String {
    format!("{} {}", help_page.emoji, cx.locale.say(&help_page.title))
}

fn lesson(cx: &Context, help_page: &HelpPage) -> Message {
    let added =
        cx.registry.help_buttons.iter().filter(|(name, _)| *name == help_page.name).map(|(_, button)| button);
    Message::card(colour::HALL, title(cx, help_page), (help_page.lesson)(&cx.locale, &tables_on(cx)))
        .buttons(help_page.starter.iter().chain(added).map(|shortcut| shortcut.button(&cx.locale).primary()))
        .menu(menu(cx))
}

fn first_page(cx: &Context, request: &Request) -> Message {
    let locale = &cx.locale;
    let registry = &cx.registry;
    let policy = &cx.tx.settings.policy;
    let tables = tables_on(cx);
    let help_blurb = |help_blurb: &HelpBlurb| {
        let name = format!(
            "{} **{}** · {}",
            help_blurb.emoji,
            locale.say(&help_blurb.title),
            text::command(&help_blurb.command)
        );
        lines([name, aside((help_blurb.tagline)(locale, &tables))])
    };
    let starters = |style: Style| -> Vec<Button> {
        let help_pages = registry
            .help_pages
            .on(policy)
            .into_iter()
            .filter(|help_page| help_page.on_first_page == Some(style));
        help_pages
            .flat_map(|help_page| &help_page.starter)
            .map(|starter| starter.button(locale).style(style))
            .collect()
    };
    let offers_guide = cx.is_manager(request) && !policy.is_set_up;
    let guide = offers_guide.then(|| {
        Shortcut::new("setup guide", "🧭", localised!("help-guide")).button(locale).style(Style::Success)
    });
    let part = |heading: String, is_for_company: bool| {
        let blurbs =
            registry.help_blurbs.on(policy).into_iter().filter(|it| it.is_for_company == is_for_company);
        match lines(blurbs.map(help_blurb)) {
            none if none.is_empty() => none,
            blurbs => lines([heading, blurbs]),
        }
    };
    let text = paragraphs([
        part(say!(locale, "help-alone"), false),
        part(say!(locale, "help-together"), true),
        other_commands(cx),
    ]);
    Message::card(colour::HALL, say!(locale, "help-title"), text)
        .button_rows(&starters(Style::Primary))
        .button_rows(&starters(Style::Secondary).into_iter().chain(guide).collect::<Vec<_>>())
        .menu(menu(cx))
}

fn other_commands(cx: &Context) -> String {
    let is_on = |name: &&str| cx.tx.settings.policy.is_on(&FeatureId::from(name.to_string()));
    let on: Vec<&str> = OTHER_COMMANDS.into_iter().filter(is_on).collect();
    if on == OTHER_COMMANDS {
        return say!(cx.locale, "help-also");
    }
    say!(
        cx.locale,
        "help-also-some",
        commands = and_list(on.into_iter().map(text::command), OTHER_COMMANDS.len())
    )
}

fn menu(cx: &Context) -> Menu {
    let choices = cx
        .registry
        .help_pages
        .on(&cx.tx.settings.policy)
        .into_iter()
        .map(|help_page| Choice { label: title(cx, help_page), value: help_page.name.clone() });
    Menu { id: Help {}.id(), placeholder: say!(cx.locale, "help-menu"), choices: choices.collect() }
}

impl OptionChoice for HelpPage {
    fn all(registry: &Registry) -> Vec<Self> {
        registry.help_pages.all().cloned().collect()
    }

    fn value(&self) -> String {
        self.name.clone()
    }

    fn label(&self) -> Argument {
        (&self.title).into()
    }
}

//! `/squares`

use super::legend::{Legend, change};
use super::rules::SQUARES;
use super::rules::squares::{self, BadSquare, MAX_KINDS, MAX_STORY_LEN, MONEY, SHARE, SquareKind, Squares};
use super::store;
use super::table::COLOUR;
use crate::chat::reply::{Choice, Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{aside, escape, lines, paragraphs};
use crate::hall::{Command, Context, Result, command, group, suggested};
use crate::i18n::{Locale, LocalisedText};
use crate::input::likeness::fold_accents;
use crate::input::name::Name;
use crate::{localised, options, say};

options! {
    struct SetSquare { letter: String, name: Name, money: i64 = MONEY, count: i64 = SHARE, story: Option<String> }
    struct RemoveSquare { letter: String = suggested(suggest_letters) }
}

pub fn declare() -> Command {
    let subcommands = [
        command("show", show).reads_only(),
        command("set", set),
        command("remove", remove),
        command("reset", reset),
    ];
    group("squares", subcommands).for_managers()
}

async fn show(cx: &mut Context, request: &Request) -> Result<Reply> {
    let squares = store::load(&mut cx.tx, request.venue.parent_channel).await?;
    Ok(card(&cx.locale, squares, String::new()))
}

async fn set(cx: &mut Context, request: &Request, square: SetSquare) -> Result<Reply> {
    let letter = squares::letter(&square.letter)?;
    let story = square.story.unwrap_or_default();
    cx.ensure_allowed(&[&square.name, &story]).await?;
    let mut squares = load_to_edit(cx, request).await?;
    squares.set(SquareKind {
        letter,
        name: Some(square.name),
        money: square.money,
        share: square.count,
        story: squares::story(&story)?,
    })?;
    Ok(save(cx, request, squares, localised!("squares-set", letter = letter.to_string())))
}

async fn remove(cx: &mut Context, request: &Request, square: RemoveSquare) -> Result<Reply> {
    let letter = squares::letter(&square.letter)?;
    let mut squares = load_to_edit(cx, request).await?;
    squares.remove(letter)?;
    Ok(save(cx, request, squares, localised!("squares-removed", letter = letter.to_string())))
}

async fn reset(cx: &mut Context, request: &Request) -> Result<Reply> {
    load_to_edit(cx, request).await?;
    Ok(save(cx, request, Squares::default(), localised!("squares-reset")))
}

async fn suggest_letters(cx: &mut Context, request: &Request) -> Result<Reply> {
    let legend =
        Legend { locale: &cx.locale, squares: store::load(&mut cx.tx, request.venue.parent_channel).await? };
    let choice = |(square, _)| {
        let tile = legend.tile(square);
        Choice { label: format!("{} · {}", tile.letter, tile.name), value: tile.letter.to_string() }
    };
    let fits = |choice: &Choice| fold_accents(&choice.label).contains(&fold_accents(request.typed()));
    Ok(Reply::Choices(legend.squares.counted().into_iter().map(choice).filter(fits).collect()))
}

async fn load_to_edit(cx: &mut Context, request: &Request) -> Result<Squares> {
    let squares = store::load(&mut cx.tx, request.venue.parent_channel).await?;
    cx.audit_entry.before("average", squares.average().round() as i64);
    Ok(squares)
}

fn save(cx: &mut Context, request: &Request, squares: Squares, news: LocalisedText) -> Reply {
    cx.audit_entry.after("average", squares.average().round() as i64);
    store::save(&mut cx.tx, request.venue.parent_channel, &squares);
    card(&cx.locale, squares, say!(cx.locale, "squares-changed", news = news))
}

fn card(locale: &Locale, squares: Squares, news: String) -> Reply {
    let legend = Legend { locale, squares };
    let entry = |(kind, (square, count)): (&SquareKind, (_, usize))| {
        let line =
            say!(locale, "squares-entry", square = legend.entry(square), count = count, squares = SQUARES);
        lines([line, kind.story.as_deref().map(|story| aside(escape(story))).unwrap_or_default()])
    };
    let average =
        say!(locale, "squares-average", money = change(locale, legend.squares.average().round() as i64));
    let text =
        paragraphs([news, lines(legend.squares.0.iter().zip(legend.squares.counted()).map(entry)), average]);
    Reply::Public(Message::card(COLOUR, say!(locale, "squares-title"), text))
}

impl From<BadSquare> for LocalisedText {
    fn from(fault: BadSquare) -> Self {
        localised!("squares-bad", fault = fault.to_string(), longest = MAX_STORY_LEN, most = MAX_KINDS)
    }
}

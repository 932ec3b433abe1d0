//! `/squares`

use super::legend::{Legend, change};
use super::rules::SQUARES;
use super::rules::squares::{self, BadSquare, LONGEST_STORY, MONEY, MOST_KINDS, SHARE, SquareKind, Squares};
use super::store;
use super::table::COLOUR;
use crate::chat::reply::{Choice, Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{aside, escape, lines, paragraphs};
use crate::hall::{Accepts, Command, Context, Options, Result, command, group};
use crate::rules::name::Name;
use crate::rules::typed::likeness::loosely;
use crate::words::{Phrase, Words};
use crate::{phrase, say};

pub fn declare() -> Command {
    let subcommands = [
        command("show", show).reads_only(),
        command("set", set)
            .required("letter", Accepts::Text)
            .required("name", Accepts::Text)
            .required("money", MONEY)
            .required("count", SHARE)
            .optional("story", Accepts::Text),
        command("remove", remove).required("letter", Accepts::suggested(suggest_letters)),
        command("reset", reset),
    ];
    group("squares", subcommands).for_managers()
}

async fn show(cx: &mut Context, request: &Request) -> Result<Reply> {
    let squares = store::load(&mut cx.tx, request.venue.home).await?;
    Ok(card(&cx.words, squares, String::new()))
}

async fn set(cx: &mut Context, request: &Request) -> Result<Reply> {
    let (money, share) =
        (MONEY.check("money", request.need("money")?)?, SHARE.check("count", request.need("count")?)?);
    let letter = squares::letter(request.need("letter")?)?;
    cx.ensure_allowed(&[request.need("name")?, request.option("story").unwrap_or_default()]).await?;
    let mut squares = load_to_edit(cx, request).await?;
    squares.set(SquareKind {
        letter,
        name: Some(Name::new(request.need("name")?)?),
        money,
        share,
        story: squares::story(request.option("story").unwrap_or_default())?,
    })?;
    Ok(save(cx, request, squares, phrase!("squares-set", letter = letter.to_string())))
}

async fn remove(cx: &mut Context, request: &Request) -> Result<Reply> {
    let letter = squares::letter(request.need("letter")?)?;
    let mut squares = load_to_edit(cx, request).await?;
    squares.remove(letter)?;
    Ok(save(cx, request, squares, phrase!("squares-removed", letter = letter.to_string())))
}

async fn reset(cx: &mut Context, request: &Request) -> Result<Reply> {
    load_to_edit(cx, request).await?;
    Ok(save(cx, request, Squares::default(), phrase!("squares-reset")))
}

async fn suggest_letters(cx: &mut Context, request: &Request) -> Result<Reply> {
    let legend = Legend { words: &cx.words, squares: store::load(&mut cx.tx, request.venue.home).await? };
    let choice = |(square, _)| {
        let tile = legend.tile(square);
        Choice { label: format!("{} · {}", tile.letter, tile.name), value: tile.letter.to_string() }
    };
    let fits = |choice: &Choice| loosely(&choice.label).contains(&loosely(request.typed()));
    Ok(Reply::Choices(legend.squares.counted().into_iter().map(choice).filter(fits).collect()))
}

async fn load_to_edit(cx: &mut Context, request: &Request) -> Result<Squares> {
    let squares = store::load(&mut cx.tx, request.venue.home).await?;
    cx.act.before("average", squares.average().round() as i64);
    Ok(squares)
}

fn save(cx: &mut Context, request: &Request, squares: Squares, news: Phrase) -> Reply {
    cx.act.after("average", squares.average().round() as i64);
    store::save(&mut cx.tx, request.venue.home, &squares);
    card(&cx.words, squares, say!(cx.words, "squares-changed", news = news))
}

fn card(words: &Words, squares: Squares, news: String) -> Reply {
    let legend = Legend { words, squares };
    let entry = |(kind, (square, count)): (&SquareKind, (_, usize))| {
        let line =
            say!(words, "squares-entry", square = legend.entry(square), count = count, squares = SQUARES);
        lines([line, kind.story.as_deref().map(|story| aside(escape(story))).unwrap_or_default()])
    };
    let average =
        say!(words, "squares-average", money = change(words, legend.squares.average().round() as i64));
    let text =
        paragraphs([news, lines(legend.squares.0.iter().zip(legend.squares.counted()).map(entry)), average]);
    Reply::Public(Message::card(COLOUR, say!(words, "squares-title"), text))
}

impl From<BadSquare> for Phrase {
    fn from(fault: BadSquare) -> Self {
        phrase!("squares-bad", fault = fault.to_string(), longest = LONGEST_STORY, most = MOST_KINDS)
    }
}

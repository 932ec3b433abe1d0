//! The command and the help that a game has unless it brings its own.

use super::spec::TableTheme;
use crate::chat::request::Person;
use crate::hall::options::OptionChoice;
use crate::hall::registry::Registry;
use crate::options;
use crate::rules::table::{Offer, TableOptions};

use super::find::callers_tables;
use super::game::Game;
use super::kinds::TableKinds;
use super::messages::{post, post_below};
use super::{opening, play, resigning};
use crate::chat::reply::{Reply, Style};
use crate::chat::request::Request;
use crate::chat::text::{self, aside, paragraphs};
use crate::hall::command::{Command, command, group};
use crate::hall::components::Shortcut;
use crate::hall::context::Context;
use crate::hall::error::Result;
use crate::hall::help::{HelpBlurb, HelpPage, Wording};
use crate::i18n::{Argument, Locale};
use crate::rules::stakes::STAKE;
use crate::rules::table::Player;
use crate::rules::timeouts::MISSES_TO_FORFEIT;
use crate::say;
use crate::store::StoredTable;

options! {
    struct Challenge { opponent: Option<Person>, stake: Option<i64> = STAKE }

    /// The options of a command that opens a lobby, and needs nothing but its stake.
    pub struct Stake { stake: Option<i64> = STAKE }
}

pub fn game_command<G: Game>(own: impl IntoIterator<Item = Command>) -> Command {
    let spec = G::spec();
    let start =
        if spec.is_for_two() { command("start", challenge::<G>) } else { command("start", open_lobby::<G>) };
    let last = [
        command("board", show_board::<G>).while_off(),
        command("resign", resigning::by_command::<G>).while_off(),
    ];
    group(spec.kind.as_str(), [start].into_iter().chain(own).chain(last))
}

pub async fn open_lobby<G: Game>(
    cx: &mut Context,
    request: &Request,
    Stake { stake }: Stake,
) -> Result<Reply> {
    opening::open_lobby::<G>(cx, request, TableOptions::staking(stake), G::Options::default()).await
}

async fn challenge<G: Game>(
    cx: &mut Context,
    request: &Request,
    Challenge { opponent, stake }: Challenge,
) -> Result<Reply> {
    let rival = match &opponent {
        Some(opponent) => Some(Player::challenged(cx.tx.get_or_create_member(opponent).await?)),
        None => None,
    };
    let host = Player::seated(cx.tx.get_or_create_member(&request.caller).await?);
    let offer =
        Offer { options: TableOptions::staking(stake), players: [host].into_iter().chain(rival).collect() };
    opening::open_game::<G>(cx, request, offer, G::Options::default()).await
}

/// Posts the caller's most urgent game as the reply, and their next one, if any, below it.
pub async fn show_board<G: Game>(cx: &mut Context, request: &Request) -> Result<Reply> {
    let (mut table, mut others) = callers_tables::<G>(cx, request).await?;
    if let Some(other) = others.first_mut() {
        post_below(&mut cx.tx, request, other)?;
    }
    post(cx, request, &mut table)
}

/// Makes a move in the caller's game, for a subcommand that stands for one.
pub async fn make_move<G: Game>(cx: &mut Context, request: &Request, play: G::Move) -> Result<Reply> {
    let (first, mut others) = callers_tables::<G>(cx, request).await?;
    let is_own_kind = |table: &StoredTable| table.kind == G::spec().kind;
    let mut table = others
        .iter()
        .position(is_own_kind)
        .filter(|_| !is_own_kind(&first))
        .map_or(first, |index| others.remove(index));
    play::typed(cx, request, &mut table, Some(play.to_string())).await
}

pub fn help_page<G: Game>() -> HelpPage {
    let spec = G::spec();
    HelpPage {
        name: spec.kind.to_string(),
        emoji: spec.emoji,
        title: spec.title.clone(),
        lesson: lesson::<G>,
        starter: Some(Shortcut::new(&spec.start_command, spec.emoji, spec.title)),
        on_first_page: Some(Style::Primary),
    }
}

fn lesson<G: Game>(locale: &Locale, _: &TableKinds) -> String {
    let spec = G::spec();
    let start =
        say!(locale, "help-start", start = text::command(&spec.start_command), seats = spec.max_seats());
    paragraphs([start, G::how_to_play(locale), time_limit_note(locale)])
}

pub fn time_limit_note(locale: &Locale) -> String {
    aside(say!(locale, "help-time-limit", misses = MISSES_TO_FORFEIT))
}

pub fn help_blurb<G: Game>(tagline: Wording) -> HelpBlurb {
    let spec = G::spec();
    HelpBlurb {
        emoji: spec.emoji,
        title: spec.title,
        command: spec.start_command,
        tagline,
        is_for_company: false,
    }
}

impl OptionChoice for TableTheme {
    fn all(registry: &Registry) -> Vec<Self> {
        registry.tables.iter().flat_map(|kind| kind.spec.themes.clone()).collect()
    }

    fn value(&self) -> String {
        self.name.clone()
    }

    fn label(&self) -> Argument {
        (&self.title).into()
    }
}

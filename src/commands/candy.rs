//! `/candy`

use strum::IntoEnumIterator;

use super::context::{Cx, Options, Result, unknown};
use super::tables::{self, lobby, settle};
use crate::chat::declare::{Accepts, Command, command};
use crate::chat::reply::Reply;
use crate::chat::request::Call;
use crate::rules::candy::hosted::{HostedGame, IDLE};
use crate::rules::candy::party::ROUNDS;
use crate::rules::candy::{Event, Omen, roster};
use crate::rules::gathering::{Chair, Ending, Phase, Settlement, Terms};
use crate::rules::ids::GameId;
use crate::rules::range::whole_number;
use crate::rules::settings::Attraction;
use crate::rules::sitting::Kind;
use crate::rules::stakes::STAKE;
use crate::rules::standing::{Board, Scope};
use crate::store::{Entrant, StoredTable, Tx};
use crate::views::{self, candy as says};

const KINDS: [Kind; 2] = [Kind::HostedCandy, Kind::Party];

pub fn declare() -> Command {
    command("candy", "Candy Catchers: hunt candy and dodge the Big Bully").with([
        command("party", "Open a lobby in which everyone plays; computers fill empty places")
            .optional("rounds", "How many rounds; 6 by default", ROUNDS)
            .optional("stake", "Coins that each player puts in the pot", STAKE),
        command("host", "Name the players yourself, and call the events").optional(
            "players",
            "Such as: Batman 5, Katniss Everdeen 4. Leave it out for a form",
            Accepts::Text,
        ),
        command("gold", "Struck Gold: one player gains candy")
            .required("player", "Who struck gold", Accepts::Suggested)
            .required("amount", "How much candy", Accepts::Integer(None)),
        command("rain", "Raining Candy: everyone gains 2"),
        command("theft", "Theft: the players in 1st, 3rd, 5th... place lose half"),
        command("tough-luck", "Tough Luck: the leader gives everyone else 1"),
        command("end", "Finish the hosted game and name the winner"),
        command("board", "Show this channel's Candy game again"),
    ])
}

pub async fn run(cx: &mut Cx<'_>, call: &Call) -> Result<Reply> {
    match call.subcommand.as_str() {
        "host" => return host(cx, call.get("players")).await,
        "party" => {
            let rounds = call.get("rounds").map(|rounds| ROUNDS.check("rounds", rounds)).transpose()?;
            return party(
                cx,
                Terms {
                    stake: lobby::stake(call)?,
                    rounds: rounds.map(|rounds| rounds as u32),
                    builds: None,
                },
            )
            .await;
        }
        _ => {}
    }
    let table = &mut tables::running_here(cx, KINDS).await?.ok_or_else(says::no_game)?;
    if call.subcommand != "board" {
        let game = callers_to_host(cx, table)?;
        let event = match call.subcommand.as_str() {
            "gold" => Some(game.gold(call.need("player")?, call.need("amount")?)?),
            "rain" => Some(Event::Rain),
            "theft" => Some(Event::Theft),
            "tough-luck" => Some(Event::ToughLuck),
            "end" => None,
            _ => return unknown(),
        };
        play(cx.tx, table, event).await?;
    }
    tables::post(cx, table)
}

pub async fn party(cx: &mut Cx<'_>, terms: Terms) -> Result<Reply> {
    clear_channel(cx).await?;
    let host = Chair::taken_by(cx.me().await?);
    lobby::open(cx, Kind::Party, terms, host, None).await
}

/// With no roster, a form asks for one.
pub async fn host(cx: &mut Cx<'_>, roster: Option<&str>) -> Result<Reply> {
    let Some(roster) = roster else {
        cx.ensure_on(Attraction::Candy)?;
        idle_game(cx).await?;
        return Ok(Reply::Form(says::roster_form()));
    };
    let game = HostedGame::new(roster::parse(roster)?);
    clear_channel(cx).await?;
    let mut table = lobby::set_up(cx, Kind::HostedCandy, Terms::default()).await?;
    table.chairs.push(Chair::taken_by(cx.me().await?));
    table.state.phase = Phase::Hosted(game);
    tables::post(cx, &mut table)
}

/// The channel's game, if it may give way to a new one. A game that may not is a refusal.
async fn idle_game(cx: &mut Cx<'_>) -> Result<Option<StoredTable>> {
    match tables::running_here(cx, KINDS).await? {
        Some(table) if table.kind == Kind::Party || cx.tx.now < table.changed_at + IDLE => {
            Err(views::lobby::occupied(&table).into())
        }
        idle => Ok(idle),
    }
}

async fn clear_channel(cx: &mut Cx<'_>) -> Result<()> {
    if let Some(mut idle) = idle_game(cx).await? {
        play(cx.tx, &mut idle, None).await?;
        tables::save_and_redraw(cx.tx, &mut idle)?;
    }
    Ok(())
}

/// An event's button, or with no omen, Finish.
pub async fn press(cx: &mut Cx<'_>, game: GameId, turn: u32, omen: Option<Omen>) -> Result<Reply> {
    let table = &mut tables::load(cx.tx, game).await?;
    let game = callers_to_host(cx, table)?;
    if table.is_over() || table.turn() != turn {
        return tables::catch_up(cx, table).await;
    }
    let event = match omen {
        Some(Omen::Gold) => return Ok(Reply::Form(says::gold_form(table, game))),
        Some(Omen::Rain) => Some(Event::Rain),
        Some(Omen::Theft) => Some(Event::Theft),
        Some(Omen::ToughLuck) => Some(Event::ToughLuck),
        None => None,
    };
    play(cx.tx, table, event).await?;
    tables::update(cx, table)
}

pub async fn submit_gold(cx: &mut Cx<'_>, game: GameId, fields: &[String]) -> Result<Reply> {
    let table = &mut tables::load(cx.tx, game).await?;
    let (game, [player, amount]) = (callers_to_host(cx, table)?, fields) else { return unknown() };
    if table.is_over() {
        return Err(says::no_game().into());
    }
    let event = game.gold(player, whole_number(amount).unwrap_or(0))?;
    play(cx.tx, table, Some(event)).await?;
    tables::update(cx, table)
}

pub async fn suggest(cx: &mut Cx<'_>, typed: &str) -> Result<Reply> {
    let table = tables::running_here(cx, KINDS).await?;
    let Some(Phase::Hosted(game)) = table.as_ref().map(|table| &table.state.phase) else { return unknown() };
    Ok(views::suggestions(typed, game.names_still_in()))
}

fn callers_to_host<'a>(cx: &Cx<'_>, table: &'a StoredTable) -> Result<&'a HostedGame> {
    let Phase::Hosted(game) = &table.state.phase else { return Err(says::party_runs_itself().into()) };
    lobby::ensure_host(cx, table)?;
    Ok(game)
}

/// Plays an event. With none, or when it empties the board, the game ends.
async fn play(tx: &mut Tx, table: &mut StoredTable, event: Option<Event>) -> Result<()> {
    let home = table.place.home;
    table.changed_at = tx.now;
    let Phase::Hosted(game) = &mut table.state.phase else { return unknown() };
    if let Some(event) = event {
        game.play(event);
        if !game.is_empty() {
            return Ok(());
        }
    }
    let winners = game.standings.leaders();
    for (player, name) in game.names.iter().enumerate().filter(|_| game.is_ranked()) {
        for scope in Scope::iter() {
            let mut standing = tx.standing(Board::CandyHosted, scope, home, Entrant::Typed(name)).await?;
            standing.wins += i64::from(winners.contains(&player));
            standing.games += 1;
            (standing.score, standing.tiebreak) =
                (standing.wins, standing.tiebreak.max(game.standings.candy(player)));
            tx.save_standing(Board::CandyHosted, scope, home, Entrant::Typed(name), &standing);
        }
    }
    settle::close(tx, table, Ending::Played(Settlement::default()))
}

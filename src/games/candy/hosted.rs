//! The hosted game, as the hall seats it.

use serde_json::Value;

use super::controls;
use super::rules::hosted::{HostedGame, IDLE, Move};
use super::rules::{MOST_PLAYERS, Omen, RAIN};
use super::scoreboard::{Scoreboard, emoji, event_name};
use super::spec::candy_spec;
use crate::chat::control::Control;
use crate::chat::reply::{Message, Style};
use crate::chat::text::{aside, lines, paragraphs};
use crate::hall::controls::Shortcut;
use crate::hall::tables::{Clock, Game, MoveButton, Spec, View, find, messages, play};
use crate::hall::{Context, Leaderboard, Ranks, Result};
use crate::rules::event::{Event, Score};
use crate::rules::leaderboard::Entrant;
use crate::rules::name::STRUCK;
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::tags::LeaderboardName;
use crate::rules::turns::TableRules;
use crate::store::{ScoreSource, StoredTable, Tx};
use crate::words::{Phrase, Words};
use crate::{phrase, say};

/// The term that holds the typed players until the game begins.
pub const ROSTER: &str = "roster";
const LEADERBOARD: LeaderboardName = LeaderboardName::new("candy-hosted");

pub fn leaderboard() -> Leaderboard {
    Leaderboard {
        name: LEADERBOARD,
        title: phrase!("hosted-leaderboard"),
        way_in: phrase!("hosted-way-in"),
        ranks: Ranks::TypedNames,
        source: ScoreSource::Standings,
        score: |line| phrase!("hosted-score", wins = line.score, candy = line.tiebreak),
        short_score: |line| phrase!("count-wins", wins = line.score),
        position: 60,
    }
}

pub async fn roster_names(tx: &mut Tx, _: &()) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for (game, _) in tx.games_of_kind(&HostedGame::spec().kind).await? {
        let table = find::load(tx, game).await?;
        let hosted = find::state_of::<HostedGame>(&table)?;
        names.extend(hosted.into_iter().flat_map(|hosted| hosted.names));
    }
    Ok(names)
}

pub async fn strike_from_rosters(cx: &mut Context, event: &Event) -> Result<()> {
    let (tx, Event::Struck(block)) = (&mut cx.tx, event) else { return Ok(()) };
    for (game, _) in tx.games_of_kind(&HostedGame::spec().kind).await? {
        let table = &mut find::load(tx, game).await?;
        let Some(mut hosted) = find::state_of::<HostedGame>(table)? else { continue };
        let Some(player) = hosted.names.iter().position(|name| block.rules_out(name)) else { continue };
        for (number, name) in
            (1..).zip(&mut hosted.names).skip(player).filter(|(_, name)| block.rules_out(name))
        {
            *name = format!("{STRUCK}{number}");
        }
        play::in_secret(tx, table, &hosted)?;
        if !table.is_over() {
            messages::save_and_redraw(tx, table)?;
        }
    }
    Ok(())
}

impl Game for HostedGame {
    fn spec() -> Spec {
        Spec {
            state_tag: "Hosted",
            seats: 1..=1,
            clock: Clock::Untimed { gives_way_after: IDLE },
            is_recorded: false,
            draws: None,
            ..candy_spec("hosted-candy", phrase!("candy"), "candy host")
        }
    }

    fn how_to_play(words: &Words) -> String {
        say!(words, "hosted-lesson", rain = RAIN)
    }

    async fn begin(_: &mut Tx, table: &mut StoredTable) -> Result<Self> {
        let game = Self::new(table.state.terms.get(ROSTER).unwrap_or_default());
        table.state.terms.remove(ROSTER);
        Ok(game)
    }

    fn board(&self, view: &View<'_>) -> Message {
        if view.table.is_over() {
            return self.final_board(view);
        }
        let (words, board, game, turn) = (view.words, self.scoreboard(view), view.table.id, self.turn());
        let caption = self.last.as_ref().map_or_else(
            || if self.events > 0 { phrase!("candy") } else { phrase!("hosted-caption") },
            |(event, _)| event_name(event.omen()),
        );
        let events = [Omen::Gold, Omen::Rain, Omen::Theft, Omen::ToughLuck].map(|omen| {
            controls::Event { game, turn, omen }.button(emoji(omen), words.say(&event_name(omen))).primary()
        });
        let shown = |play: Move, id: String| self.button(view, &play).with_id(words, id);
        let undo = self.last.is_some().then(|| shown(Move::Undo, controls::Undo { game, turn }.id()));
        let prompt = say!(words, "hosted-prompt", host = view.name(0));
        view.card(paragraphs([self.news(&board), board.lines(false, |_| String::new()), prompt]))
            .picture(board.chart(words.say(&caption), false))
            .buttons(events)
            .buttons(undo.into_iter().chain([shown(Move::Finish, controls::Finish { game, turn }.id())]))
    }

    fn button(&self, _: &View<'_>, play: &Move) -> MoveButton {
        match play {
            Move::Call(event) => MoveButton::new(emoji(event.omen()), event_name(event.omen())),
            Move::Undo => MoveButton::new("↩️", phrase!("hosted-undo")).secondary(),
            Move::Finish => {
                MoveButton { emoji: "🏁", label: phrase!("hosted-finish"), style: Style::Danger }
            }
        }
    }

    fn objection(&self, _: Seat, play: &Move) -> Option<Phrase> {
        (*play == Move::Undo).then(|| phrase!("hosted-nothing-to-undo"))
    }

    fn called_off(&self, view: &View<'_>) -> Option<Message> {
        Some(self.final_board(view))
    }

    async fn at_end(&self, tx: &mut Tx, table: &StoredTable, _: &Outcome) -> Result<Value> {
        let winners = self.standings.leaders();
        for (player, name) in
            self.names.iter().enumerate().filter(|(_, name)| self.is_ranked() && !name.starts_with(STRUCK))
        {
            let won = winners.contains(&player);
            tx.publish(Event::Scored(Score {
                leaderboard: LEADERBOARD,
                home: table.venue.home,
                entrant: Entrant::TypedName(name.clone()),
                points: won.into(),
                won,
                tiebreak: self.standings.candy(player),
            }));
        }
        Ok(Value::Null)
    }
}

impl HostedGame {
    fn scoreboard<'a>(&'a self, view: &View<'a>) -> Scoreboard<'a> {
        let before = self.last.as_ref().map(|(_, before)| before);
        Scoreboard {
            words: view.words,
            names: &self.names,
            now: &self.standings,
            before,
            places: MOST_PLAYERS,
        }
    }

    fn news(&self, board: &Scoreboard<'_>) -> String {
        match &self.last {
            Some((event, before)) => lines([board.narrate(*event, before, &[]), board.drop_outs(&[])]),
            None if self.undos > 0 => say!(board.words, "hosted-undone"),
            None => say!(board.words, "hosted-opening"),
        }
    }

    fn final_board(&self, view: &View<'_>) -> Message {
        let (words, was_played) = (view.words, view.table.settlement().is_some());
        // The last event is news only if it emptied the board.
        let board = self.scoreboard(view);
        let board = Scoreboard { before: board.before.filter(|_| self.is_empty()), ..board };
        let text = paragraphs([
            if self.is_empty() { self.news(&board) } else { String::new() },
            if was_played { board.verdict() } else { say!(words, "hosted-stopped") },
            board.lines(true, |_| String::new()),
            if was_played && !self.is_ranked() {
                aside(say!(words, "hosted-not-ranked"))
            } else {
                String::new()
            },
        ]);
        view.card(text).picture(board.chart(say!(words, "candy-final-caption"), was_played)).buttons([
            Shortcut::new("candy host", "🍬", phrase!("hosted-again")).button(words).primary(),
            Shortcut::new("candy party", "🎉", phrase!("hosted-throw-party")).button(words),
        ])
    }
}

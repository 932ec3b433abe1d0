//! The hosted game as a table game: its `Game` implementation and extensions.

use serde::{Deserialize, Serialize};

use super::components;
use super::rules::hosted::{HostedGame, IDLE, Move};
use super::rules::roster::Entry;
use super::rules::{EventKind, MAX_PLAYERS, RAIN};
use super::scoreboard::{Scoreboard, emoji, event_name};
use super::spec::candy_spec;
use crate::chat::component::Component;
use crate::chat::reply::{Message, Style};
use crate::chat::text::{aside, lines, paragraphs};
use crate::hall::components::Shortcut;
use crate::hall::tables::{
    Clock, CustomText, Extensions, Game, GameView, MoveButton, Results, Spec, View, find, messages, play,
};
use crate::hall::{Context, Leaderboard, Ranks, Result};
use crate::i18n::{Locale, LocalisedText};
use crate::input::name::STRUCK;
use crate::render::Portrait;
use crate::rules::event::{Event, Score};
use crate::rules::leaderboard::Entrant;
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::tags::LeaderboardName;
use crate::rules::turns::TableRules;
use crate::store::{ScoreSource, StoredTable, Tx};
use crate::{localised, say};

const LEADERBOARD: LeaderboardName = LeaderboardName::new("candy-hosted");

#[derive(Default, Serialize, Deserialize)]
pub struct HostedOptions {
    /// The typed players. It is emptied when the game begins, so that a struck name is stored in one place only.
    #[serde(default)]
    pub roster: Vec<Entry>,
}

pub fn leaderboard() -> Leaderboard {
    Leaderboard {
        name: LEADERBOARD,
        title: localised!("hosted-leaderboard"),
        empty_hint: localised!("hosted-way-in"),
        ranks: Ranks::TypedNames,
        source: ScoreSource::Standings,
        score: |line| localised!("hosted-score", wins = line.score, candy = line.tiebreak),
        short_score: |line| localised!("count-wins", wins = line.score),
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
    let Event::Struck(block) = event else { return Ok(()) };
    let tx = &mut cx.tx;
    for (game, _) in tx.games_of_kind(&HostedGame::spec().kind).await? {
        let table = &mut find::load(tx, game).await?;
        let Some(mut hosted) = find::state_of::<HostedGame>(table)? else { continue };
        let Some(player) = hosted.names.iter().position(|name| block.rules_out(name)) else { continue };
        for (number, name) in
            (1..).zip(&mut hosted.names).skip(player).filter(|(_, name)| block.rules_out(name))
        {
            *name = format!("{STRUCK}{number}");
        }
        play::save_unseen(tx, table, &hosted)?;
        if !table.is_over() {
            messages::save_and_redraw(tx, table)?;
        }
    }
    Ok(())
}

pub fn extensions() -> Extensions<HostedGame> {
    Extensions::none().custom_text().results()
}

impl Game for HostedGame {
    type Options = HostedOptions;
    type Result = ();

    fn spec() -> Spec {
        Spec {
            seats: 1..=1,
            clock: Clock::Untimed { gives_way_after: IDLE },
            is_recorded: false,
            draws: None,
            ..candy_spec("hosted-candy", localised!("candy"), "candy host")
        }
    }

    fn how_to_play(locale: &Locale) -> String {
        say!(locale, "hosted-lesson", rain = RAIN)
    }

    async fn begin(_: &mut Tx, table: &mut StoredTable, options: HostedOptions) -> Result<Self> {
        table.state.options.set_own(&HostedOptions::default())?;
        Ok(Self::new(options.roster))
    }

    fn board(&self, view: &GameView<'_, Self>) -> Message {
        if view.table.is_over() {
            return self.final_board(view);
        }
        let locale = view.locale;
        let board = self.scoreboard(view);
        let game = view.table.id;
        let turn = self.turn();
        let caption = self.last.as_ref().map_or_else(
            || if self.events > 0 { localised!("candy") } else { localised!("hosted-caption") },
            |(event, _)| event_name(event.omen()),
        );
        let events = [EventKind::Gold, EventKind::Rain, EventKind::Theft, EventKind::ToughLuck].map(|omen| {
            components::Event { game, turn, omen }
                .button(emoji(omen), locale.say(&event_name(omen)))
                .primary()
        });
        let shown = |play: Move, id: String| self.button(view, &play).with_id(locale, id);
        let undo = self.last.is_some().then(|| shown(Move::Undo, components::Undo { game, turn }.id()));
        let prompt = say!(locale, "hosted-prompt", host = view.name(0));
        view.card(paragraphs([self.news(&board), board.lines(false, |_| String::new()), prompt]))
            .picture(board.chart(locale.say(&caption), false, |it| self.portrait(it)))
            .buttons(events)
            .buttons(undo.into_iter().chain([shown(Move::Finish, components::Finish { game, turn }.id())]))
    }

    fn button(&self, _: &GameView<'_, Self>, play: &Move) -> MoveButton {
        match play {
            Move::Call(event) => MoveButton::new(emoji(event.omen()), event_name(event.omen())),
            Move::Undo => MoveButton::new("↩️", localised!("hosted-undo")).secondary(),
            Move::Finish => {
                MoveButton { emoji: "🏁", label: localised!("hosted-finish"), style: Style::Danger }
            }
        }
    }
}

impl CustomText for HostedGame {
    fn objection(&self, _: Seat, play: &Move) -> Option<LocalisedText> {
        (*play == Move::Undo).then(|| localised!("hosted-nothing-to-undo"))
    }

    fn called_off(&self, view: &GameView<'_, Self>) -> Option<Message> {
        Some(self.final_board(view))
    }
}

impl Results for HostedGame {
    async fn at_end(&self, tx: &mut Tx, table: &StoredTable, _: HostedOptions, _: &Outcome) -> Result<()> {
        let winners = self.standings.leaders();
        for (player, name) in
            self.names.iter().enumerate().filter(|(_, name)| self.is_ranked() && !name.starts_with(STRUCK))
        {
            let won = winners.contains(&player);
            tx.publish(Event::Scored(Score {
                leaderboard: LEADERBOARD,
                parent_channel: table.venue.parent_channel,
                entrant: Entrant::TypedName(name.clone()),
                points: won.into(),
                won,
                tiebreak: self.standings.candy(player),
            }));
        }
        Ok(())
    }
}

impl HostedGame {
    fn scoreboard<'a>(&'a self, view: &View<'a>) -> Scoreboard<'a> {
        let before = self.last.as_ref().map(|(_, before)| before);
        Scoreboard {
            locale: view.locale,
            names: &self.names,
            now: &self.standings,
            before,
            places: MAX_PLAYERS,
        }
    }

    fn portrait(&self, player: usize) -> Portrait {
        Portrait::named(&self.names[player])
    }

    fn news(&self, board: &Scoreboard<'_>) -> String {
        match &self.last {
            Some((event, before)) => lines([board.narrate(*event, before, &[]), board.drop_outs(&[])]),
            None if self.undos > 0 => say!(board.locale, "hosted-undone"),
            None => say!(board.locale, "hosted-opening"),
        }
    }

    fn final_board(&self, view: &View<'_>) -> Message {
        let locale = view.locale;
        let was_played = view.table.settlement().is_some();
        // The last event is told only if it left no player in the game.
        let board = self.scoreboard(view);
        let board = Scoreboard { before: board.before.filter(|_| self.is_empty()), ..board };
        let text = paragraphs([
            if self.is_empty() { self.news(&board) } else { String::new() },
            if was_played { board.verdict() } else { say!(locale, "hosted-stopped") },
            board.lines(true, |_| String::new()),
            if was_played && !self.is_ranked() {
                aside(say!(locale, "hosted-not-ranked"))
            } else {
                String::new()
            },
        ]);
        view.card(text)
            .picture(board.chart(say!(locale, "candy-final-caption"), was_played, |it| self.portrait(it)))
            .buttons([
                Shortcut::new("candy host", "🍬", localised!("hosted-again")).button(locale).primary(),
                Shortcut::new("candy party", "🎉", localised!("hosted-throw-party")).button(locale),
            ])
    }
}

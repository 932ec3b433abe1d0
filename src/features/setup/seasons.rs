//! `/setup season`

use async_trait::async_trait;
use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use crate::chat::colour;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::hall::controls::{Shortcut, confirmation};
use crate::hall::{Context, Outgoing, Result, RunJob, ensure, unknown};
use crate::store::{Job, ScoreSource};
use crate::{controls, say};

controls! {
    /// It names its season, so a second press can't end the next one.
    "season" EndSeason { season: i64 },
    /// The question is public, so its Cancel is one that only managers can press.
    "keep" KeepSeason {},
}

pub(super) async fn ask(cx: &mut Context, _: &Request) -> Result<Reply> {
    let (words, season) = (&cx.words, cx.tx.settings.season);
    let title = say!(words, "season-question-title", season = season);
    let question = Message::card(colour::HALL, title, say!(words, "season-question"));
    Ok(Reply::Public(question.buttons(confirmation(words, &EndSeason { season }, &KeepSeason {}))))
}

pub(super) async fn keep(cx: &mut Context, _: &Request, _: KeepSeason) -> Result<Reply> {
    Ok(Reply::Update(Message::plain(say!(cx.words, "cancelled"))))
}

pub(super) async fn end(cx: &mut Context, _: &Request, EndSeason { season }: EndSeason) -> Result<Reply> {
    ensure(season <= cx.tx.settings.season, unknown)?;
    if season == cx.tx.settings.season {
        for leaderboard in &cx.directory.leaderboards {
            match leaderboard.source {
                ScoreSource::Standings => {}
                ScoreSource::Wallets => cx.tx.begin_freezing_wallets(&leaderboard.name),
                ScoreSource::Pieces(rows) => cx.tx.freeze_pieces(&leaderboard.name, rows).await?,
            }
        }
        cx.tx.settings.season += 1;
        cx.tx.save_settings();
        FreezeWallets.run(cx).await?;
    }
    let (words, title) = (&cx.words, say!(cx.words, "season-begins", season = season + 1));
    let message = Message::card(colour::GOLD, title, say!(words, "season-over", season = season));
    Ok(Reply::Update(message.buttons([Shortcut::help().button(words)])))
}

/// Copies an ended season's wallets in small steps, with a pause for other requests after each.
#[derive(Serialize, Deserialize)]
pub(super) struct FreezeWallets;

impl Job for FreezeWallets {
    const TAG: &'static str = "FreezeWallets";

    fn name(&self) -> String {
        "freeze-wallets".to_owned()
    }
}

#[async_trait]
impl RunJob for FreezeWallets {
    async fn run(&self, cx: &mut Context) -> Result<Option<Outgoing>> {
        if cx.tx.freeze_more_wallets().await? {
            cx.tx.schedule(self, cx.tx.now + SignedDuration::from_millis(20));
        }
        Ok(None)
    }
}

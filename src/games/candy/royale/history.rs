//! Notes which scenes a finished royale has shown, so that the next takes others.

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use super::scenes;
use crate::games::candy::rules::royale::Royale;
use crate::games::candy::rules::storyteller;
use crate::games::candy::rules::theme::History;
use crate::hall::tables::stored;
use crate::hall::{Context, OutboxItem, Result, RunJob};
use crate::rules::ids::GameId;
use crate::store::{Job, Priority};

#[derive(Serialize, Deserialize)]
pub struct RememberScenes {
    pub game: GameId,
}

impl Job for RememberScenes {
    const TAG: &'static str = "RememberScenes";
    const PRIORITY: Priority = Priority::Background;

    fn name(&self) -> String {
        format!("remember-scenes:{}", self.game)
    }
}

#[async_trait]
impl RunJob for RememberScenes {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        let Some(table) = cx.tx.table(self.game).await? else { return Ok(None) };
        let royale = stored::state::<Royale>(&table)?;
        let builtin = scenes::for_game(&cx.locale, royale.pack.theme);
        let told = storyteller::tell(&royale, &builtin, &scenes::computers(&table)).flatten();
        let shown: Vec<u16> = told.filter(|it| it.is_featured).map(|it| it.line.fingerprint()).collect();
        let mut history: History = cx.tx.server_setting().await?;
        history.add_scenes(&shown);
        cx.tx.save_server_setting(history);
        Ok(None)
    }
}

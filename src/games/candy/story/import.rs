//! A file of scenes is read and shown first. No scene is used before Confirm.

use async_trait::async_trait;
use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::{store, view};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::games::candy::controls::{CancelImport, ImportScenes};
use crate::games::candy::rules::scene::SceneLine;
use crate::games::candy::rules::scene_file::{self, Reading};
use crate::hall::controls::confirmation;
use crate::hall::{Context, Options, Outgoing, Result, RunJob, ensure};
use crate::rules::ids::InteractionId;
use crate::store::{Job, Tx};
use crate::{phrase, say};

const WAITS: SignedDuration = SignedDuration::from_hours(24);

pub async fn read(cx: &mut Context, request: &Request) -> Result<Reply> {
    let mut reading = scene_file::read(request.need_file("file", scene_file::MOST_BYTES)?);
    let usable = fit(&mut cx.tx, &mut reading).await?;
    ensure(!usable.is_empty(), || {
        phrase!("story-nothing-read", left_out = view::left_out(&cx.words, &reading))
    })?;
    let question = view::import_question(&cx.words, &usable, &reading);
    store::hold_import(&mut cx.tx, request.id, usable);
    cx.tx.schedule(&DropScenes { import: request.id }, cx.tx.now + WAITS);
    Ok(Reply::Private(question.buttons(confirmation(
        &cx.words,
        &ImportScenes { import: request.id },
        &CancelImport { import: request.id },
    ))))
}

pub async fn confirm(cx: &mut Context, _: &Request, ImportScenes { import }: ImportScenes) -> Result<Reply> {
    let held = take(&mut cx.tx, import).await?;
    // Others may have added scenes since the file was read.
    let mut reading: Reading = (1..).zip(held.into_iter().map(Ok)).collect();
    let usable = fit(&mut cx.tx, &mut reading).await?;
    store::add(&mut cx.tx, &usable).await?;
    cx.act.after("scenes", usable.len());
    let done =
        say!(cx.words, "story-imported", count = usable.len(), left_out = reading.len() - usable.len());
    Ok(Reply::Update(Message::plain(done)))
}

pub async fn cancel(cx: &mut Context, _: &Request, CancelImport { import }: CancelImport) -> Result<Reply> {
    take(&mut cx.tx, import).await?;
    Ok(Reply::Update(Message::plain(say!(cx.words, "cancelled"))))
}

async fn take(tx: &mut Tx, import: InteractionId) -> Result<Vec<SceneLine>> {
    tx.unschedule(&DropScenes { import });
    Ok(store::take_import(tx, import).await?.ok_or_else(|| phrase!("story-import-gone"))?)
}

async fn fit(tx: &mut Tx, reading: &mut Reading) -> Result<Vec<SceneLine>> {
    let present: Vec<SceneLine> = store::scenes(tx).await?.into_iter().map(|(_, scene)| scene).collect();
    scene_file::fit(reading, &present);
    Ok(reading.iter().filter_map(|(_, read)| read.clone().ok()).collect())
}

/// Forgets an import that nobody confirmed.
#[derive(Serialize, Deserialize)]
pub struct DropScenes {
    import: InteractionId,
}

impl Job for DropScenes {
    const TAG: &'static str = "DropScenes";

    fn name(&self) -> String {
        format!("drop-scenes:{}", self.import)
    }
}

#[async_trait]
impl RunJob for DropScenes {
    async fn run(&self, cx: &mut Context) -> Result<Option<Outgoing>> {
        store::take_import(&mut cx.tx, self.import).await?;
        Ok(None)
    }
}

//! A file of scenes is read and shown first. No scene is used before Confirm.

use async_trait::async_trait;
use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::{store, view};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::lines;
use crate::games::candy::components::{CancelImport, ImportScenes};
use crate::games::candy::rules::scene::SceneLine;
use crate::games::candy::rules::scene_file::{self, MAX_BYTES, MAX_LINES, Reading};
use crate::hall::components::confirmation;
use crate::hall::{Context, FileCommand, OutboxItem, ParsedFile, Result, RunJob, Upload, ensure};
use crate::i18n::LocalisedText;
use crate::rules::ids::InteractionId;
use crate::store::{Job, Tx};
use crate::{localised, say};

const KEPT_FOR: SignedDuration = SignedDuration::from_hours(24);

pub struct SceneFile(Reading);

impl FileCommand for SceneFile {
    type Options = ();

    const MAX_BYTES: usize = MAX_BYTES;

    fn too_large(size: usize) -> LocalisedText {
        localised!("file-too-large", size = size.div_ceil(1_024), most = MAX_BYTES / 1_024)
    }

    fn read(file: &[u8], (): (), upload: &Upload) -> Result<Box<dyn ParsedFile>> {
        let mut reading =
            scene_file::read(file).ok_or_else(|| localised!("story-too-many-lines", most = MAX_LINES))?;
        scene_file::leave_out_blocked(&mut reading, &upload.blocks);
        Ok(Box::new(Self(reading)))
    }
}

#[async_trait]
impl ParsedFile for SceneFile {
    async fn answer(self: Box<Self>, cx: &mut Context, request: &Request) -> Result<Reply> {
        let Self(mut reading) = *self;
        let usable = fit(&mut cx.tx, &mut reading).await?;
        ensure(!usable.is_empty(), || {
            localised!("story-nothing-read", left_out = view::left_out(&cx.locale, &reading))
        })?;
        let question = view::import_question(&cx.locale, &usable, &reading);
        let import = request.id;
        store::hold_import(&mut cx.tx, import, usable);
        cx.tx.schedule(&DropScenes { import }, cx.tx.now + KEPT_FOR);
        let buttons = confirmation(&cx.locale, &ImportScenes { import }, &CancelImport { import });
        Ok(Reply::Private(question.buttons(buttons)))
    }
}

pub async fn confirm(cx: &mut Context, _: &Request, ImportScenes { import }: ImportScenes) -> Result<Reply> {
    let held = take(&mut cx.tx, import).await?;
    // Others may have blocked words or added scenes since the file was read.
    let mut reading: Reading = (1..).zip(held.into_iter().map(Ok)).collect();
    scene_file::leave_out_blocked(&mut reading, &cx.tx.blocks().await?);
    let blocked = reading.iter().filter(|(_, read)| read.is_err()).count();
    let usable = fit(&mut cx.tx, &mut reading).await?;
    store::add(&mut cx.tx, &usable).await?;
    cx.audit_entry.after("scenes", usable.len());
    let displaced = reading.len() - usable.len() - blocked;
    let told = [
        Some(say!(cx.locale, "story-imported", count = usable.len(), left_out = displaced)),
        (blocked > 0).then(|| say!(cx.locale, "story-blocked-meanwhile", count = blocked)),
    ];
    Ok(Reply::Update(Message::plain(lines(told.into_iter().flatten()))))
}

pub async fn cancel(cx: &mut Context, _: &Request, CancelImport { import }: CancelImport) -> Result<Reply> {
    take(&mut cx.tx, import).await?;
    Ok(Reply::Update(Message::plain(say!(cx.locale, "cancelled"))))
}

async fn take(tx: &mut Tx, import: InteractionId) -> Result<Vec<SceneLine>> {
    tx.unschedule(&DropScenes { import });
    Ok(store::take_import(tx, import).await?.ok_or_else(|| localised!("story-import-gone"))?)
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
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        store::take_import(&mut cx.tx, self.import).await?;
        Ok(None)
    }
}

//! An import from its preview to its end, for `/setup import` and `ludus import` alike.

use async_trait::async_trait;
use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::rules::plan::{Conversion, ImportPlan};
use super::rules::source::{BadSource, Source};
use crate::hall::{Context, Outgoing, Result, RunJob, ensure};
use crate::phrase;
use crate::rules::ids::{InteractionId, ServerId};
use crate::store::Priority;
use crate::store::{ImportBatches, ImportProgress, Job, StoredImport, Tx};

const HELD_FOR: SignedDuration = SignedDuration::from_hours(1);
/// Between steps, in which other requests have the writer.
pub const PAUSE: SignedDuration = SignedDuration::from_millis(25);

pub struct ImportOffer {
    pub id: InteractionId,
    pub source: Source,
    pub conversion: Conversion,
    pub plan: ImportPlan,
    batches: ImportBatches,
}

impl ImportOffer {
    pub fn new(
        id: InteractionId,
        server: ServerId,
        source: Source,
        conversion: Conversion,
    ) -> Result<Self, BadSource> {
        let plan = ImportPlan::new(&source, conversion)?;
        Ok(Self { id, batches: ImportBatches::new(server, &plan.coins), source, conversion, plan })
    }

    pub fn repeats(&self, earlier: &StoredImport) -> bool {
        earlier.fingerprint == self.plan.fingerprint
    }

    pub fn hold(self, tx: &mut Tx) {
        let import = StoredImport {
            id: self.id,
            format: self.source.format.to_string(),
            members: self.plan.coins.len(),
            coins: self.plan.total(),
            fingerprint: self.plan.fingerprint,
            confirmed_at: None,
            is_finished: false,
        };
        tx.hold_import(&import, self.batches);
        tx.schedule(&CarryImport { import: self.id }, tx.now + HELD_FOR);
    }
}

pub(super) async fn held(tx: &mut Tx, id: InteractionId) -> Result<StoredImport> {
    let import = tx.import(id).await?.filter(|import| import.confirmed_at.is_none());
    Ok(import.ok_or_else(|| phrase!("import-gone"))?)
}

/// From here on the import goes through, whatever stops it on the way.
pub async fn confirm(cx: &mut Context, id: InteractionId) -> Result<StoredImport> {
    let import = held(&mut cx.tx, id).await?;
    let is_new = cx.tx.confirmed_imports().await?.iter().all(|it| it.fingerprint != import.fingerprint);
    ensure(is_new, || phrase!("import-repeated"))?;
    cx.tx.confirm_import(id);
    cx.tx.schedule(&CarryImport { import: id }, cx.tx.now);
    let coins = import.coins.to_string();
    cx.act.after("format", &*import.format).after("members", import.members).after("coins", coins);
    Ok(import)
}

/// Takes a confirmed import a step further, or forgets one that nobody confirmed.
#[derive(Serialize, Deserialize)]
pub struct CarryImport {
    pub import: InteractionId,
}

impl CarryImport {
    /// The job takes the next step after `pause`, unless somebody else has by then.
    pub async fn step(&self, tx: &mut Tx, pause: SignedDuration) -> Result<ImportProgress> {
        let progress = tx.carry_import(self.import).await?;
        match progress {
            ImportProgress::Finished => tx.unschedule(self),
            _ => tx.schedule(self, tx.now + pause),
        }
        Ok(progress)
    }
}

impl Job for CarryImport {
    const TAG: &'static str = "CarryImport";
    const PRIORITY: Priority = Priority::Background;

    fn name(&self) -> String {
        format!("import:{}", self.import)
    }
}

#[async_trait]
impl RunJob for CarryImport {
    async fn run(&self, cx: &mut Context) -> Result<Option<Outgoing>> {
        match cx.tx.import(self.import).await?.and_then(|import| import.confirmed_at) {
            Some(_) => drop(self.step(&mut cx.tx, 2 * PAUSE).await?),
            None => cx.tx.drop_import(self.import),
        }
        Ok(None)
    }
}

//! An import from its preview to its end, for `/setup import` and `ludus import` alike.

use async_trait::async_trait;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::rules::plan::{Conversion, ImportPlan};
use super::rules::source::{BadSource, Source, SourceSummary};
use super::store;
use super::store::{ImportBatches, ImportProgress, StoredImport};
use crate::hall::{Context, OutboxItem, Result, RunJob, ensure};
use crate::localised;
use crate::rules::ids::{InteractionId, ServerId, UserId};
use crate::store::{Job, Priority, Store, Tx, default_deadline};

const HELD_FOR: SignedDuration = SignedDuration::from_hours(1);
/// The pause between an import's steps, in which other requests can write.
pub const PAUSE: SignedDuration = SignedDuration::from_millis(25);
/// The shortest wait between two checks of whether a server reset has finished.
const MIN_RESET_WAIT: SignedDuration = SignedDuration::from_secs(1);
/// How many balances are compared before the connection is released, so that other requests can read too.
const MAX_COMPARED_AT_ONCE: usize = 250;

pub struct ImportOffer {
    pub id: InteractionId,
    pub summary: SourceSummary,
    pub conversion: Conversion,
    pub plan: ImportPlan,
    /// Whether the balances are paid in full, whatever was imported before.
    pub adds: bool,
    pub has_earlier: bool,
    /// What this import adds to earlier ones. None if it is paid in full, or an unfinished import makes that unknown.
    pub rise: Option<Rise>,
    server: ServerId,
    batches: ImportBatches,
}

/// What a newer export brings beyond the earlier imports.
#[derive(Clone, Copy, Default)]
pub struct Rise {
    pub members: usize,
    pub coins: i128,
}

impl ImportOffer {
    pub fn new(
        id: InteractionId,
        server: ServerId,
        source: Source,
        conversion: Conversion,
        adds: bool,
    ) -> Result<Self, BadSource> {
        let Source { summary, entries, remarks, .. } = source;
        let plan = ImportPlan::new(entries, remarks, conversion)?;
        let batches = ImportBatches::new(server, &plan.coins);
        Ok(Self { id, summary, conversion, plan, adds, has_earlier: false, rise: None, server, batches })
    }

    /// Works out the rise for the preview only. What a member gets is worked out again when they are paid.
    pub async fn compare_with_earlier(&mut self, database: &Store, now: Timestamp) -> Result<()> {
        let read = || database.read(self.server, now, default_deadline());
        let earlier = store::confirmed_imports(&mut read().await?).await?;
        self.has_earlier = !earlier.is_empty();
        if self.adds || !self.has_earlier || earlier.iter().any(|it| !it.is_finished || self.repeats(it)) {
            return Ok(());
        }
        let mut rise = Rise::default();
        for balances in self.plan.coins.chunks(MAX_COMPARED_AT_ONCE) {
            let users: Vec<UserId> = balances.iter().map(|&(user, _)| user).collect();
            let totals = store::imported_so_far(&mut read().await?, &users).await?;
            for (&(_, coins), total) in balances.iter().zip(totals) {
                rise.members += usize::from(coins > total);
                rise.coins += i128::from((coins - total).max(0));
            }
        }
        self.rise = Some(rise);
        Ok(())
    }

    pub fn coins_to_pay(&self) -> i128 {
        self.rise.map_or_else(|| self.plan.total(), |rise| rise.coins)
    }

    pub fn repeats(&self, earlier: &StoredImport) -> bool {
        earlier.fingerprint == self.plan.fingerprint
    }

    pub fn hold(self, tx: &mut Tx) {
        let import = StoredImport {
            id: self.id,
            format: self.summary.format.to_string(),
            members: self.plan.coins.len(),
            coins: self.coins_to_pay(),
            adds: self.adds,
            fingerprint: self.plan.fingerprint,
            confirmed_at: None,
            is_finished: false,
        };
        store::hold_import(tx, &import, self.batches);
        tx.schedule(&RunImport { import: self.id }, tx.now + HELD_FOR);
    }
}

pub(super) async fn held(tx: &mut Tx, id: InteractionId) -> Result<StoredImport> {
    let import = store::import(tx, id).await?.filter(|import| import.confirmed_at.is_none());
    Ok(import.ok_or_else(|| localised!("import-gone"))?)
}

/// Confirms an import. From here on it finishes despite any interruption, unless the server is reset.
pub async fn confirm(cx: &mut Context, id: InteractionId) -> Result<StoredImport> {
    let import = held(&mut cx.tx, id).await?;
    let is_new =
        store::confirmed_imports(&mut cx.tx).await?.iter().all(|it| it.fingerprint != import.fingerprint);
    ensure(is_new, || localised!("import-repeated"))?;
    store::confirm_import(&mut cx.tx, id);
    cx.tx.schedule(&RunImport { import: id }, cx.tx.now);
    let coins = import.coins.to_string();
    cx.audit_entry.after("format", &*import.format).after("members", import.members).after("coins", coins);
    if import.adds {
        cx.audit_entry.after("add", true);
    }
    Ok(import)
}

/// Takes a confirmed import a step further, or forgets one that nobody confirmed.
#[derive(Serialize, Deserialize)]
pub struct RunImport {
    pub import: InteractionId,
}

impl RunImport {
    /// Takes one step, and schedules the job to take the next after `pause` unless another process does first.
    pub async fn step(&self, tx: &mut Tx, pause: SignedDuration) -> Result<ImportProgress> {
        let progress = store::run_import_step(tx, self.import).await?;
        match progress {
            ImportProgress::Finished | ImportProgress::Cancelled => tx.unschedule(self),
            ImportProgress::AwaitsReset => tx.schedule(self, tx.now + pause.max(MIN_RESET_WAIT)),
            _ => tx.schedule(self, tx.now + pause),
        }
        Ok(progress)
    }
}

impl Job for RunImport {
    const TAG: &'static str = "RunImport";
    const PRIORITY: Priority = Priority::Background;

    fn name(&self) -> String {
        format!("import:{}", self.import)
    }
}

#[async_trait]
impl RunJob for RunImport {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        match store::import(&mut cx.tx, self.import).await?.and_then(|import| import.confirmed_at) {
            Some(_) => drop(self.step(&mut cx.tx, 2 * PAUSE).await?),
            None => store::drop_import(&mut cx.tx, self.import),
        }
        Ok(None)
    }
}

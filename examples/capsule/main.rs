//! Time capsules, as a small complete feature that is no game. `docs/adding-a-feature.md` walks through it.
//!
//! `cargo run --example capsule -- playground` runs the whole bot with this feature added.

mod store;

use std::process::ExitCode;

use async_trait::async_trait;
use jiff::SignedDuration;
use ludus::chat::component::Component;
use ludus::chat::handle::MessageHandle;
use ludus::chat::reply::{Message, Reply};
use ludus::chat::request::Request;
use ludus::chat::text::{bold, escape, relative};
use ludus::hall::{Context, Feature, OutboxItem, Receipt, Result, RunJob, command, component, ensure};
use ludus::rules::ids::{ChannelId, InteractionId, MemberKey};
use ludus::rules::range::Range;
use ludus::store::{Job, ServerSetting};
use ludus::{components, localised, options, say};
use serde::{Deserialize, Serialize};

const MAX_NOTE_LEN: usize = 200;
const DAYS: Range = Range::new(1, 365);

fn main() -> ExitCode {
    let mut features = ludus::registry::features();
    features.push(feature());
    ludus::cli::run(features)
}

pub fn feature() -> Feature {
    Feature::optional("capsules", localised!("capsules"))
        .command(command("capsule", seal).private().starting_play())
        .command(command("capsule-days", set_days).for_managers().private())
        .components([component(discard)])
        .job::<OpenCapsule>()
        .storage(store::storage())
        .english(include_str!("capsule.ftl"))
}

/// How long a capsule stays sealed.
#[derive(Serialize, Deserialize)]
struct SealedDays(i64);

impl Default for SealedDays {
    fn default() -> Self {
        Self(7)
    }
}

impl ServerSetting for SealedDays {
    const NAME: &'static str = "capsule-days";
}

options! {
    struct Seal { note: String }
    struct SetDays { days: i64 = DAYS }
}

components! {
    /// `seal` tells this capsule from the member's later ones.
    "discard-capsule" Discard { seal: InteractionId },
}

async fn seal(cx: &mut Context, request: &Request, Seal { note }: Seal) -> Result<Reply> {
    ensure(note.chars().count() <= MAX_NOTE_LEN, || localised!("capsule-too-long", most = MAX_NOTE_LEN))?;
    cx.ensure_allowed(&[&note]).await?;
    let member = cx.tx.get_or_create_member(&request.caller).await?.key;
    ensure(store::note_of(&mut cx.tx, member).await?.is_none(), || localised!("capsule-already"))?;
    let SealedDays(days) = cx.tx.server_setting().await?;
    let opens = cx.tx.now + SignedDuration::from_hours(24 * days);
    store::save(&mut cx.tx, member, request.id, note);
    cx.tx.schedule(&OpenCapsule { member, channel: request.venue.channel }, opens);
    let discard = Discard { seal: request.id }.button("🗑️", say!(cx.locale, "capsule-discard"));
    Ok(Reply::Private(
        Message::plain(say!(cx.locale, "capsule-sealed", when = relative(opens))).buttons([discard]),
    ))
}

async fn discard(cx: &mut Context, request: &Request, Discard { seal }: Discard) -> Result<Reply> {
    let member = cx.tx.get_or_create_member(&request.caller).await?.key;
    ensure(store::discard(&mut cx.tx, member, seal).await?, || localised!("capsule-gone"))?;
    Ok(Reply::Update(Message::plain(say!(cx.locale, "capsule-discarded"))))
}

async fn set_days(cx: &mut Context, _: &Request, SetDays { days }: SetDays) -> Result<Reply> {
    let SealedDays(before) = cx.tx.server_setting().await?;
    cx.audit_entry.before("days", before);
    cx.tx.save_server_setting(SealedDays(days));
    Ok(Reply::Private(Message::plain(say!(cx.locale, "capsule-days-set", days = days))))
}

/// Posts a member's note in the channel where they sealed it.
#[derive(Serialize, Deserialize)]
struct OpenCapsule {
    member: MemberKey,
    channel: ChannelId,
}

impl Job for OpenCapsule {
    const TAG: &'static str = "OpenCapsule";

    fn name(&self) -> String {
        format!("capsule:{}", self.member)
    }
}

#[async_trait]
impl RunJob for OpenCapsule {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        // The note is gone if it was discarded, or if its member has been forgotten or reset.
        let Some(note) = store::note_of(&mut cx.tx, self.member).await? else { return Ok(None) };
        let name = bold(&cx.tx.account(self.member).await?.member.name);
        let message = Message::plain(say!(cx.locale, "capsule-opened", member = name, note = escape(&note)));
        Ok(Some(OutboxItem::edit_or_post(MessageHandle::new_in(self.channel), message)))
    }

    /// `run` is repeated for every try at sending, so the note is deleted only here.
    async fn after_sending(&self, cx: &mut Context, _: Receipt<'_>) -> Result<()> {
        store::delete(&mut cx.tx, self.member);
        Ok(())
    }
}

//! The components and jobs that every hall has.

use async_trait::async_trait;

use super::jobs::{CallPlayers, CloseMessage, Nudge, Redraw};
use super::{lobby, play, resigning};
use crate::chat::outbox::OutboxItem;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::hall::component_route::component;
use crate::hall::components::{Cancel, Correct};
use crate::hall::context::Context;
use crate::hall::error::Result;
use crate::hall::feature::Feature;
use crate::hall::jobs::RunJob;
use crate::hall::tournaments::entry;
use crate::hall::tournaments::threads::ArchiveThread;
use crate::rules::tags::Reason;
use crate::store::{Deadline, Erase};
use crate::{localised, say};

pub fn feature() -> Feature {
    Feature::new("hall")
        .ledger_reason(Reason::VOID, localised!("reason-reset"))
        .ledger_reason(Reason::RESET, localised!("reason-reset"))
        .components([
            component(lobby::join),
            component(entry::pick_loadout),
            component(lobby::leave),
            component(lobby::start),
            component(lobby::seat_computer),
            component(lobby::rematch),
            component(play::press).making_a_move(),
            component(play::refresh),
            component(resigning::ask).reads_only().private(),
            component(resigning::confirm),
            component(play::peek).reads_only().private(),
            component(cancel).reads_only(),
            component(correct).reads_only().private(),
        ])
        .job::<Deadline>()
        .job::<Redraw>()
        .job::<CloseMessage>()
        .job::<Nudge>()
        .job::<CallPlayers>()
        .job::<ArchiveThread>()
        .job::<Erase>()
        .ledger_reason(Reason::WELCOME, localised!("reason-welcome"))
        .ledger_reason(Reason::EVENT_PRIZE, localised!("reason-event-prize"))
        .ledger_reason(Reason::STAKE, localised!("reason-stake"))
        .ledger_reason(Reason::REFUND, localised!("reason-refund"))
        .ledger_reason(Reason::POT, localised!("reason-pot"))
        .ledger_reason(Reason::FEE, localised!("reason-fee"))
        .ledger_reason(Reason::OVERFLOW, localised!("reason-cut"))
        .ledger_reason(Reason::FORGOTTEN, localised!("reason-forgotten"))
}

async fn cancel(cx: &mut Context, _: &Request, _: Cancel) -> Result<Reply> {
    Ok(Reply::Update(Message::plain(say!(cx.locale, "cancelled"))))
}

async fn correct(cx: &mut Context, request: &Request, Correct { modal }: Correct) -> Result<Reply> {
    Ok(Reply::Modal(cx.drafts.find(request, modal).ok_or_else(|| localised!("draft-gone"))?))
}

#[async_trait]
impl RunJob for Erase {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        cx.tx.erase_server(&cx.registry.storage).await?;
        Ok(None)
    }
}

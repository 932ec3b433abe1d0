//! The controls and jobs that every hall has.

use async_trait::async_trait;

use super::jobs::{CallPlayers, CloseMessage, Nudge, Redraw};
use super::{lobby, play, resigning};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::hall::context::Context;
use crate::hall::control_route::control;
use crate::hall::controls::{Cancel, Correct};
use crate::hall::error::Result;
use crate::hall::feature::Feature;
use crate::hall::jobs::{Outgoing, RunJob};
use crate::hall::rewards::refunds::TellOfRole;
use crate::hall::rewards::roles::SyncRole;
use crate::hall::tournaments::entry;
use crate::hall::tournaments::threads::ArchiveThread;
use crate::rules::tags::Reason;
use crate::store::{Deadline, Erase};
use crate::{phrase, say};

pub fn feature() -> Feature {
    Feature::new()
        .job::<SyncRole>()
        .job::<TellOfRole>()
        .ledger_reason(Reason::REWARD, phrase!("reason-reward"))
        .ledger_reason(Reason::REWARD_REFUND, phrase!("reason-reward-refund"))
        .ledger_reason(Reason::VOID, phrase!("reason-reset"))
        .ledger_reason(Reason::RESET, phrase!("reason-reset"))
        .controls([
            control(lobby::join),
            control(entry::pick_piece),
            control(lobby::leave),
            control(lobby::start),
            control(lobby::seat_computer),
            control(lobby::rematch),
            control(play::press).making_a_move(),
            control(play::press_resign),
            control(resigning::ask).reads_only().private(),
            control(resigning::confirm),
            control(play::peek).reads_only().private(),
            control(cancel).reads_only(),
            control(correct).reads_only().private(),
        ])
        .job::<Deadline>()
        .job::<Redraw>()
        .job::<CloseMessage>()
        .job::<Nudge>()
        .job::<CallPlayers>()
        .job::<ArchiveThread>()
        .job::<Erase>()
        .ledger_reason(Reason::WELCOME, phrase!("reason-welcome"))
        .ledger_reason(Reason::STAKE, phrase!("reason-stake"))
        .ledger_reason(Reason::REFUND, phrase!("reason-refund"))
        .ledger_reason(Reason::POT, phrase!("reason-pot"))
        .ledger_reason(Reason::FEE, phrase!("reason-fee"))
        .ledger_reason(Reason::CUT, phrase!("reason-cut"))
        .ledger_reason(Reason::FORGOTTEN, phrase!("reason-forgotten"))
}

async fn cancel(cx: &mut Context, _: &Request, _: Cancel) -> Result<Reply> {
    Ok(Reply::Update(Message::plain(say!(cx.words, "cancelled"))))
}

async fn correct(cx: &mut Context, request: &Request, Correct { form }: Correct) -> Result<Reply> {
    Ok(Reply::Form(cx.drafts.find(request, form).ok_or_else(|| phrase!("draft-gone"))?))
}

#[async_trait]
impl RunJob for Erase {
    async fn run(&self, cx: &mut Context) -> Result<Option<Outgoing>> {
        cx.tx.erase_server(&cx.directory.storage).await?;
        Ok(None)
    }
}

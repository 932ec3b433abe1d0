//! What becomes of an award whose role can't be given: a purchase is refunded, and a prize becomes a claim.

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use super::rules::{Award, AwardState, REWARD_REFUNDED};
use super::store;
use super::view::role_fault;
use crate::chat::handle::MessageHandle;
use crate::chat::outbox::OutboxItem;
use crate::chat::reply::Message;
use crate::chat::roles::BadRole;
use crate::chat::text::{aside, bold, lines, mention};
use crate::hall::balances::coins;
use crate::hall::{Context, Result, RunJob};
use crate::input::name::Name;
use crate::rules::audit_entry::AuditEntry;
use crate::rules::event::Event;
use crate::rules::ids::{AwardId, MemberKey, RoleId};
use crate::rules::wallet::Item;
use crate::say;
use crate::store::{Job, Priority, Tx};

/// Refunds or converts each of the member's awards that waits for this role. Returns whether there was any.
pub(super) async fn refund_or_open_claim(
    tx: &mut Tx,
    member: MemberKey,
    role: RoleId,
    fault: &BadRole,
) -> Result<bool> {
    let mut waiting = store::awards_of_role(tx, member, role).await?;
    waiting.retain(|award| award.state == AwardState::Giving);
    for award in &waiting {
        let handle = store::handle_for(tx, award.id).await?;
        let what = if award.paid > 0 {
            store::return_to_stock(tx, award);
            tx.gain(member, Item::Coins, award.paid, REWARD_REFUNDED, None).await?;
            "role-refunded"
        } else if *fault == BadRole::AlreadyHeld {
            store::save_award(tx, &Award { state: AwardState::Lapsed, ..award.clone() }, None);
            continue;
        } else {
            store::save_award(tx, &Award { state: AwardState::Owed, ..award.clone() }, None);
            "role-owed"
        };
        let mut notice = notice(what, member, role, fault);
        notice.after("reward", &*award.reward.name);
        tx.publish(Event::Logged(notice));
        if let Some(handle) = handle.filter(|_| *fault != BadRole::MemberLeft) {
            let reward = award.reward.name.clone();
            let job = ReportRoleFault {
                award: award.id,
                member,
                role,
                fault: fault.clone(),
                reward,
                refund: award.paid,
                handle,
            };
            tx.schedule(&job, tx.now);
        }
    }
    Ok(!waiting.is_empty())
}

pub(super) fn notice(what: &str, member: MemberKey, role: RoleId, fault: &BadRole) -> AuditEntry {
    let mut notice = AuditEntry { subject: Some(member), ..AuditEntry::named(what) };
    notice.after("role", role).after("fault", <&str>::from(fault));
    notice
}

/// Tells a member that their role could not be given.
#[derive(Serialize, Deserialize)]
pub struct ReportRoleFault {
    award: AwardId,
    member: MemberKey,
    role: RoleId,
    fault: BadRole,
    reward: Name,
    refund: i64,
    handle: MessageHandle,
}

impl Job for ReportRoleFault {
    const TAG: &'static str = "ReportRoleFault";
    const PRIORITY: Priority = Priority::Background;

    fn name(&self) -> String {
        format!("tell-of-role:{}", self.award)
    }
}

#[async_trait]
impl RunJob for ReportRoleFault {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        let Some(user) = cx.tx.account(self.member).await?.member.user else { return Ok(None) };
        let locale = &cx.locale;
        let reward = bold(&self.reward);
        let text = lines([
            say!(
                locale,
                "reward-not-given",
                member = mention(user),
                reward = reward,
                refund = self.refund,
                coins = coins(self.refund)
            ),
            aside(say!(locale, "reward-for-managers", fault = role_fault(self.role, &self.fault))),
        ]);
        Ok(Some(OutboxItem::edit_or_post(self.handle.clone(), Message::default().calling(vec![user], text))))
    }
}

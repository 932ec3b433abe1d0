//! Brings a member's role on Discord in line with their awards.
//!
//! The awards say whether the member should have the role. A holding says that the bot gave it, and so may take it
//! back. The job stores no progress of its own: each attempt starts from those two, so it is safe to repeat.

use async_trait::async_trait;
use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::rules::{AwardState, Entitlement, Holding, start_waiting_awards};
use super::{refunds, store};
use crate::chat::api_call::{ApiAnswer, ApiCall};
use crate::chat::outbox::OutboxItem;
use crate::chat::request::Request;
use crate::chat::roles::BadRole;
use crate::hall::{Context, Receipt, Result, RunJob};
use crate::rules::event::Event;
use crate::rules::ids::{MemberKey, RoleId, UserId};
use crate::store::{Job, Priority, Tx};

const AFTER_AN_OUTAGE: SignedDuration = SignedDuration::from_mins(10);
const AFTER_A_REFUSAL: SignedDuration = SignedDuration::from_hours(1);

#[derive(Serialize, Deserialize)]
pub struct SyncRole {
    pub member: MemberKey,
    /// The member's user id, kept in the job because a forgotten member's role must still be taken back.
    pub user: UserId,
    pub role: RoleId,
}

/// Repairs the caller's reward roles if they are wrong, for example because the caller left and came back.
pub async fn sync_callers_roles(cx: &mut Context, request: &Request) -> Result<()> {
    let user = request.caller.id;
    let Some(key) = cx.tx.find(user).await? else { return Ok(()) };
    let mut holdings = store::holdings(&mut cx.tx, key).await?;
    holdings.retain(|holding| match holding.retry_at {
        Some(retry_at) => retry_at <= cx.tx.now,
        None => holding.is_given && !request.roles.contains(&holding.role),
    });
    let member = cx.tx.account(key).await?.member.clone();
    if !holdings.is_empty() && !cx.registry.is_banned(&mut cx.tx, &member).await? {
        for Holding { role, .. } in holdings {
            cx.schedule_afterwards(SyncRole { member: key, user, role });
        }
    }
    Ok(())
}

impl Job for SyncRole {
    const TAG: &'static str = "SyncRole";
    const PRIORITY: Priority = Priority::Background;

    fn name(&self) -> String {
        format!("role:{}:{}", self.member, self.role)
    }
}

#[async_trait]
impl RunJob for SyncRole {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        let &Self { member, user, role } = self;
        let awards = store::awards_of_role(&mut cx.tx, member, role).await?;
        let has_new_award = awards.iter().any(|award| award.state == AwardState::Giving);
        let is_ours = store::holding(&mut cx.tx, member, role).await?.is_some();
        let should_have = has_new_award || Entitlement::of(&awards, cx.tx.now) != Entitlement::None;
        let call = match (is_ours, should_have) {
            (true, true) => ApiCall::GiveRole { user, role, managers: cx.tx.settings.manager_role },
            (true, false) => ApiCall::TakeRole { user, role },
            // Check first whether they have the role: if someone else gave it, the bot must never take it back.
            (false, _) if has_new_award => ApiCall::LookUpMember(user),
            (false, _) => return Ok(None),
        };
        Ok(Some(OutboxItem::ApiCall(call)))
    }

    async fn after_sending(&self, cx: &mut Context, receipt: Receipt<'_>) -> Result<()> {
        // The awards changed meanwhile, and the job is about to run again.
        if !receipt.is_complete {
            return Ok(());
        }
        let tx = &mut cx.tx;
        match receipt.answer {
            Some(ApiAnswer::MembersRoles(held)) if held.contains(&self.role) => {
                refunds::refund_or_open_claim(tx, self.member, self.role, &BadRole::AlreadyHeld).await?;
            }
            Some(ApiAnswer::MembersRoles(_)) => {
                store::save_holding(
                    tx,
                    self.member,
                    Holding { role: self.role, is_given: false, retry_at: None },
                );
                tx.schedule(self, tx.now);
            }
            Some(ApiAnswer::RoleGiven) => self.note_given(tx).await?,
            Some(ApiAnswer::RoleTaken) => store::drop_holding(tx, Some(self.member), self.role),
            Some(ApiAnswer::RoleRefused(fault)) => self.note_refused(tx, &fault).await?,
            None => tx.schedule(self, tx.now + AFTER_AN_OUTAGE),
        }
        Ok(())
    }
}

impl SyncRole {
    async fn note_given(&self, tx: &mut Tx) -> Result<()> {
        for award in start_waiting_awards(store::awards_of_role(tx, self.member, self.role).await?, tx.now) {
            store::save_award(tx, &award, None);
        }
        store::save_holding(tx, self.member, Holding { role: self.role, is_given: true, retry_at: None });
        match self.entitlement(tx).await? {
            Entitlement::None => tx.schedule(self, tx.now),
            Entitlement::Until(end) => tx.schedule(self, end),
            Entitlement::ForGood => {}
        }
        Ok(())
    }

    async fn note_refused(&self, tx: &mut Tx, fault: &BadRole) -> Result<()> {
        let had_new_awards = refunds::refund_or_open_claim(tx, self.member, self.role, fault).await?;
        let Some(holding) = store::holding(tx, self.member, self.role).await? else { return Ok(()) };
        let entitlement = self.entitlement(tx).await?;
        match entitlement {
            // An earlier try may have got through with only its answer lost, so the role is taken back.
            Entitlement::None if had_new_awards => {
                tx.schedule(self, tx.now);
                return Ok(());
            }
            Entitlement::Until(end) => tx.schedule(self, end),
            _ => {}
        }
        let is_over = entitlement == Entitlement::None;
        match fault {
            BadRole::MemberLeft if !is_over => return Ok(()),
            BadRole::MemberLeft | BadRole::Deleted => {}
            _ if !holding.is_given => {}
            _ => {
                if holding.retry_at.is_none() && !had_new_awards {
                    let what = if is_over { "role-not-taken" } else { "role-not-restored" };
                    tx.publish(Event::Logged(refunds::notice(what, self.member, self.role, fault)));
                }
                // A forgotten member has no next command at which to try again.
                if tx.account(self.member).await?.member.user.is_some() {
                    store::save_holding(
                        tx,
                        self.member,
                        Holding { retry_at: Some(tx.now + AFTER_A_REFUSAL), ..holding },
                    );
                    return Ok(());
                }
            }
        }
        store::drop_holding(tx, Some(self.member), self.role);
        Ok(())
    }

    async fn entitlement(&self, tx: &mut Tx) -> Result<Entitlement> {
        Ok(Entitlement::of(&store::awards_of_role(tx, self.member, self.role).await?, tx.now))
    }
}

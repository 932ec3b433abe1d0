//! What becomes of rewards when a role is deleted, or a member is forgotten.

use super::roles::SyncRole;
use super::rules::{Award, AwardState, Holding, Reward};
use super::store;
use crate::hall::{Context, Result};
use crate::rules::audit_entry::AuditEntry;
use crate::rules::event::Event;
use crate::rules::ids::{MemberKey, RoleId};
use crate::store::Tx;

pub async fn on_event(cx: &mut Context, event: &Event) -> Result<()> {
    match *event {
        Event::RoleDeleted(role) => take_off_sale(&mut cx.tx, role).await,
        Event::Forgetting { member } => release_forgotten(&mut cx.tx, member).await,
        _ => Ok(()),
    }
}

/// Takes the rewards of a deleted role off sale. Whoever wins one from now on gets a claim.
async fn take_off_sale(tx: &mut Tx, role: RoleId) -> Result<()> {
    store::drop_holding(tx, None, role);
    for reward in store::rewards(tx).await?.into_iter().filter(|reward| reward.role == Some(role)) {
        let mut notice = AuditEntry::named("role-deleted");
        notice.after("reward", &*reward.name).before("price", reward.price);
        tx.publish(Event::Logged(notice));
        store::save_reward(tx, &Reward { role: None, days: None, price: None, ..reward });
    }
    Ok(())
}

/// Ends a forgotten member's awards. Only a permanent role that they bought stays, since nothing would be left
/// to end a timed one or to move a prize.
async fn release_forgotten(tx: &mut Tx, member: MemberKey) -> Result<()> {
    let Some(user) = tx.account(member).await?.member.user else { return Ok(()) };
    for award in store::awards_of_member(tx, member).await? {
        let is_bought_for_good = award.state == AwardState::Given && award.paid > 0 && award.lasts.is_none();
        if let Some(role) = award.role.filter(|_| is_bought_for_good) {
            store::drop_holding(tx, Some(member), role);
        } else if award.state != AwardState::Handed {
            let lasts = award.time_left(tx.now);
            store::save_award(tx, &Award { state: AwardState::Lapsed, lasts, until: None, ..award }, None);
        }
    }
    for Holding { role, .. } in store::holdings(tx, member).await? {
        tx.schedule(&SyncRole { member, user, role }, tx.now);
    }
    Ok(())
}

//! What becomes of rewards when a role is deleted, or a member is forgotten.

use crate::hall::rewards::roles;
use crate::hall::{Context, Result};
use crate::rules::act::Act;
use crate::rules::event::Event;
use crate::rules::ids::{MemberKey, RoleId};
use crate::rules::reward::{Award, AwardState, Holding, Reward};
use crate::store::Tx;

pub async fn hear(cx: &mut Context, event: &Event) -> Result<()> {
    match *event {
        Event::RoleDeleted(role) => take_off_sale(&mut cx.tx, role).await,
        Event::Forgetting { member } => let_go(&mut cx.tx, member).await,
        _ => Ok(()),
    }
}

/// Whoever wins such a reward from now on gets a claim.
async fn take_off_sale(tx: &mut Tx, role: RoleId) -> Result<()> {
    tx.drop_holding(None, role);
    for reward in tx.rewards().await?.into_iter().filter(|reward| reward.role == Some(role)) {
        let mut notice = Act::named("role-deleted");
        notice.after("reward", &*reward.name).before("price", reward.price);
        tx.publish(Event::Logged(notice));
        tx.save_reward(&Reward { role: None, days: None, price: None, ..reward });
    }
    Ok(())
}

/// Timed roles go back, since nothing would be left to end them. Open claims lapse.
async fn let_go(tx: &mut Tx, member: MemberKey) -> Result<()> {
    let Some(user) = tx.account(member).await?.member.user else { return Ok(()) };
    for state in [AwardState::Giving, AwardState::Owed] {
        for award in tx.awards_of_member(member, state).await? {
            tx.save_award(&Award { state: AwardState::Handed, ..award }, None);
        }
    }
    for (role, holding) in tx.holdings(member).await? {
        if holding.for_good > 0 {
            tx.drop_holding(Some(member), role);
        } else {
            tx.save_holding(member, role, Holding::default());
            roles::bring_up_to_date(tx, member, user, role);
        }
    }
    Ok(())
}

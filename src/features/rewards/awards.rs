//! An award's way from the stock to a member, and back.

use async_trait::async_trait;

use super::roles::SyncRole;
use super::store;
use crate::chat::handle::MessageHandle;
use crate::chat::text::bold;
use crate::hall::RewardStock;

use super::rules::{Award, AwardState};
use crate::hall::{Result, ensure};
use crate::localised;
use crate::rules::audit_entry::AuditEntry;
use crate::rules::event::Event;
use crate::rules::ids::{GameId, MemberKey, RewardId};
use crate::rules::member::Member;
use crate::store::Tx;

/// Takes an award from a reward's stock. A game holds it from its opening, whatever becomes of the reward meanwhile.
pub async fn take(tx: &mut Tx, reward: RewardId, game: Option<GameId>, paid: i64) -> Result<Award> {
    let reward = store::reward(tx, reward).await?.ok_or_else(|| localised!("reward-gone"))?;
    ensure(!reward.is_sold_out(), || localised!("reward-sold-out", reward = bold(&reward.name)))?;
    Ok(store::take_from_stock(tx, &reward, game, paid).await?)
}

/// Gives an award to a member. `handle` is where they are told if their role can't be given.
pub fn grant(tx: &mut Tx, award: Award, member: &Member, handle: &MessageHandle) {
    let award = Award { member: Some(member.key), at: tx.now, ..award };
    if let Some((role, user)) = award.role.zip(member.user) {
        store::save_award(tx, &Award { state: AwardState::Giving, ..award }, Some(handle.unposted()));
        tx.schedule(&SyncRole { member: member.key, user, role }, tx.now);
    } else {
        let mut notice = AuditEntry { subject: Some(member.key), ..AuditEntry::named("claim-opened") };
        notice.after("reward", &*award.reward.name);
        tx.publish(Event::Logged(notice));
        store::save_award(tx, &Award { state: AwardState::Owed, ..award }, None);
    }
}

/// Gives the winner one of the awards that a game holds, if any is left.
pub async fn grant_held(tx: &mut Tx, game: GameId, winner: &Member, handle: &MessageHandle) -> Result<()> {
    if let Some(award) =
        store::awards_of_game(tx, game).await?.into_iter().find(|it| it.state == AwardState::Held)
    {
        grant(tx, award, winner, handle);
    }
    Ok(())
}

pub async fn release_held(tx: &mut Tx, game: GameId) -> Result<()> {
    for award in store::awards_of_game(tx, game).await?.iter().filter(|it| it.state == AwardState::Held) {
        store::return_to_stock(tx, award);
    }
    Ok(())
}

/// What a member won in a game, if anything.
pub async fn won_in(tx: &mut Tx, game: GameId, member: MemberKey) -> Result<Option<Award>> {
    Ok(store::awards_of_game(tx, game).await?.into_iter().find(|award| award.member == Some(member)))
}

/// Returns what is left of a member's prize to its game. A prize that is handed over or used up stays theirs.
pub async fn revoke(tx: &mut Tx, game: GameId, member: MemberKey) -> Result<()> {
    let Some(award) = won_in(tx, game, member).await?.filter(|award| award.can_move(tx.now)) else {
        return Ok(());
    };
    let left = award.time_left(tx.now);
    if let Some((role, user)) = award.role.zip(tx.account(member).await?.member.user) {
        // Their later awards of the role no longer wait for this one to end.
        for mut later in store::awards_of_role(tx, member, role).await? {
            if award.until.is_some() && later.until > award.until {
                later.until = later.until.map(|until| until - left.unwrap_or_default());
                store::save_award(tx, &later, None);
            }
        }
        tx.schedule(&SyncRole { member, user, role }, tx.now);
    }
    store::save_award(
        tx,
        &Award { state: AwardState::Held, member: None, lasts: left, until: None, ..award },
        None,
    );
    Ok(())
}

/// Lets the hall's tables be played for a reward.
pub struct Stock;

#[async_trait]
impl RewardStock for Stock {
    async fn hold(&self, tx: &mut Tx, reward: RewardId, game: GameId) -> Result<()> {
        take(tx, reward, Some(game), 0).await.map(drop)
    }

    async fn grant(&self, tx: &mut Tx, game: GameId, winner: &Member, handle: &MessageHandle) -> Result<()> {
        grant_held(tx, game, winner, handle).await
    }

    async fn release(&self, tx: &mut Tx, game: GameId) -> Result<()> {
        release_held(tx, game).await
    }
}

//! Checks of what a member may do: bans, probation, resets and the daily limit on winnings.

use super::error::{Result, ensure};
use super::registry::Registry;
use crate::chat::request::Person;
use crate::chat::text::{bold, escape, relative};
use crate::i18n::LocalisedText;
use crate::localised;
use crate::rules::calendar::Day;
use crate::rules::ids::MemberKey;
use crate::rules::member::{Ban, Member, Probation};
use crate::store::Tx;

pub fn ban_notice(ban: &Ban) -> LocalisedText {
    let reason = ban.reason.as_deref().map_or_else(|| "none".to_owned(), escape);
    match ban.until {
        Some(until) => localised!("banned-until", when = relative(until), reason = reason),
        None => localised!("banned-for-good", reason = reason),
    }
}

/// Refuses a manager by role who acts against someone with the Manage Server permission.
pub fn ensure_outranks(caller: &Person, other: &Person) -> Result<()> {
    ensure(caller.manages_server || !other.manages_server, || {
        localised!("outranked", member = bold(&other.name))
    })
}

/// Refuses during a server reset. Call it before using wallets or places that the reset may not have reached.
pub fn ensure_not_resetting(tx: &Tx) -> Result<()> {
    ensure(!tx.settings.is_resetting, || localised!("server-resetting"))
}

/// Refuses if a member other than the caller is banned. The hall checks the caller itself.
pub async fn ensure_not_banned(tx: &mut Tx, registry: &Registry, member: &Member) -> Result<()> {
    ensure(!registry.is_banned(tx, member).await?, || localised!("other-banned", member = bold(&member.name)))
}

/// Refuses a member on probation. Call it before a stake, a bet, a payment or an entry for a prize.
pub async fn ensure_established(tx: &mut Tx, member: MemberKey) -> Result<()> {
    Err(match tx.probation(member).await? {
        None => return Ok(()),
        Some(Probation { until, has_returned: true }) => {
            localised!("stake-returned-lately", when = relative(until))
        }
        Some(Probation { until, .. }) => {
            localised!("too-new", days = tx.settings.policy.newcomer_days(), when = relative(until))
        }
    }
    .into())
}

/// Refuses a stake or a bet above the server's highest.
pub fn ensure_stake_allowed(tx: &Tx, stake: i64) -> Result<()> {
    let most = tx.settings.policy.max_stake();
    ensure(stake <= most, || localised!("stake-too-high", most = most))
}

pub async fn ensure_room_to_win(tx: &mut Tx, member: &Member) -> Result<()> {
    let has_room = tx.room_to_win(member.key).await? != Some(0);
    ensure(has_room, || {
        let when = relative(Day::of(tx.now, &tx.settings.zone).end);
        localised!(
            "winnings-at-limit",
            member = bold(&member.name),
            limit = tx.settings.policy.winnings_limit(),
            when = when
        )
    })
}

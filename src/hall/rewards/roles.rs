//! Gives a role and takes it back. One job for each member and role brings Discord in line with what is stored.
//!
//! The role is noted as the bot's before it is given, and its days are added only after. So a crash at any
//! step repeats a call that is harmless, adds the days once, and never takes a role that someone else gave.

use crate::hall::balances::coins;
use async_trait::async_trait;
use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::view::role_fault;
use crate::chat::address::Address;
use crate::chat::errand::{Errand, Report};
use crate::chat::reply::Message;
use crate::chat::text::{aside, bold, lines, mention};
use crate::hall::context::Context;
use crate::hall::error::Result;
use crate::hall::jobs::{Outgoing, Receipt, RunJob};
use crate::rules::act::Act;
use crate::rules::event::Event;
use crate::rules::ids::{AwardId, MemberKey, RoleId, UserId};
use crate::rules::name::Name;
use crate::rules::reward::{Award, AwardState, Holding};
use crate::rules::roles::BadRole;
use crate::rules::tags::Reason;
use crate::rules::wallet::Item;
use crate::say;
use crate::store::{Job, StoreError, Tx};

const AFTER_AN_OUTAGE: SignedDuration = SignedDuration::from_mins(10);

#[derive(Clone, Serialize, Deserialize)]
pub struct SettleRole {
    member: MemberKey,
    user: UserId,
    role: RoleId,
    step: Step,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
enum Step {
    Begin,
    Checked { is_held: bool },
    Given,
    Taken,
    Refused(BadRole),
}

pub fn bring_up_to_date(tx: &mut Tx, member: MemberKey, user: UserId, role: RoleId) {
    tx.schedule(&SettleRole { member, user, role, step: Step::Begin }, tx.now);
}

impl Job for SettleRole {
    const TAG: &'static str = "SettleRole";

    fn name(&self) -> String {
        format!("role:{}:{}", self.member, self.role)
    }
}

#[async_trait]
impl RunJob for SettleRole {
    async fn run(&self, cx: &mut Context) -> Result<Option<Outgoing>> {
        let (tx, &Self { member, user, role, .. }) = (&mut cx.tx, self);
        let mut waiting = tx.awards_of_member(member, AwardState::Giving).await?;
        waiting.retain(|award| award.role == Some(role));
        let holding = tx.holding(member, role).await?;
        let errand = match &self.step {
            _ if waiting.is_empty() => return self.wind_down(tx, holding),
            Step::Begin | Step::Taken => Errand::LookAtRoles(user),
            Step::Checked { is_held: true } if holding.is_none() => {
                return self.fail(tx, waiting, holding, &BadRole::AlreadyHeld).await;
            }
            Step::Checked { .. } => {
                tx.save_holding(member, role, holding.unwrap_or_default());
                Errand::GiveRole(user, role)
            }
            Step::Refused(fault) => return self.fail(tx, waiting, holding, fault).await,
            Step::Given => {
                let mut holding = holding.unwrap_or_default();
                for award in waiting {
                    holding.add(award.days, tx.now);
                    tx.save_award(&Award { state: AwardState::Given, ..award }, None);
                }
                tx.save_holding(member, role, holding);
                bring_up_to_date(tx, member, user, role);
                return Ok(None);
            }
        };
        Ok(Some(Outgoing::Errand(errand)))
    }

    async fn after_sending(&self, tx: &mut Tx, receipt: Receipt<'_>) -> Result<(), StoreError> {
        if !receipt.is_complete || !tx.load_settings().await? {
            return Ok(());
        }
        let (step, pause) = match receipt.report {
            Some(Report::Roles { ladder, held }) => {
                let checked = ladder.check(self.role, tx.settings.manager_role);
                let is_held = held.contains(&self.role);
                (checked.map_or_else(Step::Refused, |()| Step::Checked { is_held }), SignedDuration::ZERO)
            }
            Some(Report::RoleGiven) => (Step::Given, SignedDuration::ZERO),
            Some(Report::RoleTaken) => (Step::Taken, SignedDuration::ZERO),
            Some(Report::RoleRefused(fault)) => (Step::Refused(fault), SignedDuration::ZERO),
            None => (Step::Begin, AFTER_AN_OUTAGE),
        };
        tx.schedule(&Self { step, ..self.clone() }, tx.now + pause);
        Ok(())
    }
}

impl SettleRole {
    /// With nothing to give: waits for the days to be over, and then takes the role back.
    fn wind_down(&self, tx: &mut Tx, holding: Option<Holding>) -> Result<Option<Outgoing>> {
        match (holding, &self.step) {
            (None, _) => {}
            (Some(holding), _) if !holding.is_over(tx.now) => {
                if let Some(until) = holding.until.filter(|_| holding.for_good == 0) {
                    tx.schedule(&Self { step: Step::Begin, ..self.clone() }, until);
                }
            }
            (_, Step::Taken | Step::Refused(BadRole::MemberLeft | BadRole::Deleted)) => {
                tx.drop_holding(Some(self.member), self.role);
            }
            (_, Step::Refused(fault)) => {
                tx.drop_holding(Some(self.member), self.role);
                tx.publish(Event::Logged(self.notice("role-not-taken", fault)));
            }
            _ => return Ok(Some(Outgoing::Errand(Errand::TakeRole(self.user, self.role)))),
        }
        Ok(None)
    }

    /// A purchase is refunded, and a prize becomes a claim.
    async fn fail(
        &self,
        tx: &mut Tx,
        awards: Vec<Award>,
        holding: Option<Holding>,
        fault: &BadRole,
    ) -> Result<Option<Outgoing>> {
        for award in awards {
            let (address, is_refunded) = (tx.address_for(award.id).await?, award.paid > 0);
            if is_refunded {
                tx.return_to_stock(&award);
                tx.gain(self.member, Item::Coins, award.paid, Reason::REWARD_REFUND, None).await?;
            } else if *fault == BadRole::AlreadyHeld {
                tx.save_award(&Award { state: AwardState::Given, ..award }, None);
                continue;
            } else {
                tx.save_award(&Award { state: AwardState::Owed, ..award.clone() }, None);
            }
            let mut notice = self.notice(if is_refunded { "role-refunded" } else { "role-owed" }, fault);
            notice.after("reward", &*award.reward.name);
            tx.publish(Event::Logged(notice));
            if let Some(address) = address.filter(|_| *fault != BadRole::MemberLeft) {
                let (member, role, fault, reward) =
                    (self.member, self.role, fault.clone(), award.reward.name);
                tx.schedule(
                    &TellOfRole { award: award.id, member, role, fault, reward, refund: award.paid, address },
                    tx.now,
                );
            }
        }
        if holding == Some(Holding::default()) {
            tx.drop_holding(Some(self.member), self.role);
        }
        bring_up_to_date(tx, self.member, self.user, self.role);
        Ok(None)
    }

    fn notice(&self, what: &str, fault: &BadRole) -> Act {
        let mut notice = Act { subject: Some(self.member), ..Act::named(what) };
        notice.after("role", self.role).after("fault", <&str>::from(fault));
        notice
    }
}

/// Tells a member that their role could not be given.
#[derive(Serialize, Deserialize)]
pub struct TellOfRole {
    award: AwardId,
    member: MemberKey,
    role: RoleId,
    fault: BadRole,
    reward: Name,
    refund: i64,
    address: Address,
}

impl Job for TellOfRole {
    const TAG: &'static str = "TellOfRole";

    fn name(&self) -> String {
        format!("tell-of-role:{}", self.award)
    }
}

#[async_trait]
impl RunJob for TellOfRole {
    async fn run(&self, cx: &mut Context) -> Result<Option<Outgoing>> {
        let Some(user) = cx.tx.account(self.member).await?.member.user else { return Ok(None) };
        let (words, reward) = (&cx.words, bold(&self.reward));
        let text = lines([
            say!(
                words,
                "reward-not-given",
                member = mention(user),
                reward = reward,
                refund = self.refund,
                coins = coins(self.refund)
            ),
            aside(say!(words, "reward-for-managers", fault = role_fault(self.role, &self.fault))),
        ]);
        Ok(Some(Outgoing::edit_or_post(self.address.clone(), Message::default().calling(vec![user], text))))
    }
}

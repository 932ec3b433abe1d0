//! Which roles may be a reward, so that no reward is a way to a moderator's powers.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::rules::ids::{RoleId, UserId};

/// A server's roles, as Discord has just listed them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoleHierarchy {
    pub rungs: Vec<RankedRole>,
    pub everyone: RoleId,
    pub owner: UserId,
    pub bots_roles: Vec<RoleId>,
    pub bot_manages_roles: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RankedRole {
    pub role: RoleId,
    pub position: i64,
    pub is_managed: bool,
    /// Its permissions beyond @everyone's and the harmless ones, as Discord names them.
    pub powers: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum BadRole {
    Everyone,
    Managers,
    Managed,
    Powerful(Vec<String>),
    BotLacksPermission,
    AboveBot,
    AboveManager,
    /// The server demands two-factor authentication, which the bot's owner lacks.
    TwoFactor,
    /// Discord refused for a reason that Ludus doesn't know.
    Refused,
    Deleted,
    MemberLeft,
    /// The member has the role from someone else, so it is not the bot's to sell.
    AlreadyHeld,
}

impl RoleHierarchy {
    /// Checks that a role is safe to give as a reward. A role that is not listed is left for Discord to refuse.
    pub fn check(&self, role: RoleId, managers: Option<RoleId>) -> Result<(), BadRole> {
        let fault = match self.rung(role) {
            _ if role == self.everyone => BadRole::Everyone,
            _ if Some(role) == managers => BadRole::Managers,
            Some(rung) if rung.is_managed => BadRole::Managed,
            Some(rung) if !rung.powers.is_empty() => BadRole::Powerful(rung.powers.clone()),
            _ => return self.check_bot(role),
        };
        Err(fault)
    }

    /// Whether Discord lets the bot give and take the role.
    pub fn check_bot(&self, role: RoleId) -> Result<(), BadRole> {
        if !self.bot_manages_roles {
            return Err(BadRole::BotLacksPermission);
        }
        self.is_below(role, &self.bots_roles).then_some(()).ok_or(BadRole::AboveBot)
    }

    pub fn check_manager(
        &self,
        role: RoleId,
        manager: UserId,
        their_roles: &[RoleId],
    ) -> Result<(), BadRole> {
        (manager == self.owner || self.is_below(role, their_roles)).then_some(()).ok_or(BadRole::AboveManager)
    }

    fn is_below(&self, role: RoleId, held: &[RoleId]) -> bool {
        // At one position the older role, which has the lower id, is the higher.
        let rank = |role| self.rung(role).map(|rung| (rung.position, Reverse(rung.role)));
        let highest = held.iter().filter_map(|&role| rank(role)).max();
        rank(role).is_none_or(|rank| Some(rank) < highest)
    }

    fn rung(&self, role: RoleId) -> Option<&RankedRole> {
        self.rungs.iter().find(|rung| rung.role == role)
    }
}

//! A server's roles, and Discord's rules for giving them.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

use ludus::chat::api_call::{ApiAnswer, ApiCall};
use ludus::chat::roles::{BadRole, RankedRole, RoleHierarchy};
use ludus::rules::ids::{RoleId, UserId};

use super::{SERVER, person};

pub const VIP: RoleId = RoleId(50);
pub const MODERATORS: RoleId = RoleId(51);
/// Above the bot's own.
pub const HIGH: RoleId = RoleId(52);
const BOTS: RoleId = RoleId(53);

pub struct Roles {
    pub rungs: RefCell<Vec<RankedRole>>,
    pub held: RefCell<BTreeSet<(UserId, RoleId)>>,
    pub departed: RefCell<Vec<UserId>>,
    pub bot_manages_roles: Cell<bool>,
}

impl Default for Roles {
    fn default() -> Self {
        let rung = |(role, position)| RankedRole {
            role,
            position,
            is_managed: role == BOTS,
            powers: Vec::from_iter((role == MODERATORS).then(|| "ban members".to_owned())),
        };
        let rungs = [(VIP, 1), (RoleId(77), 2), (MODERATORS, 3), (BOTS, 4), (HIGH, 5)].map(rung).to_vec();
        Self {
            rungs: rungs.into(),
            held: RefCell::default(),
            departed: RefCell::default(),
            bot_manages_roles: true.into(),
        }
    }
}

impl Roles {
    /// Caesar owns the server.
    pub fn ladder(&self) -> RoleHierarchy {
        RoleHierarchy {
            rungs: self.rungs.borrow().clone(),
            everyone: RoleId(SERVER.0),
            owner: person("Caesar").id,
            bots_roles: vec![BOTS],
            bot_manages_roles: self.bot_manages_roles.get(),
        }
    }

    pub fn of(&self, user: UserId) -> Vec<RoleId> {
        self.held.borrow().iter().filter(|(holder, _)| *holder == user).map(|(_, role)| *role).collect()
    }

    pub fn run(&self, call: &ApiCall) -> ApiAnswer {
        let done = match *call {
            ApiCall::LookUpMember(user) => {
                self.ensure_present(user).map(|()| ApiAnswer::MembersRoles(self.of(user)))
            }
            ApiCall::GiveRole { user, role, managers } => self
                .ladder()
                .check(role, managers)
                .and_then(|()| self.set(user, role, true))
                .map(|()| ApiAnswer::RoleGiven),
            ApiCall::TakeRole { user, role } => self
                .ladder()
                .check_bot(role)
                .and_then(|()| self.set(user, role, false))
                .map(|()| ApiAnswer::RoleTaken),
            _ => unreachable!(),
        };
        done.unwrap_or_else(ApiAnswer::RoleRefused)
    }

    /// Leaving a server drops all of a member's roles.
    pub fn leave(&self, user: UserId) {
        self.departed.borrow_mut().push(user);
        self.held.borrow_mut().retain(|(holder, _)| *holder != user);
    }

    pub fn rejoin(&self, user: UserId) {
        self.departed.borrow_mut().retain(|departed| *departed != user);
    }

    fn ensure_present(&self, user: UserId) -> Result<(), BadRole> {
        if self.departed.borrow().contains(&user) { Err(BadRole::MemberLeft) } else { Ok(()) }
    }

    fn set(&self, user: UserId, role: RoleId, is_held: bool) -> Result<(), BadRole> {
        self.ensure_present(user)?;
        self.rungs.borrow().iter().find(|it| it.role == role).ok_or(BadRole::Deleted)?;
        let mut held = self.held.borrow_mut();
        held.remove(&(user, role));
        held.extend(is_held.then_some((user, role)));
        Ok(())
    }
}

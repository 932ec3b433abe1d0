//! A server's roles, and Discord's rules for giving them.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

use ludus::chat::errand::{Errand, Report};
use ludus::rules::ids::{RoleId, UserId};
use ludus::rules::roles::{BadRole, RoleLadder, Rung};

use super::{SERVER, person};

pub const VIP: RoleId = RoleId(50);
pub const MODERATORS: RoleId = RoleId(51);
/// Above the bot's own.
pub const HIGH: RoleId = RoleId(52);
const BOTS: RoleId = RoleId(53);

pub struct Roles {
    pub rungs: RefCell<Vec<Rung>>,
    pub held: RefCell<BTreeSet<(UserId, RoleId)>>,
    pub departed: RefCell<Vec<UserId>>,
    pub bot_manages_roles: Cell<bool>,
}

impl Default for Roles {
    fn default() -> Self {
        let rung = |(role, position)| Rung {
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
    pub fn ladder(&self) -> RoleLadder {
        RoleLadder {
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

    pub fn run(&self, errand: &Errand) -> Report {
        let (Errand::LookAtRoles(user) | Errand::GiveRole(user, _) | Errand::TakeRole(user, _)) = *errand
        else {
            unreachable!()
        };
        let position = |role| self.rungs.borrow().iter().find(|it| it.role == role).map(|it| it.position);
        match *errand {
            _ if self.departed.borrow().contains(&user) => Report::RoleRefused(BadRole::MemberLeft),
            Errand::GiveRole(_, role) | Errand::TakeRole(_, role) if position(role).is_none() => {
                Report::RoleRefused(BadRole::Deleted)
            }
            Errand::GiveRole(_, role) | Errand::TakeRole(_, role) if position(role) >= position(BOTS) => {
                Report::RoleRefused(BadRole::AboveBot)
            }
            Errand::GiveRole(_, role) => {
                self.held.borrow_mut().insert((user, role));
                Report::RoleGiven
            }
            Errand::TakeRole(_, role) => {
                self.held.borrow_mut().remove(&(user, role));
                Report::RoleTaken
            }
            _ => Report::Roles { ladder: self.ladder(), held: self.of(user) },
        }
    }
}

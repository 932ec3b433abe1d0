//! Roles, who has them from the bot, and Discord's rules for giving one. Every server has the cast's roles.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};

use serde_json::{Value, json};

use super::cast;
use super::people::{BOTS_ROLE, Member, permissions};
use super::recent::Recent;
use super::refusal::Refusal;

const REMEMBERED: usize = 100_000;

pub struct Roles {
    /// The roles that the bot has given, by member.
    given: Recent<u64, Vec<u64>>,
    /// Positions that differ from the cast's, by role.
    pub positions: HashMap<u64, usize>,
    pub permissions: HashMap<u64, u64>,
    /// Permission overwrites: a channel, a role, and what that role may do there.
    pub overwrites: Vec<(u64, u64, u64)>,
    pub departed: HashSet<u64>,
    pub requires_two_factor: bool,
}

impl Roles {
    pub fn new() -> Self {
        Self {
            given: Recent::new(REMEMBERED),
            positions: HashMap::new(),
            permissions: HashMap::new(),
            overwrites: Vec::new(),
            departed: HashSet::new(),
            requires_two_factor: false,
        }
    }

    pub fn add_to(&self, mut member: Member) -> Member {
        let given =
            self.given.get(&member.id).into_iter().flatten().filter(|role| !member.roles.contains(role));
        member.roles.extend(given.copied().collect::<Vec<_>>());
        member
    }

    pub fn set(
        &mut self,
        member: u64,
        role: u64,
        is_held: bool,
        app_permissions: u64,
    ) -> Result<(), Refusal> {
        self.ensure_present(member)?;
        // At one position the lower id is the higher role.
        let rank = |role| self.position(role).map(|position| (position, Reverse(role)));
        rank(role).ok_or(Refusal::UnknownRole)?;
        if app_permissions & permissions::MANAGE_ROLES == 0 || rank(role) >= rank(BOTS_ROLE) {
            return Err(Refusal::MissingPermissions);
        }
        if self.requires_two_factor {
            return Err(Refusal::TwoFactorRequired);
        }
        let mut roles = self.given.get(&member).cloned().unwrap_or_default();
        roles.retain(|held| *held != role);
        roles.extend(is_held.then_some(role));
        self.given.insert(member, roles);
        Ok(())
    }

    /// Removes a member from the server, which drops the roles that the bot gave them.
    pub fn leave(&mut self, member: u64) {
        self.departed.insert(member);
        self.given.insert(member, Vec::new());
    }

    pub fn ensure_present(&self, member: u64) -> Result<(), Refusal> {
        if self.departed.contains(&member) { Err(Refusal::UnknownMember) } else { Ok(()) }
    }

    pub fn listed(&self, server: u64, app_permissions: u64) -> Vec<Value> {
        let mut everyone = self.json(server, app_permissions);
        everyone["name"] = "@everyone".into();
        everyone["position"] = 0.into();
        let ids: BTreeSet<u64> =
            cast::ROLES.iter().map(|(id, _)| id).chain(self.positions.keys()).copied().collect();
        [everyone].into_iter().chain(ids.into_iter().map(|id| self.json(id, app_permissions))).collect()
    }

    /// A role as Discord describes it. An unknown id gives a harmless role at the bottom.
    pub fn json(&self, id: u64, app_permissions: u64) -> Value {
        let name = cast::ROLES.iter().find(|(role, _)| *role == id).map_or("Role", |(_, name)| name);
        let permissions = self.permissions.get(&id).copied().unwrap_or(match id {
            BOTS_ROLE => app_permissions,
            cast::MODERATORS => permissions::USUAL | permissions::BAN_MEMBERS,
            _ => permissions::USUAL,
        });
        json!({
            "id": id.to_string(), "name": name, "permissions": permissions.to_string(),
            "position": self.position(id).unwrap_or(1),
            "color": 0, "colors": { "primary_color": 0, "secondary_color": null, "tertiary_color": null },
            "hoist": false, "managed": id == BOTS_ROLE, "mentionable": id == cast::MENTIONABLE, "flags": 0,
        })
    }

    fn position(&self, role: u64) -> Option<usize> {
        let in_cast = cast::ROLES.iter().position(|(id, _)| *id == role).map(|index| index + 1);
        self.positions.get(&role).copied().or(in_cast)
    }
}

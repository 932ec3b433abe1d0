//! The roles that the bot has given, and Discord's rules for giving one. Every server has the cast's roles.

use serde_json::{Value, json};

use super::cast;
use super::people::{BOTS_ROLE, Member, permissions};
use super::recent::Recent;
use super::refusal::Refusal;

const REMEMBERED: usize = 100_000;

/// By member.
pub struct GivenRoles(Recent<u64, Vec<u64>>);

impl GivenRoles {
    pub fn new() -> Self {
        Self(Recent::new(REMEMBERED))
    }

    pub fn add_to(&self, mut member: Member) -> Member {
        let given = self.0.get(&member.id).into_iter().flatten().filter(|role| !member.roles.contains(role));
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
        let place = position(role).ok_or(Refusal::UnknownRole)?;
        if app_permissions & permissions::MANAGE_ROLES == 0 || Some(place) >= position(BOTS_ROLE) {
            return Err(Refusal::MissingPermissions);
        }
        let mut roles = self.0.get(&member).cloned().unwrap_or_default();
        roles.retain(|held| *held != role);
        roles.extend(is_held.then_some(role));
        self.0.insert(member, roles);
        Ok(())
    }
}

fn position(role: u64) -> Option<usize> {
    cast::ROLES.iter().position(|(id, _)| *id == role).map(|index| index + 1)
}

pub fn listed(server: u64, app_permissions: u64) -> Vec<Value> {
    let mut everyone = role_json(server, app_permissions);
    (everyone["name"], everyone["position"]) = ("@everyone".into(), 0.into());
    [everyone].into_iter().chain(cast::ROLES.map(|(id, _)| role_json(id, app_permissions))).collect()
}

/// An unknown role is a harmless one at the bottom.
pub fn role_json(id: u64, app_permissions: u64) -> Value {
    let name = cast::ROLES.iter().find(|(role, _)| *role == id).map_or("Role", |(_, name)| name);
    let permissions = match id {
        BOTS_ROLE => app_permissions,
        cast::MODERATORS => permissions::USUAL | permissions::BAN_MEMBERS,
        _ => permissions::USUAL,
    };
    json!({
        "id": id.to_string(), "name": name, "permissions": permissions.to_string(), "position": position(id).unwrap_or(1),
        "color": 0, "colors": { "primary_color": 0, "secondary_color": null, "tertiary_color": null },
        "hoist": false, "managed": id == BOTS_ROLE, "mentionable": id == cast::MENTIONABLE, "flags": 0,
    })
}

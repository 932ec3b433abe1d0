//! The slash commands that the bot has registered.

use std::collections::BTreeMap;

use serde_json::Value;

use super::message::{items, text};
use super::people::Member;
use super::refusal::Refusal;
use super::{APPLICATION, limits, snowflake};

/// Options of this type and below are subcommands and their groups.
const SUBCOMMAND_GROUP: u64 = 2;
const ENTRY_POINT: u64 = 4;

/// A command that can be run, such as `setup show`.
pub struct Command {
    /// The id of its top-level command.
    pub id: u64,
    pub description: String,
    pub description_localizations: Value,
    pub options: Vec<Value>,
    permissions: Option<u64>,
}

impl Command {
    pub fn is_shown_to(&self, member: &Member) -> bool {
        // An empty set leaves a command to administrators, and nobody here is one.
        self.permissions.is_none_or(|needed| needed != 0 && member.permissions & needed == needed)
    }
}

#[derive(Default)]
pub struct Commands {
    pub registered: Option<Vec<Value>>,
    pub entry_point: Option<Value>,
    pub by_path: BTreeMap<String, Command>,
}

impl Commands {
    pub fn overwrite(&mut self, declared: &Value) -> Result<Vec<Value>, Refusal> {
        let (entry_points, mut registered): (Vec<_>, Vec<_>) =
            items(declared).iter().cloned().partition(|command| command["type"] == ENTRY_POINT);
        if self.entry_point.is_some() && entry_points.is_empty() {
            return Err(Refusal::EntryPointLeftOut);
        }
        limits::commands(&registered.clone().into())?;
        self.by_path.clear();
        for command in &mut registered {
            // As on Discord, a command keeps its id for as long as it keeps its name.
            let known = self.registered.iter().flatten().find(|known| known["name"] == command["name"]);
            let id = known.and_then(|known| snowflake::read(&known["id"])).unwrap_or_else(snowflake::next);
            self.add("", command, id, snowflake::read(&command["default_member_permissions"]));
            command["id"] = id.to_string().into();
            command["version"] = id.to_string().into();
            command["application_id"] = APPLICATION.to_string().into();
            command["type"] = 1.into();
        }
        registered.extend(entry_points);
        self.registered = Some(registered.clone());
        Ok(registered)
    }

    fn add(&mut self, above: &str, declared: &Value, id: u64, permissions: Option<u64>) {
        let path = format!("{above} {}", text(&declared["name"])).trim_start().to_owned();
        let options = items(&declared["options"]);
        if options.iter().any(|option| option["type"].as_u64().is_some_and(|kind| kind <= SUBCOMMAND_GROUP)) {
            options.iter().for_each(|below| self.add(&path, below, id, permissions));
        } else {
            let description = text(&declared["description"]).to_owned();
            let description_localizations = declared["description_localizations"].clone();
            let options = options.to_vec();
            self.by_path
                .insert(path, Command { id, description, description_localizations, options, permissions });
        }
    }
}

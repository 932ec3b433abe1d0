//! From serenity's interactions to our requests.

use jiff::Timestamp;
use serenity::all::{
    self as model, ActionRowComponent, ChannelType, CommandData, CommandDataOptionValue as Given,
    ComponentInteractionDataKind, Interaction, PartialChannel, Permissions, User,
};

use crate::chat::address::Token;
use crate::chat::request::{Call, Input, OptionValue, Person, Request, Venue};
use crate::chat::text::shorten;
use crate::rules::ids::{ChannelId, InteractionId, MessageId, RoleId, ServerId, UserId};
use crate::rules::name::{LONGEST, is_control, is_visible};

/// serenity has three types of interaction with the same fields and no trait for them.
macro_rules! request {
    ($from:ident, $at:expr, $source:expr, $input:expr) => {{
        let member = $from.member.as_ref();
        let rights = member.and_then(|member| member.permissions).unwrap_or_default();
        Request {
            id: InteractionId($from.id.get() as i64),
            at: $at,
            server: $from.guild_id.map(|id| ServerId(id.get() as i64)),
            venue: venue($from.channel_id, $from.channel.as_ref()),
            caller: person(&$from.user, member.and_then(|member| member.nick.as_deref())),
            manages_server: rights.intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR),
            roles: member
                .iter()
                .flat_map(|member| &member.roles)
                .map(|role| RoleId(role.get() as i64))
                .collect(),
            may_attach: $from
                .app_permissions
                .is_none_or(|ours| ours.intersects(Permissions::ATTACH_FILES | Permissions::ADMINISTRATOR)),
            source: $source.map(|id: model::MessageId| MessageId(id.get() as i64)),
            input: $input,
            token: Token($from.token),
        }
    }};
}

/// serenity's own way copies the whole payload into a tree first, just to read its type.
pub fn parse(json: &str) -> serde_json::Result<Interaction> {
    #[derive(serde::Deserialize)]
    struct Typed {
        r#type: model::InteractionType,
    }
    match serde_json::from_str::<Typed>(json)?.r#type {
        model::InteractionType::Command => serde_json::from_str(json).map(Interaction::Command),
        model::InteractionType::Autocomplete => serde_json::from_str(json).map(Interaction::Autocomplete),
        model::InteractionType::Component => serde_json::from_str(json).map(Interaction::Component),
        _ => serde_json::from_str(json),
    }
}

pub fn request(interaction: Interaction, at: Timestamp) -> Option<Request> {
    Some(match interaction {
        Interaction::Command(from) => request!(from, at, None, Input::Command(call(&from.data))),
        Interaction::Autocomplete(from) => {
            let (option, typed) =
                from.data.autocomplete().map(|focus| (focus.name.to_owned(), focus.value.to_owned()))?;
            request!(from, at, None, Input::Autocomplete { call: call(&from.data), option, typed })
        }
        Interaction::Component(from) => {
            let values = match from.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => values,
                _ => Vec::new(),
            };
            request!(from, at, Some(from.message.id), Input::Control { id: from.data.custom_id, values })
        }
        Interaction::Modal(from) => {
            let filled = |field| match field {
                ActionRowComponent::InputText(text) => Some(text.value.unwrap_or_default()),
                _ => None,
            };
            let values =
                from.data.components.into_iter().flat_map(|row| row.components).filter_map(filled).collect();
            request!(
                from,
                at,
                from.message.map(|message| message.id),
                Input::Control { id: from.data.custom_id, values }
            )
        }
        _ => return None,
    })
}

fn call(data: &CommandData) -> Call {
    let (subcommand, options) = match data.options.first().map(|first| (&first.name, &first.value)) {
        Some((name, Given::SubCommand(options))) => (name.clone(), options),
        _ => (String::new(), &data.options),
    };
    let value = |given: &Given| {
        let resolved = &data.resolved;
        Some(match given {
            Given::String(text) => OptionValue::Text(text.clone()),
            Given::Integer(number) => OptionValue::Integer(*number),
            Given::Boolean(flag) => OptionValue::Boolean(*flag),
            Given::Role(role) => OptionValue::Role(RoleId(role.get() as i64)),
            Given::Channel(id) => OptionValue::Channel(venue(*id, resolved.channels.get(id))),
            Given::User(id) => OptionValue::Person(person(
                resolved.users.get(id)?,
                resolved.members.get(id).and_then(|m| m.nick.as_deref()),
            )),
            _ => return None,
        })
    };
    let options =
        options.iter().filter_map(|option| Some((option.name.clone(), value(&option.value)?))).collect();
    Call { command: data.name.clone(), subcommand, options }
}

fn venue(id: model::ChannelId, channel: Option<&PartialChannel>) -> Venue {
    // An ordinary channel's parent is only its category.
    let is_thread = |channel: &&PartialChannel| {
        matches!(
            channel.kind,
            ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread
        )
    };
    let home = channel.filter(is_thread).and_then(|thread| thread.parent_id).unwrap_or(id);
    Venue { channel: ChannelId(id.get() as i64), home: ChannelId(home.get() as i64) }
}

/// The name that the server knows them by, unless nothing of it would show.
fn person(user: &User, nick: Option<&str>) -> Person {
    let shown =
        [nick, user.global_name.as_deref()].into_iter().flatten().find(|name| name.chars().any(is_visible));
    let name: String = shown.unwrap_or(&user.name).chars().filter(|&c| !is_control(c)).collect();
    Person { id: UserId(user.id.get() as i64), name: shorten(name.trim(), 2 * LONGEST), is_bot: user.bot }
}

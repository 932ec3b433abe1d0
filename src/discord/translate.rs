//! Translates Discord's interactions into our requests.

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::Value;
use serenity::all::{
    self as model, ChannelType, CommandOptionType, InteractionType, MessageFlags, Permissions,
};

use super::interaction::{
    Data, Interaction, Resolved, WireChannel, WireMember, WireMessage, WireOption, WireUser,
};
use crate::chat::attachment::Attachment;
use crate::chat::markup;
use crate::chat::request::{Call, Channel, Input, OptionValue, Person, Request, Role, Venue};
use crate::chat::text::shorten;
use crate::input::name::{MAX_NAME_LEN, is_control, is_visible};
use crate::rules::avatar::Avatar;
use crate::rules::ids::{ChannelId, InteractionId, MessageId, RoleId, ServerId, UserId};

/// Discord's media channel, a kind of forum that serenity has no name for.
const MEDIA: ChannelType = ChannelType::Unknown(16);
const THREADS: Permissions = Permissions::CREATE_PUBLIC_THREADS.union(Permissions::SEND_MESSAGES_IN_THREADS);

/// Builds the request, or returns `None` if the interaction lacks a part that Ludus needs.
pub fn request(from: Interaction, at: Timestamp) -> Option<Request> {
    let member = from.member.as_ref();
    let user = member.and_then(|member| member.user.as_ref()).or(from.user.as_ref())?;

    let channel = from.channel.as_ref();
    let is_private = |it: &WireMessage| it.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    // A modal that was reopened from a private refusal must not draw a board over that message.
    let source = from.message.filter(|message| !(from.kind == InteractionType::Modal && is_private(message)));
    let venue = venue(from.channel_id.or(channel.map(|channel| channel.id))?, channel);

    let server = from.guild_id.map(|id| ServerId(id.get() as i64));
    let bot_may = |needed| allows(from.app_permissions, needed);
    let thread = channel.and_then(|channel| channel.thread_metadata.as_ref());
    Some(Request {
        id: InteractionId(from.id.get() as i64),
        at,
        server,
        venue,
        caller: person(user, member, server),
        callers_locale_code: from.locale.unwrap_or_default(),
        servers_locale_code: from.guild_locale.unwrap_or_default(),

        manages_roles: has(member, Permissions::MANAGE_ROLES),
        role_hierarchy: None,
        roles: member.iter().flat_map(|member| &member.roles).map(|role| RoleId(role.get() as i64)).collect(),
        may_attach: bot_may(Permissions::ATTACH_FILES),
        may_post: bot_may(needed_to_post(venue) | Permissions::EMBED_LINKS),
        is_in_locked_thread: thread.is_some_and(|thread| thread.locked && thread.archived),
        may_open_threads: channel.is_some_and(|channel| channel.kind == Some(ChannelType::Text))
            && bot_may(Permissions::VIEW_CHANNEL | Permissions::EMBED_LINKS | THREADS),
        source_is_private: source.as_ref().is_some_and(is_private),
        source_attachments: source.as_ref().map(WireMessage::attachment_ids).unwrap_or_default(),
        source: source.map(|message| MessageId(message.id.get() as i64)),
        input: input(from.kind, from.data, server)?,
        token: from.token,
    })
}

fn has(member: Option<&WireMember>, right: Permissions) -> bool {
    member
        .and_then(|member| member.permissions)
        .is_some_and(|own| own.intersects(right | Permissions::ADMINISTRATOR))
}

/// Whether the bot has the needed permissions. If Discord does not say, it assumes so and tries.
fn allows(granted: Option<Permissions>, needed: Permissions) -> bool {
    granted.is_none_or(|granted| granted.contains(needed) || granted.contains(Permissions::ADMINISTRATOR))
}

fn needed_to_post(venue: Venue) -> Permissions {
    let is_thread = venue.channel != venue.parent_channel;
    Permissions::VIEW_CHANNEL
        | if is_thread { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES }
}

fn input(kind: InteractionType, data: Data, server: Option<ServerId>) -> Option<Input> {
    let resolved = data.resolved.unwrap_or_default();
    if let Some(id) = data.custom_id {
        let typed =
            data.components.into_iter().flatten().map(|label| label.component.value.unwrap_or_default());
        let values = data.values.into_iter().flatten().chain(typed.map(|text| plain(&text, &resolved)));
        return Some(Input::Component { id, values: values.collect() });
    }
    let mut options = data.options.unwrap_or_default();
    let mut subcommand = String::new();
    if let Some(below) = options.pop_if(|option| option.kind == CommandOptionType::SubCommand) {
        subcommand = below.name;
        options = below.options.unwrap_or_default();
    }
    let (focused, given): (Vec<_>, Vec<_>) = options.into_iter().partition(|it| it.focused == Some(true));
    let options =
        given.iter().filter_map(|option| Some((option.name.clone(), value(option, &resolved, server)?)));
    let call = Call { command: data.name?, subcommand, options: options.collect() };
    if kind != InteractionType::Autocomplete {
        return Some(Input::Command(call));
    }
    let WireOption { name, value, .. } = focused.into_iter().next()?;
    Some(Input::Autocomplete {
        call,
        option: name,
        typed: plain(value.as_str().unwrap_or_default(), &resolved),
    })
}

fn value(option: &WireOption, resolved: &Resolved, server: Option<ServerId>) -> Option<OptionValue> {
    fn id<'a, T: Deserialize<'a>>(value: &'a Value) -> Option<T> {
        T::deserialize(value).ok()
    }
    let given = &option.value;
    Some(match option.kind {
        CommandOptionType::String => OptionValue::Text(plain(given.as_str()?, resolved)),
        CommandOptionType::Integer => OptionValue::Integer(given.as_i64()?),
        CommandOptionType::Boolean => OptionValue::Boolean(given.as_bool()?),
        CommandOptionType::Role => {
            let role: model::RoleId = id(given)?;
            let is_mentionable = resolved.roles.get(&role).is_some_and(|it| it.mentionable == Some(true));
            OptionValue::Role(Role { id: RoleId(role.get() as i64), is_mentionable })
        }
        CommandOptionType::Attachment => {
            let file = resolved.attachments.get(&id(given)?)?;
            OptionValue::File(Attachment { url: file.url.clone(), size: file.size, downloader: None })
        }
        CommandOptionType::Channel => {
            let channel = resolved.channels.get(&id(given)?);
            let venue = venue(id(given)?, channel);
            let holds_only_threads =
                matches!(channel.and_then(|it| it.kind), Some(ChannelType::Forum | MEDIA));
            let may_post = allows(channel.and_then(|it| it.app_permissions), needed_to_post(venue));
            OptionValue::Channel(Channel { venue, may_post: may_post && !holds_only_threads })
        }
        CommandOptionType::User => OptionValue::Person(resolved_person(id(given)?, resolved, server)?),
        _ => return None,
    })
}

fn plain(typed: &str, resolved: &Resolved) -> String {
    markup::to_plain(typed, |user| Some(resolved_person(user.parse().ok()?, resolved, None)?.name))
}

fn resolved_person(id: model::UserId, resolved: &Resolved, server: Option<ServerId>) -> Option<Person> {
    Some(person(resolved.users.get(&id)?, resolved.members.get(&id), server))
}

fn venue(id: model::ChannelId, channel: Option<&WireChannel>) -> Venue {
    // An ordinary channel's parent is only its category.
    let is_thread = |channel: &&WireChannel| {
        matches!(
            channel.kind,
            Some(ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
        )
    };
    let parent_channel = channel.filter(is_thread).and_then(|thread| thread.parent_id).unwrap_or(id);
    Venue { channel: ChannelId(id.get() as i64), parent_channel: ChannelId(parent_channel.get() as i64) }
}

/// Builds a `Person`, named by nickname, display name or username: the first that has a visible character.
fn person(user: &WireUser, member: Option<&WireMember>, server: Option<ServerId>) -> Person {
    let nick = member.and_then(|member| member.nick.as_deref());
    let shown =
        [nick, user.global_name.as_deref()].into_iter().flatten().find(|name| name.chars().any(is_visible));
    let name: String = shown.unwrap_or(&user.username).chars().filter(|&c| !is_control(c)).collect();
    let is_bot = user.bot == Some(true);
    let id = UserId(user.id.get() as i64);
    let joined_at = member.and_then(|it| it.joined_at.as_str()?.parse().ok());
    let in_this_server = member.and_then(|it| Avatar::new(it.avatar.as_deref()?, Some(server?)));
    Person {
        id,
        name: shorten(name.trim(), 2 * MAX_NAME_LEN),
        avatar: in_this_server.or_else(|| Avatar::new(user.avatar.as_deref()?, None)),
        is_bot,
        manages_server: has(member, Permissions::MANAGE_GUILD),
        arrived_at: id.created().max(joined_at.unwrap_or_default()),
    }
}

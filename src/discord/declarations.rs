//! Our commands, as Discord registers them.

use serde_json::{Value, json};
use serenity::all::{
    ChannelType, CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};

use crate::hall::{Accepts, Command, Parameter};
use crate::words::Words;

/// A slash command, for servers that installed the bot.
pub fn declare(words: &Words, command: &Command) -> Value {
    let mut declared = CreateCommand::new(&command.name)
        .description(words.describe_command(&command.name, None))
        .kind(CommandType::ChatInput)
        .contexts(vec![InteractionContext::Guild])
        .integration_types(vec![InstallationContext::Guild]);
    if command.for_managers {
        declared = declared.default_member_permissions(Permissions::MANAGE_GUILD);
    }
    with_options(json!(declared), words, &command.name, command)
}

fn with_options(mut declared: Value, words: &Words, path: &str, command: &Command) -> Value {
    let subcommand = |subcommand: &Command| {
        let path = format!("{path} {}", subcommand.name);
        let description = words.describe_command(&path, None);
        let declared = CreateCommandOption::new(CommandOptionType::SubCommand, &subcommand.name, description);
        with_options(json!(declared), words, &path, subcommand)
    };
    let options = command.options.iter().map(|parameter| option(words, path, parameter));
    declared["options"] = command.subcommands.iter().map(subcommand).chain(options).collect();
    declared
}

fn option(words: &Words, path: &str, parameter: &Parameter) -> Value {
    use ChannelType::{Forum, News, Text, Voice};
    use CommandOptionType as Type;
    let description = words.describe_command(path, Some(parameter.name));
    let of = |kind| CreateCommandOption::new(kind, parameter.name, &description).required(parameter.required);
    let mut declared = json!(match &parameter.accepts {
        Accepts::Text => of(Type::String),
        Accepts::Suggested(_) => of(Type::String).set_autocomplete(true),
        Accepts::Choice(choices) =>
            choices.iter().fold(of(Type::String), |it, choice| it.add_string_choice(choice, choice)),
        Accepts::Integer(_) => of(Type::Integer),
        Accepts::Boolean => of(Type::Boolean),
        Accepts::Member => of(Type::User),
        Accepts::File { .. } => of(Type::Attachment),
        Accepts::Role => of(Type::Role),
        Accepts::Channel => of(Type::Channel).channel_types(vec![Text, Voice, News, Forum]),
    });
    // The builder takes no negative integer for a bound.
    if let Accepts::Integer(Some(range)) = parameter.accepts {
        (declared["min_value"], declared["max_value"]) = (json!(range.min), json!(range.max));
    }
    declared
}

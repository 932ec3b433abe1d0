//! Our commands, as Discord registers them.

use serde_json::{Value, json};
use serenity::all::{
    ChannelType, CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};

use crate::hall::{Accepts, Command, Lineup, Parameter};
use crate::words::{Argument, ENGLISH, Words};

/// A slash command, for servers that installed the bot.
pub fn declare(lineup: &Lineup, command: &Command) -> Value {
    let mut declared = CreateCommand::new(&command.name)
        .description(lineup.words.describe_command(&command.name, None))
        .kind(CommandType::ChatInput)
        .contexts(vec![InteractionContext::Guild])
        .integration_types(vec![InstallationContext::Guild]);
    if command.for_managers {
        declared = declared.default_member_permissions(Permissions::MANAGE_GUILD);
    }
    with_options(json!(declared), lineup, &command.name, command)
}

fn with_options(mut declared: Value, lineup: &Lineup, path: &str, command: &Command) -> Value {
    let subcommand = |subcommand: &Command| {
        let path = format!("{path} {}", subcommand.name);
        let description = lineup.words.describe_command(&path, None);
        let declared = CreateCommandOption::new(CommandOptionType::SubCommand, &subcommand.name, description);
        with_options(json!(declared), lineup, &path, subcommand)
    };
    let options = command.options.iter().map(|parameter| option(lineup, path, parameter));
    declared["description_localizations"] = translations(lineup, |words| words.describe_command(path, None));
    declared["options"] = command.subcommands.iter().map(subcommand).chain(options).collect();
    declared
}

fn option(lineup: &Lineup, path: &str, parameter: &Parameter) -> Value {
    use ChannelType::{Forum, News, Text, Voice};
    use CommandOptionType as Type;
    let description = lineup.words.describe_command(path, Some(parameter.name));
    let of = |kind| CreateCommandOption::new(kind, parameter.name, &description).required(parameter.required);
    let mut declared = json!(match &parameter.accepts {
        Accepts::Text | Accepts::Choice(_) => of(Type::String),
        Accepts::Suggested(_) => of(Type::String).set_autocomplete(true),
        Accepts::Integer(_) => of(Type::Integer),
        Accepts::Boolean => of(Type::Boolean),
        Accepts::Member => of(Type::User),
        Accepts::File { .. } => of(Type::Attachment),
        Accepts::Role => of(Type::Role),
        Accepts::Channel => of(Type::Channel).channel_types(vec![Text, Voice, News, Forum]),
    });
    declared["description_localizations"] =
        translations(lineup, |words| words.describe_command(path, Some(parameter.name)));
    if let Accepts::Choice(choices) = &parameter.accepts {
        declared["choices"] = choices.iter().map(|(value, name)| choice(lineup, value, name)).collect();
    }
    // The builder takes no negative integer for a bound.
    if let Accepts::Integer(Some(range)) = parameter.accepts {
        (declared["min_value"], declared["max_value"]) = (json!(range.min), json!(range.max));
    }
    declared
}

/// In English a choice goes by its value, which is what replies and the manual say to type.
fn choice(lineup: &Lineup, value: &str, name: &Argument) -> Value {
    let english = if let Argument::Text(name) = name { name } else { value };
    json!({ "value": value, "name": english, "name_localizations": translations(lineup, |words| words.show(name)) })
}

/// For each of Discord's locales that has a language of its own here.
fn translations(lineup: &Lineup, text: impl Fn(&Words) -> String) -> Value {
    let languages = lineup.directory.languages.iter().filter(|words| words.language() != ENGLISH);
    languages.flat_map(|words| words.locales().map(|locale| (locale, text(words)))).collect()
}

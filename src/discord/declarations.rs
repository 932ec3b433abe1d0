//! Our commands, as Discord registers them.

use serde_json::{Value, json};
use serenity::all::{
    ChannelType, CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};

use crate::hall::{Accepts, Command, Lineup, Parameter};
use crate::words::{Argument, ENGLISH, Language, Words};

/// Every command, in every language.
pub fn declare_all(lineup: &Lineup) -> Vec<Value> {
    let commands = lineup.router.commands();
    let mut declared: Vec<Value> = commands.iter().map(|command| declare(&lineup.words, command)).collect();
    for words in lineup.directory.languages.iter().skip(1).map(Language::load) {
        for (english, command) in declared.iter_mut().zip(commands) {
            let translated = declare(&words, command);
            words.locales().for_each(|locale| localise(english, &translated, locale));
        }
    }
    declared
}

/// A slash command, for servers that installed the bot.
fn declare(words: &Words, command: &Command) -> Value {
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
        Accepts::Text | Accepts::Choice(_) => of(Type::String),
        Accepts::Suggested(_) => of(Type::String).set_autocomplete(true),
        Accepts::Integer(_) => of(Type::Integer),
        Accepts::Boolean => of(Type::Boolean),
        Accepts::Member => of(Type::User),
        Accepts::File { .. } => of(Type::Attachment),
        Accepts::Role => of(Type::Role),
        Accepts::Channel => of(Type::Channel).channel_types(vec![Text, Voice, News, Forum]),
        Accepts::MessageChannel => of(Type::Channel).channel_types(vec![Text, Voice, News]),
    });
    if let Accepts::Choice(choices) = &parameter.accepts {
        declared["choices"] = choices.iter().map(|(value, name)| choice(words, value, name)).collect();
    }
    // The builder takes no negative integer for a bound.
    if let Accepts::Integer(Some(range)) = parameter.accepts {
        (declared["min_value"], declared["max_value"]) = (json!(range.min), json!(range.max));
    }
    declared
}

/// In English a choice goes by its value, which is what replies and the manual say to type.
fn choice(words: &Words, value: &str, name: &Argument) -> Value {
    let goes_by_value = words.language() == ENGLISH && matches!(name, Argument::Phrase(_));
    json!({ "value": value, "name": if goes_by_value { value.to_owned() } else { words.show(name) } })
}

/// `translated` has the same shape as `english`.
fn localise(english: &mut Value, translated: &Value, locale: &str) {
    match translated.get("description") {
        Some(description) => english["description_localizations"][locale] = description.clone(),
        None => english["name_localizations"][locale] = translated["name"].clone(),
    }
    for list in ["options", "choices"] {
        for (index, part) in
            english.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten().enumerate()
        {
            localise(part, &translated[list][index], locale);
        }
    }
}

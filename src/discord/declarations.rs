//! Our commands, as Discord registers them.

use serde_json::{Value, json};
use serenity::all::{
    ChannelType, CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};

use crate::hall::{Accepts, Command, Dispatcher, Parameter};
use crate::i18n::{Argument, ENGLISH, Language, Locale};

/// Declares every command, with its translations into every language.
pub fn declare_all(dispatcher: &Dispatcher) -> Vec<Value> {
    let commands = dispatcher.router.commands();
    let mut declared: Vec<Value> =
        commands.iter().map(|command| declare(&dispatcher.locale, command)).collect();
    for locale in dispatcher.registry.languages.iter().skip(1).map(Language::load) {
        for (english, command) in declared.iter_mut().zip(commands) {
            let translated = declare(&locale, command);
            locale.locales().for_each(|locale| localise(english, &translated, locale));
        }
    }
    declared
}

/// Declares one slash command, for use in servers that installed the bot.
fn declare(locale: &Locale, command: &Command) -> Value {
    let mut declared = CreateCommand::new(&command.name)
        .description(locale.describe_command(&command.name, None))
        .kind(CommandType::ChatInput)
        .contexts(vec![InteractionContext::Guild])
        .integration_types(vec![InstallationContext::Guild]);
    if command.access.for_managers {
        declared = declared.default_member_permissions(Permissions::MANAGE_GUILD);
    }
    with_options(json!(declared), locale, &command.name, command)
}

fn with_options(mut declared: Value, locale: &Locale, path: &str, command: &Command) -> Value {
    let subcommand = |subcommand: &Command| {
        let path = format!("{path} {}", subcommand.name);
        let description = locale.describe_command(&path, None);
        let declared = CreateCommandOption::new(CommandOptionType::SubCommand, &subcommand.name, description);
        with_options(json!(declared), locale, &path, subcommand)
    };
    let options = command.options.iter().map(|parameter| option(locale, path, parameter));
    declared["options"] = command.subcommands.iter().map(subcommand).chain(options).collect();
    declared
}

fn option(locale: &Locale, path: &str, parameter: &Parameter) -> Value {
    use ChannelType::{Forum, News, Text, Voice};
    use CommandOptionType as Type;
    let description = locale.describe_command(path, Some(parameter.name));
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
        declared["choices"] = choices.iter().map(|(value, name)| choice(locale, value, name)).collect();
    }
    // The builder takes no negative integer for a bound.
    if let Accepts::Integer(Some(range)) = parameter.accepts {
        declared["min_value"] = json!(range.min);
        declared["max_value"] = json!(range.max);
    }
    declared
}

/// Declares one choice. In English its name is its value, which is what replies and the manual say to type.
fn choice(locale: &Locale, value: &str, name: &Argument) -> Value {
    let goes_by_value = locale.language() == ENGLISH && matches!(name, Argument::LocalisedText(_));
    json!({ "value": value, "name": if goes_by_value { value.to_owned() } else { locale.show(name) } })
}

/// Adds the texts of `translated`, which has the same shape, to `english` as Discord's localisations.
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

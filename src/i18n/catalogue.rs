//! One language's messages.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use icu_decimal::input::Decimal;
use include_dir::{Dir, File, include_dir};
use intl_memoizer::Memoizable;
use intl_memoizer::concurrent::IntlLangMemoizer;
use unic_langid::LanguageIdentifier;

use super::localised::{Argument, LocalisedText};
use super::numbers::NumberFormats;
use crate::input::name::is_custom_emoji;
use crate::input::vocabulary::Vocabulary;
use crate::say;

pub const ENGLISH: &str = "en";

static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// Rewrites a catalogue's own text, but not its arguments. Tests make a pseudo-language with one.
pub type Respelling = fn(&str) -> Cow<'_, str>;

#[derive(Clone)]
pub struct Locale(Arc<Catalogue>, Option<Arc<CoinNames>>);

/// A server's own name and emoji for its coins, ready to insert into a message.
pub struct CoinNames {
    pub name: String,
    pub emoji: Option<String>,
}

const COIN: &str = "🪙";

struct Catalogue {
    language: &'static str,
    files: Vec<Arc<FluentResource>>,
    messages: FluentBundle<Arc<FluentResource>>,
    numbers: NumberFormats,
    locales: OnceLock<String>,
    vocabulary: OnceLock<Vocabulary>,
}

pub fn embedded_languages() -> impl Iterator<Item = &'static str> {
    LOCALES.dirs().filter_map(|folder| folder.path().to_str())
}

pub fn embedded_files(language: &str) -> impl Iterator<Item = &'static str> {
    let files = LOCALES.get_dir(language).into_iter().flat_map(Dir::files);
    files.filter(|file| file.path().extension().is_some_and(|it| it == "ftl")).filter_map(File::contents_utf8)
}

fn parse(language: &str, file: &str) -> Result<Arc<FluentResource>, String> {
    let parsed = FluentResource::try_new(file.to_owned());
    parsed.map(Arc::new).map_err(|(_, errors)| format!("{language}: {errors:?}"))
}

impl Locale {
    /// Loads English from `locales/en`, and from `more`: the files that games outside this crate bring.
    pub fn english(more: &[&str], respelling: Option<Respelling>) -> Result<Self, String> {
        let files = embedded_files(ENGLISH).map(|file| parse(ENGLISH, file));
        let files = files.chain(more.iter().map(|file| parse(ENGLISH, file))).collect::<Result<_, _>>()?;
        Self::load(ENGLISH, files, &[], respelling)
    }

    pub(super) fn about(language: &'static str) -> Result<Self, String> {
        let file = LOCALES.get_file(format!("{language}/language.ftl")).and_then(File::contents_utf8);
        Self::load(language, vec![parse(language, file.unwrap_or_default())?], &[], None)
    }

    /// Loads another language, which falls back to this locale for any message that it lacks.
    pub(super) fn translated(&self, language: &'static str) -> Result<Self, String> {
        let files = embedded_files(language).map(|file| parse(language, file)).collect::<Result<_, _>>()?;
        Self::load(language, files, &self.0.files, None)
    }

    fn load(
        language: &'static str,
        files: Vec<Arc<FluentResource>>,
        fallback: &[Arc<FluentResource>],
        respelling: Option<Respelling>,
    ) -> Result<Self, String> {
        let id: LanguageIdentifier = language.parse().map_err(|error| format!("{language}: {error}"))?;
        let mut messages = FluentBundle::new_concurrent(vec![id.clone()]);
        // Isolation marks would break mentions and code. `chat::text::escape` isolates users' text itself.
        messages.set_use_isolating(false);
        messages.set_transform(respelling);
        messages.set_formatter(Some(group_digits));
        for file in &files {
            messages.add_resource(file.clone()).map_err(|errors| format!("{language}: {errors:?}"))?;
        }
        // Adding fails for each message that is there already, and keeps the rest.
        fallback.iter().for_each(|file| drop(messages.add_resource(file.clone())));
        let numbers = NumberFormats::construct(id, ())?;
        let (locales, vocabulary) = Default::default();
        Ok(Self(Arc::new(Catalogue { language, files, messages, numbers, locales, vocabulary }), None))
    }

    /// This locale with a server's coin names. Every message can use them as `$currency` (by default `none`)
    /// and `$coin`.
    pub fn with_coins_called(&self, names: Option<CoinNames>) -> Self {
        Self(self.0.clone(), names.map(Arc::new))
    }

    pub fn with_coins_of(&self, other: &Self) -> Self {
        Self(self.0.clone(), other.1.clone())
    }

    /// The server's own name for its coins.
    pub fn currency(&self) -> Option<&str> {
        self.1.as_ref().map(|names| &*names.name)
    }

    pub fn coin(&self) -> &str {
        self.1.as_ref().and_then(|names| names.emoji.as_deref()).unwrap_or(COIN)
    }

    /// The coin for a label or a title. Discord shows no server's own emoji there, so the name stands for that.
    pub fn coin_in_a_label(&self) -> &str {
        self.currency().filter(|_| is_custom_emoji(self.coin())).unwrap_or(self.coin())
    }

    pub fn language(&self) -> &'static str {
        self.0.language
    }

    /// Discord's codes for the language.
    pub fn locales(&self) -> impl Iterator<Item = &str> {
        self.0.locales.get_or_init(|| say!(self, "language-locales")).split_whitespace()
    }

    pub fn vocabulary(&self) -> &Vocabulary {
        self.0.vocabulary.get_or_init(|| {
            let mut vocabulary = Vocabulary::new(&say!(self, "typed-words"));
            vocabulary.has_decimal_comma = self.fraction(0.5).contains(',');
            vocabulary.puts_day_first = say!(self, "typed-dates") == "day-first";
            vocabulary.bare_hours = say!(self, "typed-hours").parse().unwrap_or_default();
            vocabulary
        })
    }

    pub fn say(&self, localised: &LocalisedText) -> String {
        let value = |argument: &Argument| match argument {
            Argument::Number(number) => FluentValue::from(*number),
            other => self.show(other).into(),
        };
        let mut arguments: FluentArgs<'_> =
            localised.arguments.iter().map(|(name, argument)| (*name, value(argument))).collect();
        arguments.set("currency", self.currency().unwrap_or("none"));
        arguments.set("coin", self.coin());
        self.format(localised.id, None, Some(&arguments))
    }

    pub fn show(&self, argument: &Argument) -> String {
        match argument {
            Argument::Text(text) => text.clone(),
            Argument::Number(number) => self.number(*number),
            Argument::LocalisedText(localised) => self.say(localised),
        }
    }

    /// `/wallet` is described by the message `command-wallet`, and each option by the attribute of its name.
    pub fn describe_command(&self, path: &str, option: Option<&str>) -> String {
        self.format(&format!("command-{}", path.replace(' ', "-")), option, None)
    }

    pub fn number(&self, number: impl Into<i128>) -> String {
        self.0.numbers.grouped.format_to_string(&Decimal::from(number.into()))
    }

    /// Formats a number with up to two decimals.
    pub fn fraction(&self, number: f64) -> String {
        let rounded: Decimal = format!("{number:.2}").parse().unwrap_or_default();
        self.0.numbers.ungrouped.format_to_string(&Decimal::new(rounded.sign, rounded.absolute.trimmed_end()))
    }

    fn format(&self, id: &str, attribute: Option<&str>, arguments: Option<&FluentArgs<'_>>) -> String {
        let messages = &self.0.messages;
        let pattern = messages.get_message(id).and_then(|message| match attribute {
            Some(name) => message.get_attribute(name).map(|attribute| attribute.value()),
            None => message.value(),
        });
        let mut errors = Vec::new();
        let text = pattern.map(|pattern| messages.format_pattern(pattern, arguments, &mut errors));
        if text.is_none() || !errors.is_empty() {
            tracing::error!(id, attribute, ?errors, "the catalogue lacks a message or an argument");
        }
        text.map_or_else(|| id.to_owned(), Cow::into_owned)
    }
}

fn group_digits(value: &FluentValue<'_>, language: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let grouped = |formats: &NumberFormats| formats.grouped.format_to_string(&(number.value as i64).into());
    language.with_try_get((), grouped).ok()
}

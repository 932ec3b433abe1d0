//! Localised text: a message id with its arguments, kept as data until a locale formats it.

use jiff::SignedDuration;

use crate::rules::ids::GameId;

/// Builds a `LocalisedText`, as in `localised!("lobby-full", seats = 20)`.
#[macro_export]
macro_rules! localised {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::LocalisedText {
            id: $id,
            arguments: vec![$((stringify!($name), $crate::i18n::Argument::from($value))),*],
        }
    };
}

/// Formats a message at once, as in `say!(locale, "lobby-full", seats = 20)`.
#[macro_export]
macro_rules! say {
    ($locale:expr, $($localised:tt)+) => {
        $locale.say(&$crate::localised!($($localised)+))
    };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LocalisedText {
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// Text that is inserted as it is, so a user's text must already be escaped.
    Text(String),
    /// A number, which selects plural forms and is shown with its digits grouped.
    Number(i64),
    LocalisedText(LocalisedText),
}

macro_rules! arguments {
    ($($($type:ty),+ => $convert:expr;)+) => {$($(
        impl From<$type> for Argument {
            fn from(value: $type) -> Self {
                $convert(value)
            }
        }
    )+)+};
}

arguments! {
    String => Self::Text;
    &String, &str => |text| Self::Text(String::from(text));
    GameId => |game: GameId| Self::Text(game.to_string());
    bool => |flag| Self::from(if flag { "yes" } else { "no" });
    i64 => Self::Number;
    i32, u32, u8 => |number| Self::Number(i64::from(number));
    u64, usize => |number| Self::Number(i64::try_from(number).unwrap_or(i64::MAX));
    LocalisedText => Self::LocalisedText;
    &LocalisedText => |localised: &LocalisedText| Self::LocalisedText(localised.clone());
}

/// A gain or a loss, shown with its sign.
pub fn signed(number: i64) -> Argument {
    if number > 0 { localised!("number-gain", number = number).into() } else { number.into() }
}

/// Joins items as `A, B and C`, or past `most` items as `A, B and 5 more`.
pub fn and_list(items: impl IntoIterator<Item = String>, most: usize) -> Argument {
    let mut items: Vec<String> = items.into_iter().collect();
    if items.len() > most {
        let more = items.split_off(most).len();
        return localised!("list-and-more", first = items.join(", "), more = more).into();
    }
    list(&items, |first, last| localised!("list-and", first = first, last = last))
}

pub fn or_list(items: &[String]) -> Argument {
    list(items, |first, last| localised!("list-or", first = first, last = last))
}

fn list(items: &[String], join: impl Fn(String, &str) -> LocalisedText) -> Argument {
    match items.split_last() {
        Some((last, first)) if !first.is_empty() => join(first.join(", "), last).into(),
        _ => items.concat().into(),
    }
}

/// A duration in days, minutes or seconds: the largest unit that divides it evenly.
pub fn in_words(length: SignedDuration) -> LocalisedText {
    match length.as_secs() {
        seconds if seconds % 86_400 == 0 => localised!("duration-days", days = seconds / 86_400),
        seconds if seconds % 60 == 0 => localised!("duration-minutes", minutes = seconds / 60),
        seconds => localised!("duration-seconds", seconds = seconds),
    }
}

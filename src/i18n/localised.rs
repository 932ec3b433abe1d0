//! A message of the catalogue with its arguments: data, until somebody is shown it in their language.

use jiff::SignedDuration;

use crate::rules::ids::GameId;

/// `phrase!("lobby-full", seats = 20)`
#[macro_export]
macro_rules! localised {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::LocalisedText {
            id: $id,
            arguments: vec![$((stringify!($name), $crate::i18n::Argument::from($value))),*],
        }
    };
}

/// `say!(words, "lobby-full", seats = 20)` gives the text at once.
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
    /// Goes in as it is, so a user's text must have been escaped.
    Text(String),
    /// Chooses plurals, and has its digits grouped.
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

/// A change, which always shows its sign.
pub fn signed(number: i64) -> Argument {
    if number > 0 { localised!("number-gain", number = number).into() } else { number.into() }
}

/// `A, B and C`, or past `most` items `A, B and 5 more`.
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

/// In the largest unit of which it is a whole number.
pub fn in_words(length: SignedDuration) -> LocalisedText {
    match length.as_secs() {
        seconds if seconds % 86_400 == 0 => localised!("duration-days", days = seconds / 86_400),
        seconds if seconds % 60 == 0 => localised!("duration-minutes", minutes = seconds / 60),
        seconds => localised!("duration-seconds", seconds = seconds),
    }
}

//! The types that an option can have.

use std::fmt::Display;

use strum::IntoEnumIterator;

use super::parameter::Accepts;
use crate::chat::request::{Channel, OptionValue, Person, Role, Venue};
use crate::hall::error::{Result, ensure};
use crate::hall::registry::Registry;
use crate::i18n::{Argument, LocalisedText};
use crate::input::name::Name;
use crate::localised;
use crate::rules::ids::RoleId;

pub trait OptionType: Sized {
    /// True if the handler needs to know the order and the permissions of the server's roles.
    const INVOLVES_ROLES: bool = false;

    fn accepts(registry: &Registry) -> Accepts;

    /// None if the value is of another type, or is not one of the choices.
    fn read(value: &OptionValue, registry: &Registry) -> Result<Option<Self>>;
}

macro_rules! option_types {
    ($($type:ty: $accepts:expr, $pattern:pat => $read:expr;)*) => {$(
        impl OptionType for $type {
            fn accepts(_: &Registry) -> Accepts {
                $accepts
            }

            fn read(value: &OptionValue, _: &Registry) -> Result<Option<Self>> {
                Ok(if let $pattern = value { Some($read) } else { None })
            }
        }
    )*};
}

option_types! {
    String: Accepts::Text, OptionValue::Text(text) => text.clone();
    Name: Accepts::Text, OptionValue::Text(text) => Name::new(text)?;
    i64: Accepts::Integer(None), OptionValue::Integer(number) => *number;
    bool: Accepts::Boolean, OptionValue::Boolean(flag) => *flag;
    Person: Accepts::Member, OptionValue::Person(person) => unless_a_bot(person)?;
    RoleId: Accepts::Role, OptionValue::Role(role) => role.id;
    Role: Accepts::Role, OptionValue::Role(role) => *role;
    Venue: Accepts::Channel, OptionValue::Channel(channel) => channel.venue;
    Channel: Accepts::MessageChannel, OptionValue::Channel(channel) => *channel;
}

fn unless_a_bot(person: &Person) -> Result<Person> {
    ensure(!person.is_bot, || localised!("bot-account"))?;
    Ok(person.clone())
}

/// An option that a member picks from a list.
pub trait OptionChoice: Sized {
    fn all(registry: &Registry) -> Vec<Self>;

    /// What Discord sends for this choice. It never changes once released.
    fn value(&self) -> String;

    fn label(&self) -> Argument;
}

impl<T: OptionChoice> OptionType for T {
    fn accepts(registry: &Registry) -> Accepts {
        Accepts::listed(T::all(registry).iter().map(|choice| (choice.value(), choice.label())))
    }

    fn read(value: &OptionValue, registry: &Registry) -> Result<Option<Self>> {
        let OptionValue::Text(typed) = value else { return Ok(None) };
        Ok(T::all(registry).into_iter().find(|choice| choice.value().eq_ignore_ascii_case(typed.trim())))
    }
}

/// An enum whose variants are an option's choices.
pub trait EnumChoice: IntoEnumIterator + Display {
    fn label(value: String) -> LocalisedText;
}

impl<T: EnumChoice> OptionChoice for T {
    fn all(_: &Registry) -> Vec<Self> {
        T::iter().collect()
    }

    fn value(&self) -> String {
        self.to_string()
    }

    fn label(&self) -> Argument {
        <T as EnumChoice>::label(self.to_string()).into()
    }
}

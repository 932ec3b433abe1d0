//! What a request carries, read with a refusal where it is missing or makes no sense.

use std::ops::RangeInclusive;
use std::str::FromStr;

use jiff::SignedDuration;

use super::error::{Result, ensure, unknown};
use crate::chat::request::{FromValue, Person, Request};
use crate::chat::text::quote;
use crate::i18n::{LocalisedText, in_words};
use crate::input::dialects::Dialects;
use crate::localised;
use crate::rules::range::Range;

pub trait Options {
    fn need<'a, T: FromValue<'a>>(&'a self, option: &str) -> Result<T>;

    fn within(&self, option: &'static str, range: Range) -> Result<Option<i64>>;

    /// The choice that `find` knows by its value.
    fn listed<T>(&self, option: &str, find: impl FnOnce(&str) -> Option<T>) -> Result<Option<T>>;

    fn need_listed<T>(&self, option: &str, find: impl FnOnce(&str) -> Option<T>) -> Result<T> {
        Ok(self.listed(option, find)?.ok_or_else(|| missing(option))?)
    }

    fn choice<T: FromStr>(&self, option: &str) -> Result<Option<T>> {
        self.listed(option, |value| value.parse().ok())
    }

    fn need_choice<T: FromStr>(&self, option: &str) -> Result<T> {
        self.need_listed(option, |value| value.parse().ok())
    }

    /// A member, and never a bot account.
    fn member(&self, option: &str) -> Result<Option<&Person>>;

    fn need_member(&self, option: &str) -> Result<&Person> {
        Ok(self.member(option)?.ok_or_else(|| missing(option))?)
    }

    /// A length of time such as `90s`, in whole seconds.
    fn duration(
        &self,
        option: &str,
        dialects: Dialects<'_>,
        allowed: RangeInclusive<SignedDuration>,
    ) -> Result<Option<SignedDuration>>;

    /// The entry picked from a menu, or a form's one box.
    fn picked<T: FromStr>(&self) -> Result<T>;
}

impl Options for Request {
    fn need<'a, T: FromValue<'a>>(&'a self, option: &str) -> Result<T> {
        Ok(self.option(option).ok_or_else(|| missing(option))?)
    }

    fn within(&self, option: &'static str, range: Range) -> Result<Option<i64>> {
        Ok(self.option(option).map(|given| range.check(option, given)).transpose()?)
    }

    fn listed<T>(&self, option: &str, find: impl FnOnce(&str) -> Option<T>) -> Result<Option<T>> {
        let Some(typed) = self.option::<&str>(option) else { return Ok(None) };
        Ok(Some(find(&typed.trim().to_lowercase()).ok_or_else(|| missing(option))?))
    }

    fn member(&self, option: &str) -> Result<Option<&Person>> {
        let person: Option<&Person> = self.option(option);
        ensure(!person.is_some_and(|person| person.is_bot), || localised!("bot-account"))?;
        Ok(person)
    }

    fn duration(
        &self,
        option: &str,
        dialects: Dialects<'_>,
        allowed: RangeInclusive<SignedDuration>,
    ) -> Result<Option<SignedDuration>> {
        let Some(typed) = self.option::<&str>(option) else { return Ok(None) };
        let length = dialects
            .duration(typed)
            .ok_or_else(|| localised!("duration-unreadable", typed = quote(typed)))?;
        let least = in_words(*allowed.start());
        let most = in_words(*allowed.end());
        ensure(allowed.contains(&length), || {
            localised!("duration-out-of-range", typed = quote(typed), least = least, most = most)
        })?;
        Ok(Some(SignedDuration::from_secs(length.as_secs())))
    }

    fn picked<T: FromStr>(&self) -> Result<T> {
        Ok(self.values().first().and_then(|value| value.parse().ok()).ok_or_else(unknown)?)
    }
}

fn missing(option: &str) -> LocalisedText {
    localised!("missing-option", option = option)
}

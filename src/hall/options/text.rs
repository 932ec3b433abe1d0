//! Values that arrive as text, and that only their handler knows how to read.

use std::ops::RangeInclusive;
use std::str::FromStr;

use jiff::SignedDuration;

use crate::chat::request::Request;
use crate::chat::text::quote;
use crate::hall::error::{Result, ensure, unknown};
use crate::i18n::in_words;
use crate::input::dialects::Dialects;
use crate::localised;

/// Reads a length of time such as `90s`, in whole seconds.
pub fn read_duration(
    typed: &str,
    dialects: Dialects<'_>,
    allowed: RangeInclusive<SignedDuration>,
) -> Result<SignedDuration> {
    let length =
        dialects.duration(typed).ok_or_else(|| localised!("duration-unreadable", typed = quote(typed)))?;
    let least = in_words(*allowed.start());
    let most = in_words(*allowed.end());
    ensure(allowed.contains(&length), || {
        localised!("duration-out-of-range", typed = quote(typed), least = least, most = most)
    })?;
    Ok(SignedDuration::from_secs(length.as_secs()))
}

pub trait Picked {
    /// The entry that was picked from a menu, or the text in a modal's only field.
    fn picked<T: FromStr>(&self) -> Result<T>;
}

impl Picked for Request {
    fn picked<T: FromStr>(&self) -> Result<T> {
        Ok(self.values().first().and_then(|value| value.parse().ok()).ok_or_else(unknown)?)
    }
}

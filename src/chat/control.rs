//! The id of a button, menu or form: a format version, a verb and its arguments, as in `1:play:12:3:roll`.
//!
//! All that a control needs is in its id, so it works after a restart and on old messages.

use std::fmt::{Display, Write};
use std::str::{FromStr, Split};

const VERSION: &str = "1";

pub fn write(verb: &str, arguments: &[&dyn Display]) -> String {
    let mut id = format!("{VERSION}:{verb}");
    for argument in arguments {
        // Writing to a string can't fail.
        let _ = write!(id, ":{argument}");
    }
    id
}

/// The verb and its arguments, if the id is of a format that this release knows.
pub fn read(id: &str) -> Option<(&str, Arguments<'_>)> {
    let mut parts = id.split(':');
    (parts.next()? == VERSION).then_some((parts.next()?, Arguments(parts)))
}

pub struct Arguments<'a>(Split<'a, char>);

impl Arguments<'_> {
    pub fn take<T: FromStr>(&mut self) -> Option<T> {
        self.0.next()?.parse().ok()
    }

    pub fn is_spent(mut self) -> bool {
        self.0.next().is_none()
    }
}

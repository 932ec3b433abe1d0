//! Options that the commands of several features have.

use crate::chat::request::Person;
use crate::options;

options! {
    pub struct OneMember { member: Person }

    /// For a command that is about its caller, or about everyone, unless it names a member.
    pub struct MaybeMember { member: Option<Person> }
}

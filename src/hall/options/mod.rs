//! A command's options. One struct declares them to Discord and parses what arrives.

mod common;
mod declare;
mod parameter;
mod text;
mod types;

pub use self::common::{MaybeMember, OneMember};
pub use self::declare::{Field, Options};
pub use self::parameter::{Accepts, Parameter, suggested, suggestions};
pub use self::text::{Picked, read_duration};
pub use self::types::{EnumChoice, OptionChoice, OptionType};

//! An entry of the audit log. It holds no wording, so it can be shown in any language.

use serde::{Deserialize, Serialize};

use super::ids::{ChannelId, MemberKey, RoleId, UserId};
use crate::input::blocklist::Blocklist;

const MASK: &str = "•••";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct AuditEntry {
    /// A command's path, or the name of one of the bot's own notices.
    pub what: String,
    pub details: Vec<AuditDetail>,
    /// True if the entry's texts must stay out of the audit log's channel.
    pub is_discreet: bool,
    /// The manager who acted. None for one of the bot's own notices.
    #[serde(skip)]
    pub manager: Option<UserId>,
    #[serde(skip)]
    pub subject: Option<MemberKey>,
    #[serde(skip)]
    pub channel: Option<ChannelId>,
}

/// One value before and after a change, named like the command's option.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AuditDetail {
    pub name: String,
    pub before: Option<AuditValue>,
    pub after: Option<AuditValue>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AuditValue {
    Nothing,
    Text(String),
    Number(i64),
    Flag(bool),
    Role(RoleId),
    Channel(ChannelId),
}

impl AuditEntry {
    pub fn named(what: &str) -> Self {
        Self { what: what.to_owned(), ..Self::default() }
    }

    pub fn before(&mut self, name: &str, value: impl Into<AuditValue>) -> &mut Self {
        self.detail(name).before = Some(value.into());
        self
    }

    pub fn after(&mut self, name: &str, value: impl Into<AuditValue>) -> &mut Self {
        self.detail(name).after = Some(value.into());
        self
    }

    pub fn change<T: Into<AuditValue>>(&mut self, name: &str, before: T, after: T) -> &mut Self {
        self.before(name, before).after(name, after)
    }

    /// Replaces each text that is ruled out.
    pub fn mask(&mut self, blocklist: &Blocklist) {
        let values = self.details.iter_mut().flat_map(|detail| [&mut detail.before, &mut detail.after]);
        for value in values.flatten() {
            if matches!(value, AuditValue::Text(text) if blocklist.rules_out(text)) {
                *value = MASK.into();
            }
        }
    }

    fn detail(&mut self, name: &str) -> &mut AuditDetail {
        let index = self.details.iter().position(|detail| detail.name == name).unwrap_or_else(|| {
            self.details.push(AuditDetail { name: name.to_owned(), before: None, after: None });
            self.details.len() - 1
        });
        &mut self.details[index]
    }
}

macro_rules! values {
    ($($type:ty => $convert:expr;)+) => {$(
        impl From<$type> for AuditValue {
            fn from(value: $type) -> Self {
                $convert(value)
            }
        }
    )+};
}

values! {
    String => Self::Text;
    &str => |text: &str| Self::Text(text.to_owned());
    i64 => Self::Number;
    usize => |count| Self::Number(count as i64);
    bool => Self::Flag;
    RoleId => Self::Role;
    ChannelId => Self::Channel;
}

impl<T: Into<AuditValue>> From<Option<T>> for AuditValue {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Nothing, Into::into)
    }
}

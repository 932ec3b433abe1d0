//! An entry of the managers' log. It holds no wording, so it reads in any language.

use serde::{Deserialize, Serialize};

use super::blocklist::Blocklist;
use super::ids::{ChannelId, MemberKey, RoleId, UserId};

const MASK: &str = "•••";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Act {
    /// A command's path, or the name of one of the bot's own notices.
    pub what: String,
    pub details: Vec<Detail>,
    /// Its texts stay out of the log's channel.
    pub is_discreet: bool,
    /// None for a notice.
    #[serde(skip)]
    pub manager: Option<UserId>,
    #[serde(skip)]
    pub subject: Option<MemberKey>,
    #[serde(skip)]
    pub channel: Option<ChannelId>,
}

/// Named as the command's option is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detail {
    pub name: String,
    pub before: Option<Fact>,
    pub after: Option<Fact>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fact {
    Nothing,
    Text(String),
    Number(i64),
    Flag(bool),
    Role(RoleId),
    Channel(ChannelId),
}

impl Act {
    pub fn named(what: &str) -> Self {
        Self { what: what.to_owned(), ..Self::default() }
    }

    pub fn before(&mut self, name: &str, fact: impl Into<Fact>) -> &mut Self {
        self.detail(name).before = Some(fact.into());
        self
    }

    pub fn after(&mut self, name: &str, fact: impl Into<Fact>) -> &mut Self {
        self.detail(name).after = Some(fact.into());
        self
    }

    pub fn change<T: Into<Fact>>(&mut self, name: &str, before: T, after: T) -> &mut Self {
        self.before(name, before).after(name, after)
    }

    /// Replaces each text that is ruled out.
    pub fn mask(&mut self, blocklist: &Blocklist) {
        let facts = self.details.iter_mut().flat_map(|detail| [&mut detail.before, &mut detail.after]);
        for fact in facts.flatten() {
            if matches!(fact, Fact::Text(text) if blocklist.rules_out(text)) {
                *fact = MASK.into();
            }
        }
    }

    fn detail(&mut self, name: &str) -> &mut Detail {
        let index = self.details.iter().position(|detail| detail.name == name).unwrap_or_else(|| {
            self.details.push(Detail { name: name.to_owned(), before: None, after: None });
            self.details.len() - 1
        });
        &mut self.details[index]
    }
}

macro_rules! facts {
    ($($type:ty => $convert:expr;)+) => {$(
        impl From<$type> for Fact {
            fn from(value: $type) -> Self {
                $convert(value)
            }
        }
    )+};
}

facts! {
    String => Self::Text;
    &str => |text: &str| Self::Text(text.to_owned());
    i64 => Self::Number;
    usize => |count| Self::Number(count as i64);
    bool => Self::Flag;
    RoleId => Self::Role;
    ChannelId => Self::Channel;
}

impl<T: Into<Fact>> From<Option<T>> for Fact {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Nothing, Into::into)
    }
}

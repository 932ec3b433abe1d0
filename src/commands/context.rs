//! What a handler works with, and how it fails.

use std::str::FromStr;

use jiff::SignedDuration;

use crate::chat::limits::Breach;
use crate::chat::request::{Call, FromValue, Person, Request};
use crate::rules::dice::Secret;
use crate::rules::gathering::Member;
use crate::rules::ids::ChannelId;
use crate::rules::settings::Attraction;
use crate::store::{StoreError, Tx};
use crate::views::refusal::{self, Refusal};

/// How long a button that works once stays spent.
const SPENT: SignedDuration = SignedDuration::from_hours(7 * 24);

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Any of these takes the request's work back.
#[derive(Debug)]
pub enum Error {
    Refused(Refusal),
    Store(StoreError),
    Bug(String),
}

impl<T: Into<Refusal>> From<T> for Error {
    fn from(cause: T) -> Self {
        Self::Refused(cause.into())
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<Breach> for Error {
    fn from(breach: Breach) -> Self {
        Self::Bug(breach.to_string())
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Bug(error.to_string())
    }
}

pub fn ensure(condition: bool, refusal: impl FnOnce() -> Refusal) -> Result<()> {
    if condition { Ok(()) } else { Err(refusal().into()) }
}

pub struct Cx<'a> {
    pub tx: &'a mut Tx,
    pub request: &'a Request,
    pub switched_off: Vec<Attraction>,
    pub new_secret: &'a (dyn Fn() -> Secret + Send + Sync),
}

impl Cx<'_> {
    /// The caller, who gets a wallet if they have none.
    pub async fn me(&mut self) -> Result<Member> {
        Ok(self.tx.enrol(&self.request.caller).await?)
    }

    /// The channel whose arena, wheel and leaderboards apply here.
    pub fn home(&self) -> ChannelId {
        self.request.place.home
    }

    pub fn is_manager(&self) -> bool {
        self.request.manages_server
            || self.tx.settings.manager_role.is_some_and(|role| self.request.roles.contains(&role))
    }

    pub fn ensure_on(&self, game: Attraction) -> Result<()> {
        ensure(!self.switched_off.contains(&game), || refusal::switched_off(game))
    }

    pub fn shows_pictures(&self) -> bool {
        self.tx.settings.pictures && self.request.may_attach
    }

    /// False from the second press on, for a button that must work only once.
    pub async fn is_first_press(&mut self, button: String) -> Result<bool> {
        Ok(self.tx.use_quota(button, self.tx.now + SPENT).await?.0 == 1)
    }
}

/// Options, read with a refusal where they are missing or make no sense.
pub trait Options {
    fn need<'a, T: FromValue<'a>>(&'a self, option: &str) -> Result<T>;
    fn choice<T: FromStr>(&self, option: &str) -> Result<Option<T>>;

    fn need_choice<T: FromStr>(&self, option: &str) -> Result<T> {
        Ok(self.choice(option)?.ok_or_else(|| refusal::missing(option))?)
    }

    /// A member, and never a bot account.
    fn member(&self, option: &str) -> Result<Option<&Person>>;
}

impl Options for Call {
    fn need<'a, T: FromValue<'a>>(&'a self, option: &str) -> Result<T> {
        Ok(self.get(option).ok_or_else(|| refusal::missing(option))?)
    }

    fn choice<T: FromStr>(&self, option: &str) -> Result<Option<T>> {
        let read =
            |typed: &str| typed.trim().to_lowercase().parse().map_err(|_| refusal::missing(option).into());
        self.get(option).map(read).transpose()
    }

    fn member(&self, option: &str) -> Result<Option<&Person>> {
        let person: Option<&Person> = self.get(option);
        ensure(!person.is_some_and(|person| person.is_bot), refusal::bot_account)?;
        Ok(person)
    }
}

/// The option picked from a menu.
pub fn picked<T: FromStr>(values: &[String]) -> Result<T> {
    Ok(values.first().and_then(|value| value.parse().ok()).ok_or_else(refusal::unknown)?)
}

pub fn unknown<T>() -> Result<T> {
    Err(refusal::unknown().into())
}

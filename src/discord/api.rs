//! The one path by which anything is sent to Discord's REST API, or to a stand-in for it.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use reqwest::header::{AUTHORIZATION, HeaderMap};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, StatusCode, redirect};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::sync::Semaphore;
use tokio::time::Instant;

use crate::chat::address::Token;
use crate::chat::reply::File;
use crate::rules::ids::{ChannelId, InteractionId, MessageId};

const DISCORD: &str = "https://discord.com";
const USER_AGENT: &str = concat!("DiscordBot (ludus, ", env!("CARGO_PKG_VERSION"), ")");
const TIMEOUT: Duration = Duration::from_secs(20);
/// Each holds a socket. Answers have their own share, so that slow edits can't make them late.
const MOST_IN_FLIGHT: usize = 192;
const LONGEST_WAIT: Duration = Duration::from_secs(3_600);
const EVERYTHING: &str = "global";

pub struct Api {
    client: Client,
    base: String,
    token: Token,
    answers: Semaphore,
    others: Semaphore,
    /// Until when each rate-limited bucket must be left alone.
    cooling: Mutex<HashMap<String, Instant>>,
}

/// It holds no URL, since those carry tokens.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ApiError {
    #[error("{cause}")]
    Passing { cause: String, wait: Duration },
    #[error("{message} (status {status}, code {code})")]
    Final { status: u16, code: u32, message: String },
}

#[derive(Clone, Copy)]
pub enum Endpoint<'a> {
    /// A path that needs the bot's token, with no rate limit of its own to keep.
    Get(&'a str),
    Put(&'a str),
    Answer(InteractionId, &'a Token),
    /// With no message, the one that answered the interaction.
    EditByToken(&'a str, &'a Token, Option<MessageId>),
    FollowUp(&'a str, &'a Token),
    Edit(ChannelId, MessageId),
    Post(ChannelId),
}

impl Endpoint<'_> {
    /// The method, the part of the path that names its rate limit's bucket, and the rest.
    fn parts(self) -> (Method, String, String) {
        match self {
            Self::Get(path) => (Method::GET, path.to_owned(), String::new()),
            Self::Put(path) => (Method::PUT, path.to_owned(), String::new()),
            Self::Answer(id, token) => {
                (Method::POST, format!("interactions/{id}/{}", token.0), "/callback".into())
            }
            Self::EditByToken(application, token, message) => {
                let message = message.map_or("@original".to_owned(), |id| id.to_string());
                (Method::PATCH, format!("webhooks/{application}/{}", token.0), format!("/messages/{message}"))
            }
            Self::FollowUp(application, token) => {
                (Method::POST, format!("webhooks/{application}/{}", token.0), "?wait=true".into())
            }
            Self::Edit(channel, message) => {
                (Method::PATCH, format!("channels/{channel}"), format!("/messages/{message}"))
            }
            Self::Post(channel) => (Method::POST, format!("channels/{channel}"), "/messages".into()),
        }
    }

    /// Interactions' own tokens need no authorisation, and are outside the global rate limit.
    fn is_by_token(self) -> bool {
        matches!(self, Self::Answer(..) | Self::EditByToken(..) | Self::FollowUp(..))
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Complaint {
    code: u32,
    message: String,
    retry_after: f64,
    global: bool,
}

impl Api {
    /// With another base, nothing else is contacted: no proxy, and no redirect.
    pub fn new(token: Token, base: Option<&str>) -> reqwest::Result<Self> {
        let client =
            Client::builder().user_agent(USER_AGENT).timeout(TIMEOUT).redirect(redirect::Policy::none());
        let client = if base.is_some() { client.no_proxy() } else { client };
        Ok(Self {
            client: client.pool_max_idle_per_host(32).build()?,
            base: format!("{}/api/v10/", base.unwrap_or(DISCORD)),
            token,
            answers: Semaphore::new(MOST_IN_FLIGHT),
            others: Semaphore::new(MOST_IN_FLIGHT),
            cooling: Mutex::default(),
        })
    }

    pub(super) fn token(&self) -> &Token {
        &self.token
    }

    pub(super) async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, ApiError> {
        let body = self.send(Endpoint::Get(path), None, &[]).await?;
        serde_json::from_slice(&body).map_err(|error| ApiError::Final {
            status: 200,
            code: 0,
            message: format!("an unreadable answer: {error}"),
        })
    }

    /// Tries once. It is for the caller to know whether trying again is still worth it.
    pub(super) async fn send(
        &self,
        route: Endpoint<'_>,
        json: Option<&Value>,
        files: &[File],
    ) -> Result<Vec<u8>, ApiError> {
        let (method, bucket, rest) = route.parts();
        let _slot =
            if matches!(route, Endpoint::Answer(..)) { &self.answers } else { &self.others }.acquire().await;
        if let Some(wait) =
            self.wait_for(&bucket).max(self.wait_for(EVERYTHING).filter(|_| !route.is_by_token()))
        {
            return Err(ApiError::Passing { cause: "rate limited".into(), wait });
        }
        let mut request = self.client.request(method, format!("{}{bucket}{rest}", self.base));
        if !route.is_by_token() {
            request = request.header(AUTHORIZATION, format!("Bot {}", self.token.0));
        }
        request = match json {
            Some(json) if files.is_empty() => request.json(json),
            Some(json) => request.multipart(multipart(json, files)),
            None => request,
        };
        let response = request.send().await.map_err(unreachable)?;
        let (status, told) = (response.status(), seconds(response.headers(), "retry-after"));
        if response.headers().get("x-ratelimit-remaining").is_some_and(|left| left == "0") {
            self.cool(bucket.clone(), seconds(response.headers(), "x-ratelimit-reset-after"));
        }
        let body = response.bytes().await.map_err(unreachable)?;
        if status.is_success() {
            return Ok(body.into());
        }
        let Complaint { code, message, retry_after, global } =
            serde_json::from_slice(&body).unwrap_or_default();
        Err(if status == StatusCode::TOO_MANY_REQUESTS {
            let wait = told.max(duration(retry_after));
            self.cool(if global && !route.is_by_token() { EVERYTHING.to_owned() } else { bucket }, wait);
            ApiError::Passing { cause: "rate limited".into(), wait }
        } else if status.is_server_error() {
            ApiError::Passing { cause: format!("status {status}"), wait: told }
        } else {
            ApiError::Final { status: status.as_u16(), code, message }
        })
    }

    fn wait_for(&self, bucket: &str) -> Option<Duration> {
        self.cooling().get(bucket)?.checked_duration_since(Instant::now())
    }

    fn cool(&self, bucket: String, wait: Duration) {
        let (mut cooling, now) = (self.cooling(), Instant::now());
        cooling.retain(|_, until| now < *until);
        cooling.insert(bucket, now + wait);
    }

    fn cooling(&self) -> MutexGuard<'_, HashMap<String, Instant>> {
        self.cooling.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn multipart(json: &Value, files: &[File]) -> Form {
    let form = Form::new().percent_encode_noop().text("payload_json", json.to_string());
    files.iter().enumerate().fold(form, |form, (index, file)| {
        form.part(format!("files[{index}]"), Part::bytes(file.bytes.to_vec()).file_name(file.name.clone()))
    })
}

fn unreachable(error: reqwest::Error) -> ApiError {
    let error = error.without_url();
    let root = std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source()).last();
    ApiError::Passing { cause: root.map(ToString::to_string).unwrap_or_default(), wait: Duration::ZERO }
}

fn seconds(headers: &HeaderMap, name: &str) -> Duration {
    duration(headers.get(name).and_then(|value| value.to_str().ok()?.parse().ok()).unwrap_or(0.0))
}

fn duration(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds).unwrap_or_default().min(LONGEST_WAIT)
}

//! The one path by which anything is sent to Discord's REST API, or to a stand-in for it.

use std::sync::OnceLock;
use std::time::Duration;

use jiff::Timestamp;
use jiff::fmt::rfc2822;
use reqwest::header::{AUTHORIZATION, CONTENT_LENGTH, DATE, HeaderMap};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, StatusCode, redirect};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::codes;
use super::endpoint::Endpoint;
use super::freshness::RemoteTime;
use super::scheduler::{Allowance, Feedback, Permit, Scheduler, Ticket, Urgency};
use crate::chat::handle::Token;
use crate::chat::reply::File;
use crate::rules::ids::ServerId;

const DISCORD: &str = "https://discord.com";
const USER_AGENT: &str = concat!("DiscordBot (ludus, ", env!("CARGO_PKG_VERSION"), ")");
const TIMEOUT: Duration = Duration::from_secs(20);
const MAX_WAIT: Duration = Duration::from_secs(24 * 3_600);
/// The wait after a 429 that names no time. `DEFAULT_BAN` is the same for a ban.
const DEFAULT_WAIT: Duration = Duration::from_secs(1);
const DEFAULT_BAN: Duration = Duration::from_secs(30);

pub struct Api {
    pub(super) client: Client,
    pub(super) stand_in: Option<String>,
    base: String,
    token: Token,
    pub(super) scheduler: Scheduler,
    /// Discord's time, from the `Date` header of its first answer.
    pub(super) first_date: OnceLock<RemoteTime>,
}

/// Why a call failed. It holds no URL, since URLs carry tokens.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ApiError {
    /// A rate limit was hit. As with a ban, the call only has to wait, and the scheduler knows how long.
    #[error("rate limited")]
    Limited,
    #[error("Discord has banned this machine's address for now")]
    Banned,
    #[error("status {status}")]
    Outage { status: u16, wait: Duration },
    /// No answer arrived, but the call may still have taken effect.
    #[error("{cause}")]
    NoAnswer { cause: String, timed_out: bool },
    #[error("{message} (status {status}, code {code})")]
    Final { status: u16, code: u32, message: String },
}

impl ApiError {
    /// Whether the same message might get through as text alone.
    pub fn may_be_the_picture(&self) -> bool {
        use codes::{ALREADY_ANSWERED, MISSING_ACCESS, THREAD_ARCHIVED, THREAD_LOCKED};
        match self {
            Self::Final { status: 400 | 403 | 413, code, .. } => {
                ![MISSING_ACCESS, ALREADY_ANSWERED, THREAD_ARCHIVED, THREAD_LOCKED].contains(code)
            }
            Self::NoAnswer { timed_out, .. } => *timed_out,
            _ => false,
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    message: String,
    /// The fields of the request that Discord refused, each with its reason.
    errors: Option<Value>,
    retry_after: Option<f64>,
    global: bool,
}

impl ErrorBody {
    /// Whether this is a ban of the bot's IP address. Unlike a rate limit, a ban has no `retry_after`.
    fn is_ban(&self, status: u16) -> bool {
        self.code == codes::BLOCKED_BY_CLOUDFLARE || (status == 429 && self.retry_after.is_none())
    }
}

impl Api {
    /// Makes a client for Discord, or for a stand-in at `base`. Then no proxy or redirect can lead to another host.
    pub fn new(token: Token, base: Option<&str>) -> reqwest::Result<Self> {
        let client =
            Client::builder().user_agent(USER_AGENT).timeout(TIMEOUT).redirect(redirect::Policy::none());
        let client = if base.is_some() { client.no_proxy() } else { client };
        Ok(Self {
            client: client.pool_max_idle_per_host(32).build()?,
            stand_in: base.map(str::to_owned),
            base: format!("{}/api/v10/", base.unwrap_or(DISCORD)),
            token,
            scheduler: Scheduler::start(),
            first_date: OnceLock::new(),
        })
    }

    pub(super) fn token(&self) -> &Token {
        &self.token
    }

    /// Waits for a permit, makes a call that belongs to no server, and parses its answer.
    pub(super) async fn ask<T: DeserializeOwned>(
        &self,
        endpoint: Endpoint<'_>,
        json: Option<&Value>,
    ) -> Result<T, ApiError> {
        let permit = self.admit(endpoint, None, Urgency::Awaited).await;
        self.fetch(permit, endpoint, json).await
    }

    /// Sends a call, and parses its JSON answer.
    pub(super) async fn fetch<T: DeserializeOwned>(
        &self,
        permit: Permit,
        endpoint: Endpoint<'_>,
        json: Option<&Value>,
    ) -> Result<T, ApiError> {
        let body = self.send(permit, endpoint, json, &[]).await?;
        serde_json::from_slice(&body).map_err(|error| ApiError::Final {
            status: 200,
            code: 0,
            message: format!("an unreadable answer: {error}"),
        })
    }

    pub(super) async fn admit(
        &self,
        endpoint: Endpoint<'_>,
        server: Option<ServerId>,
        urgency: Urgency,
    ) -> Permit {
        let ticket =
            Ticket { bucket: endpoint.bucket(), is_global: !endpoint.is_by_token(), server, urgency };
        self.scheduler.admit(ticket).await
    }

    /// Sends a call once. The caller decides whether to retry.
    pub(super) async fn send(
        &self,
        mut permit: Permit,
        endpoint: Endpoint<'_>,
        json: Option<&Value>,
        files: &[File],
    ) -> Result<Vec<u8>, ApiError> {
        let mut request = self.client.request(endpoint.method(), format!("{}{}", self.base, endpoint.path()));
        if !endpoint.is_by_token() {
            request = request.header(AUTHORIZATION, format!("Bot {}", self.token.0));
        }
        if let Some(reason) = endpoint.reason() {
            request = request.header("X-Audit-Log-Reason", reason).header(CONTENT_LENGTH, 0);
        }
        request = match json {
            Some(json) if files.is_empty() => request.json(json),
            Some(json) => request.multipart(multipart(json, files)),
            None => request,
        };
        let response = request.send().await.map_err(no_answer)?;
        let status = response.status();
        let headers = response.headers();
        let told = number(headers, "retry-after").map(duration);
        let allowance = allowance(headers);
        if self.first_date.get().is_none()
            && let Some(date) = date(headers)
        {
            self.first_date.get_or_init(|| RemoteTime::seen_now(date));
        }
        let body = response.bytes().await.map_err(no_answer)?;
        let feedback = permit.feedback.insert(Feedback { allowance, ..Feedback::default() });
        if status.is_success() {
            return Ok(body.into());
        }
        Err(read_failure(status, &body, told, !endpoint.is_by_token(), feedback))
    }
}

fn read_failure(
    status: StatusCode,
    body: &[u8],
    told: Option<Duration>,
    is_global: bool,
    feedback: &mut Feedback,
) -> ApiError {
    let status = status.as_u16();
    feedback.is_invalid = matches!(status, 401 | 403 | 429);
    match (status, serde_json::from_slice::<ErrorBody>(body).ok()) {
        // A body that is not JSON comes from Cloudflare, in front of Discord, and means a ban.
        (403 | 429, complaint) if complaint.as_ref().is_none_or(|it| it.is_ban(status)) => {
            feedback.ban = Some(told.unwrap_or(DEFAULT_BAN).max(DEFAULT_WAIT));
            ApiError::Banned
        }
        (429, Some(ErrorBody { code, retry_after, global, .. })) => {
            let wait =
                retry_after.filter(|seconds| *seconds > 0.0).map(duration).or(told).unwrap_or(DEFAULT_WAIT);
            // This limit applies to one message, so the channel's other messages need not wait.
            if code == codes::OLD_MESSAGE_EDITED_TOO_OFTEN {
                return ApiError::Outage { status, wait };
            }
            if global && is_global {
                feedback.global_wait = Some(wait);
            } else {
                let limit = feedback.allowance.and_then(|allowance| allowance.limit);
                feedback.allowance = Some(Allowance { limit, remaining: 0, resets_after: wait });
            }
            ApiError::Limited
        }
        (500.., _) => ApiError::Outage { status, wait: told.unwrap_or_default() },
        (_, complaint) => {
            let ErrorBody { code, mut message, errors, .. } = complaint.unwrap_or_default();
            message.extend(errors.map(|errors| format!(" {errors}")));
            ApiError::Final { status, code, message }
        }
    }
}

fn allowance(headers: &HeaderMap) -> Option<Allowance> {
    Some(Allowance {
        limit: number(headers, "x-ratelimit-limit"),
        remaining: number(headers, "x-ratelimit-remaining")?,
        resets_after: duration(number(headers, "x-ratelimit-reset-after")?),
    })
}

fn date(headers: &HeaderMap) -> Option<Timestamp> {
    rfc2822::DateTimeParser::new().parse_timestamp(headers.get(DATE)?).ok()
}

fn multipart(json: &Value, files: &[File]) -> Form {
    let form = Form::new().percent_encode_noop().text("payload_json", json.to_string());
    files.iter().enumerate().fold(form, |form, (index, file)| {
        form.part(format!("files[{index}]"), Part::bytes(file.bytes.to_vec()).file_name(file.name.clone()))
    })
}

fn no_answer(error: reqwest::Error) -> ApiError {
    let error = error.without_url();
    let root = std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source()).last();
    ApiError::NoAnswer {
        cause: root.map(ToString::to_string).unwrap_or_default(),
        timed_out: error.is_timeout(),
    }
}

fn number<T: std::str::FromStr>(headers: &HeaderMap, name: &str) -> Option<T> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn duration(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds).unwrap_or_default().min(MAX_WAIT)
}

//! Simulated conditions of Discord's REST API: latency, rate limits and outages.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use super::trouble::Route;

/// This limit and those below are a number of calls, and the length of their window.
const BY_TOKEN: (u32, Duration) = (5, Duration::from_secs(2));
const BY_CHANNEL: (u32, Duration) = (5, Duration::from_secs(5));
const ROLE_CHANGES: (u32, Duration) = (10, Duration::from_secs(10));
const GLOBAL: (u32, Duration) = (50, Duration::from_secs(1));
const MAX_WINDOWS: usize = 10_000;

/// How the REST API behaves. By default it answers at once, with no rate limits.
#[derive(Clone, Debug)]
pub struct Conditions {
    /// How long a call takes, half of it each way.
    pub latency: RangeInclusive<Duration>,
    /// Seeds the random latency of each call.
    pub seed: u64,
    /// How much longer a call with a file takes to arrive. A call that is cancelled meanwhile has no effect.
    pub upload_time: Duration,
    /// Enforces Discord's limits: 5 calls in 2 s for a token, 5 posts and 5 edits in 5 s for a channel, 10
    /// role changes in 10 s for a server, and 50 calls a second without an interaction's token.
    pub has_rate_limits: bool,
    pub outage: Option<Outage>,
}

/// A failure of every REST call, while the gateway stays up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outage {
    /// An HTML error page with this status, such as 502.
    Status(u16),
    /// Cloudflare's ban page, which asks for this wait.
    Ban(Duration),
    /// A ban in JSON, with this code and no time to wait. Discord sends the codes 0 and 40333.
    BanAsJson(u32),
}

impl Default for Conditions {
    fn default() -> Self {
        let latency = Duration::ZERO..=Duration::ZERO;
        Self { latency, seed: 0, upload_time: Duration::ZERO, has_rate_limits: false, outage: None }
    }
}

impl Conditions {
    /// Discord's rate limits, and 150 to 400 ms a call.
    pub fn realistic(seed: u64) -> Self {
        let latency = Duration::from_millis(150)..=Duration::from_millis(400);
        Self { latency, seed, has_rate_limits: true, ..Self::default() }
    }
}

/// The conditions, and what the calls so far have used up under them.
pub struct ConditionState {
    conditions: Conditions,
    dice: ChaCha8Rng,
    /// Each bucket's calls in its current window, and that window's end.
    windows: HashMap<Arc<str>, (u32, Instant)>,
}

impl ConditionState {
    pub fn new(conditions: Conditions) -> Self {
        Self { dice: ChaCha8Rng::seed_from_u64(conditions.seed), conditions, windows: HashMap::new() }
    }

    pub fn change(&mut self, conditions: Conditions) {
        *self = Self { windows: std::mem::take(&mut self.windows), ..Self::new(conditions) };
    }

    /// Picks a call's delay on the way to Discord, and on the way back.
    pub fn delays(&mut self, has_files: bool) -> (Duration, Duration) {
        let each_way = self.dice.random_range(self.conditions.latency.clone()) / 2;
        (each_way + self.conditions.upload_time * u32::from(has_files), each_way)
    }

    /// Returns the rate limit headers for a call's answer, or the response that refuses the call.
    pub fn admit(&mut self, route: Route, path: &str) -> Result<HeaderMap, Box<Response>> {
        if let Some(outage) = self.conditions.outage {
            return Err(outage.into_response().into());
        }
        let (bucket, limit) = match path.split('/').collect::<Vec<_>>()[..] {
            _ if !self.conditions.has_rate_limits => return Ok(HeaderMap::new()),
            [_, "webhooks", _, token, ..] => (token.to_owned(), BY_TOKEN),
            [_, "channels", channel, ..] => {
                if let (None, wait) = self.count("global", GLOBAL) {
                    return Err(rate_limited(wait, true).into());
                }
                (format!("{route:?} {channel}"), BY_CHANNEL)
            }
            [_, "guilds", server, ..] if route == Route::Role => (format!("roles {server}"), ROLE_CHANGES),
            _ => return Ok(HeaderMap::new()),
        };
        let (remaining, wait) = self.count(&bucket, limit);
        let figures = [("limit", limit.0.into()), ("remaining", remaining.unwrap_or(0).into())];
        let headers =
            figures.into_iter().chain([("reset-after", wait.as_secs_f64())]).filter_map(|(name, figure)| {
                let name = HeaderName::try_from(format!("x-ratelimit-{name}")).ok()?;
                Some((name, HeaderValue::try_from(figure.to_string()).ok()?))
            });
        match remaining {
            Some(_) => Ok(headers.collect()),
            None => Err((headers.collect::<HeaderMap>(), rate_limited(wait, false)).into_response().into()),
        }
    }

    /// Counts a call. Returns the calls left in the window (`None` if this one is too many) and the time to its end.
    fn count(&mut self, bucket: &str, (limit, length): (u32, Duration)) -> (Option<u32>, Duration) {
        let now = Instant::now();
        if self.windows.len() > MAX_WINDOWS {
            self.windows.retain(|_, (_, ends)| now < *ends);
        }
        let (calls, ends) = self.windows.entry(bucket.into()).or_insert((0, now));
        if now >= *ends {
            *calls = 0;
            *ends = now + length;
        }
        *calls += 1;
        (limit.checked_sub(*calls), *ends - now)
    }
}

impl IntoResponse for Outage {
    fn into_response(self) -> Response {
        let page = Html("<html><title>Not now</title></html>");
        match self {
            Self::Status(status) => (StatusCode::from_u16(status).unwrap_or_default(), page).into_response(),
            Self::BanAsJson(code) => {
                let status = if code == 0 { StatusCode::TOO_MANY_REQUESTS } else { StatusCode::FORBIDDEN };
                (status, Json(json!({ "code": code, "message": "Blocked for now." }))).into_response()
            }
            Self::Ban(wait) => (StatusCode::TOO_MANY_REQUESTS, retry_after(wait), page).into_response(),
        }
    }
}

pub fn rate_limited(wait: Duration, is_global: bool) -> Response {
    let body = json!({ "message": "You are being rate limited.", "retry_after": wait.as_secs_f64(), "global": is_global });
    (StatusCode::TOO_MANY_REQUESTS, retry_after(wait), Json(body)).into_response()
}

pub fn old_message_limited(wait: Duration) -> Response {
    let body = json!({ "message": "Too many edits of an old message.", "code": 30_046, "retry_after": wait.as_secs_f64(), "global": false });
    (StatusCode::TOO_MANY_REQUESTS, retry_after(wait), Json(body)).into_response()
}

fn retry_after(wait: Duration) -> [(HeaderName, String); 1] {
    [(header::RETRY_AFTER, wait.as_secs_f64().ceil().to_string())]
}

//! Posts, edits and deletes sample messages in a channel, to learn what Discord refuses.

use serde::Deserialize;
use serde_json::json;
use serenity::all as model;

use super::api::{Api, ApiError};
use super::endpoint::Endpoint;
use super::samples::{self, Sample};
use super::scheduler::Urgency;
use super::{codes, wire};
use crate::chat::reply::{File, Message};
use crate::i18n::Locale;
use crate::render::DrawError;
use crate::rules::ids::{ChannelId, MessageId};

/// How often a call is tried while Discord answers with a rate limit.
const MAX_TRIES: usize = 5;

/// Why a sample failed. Like [`ApiError`], it holds no token.
#[derive(Debug, thiserror::Error)]
pub enum SampleError {
    #[error("{step} failed: {cause}{}", advice(cause))]
    Refused { step: &'static str, cause: ApiError },
    #[error("its picture could not be drawn: {0}")]
    NotDrawn(#[from] DrawError),
    #[error("{step} gave an answer that Ludus can't read: {cause}")]
    Unreadable { step: &'static str, cause: serde_json::Error },
    #[error("after {step}, the message has no picture")]
    PictureLost { step: &'static str },
}

#[derive(Deserialize)]
struct Sent {
    id: model::MessageId,
    #[serde(default)]
    embeds: Vec<SentEmbed>,
}

#[derive(Deserialize)]
struct SentEmbed {
    image: Option<serde::de::IgnoredAny>,
}

/// Tries each shape of message, and returns its name with all that went wrong.
pub async fn check_channel(
    api: &Api,
    channel: ChannelId,
    locale: &Locale,
) -> Vec<(&'static str, Vec<SampleError>)> {
    let mut results = Vec::new();
    for sample in samples::all(locale) {
        results.push((sample.shape, try_sample(api, channel, &sample).await));
    }
    results
}

async fn try_sample(api: &Api, channel: ChannelId, sample: &Sample) -> Vec<SampleError> {
    let posted = match show(api, "posting", Endpoint::Post(channel), &sample.posted).await {
        Ok(posted) => posted,
        Err(error) => return vec![error],
    };
    let id = MessageId(posted.id.get() as i64);
    let has_picture = |step, sent: Sent| {
        let is_lost =
            sample.posted.picture.is_some() && sent.embeds.iter().all(|embed| embed.image.is_none());
        if is_lost { Err(SampleError::PictureLost { step }) } else { Ok(()) }
    };
    let edited = show(api, "editing", Endpoint::Edit(channel, id), &sample.edited).await;
    let deleted = call(api, "deleting", Endpoint::Delete(channel, id), None, &[]).await;
    [has_picture("posting", posted), edited.and_then(|sent| has_picture("editing", sent)), deleted.map(drop)]
        .into_iter()
        .filter_map(Result::err)
        .collect()
}

async fn show(
    api: &Api,
    step: &'static str,
    endpoint: Endpoint<'_>,
    message: &Message,
) -> Result<Sent, SampleError> {
    let picture = match &message.picture {
        Some(picture) => Some(File { name: picture.name().to_owned(), bytes: picture.draw()? }),
        None => None,
    };
    let (mut data, files) = wire::message(message, picture.as_ref());
    if let Endpoint::Post(_) = endpoint {
        data["nonce"] = json!(hex::encode(rand::random::<[u8; 12]>()));
        data["enforce_nonce"] = json!(true);
    }
    let body = call(api, step, endpoint, Some(&data), &files).await?;
    serde_json::from_slice(&body).map_err(|cause| SampleError::Unreadable { step, cause })
}

async fn call(
    api: &Api,
    step: &'static str,
    endpoint: Endpoint<'_>,
    data: Option<&serde_json::Value>,
    files: &[File],
) -> Result<Vec<u8>, SampleError> {
    for _ in 0..MAX_TRIES {
        // During a ban, a permit would come only when the ban ends.
        if *api.scheduler.ban().borrow() {
            return Err(SampleError::Refused { step, cause: ApiError::Banned });
        }
        match api.send(api.admit(endpoint, None, Urgency::Awaited).await, endpoint, data, files).await {
            Err(ApiError::Limited) => {}
            answer => return answer.map_err(|cause| SampleError::Refused { step, cause }),
        }
    }
    Err(SampleError::Refused { step, cause: ApiError::Limited })
}

fn advice(cause: &ApiError) -> &'static str {
    match cause {
        ApiError::Final { code: codes::UNKNOWN_CHANNEL, .. } => "; check the channel's id",
        ApiError::Final { code: codes::MISSING_ACCESS, .. } => {
            "; invite the bot, and give it View Channel there"
        }
        ApiError::Final { code: codes::MISSING_PERMISSIONS, .. } => {
            "; give the bot Send Messages, Embed Links and Attach Files there"
        }
        _ => "",
    }
}

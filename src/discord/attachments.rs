//! Fetches the files that members give to commands.

use std::borrow::Cow;
use std::time::Duration;

use reqwest::Url;
use tokio::time::timeout;

use super::api::Api;
use super::bot::Bot;
use crate::chat::request::Request;

const CDN: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];
const PATIENCE: Duration = Duration::from_secs(10);

/// A file that is too large, or that can't be had, is left without bytes for its command to refuse.
pub async fn fetch_into<'a>(bot: &Bot, request: &'a Request) -> Cow<'a, Request> {
    let Some(most) = bot.hall.lineup().router.largest_file(&request.input) else {
        return Cow::Borrowed(request);
    };
    let mut request = request.clone();
    for file in request.attachments_mut().filter(|file| file.size <= most) {
        match timeout(PATIENCE, fetch(&bot.api, &file.url, most)).await {
            Ok(Some(bytes)) => file.bytes = Some(bytes.into()),
            _ => tracing::warn!("a member's file could not be fetched"),
        }
    }
    Cow::Owned(request)
}

/// Without the bot's token, and no further than `most` bytes, whatever size was stated.
async fn fetch(api: &Api, url: &str, most: usize) -> Option<Vec<u8>> {
    let url = Url::parse(url).ok().filter(|url| is_discords(url, api.stand_in.as_deref()))?;
    let mut response = api.client.get(url).send().await.ok().filter(|it| it.status().is_success())?;
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await.ok()? {
        bytes.extend_from_slice(Some(&chunk).filter(|chunk| bytes.len() + chunk.len() <= most)?);
    }
    Some(bytes)
}

fn is_discords(url: &Url, stand_in: Option<&str>) -> bool {
    match stand_in {
        Some(base) => Url::parse(base).is_ok_and(|base| base.origin() == url.origin()),
        None => CDN.iter().any(|host| url.origin().ascii_serialization() == format!("https://{host}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_comes_only_from_discord_or_from_its_stand_in() {
        let allows = |url, stand_in| is_discords(&Url::parse(url).unwrap(), stand_in);
        assert!(allows("https://cdn.discordapp.com/attachments/1/2/a.txt?ex=1", None));
        for url in [
            "http://cdn.discordapp.com/a",
            "https://cdn.discordapp.com.example/a",
            "https://cdn.discordapp.com:8/a",
        ] {
            assert!(!allows(url, None), "{url}");
        }
        let stand_in = Some("http://127.0.0.1:8642");
        assert!(allows("http://127.0.0.1:8642/files/1", stand_in));
        assert!(!allows("http://127.0.0.1:8643/files/1", stand_in));
        assert!(!allows("https://cdn.discordapp.com/a", stand_in));
    }
}

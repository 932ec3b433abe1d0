//! Fetches the files that members give to commands.

use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use reqwest::{Client, Url};
use tokio::time::timeout;

use super::bot::Bot;
use crate::chat::attachment::Downloader;
use crate::chat::request::Request;

const CDN: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];
const TIMEOUT: Duration = Duration::from_secs(10);

/// Gives the request's attachments a downloader, if its command reads files.
pub fn with_downloader<'a>(bot: &Bot, request: &'a Request) -> Cow<'a, Request> {
    if bot.hall.dispatcher().router.file_reader(&request.input).is_none() {
        return Cow::Borrowed(request);
    }
    let cdn = Arc::new(Cdn { client: bot.api.client.clone(), stand_in: bot.api.stand_in.clone() });
    let mut request = request.clone();
    for file in request.attachments_mut() {
        file.downloader = Some(cdn.clone());
    }
    Cow::Owned(request)
}

#[derive(Debug)]
struct Cdn {
    client: Client,
    stand_in: Option<String>,
}

#[async_trait]
impl Downloader for Cdn {
    async fn download(&self, url: &str, max_bytes: usize) -> Option<Vec<u8>> {
        let bytes = timeout(TIMEOUT, self.fetch(url, max_bytes)).await.ok().flatten();
        if bytes.is_none() {
            tracing::warn!("a member's file could not be fetched");
        }
        bytes
    }
}

impl Cdn {
    /// Downloads a file without sending the bot's token. Fails past `max_bytes`, whatever size was stated.
    async fn fetch(&self, url: &str, max_bytes: usize) -> Option<Vec<u8>> {
        let url = Url::parse(url).ok().filter(|url| is_discords(url, self.stand_in.as_deref()))?;
        let mut response = self.client.get(url).send().await.ok().filter(|it| it.status().is_success())?;
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await.ok()? {
            bytes.extend_from_slice(Some(&chunk).filter(|chunk| bytes.len() + chunk.len() <= max_bytes)?);
        }
        Some(bytes)
    }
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

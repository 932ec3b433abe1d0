//! Downloads from Discord's file hosts, and from nowhere else.

use reqwest::{Client, Url};

use super::api::Api;

const HOSTS: [&str; 2] = ["https://cdn.discordapp.com", "https://media.discordapp.net"];

#[derive(Debug)]
pub struct Cdn {
    client: Client,
    stand_in: Option<String>,
}

impl Cdn {
    pub fn of(api: &Api) -> Self {
        Self { client: api.client.clone(), stand_in: api.stand_in.clone() }
    }

    pub fn url(&self, path: &str) -> String {
        format!("{}{path}", self.stand_in.as_deref().unwrap_or(HOSTS[0]))
    }

    /// Downloads a file without sending the bot's token. Fails past `max_bytes`, whatever size was stated.
    pub async fn fetch(&self, url: &str, max_bytes: usize) -> Option<Vec<u8>> {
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
        None => HOSTS.contains(&url.origin().ascii_serialization().as_str()),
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

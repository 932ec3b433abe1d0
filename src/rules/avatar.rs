//! Which picture a member has on Discord. Only its hash is stored.

use super::ids::{ServerId, UserId};

const MAX_HASH_LEN: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Avatar {
    hash: String,
    /// Set for an avatar that the member has in this server alone.
    server: Option<ServerId>,
}

impl Avatar {
    /// None unless the hash is safe to put into a URL.
    pub fn new(hash: &str, server: Option<ServerId>) -> Option<Self> {
        let is_plain = hash.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        (is_plain && (1..=MAX_HASH_LEN).contains(&hash.len())).then(|| Self { hash: hash.to_owned(), server })
    }

    /// Reads what `to_string` has written.
    pub fn parse(stored: &str) -> Option<Self> {
        match stored.split_once('/') {
            Some((server, hash)) => Self::new(hash, Some(ServerId(server.parse().ok()?))),
            None => Self::new(stored, None),
        }
    }

    /// The picture's path on Discord's file host. As a PNG file, an animated avatar is a still.
    pub fn path(&self, user: UserId) -> String {
        match (self.server, &self.hash) {
            (Some(server), hash) => format!("/guilds/{server}/users/{user}/avatars/{hash}.png?size=128"),
            (None, hash) => format!("/avatars/{user}/{hash}.png?size=128"),
        }
    }
}

impl std::fmt::Display for Avatar {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.server {
            Some(server) => write!(f, "{server}/{}", self.hash),
            None => f.write_str(&self.hash),
        }
    }
}

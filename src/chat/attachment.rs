//! A file that a member gave to a command.

use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Attachment {
    pub url: String,
    /// In bytes, as Discord states it.
    pub size: usize,
    /// None until it has been fetched, which happens before any transaction begins.
    pub bytes: Option<Arc<[u8]>>,
}

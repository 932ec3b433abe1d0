//! A member's file is downloaded and read before its command takes the write lock, so that nobody waits for it.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::context::Context;
use super::error::{Error, Result, ensure};
use crate::chat::request::OptionValue;

use super::registry::Registry;
use crate::chat::attachment::Attachment;
use crate::chat::reply::Reply;
use crate::chat::request::Request;
use crate::i18n::LocalisedText;
use crate::input::blocklist::Block;
use crate::localised;
use crate::rules::ids::ServerId;
use crate::rules::settings::Settings;
use crate::store::{Store, StoreError};

pub(super) const FILE_OPTION: &str = "file";
/// This many uploads are in memory at once, from the start of their download to their reply.
const MAX_UPLOADS: usize = 1;
const MAX_WAIT: Duration = Duration::from_secs(30);

type ReadFile = fn(&[u8], &Upload) -> Result<Box<dyn ParsedFile>>;

/// A [`FileCommand`](super::FileCommand) with its type hidden.
#[derive(Clone, Copy)]
pub struct FileReader {
    pub max_bytes: usize,
    pub too_large: fn(usize) -> LocalisedText,
    pub read: ReadFile,
}

/// What a reader may know besides the file.
pub struct Upload {
    pub request: Request,
    pub server: ServerId,
    pub settings: Settings,
    pub blocks: Vec<Block>,
    pub registry: Arc<Registry>,
}

/// What a reader has made of a file.
#[async_trait]
pub trait ParsedFile: Send {
    /// Reads whatever stored data would take too long to read under the write lock.
    async fn look_up(&mut self, _store: &Store, _request: &Request) -> Result<()> {
        Ok(())
    }

    /// The command's handler.
    async fn answer(self: Box<Self>, cx: &mut Context, request: &Request) -> Result<Reply>;
}

/// A parsed file or its refusal, with the permit that counts it among the uploads in memory.
pub(super) type FinishedUpload<'a> = (Result<Box<dyn ParsedFile>>, SemaphorePermit<'a>);

pub(super) struct Uploads(Semaphore);

impl Default for Uploads {
    fn default() -> Self {
        Self(Semaphore::new(MAX_UPLOADS))
    }
}

impl Upload {
    pub(super) async fn new(cx: &mut Context, request: &Request) -> Result<Self> {
        Ok(Self {
            request: request.clone(),
            server: cx.tx.server,
            settings: cx.tx.settings.clone(),
            blocks: cx.tx.blocks().await?,
            registry: cx.registry.clone(),
        })
    }
}

impl Uploads {
    /// Downloads and parses a file.
    /// A refusal stays in the result, for the request's transaction to give like any other.
    pub async fn read(
        &self,
        reader: FileReader,
        upload: Upload,
        store: &Store,
    ) -> Result<FinishedUpload<'_>> {
        let place = timeout(MAX_WAIT, self.0.acquire()).await.ok().and_then(Result::ok);
        let place = place.ok_or_else(|| StoreError::Unavailable("too many uploads are waiting".into()))?;
        let request = upload.request.clone();
        let mut file = download_and_read(reader, upload).await;
        if let Ok(file) = &mut file {
            file.look_up(store, &request).await?;
        }
        Ok((file, place))
    }
}

async fn download_and_read(reader: FileReader, upload: Upload) -> Result<Box<dyn ParsedFile>> {
    let attachment = attachment(&upload.request)?;
    ensure(attachment.size <= reader.max_bytes, || (reader.too_large)(attachment.size))?;
    let bytes = attachment.download(reader.max_bytes).await.ok_or_else(|| localised!("file-not-fetched"))?;
    let reading = spawn_blocking(move || (reader.read)(&bytes, &upload));
    reading.await.map_err(|error| Error::Bug(error.to_string()))?
}

/// Answers a request whose file was not read, such as one whose caller has only just become a manager.
pub(super) async fn refuse_unread(_: &mut Context, request: &Request) -> Result<Reply> {
    attachment(request)?;
    Err(localised!("file-not-fetched").into())
}

fn attachment(request: &Request) -> Result<&Attachment> {
    match request.option(FILE_OPTION) {
        Some(OptionValue::File(attachment)) => Ok(attachment),
        _ => Err(localised!("missing-option", option = FILE_OPTION).into()),
    }
}

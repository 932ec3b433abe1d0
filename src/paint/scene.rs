//! What a picture shows.

use std::sync::Arc;
use std::time::Duration;

use super::canvas::Canvas;
use super::error::DrawError;
use crate::words::Words;

/// Plain data, in which names are raw text, exactly as members typed them.
pub trait Scene: Send + Sync {
    fn file_name(&self) -> &'static str;

    /// Of an animation, the artwork that moves.
    fn paint(&self, words: &Words) -> Result<Canvas, DrawError>;

    /// Takes milliseconds of CPU, so call it off the async threads.
    fn file(&self, words: &Words) -> Result<Arc<[u8]>, DrawError> {
        Ok(self.paint(words)?.to_png()?.into())
    }

    /// For an animation, how long it plays. No edit cuts it short.
    fn plays_for(&self) -> Option<Duration> {
        None
    }
}

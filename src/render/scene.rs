//! What a picture shows.

use std::sync::Arc;
use std::time::Duration;

use super::canvas::Canvas;
use super::error::DrawError;
use super::portrait::Portrait;
use crate::i18n::Locale;

/// Draws one feature's figure into another's picture, with its feet at a point.
pub type Illustration = Arc<dyn Fn(&mut Canvas, (i32, i32)) + Send + Sync>;

/// The plain data that a picture is rendered from. Its names are raw text, exactly as members typed them.
pub trait Scene: Send + Sync {
    fn file_name(&self) -> &'static str;

    /// Renders the picture. For an animation, it renders the artwork that moves.
    fn render(&self, locale: &Locale) -> Result<Canvas, DrawError>;

    /// Renders and encodes the picture. It takes milliseconds of CPU, so call it off the async threads.
    fn file(&self, locale: &Locale) -> Result<Arc<[u8]>, DrawError> {
        Ok(self.render(locale)?.to_png()?.into())
    }

    /// The members whom the picture shows. Their avatars are fetched before it is rendered.
    fn portraits(&self) -> Vec<&Portrait> {
        Vec::new()
    }

    /// For an animation, how long it plays. No edit cuts it short.
    fn plays_for(&self) -> Option<Duration> {
        None
    }
}

//! A picture that has yet to be drawn. That happens after the commit, off the async threads.

use std::sync::Arc;

use super::text::shorten;
use crate::i18n::Locale;
use crate::render::{DrawError, Scene};

/// Characters of alt text that Discord takes.
const MAX_ALT_LEN: usize = 1_024;

#[derive(Clone)]
pub struct Picture {
    pub scene: Arc<dyn Scene>,
    pub locale: Locale,
    pub alt: String,
}

impl Picture {
    pub fn new(scene: impl Scene + 'static, locale: &Locale, alt: &str) -> Self {
        Self { scene: Arc::new(scene), locale: locale.clone(), alt: shorten(alt, MAX_ALT_LEN) }
    }

    pub fn name(&self) -> &'static str {
        self.scene.file_name()
    }

    pub fn draw(&self) -> Result<Arc<[u8]>, DrawError> {
        self.scene.file(&self.locale)
    }
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Picture({})", self.name())
    }
}

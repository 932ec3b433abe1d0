//! A picture that has yet to be drawn. That happens after the commit, off the async threads.

use std::sync::Arc;

use super::text::shorten;
use crate::paint::{DrawError, Scene};
use crate::words::Words;

/// Characters of alt text that Discord takes.
const LONGEST_ALT: usize = 1_024;

#[derive(Clone)]
pub struct Picture {
    pub scene: Arc<dyn Scene>,
    pub words: Words,
    pub alt: String,
}

impl Picture {
    pub fn new(scene: impl Scene + 'static, words: &Words, alt: &str) -> Self {
        Self { scene: Arc::new(scene), words: words.clone(), alt: shorten(alt, LONGEST_ALT) }
    }

    pub fn name(&self) -> &'static str {
        self.scene.file_name()
    }

    pub fn draw(&self) -> Result<Arc<[u8]>, DrawError> {
        self.scene.file(&self.words)
    }
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Picture({})", self.name())
    }
}

//! Why a picture could not be made.

#[derive(Debug, thiserror::Error)]
pub enum DrawError {
    #[error("the scene can't be drawn: {0}")]
    BadScene(&'static str),
    #[error("the PNG could not be written: {0}")]
    Png(#[from] png::EncodingError),
    #[error("the PNG could not be compressed: {0}")]
    Deflate(#[from] flate2::CompressError),
    #[error("the GIF could not be written: {0}")]
    Gif(#[from] gif::EncodingError),
}

pub fn ensure_drawable(holds: bool, otherwise: &'static str) -> Result<(), DrawError> {
    if holds { Ok(()) } else { Err(DrawError::BadScene(otherwise)) }
}

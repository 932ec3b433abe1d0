//! Pictures of the games: a [`Scene`] of plain data goes in, and a PNG or GIF file comes out.

mod bracket;
mod candy;
mod fight;
mod memo;
mod paint;
mod payday;
mod podium;
mod scene;
#[cfg(test)]
mod tests;
mod text;
mod wheel;

use std::sync::{Arc, LazyLock};

use memo::Memo;
pub use scene::*;
pub use wheel::SPIN_TIME;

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

impl Scene {
    /// Takes milliseconds of CPU, so call it off the async threads.
    pub fn draw(&self) -> Result<Arc<[u8]>, DrawError> {
        let canvas = match self {
            Self::Spin { sectors, prize } => {
                return self.remembered(sectors, Some(*prize), || wheel::spin(sectors, *prize));
            }
            Self::Wheel { sectors, prize } => {
                return self.remembered(sectors, *prize, || wheel::still(sectors, *prize)?.to_png());
            }
            Self::PayDay(board) => payday::draw(board),
            Self::Candy(chart) => candy::draw(chart),
            Self::Fight(card) => fight::draw(card),
            Self::Podium(podium) => podium::draw(podium),
            Self::Bracket(chart) => bracket::draw(chart),
        };
        Ok(canvas?.to_png()?.into())
    }

    pub fn file_name(&self) -> &'static str {
        match self {
            Self::Spin { .. } => "spin.gif",
            Self::Wheel { .. } => "wheel.png",
            Self::PayDay(_) => "payday.png",
            Self::Candy(_) => "candy.png",
            Self::Fight(_) => "fight.png",
            Self::Podium(_) => "podium.png",
            Self::Bracket(_) => "bracket.png",
        }
    }

    /// Most channels share a few wheels, and each has few prizes, so their pictures are worth keeping.
    fn remembered(
        &self,
        sectors: &[Slice],
        prize: Option<usize>,
        draw: impl FnOnce() -> Result<Vec<u8>, DrawError>,
    ) -> Result<Arc<[u8]>, DrawError> {
        type Key = (&'static str, Vec<Slice>, Option<usize>);
        static WHEELS: LazyLock<Memo<Key, Arc<[u8]>>> = LazyLock::new(|| {
            Memo::new(12 << 20, |(_, sectors, _): &Key, file: &Arc<[u8]>| {
                file.len()
                    + sectors.iter().map(|sector| size_of::<Slice>() + sector.label.len()).sum::<usize>()
            })
        });
        WHEELS.try_get(&(self.file_name(), sectors.to_vec(), prize), || draw().map(Arc::from))
    }
}

fn ensure(holds: bool, otherwise: &'static str) -> Result<(), DrawError> {
    if holds { Ok(()) } else { Err(DrawError::BadScene(otherwise)) }
}

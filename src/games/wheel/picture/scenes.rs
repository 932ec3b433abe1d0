//! The wheel's two pictures. Most channels share a few wheels, and each has few prizes, so they are kept.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use super::layout::lay_out;
use super::spin::{SPIN_TIME, artwork, spin};
use super::still::still;
use crate::paint::{Canvas, DrawError, Memo, Scene};
use crate::rules::sector::Sector;
use crate::words::Words;

/// With a prize, it is the last frame of that spin.
pub struct RestingWheel {
    pub sectors: Vec<Sector>,
    pub prize: Option<usize>,
}

/// It stops inside the sector `prize`.
pub struct SpinningWheel {
    pub sectors: Vec<Sector>,
    pub prize: usize,
}

/// The file's name, the language and the currency, the sectors and the prize.
type Key = (&'static str, (&'static str, Option<String>), Vec<Sector>, Option<usize>);

static FILES: LazyLock<Memo<Key, Arc<[u8]>>> = LazyLock::new(|| {
    Memo::new(12 << 20, |(_, _, sectors, _): &Key, file: &Arc<[u8]>| {
        file.len() + sectors.iter().map(|sector| size_of::<Sector>() + sector.label.len()).sum::<usize>()
    })
});

fn wording(words: &Words) -> (&'static str, Option<String>) {
    (words.language(), words.currency().map(str::to_owned))
}

impl Scene for RestingWheel {
    fn file_name(&self) -> &'static str {
        "wheel.png"
    }

    fn paint(&self, words: &Words) -> Result<Canvas, DrawError> {
        still(words, &self.sectors, self.prize)
    }

    fn file(&self, words: &Words) -> Result<Arc<[u8]>, DrawError> {
        let key = (self.file_name(), wording(words), self.sectors.clone(), self.prize);
        FILES.try_get(&key, || Ok(self.paint(words)?.to_png()?.into()))
    }
}

impl Scene for SpinningWheel {
    fn file_name(&self) -> &'static str {
        "spin.gif"
    }

    fn paint(&self, words: &Words) -> Result<Canvas, DrawError> {
        artwork(words, &lay_out(&self.sectors, Some(self.prize))?)
    }

    fn file(&self, words: &Words) -> Result<Arc<[u8]>, DrawError> {
        let key = (self.file_name(), wording(words), self.sectors.clone(), Some(self.prize));
        FILES.try_get(&key, || Ok(spin(words, &self.sectors, self.prize)?.into()))
    }

    fn plays_for(&self) -> Option<Duration> {
        Some(SPIN_TIME)
    }
}

//! The wheel's two pictures. They are cached, since most channels share a few wheels and each has few prizes.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use super::layout::lay_out;
use super::spin::{SPIN_TIME, artwork, spin};
use super::still::still;
use crate::i18n::Locale;
use crate::render::{Canvas, DrawError, Memo, Scene};
use crate::rules::sector::Sector;

/// A still picture of the wheel. With a prize, it shows where that spin stopped.
pub struct RestingWheel {
    pub sectors: Vec<Sector>,
    pub prize: Option<usize>,
}

/// An animation of a spin that stops inside the sector `prize`.
pub struct SpinningWheel {
    pub sectors: Vec<Sector>,
    pub prize: usize,
}

/// The cache key: the file's name, the language and the currency, the sectors and the prize.
type Key = (&'static str, (&'static str, Option<String>), Vec<Sector>, Option<usize>);

static FILES: LazyLock<Memo<Key, Arc<[u8]>>> = LazyLock::new(|| {
    Memo::new(12 << 20, |(_, _, sectors, _): &Key, file: &Arc<[u8]>| {
        file.len() + sectors.iter().map(|sector| size_of::<Sector>() + sector.label.len()).sum::<usize>()
    })
});

fn wording(locale: &Locale) -> (&'static str, Option<String>) {
    (locale.language(), locale.currency().map(str::to_owned))
}

impl Scene for RestingWheel {
    fn file_name(&self) -> &'static str {
        "wheel.png"
    }

    fn render(&self, locale: &Locale) -> Result<Canvas, DrawError> {
        still(locale, &self.sectors, self.prize)
    }

    fn file(&self, locale: &Locale) -> Result<Arc<[u8]>, DrawError> {
        let key = (self.file_name(), wording(locale), self.sectors.clone(), self.prize);
        FILES.try_get(&key, || Ok(self.render(locale)?.to_png()?.into()))
    }
}

impl Scene for SpinningWheel {
    fn file_name(&self) -> &'static str {
        "spin.gif"
    }

    fn render(&self, locale: &Locale) -> Result<Canvas, DrawError> {
        artwork(locale, &lay_out(&self.sectors, Some(self.prize))?)
    }

    fn file(&self, locale: &Locale) -> Result<Arc<[u8]>, DrawError> {
        let key = (self.file_name(), wording(locale), self.sectors.clone(), Some(self.prize));
        FILES.try_get(&key, || Ok(spin(locale, &self.sectors, self.prize)?.into()))
    }

    fn plays_for(&self) -> Option<Duration> {
        Some(SPIN_TIME)
    }
}

//! A picture of a royale's winner, above a chart of their candy round by round.

use super::backdrop;
use super::picture::district_colour;
use crate::games::candy::rules::theme::Theme;
use crate::hall::Result;
use crate::i18n::Locale;
use crate::render::colour::*;
use crate::render::text::{Pen, name_or_place};
use crate::render::{Area, Canvas, DrawError, Icon, Scene, figures};
use crate::say;

const WIDTH: i32 = 640;
const CHART: Area = Area::new(12, 352, 616, 132);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoyaleWinner {
    pub theme: Theme,
    pub name: String,
    pub district: usize,
    pub district_name: String,
    pub entrants: usize,
    /// The winner's candy at the start and after each round.
    pub hoards: Vec<i64>,
}

impl Scene for RoyaleWinner {
    fn file_name(&self) -> &'static str {
        "royale-winner.png"
    }

    fn render(&self, locale: &Locale) -> Result<Canvas, DrawError> {
        let middle = WIDTH / 2;
        let colour = district_colour(self.district);
        let mut canvas = backdrop::canvas(self.theme, WIDTH, CHART.bottom() + 12)?;
        canvas.disc((middle, 160), 74, backdrop::sky(self.theme).mix(GOLD, 40));
        canvas.confetti();
        canvas.title(&say!(locale, "royale-picture-last-of", entrants = self.entrants), Icon::Sweet);
        canvas.icon(Icon::Crown, (middle, 150), 116);
        let banner = Area::new(40, 208, WIDTH - 80, 80);
        canvas.framed(banner, 26, INK, GOLD);
        let pen = Pen::new(52, GOLD).centred().within(banner.width - 48).for_a_name();
        canvas.write(&name_or_place(&self.name, 1), banner.centre(), pen);
        canvas.write(&self.district_name, (middle, 322), Pen::new(28, colour).centred().within(WIDTH - 48));
        self.chart(&mut canvas, locale, colour);
        Ok(canvas)
    }
}

impl RoyaleWinner {
    fn chart(&self, canvas: &mut Canvas, locale: &Locale, colour: Colour) {
        let count = self.hoards.len().max(1) as i32;
        let most = self.hoards.iter().copied().max().unwrap_or(0).max(1);
        let stride = ((CHART.width - 24) / count).min(84);
        canvas.panel(CHART, 20, INK);
        for (index, &candy) in (0..).zip(&self.hoards) {
            let x = CHART.centre().0 - count * stride / 2 + index * stride;
            let height = (80 * candy / most).max(3) as i32;
            let bar = Area::new(x + 3, CHART.bottom() - 12 - height, stride - 6, height);
            canvas.panel(bar, 6, if index + 1 == count { GOLD } else { colour });
            let pen = Pen::new(22, WHITE).centred().within(stride - 4).shrinking();
            canvas.write(&figures::amount(locale, candy), (bar.centre().0, bar.y - 16), pen);
        }
    }
}

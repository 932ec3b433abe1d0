//! A picture of a royale's winner, beside the defeated Big Bully.

use super::districts;
use super::picture::{BULLY, backdrop};
use crate::games::candy::rules::theme::Theme;
use crate::i18n::Locale;
use crate::render::colour::*;
use crate::render::text::{Pen, name_or_place};
use crate::render::{Area, Canvas, DrawError, Icon, Portrait, Scene, figures};
use crate::say;

pub struct RoyaleWinner {
    pub theme: Theme,
    pub portrait: Portrait,
    pub district: usize,
    pub entrants: usize,
    pub candy: i64,
}

impl Scene for RoyaleWinner {
    fn file_name(&self) -> &'static str {
        "royale-winner.png"
    }

    fn portraits(&self) -> Vec<&Portrait> {
        vec![&self.portrait]
    }

    fn render(&self, locale: &Locale) -> Result<Canvas, DrawError> {
        let mut canvas = Canvas::with_backdrop(&backdrop(self.theme), 0, 400)?;
        canvas.draw(BULLY, "fallen", (372, 62), 0.72);
        canvas.confetti();
        let caption = say!(locale, "royale-picture-last-of", entrants = self.entrants);
        canvas.label(&caption, (320, 30), Pen::new(28, GOLD).within(560), INK);
        let x = 210;
        canvas.portrait(&self.portrait, (x, 204), 70, GOLD);
        canvas.icon(Icon::Crown, (x, 108), 92);
        canvas.icon(Icon::Sweet, (76, 200), 72);
        canvas.label(
            &figures::amount(locale, self.candy),
            (76, 252),
            Pen::new(26, WHITE).within(90).shrinking(),
            INK,
        );

        let banner = Area::new(20, 288, 600, 100);
        canvas.framed(banner, 26, INK, GOLD);
        canvas.emblem(&districts::emblem(self.district), (banner.x + 48, banner.centre().1), 64);
        let (middle, room) = (banner.centre().0 + 30, banner.width - 120);
        let pen = Pen::new(44, GOLD).centred().within(room).for_a_name();
        canvas.write(&name_or_place(&self.portrait.name, 1), (middle, banner.y + 35), pen);
        let district = locale.say(&districts::name(self.district));
        canvas.write(&district, (middle, banner.y + 75), Pen::new(24, WHITE).centred().within(room));
        Ok(canvas)
    }
}

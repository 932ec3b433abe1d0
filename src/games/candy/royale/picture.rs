//! A picture of a royale's round: its event and the Big Bully, above the leaders and who else is left.

use super::{districts, themes};
use crate::games::candy::rules::EventKind;
use crate::games::candy::rules::royale::MAX_DISTRICTS;
use crate::games::candy::rules::theme::Theme;
use crate::i18n::Locale;
use crate::render::colour::*;
use crate::render::text::{Pen, name_or_place};
use crate::render::{Area, Canvas, DrawError, Icon, Portrait, Scene, ensure_drawable, figures};
use crate::say;

/// Once no more than this many entrants are left, the picture shows them all in place of the Districts.
pub const FINALISTS: usize = 8;
pub(super) const BULLY: &str = "beasts/bully";
const WIDTH: i32 = 640;
const STORY_HEIGHT: i32 = 256;
const ROW: i32 = 62;
const DISTRICTS_HEIGHT: i32 = 92;

pub struct RoyaleField {
    pub caption: String,
    pub theme: Theme,
    /// None before the first round.
    pub round: Option<RoundShown>,
    /// The finalists, or else up to three leaders. The richest is first.
    pub leaders: Vec<Leader>,
    /// How many entrants each District has left. Empty once the finalists are shown.
    pub districts: Vec<usize>,
    /// The District that was cheered most.
    pub favourite: Option<usize>,
}

pub struct RoundShown {
    pub event: EventKind,
    /// Whom the event struck. None if it was everyone.
    pub entrant: Option<Portrait>,
    pub change: i64,
    /// How many entrants the Big Bully chased off.
    pub out: usize,
}

pub struct Leader {
    pub portrait: Portrait,
    pub district: usize,
    pub candy: i64,
}

impl Scene for RoyaleField {
    fn file_name(&self) -> &'static str {
        "royale.png"
    }

    fn portraits(&self) -> Vec<&Portrait> {
        let struck = self.round.as_ref().and_then(|round| round.entrant.as_ref());
        self.leaders.iter().map(|leader| &leader.portrait).chain(struck).collect()
    }

    fn render(&self, locale: &Locale) -> Result<Canvas, DrawError> {
        let fits = self.leaders.len() <= FINALISTS && self.districts.len() <= MAX_DISTRICTS;
        ensure_drawable(fits, "there are at most 8 finalists and 12 Districts")?;
        let rows = self.leaders.len().div_ceil(4);
        let districts_top = STORY_HEIGHT + 4 + rows as i32 * ROW;
        let height = districts_top + if self.districts.is_empty() { 2 } else { DISTRICTS_HEIGHT };
        let mut canvas = Canvas::with_backdrop(&backdrop(self.theme), 0, height)?;
        self.story(&mut canvas, locale);

        canvas.panel(Area::new(0, STORY_HEIGHT, WIDTH, height - STORY_HEIGHT), 0, INK);
        let columns = self.leaders.len().div_ceil(rows.max(1)).max(1) as i32;
        for (index, leader) in (0..).zip(&self.leaders) {
            let width = (WIDTH - 4) / columns;
            let card = Area::new(
                4 + index % columns * width,
                STORY_HEIGHT + 4 + index / columns * ROW,
                width - 4,
                ROW - 4,
            );
            let is_first = self.round.is_some() && leader.candy == self.leaders[0].candy;
            leader.draw(&mut canvas, locale, card, index + 1, is_first);
        }
        if !self.districts.is_empty() {
            self.districts(&mut canvas, locale, districts_top);
        }
        Ok(canvas)
    }
}

pub(super) fn backdrop(theme: Theme) -> String {
    format!("themes/{theme}")
}

impl RoyaleField {
    fn story(&self, canvas: &mut Canvas, locale: &Locale) {
        for group in ["body", if self.round.is_some() { "face-fierce" } else { "face-calm" }] {
            canvas.draw(BULLY, group, (412, 54), 0.63);
        }
        canvas.label(&self.caption, (WIDTH / 2, 30), Pen::new(28, GOLD).within(420), INK);
        let under_prop = (300, 234);
        let Some(round) = &self.round else {
            return canvas.label(
                &locale.say(&themes::name(self.theme)),
                under_prop,
                Pen::new(24, INK).within(300),
                CREAM,
            );
        };
        canvas.draw(&backdrop(self.theme), &round.event.to_string(), (-10, -16), 1.0);
        let event = locale.say(&themes::event_name(self.theme, round.event));
        canvas.label(&event, under_prop, Pen::new(22, INK).within(230).shrinking(), CREAM);
        let out = say!(locale, "royale-picture-out", count = round.out);
        canvas.label(&out, (548, 234), Pen::new(22, WHITE).within(140).shrinking(), RED);

        let x = 96;
        let name = match &round.entrant {
            Some(entrant) => {
                canvas.portrait(entrant, (x, 112), 42, CREAM);
                name_or_place(&entrant.name, 1)
            }
            None => {
                canvas.icon(Icon::Sweet, (x, 116), 80);
                say!(locale, "royale-picture-everyone")
            }
        };
        canvas.label(&name, (x, 172), Pen::new(22, WHITE).within(156).for_a_name(), INK);
        let plate = if round.change < 0 { RED } else { GREEN };
        canvas.label(
            &figures::change(locale, round.change),
            (x - 18, 214),
            Pen::new(26, WHITE).within(80).shrinking(),
            plate,
        );
        canvas.icon(Icon::Sweet, (x + 36, 214), 36);
    }

    fn districts(&self, canvas: &mut Canvas, locale: &Locale, top: i32) {
        canvas.write(
            &say!(locale, "royale-picture-left"),
            (WIDTH / 2, top + 11),
            Pen::new(19, MIST).centred().within(600),
        );
        let stride = ((WIDTH - 8) / self.districts.len() as i32).min(90);
        for (district, &left) in self.districts.iter().enumerate() {
            let x = WIDTH / 2 + stride * (2 * district as i32 + 1 - self.districts.len() as i32) / 2;
            canvas.emblem(&districts::emblem(district), (x, top + 45), 42);
            let (text, ink) = if left > 0 { (left.to_string(), WHITE) } else { ("✗".to_owned(), CORAL) };
            canvas.write(&text, (x, top + 78), Pen::new(22, ink).centred());
            if self.favourite == Some(district) {
                canvas.icon(Icon::Heart, (x + 17, top + 29), 22);
            }
        }
    }
}

impl Leader {
    fn draw(&self, canvas: &mut Canvas, locale: &Locale, card: Area, place: i32, is_first: bool) {
        canvas.panel(card, 14, DUSK);
        canvas.portrait(&self.portrait, (card.x + 28, card.y + 28), 25, if is_first { GOLD } else { MIST });
        if is_first {
            canvas.icon(Icon::Crown, (card.x + 12, card.y + 6), 24);
        }
        let (x, room) = (card.x + 58, card.width - 62);
        canvas.write(
            &name_or_place(&self.portrait.name, place),
            (x, card.y + 16),
            Pen::new(22, WHITE).within(room).for_a_name(),
        );
        canvas.icon(Icon::Sweet, (x + 11, card.y + 42), 24);
        canvas.write(
            &figures::amount(locale, self.candy),
            (x + 26, card.y + 42),
            Pen::new(22, GOLD).within(room - 54).shrinking(),
        );
        canvas.emblem(&districts::emblem(self.district), (card.right() - 17, card.y + 42), 26);
    }
}

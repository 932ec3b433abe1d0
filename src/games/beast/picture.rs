//! The week's beast, under its health and beside its best hunters.

use super::rules::Beast;
use crate::games::arena::picture::{Figure, HOME_CITY, Pose};
use crate::i18n::Locale;
use crate::render::colour::*;
use crate::render::text::{Pen, name_or_place};
use crate::render::{Area, Canvas, DrawError, Facing, Portrait, Scene};
use crate::say;

const GROUND: i32 = 384;

pub struct BeastScene {
    pub beast: Beast,
    pub name: String,
    /// Up to three hunters with their damage, the best first.
    pub hunters: Vec<(Portrait, i64)>,
}

impl Scene for BeastScene {
    fn file_name(&self) -> &'static str {
        "beast.png"
    }

    fn portraits(&self) -> Vec<&Portrait> {
        self.hunters.iter().map(|(hunter, _)| hunter).collect()
    }

    fn render(&self, locale: &Locale) -> Result<Canvas, DrawError> {
        let beast = &self.beast;
        let mut canvas = Canvas::with_backdrop(HOME_CITY, 0, 400)?;
        let x = if self.hunters.is_empty() { 320 } else { 440 };
        let pose = match beast.ending {
            Some(_) if beast.has_fallen() => Pose::Down,
            Some(_) => Pose::Victory,
            None if 4 * beast.health_left() < beast.health => Pose::Hit,
            None => Pose::Ready,
        };
        canvas.shadow((x, GROUND - 4), 140);
        Figure::Giant(beast.species().drawing()).draw(&mut canvas, pose, (x, GROUND), Facing::AsDrawn, 1.05);

        let plate = Area::new(6, 6, 628, 74);
        canvas.panel(plate, 16, INK);
        canvas.write(&self.name, (320, 26), Pen::new(29, GOLD).centred().within(600));
        canvas.health_bar(locale, Area::new(14, 46, 612, 27), [beast.health_left(), beast.health], 0);
        if beast.ending.is_some() {
            let stage = if beast.has_fallen() { "fallen" } else { "escaped" };
            canvas.label(
                &say!(locale, "beast-picture-state", stage = stage),
                (x, 116),
                Pen::new(34, INK).within(320),
                GOLD,
            );
        }
        for ((place, (hunter, damage)), metal) in (1..).zip(&self.hunters).zip([GOLD, SILVER, BRONZE]) {
            let card = Area::new(8, 108 + place * 72, 240, 66);
            canvas.panel(card, 33, INK);
            canvas.portrait(hunter, (card.x + 33, card.y + 33), 29, metal);
            canvas.write(
                &name_or_place(&hunter.name, place),
                (card.x + 70, card.y + 20),
                Pen::new(23, WHITE).within(154).for_a_name(),
            );
            let dealt = say!(locale, "beast-score", damage = *damage);
            canvas.write(&dealt, (card.x + 70, card.y + 46), Pen::new(20, metal).within(154).shrinking());
        }
        Ok(canvas)
    }
}

//! One figure in a city, beside a plate with a name and a few facts.

use crate::games::arena::picture::{Figure, Pose};
use crate::games::career::rules::opponents::City;
use crate::i18n::Locale;
use crate::render::colour::*;
use crate::render::text::{Pen, name_or_place};
use crate::render::{Area, Canvas, DrawError, Facing, Scene};

const FEET: (i32, i32) = (140, 282);
const LINE: i32 = 34;

pub struct Poster {
    pub city: City,
    pub figure: Figure,
    pub pose: Pose,
    pub name: String,
    pub facts: Vec<String>,
}

impl Scene for Poster {
    fn file_name(&self) -> &'static str {
        "gladiator.png"
    }

    fn render(&self, _: &Locale) -> Result<Canvas, DrawError> {
        let mut canvas = Canvas::with_backdrop(&self.city.backdrop(), 80, 300)?;
        canvas.shadow(FEET, 66);
        self.figure.draw(&mut canvas, self.pose, FEET, Facing::AsDrawn, 1.0);

        let height = 66 + LINE * self.facts.len() as i32;
        let plate = Area::new(300, 284 - height, 328, height);
        canvas.framed(plate, 20, INK, GOLD);
        let (x, room) = (plate.centre().0, plate.width - 28);
        canvas.write(
            &name_or_place(&self.name, 1),
            (x, plate.y + 33),
            Pen::new(34, GOLD).centred().within(room).for_a_name(),
        );
        for (line, fact) in (0..).zip(&self.facts) {
            canvas.write(
                fact,
                (x, plate.y + 72 + line * LINE),
                Pen::new(25, WHITE).centred().within(room).shrinking(),
            );
        }
        Ok(canvas)
    }
}

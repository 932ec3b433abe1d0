//! The road as a map, above the opponents of one city.

use strum::VariantArray;
use tiny_skia::Transform;

use crate::games::arena::picture::{Figure, Pose};
use crate::games::career::rules::Career;
use crate::games::career::rules::opponents::{City, Opponent};
use crate::games::career::rules::road::STARS_EACH;
use crate::games::career::words;
use crate::i18n::Locale;
use crate::render::colour::*;
use crate::render::text::Pen;
use crate::render::{Area, Canvas, DrawError, Facing, Icon, Scene, art};

const FILE: &str = "road";
const MAP_HEIGHT: i32 = 320;
const HEIGHT: i32 = 510;
const COLUMN: i32 = 126;

pub struct RoadMap {
    /// The city whose opponents are shown.
    pub city: City,
    pub career: Career,
    pub gladiator: Figure,
}

impl Scene for RoadMap {
    fn file_name(&self) -> &'static str {
        "road.png"
    }

    fn render(&self, locale: &Locale) -> Result<Canvas, DrawError> {
        let mut canvas = Canvas::new(640, HEIGHT, NIGHT)?;
        canvas.draw(FILE, "map", (0, 0), 1.0);
        for &city in City::VARIANTS {
            self.landmark(&mut canvas, locale, city);
        }
        canvas.panel(Area::new(0, MAP_HEIGHT, 640, HEIGHT - MAP_HEIGHT), 0, NIGHT);
        for (column, opponent) in (0..).zip(self.city.opponents()) {
            self.opponent(
                &mut canvas,
                locale,
                opponent,
                Area::new(8 + column * COLUMN, MAP_HEIGHT + 8, COLUMN - 6, 174),
            );
        }
        Ok(canvas)
    }
}

impl RoadMap {
    fn landmark(&self, canvas: &mut Canvas, locale: &Locale, city: City) {
        let Some(sprite) = art::part(FILE, &city.to_string(), Transform::identity()) else { return };
        let furthest = self.career.city().unwrap_or(City::Rome);
        let is_locked = city > furthest;
        canvas.paint(&sprite, (0, 0), Facing::AsDrawn, |colour| {
            if is_locked { colour.mix(DUSK, 170) } else { colour }
        });
        if city == furthest {
            self.gladiator.draw(
                canvas,
                Pose::Ready,
                (sprite.area.x - 24, sprite.area.bottom() + 2),
                Facing::AsDrawn,
                0.3,
            );
        }
        let (ink, plate) = match city {
            _ if city == self.city => (INK, GOLD),
            _ if is_locked => (MIST, DUSK),
            _ => (WHITE, GREEN),
        };
        let below = (sprite.area.centre().0, sprite.area.bottom() + 14);
        canvas.label(&words::city(locale, city), below, Pen::new(19, ink).within(112).shrinking(), plate);
    }

    fn opponent(&self, canvas: &mut Canvas, locale: &Locale, opponent: Opponent, card: Area) {
        let x = card.centre().0;
        let is_next = self.career.next_opponent() == opponent;
        canvas.panel(card, 14, if is_next { GOLD } else { DUSK });
        canvas.panel(
            card.grown(-3),
            11,
            if self.career.has_reached(opponent) { DUSK.lighter() } else { INK },
        );
        Figure::Character(opponent.drawing()).draw(
            canvas,
            Pose::Ready,
            (x - 8, card.y + 120),
            Facing::AsDrawn,
            0.45,
        );
        if opponent.is_champion() {
            canvas.icon(Icon::Crown, (card.x + 18, card.y + 16), 28);
        }
        let plate = Area::new(card.x + 3, card.bottom() - 52, card.width - 6, 49);
        canvas.panel(plate, 11, INK);
        let pen = Pen::new(21, WHITE).centred().within(plate.width - 6).shrinking();
        canvas.write(&words::short_name(locale, opponent), (x, plate.y + 14), pen);
        for star in 0..STARS_EACH {
            let centre = (x - 45 + 18 * star as i32, plate.y + 36);
            if star < self.career.stars_of(opponent) {
                canvas.icon(Icon::Star, centre, 19)
            } else {
                canvas.disc(centre, 4, DUSK.lighter())
            }
        }
    }
}

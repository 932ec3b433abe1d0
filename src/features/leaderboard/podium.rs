//! A picture of a leaderboard's top three on a podium.

use crate::hall::Result;
use crate::i18n::Locale;
use crate::render::colour::*;
use crate::render::text::{Pen, name_or_place};
use crate::render::{Area, Canvas, DrawError, Icon, Portrait, Scene, ensure_drawable};

const WIDTH: i32 = 640;
const FLOOR: i32 = 444;
const STEP_WIDTH: i32 = 196;

pub struct Podium {
    /// The leaderboard's title.
    pub caption: String,
    /// The first one to three entrants.
    pub medallists: Vec<Medallist>,
}

pub struct Medallist {
    /// The entrant's rank. Equal figures share a place, so places can repeat.
    pub place: i64,
    pub portrait: Portrait,
    /// The score as it is shown, such as "1,550 coins" or "3 wins".
    pub figure: String,
}

impl Scene for Podium {
    fn file_name(&self) -> &'static str {
        "podium.png"
    }

    fn portraits(&self) -> Vec<&Portrait> {
        self.medallists.iter().map(|medallist| &medallist.portrait).collect()
    }

    fn render(&self, _: &Locale) -> Result<Canvas, DrawError> {
        draw(self)
    }
}

fn draw(podium: &Podium) -> Result<Canvas, DrawError> {
    let middles: &[i32] = match podium.medallists.len() {
        1 => &[320],
        2 => &[422, 218],
        _ => &[320, 116, 524],
    };
    ensure_drawable(podium.medallists.len() == middles.len(), "a podium has 1 to 3 steps")?;
    let mut canvas = Canvas::new(WIDTH, FLOOR + 16, NIGHT)?;
    canvas.rays((WIDTH / 2, 300));
    canvas.confetti();
    canvas.awning();
    canvas.title(&podium.caption, Icon::Trophy);
    for (entrant, &middle) in podium.medallists.iter().zip(middles) {
        step(&mut canvas, entrant, middle);
    }
    canvas.panel(Area::new(0, FLOOR, WIDTH, 16), 0, INK);
    Ok(canvas)
}

/// Draws one step. Its height and metal depend on the place, so tied entrants stand level.
fn step(canvas: &mut Canvas, entrant: &Medallist, middle: i32) {
    let (height, metal) = match entrant.place {
        ..=1 => (164, GOLD),
        2 => (134, SILVER),
        _ => (112, BRONZE),
    };
    let top = FLOOR - height;
    let slab = Area::new(middle - STEP_WIDTH / 2, top, STEP_WIDTH, 18);
    canvas.panel(Area::new(slab.x + 6, top, STEP_WIDTH - 12, height), 0, metal);
    canvas.panel(Area::new(slab.right() - 18, top, 12, height), 0, metal.mix(INK, 40));
    canvas.block(slab, 7, metal.lighter());
    let place_pen = Pen::new(height * 2 / 5 + 4, metal.darker().darker()).centred().within(150).shrinking();
    canvas.write(&entrant.place.to_string(), (middle, top + height / 2 - 10), place_pen);
    canvas.write(&entrant.figure, (middle, FLOOR - 24), Pen::new(26, INK).centred().within(164).shrinking());

    let name = name_or_place(&entrant.portrait.name, entrant.place);
    canvas.write(
        &name,
        (middle, top - 26),
        Pen::new(32, WHITE).centred().within(STEP_WIDTH - 6).for_a_name(),
    );
    canvas.portrait(&entrant.portrait, (middle, top - 98), 48, metal);
    if entrant.place <= 1 {
        canvas.icon(Icon::Crown, (middle, top - 164), 60);
    }
}

//! The sky behind a royale's picture and the scenery along its bottom, for each theme.

use tiny_skia::{PathBuilder, Transform};

use crate::games::candy::rules::theme::Theme;
use crate::render::colour::*;
use crate::render::{Area, Canvas, DrawError};

const SCENERY_HEIGHT: i32 = 120;

/// Makes a canvas whose top `height` pixels are free for the picture.
pub fn canvas(theme: Theme, width: i32, height: i32) -> Result<Canvas, DrawError> {
    let mut canvas = Canvas::new(width, height + SCENERY_HEIGHT, sky(theme))?;
    let scenery = match theme {
        Theme::Forest => forest,
        Theme::Fair => fair,
        Theme::Seaside => seaside,
        Theme::Haunted => haunted_house,
        Theme::Moon => moon,
    };
    scenery(&mut Scenery { canvas: &mut canvas, top: height });
    Ok(canvas)
}

pub fn sky(theme: Theme) -> Colour {
    match theme {
        Theme::Forest => Colour(0x12303a),
        Theme::Fair => NIGHT,
        Theme::Seaside => Colour(0x14457e),
        Theme::Haunted => Colour(0x2a1338),
        Theme::Moon => Colour(0x090a1c),
    }
}

/// Draws shapes whose y counts from the top of the scenery.
struct Scenery<'a> {
    canvas: &'a mut Canvas,
    top: i32,
}

impl Scenery<'_> {
    fn disc(&mut self, (x, y): (i32, i32), radius: i32, colour: Colour) {
        self.canvas.disc((x, self.top + y), radius, colour);
    }

    fn block(&mut self, [x, y, width, height]: [i32; 4], radius: i32, colour: Colour) {
        self.canvas.panel(Area::new(x, self.top + y, width, height), radius, colour);
    }

    /// A triangle with its tip at the top.
    fn peak(&mut self, (x, y): (i32, i32), half_width: i32, height: i32, colour: Colour) {
        self.polygon(&[(x, y), (x + half_width, y + height), (x - half_width, y + height)], colour);
    }

    fn polygon(&mut self, corners: &[(i32, i32)], colour: Colour) {
        let mut path = PathBuilder::new();
        for (index, &(x, y)) in corners.iter().enumerate() {
            let draw = if index == 0 { PathBuilder::move_to } else { PathBuilder::line_to };
            draw(&mut path, x as f32, (self.top + y) as f32);
        }
        path.close();
        path.finish().into_iter().for_each(|path| self.canvas.fill(&path, Transform::identity(), colour));
    }

    fn ground(&mut self, y: i32, colour: Colour) {
        self.block([0, y, self.canvas.width(), SCENERY_HEIGHT], 0, colour);
    }

    /// Scatters stars over the whole sky. The strides don't divide its size, so they look random.
    fn stars(&mut self, count: i32) {
        for star in 0..count {
            let at = (star * 173 % self.canvas.width(), star * star * 59 % (self.top + 70));
            self.canvas.disc(at, 1 + star % 2, MIST);
        }
    }
}

fn forest(it: &mut Scenery<'_>) {
    it.stars(24);
    for tree in 0..14 {
        it.peak((tree * 50, 30 + tree * 17 % 24), 30, 76, Colour(0x17504a));
    }
    it.ground(102, Colour(0x1d6a45));
    for (x, y) in [(44, 8), (128, 26), (452, 24), (530, 6), (604, 22)] {
        it.block([x - 5, 90, 10, 20], 2, WOOD);
        it.peak((x, y + 22), 36, 72 - y, GREEN.darker());
        it.peak((x, y), 26, 46, GREEN);
    }
    for (x, colour) in [(230, RED), (316, PINK), (388, ORANGE)] {
        it.block([x - 2, 70, 5, 40], 2, CREAM);
        [(19, colour), (13, CREAM), (7, colour)]
            .into_iter()
            .for_each(|(radius, ring)| it.disc((x, 62), radius, ring));
    }
}

fn fair(it: &mut Scenery<'_>) {
    it.canvas.awning();
    it.disc((520, 58), 47, MIST);
    it.disc((520, 58), 43, NIGHT);
    let spokes = [(45, 0), (32, 32), (0, 45), (-32, 32), (-45, 0), (-32, -32), (0, -45), (32, -32)];
    for ((across, down), colour) in spokes.into_iter().zip(FESTIVE.into_iter().cycle()) {
        it.polygon(&[(518, 56), (522, 60), (520 + across, 58 + down)], MIST);
        it.polygon(&[(522, 56), (518, 60), (520 + across, 58 + down)], MIST);
        it.disc((520 + across, 58 + down), 9, colour);
    }
    it.peak((520, 56), 20, 54, SILVER);
    it.ground(106, DUSK);
    for (x, y, half, colour) in [(96, 34, 54, BLUE), (262, 14, 78, RED), (400, 50, 40, GREEN)] {
        let eaves = y + half * 6 / 10;
        it.block([x - half + 6, eaves, 2 * half - 12, 108 - eaves], 0, CREAM);
        it.peak((x, y), half, eaves - y + 2, colour);
        it.peak((x, y), half / 3, eaves - y + 2, CREAM);
        it.peak((x, eaves + 6), half / 3, 102 - eaves, colour.darker());
        it.polygon(&[(x, y + 2), (x, y - 12), (x + 16, y - 6)], GOLD);
    }
}

fn seaside(it: &mut Scenery<'_>) {
    it.disc((330, 62), 42, Colour(0xffa24a));
    it.ground(66, TEAL);
    for wave in 0..17 {
        it.disc((wave * 40, 78), 17, TEAL);
        it.block([wave * 40 + wave % 3 * 6, 78 + wave % 2 * 10, 20, 3], 2, SKY);
    }
    it.ground(100, Colour(0xf2d492));
    it.polygon(&[(548, 30), (572, 30), (582, 108), (538, 108)], WHITE);
    it.polygon(&[(546, 46), (574, 46), (576, 62), (544, 62)], RED);
    it.polygon(&[(542, 78), (578, 78), (580, 94), (540, 94)], RED);
    it.block([550, 16, 20, 14], 2, GOLD);
    it.peak((560, 3), 17, 14, RED);
    it.polygon(&[(186, 64), (242, 64), (230, 76), (198, 76)], WOOD);
    it.polygon(&[(214, 18), (214, 61), (240, 61)], WHITE);
    it.polygon(&[(210, 30), (210, 61), (190, 61)], CORAL);
    it.block([78, 60, 4, 50], 2, CREAM);
    it.peak((80, 42), 44, 24, PINK);
    it.peak((80, 42), 14, 24, CREAM);
}

fn haunted_house(it: &mut Scenery<'_>) {
    it.stars(18);
    it.disc((446, 46), 38, CREAM);
    it.ground(104, INK);
    for post in 0..32 {
        it.peak((post * 21, 78 + post * 7 % 9), 5, 30, INK);
    }
    it.block([290, 56, 140, 54], 0, INK);
    it.peak((350, 22), 74, 38, INK);
    it.block([402, 36, 40, 74], 0, INK);
    it.peak((424, 2), 28, 38, INK);
    for (x, y) in [(306, 70), (344, 42), (374, 70), (415, 48), (415, 78)] {
        it.block([x, y, 13, 17], 5, GOLD);
    }
    for (x, y) in [(130, 44), (562, 50)] {
        it.block([x - 17, y - 22, 34, 44], 17, WHITE);
        it.block([x - 17, y, 34, 20], 0, WHITE);
        [-11, 0, 11].into_iter().for_each(|hem| it.disc((x + hem, y + 20), 6, WHITE));
        [-7, 7].into_iter().for_each(|eye| it.disc((x + eye, y - 5), 3, INK));
        it.disc((x, y + 6), 4, INK);
    }
    it.block([206, 84, 38, 28], 13, ORANGE);
    [217, 233].into_iter().for_each(|eye| it.peak((eye, 91), 4, 7, GOLD));
}

fn moon(it: &mut Scenery<'_>) {
    it.stars(60);
    it.disc((120, 40), 30, BLUE);
    for (at, radius) in [((110, 30), 11), ((118, 38), 7), ((134, 50), 9)] {
        it.disc(at, radius, GREEN);
    }
    let rock = Colour(0x9aa0b8);
    for (x, y) in [(20, 70), (250, 66), (340, 78), (610, 68)] {
        it.peak((x, y), 70, 30, rock.darker());
    }
    it.ground(90, rock);
    for (x, y, width) in [(40, 100, 64), (190, 106, 40), (300, 97, 80), (556, 104, 52)] {
        it.block([x, y, width, 11], 6, rock.darker());
    }
    it.peak((480, 62), 32, 38, RED);
    it.block([465, 30, 30, 66], 9, WHITE);
    it.peak((480, 6), 16, 30, RED);
    it.disc((480, 54), 9, INK);
    it.disc((480, 54), 6, SKY);
}

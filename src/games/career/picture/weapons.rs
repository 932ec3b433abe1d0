//! One weapon by itself, and all that can be found.

use strum::IntoEnumIterator;
use tiny_skia::Transform;

use crate::games::arena::picture::weapon_files;
use crate::games::arena::rules::combat::WeaponKind;
use crate::games::arena::rules::finds::{Find, Rarity};
use crate::i18n::Locale;
use crate::render::colour::*;
use crate::render::text::{Pen, name_or_place};
use crate::render::{Area, Canvas, DrawError, Facing, Scene, art};
use crate::say;

/// The middle of the room that a weapon has in its file.
const WEAPONS_MIDDLE: (f32, f32) = (210.0, 148.0);
const A_ROW: i32 = 9;
const CELL: (i32, i32) = (70, 112);

pub struct WeaponCase {
    pub name: String,
    pub kind: WeaponKind,
    pub find: Option<Find>,
    pub power: i64,
}

/// Every weapon that can be found. Those that are not in the list are only shadows.
pub struct WeaponRack(pub Vec<Find>);

fn colour_of(rarity: Rarity) -> Colour {
    match rarity {
        Rarity::Common => SILVER,
        Rarity::Rare => SKY,
        Rarity::Epic => Colour(0xc58cff),
        Rarity::Legendary => GOLD,
    }
}

fn draw_weapon(
    canvas: &mut Canvas,
    file: &str,
    centre: (i32, i32),
    placing: Transform,
    recolour: impl Fn(Colour) -> Colour,
) {
    if let Some(sprite) =
        art::part(file, "weapon", placing.pre_translate(-WEAPONS_MIDDLE.0, -WEAPONS_MIDDLE.1))
    {
        canvas.paint(&sprite, centre, Facing::AsDrawn, recolour);
    }
}

impl Scene for WeaponCase {
    fn file_name(&self) -> &'static str {
        "weapon.png"
    }

    fn render(&self, locale: &Locale) -> Result<Canvas, DrawError> {
        let colour = colour_of(self.find.map_or(Rarity::Common, Find::rarity));
        let centre = (150, 130);
        let mut canvas = Canvas::new(640, 260, NIGHT)?;
        canvas.rays_in(centre, NIGHT.mix(colour, 45));
        canvas.disc(centre, 112, NIGHT.mix(colour, 130));
        for file in weapon_files(self.kind, self.find) {
            draw_weapon(
                &mut canvas,
                &file,
                centre,
                Transform::from_rotate(25.0).pre_scale(1.35, 1.35),
                |it| it,
            );
        }
        let plate = Area::new(290, 70, 338, 116);
        canvas.framed(plate, 20, INK, colour);
        let (x, room) = (plate.centre().0, plate.width - 28);
        canvas.write(
            &name_or_place(&self.name, 1),
            (x, plate.y + 38),
            Pen::new(34, colour).centred().within(room).shrinking(),
        );
        let power = say!(locale, "weapon-picture-power", power = self.power);
        canvas.write(&power, (x, plate.y + 82), Pen::new(28, WHITE).centred().within(room));
        Ok(canvas)
    }
}

impl Scene for WeaponRack {
    fn file_name(&self) -> &'static str {
        "collection.png"
    }

    fn render(&self, _: &Locale) -> Result<Canvas, DrawError> {
        let rows = Find::COUNT.div_ceil(A_ROW as usize) as i32;
        let mut canvas = Canvas::new(640, 10 + rows * CELL.1, NIGHT)?;
        for (index, find) in (0..).zip(Find::iter()) {
            let cell =
                Area::new(7 + index % A_ROW * CELL.0, 7 + index / A_ROW * CELL.1, CELL.0 - 4, CELL.1 - 4);
            let is_found = self.0.contains(&find);
            let colour = NIGHT.mix(colour_of(find.rarity()), if is_found { 170 } else { 50 });
            canvas.panel(cell, 10, colour);
            let recolour = |colour| if is_found { colour } else { INK };
            draw_weapon(
                &mut canvas,
                &format!("weapons/{find}"),
                cell.centre(),
                Transform::from_scale(0.58, 0.58),
                recolour,
            );
        }
        Ok(canvas)
    }
}

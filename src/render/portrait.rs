//! A member in a picture: their avatar in a ring, or their initials.

use std::sync::{Arc, OnceLock};

use super::canvas::Canvas;
use super::colour::{Colour, INK};
use super::photo::Photo;
use super::text::{Pen, is_drawable};
use crate::rules::member::Member;

/// Photos keep five bits of each channel. The eye hardly sees the rest, and it would nearly double their bytes.
const KEPT_BITS: u32 = 0xf8f8f8;

#[derive(Clone, Default)]
pub struct Portrait {
    /// The name, exactly as it was typed.
    pub name: String,
    /// The avatar's path on Discord's file host.
    pub avatar: Option<String>,
    /// The avatar itself, if it has arrived in time.
    pub photo: OnceLock<Arc<Photo>>,
}

impl Portrait {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// A portrait under this name, with the member's avatar unless they have been forgotten.
    pub fn of(member: Option<&Member>, name: impl Into<String>) -> Self {
        let avatar = member.and_then(|member| Some(member.avatar.as_ref()?.path(member.user?)));
        Self { avatar, ..Self::named(name) }
    }

    fn initials(&self) -> String {
        let first_letters =
            self.name.split_whitespace().filter_map(|word| word.chars().find(|c| c.is_alphanumeric()));
        let initials: String = first_letters.take(2).flat_map(char::to_uppercase).collect();
        if is_drawable(&initials) { initials } else { "?".to_owned() }
    }
}

impl Canvas {
    /// Draws a portrait in true colour, which makes the whole picture slower to encode and larger.
    pub fn portrait(&mut self, portrait: &Portrait, centre: (i32, i32), radius: i32, ring: Colour) {
        self.round_picture(portrait, centre, radius, ring, |canvas, point, colour| {
            canvas.set_true_colour(point, Colour(colour.0 & KEPT_BITS));
        });
    }

    /// Draws a small portrait in the colours that the palette has room for.
    pub fn token(&mut self, portrait: &Portrait, centre: (i32, i32), radius: i32, ring: Colour) {
        self.round_picture(portrait, centre, radius, ring, |canvas, (x, y), colour| {
            let (pixel, palette) = canvas.span(y, x, x + 1);
            pixel.fill(palette.shade(colour));
        });
    }

    fn round_picture(
        &mut self,
        portrait: &Portrait,
        (x, y): (i32, i32),
        radius: i32,
        ring: Colour,
        set_pixel: impl Fn(&mut Self, (i32, i32), Colour),
    ) {
        self.disc((x, y + 1), radius + 2, INK);
        self.disc((x, y), radius, ring);
        let Some(photo) = portrait.photo.get() else {
            self.write(
                &portrait.initials(),
                (x, y),
                Pen::new(radius, INK).centred().within(radius * 3 / 2).shrinking(),
            );
            return;
        };
        let inner = radius - (radius / 9).clamp(2, 4);
        for (across, down) in
            (-inner..inner).flat_map(|down| (-inner..inner).map(move |across| (across, down)))
        {
            let cover = inner as f32 + 0.5 - (across as f32 + 0.5).hypot(down as f32 + 0.5);
            if cover > 0.0 {
                let point = ((across + inner) as usize, (down + inner) as usize);
                let colour = ring.mix(photo.scaled_pixel(point, 2 * inner as usize), (255.0 * cover) as u8);
                set_pixel(self, (x + across, y + down), colour);
            }
        }
    }
}

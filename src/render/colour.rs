//! The colours of a fairground at night. Pictures bring their own backdrop, so they suit any theme.

/// A colour as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(pub u32);

pub const INK: Colour = Colour(0x130d2e);
pub const NIGHT: Colour = Colour(0x231a52);
pub const DUSK: Colour = Colour(0x372b78);
pub const MIST: Colour = Colour(0xb4a9e6);
pub const WHITE: Colour = Colour(0xffffff);
pub const CREAM: Colour = Colour(0xfff1d0);
pub const GOLD: Colour = Colour(0xffc93c);
pub const AMBER: Colour = Colour(0xd98e14);
pub const SILVER: Colour = Colour(0xcdd6ea);
pub const BRONZE: Colour = Colour(0xe0925a);
pub const WOOD: Colour = Colour(0x9a5b2e);
pub const MINT: Colour = Colour(0x63eba5);
pub const CORAL: Colour = Colour(0xff8a8a);
pub const SKY: Colour = Colour(0x5cc8ff);
pub const RED: Colour = Colour(0xe23a55);
pub const BLUE: Colour = Colour(0x2b7de9);
pub const ORANGE: Colour = Colour(0xe8731a);
pub const GREEN: Colour = Colour(0x1c9e58);
pub const VIOLET: Colour = Colour(0x8a4be8);
pub const TEAL: Colour = Colour(0x0e9aae);
pub const PINK: Colour = Colour(0xdb44a8);

/// Bright colours on which white text is readable. Each stands out from the next.
pub const FESTIVE: [Colour; 7] = [RED, BLUE, ORANGE, VIOLET, GREEN, PINK, TEAL];

/// The colours of a match's two sides. They differ in lightness too, for colour-blind players.
pub const SIDES: [Colour; 2] = [SKY, Colour(0xff9142)];

impl Colour {
    pub const fn rgb(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    pub const fn from_rgb([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    /// Blends this colour `amount` 255ths of the way to `other`.
    pub fn mix(self, other: Self, amount: u8) -> Self {
        let from = self.rgb();
        let to = other.rgb();
        let amount = u32::from(amount);
        let blend = |channel: usize| {
            (u32::from(from[channel]) * (255 - amount) + u32::from(to[channel]) * amount) / 255
        };
        Self(blend(0) << 16 | blend(1) << 8 | blend(2))
    }

    /// The average of some colours, or black if there are none.
    pub fn average(colours: impl IntoIterator<Item = Self>) -> Self {
        let (mut sums, mut count) = ([0; 3], 0);
        for rgb in colours.into_iter().map(Self::rgb) {
            sums = [0, 1, 2].map(|channel| sums[channel] + u32::from(rgb[channel]));
            count += 1;
        }
        Self::from_rgb(sums.map(|sum| (sum / count.max(1)) as u8))
    }

    pub fn darker(self) -> Self {
        self.mix(INK, 90)
    }

    pub fn lighter(self) -> Self {
        self.mix(WHITE, 80)
    }
}

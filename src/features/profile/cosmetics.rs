//! The titles and card styles that the shop sells. None changes a game's odds.
//!
//! Their names are stored, so a released one never changes. docs/balance.md has the reason for the prices.

use super::card::{CardStyle, Ornament};
use crate::i18n::LocalisedText;
use crate::localised;
use crate::render::Colour;
use crate::render::colour::*;

pub struct Cosmetic {
    pub name: &'static str,
    pub price: i64,
    /// The card style that this cosmetic gives. None for a title.
    pub style: Option<CardStyle>,
}

const fn title(name: &'static str, price: i64) -> Cosmetic {
    Cosmetic { name, price, style: None }
}

const fn style(
    name: &'static str,
    price: i64,
    backdrop: u32,
    accent: Colour,
    ornament: Ornament,
) -> Cosmetic {
    Cosmetic { name, price, style: Some(CardStyle { backdrop: Colour(backdrop), accent, ornament }) }
}

/// Every cosmetic that the shop sells, cheapest first.
pub const ON_SALE: [Cosmetic; 44] = [
    title("dabbler", 2_000),
    style("meadow", 3_000, 0x14452f, MINT, Ornament::Awning),
    title("sweet-tooth", 4_000),
    title("dice-whisperer", 5_000),
    style("lagoon", 6_000, 0x0d3d5c, SKY, Ornament::Bubbles),
    title("night-owl", 6_000),
    title("coupon-clipper", 7_000),
    title("sand-in-my-shoes", 7_000),
    style("bubblegum", 8_000, 0x6b1d55, CORAL, Ornament::Bubbles),
    title("professional-spectator", 8_000),
    title("goose-tamer", 8_000),
    title("lucky-sock", 9_000),
    style("ember", 9_000, 0x561a12, BRONZE, Ornament::Rays),
    title("rules-lawyer", 9_000),
    title("toffee-baron", 9_000),
    title("comeback-kid", 10_000),
    style("carnival", 10_000, 0x3a1a78, GOLD, Ornament::Confetti),
    title("snack-strategist", 10_000),
    title("crowd-favourite", 10_000),
    style("moonlight", 10_000, 0x1b2336, SILVER, Ornament::Stars),
    title("fortunes-friend", 10_000),
    title("keeper-of-keys", 10_000),
    title("high-roller", 10_000),
    style("imperial", 10_000, 0x5a0f24, GOLD, Ornament::Stars),
    title("lion-whisperer", 10_000),
    title("sandal-collector", 10_000),
    title("early-bird", 10_000),
    title("olive-expert", 10_000),
    title("last-minute", 10_000),
    title("bullys-nightmare", 10_000),
    title("chariot-racer", 10_000),
    title("toga-model", 10_000),
    title("one-more-game", 10_000),
    title("almanac", 10_000),
    title("pirate-of-ostia", 10_000),
    title("volcano-proof", 10_000),
    title("hydra-barber", 10_000),
    title("oracle", 10_000),
    title("marble-statue", 10_000),
    title("well-connected", 10_000),
    title("tycoon", 30_000),
    title("living-legend", 60_000),
    style("solid-gold", 80_000, 0x6b4a08, CREAM, Ornament::Rays),
    title("owns-the-place", 100_000),
];

impl Cosmetic {
    pub fn wording(&self) -> LocalisedText {
        localised!("finery-name", name = self.name)
    }
}

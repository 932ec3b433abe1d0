//! Pictures, read back pixel by pixel.

mod languages;
#[path = "../support/lineup.rs"]
#[allow(dead_code)]
mod lineup;
mod screen;
mod stills;
mod wheel;

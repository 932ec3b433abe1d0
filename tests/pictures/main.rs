//! Pictures, read back pixel by pixel.

#[path = "../support/lineup.rs"]
#[allow(dead_code)]
mod lineup;
mod screen;
mod stills;
mod wheel;

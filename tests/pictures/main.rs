//! Pictures, read back pixel by pixel.

#[path = "../support/dispatcher.rs"]
#[allow(dead_code)]
mod dispatcher;
mod languages;
mod screen;
mod stills;
mod wheel;

//! Pictures, read back pixel by pixel.

#[path = "../support/dispatcher.rs"]
#[allow(dead_code)]
mod dispatcher;
mod drawings;
mod fights;
mod languages;
mod photos;
mod screen;
mod stills;
mod wheel;

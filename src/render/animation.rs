//! A GIF whose frames are drawn on one backdrop. Each frame holds only what has changed since the one before.

use std::time::Duration;

use super::canvas::Canvas;
use super::error::DrawError;
use super::lzw::Compressor;

/// Marks a pixel that stays as it was. No palette has this index.
const UNCHANGED: u8 = u8::MAX;

pub struct Animation {
    /// Its palette only grows, so earlier frames stay valid.
    canvas: Canvas,
    backdrop: Vec<u8>,
    shown: Vec<u8>,
    frames: Vec<gif::Frame<'static>>,
    compressor: Compressor,
}

impl Animation {
    pub fn on(backdrop: Canvas) -> Self {
        Self {
            backdrop: backdrop.pixels().to_vec(),
            shown: vec![UNCHANGED; backdrop.pixels().len()],
            canvas: backdrop,
            frames: Vec::new(),
            compressor: Compressor::new(UNCHANGED),
        }
    }

    /// Adds a frame, which `draw` draws on the bare backdrop.
    pub fn frame(&mut self, lasts: Duration, draw: impl FnOnce(&mut Canvas)) {
        self.canvas.restore(&self.backdrop);
        draw(&mut self.canvas);
        let now = self.canvas.pixels();
        for (shown, &now) in self.shown.iter_mut().zip(now) {
            *shown = if *shown == now { UNCHANGED } else { now };
        }
        self.frames.push(gif::Frame {
            width: self.canvas.width() as u16,
            height: self.canvas.height() as u16,
            delay: (lasts.as_millis() / 10) as u16,
            transparent: Some(UNCHANGED),
            buffer: self.compressor.compress(std::iter::once(&self.shown[..])).into(),
            ..gif::Frame::default()
        });
        self.shown.copy_from_slice(now);
    }

    /// Encodes the frames as a GIF that plays once and stays on the last.
    pub fn to_gif(&self) -> Result<Vec<u8>, DrawError> {
        let mut colours = self.canvas.palette().rgb().to_vec();
        colours.resize(3 * 256, 0);
        let (width, height) = (self.canvas.width() as u16, self.canvas.height() as u16);
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &colours)?;
        self.frames.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))?;
        Ok(encoder.into_inner()?)
    }
}

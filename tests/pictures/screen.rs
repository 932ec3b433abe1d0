//! What a viewer sees of a picture.

use std::time::Duration;

use ludus::render::{Area, Colour, Photo, Portrait, Scene};

use crate::dispatcher::DISPATCHER;

pub const AWKWARD_NAMES: [&str; 12] = [
    "<svg>&\"'</svg>",
    "山田太郎",
    "محمد عبد الله",
    "שרה Cohen 2",
    "\u{202e}gnp.exe\u{2066}",
    "Z\u{301}\u{302}\u{303}\u{304}\u{305}\u{306}\u{307}\u{308}algo",
    "👩‍👩‍👧🎉",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "﷽﷽﷽﷽ﷺﷺﷺﷺ",
    "\u{301}\u{200d}\n\0",
    "\u{3164}",
    "",
];

pub struct Screen {
    pub width: usize,
    pub pixels: Vec<Colour>,
}

impl Screen {
    pub fn of(scene: &dyn Scene) -> Self {
        let file = scene.file(&DISPATCHER.locale).unwrap();
        assert!(file.len() <= 100_000, "{} has {} bytes", scene.file_name(), file.len());
        let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut rgb).unwrap().width as usize;
        Self { width, pixels: rgb.as_chunks().0.iter().copied().map(Colour::from_rgb).collect() }
    }

    pub fn at(&self, x: usize, y: usize) -> Colour {
        self.pixels[y * self.width + x]
    }

    pub fn count(&self, colour: Colour, area: Area) -> usize {
        let points = (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| (x, y)));
        points.filter(|&(x, y)| self.at(x as usize, y as usize) == colour).count()
    }
}

/// A PNG file of one colour.
pub fn plain_png(side: u32, colour: Colour) -> Vec<u8> {
    let [red, green, blue] = colour.rgb();
    let mut pixmap = tiny_skia::Pixmap::new(side, side).unwrap();
    pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX));
    pixmap.encode_png().unwrap()
}

pub fn with_photo(colour: Colour) -> Portrait {
    let photo = Photo::decode(&plain_png(128, colour)).unwrap();
    Portrait { photo: std::sync::Arc::new(photo).into(), ..Portrait::named("Ann") }
}

/// What a viewer sees after each frame of a GIF that plays once, and how long it plays.
pub fn frames(file: &[u8]) -> (Vec<Screen>, Duration) {
    assert!(!file.windows(8).any(|bytes| bytes == b"NETSCAPE"), "it would loop");
    let mut decoder = gif::Decoder::new(file).unwrap();
    let palette = decoder.global_palette().unwrap().as_chunks().0.iter().copied();
    let palette: Vec<_> = palette.map(Colour::from_rgb).collect();
    let width = usize::from(decoder.width());
    let mut screen = vec![Colour(0); width * usize::from(decoder.height())];
    let mut seen = Vec::new();
    let mut hundredths = 0;
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
        for (y, row) in (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into())) {
            for (pixel, &index) in screen[y * width + usize::from(frame.left)..].iter_mut().zip(row) {
                if frame.transparent != Some(index) {
                    *pixel = palette[usize::from(index)];
                }
            }
        }
        hundredths += u64::from(frame.delay);
        seen.push(Screen { width, pixels: screen.clone() });
    }
    (seen, Duration::from_millis(10 * hundredths))
}

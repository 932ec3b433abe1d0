//! What a viewer sees of a picture.

use ludus::render::{Area, Colour, Scene};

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

//! Draws every picture, 50 random gladiators, and every opponent, beast and pose.
//!
//! `cargo run --example contact_sheet -- FOLDER` saves a sheet of each there, and each picture by itself.

#[path = "../benches/pictures/samples.rs"]
mod samples;

use std::error::Error;
use std::path::PathBuf;

use ludus::games::arena::picture::{Figure, Pose};
use ludus::games::beast::rules::Species;
use ludus::games::career::rules::opponents::Opponent;
use ludus::i18n::Locale;
use ludus::render::{Canvas, Colour, Facing};
use samples::{SCENES, Samples};
use strum::{IntoEnumIterator, VariantArray};
use tiny_skia::{Pixmap, PixmapPaint, Transform};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SAND: Colour = Colour(0xe6cf9f);

fn main() -> Result<()> {
    let folder = PathBuf::from(std::env::args().nth(1).ok_or("name a folder for the sheets")?);
    std::fs::create_dir_all(&folder)?;
    let locale = Locale::english(&[], None)?;

    let mut pictures = Vec::new();
    for (name, make) in SCENES {
        for (worst, suffix) in [(false, ""), (true, "-worst")] {
            let scene = make(Samples { run: 0, worst });
            let extension = scene.file_name().rsplit('.').next().unwrap_or_default();
            std::fs::write(folder.join(format!("{name}{suffix}.{extension}")), scene.file(&locale)?)?;
            pictures.extend((!worst).then(|| scene.render(&locale)).transpose()?);
        }
    }
    let gladiator = |index| Samples { run: 0, worst: false }.gladiator(index);
    let giant = |species: &Species| Figure::Giant(species.drawing());
    let posing = |figure: Figure, poses: Vec<Pose>| poses.into_iter().map(move |pose| (figure.clone(), pose));
    let beasts_poses = [Pose::Ready, Pose::Strike, Pose::Hit, Pose::Down];
    let sheets = [
        ("pictures", 4, pictures),
        ("gladiators", 10, figures((0..50).map(|index| (gladiator(index), Pose::Ready)), 280)?),
        (
            "opponents",
            10,
            figures(Opponent::iter().map(|it| (Figure::Character(it.drawing()), Pose::Ready)), 280)?,
        ),
        (
            "poses",
            7,
            figures((0..4).flat_map(|index| posing(gladiator(index), Pose::iter().collect())), 480)?,
        ),
        (
            "beasts",
            8,
            figures(Species::VARIANTS.iter().flat_map(|it| posing(giant(it), beasts_poses.into())), 380)?,
        ),
    ];
    for (name, columns, cells) in sheets {
        sheet(&cells, columns)?.save_png(folder.join(format!("sheet-{name}.png")))?;
    }
    Ok(())
}

fn figures(figures: impl Iterator<Item = (Figure, Pose)>, width: i32) -> Result<Vec<Canvas>> {
    let cell = |(figure, pose): (Figure, Pose)| {
        let mut canvas = Canvas::new(width, 320, SAND)?;
        figure.draw(&mut canvas, pose, (width * 9 / 20, 300), Facing::AsDrawn, 1.0);
        Ok(canvas)
    };
    figures.map(cell).collect()
}

fn sheet(cells: &[Canvas], columns: usize) -> Result<Pixmap> {
    let width = 8 + cells.iter().map(Canvas::width).max().unwrap_or(0);
    let height = |row: &[Canvas]| 8 + row.iter().map(Canvas::height).max().unwrap_or(0);
    let whole_height: i32 = cells.chunks(columns).map(height).sum();
    let mut sheet =
        Pixmap::new(width as u32 * columns as u32, whole_height as u32).ok_or("the sheet is empty")?;
    let mut top = 0;
    for row in cells.chunks(columns) {
        for (column, cell) in (0..).zip(row) {
            let cell = Pixmap::decode_png(&cell.to_png()?)?;
            sheet.draw_pixmap(
                column * width,
                top,
                cell.as_ref(),
                &PixmapPaint::default(),
                Transform::identity(),
                None,
            );
        }
        top += height(row);
    }
    Ok(sheet)
}

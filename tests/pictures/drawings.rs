//! The files in `art/`, and the figures that are made of them.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use ludus::games::arena::picture::{Figure, Pose, weapon_files};
use ludus::games::arena::rules::combat::WeaponKind;
use ludus::games::arena::rules::finds::Find;
use ludus::games::arena::rules::{Costume, Look};
use ludus::games::beast::rules::Species;
use ludus::games::candy::royale::districts;
use ludus::games::candy::rules::theme::Theme;
use ludus::games::career::rules::opponents::{City, Opponent};
use ludus::render::colour::WHITE;
use ludus::render::{Canvas, Colour, Facing, Icon, art};
use strum::{IntoEnumIterator, VariantArray};
use tiny_skia::Transform;

const FACES: [&str; 6] = ["face-calm", "face-fierce", "face-sly", "face-hurt", "face-out", "face-happy"];

fn gladiator(look: i64, level: i64) -> Figure {
    Figure::Gladiator { costume: Costume { look: Look(look), level }, weapon: None, find: None }
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|it| it == "svg")).collect()
}

/// Every file that the code names.
fn used_files() -> BTreeSet<String> {
    let mut files: BTreeSet<String> =
        (0..400).flat_map(|look| gladiator(look, look % 50).parts().0).collect();
    files.extend(Find::iter().flat_map(|find| weapon_files(find.kind(), Some(find))));
    files.extend(WeaponKind::iter().flat_map(|kind| weapon_files(kind, None)));
    files.extend(Opponent::iter().map(Opponent::drawing));
    files.extend(Species::VARIANTS.iter().map(|species| species.drawing()));
    files.extend(City::VARIANTS.iter().map(|city| city.backdrop()));
    files.extend(Theme::VARIANTS.iter().map(|theme| format!("themes/{theme}")));
    files.extend(Icon::iter().map(|icon| format!("icons/{icon}")).chain((0..12).map(districts::emblem)));
    files.extend(["road", "effects/burst", "effects/dizzy", "effects/spark"].map(str::to_owned));
    files
}

fn needed_groups(file: &str) -> Vec<&'static str> {
    match file.split('/').next().unwrap() {
        "bodies" => vec!["leg", "torso", "head", "arm"],
        "faces" => FACES.into(),
        "hair" | "helmets" => vec!["hair"],
        "armour" => vec!["torso", "shield"],
        "weapons" | "auras" => vec!["weapon"],
        "opponents" => [&FACES[..], &["leg", "torso", "head", "arm", "weapon"]].concat(),
        "beasts" => vec!["body", "face-calm", "face-fierce", "face-hurt", "fallen"],
        "cities" => vec!["backdrop"],
        "themes" => vec!["backdrop", "gold", "rain", "theft", "tough-luck"],
        "road" => vec!["map", "ostia", "pompeii", "syracuse", "carthage", "alexandria", "rome"],
        _ => vec!["icon"],
    }
}

#[test]
fn every_file_is_used_and_has_its_groups_in_few_flat_colours() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("art");
    let name = |path: &PathBuf| path.strip_prefix(&folder).unwrap().with_extension("").display().to_string();
    assert_eq!(files_in(&folder).iter().map(name).collect::<BTreeSet<_>>(), used_files());
    for path in files_in(&folder) {
        let (file, text) = (name(&path), std::fs::read_to_string(&path).unwrap());
        for group in needed_groups(&file) {
            assert!(
                art::part(&file, group, Transform::from_scale(0.1, 0.1)).is_some(),
                "{file} lacks {group}"
            );
        }
        let colours: HashSet<&str> = text.split("\"#").skip(1).map(|rest| &rest[..6]).collect();
        assert!(colours.len() <= 32, "{file} has {} colours", colours.len());
        let unsuitable = ["Gradient", "opacity", "filter", "<text", "<image", "viewBox"];
        assert_eq!(unsuitable.iter().find(|word| text.contains(*word)), None, "in {file}");
    }
}

fn drawn(figure: &Figure, pose: Pose, facing: Facing) -> Vec<Colour> {
    let mut canvas = Canvas::new(200, 160, WHITE).unwrap();
    figure.draw(&mut canvas, pose, (100, 150), facing, 0.5);
    canvas.pixels().iter().map(|pixel| canvas.palette().colour(*pixel)).collect()
}

#[test]
fn looks_levels_and_poses_each_change_the_figure() {
    let looks =
        (0..60).map(|number| drawn(&gladiator(Look::from_number(number).0, 1), Pose::Ready, Facing::AsDrawn));
    let levels = [3, 8, 16, 25, 36].map(|level| drawn(&gladiator(0, level), Pose::Ready, Facing::AsDrawn));
    let poses = Pose::iter().skip(1).map(|pose| drawn(&gladiator(0, 1), pose, Facing::AsDrawn));
    assert_eq!(looks.chain(levels).chain(poses).collect::<HashSet<_>>().len(), 60 + 5 + 6);
}

#[test]
fn a_gladiator_has_their_own_colours_and_none_of_the_drawings() {
    for figure in (0..20).map(|look| gladiator(look, 1)) {
        let pixels = drawn(&figure, Pose::Ready, Facing::Mirrored);
        let (_, swaps) = figure.parts();
        for (from, to) in [swaps[0], swaps[4]] {
            assert!(
                pixels.contains(&Colour(to)) && (from == to || !pixels.contains(&Colour(from))),
                "{figure:?}"
            );
        }
    }
}

/// Members know their gladiators by sight, so a stored look must keep its meaning.
#[test]
fn a_look_always_gives_the_same_gladiator() {
    insta::assert_debug_snapshot!([7_919, 15_838].map(|look| gladiator(look, 1).parts()));
}

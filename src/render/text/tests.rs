use super::*;
use crate::render::colour::WHITE;
use crate::render::stencil::Shape;

fn shapes(line: &Line) -> Vec<Shape> {
    line.placed().map(|(glyph, ..)| glyph.shape).collect()
}

/// The glyphs from left to right, on a machine with no fonts of its own.
fn glyphs(text: &str) -> Option<Vec<Shape>> {
    Line::shape(text, &Fonts::embedded_only()).as_ref().map(shapes)
}

#[test]
fn a_name_loses_only_what_cannot_be_drawn() {
    for (typed, drawn) in [
        ("🎉 Party 👩‍👩‍👧 Pat 🇳🇴", "Party Pat"),
        ("\u{202e}gnp.exe", "gnp.exe"),
        ("𝓕𝓪𝓷𝓬𝔂", "Fancy"),
        ("two\nlines\0", "two lines"),
        ("e\u{301}\u{302}\u{303}\u{304}\u{305}", "e\u{301}\u{302}"),
    ] {
        assert!(glyphs(typed).is_some() && glyphs(typed) == glyphs(drawn), "{typed:?}");
    }
}

#[test]
fn a_name_with_a_missing_letter_or_nothing_to_see_gives_way_to_the_place() {
    for name in ["山田 Taro", "𓀀", "🎉", "\u{3164}", " ", ""] {
        assert!(glyphs(name).is_none(), "{name:?}");
    }
    assert_eq!(name_or_place("🎉", 3), "#3");
    assert_eq!(name_or_place("<svg>&", 3), "<svg>&");
}

#[test]
fn system_fonts_are_listed_only_for_a_missing_letter() {
    let fonts = Fonts::new();
    assert!(Line::shape("Zoë Ωμέγα Юля שרה محمد 🎉", &fonts).is_some());
    assert!(!fonts.has_listed_system());
    let drawn = Line::shape("山", &fonts);
    assert!(fonts.has_listed_system());
    assert_eq!(drawn.is_some(), fonts.system_face_for("山").is_some());
}

#[test]
fn hebrew_runs_from_the_right_and_arabic_joins_up() {
    let one = |letter| glyphs(letter).unwrap()[0];
    assert_eq!(glyphs("aאב").unwrap(), [one("a"), one("ב"), one("א")]);
    let joined = glyphs("ببب").unwrap();
    assert_eq!(joined.len(), 3);
    assert!(!joined.contains(&one("ب")));
}

#[test]
fn a_long_name_shrinks_and_then_ends_in_an_ellipsis() {
    let pen = Pen::new(30, WHITE);
    let width = pen.measure("Katniss Everdeen");
    let (shrunk, size) = pen.within(width - 10).fit("Katniss Everdeen").unwrap();
    assert!(size < 30 && Some(shapes(&shrunk)) == glyphs("Katniss Everdeen"));

    for (name, cut) in [("Katniss Everdeen", "Katniss…"), ("אבגדהו זחטיכלמנסע", "אבגדהו…")]
    {
        let room = Pen::new(24, WHITE).measure(cut) + 3;
        assert_eq!(Some(shapes(&pen.within(room).fit(name).unwrap().0)), glyphs(cut));
    }
}

#[test]
fn a_name_of_twenty_ordinary_letters_shrinks_and_is_not_cut() {
    for name in ["Katniss Everdeen", "Maximiliana Woodward"] {
        for (size, room) in [(29, 190), (20, 140)] {
            let (fitted, _) = Pen::new(size, WHITE).within(room).for_a_name().fit(name).unwrap();
            assert_eq!(shapes(&fitted), shapes(&line(name).unwrap()));
        }
    }
}

#[test]
fn a_struck_name_is_drawn_with_its_sign() {
    assert_eq!(glyphs("№2").map(|glyphs| glyphs.len()), Some(2));
}

//! Reading avatars.

use ludus::render::Photo;
use ludus::render::colour::GOLD;
use ludus::rules::avatar::Avatar;
use ludus::rules::ids::{ServerId, UserId};

use crate::screen::plain_png;

fn png(colour: png::ColorType, depth: png::BitDepth, frames: u32) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 8, 3);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == png::ColorType::Indexed {
        encoder.set_palette(&[1, 2, 3][..]);
    }
    if frames > 1 {
        encoder.set_animated(frames, 0).unwrap();
    }
    let mut writer = encoder.write_header().unwrap();
    (0..frames)
        .for_each(|_| writer.write_image_data(&vec![0; 3 * colour.samples() * depth as usize]).unwrap());
    writer.finish().unwrap();
    file
}

#[test]
fn every_kind_of_still_png_is_read() {
    use png::BitDepth::{Eight, One, Sixteen};
    use png::ColorType::{Grayscale, GrayscaleAlpha, Indexed, Rgb, Rgba};
    for (colour, depth) in [
        (Grayscale, One),
        (Grayscale, Sixteen),
        (GrayscaleAlpha, Eight),
        (Indexed, One),
        (Rgb, Eight),
        (Rgba, Sixteen),
    ] {
        assert_eq!(Photo::decode(&png(colour, depth, 1)).map(|it| it.bytes()), Some(8 * 3 * 3), "{colour:?}");
    }
}

#[test]
fn a_huge_animated_cut_or_foreign_file_is_no_photo() {
    let whole = plain_png(128, GOLD);
    let animated = png(png::ColorType::Rgb, png::BitDepth::Eight, 2);
    for file in [&plain_png(257, GOLD)[..], &animated, &whole[..whole.len() / 2], b"GIF89a", b"<html>", b""] {
        assert!(Photo::decode(file).is_none());
    }
}

#[test]
fn an_avatars_path_is_made_only_of_ids_and_a_plain_hash() {
    let own = Avatar::new("a_1f", Some(ServerId(5))).unwrap();
    assert_eq!(Avatar::parse(&own.to_string()), Some(own.clone()));
    assert_eq!(own.path(UserId(7)), "/guilds/5/users/7/avatars/a_1f.png?size=128");
    assert_eq!(Avatar::parse("1f").unwrap().path(UserId(7)), "/avatars/7/1f.png?size=128");
    for hash in ["", "../a", "a?b", "a b", "é", &"f".repeat(41)] {
        assert_eq!(Avatar::new(hash, None), None, "{hash}");
    }
}

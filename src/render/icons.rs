//! Small drawings, each a stack of SVG paths on a grid of 24 by 24.

use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{LineCap, LineJoin, Path, PathBuilder, Stroke, Transform};

use super::canvas::Canvas;
use super::colour::*;
use super::stencil::{Shape, Stencil};

const GRID: f32 = 24.0;
const STAR: &str = "M12 2l3 6.5l7 .9l-5.2 4.8l1.4 7l-6.2-3.5l-6.2 3.5l1.4-7l-5.2-4.8l7-.9z";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Arrow,
    Banknote,
    Bill,
    Bone,
    Bow,
    Car,
    Coin,
    Crown,
    Fist,
    Flag,
    Gift,
    Heart,
    Key,
    Shield,
    Staff,
    Star,
    Sweet,
    Sword,
    Trophy,
}

#[derive(Clone, Copy)]
enum Layer {
    Fill(Colour, &'static str),
    Line(Colour, f32, &'static str),
    Dot(Colour, f32, f32, f32),
}

use Layer::{Dot, Fill, Line};

impl Icon {
    fn layers(self) -> &'static [Layer] {
        match self {
            Self::Arrow => &[Line(GOLD, 3.6, "M3 12h17M13 5l7 7l-7 7")],
            Self::Banknote => &[
                Line(CREAM, 2.0, "M2 6h20v12h-20z"),
                Fill(MINT, "M2.5 6.5h19v11h-19z"),
                Dot(GREEN, 12.0, 12.0, 3.8),
                Line(GREEN, 2.2, "M5.2 12h.1M18.7 12h.1"),
            ],
            Self::Bill => &[
                Fill(CREAM, "M4.5 2h15v20l-2.5-2l-2.5 2l-2.5-2l-2.5 2l-2.5-2l-2.5 2z"),
                Line(DUSK, 1.5, "M8 7h8M8 11h8"),
                Line(RED, 2.0, "M12 15.5h4"),
            ],
            Self::Bone => &[
                Line(CREAM, 4.4, "M6.5 16.5l11-9"),
                Line(CREAM, 5.6, "M4 15.5h.1M7 19.3h.1M17 4.7h.1M20 8.5h.1"),
            ],
            Self::Bow => &[
                Line(MIST, 0.8, "M4 3l17 17"),
                Line(BRONZE, 2.4, "M4 3q19-2 17 17"),
                Line(CREAM, 1.4, "M4 20l16-16"),
                Fill(SILVER, "M23.5 .5l-2 7l-5-5z"),
                Fill(RED, "M1 19.5l3.5-3.5h3.5v3.5l-3.5 3.5v-3.5z"),
            ],
            Self::Sweet => &[
                Fill(GOLD, "M9 14l-8.5 1l3.5 5l5 3.5l1-8.5zM15 10l8.5-1l-3.5-5l-5-3.5l-1 8.5z"),
                Dot(PINK, 12.0, 12.0, 7.0),
                Line(CREAM, 1.8, "M7 10.5q5 1 6.5 6.5M10.5 7q5.5 1.5 6.5 6.5"),
            ],
            Self::Car => &[
                Fill(CREAM, "M1 18v-5q0-2 3.5-2.5l3-5.5h8l3.5 5.5q4 .5 4 3v4.5z"),
                Fill(BLUE, "M7 10.5l2-3.7h2v3.7zM12.5 10.5v-3.7h2l2.3 3.7z"),
                Line(INK, 6.0, "M6.5 18h.1M17.5 18h.1"),
                Line(SILVER, 2.4, "M6.5 18h.1M17.5 18h.1"),
            ],
            Self::Coin => &[
                Dot(AMBER, 12.0, 12.8, 10.5),
                Dot(GOLD, 12.0, 11.4, 10.2),
                Dot(AMBER, 12.0, 11.4, 7.2),
                Fill(CREAM, "M12 6l1.6 3.4l3.7 .5l-2.7 2.5l.7 3.7l-3.3-1.8l-3.3 1.8l.7-3.7l-2.7-2.5l3.7-.5z"),
            ],
            Self::Crown => &[
                Fill(GOLD, "M3.5 19l-1.5-11.5l5.5 4.5l4.5-8l4.5 8l5.5-4.5l-1.5 11.5z"),
                Line(CREAM, 3.2, "M2.2 7.2h.1M12 3.8h.1M21.7 7.2h.1"),
                Line(AMBER, 2.8, "M4.5 19.5h15"),
                Dot(RED, 12.0, 14.0, 1.9),
            ],
            Self::Fist => &[
                Fill(BRONZE, "M4 10h17v5q0 3-4 5v3h-9v-3q-4-2-4-6z"),
                Line(WOOD, 4.8, "M6 6.5v4M10.3 5v5M14.6 5v5M18.9 6.5v4"),
                Line(BRONZE, 3.6, "M6 6.5v4M10.3 5v5M14.6 5v5M18.9 6.5v4"),
                Line(WOOD, 0.8, "M5 13.2h7q2.5 2 0 3.8h-2.5"),
            ],
            Self::Flag => &[
                Fill(WHITE, "M5 3h16v12h-16z"),
                Fill(INK, "M9 3h4v4h-4zM17 3h4v4h-4zM5 7h4v4h-4zM13 7h4v4h-4zM9 11h4v4h-4zM17 11h4v4h-4z"),
                Line(GOLD, 2.0, "M4 2.5v19.5"),
            ],
            Self::Gift => &[
                Fill(CREAM, "M4 13h16v9h-16zM2.5 7.5h19v4.7h-19z"),
                Fill(RED, "M10.2 7.5h3.6v14.5h-3.6z"),
                Line(GOLD, 1.8, "M12 7c-9 0-4-9 0 0c4-9 9 0 0 0"),
            ],
            Self::Heart => &[
                Line(CREAM, 2.4, "M12 21c-17-11-6-23 0-14c6-9 17 3 0 14z"),
                Fill(RED, "M12 21c-17-11-6-23 0-14c6-9 17 3 0 14z"),
                Line(CORAL, 1.6, "M5.8 9.5q0-2.5 2.2-2.5"),
            ],
            Self::Key => &[
                Line(GOLD, 3.2, "M12 7.5a4.5 4.5 0 1 0-9 0a4.5 4.5 0 1 0 9 0M11 11l10 10"),
                Line(GOLD, 2.6, "M19.5 19.5l-3 3M16 16l-2.5 2.5"),
                Line(CREAM, 1.2, "M3.3 6.3q.8-2.6 3.4-3.1"),
            ],
            Self::Shield => &[
                Fill(WHITE, "M12 1q4 3 9.5 3v7q0 8-9.5 12q-9.5-4-9.5-12v-7q5.5 0 9.5-3z"),
                Fill(SKY, "M12 3.5q3.5 2 7.5 2.4v5.1q0 6.5-7.5 9.8q-7.5-3.3-7.5-9.8v-5.1q4-.4 7.5-2.4z"),
                Fill(BLUE, "M12 3.5q3.5 2 7.5 2.4v5.1q0 6.5-7.5 9.8z"),
            ],
            Self::Staff => &[
                Line(BRONZE, 2.4, "M3.5 21.5l11-12"),
                Dot(VIOLET, 16.5, 7.5, 5.5),
                Dot(WHITE, 15.0, 6.0, 1.6),
                Fill(
                    GOLD,
                    "M6 2l1 3l3 1l-3 1l-1 3l-1-3l-3-1l3-1zM19 15l.8 2.2l2.2 .8l-2.2 .8l-.8 2.2l-.8-2.2l-2.2-.8l2.2-.8z",
                ),
            ],
            Self::Star => &[Line(CREAM, 2.2, STAR), Fill(GOLD, STAR)],
            Self::Sword => &[
                Fill(WHITE, "M22.5 1.5l-1 5.5l-11 11l-4.5-4.5l11-11z"),
                Fill(MIST, "M22.5 1.5l-1 5.5l-11 11l-2.25-2.25z"),
                Line(BRONZE, 2.8, "M8 16l-4.5 4.5"),
                Line(GOLD, 2.6, "M4.5 12l7.5 7.5M2.8 21.2h.1"),
            ],
            Self::Trophy => &[
                Line(AMBER, 1.8, "M6 4.5h-3.5q0 7 6 7.5M18 4.5h3.5q0 7-6 7.5"),
                Fill(AMBER, "M10.5 14h3v5h-3z"),
                Fill(GOLD, "M5.5 2h13q.5 12-6.5 13.5q-7-1.5-6.5-13.5zM6.5 22q0-4 5.5-4q5.5 0 5.5 4z"),
                Line(CREAM, 1.4, "M8.5 4.5q0 4 1.2 6"),
            ],
        }
    }
}

impl Layer {
    fn colour(self) -> Colour {
        let (Fill(colour, ..) | Line(colour, ..) | Dot(colour, ..)) = self;
        colour
    }

    /// The layer's outline, scaled so that the icon is one unit wide and centred on the origin.
    fn outline(self) -> Option<Path> {
        let on_grid = match self {
            Fill(_, data) => parse(data),
            Dot(_, x, y, radius) => PathBuilder::from_circle(x, y, radius),
            Line(_, width, data) => {
                let pen = Stroke {
                    width,
                    line_cap: LineCap::Round,
                    line_join: LineJoin::Round,
                    ..Stroke::default()
                };
                parse(data)?.stroke(&pen, 8.0)
            }
        };
        on_grid?.transform(Transform::from_scale(1.0 / GRID, 1.0 / GRID).post_translate(-0.5, -0.5))
    }
}

fn parse(data: &str) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(data) {
        match segment.ok()? {
            SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32)
            }
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            SimplePathSegment::ClosePath => path.close(),
        }
    }
    path.finish()
}

impl Canvas {
    pub fn icon(&mut self, icon: Icon, centre: (i32, i32), size: i32) {
        for (number, layer) in icon.layers().iter().enumerate() {
            if let Some(stencil) =
                Stencil::of(Shape::IconLayer { icon: icon as u8, layer: number }, size, || layer.outline())
            {
                self.stamp(&stencil, centre, layer.colour());
            }
        }
    }
}

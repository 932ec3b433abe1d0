//! A picture of the members who played each day, above the hours at which they played.

use crate::i18n::Locale;
use crate::render::colour::*;
use crate::render::text::Pen;
use crate::render::{Area, Canvas, DrawError, Scene, ensure_drawable, figures};
use crate::say;

const WIDTH: i32 = 640;
const DAYS: Area = Area::new(76, 92, 540, 190);
const HOURS: Area = Area::new(76, 376, 540, 70);

pub struct StatsChart {
    /// For each day, the members who played, and the new ones among them.
    pub days: Vec<(i64, i64)>,
    /// The first and the last day.
    pub dates: [String; 2],
    /// How much was played in each hour of the day.
    pub hours: [i64; 24],
}

impl Scene for StatsChart {
    fn file_name(&self) -> &'static str {
        "stats.png"
    }

    fn render(&self, locale: &Locale) -> Result<Canvas, DrawError> {
        ensure_drawable((1..=DAYS.width as usize / 2).contains(&self.days.len()), "the days fit the chart")?;
        let mut canvas = Canvas::new(WIDTH, HOURS.bottom() + 44, NIGHT)?;
        self.draw_days(&mut canvas, locale);
        self.draw_hours(&mut canvas, locale);
        Ok(canvas)
    }
}

impl StatsChart {
    fn draw_days(&self, canvas: &mut Canvas, locale: &Locale) {
        canvas.write(&say!(locale, "stats-chart-days"), (24, 30), heading());
        let legend = [(SKY, say!(locale, "stats-chart-returning")), (GOLD, say!(locale, "stats-chart-new"))];
        let mut x = DAYS.x;
        for (colour, text) in legend {
            canvas.disc((x + 8, 66), 8, colour);
            x += canvas.write(&text, (x + 24, 66), label().within(240).shrinking()) + 48;
        }
        // An even top gives the middle line a whole number.
        let top = (self.days.iter().map(|(players, _)| *players).max().unwrap_or(0).max(1) + 1) / 2 * 2;
        for step in 0..=2 {
            let y = DAYS.bottom() - DAYS.height * step / 2;
            canvas.panel(Area::new(DAYS.x, y, DAYS.width, 2), 0, DUSK);
            let text = figures::amount(locale, top * i64::from(step) / 2);
            canvas.write(&text, (DAYS.x - 10, y), label().flush_right().within(62).shrinking());
        }
        for (index, &(players, new)) in self.days.iter().enumerate() {
            canvas.panel(column(DAYS, index, self.days.len(), players, top), 0, GOLD);
            canvas.panel(column(DAYS, index, self.days.len(), players - new, top), 0, SKY);
        }
        canvas.write(&self.dates[0], (DAYS.x, DAYS.bottom() + 22), label());
        canvas.write(&self.dates[1], (DAYS.right(), DAYS.bottom() + 22), label().flush_right());
    }

    fn draw_hours(&self, canvas: &mut Canvas, locale: &Locale) {
        canvas.write(&say!(locale, "stats-chart-hours"), (24, HOURS.y - 26), heading());
        let top = self.hours.into_iter().max().unwrap_or(0).max(1);
        canvas.panel(Area::new(HOURS.x, HOURS.bottom(), HOURS.width, 2), 0, DUSK);
        for (hour, plays) in self.hours.into_iter().enumerate() {
            let area = column(HOURS, hour, self.hours.len(), plays, top);
            canvas.panel(area, 0, if plays == top { MINT } else { TEAL });
            if hour % 6 == 0 {
                canvas.write(
                    &format!("{hour:02}:00"),
                    (area.centre().0, HOURS.bottom() + 22),
                    label().centred(),
                );
            }
        }
    }
}

fn heading() -> Pen {
    Pen::new(27, WHITE).within(WIDTH - 48).shrinking()
}

fn label() -> Pen {
    Pen::new(22, MIST)
}

/// The column of one value among `count`. Only a value of zero has no height.
fn column(chart: Area, index: usize, count: usize, value: i64, top: i64) -> Area {
    let stride = chart.width / count as i32;
    let gap = (stride / 5).max(1);
    let height = ((value.clamp(0, top) as f64 / top as f64) * f64::from(chart.height)).ceil() as i32;
    Area::new(
        chart.x + chart.width * index as i32 / count as i32 + gap / 2,
        chart.bottom() - height,
        stride - gap,
        height,
    )
}

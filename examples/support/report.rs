//! A table of measures with their targets, in Markdown.

use std::ops::RangeInclusive;
use std::process::ExitCode;

pub struct Report {
    has_missed: bool,
}

impl Report {
    pub fn begin() -> Self {
        println!("| measure | result | target |\n|---|---|---|");
        Self { has_missed: false }
    }

    /// Prints the least and greatest of some values, all of which must be within the target.
    pub fn row(&mut self, measure: &str, values: &[f64], unit: &str, target: RangeInclusive<f64>) {
        let (least, most) = values.iter().fold((f64::MAX, f64::MIN), |(lo, hi), &v| (lo.min(v), hi.max(v)));
        let digits = usize::from(matches!(unit, "%" | " points" | " times"));
        let result = if least == most {
            format!("{least:.digits$}")
        } else {
            format!("{least:.digits$}-{most:.digits$}")
        };
        let is_met = target.contains(&least) && target.contains(&most);
        self.has_missed |= !is_met;
        let target = match (*target.start(), *target.end()) {
            (0.0, f64::INFINITY) => "none".to_owned(),
            (least, f64::INFINITY) => format!("at least {least}{unit}"),
            (0.0, most) => format!("at most {most}{unit}"),
            (least, most) => format!("{least:.digits$}-{most:.digits$}{unit}"),
        };
        println!("| {measure} | {result}{unit} | {target}{} |", if is_met { "" } else { " MISSED" });
    }

    pub fn end(self) -> ExitCode {
        ExitCode::from(u8::from(self.has_missed))
    }
}

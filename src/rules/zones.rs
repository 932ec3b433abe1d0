//! Time zones as people name them. The list is built into the program, so every machine knows the same.

use std::sync::LazyLock;

use jiff::tz::{TimeZone, TimeZoneDatabase};

use super::name::{NotFound, fold, look_up};

static ZONES: LazyLock<TimeZoneDatabase> = LazyLock::new(TimeZoneDatabase::bundled);

pub fn named(name: &str) -> Option<TimeZone> {
    ZONES.get(name).ok()
}

pub fn names() -> Vec<String> {
    let mut names: Vec<String> = ZONES.available().map(|name| name.to_string()).collect();
    names.sort();
    names
}

/// Reads `Europe/Rome`, `america/new york`, `Tokyo` and `UTC+2`.
pub fn find(typed: &str) -> Result<TimeZone, NotFound> {
    let plain = |name: &str| fold(name).replace('_', "");
    let wanted = plain(typed);
    let names = names();
    let by_name = || names.iter().find(|name| plain(name) == wanted);
    let by_city =
        || names.iter().find(|name| name.rsplit('/').next().is_some_and(|city| plain(city) == wanted));
    match by_offset(&wanted).or_else(|| named(by_name().or_else(by_city)?)) {
        Some(zone) => Ok(zone),
        None => look_up(typed, names.iter().map(String::as_str))
            .map(|found| named(&names[found]).unwrap_or(TimeZone::UTC)),
    }
}

fn by_offset(wanted: &str) -> Option<TimeZone> {
    let offset = wanted.strip_prefix("utc").or_else(|| wanted.strip_prefix("gmt"))?;
    let hours: i8 = offset.trim_end_matches(":00").parse().ok()?;
    // These zones' names have the sign the other way round.
    named(&format!("Etc/GMT{:+}", hours.checked_neg()?))
}

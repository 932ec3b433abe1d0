//! Time zones as people name them. The database is built into the program, so it is the same on every host.

use std::sync::LazyLock;

use jiff::tz::{Offset, TimeZone, TimeZoneDatabase};

use super::likeness::fold_accents;
use super::name::{NotFound, completions, look_up};
use super::number::in_ascii;

static ZONES: LazyLock<TimeZoneDatabase> = LazyLock::new(TimeZoneDatabase::bundled);

/// Abbreviations in the languages of Ludus, and the cities that they may mean. A fixed offset would miss summer time.
const ABBREVIATIONS: [(&[&str], &[&str]); 24] = [
    (&["ET", "EST", "EDT", "HNE", "HAE"], &["America/New_York", "America/Toronto", "America/Panama"]),
    (&["CT", "CST", "CDT"], &["America/Chicago", "America/Mexico_City", "America/Havana", "Asia/Shanghai"]),
    (&["MT", "MST", "MDT"], &["America/Denver", "America/Phoenix"]),
    (&["PT", "PST", "PDT"], &["America/Los_Angeles", "America/Vancouver", "Asia/Manila"]),
    (&["AKST", "AKDT"], &["America/Anchorage"]),
    (&["AST", "ADT"], &["America/Halifax", "America/Puerto_Rico", "Asia/Riyadh"]),
    (&["BRT"], &["America/Sao_Paulo"]),
    (&["ART"], &["America/Argentina/Buenos_Aires"]),
    (&["CLT", "CLST"], &["America/Santiago"]),
    (&["COT"], &["America/Bogota"]),
    (&["BST"], &["Europe/London", "Asia/Dhaka"]),
    (&["WEST"], &["Europe/Lisbon"]),
    (&["CEST", "MEZ", "MESZ", "HNEC", "HAEC"], &["Europe/Berlin", "Europe/Paris", "Europe/Madrid"]),
    (&["EEST"], &["Europe/Athens", "Europe/Kyiv"]),
    (&["MSK", "МСК"], &["Europe/Moscow"]),
    (&["SAST"], &["Africa/Johannesburg"]),
    (&["IST"], &["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"]),
    (&["SGT"], &["Asia/Singapore"]),
    (&["JST"], &["Asia/Tokyo"]),
    (&["KST"], &["Asia/Seoul"]),
    (&["AWST"], &["Australia/Perth"]),
    (&["ACST", "ACDT"], &["Australia/Adelaide", "Australia/Darwin"]),
    (&["AEST", "AEDT"], &["Australia/Sydney", "Australia/Brisbane"]),
    (&["NZST", "NZDT"], &["Pacific/Auckland"]),
];

/// The text under which a zone is stored.
pub fn key(zone: &TimeZone) -> String {
    zone.iana_name().map_or_else(|| label(zone), str::to_owned)
}

pub fn by_key(key: &str) -> Option<TimeZone> {
    ZONES.get(key).ok().or_else(|| by_offset(key))
}

/// A zone's name for display. A plain offset is shown as one, since the database's `Etc/GMT-2` means UTC+2.
pub fn label(zone: &TimeZone) -> String {
    if let Some(name) = zone.iana_name().filter(|name| !is_offset_name(name)) {
        return name.to_owned();
    }
    let minutes = zone.to_offset(jiff::Timestamp::UNIX_EPOCH).seconds() / 60;
    let sign = if minutes < 0 { '-' } else { '+' };
    match (minutes.abs() / 60, minutes.abs() % 60) {
        (0, 0) => "UTC".to_owned(),
        (hours, 0) => format!("UTC{sign}{hours}"),
        (hours, minutes) => format!("UTC{sign}{hours}:{minutes:02}"),
    }
}

/// Reads a zone such as `Europe/Rome`, `america/new york`, `São Paulo` or `UTC+5:30`.
pub fn find(typed: &str) -> Result<TimeZone, NotFound> {
    match cities(typed) {
        [] => {}
        [city] => return find(city),
        cities => {
            let candidates = cities.iter().map(|&city| city.to_owned()).collect();
            return Err(NotFound::Several { typed: typed.trim().to_owned(), candidates });
        }
    }
    let plain = |name: &str| fold_accents(name).replace('_', "");
    let wanted = plain(typed);
    let names = names();
    let by_name =
        || ZONES.available().find(|name| plain(name.as_str()) == wanted).map(|name| name.to_string());
    let by_city = || {
        names.iter().find(|name| name.rsplit('/').next().is_some_and(|city| plain(city) == wanted)).cloned()
    };
    match by_offset(typed).or_else(|| by_key(&by_name().or_else(by_city)?)) {
        Some(zone) => Ok(zone),
        None => look_up(typed, names.iter().map(String::as_str))
            .map(|found| by_key(&names[found]).unwrap_or(TimeZone::UTC)),
    }
}

/// Autocomplete suggestions. [`find`] reads each of them as the zone that it names.
pub fn suggestions(typed: &str) -> Vec<String> {
    if let cities @ [_, ..] = cities(typed) {
        return cities.iter().map(|&city| city.to_owned()).collect();
    }
    let names = names();
    let named = completions(&typed.trim().replace(' ', "_"), names.iter().map(String::as_str));
    by_offset(typed)
        .map(|zone| label(&zone))
        .into_iter()
        .chain(named.into_iter().map(str::to_owned))
        .collect()
}

/// The cities that an abbreviation may mean. Empty for any other text.
fn cities(typed: &str) -> &'static [&'static str] {
    let typed = in_ascii(typed.trim()).replace('.', "").to_uppercase();
    let found = ABBREVIATIONS.iter().find(|(abbreviations, _)| abbreviations.contains(&&*typed));
    found.map_or(&[], |(_, cities)| cities)
}

fn names() -> Vec<String> {
    let mut names: Vec<String> = ZONES.available().map(|name| name.to_string()).collect();
    names.retain(|name| !is_offset_name(name) && cities(name).is_empty());
    names.sort();
    names
}

fn is_offset_name(name: &str) -> bool {
    name.contains("GMT+") || name.contains("GMT-")
}

/// Reads an offset such as `UTC+2`, `GMT -05:00` or `+0530`.
fn by_offset(typed: &str) -> Option<TimeZone> {
    let typed = in_ascii(&fold_accents(typed));
    let offset = typed.strip_prefix("utc").or(typed.strip_prefix("gmt")).unwrap_or(&typed);
    let digits = offset.strip_prefix(['+', '-']).or(Some(offset).filter(|_| offset.len() < typed.len()))?;
    let packed = || digits.split_at_checked(digits.len().checked_sub(2).filter(|at| *at > 0)?);
    let (hours, minutes) = digits.split_once([':', '.']).or_else(packed).unwrap_or((digits, "00"));
    let hours = hours.parse::<u8>().ok()?;
    let minutes = ["00", "15", "30", "45"].iter().position(|it| *it == minutes)?;
    let seconds =
        (i32::from(hours) * 60 + minutes as i32 * 15) * if offset.starts_with('-') { -60 } else { 60 };
    if !(-12 * 3_600..=14 * 3_600).contains(&seconds) {
        return None;
    }
    // The database's names for whole hours have the opposite sign.
    let listed = ZONES.get(&format!("Etc/GMT{:+}", -seconds / 3_600)).ok().filter(|_| minutes == 0);
    listed.or(Some(TimeZone::fixed(Offset::from_seconds(seconds).ok()?)))
}

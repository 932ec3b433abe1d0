//! Scores are tallied in bands, so that finding a place counts only one band row by row.

use std::ops::Range;

/// Significant bits of a band. Six make bands about 2% wide: few to add up, and each quick to count.
const BAND_BITS: u32 = 6;

/// The band that holds a score. Stored rows carry its start, so changing it needs a migration.
pub fn band(score: i64) -> Range<i64> {
    let width = 1 << (i64::BITS - score.leading_zeros()).saturating_sub(BAND_BITS);
    let start = score / width * width;
    start..start + width
}

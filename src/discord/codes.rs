//! Discord's codes for the refusals that the bot acts on.

use super::api::ApiError;

pub const UNKNOWN_MEMBER: u32 = 10_007;
pub const UNKNOWN_ROLE: u32 = 10_011;
pub const UNKNOWN_MESSAGE: u32 = 10_008;
pub const UNKNOWN_WEBHOOK: u32 = 10_015;
pub const ALREADY_ANSWERED: u32 = 40_060;
pub const MISSING_ACCESS: u32 = 50_001;
pub const EXPIRED_TOKEN: u32 = 50_027;

/// Whether the same message might get through as text alone.
pub fn may_be_the_picture(failure: &ApiError) -> bool {
    match failure {
        ApiError::Final { status: 400 | 403 | 413, code, .. } => {
            ![MISSING_ACCESS, ALREADY_ANSWERED].contains(code)
        }
        ApiError::NoAnswer { timed_out, .. } => *timed_out,
        _ => false,
    }
}

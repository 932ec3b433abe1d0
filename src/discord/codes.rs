//! Discord's codes for the refusals that the bot acts on.

pub const UNKNOWN_CHANNEL: u32 = 10_003;
pub const UNKNOWN_MEMBER: u32 = 10_007;
pub const UNKNOWN_ROLE: u32 = 10_011;
pub const UNKNOWN_MESSAGE: u32 = 10_008;
pub const UNKNOWN_WEBHOOK: u32 = 10_015;
pub const OLD_MESSAGE_EDITED_TOO_OFTEN: u32 = 30_046;
pub const ALREADY_ANSWERED: u32 = 40_060;
pub const BLOCKED_BY_CLOUDFLARE: u32 = 40_333;
pub const MISSING_ACCESS: u32 = 50_001;
pub const MISSING_PERMISSIONS: u32 = 50_013;
pub const EXPIRED_TOKEN: u32 = 50_027;
pub const THREAD_ARCHIVED: u32 = 50_083;
pub const TWO_FACTOR_REQUIRED: u32 = 60_003;
pub const THREAD_LOCKED: u32 = 160_005;

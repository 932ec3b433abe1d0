//! The server that the page shows. Its ids are fixed, so that wallets and games outlive a restart.
//!
//! Members' ids are from early 2024, and each joined when their account was made, so nobody is a newcomer.

use super::people::{BOTS_ROLE, Channel, Member};

const SERVER: u64 = 1_300_000_000_000_000_000;
const FIRST_MEMBER: u64 = 1_200_000_000_000_000_000;
const FIRST_OF_THE_CROWD: u64 = 1_210_000_000_000_000_000;
const REFEREES: u64 = SERVER + 101;
const REGULARS: u64 = SERVER + 102;
const VIP: u64 = SERVER + 103;
pub const MODERATORS: u64 = SERVER + 104;
const FOUNDERS: u64 = SERVER + 106;

/// The server's roles, from the lowest to the highest.
pub const ROLES: [(u64, &str); 6] = [
    (VIP, "VIP"),
    (REGULARS, "Regulars"),
    (REFEREES, "Referees"),
    (MODERATORS, "Moderators"),
    (BOTS_ROLE, "Ludus"),
    (FOUNDERS, "Founders"),
];

pub const OWNER: u64 = FIRST_MEMBER + 1;

/// The only role that anyone may mention.
pub const MENTIONABLE: u64 = REGULARS;

const MOODS: [&str; 25] = [
    "Brave", "Cosmic", "Dizzy", "Fancy", "Fuzzy", "Giddy", "Grumpy", "Hasty", "Jolly", "Mellow", "Mighty",
    "Misty", "Nifty", "Noisy", "Peppy", "Plucky", "Rusty", "Salty", "Sleepy", "Sneaky", "Soggy", "Spicy",
    "Tiny", "Wobbly", "Zesty",
];
const BEASTS: [&str; 21] = [
    "Otter", "Yak", "Gecko", "Puffin", "Walrus", "Moth", "Llama", "Crab", "Badger", "Toad", "Heron",
    "Shrimp", "Lemur", "Mole", "Koala", "Squid", "Wombat", "Finch", "Bison", "Ferret", "Trout",
];
pub const CROWD_SIZE: usize = MOODS.len() * BEASTS.len();

pub fn members() -> [Member; 6] {
    let member = |number, name| Member::new(FIRST_MEMBER + number, name).with_avatar();
    [
        member(1, "DiceBaron").manager(),
        member(2, "PixelFox").with_role(REFEREES).with_role(REGULARS),
        member(3, "LuckyNewt").with_role(REGULARS),
        member(4, "TurboSnail").with_role(REGULARS),
        member(5, "MoonMeeple"),
        member(6, "GoblinToast"),
    ]
}

/// The made-up members. The two lists' lengths share no factor, so no name comes twice.
pub fn crowd() -> impl Iterator<Item = Member> + Clone {
    (0..CROWD_SIZE).map(|number| {
        let name = [MOODS[number * 7 % MOODS.len()], BEASTS[number % BEASTS.len()]].concat();
        Member::new(FIRST_OF_THE_CROWD + number as u64, name).with_avatar()
    })
}

pub fn channels() -> [Channel; 4] {
    let channel = |number, name| Channel::new(SERVER, SERVER + number).named(name);
    let hall = channel(1, "games-hall");
    let thread = hall.thread(SERVER + 2).named("side-table");
    [hall, thread, channel(3, "arena"), channel(4, "high-rollers")]
}

/// A channel that the page does not show.
pub fn backstage() -> Channel {
    Channel::new(SERVER, SERVER + 5).named("backstage")
}

pub fn member(id: u64) -> Option<Member> {
    members().into_iter().find(|member| member.id == id)
}

/// Whether the member has one of the two roles that are allowed every command, as an owner can set under
/// Integrations. Whichever role the bot is told to trust is then offered its commands, and the bot refuses
/// the other itself.
pub fn is_allowed_every_command(member: &Member) -> bool {
    member.roles.iter().any(|role| [REFEREES, REGULARS].contains(role))
}

//! What Caesar does so that a rare command or control can succeed.
//!
//! A step is a command, `>prefix` for a press on the last reply, or a component's whole id.

const LEADS: &[(&str, &[&str])] = &[
    ("board", &["/leaderboard board:wheel"]),
    (
        "odds",
        &[
            "/prizes preset name:house",
            "/prizes add label:Ox",
            "/prizes add label:Elk",
            "/prizes add label:Yak",
            "/wheel odds",
        ],
    ),
    ("move-in", &["/setup import file:810000000000000003,7"]),
    ("stay-out", &["/setup import file:810000000000000004,7"]),
    ("/nim board", &["/nim start"]),
    ("/lanterns board", &["/lanterns start"]),
    ("/lanterns resign", &["/lanterns start"]),
    ("/payday roll", &["/payday start"]),
    ("/payday pass", &["/payday start"]),
    ("copy", &["/caesar copy to:300", "/caesar copy to:300"]),
    ("/schedule remove", &["/schedule add game:royale when:1h"]),
    ("/nim resign", &["/nim start"]),
    ("/candy leave", &["/candy party"]),
    ("import-scenes", &["/story import file:find: {1} Elk Elk"]),
    ("drop-scenes", &["/story import file:find: {1} Yak Yak"]),
    ("clear-scenes", &["/story add text:{1} Yak effect:find", "/story clear"]),
    ("stop", &["/payday start", "/setup stop"]),
    ("/giveaway cancel", &["/giveaway start prize:Yak duration:1h"]),
    ("/giveaway edit", &["/giveaway start prize:Yak duration:1h"]),
    ("/giveaway end", &["/giveaway start prize:Yak duration:1h"]),
    ("/giveaway reroll", &["/giveaway start prize:Yak duration:1h", "/giveaway end"]),
    ("leave-giveaway", &["/giveaway start prize:Yak duration:1h"]),
    ("/pay", &["/setup transfers limit:1000"]),
    (
        "bans",
        &[
            "/mod ban member:0",
            "/mod ban member:1",
            "/mod ban member:2",
            "/mod ban member:3",
            "/mod ban member:4",
            "/mod ban member:5",
            "/mod ban member:6",
            "/mod ban member:7",
            "/mod ban member:8",
            "/mod ban member:9",
            "/mod ban member:10",
            "/mod bans",
        ],
    ),
    (
        "claim",
        &[
            "/setup games game:candy on:false",
            "/setup games game:payday on:false",
            "/setup games game:arena on:false",
            "/quests",
            "/wheel spin",
            "/quests",
            "/setup games game:candy on:true",
            "/setup games game:payday on:true",
            "/setup games game:arena on:true",
        ],
    ),
    ("claims", &["/rewards claims"]),
    ("hand-over", &["/rewards claims"]),
    ("pick-again", &["/wheel pick names:Ox, Fox, Elk"]),
    ("remove-reward", &["/rewards remove name:9"]),
    ("reset", &["/mod reset member:Bob"]),
    ("reset-server", &["/mod reset-server"]),
    ("rewards", &["/rewards list"]),
    ("giveaways", &["/giveaway list"]),
    ("duel-skill", &["/arena skills"]),
    ("dismiss-fighter", &["/arena recruit name:77 strength:9 health:99", "/caesar dismiss fighter:77"]),
    ("destroy-weapon", &["/arena forge name:77 kind:melee power:0", "/caesar destroy weapon:77"]),
    ("league-attack", &["/league"]),
    ("league-move", &["/league", ">league-attack"]),
    ("defence", &["/league"]),
    ("habit", &["/league", ">defence"]),
    ("beast-attack", &["/beast"]),
    ("beast-move", &["/beast", ">beast-attack"]),
    // These two need a lost defence and a fallen beast. Without them, they show the league and the beast.
    ("revenge", &["/league", "1:revenge:1"]),
    ("celebrate", &["1:celebrate"]),
    ("season-for", &["/setup season coins:10"]),
    ("stats", &["/stats"]),
    ("stats-file", &["/stats"]),
    ("remind", &["1:remind"]),
    ("stop-reminders", &["1:remind"]),
    ("/setup digest", &["/setup log channel:100"]),
    // The text must be `EVERY_NIGHT`.
    ("/schedule skip", &["/schedule add game:royale when:every day 8pm"]),
    ("cheer", &["/candy royale", ">start"]),
    ("season-with", &["/setup season reward:0"]),
];
/// From no gladiator, or from an open bout, to the career's home screen.
const TO_HOME: [&str; 6] = [
    "/setup grant member:Caesar item:coins amount:999",
    "/fight",
    ">new-gladiator",
    ">bout",
    ">bout-move",
    ">home",
];
const FORGE: &str = "/arena forge name:78 kind:magic power:1";
/// Gives Caesar's gladiator five skills, and the level for more.
pub const GROW: &str = "grow";

/// The steps from the home screen.
const FROM_HOME: &[(&[&str], &[&str])] = &[
    (&["/gladiator", "bout", "road", "gear", "skills", "league", "beast"], &[]),
    (&["home", "bout-move", "ask-give-up"], &[">bout"]),
    (&["give-up"], &[">bout", ">ask-give-up"]),
    (&["bout-aid"], &["/setup grant member:Caesar item:shields amount:1", "/fight", ">bout"]),
    (&["opponent"], &[">road"]),
    (&["pick-weapon", "collection", "appearance"], &[">gear"]),
    (&["temper"], &[">gear", ">pick-weapon"]),
    (&["wield", "ask-melt"], &[FORGE, "/fight", ">home", ">gear", ">pick-weapon"]),
    (&["melt", "weapon"], &[FORGE, "/fight", ">home", ">gear", ">pick-weapon", ">ask-melt"]),
    (&["ask-name", "rename", "look", "build"], &[">gear", ">appearance"]),
    (
        &["pick-gladiator"],
        &["/arena recruit name:79 strength:9 health:99", "/fight", ">home", ">gear", ">appearance"],
    ),
    (&["learn", "use-skill"], &[GROW, ">skills"]),
    (&["share"], &["1:share:practice-sword"]),
    (&["new-gladiator"], &["1:new-gladiator"]),
];

pub fn steps_to(wanted: &str) -> Vec<&'static str> {
    match FROM_HOME.iter().find(|(led_to, _)| led_to.contains(&wanted)) {
        Some((_, steps)) => [&TO_HOME[..], steps].concat(),
        None => LEADS
            .iter()
            .filter(|(led_to, _)| *led_to == wanted)
            .flat_map(|(_, steps)| steps.to_vec())
            .collect(),
    }
}

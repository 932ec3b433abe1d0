//! `/mod`: bans, resets, struck names and a look at who won from whom. All of it is private.

mod bans;
mod inspect;
mod log;
mod names;
pub mod resets;

use crate::hall::{Accepts, Feature, command, component, group};

pub fn feature() -> Feature {
    let subcommands = [
        command("ban", bans::ban),
        command("unban", bans::unban),
        command("bans", bans::list).reads_only(),
        command("reset", resets::ask).only_asking(),
        command("reset-server", resets::ask_for_server).reads_only(),
        command("inspect", inspect::inspect).reads_only(),
        command("strike", names::strike),
        command("block", names::block),
        command("unblock", names::unblock),
        command("log", log::show).reads_only(),
    ];
    Feature::new("moderation")
        .command(group("mod", subcommands).for_managers().private())
        .components([
            component(bans::turn_page).for_managers().reads_only(),
            component(log::turn_page).for_managers().reads_only(),
            component(resets::confirm).managing("mod reset"),
            component(resets::confirm_for_server).managing("mod reset-server"),
        ])
        .job::<resets::ResetMembers>()
        .job::<log::PostEntry>()
        .listener(log::keep)
        .storage(log::store::storage())
}

//! `/mod`: bans, resets, struck names and a look at who won from whom. All of it is private.

mod bans;
mod inspect;
mod log;
mod names;
pub mod resets;

use crate::hall::{Accepts, Feature, command, component, group};

pub fn feature() -> Feature {
    let of_a_member = |command: crate::hall::Command| command.required("member", Accepts::Member);
    let subcommands = [
        of_a_member(command("ban", bans::ban))
            .optional("days", bans::BAN_DAYS)
            .optional("reason", Accepts::Text),
        of_a_member(command("unban", bans::unban)),
        command("bans", bans::list).reads_only(),
        of_a_member(command("reset", resets::ask)).only_asking(),
        command("reset-server", resets::ask_for_server).reads_only(),
        of_a_member(command("inspect", inspect::inspect)).reads_only(),
        command("strike", names::strike).required("name", Accepts::suggested(names::suggest_names)),
        command("block", names::block).required("word", Accepts::Text),
        command("unblock", names::unblock).required("word", Accepts::suggested(names::suggest_blocks)),
        command("log", log::show).optional("member", Accepts::Member).reads_only(),
    ];
    Feature::new()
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

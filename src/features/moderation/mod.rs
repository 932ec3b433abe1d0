//! `/mod`: resets, struck names, blocked words, and a report of who won from whom. Every reply is private.

mod inspect;
mod names;
pub mod resets;
mod store;

use crate::hall::{Feature, command, component, group};

pub fn feature() -> Feature {
    let subcommands = [
        command("reset", resets::ask).only_asking(),
        command("reset-server", resets::ask_for_server).reads_only(),
        command("inspect", inspect::inspect).reads_only(),
        command("strike", names::strike),
        command("block", names::block),
        command("unblock", names::unblock),
    ];
    Feature::new("moderation")
        .command(group("mod", subcommands).for_managers().private())
        .components([
            component(resets::confirm).managing("mod reset"),
            component(resets::confirm_for_server).managing("mod reset-server"),
        ])
        .job::<resets::ResetMembers>()
        .storage(store::storage())
}

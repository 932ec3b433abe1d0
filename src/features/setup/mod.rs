//! `/setup`

mod grant;
pub mod guide;

mod overview;
mod policy;

mod settings;
pub mod stop;
mod switches;
mod unrank;

use crate::hall::{Command, Feature, command, component, group};
use crate::localised;

pub fn feature() -> Feature {
    Feature::new("setup")
        .command(declare())
        .components([
            component(guide::take_step).managing("setup guide"),
            component(stop::confirm).managing("setup stop"),
        ])
        .listener(policy::drop_deleted_role)
        .ledger_reason(grant::GRANTED, localised!("grant-reason"))
}

fn declare() -> Command {
    let private = [
        command("guide", guide::show).reads_only(),
        command("show", settings::show).reads_only(),
        command("language", settings::language),
        command("manager", settings::manager),
        command("timezone", settings::time_zone),
        command("turn", settings::turn),
        command("pictures", settings::pictures),
        command("games", switches::in_channel),
        command("feature", switches::in_server),
        command("channels", policy::channels),
        command("currency", policy::currency),
        command("daily", policy::daily),
        command("income", policy::income),
        command("stakes", policy::stakes),
        command("transfers", policy::transfers),
        command("newcomers", policy::newcomers),
        command("winnings", policy::winnings),
        command("log", policy::log),
        command("unrank", unrank::unrank),
        command("stop", stop::ask).reads_only(),
    ];
    let public = [command("grant", grant::grant)];
    group("setup", private.map(Command::private).into_iter().chain(public)).for_managers()
}

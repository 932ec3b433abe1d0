//! `/setup`

mod grant;
pub mod seasons;
mod settings;
pub mod stop;
mod unrank;

use crate::hall::{Accepts, Command, Directory, Feature, command, control, group};
use crate::phrase;
use crate::rules::settings::TURN_SECONDS;
use crate::rules::wallet::{GRANT, Item};

pub fn feature() -> Feature {
    Feature::new()
        .job::<seasons::FreezeWallets>()
        .listing_command(declare)
        .controls([
            control(seasons::end).for_managers(),
            control(seasons::keep).for_managers().reads_only(),
            control(stop::confirm).for_managers(),
        ])
        .ledger_reason(grant::GRANTED, phrase!("grant-reason"))
}

fn declare(directory: &Directory) -> Command {
    let switches = Accepts::listed(directory.switches.iter().map(|switch| &switch.name));
    let subcommands = [
        command("show", settings::show).reads_only(),
        command("manager", settings::manager).optional("role", Accepts::Role),
        command("timezone", settings::time_zone)
            .required("zone", Accepts::suggested(settings::suggest_zones)),
        command("turn", settings::turn).required("seconds", TURN_SECONDS),
        command("pictures", settings::pictures).required("on", Accepts::Boolean),
        command("games", settings::switch).required("game", switches).required("on", Accepts::Boolean),
        command("grant", grant::grant)
            .required("member", Accepts::Member)
            .required("item", Accepts::one_of::<Item>())
            .required("amount", GRANT),
        command("unrank", unrank::unrank).required("name", Accepts::suggested(unrank::suggest_names)),
        command("season", seasons::ask).reads_only(),
        command("stop", stop::ask).reads_only(),
    ];
    group("setup", subcommands).for_managers()
}

//! `/setup`

mod champions;
mod grant;
pub mod guide;
mod overview;
mod policy;
pub mod seasons;
mod settings;
pub mod stop;
mod unrank;

use crate::hall::{Accepts, Command, Directory, Feature, command, control, group};
use crate::phrase;
use crate::rules::settings::{DAILY_LIMIT, GIFT_COINS, NEWCOMER_DAYS, TURN_SECONDS};
use crate::rules::wallet::{GRANT, Item};

pub fn feature() -> Feature {
    Feature::new()
        .job::<seasons::FreezeWallets>()
        .listing_command(declare)
        .controls([
            control(seasons::end).managing("setup season"),
            control(seasons::end_with_reward).managing("setup season"),
            control(guide::take_step).managing("setup guide"),
            control(seasons::keep).for_managers().reads_only(),
            control(stop::confirm).managing("setup stop"),
        ])
        .ledger_reason(grant::GRANTED, phrase!("grant-reason"))
}

fn declare(directory: &Directory) -> Command {
    let switches = Accepts::listed(directory.switches.iter().map(|switch| &switch.name));
    let subcommands = [
        command("guide", guide::show).reads_only(),
        command("show", settings::show).reads_only(),
        command("manager", settings::manager).optional("role", Accepts::Role),
        command("timezone", settings::time_zone)
            .required("zone", Accepts::suggested(settings::suggest_zones)),
        command("turn", settings::turn).required("seconds", TURN_SECONDS),
        command("pictures", settings::pictures).required("on", Accepts::Boolean),
        command("games", settings::switch).required("game", switches).required("on", Accepts::Boolean),
        command("channels", policy::channels)
            .required("channel", Accepts::Channel)
            .required("on", Accepts::Boolean),
        command("currency", policy::currency)
            .required("name", Accepts::Text)
            .optional("emoji", Accepts::Text),
        command("daily", policy::daily).required("coins", GIFT_COINS),
        command("transfers", policy::transfers).required("limit", DAILY_LIMIT),
        command("newcomers", policy::newcomers).required("days", NEWCOMER_DAYS),
        command("winnings", policy::winnings).required("limit", DAILY_LIMIT),
        command("log", policy::log).optional("channel", Accepts::Channel),
        command("grant", grant::grant)
            .required("member", Accepts::Member)
            .required("item", Accepts::one_of::<Item>())
            .required("amount", GRANT),
        command("unrank", unrank::unrank).required("name", Accepts::suggested(unrank::suggest_names)),
        command("season", seasons::ask).offering_a_reward().reads_only(),
        command("stop", stop::ask).reads_only(),
    ];
    group("setup", subcommands).for_managers()
}

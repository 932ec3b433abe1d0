//! `/setup`

mod champions;
mod grant;
pub mod guide;
pub mod import;
mod overview;
mod policy;
pub mod seasons;
mod settings;
pub mod stop;
mod switches;
mod unrank;

use crate::hall::{Accepts, Command, Feature, Registry, command, component, group};
use crate::rules::settings::{DAILY_LIMIT, GIFT_COINS, NEWCOMER_DAYS, TURN_SECONDS};
use crate::rules::tags::Reason;
use crate::rules::wallet::{GRANT, Item};
use crate::store::import_storage;
use crate::{localised, say};

pub fn feature() -> Feature {
    Feature::new("setup")
        .job::<seasons::FreezeWallets>()
        .job::<seasons::AnnounceSeason>()
        .job::<import::offer::CarryImport>()
        .command(declare())
        .components([
            component(seasons::end).managing("setup season"),
            component(seasons::end_with_reward).managing("setup season"),
            component(guide::take_step).managing("setup guide"),
            component(seasons::keep).for_managers().reads_only(),
            component(stop::confirm).managing("setup stop"),
            component(import::confirm).managing("setup import"),
            component(import::cancel).for_managers(),
        ])
        .storage(import_storage())
        .ledger_reason(Reason::IMPORT, localised!("import-reason"))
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
        command("transfers", policy::transfers),
        command("newcomers", policy::newcomers),
        command("winnings", policy::winnings),
        command("log", policy::log),
        import::declare(),
        command("unrank", unrank::unrank),
        command("stop", stop::ask).reads_only(),
    ];
    let public = [command("grant", grant::grant), command("season", seasons::ask).reads_only()];
    group("setup", private.map(Command::private).into_iter().chain(public)).for_managers()
}

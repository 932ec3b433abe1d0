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
mod unrank;

use crate::hall::{Accepts, Command, Feature, Registry, command, component, group};
use crate::rules::settings::{DAILY_LIMIT, GIFT_COINS, NEWCOMER_DAYS, TURN_SECONDS};
use crate::rules::tags::Reason;
use crate::rules::wallet::{GRANT, Item};
use crate::store::import_storage;
use crate::{localised, say};

pub fn feature() -> Feature {
    Feature::new()
        .job::<seasons::FreezeWallets>()
        .job::<seasons::AnnounceSeason>()
        .job::<import::offer::CarryImport>()
        .listing_command(declare)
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

fn declare(registry: &Registry) -> Command {
    let switches = Accepts::listed(registry.switches.iter().map(|switch| (&switch.name, &switch.title)));
    let languages =
        registry.languages.iter().map(|it| (it.about.language(), say!(it.about, "language-name")));
    let private = [
        command("guide", guide::show).reads_only(),
        command("show", settings::show).reads_only(),
        command("language", settings::language).required("language", Accepts::listed(languages)),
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
        command("log", policy::log).optional("channel", Accepts::MessageChannel),
        import::declare(),
        command("unrank", unrank::unrank).required("name", Accepts::suggested(unrank::suggest_names)),
        command("stop", stop::ask).reads_only(),
    ];
    let public = [
        command("grant", grant::grant)
            .required("member", Accepts::Member)
            .required("item", Accepts::one_of::<Item>(|value| localised!("choice-payment", value = value)))
            .required("amount", GRANT),
        command("season", seasons::ask).offering_a_reward().reads_only(),
    ];
    group("setup", private.map(Command::private).into_iter().chain(public)).for_managers()
}

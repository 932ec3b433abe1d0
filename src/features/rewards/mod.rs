//! `/rewards`, and the shop's shelf of them.

mod claims;
mod editing;
mod selling;
mod upkeep;

use crate::rules::range::Range;

use crate::hall::rewards::choice;
use crate::hall::{Accepts, Command, Feature, command, component, group};
use crate::rules::reward::{DAYS, REWARD_PRICE, STOCK};

pub fn feature() -> Feature {
    let existing = |command: Command| command.required("name", Accepts::suggested(choice::suggest));
    let subcommands = [
        command("add", editing::add)
            .required("name", Accepts::Text)
            .optional("role", Accepts::Role)
            .involving_roles()
            .optional("days", DAYS)
            .optional("price", REWARD_PRICE)
            .optional("stock", STOCK),
        existing(command("edit", editing::edit))
            .involving_roles()
            .optional("role", Accepts::Role)
            .optional("days", Range::new(0, DAYS.max))
            .optional("price", Range::new(0, REWARD_PRICE.max))
            .optional("stock", Range::new(-1, STOCK.max))
            .optional("rename", Accepts::Text),
        existing(command("remove", editing::ask_to_remove)).reads_only(),
        command("list", editing::list).reads_only(),
        command("claims", claims::list).reads_only(),
    ];
    Feature::new()
        .command(group("rewards", subcommands).for_managers().private())
        .components([
            component(editing::remove).managing("rewards remove"),
            component(editing::turn_page).for_managers().reads_only(),
            component(claims::hand_over).managing("rewards claims"),
            component(claims::turn_page).for_managers().reads_only(),
        ])
        .shop_provider(selling::RewardShop)
        .listener(upkeep::hear)
}

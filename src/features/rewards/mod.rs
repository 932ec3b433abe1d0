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
    let subcommands = [
        command("add", editing::add),
        command("edit", editing::edit),
        command("remove", editing::ask_to_remove).reads_only(),
        command("list", editing::list).reads_only(),
        command("claims", claims::list).reads_only(),
    ];
    Feature::new("rewards")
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

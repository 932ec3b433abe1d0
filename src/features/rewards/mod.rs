//! Rewards: roles and claims that managers put up with `/rewards`, and that members buy or win.

pub mod awards;
pub mod choice;
mod claims;
mod editing;
mod refunds;
pub mod roles;
pub mod rules;
mod selling;
pub mod store;
mod upkeep;
mod view;

use crate::localised;

use crate::hall::{Feature, command, component, group};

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
        .reward_stock(awards::Stock)
        .before_request(store::HAS_HOLDINGS, roles::sync_callers_roles)
        .listener(upkeep::on_event)
        .job::<roles::SyncRole>()
        .job::<refunds::ReportRoleFault>()
        .storage(store::storage())
        .ledger_reason(rules::PAID_FOR_REWARD, localised!("reason-reward"))
        .ledger_reason(rules::REWARD_REFUNDED, localised!("reason-reward-refund"))
}

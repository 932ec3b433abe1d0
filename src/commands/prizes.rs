//! `/prizes`

use super::context::{Cx, Options, Result, unknown};
use super::wheel::labels;
use crate::chat::declare::{Accepts, Command, command};
use crate::chat::reply::Reply;
use crate::chat::request::Call;
use crate::rules::name::Name;
use crate::rules::wheel::{POSITION, PRICE, Preset, Sector, VALUE, WIDTH};
use crate::views;
use crate::views::wheel::Edit;

const WALLET_LABELS: [&str; 4] = ["Coins", "Life", "Keys", "Shields"];

pub fn declare() -> Command {
    command("prizes", "Edit this channel's wheel").for_managers().with([
        command("add", "Insert a sector")
            .required(
                "label",
                "Coins, Life, Keys or Shields pay into the wallet; anything else is a keepsake",
                Accepts::Suggested,
            )
            .required("value", "How many", VALUE)
            .optional("width", "Its share of the wheel; 1 by default", WIDTH)
            .optional("position", "Where; 1 is first, and the default is last", POSITION),
        command("remove", "Remove a sector").optional("position", "Which; the last by default", POSITION),
        command("clear", "Remove every sector"),
        command("preset", "Load a ready-made wheel").required("name", "Which", Accepts::one_of::<Preset>()),
        command("price", "Set what a spin costs without a key").required("coins", "The price", PRICE),
    ])
}

pub async fn run(cx: &mut Cx<'_>, call: &Call) -> Result<Reply> {
    let mut wheel = cx.tx.wheel(cx.home()).await?;
    let edit = match call.subcommand.as_str() {
        "add" => {
            let sector = Sector::new(
                Name::new(call.need("label")?)?,
                call.need("value")?,
                call.get("width").unwrap_or(1),
            )?;
            Edit::Added(sector.clone(), wheel.insert(sector, call.get("position"))?)
        }
        "remove" => Edit::Removed(wheel.remove(call.get("position"))?),
        "clear" => {
            wheel.sectors.clear();
            Edit::Cleared
        }
        "preset" => {
            let preset: Preset = call.need_choice("name")?;
            wheel.sectors = preset.sectors();
            Edit::Loaded(preset)
        }
        "price" => {
            wheel.price = PRICE.check("price", call.need("coins")?)?;
            Edit::Priced
        }
        _ => return unknown(),
    };
    cx.tx.save_wheel(cx.home(), &wheel);
    Ok(Reply::Public(views::wheel::edited(&wheel, &edit)))
}

pub async fn suggest(cx: &mut Cx<'_>, typed: &str) -> Result<Reply> {
    let wheel = cx.tx.wheel(cx.home()).await?;
    let others = labels(&wheel).into_iter().filter(|label| !WALLET_LABELS.contains(label));
    Ok(views::suggestions(typed, WALLET_LABELS.into_iter().chain(others)))
}

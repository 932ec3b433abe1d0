//! `/arena`

use super::context::{Cx, Options, Result};
use super::property;
use super::tables::begin::champion;
use super::tables::{self, lobby};
use crate::chat::declare::{Accepts, Command, command};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Call;
use crate::rules::arena::Owner;
use crate::rules::arena::property::ensure_owned;
use crate::rules::gathering::{Chair, Terms};
use crate::rules::ids::FighterId;
use crate::rules::settings::Attraction;
use crate::rules::sitting::Kind;
use crate::rules::stakes::STAKE;
use crate::views;

pub fn declare() -> Command {
    command("arena", "The Arena: gladiators, weapons and duels")
        .with([
            command("fighters", "List this arena's fighters").reads_only(),
            command("armory", "List this arena's weapons").reads_only(),
            command("rules", "Show Caesar's rules").reads_only(),
            command("duel", "Challenge a member's fighter, or a house fighter for practice")
                .required("fighter", "Your fighter", Accepts::Suggested)
                .required("opponent", "The fighter to challenge", Accepts::Suggested)
                .optional("stake", "Coins that each owner puts in the pot", STAKE),
            command("board", "Show your duel here again"),
            property::recruit(
                "Recruit a fighter of your own for 250 coins: 10 x strength + health is at most 300",
            ),
            command("retire", "Retire one of your fighters").required("fighter", "Whom", Accepts::Suggested),
            property::forge("Forge a weapon of your own for 50 + 20 x power squared coins"),
        ])
        .with(property::handling())
}

pub async fn run(cx: &mut Cx<'_>, call: &Call) -> Result<Reply> {
    match call.subcommand.as_str() {
        "fighters" => Ok(Reply::Public(fighters(cx, 0).await?)),
        "armory" => Ok(Reply::Public(armory(cx, 0).await?)),
        "rules" => Ok(Reply::Public(views::arena::rules(cx.tx.arena(cx.home()).await?.rules, false))),
        "board" => {
            let mut table = tables::callers_game(cx, Kind::Duel).await?;
            tables::post(cx, &mut table)
        }
        "duel" => {
            let terms = Terms { stake: lobby::stake(call)?, ..Terms::default() };
            let arena = cx.tx.arena(cx.home()).await?;
            let pair = [
                arena.fighter_named(call.need("fighter")?)?.id,
                arena.fighter_named(call.need("opponent")?)?.id,
            ];
            challenge(cx, pair, terms).await
        }
        _ => {
            cx.ensure_on(Attraction::Arena)?;
            let me = cx.me().await?;
            property::run(cx, call, Owner::Member(me.key)).await
        }
    }
}

pub async fn fighters(cx: &mut Cx<'_>, page: usize) -> Result<Message> {
    let arena = cx.tx.arena(cx.home()).await?;
    Ok(views::arena::fighters(&arena, &arena.owners, page))
}

pub async fn armory(cx: &mut Cx<'_>, page: usize) -> Result<Message> {
    let arena = cx.tx.arena(cx.home()).await?;
    Ok(views::arena::armory(&arena, &arena.owners, page))
}

/// The caller's fighter challenges another, which the computer plays if it is the house's.
pub async fn challenge(cx: &mut Cx<'_>, [mine, theirs]: [FighterId; 2], terms: Terms) -> Result<Reply> {
    let (me, arena) = (cx.me().await?, cx.tx.arena(cx.home()).await?);
    let (mine, theirs) = (arena.fighter(mine)?, arena.fighter(theirs)?);
    ensure_owned(Owner::Member(me.key), mine.owner, &mine.name)?;
    mine.ensure_fit()?;
    theirs.ensure_fit()?;
    let terms = Terms { builds: Some(arena.bout([mine, theirs])?.sides), ..terms };
    let rival = match theirs.owner {
        Owner::House => Chair::computer(),
        Owner::Member(owner) => Chair::offered_to(cx.tx.account(owner).await?.member.clone()),
    };
    lobby::open(
        cx,
        Kind::Duel,
        terms,
        Chair::taken_by(me).with(champion(mine)),
        Some(rival.with(champion(theirs))),
    )
    .await
}

pub async fn suggest(cx: &mut Cx<'_>, option: &str, typed: &str) -> Result<Reply> {
    let (me, arena) =
        (cx.tx.find(cx.request.caller.id).await?.map(Owner::Member), cx.tx.arena(cx.home()).await?);
    let wanted = |owner| (Some(owner) == me) != (option == "opponent");
    Ok(if option == "weapon" {
        views::suggestions(
            typed,
            arena.weapons.iter().filter(|weapon| wanted(weapon.owner)).map(|weapon| &*weapon.name),
        )
    } else {
        views::suggestions(
            typed,
            arena.fighters.iter().filter(|fighter| wanted(fighter.owner)).map(|fighter| &*fighter.name),
        )
    })
}

//! `/caesar`

use super::context::{Cx, Options, Result, ensure};
use super::property;
use crate::chat::declare::{Accepts, Command, command};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::{Call, Place};
use crate::rules::arena::fights::{Fate, MERCY, Spoils, Verdict};
use crate::rules::arena::{Fighter, Owner, REWARD, ROUND_LIMIT};
use crate::rules::ids::{ChannelId, FighterId, InteractionId};
use crate::rules::settings::Attraction;
use crate::rules::wallet::{Item, Reason};
use crate::store::{Job, StoredArena, Tx};
use crate::views;

pub fn declare() -> Command {
    command("caesar", "Rule this channel's arena")
        .for_managers()
        .with([
            command("fight", "Stage a fight").required("first", "One fighter", Accepts::Suggested).required(
                "second",
                "The other",
                Accepts::Suggested,
            ),
            command("legion", "Call up Warrior, Ranger and Mage, with their weapons"),
            property::recruit("Add a fighter for the house"),
            command("dismiss", "Remove a fighter").required("fighter", "Whom", Accepts::Suggested),
            property::forge("Add a weapon for the house"),
        ])
        .with(property::handling())
        .with([
            command("rules", "Change the rules that you give")
                .optional("reward", "What the winner gains and the loser pays", REWARD)
                .optional("armed", "False for bare-handed fights", Accepts::Boolean)
                .optional("rounds", "After how many a fight is a draw; 0 for no limit", ROUND_LIMIT),
            command("verdict", "Spare or kill a fighter whose purse is empty")
                .required("fighter", "Who awaits it", Accepts::Suggested)
                .required("verdict", "Thumb up, or thumb down", Accepts::one_of::<Verdict>()),
            command("copy", "Copy the house's fighters, weapons and rules to another channel").required(
                "to",
                "Which channel",
                Accepts::Channel,
            ),
        ])
}

pub async fn run(cx: &mut Cx<'_>, call: &Call) -> Result<Reply> {
    match call.subcommand.as_str() {
        "fight" => fight(cx, call.need("first")?, call.need("second")?).await,
        "rules" => rules(cx, call).await,
        "copy" => copy(cx, call.need::<Place>("to")?.home).await,
        "verdict" => {
            let mut arena = cx.tx.arena(cx.home()).await?;
            let fighter = arena.fighter_named(call.need("fighter")?)?.id;
            Ok(Reply::Public(judge(cx.tx, &mut arena, fighter, call.need_choice("verdict")?).await?))
        }
        _ => property::run(cx, call, Owner::House).await,
    }
}

async fn fight(cx: &mut Cx<'_>, first: &str, second: &str) -> Result<Reply> {
    cx.ensure_on(Attraction::Arena)?;
    let mut arena = cx.tx.arena(cx.home()).await?;
    let pair = [arena.fighter_named(first)?.clone(), arena.fighter_named(second)?.clone()];
    pair.iter().try_for_each(Fighter::ensure_fit)?;
    let bout = arena.bout(pair.each_ref())?.fight_to_the_end();
    let spoils = match bout.winner() {
        Some(winner) => Some(reward(cx.tx, &mut arena, pair[winner].id, pair[1 - winner].id)?),
        None => None,
    };
    let fighters = pair.each_ref().map(|fighter| &*fighter.name);
    let weapons = pair.each_ref().map(|fighter| arena.wielded(fighter.id).map(|weapon| &*weapon.name));
    Ok(Reply::Public(views::fight::report(
        &views::fight::Card { bout: &bout, fighters, weapons },
        spoils.as_ref(),
    )))
}

/// Moves the purses, and starts the day after which a penniless loser is spared.
pub fn reward(tx: &mut Tx, arena: &mut StoredArena, winner: FighterId, loser: FighterId) -> Result<Spoils> {
    let spoils = arena.reward(winner, loser, tx.now)?;
    if spoils.condemned.is_some() {
        tx.schedule(Job::Mercy { home: arena.home, fighter: loser }, tx.now + MERCY);
    }
    tx.save_arena(arena);
    Ok(spoils)
}

pub async fn press_verdict(
    cx: &mut Cx<'_>,
    fighter: FighterId,
    since: i64,
    verdict: Verdict,
) -> Result<Reply> {
    let mut arena = cx.tx.arena(cx.home()).await?;
    let awaited = arena.fighter(fighter).ok().and_then(|fighter| fighter.condemned);
    ensure(awaited.is_some_and(|awaited| awaited.as_millisecond() == since), views::fight::already_judged)?;
    Ok(Reply::Amend(judge(cx.tx, &mut arena, fighter, verdict).await?))
}

pub async fn spare_unjudged(tx: &mut Tx, home: ChannelId, fighter: FighterId) -> Result<()> {
    let mut arena = tx.arena(home).await?;
    if arena.fighter(fighter).is_ok_and(|fighter| fighter.condemned.is_some()) {
        judge(tx, &mut arena, fighter, Verdict::Spare).await?;
    }
    Ok(())
}

async fn judge(tx: &mut Tx, arena: &mut StoredArena, id: FighterId, verdict: Verdict) -> Result<Message> {
    let fighter = arena.fighter(id)?.clone();
    let saviour = match fighter.owner {
        Owner::Member(owner) if tx.wallet(owner).await?.lives > 0 => Some(owner),
        _ => None,
    };
    let fate = arena.judge(id, verdict, saviour.is_some())?;
    if let (Fate::Revived, Some(owner)) = (fate, saviour) {
        tx.spend(owner, Item::Lives, 1, Reason::Revival, None).await??;
    }
    tx.unschedule(&Job::Mercy { home: arena.home, fighter: id });
    tx.save_arena(arena);
    Ok(views::fight::judged(&fighter.name, fate))
}

async fn rules(cx: &mut Cx<'_>, call: &Call) -> Result<Reply> {
    let mut arena = cx.tx.arena(cx.home()).await?;
    let rules = &mut arena.rules;
    rules.reward = REWARD.check("reward", call.get("reward").unwrap_or(rules.reward))?;
    rules.round_limit = ROUND_LIMIT.check("rounds", call.get("rounds").unwrap_or(rules.round_limit))?;
    rules.armed = call.get("armed").unwrap_or(rules.armed);
    cx.tx.save_arena(&mut arena);
    Ok(Reply::Public(views::arena::rules(arena.rules, !call.options.is_empty())))
}

async fn copy(cx: &mut Cx<'_>, to: ChannelId) -> Result<Reply> {
    ensure(to != cx.home(), views::arena::copy_onto_itself)?;
    if cx.tx.arena(to).await?.has_house_property() {
        return Ok(Reply::Private(views::arena::confirm_copy(to, cx.request.id)));
    }
    Ok(Reply::Public(replace(cx, to).await?))
}

pub async fn confirm_copy(cx: &mut Cx<'_>, to: ChannelId, offer: InteractionId) -> Result<Reply> {
    if !cx.is_first_press(format!("copy {offer}")).await? {
        return Ok(Reply::Acknowledge);
    }
    Ok(Reply::Update(replace(cx, to).await?))
}

async fn replace(cx: &mut Cx<'_>, to: ChannelId) -> Result<Message> {
    let (source, mut target) = (cx.tx.arena(cx.home()).await?, cx.tx.arena(to).await?);
    let copied = target.copy_from(&source)?;
    cx.tx.save_arena(&mut target);
    Ok(views::arena::copied(to, &copied))
}

pub async fn suggest(cx: &mut Cx<'_>, call: &Call, option: &str, typed: &str) -> Result<Reply> {
    let arena = cx.tx.arena(cx.home()).await?;
    if option == "weapon" {
        return Ok(views::suggestions(typed, arena.weapons.iter().map(|weapon| &*weapon.name)));
    }
    let fits = |fighter: &&Fighter| match call.subcommand.as_str() {
        "verdict" => fighter.condemned.is_some(),
        "disarm" => arena.weapon_of(fighter.id).is_some(),
        "fight" => fighter.ensure_fit().is_ok(),
        _ => true,
    };
    Ok(views::suggestions(typed, arena.fighters.iter().filter(fits).map(|fighter| &*fighter.name)))
}

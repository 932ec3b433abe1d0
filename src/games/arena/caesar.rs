//! `/caesar`

use super::duel::switch;
use super::fight_view::{NamedBout, judged};
use super::rules::fights::Verdict;
use super::rules::{Fighter, REWARD, ROUND_LIMIT};
use super::{components, lists, messages, property, show, store, suggest, verdicts};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::{Request, Venue};
use crate::hall::components::verify_button;
use crate::hall::{Accepts, Command, Context, Options, Result, command, ensure, group};
use crate::localised;
use crate::rules::ids::ChannelId;

pub fn declare() -> Command {
    let fit = Accepts::suggested(suggest::fit_fighters);
    let anyone = Accepts::suggested(suggest::fighters);
    let house = Accepts::suggested(suggest::fit_house_fighters);
    let recruiting = [
        command("fight", fight).required("first", fit.clone()).required("second", fit),
        command("show", show::open).required("first", house.clone()).required("second", house),
        command("legion", property::muster_legion),
        property::declare_recruit(),
        command("dismiss", property::dismiss).required("fighter", anyone.clone()),
        property::declare_forge(),
    ];
    let handling = property::declare_handling(
        Accepts::suggested(suggest::weapons),
        anyone,
        Accepts::suggested(suggest::armed_fighters),
    );
    let ruling = [
        command("rules", rules)
            .optional("reward", REWARD)
            .optional("armed", Accepts::Boolean)
            .optional("rounds", ROUND_LIMIT),
        command("verdict", verdict)
            .required("fighter", Accepts::suggested(suggest::condemned_fighters))
            .required(
                "verdict",
                Accepts::one_of::<Verdict>(|value| localised!("choice-verdict", value = value)),
            ),
        command("copy", copy).required("to", Accepts::Channel),
    ];
    group("caesar", recruiting.into_iter().chain(handling).chain(ruling)).for_managers()
}

async fn fight(cx: &mut Context, request: &Request) -> Result<Reply> {
    let names = [request.need("first")?, request.need("second")?];
    cx.ensure_on(&switch(), request.venue.parent_channel).await?;
    let mut arena = store::load(&mut cx.tx, request.venue.parent_channel).await?;
    let pair = [arena.fighter_named(names[0])?.clone(), arena.fighter_named(names[1])?.clone()];
    pair.iter().try_for_each(Fighter::ensure_fit)?;
    let bout = &arena.bout(pair.each_ref())?.fight_to_the_end();
    let prize = arena.rules.reward;
    let reward = |winner: usize| {
        verdicts::reward(&mut cx.tx, &mut arena, [pair[winner].id, pair[1 - winner].id], prize)
    };
    let spoils = bout.winner().map(reward).transpose()?;
    let fighters = pair.each_ref().map(|fighter| fighter.name.to_string());
    let weapons = pair.each_ref().map(|fighter| arena.wielded(fighter.id).map(|weapon| &*weapon.name));
    Ok(Reply::Public(NamedBout { locale: &cx.locale, bout, fighters, weapons }.report(spoils)))
}

async fn verdict(cx: &mut Context, request: &Request) -> Result<Reply> {
    let mut arena = store::load(&mut cx.tx, request.venue.parent_channel).await?;
    let fighter = arena.fighter_named(request.need("fighter")?)?.clone();
    let fate = verdicts::judge(&mut cx.tx, &mut arena, fighter.id, request.need_choice("verdict")?).await?;
    Ok(Reply::Public(judged(&cx.locale, &fighter.name, fate)))
}

pub async fn press_verdict(cx: &mut Context, request: &Request, thumb: components::Verdict) -> Result<Reply> {
    let mut arena = store::load(&mut cx.tx, request.venue.parent_channel).await?;
    let is_awaited =
        |fighter: &Fighter| fighter.condemned.is_some_and(|since| since.as_millisecond() == thumb.since);
    let fighter = arena
        .fighter(thumb.fighter)
        .ok()
        .cloned()
        .filter(is_awaited)
        .ok_or_else(|| localised!("verdict-given"))?;
    let fate = verdicts::judge(&mut cx.tx, &mut arena, fighter.id, thumb.verdict).await?;
    cx.audit_entry.after("fighter", &*fighter.name).after("verdict", thumb.verdict.to_string());
    Ok(Reply::Update(judged(&cx.locale, &fighter.name, fate).amending()))
}

pub async fn press_game_verdict(
    cx: &mut Context,
    request: &Request,
    thumb: components::GameVerdict,
) -> Result<Reply> {
    let components::GameVerdict { game, fighter, since, verdict } = thumb;
    Ok(match press_verdict(cx, request, components::Verdict { fighter, since, verdict }).await? {
        Reply::Update(judged) => Reply::Update(judged.buttons([verify_button(&cx.locale, game)])),
        other => other,
    })
}

async fn rules(cx: &mut Context, request: &Request) -> Result<Reply> {
    let mut arena = store::load(&mut cx.tx, request.venue.parent_channel).await?;
    let old = arena.rules;
    let rules = &mut arena.rules;
    rules.reward = request.within("reward", REWARD)?.unwrap_or(rules.reward);
    rules.round_limit = request.within("rounds", ROUND_LIMIT)?.unwrap_or(rules.round_limit);
    rules.armed = request.option("armed").unwrap_or(rules.armed);
    cx.audit_entry.change("reward", old.reward, rules.reward).change("armed", old.armed, rules.armed).change(
        "rounds",
        old.round_limit,
        rules.round_limit,
    );
    store::save(&mut cx.tx, &mut arena);
    let just_changed = request.call().is_some_and(|call| !call.options.is_empty());
    Ok(Reply::Public(lists::rules(&cx.locale, arena.rules, just_changed)))
}

async fn copy(cx: &mut Context, request: &Request) -> Result<Reply> {
    let from = request.venue.parent_channel;
    let to = request.need::<Venue>("to")?.parent_channel;
    ensure(to != from, || localised!("copy-onto-itself"))?;
    let mut target = store::load(&mut cx.tx, to).await?;
    if target.has_house_property() {
        let rehearsed = target.copy_from(&*store::load(&mut cx.tx, from).await?)?;
        return Ok(Reply::Private(messages::confirm_copy(
            &cx.callers_locale(),
            &target,
            &rehearsed,
            request.id,
        )));
    }
    Ok(Reply::Public(replace(cx, from, to).await?))
}

pub async fn confirm_copy(cx: &mut Context, request: &Request, copy: components::Copy) -> Result<Reply> {
    if !cx.is_first_press(format!("copy {}", copy.offer)).await? {
        return Ok(Reply::Acknowledge);
    }
    Ok(Reply::Update(replace(cx, request.venue.parent_channel, copy.to).await?))
}

async fn replace(cx: &mut Context, from: ChannelId, to: ChannelId) -> Result<Message> {
    let source = store::load(&mut cx.tx, from).await?;
    let mut target = store::load(&mut cx.tx, to).await?;
    cx.audit_entry.after("to", to).before("fighters", target.fighters.len());
    let copied = target.copy_from(&source)?;
    cx.audit_entry.after("fighters", target.fighters.len());
    store::save(&mut cx.tx, &mut target);
    Ok(messages::copied(&cx.locale, &target, &copied))
}

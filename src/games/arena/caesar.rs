//! `/caesar`

use super::fight_view::{NamedBout, judged};
use super::property::{Actor, Forge, Recruit};
use super::rules::fights::Verdict;
use super::rules::{Fighter, REWARD, ROUND_LIMIT};
use super::{components, lists, messages, property, show, store, suggest, verdicts};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::{Request, Venue};
use crate::hall::components::verify_button;
use crate::hall::{Command, Context, EnumChoice, Result, command, ensure, group, suggested};
use crate::i18n::LocalisedText;
use crate::rules::ids::ChannelId;
use crate::{localised, options};

options! {
    struct Fight { first: String = suggested(suggest::fit_fighters), second: String = suggested(suggest::fit_fighters) }
    struct Dismiss { fighter: String = suggested(suggest::fighters) }
    struct Arm { weapon: String = suggested(suggest::weapons), fighter: String = suggested(suggest::fighters) }
    struct Disarm { fighter: String = suggested(suggest::armed_fighters) }
    struct Destroy { weapon: String = suggested(suggest::weapons) }
    struct Rules { reward: Option<i64> = REWARD, armed: Option<bool>, rounds: Option<i64> = ROUND_LIMIT }
    struct Judgement { fighter: String = suggested(suggest::condemned_fighters), verdict: Verdict }
    struct CopyTo { to: Venue }
}

/// Declares `/caesar`. Managers may edit the arena even while the game is switched off in its channel.
pub fn declare() -> Command {
    let subcommands = [
        command("fight", fight).starting_play(),
        command("show", show::open),
        command("legion", property::muster_legion),
        command("recruit", recruit),
        command("dismiss", dismiss),
        command("forge", forge),
        command("arm", arm),
        command("disarm", disarm),
        command("destroy", destroy),
        command("rules", rules),
        command("verdict", verdict).while_off(),
        command("copy", copy),
    ];
    group("caesar", subcommands).for_managers()
}

async fn fight(cx: &mut Context, request: &Request, Fight { first, second }: Fight) -> Result<Reply> {
    let mut arena = store::load(&mut cx.tx, request.venue.parent_channel).await?;
    let pair = [arena.fighter_named(&first)?.clone(), arena.fighter_named(&second)?.clone()];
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

async fn verdict(cx: &mut Context, request: &Request, judgement: Judgement) -> Result<Reply> {
    let mut arena = store::load(&mut cx.tx, request.venue.parent_channel).await?;
    let fighter = arena.fighter_named(&judgement.fighter)?.clone();
    let fate = verdicts::judge(&mut cx.tx, &mut arena, fighter.id, judgement.verdict).await?;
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

async fn rules(cx: &mut Context, request: &Request, Rules { reward, armed, rounds }: Rules) -> Result<Reply> {
    let mut arena = store::load(&mut cx.tx, request.venue.parent_channel).await?;
    let old = arena.rules;
    let rules = &mut arena.rules;
    rules.reward = reward.unwrap_or(rules.reward);
    rules.round_limit = rounds.unwrap_or(rules.round_limit);
    rules.armed = armed.unwrap_or(rules.armed);
    cx.audit_entry.change("reward", old.reward, rules.reward).change("armed", old.armed, rules.armed).change(
        "rounds",
        old.round_limit,
        rules.round_limit,
    );
    store::save(&mut cx.tx, &mut arena);
    let just_changed = reward.is_some() || armed.is_some() || rounds.is_some();
    Ok(Reply::Public(lists::rules(&cx.locale, arena.rules, just_changed)))
}

async fn copy(cx: &mut Context, request: &Request, CopyTo { to }: CopyTo) -> Result<Reply> {
    let from = request.venue.parent_channel;
    let to = to.parent_channel;
    ensure(to != from, || localised!("copy-onto-itself"))?;
    let mut target = store::load(&mut cx.tx, to).await?;
    if target.has_house_property() {
        let preview = target.copy_from(&*store::load(&mut cx.tx, from).await?)?;
        return Ok(Reply::Private(messages::confirm_copy(
            &cx.callers_locale(),
            &target,
            &preview,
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

async fn recruit(cx: &mut Context, request: &Request, recruit: Recruit) -> Result<Reply> {
    property::recruit(cx, request, Actor::House, recruit).await
}

async fn dismiss(cx: &mut Context, request: &Request, named: Dismiss) -> Result<Reply> {
    property::dismiss(cx, request, Actor::House, &named.fighter).await
}

async fn forge(cx: &mut Context, request: &Request, forge: Forge) -> Result<Reply> {
    property::forge(cx, request, Actor::House, forge).await
}

async fn arm(cx: &mut Context, request: &Request, Arm { weapon, fighter }: Arm) -> Result<Reply> {
    property::arm(cx, request, Actor::House, &weapon, &fighter).await
}

async fn disarm(cx: &mut Context, request: &Request, named: Disarm) -> Result<Reply> {
    property::disarm(cx, request, Actor::House, &named.fighter).await
}

async fn destroy(cx: &mut Context, request: &Request, Destroy { weapon }: Destroy) -> Result<Reply> {
    property::destroy(cx, request, Actor::House, &weapon).await
}

impl EnumChoice for Verdict {
    fn label(value: String) -> LocalisedText {
        localised!("choice-verdict", value = value)
    }
}

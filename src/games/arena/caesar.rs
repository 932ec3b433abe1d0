//! `/caesar`

use super::fight_view::{NamedBout, judged};
use super::lookup::{self, ANY, Among};
use super::picture::Figure;
use super::property::{Forge, Recruit};
use super::rules::combat::Bout;
use super::rules::house::{ArenaRules, REWARD, ROUND_LIMIT};
use super::rules::property::Actor;
use super::rules::purses::Verdict;
use super::rules::{Fighter, Weapon};
use super::store::Owner;
use super::store::rosters::Filter;
use super::{components, lists, messages, property, show, store, verdicts, words};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::{Request, Venue};
use crate::hall::components::verify_button;
use crate::hall::{Command, Context, EnumChoice, Result, command, ensure, group, suggested};
use crate::i18n::LocalisedText;
use crate::rules::ids::ChannelId;
use crate::{localised, options};

options! {
    struct Fight { first: String = suggested(lookup::fit_fighters), second: String = suggested(lookup::fit_fighters) }
    struct Dismiss { fighter: String = suggested(lookup::fighters) }
    struct Arm { weapon: String = suggested(lookup::weapons), fighter: String = suggested(lookup::fighters) }
    struct Disarm { fighter: String = suggested(lookup::fighters) }
    struct Destroy { weapon: String = suggested(lookup::weapons) }
    struct Rules { reward: Option<i64> = REWARD, armed: Option<bool>, rounds: Option<i64> = ROUND_LIMIT }
    struct Judgement { fighter: String = suggested(lookup::condemned_fighters), verdict: Verdict }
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
    let parent_channel = request.venue.parent_channel;
    let rules = store::rules(&mut cx.tx, parent_channel).await?;
    let pair =
        [lookup::fighter(cx, request, ANY, &first).await?, lookup::fighter(cx, request, ANY, &second).await?];
    let fighters = [pair[0].0.fighter(pair[0].1)?, pair[1].0.fighter(pair[1].1)?];
    ensure(fighters[0].id != fighters[1].id, || localised!("fighter-against-itself"))?;
    fighters.into_iter().try_for_each(Fighter::ensure_fit)?;

    let sides = [0, 1].map(|side| rules.combatant(&pair[side].0, fighters[side]));
    let bout = &Bout::new(sides, rules.round_limit).fight_to_the_end();
    let mut spoils = None;
    if let Some(winner) = bout.winner()
        && pair.iter().all(|(stable, _)| stable.owner.member().is_none())
    {
        let ids = [fighters[winner].id, fighters[1 - winner].id];
        spoils = Some(verdicts::reward(&mut cx.tx, parent_channel, ids, rules.reward).await?);
    }
    let locale = &cx.locale;
    let weapons = pair
        .each_ref()
        .map(|(stable, id)| rules.wielded(stable, *id).map(|it| words::weapon_name(locale, it)));
    let figures = [0, 1].map(|side| {
        let (stable, id) = &pair[side];
        let weapon = rules.wielded(stable, *id);
        Figure::Gladiator {
            costume: stable.costume(fighters[side]),
            weapon: weapon.map(|it| it.kind),
            find: weapon.and_then(Weapon::find),
        }
    });
    let fighters = fighters.map(|fighter| fighter.name.to_string());
    Ok(Reply::Public(
        NamedBout { locale, bout, fighters, weapons, figures, stances: &[], skills: None }.report(spoils),
    ))
}

async fn verdict(
    cx: &mut Context,
    request: &Request,
    Judgement { fighter, verdict }: Judgement,
) -> Result<Reply> {
    let (_, fighter) = lookup::fighter(cx, request, Among::House(Filter::All), &fighter).await?;
    let name = verdicts::judge(&mut cx.tx, request.venue.parent_channel, fighter, verdict).await?;
    Ok(Reply::Public(judged(&cx.locale, &name, verdict)))
}

pub async fn press_verdict(cx: &mut Context, request: &Request, thumb: components::Verdict) -> Result<Reply> {
    let components::Verdict { fighter, since, verdict } = thumb;
    let parent_channel = request.venue.parent_channel;
    let awaited_since = verdicts::awaited_since(&mut cx.tx, parent_channel, fighter).await?;
    ensure(awaited_since == Some(since), || localised!("verdict-given"))?;
    let name = verdicts::judge(&mut cx.tx, parent_channel, fighter, verdict).await?;
    cx.audit_entry.after("fighter", &*name).after("verdict", verdict.to_string());
    Ok(Reply::Update(judged(&cx.locale, &name, verdict).amending()))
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
    let old = store::rules(&mut cx.tx, request.venue.parent_channel).await?;
    let rules = ArenaRules {
        reward: reward.unwrap_or(old.reward),
        armed: armed.unwrap_or(old.armed),
        round_limit: rounds.unwrap_or(old.round_limit),
    };
    cx.audit_entry.change("reward", old.reward, rules.reward).change("armed", old.armed, rules.armed).change(
        "rounds",
        old.round_limit,
        rules.round_limit,
    );
    cx.tx.save_channel_setting(request.venue.parent_channel, rules);
    let just_changed = reward.is_some() || armed.is_some() || rounds.is_some();
    Ok(Reply::Public(lists::rules(&cx.locale, rules, just_changed)))
}

async fn copy(cx: &mut Context, request: &Request, CopyTo { to }: CopyTo) -> Result<Reply> {
    let from = request.venue.parent_channel;
    let to = to.parent_channel;
    ensure(to != from, || localised!("copy-onto-itself"))?;
    let target = store::load(&mut cx.tx, Owner::House(to)).await?;
    if target.size() > 0 || store::rules(&mut cx.tx, to).await? != ArenaRules::default() {
        target.fighters.iter().try_for_each(Fighter::ensure_free)?;
        let source = store::load(&mut cx.tx, Owner::House(from)).await?;
        let confirm = components::Copy { to, offer: request.id };
        return Ok(Reply::Private(messages::confirm_copy(&cx.callers_locale(), &source, &target, &confirm)));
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
    let tx = &mut cx.tx;
    let source = store::load(tx, Owner::House(from)).await?;
    let mut target = store::load(tx, Owner::House(to)).await?;
    target.fighters.iter().try_for_each(Fighter::ensure_free)?;
    let copy = source.copied(store::new_ids(tx, source.size()).await?);
    let replaced = std::mem::replace(&mut *target, copy);
    store::save(tx, &mut target);
    let rules = store::rules(tx, from).await?;
    tx.save_channel_setting(to, rules);
    cx.audit_entry.after("to", to).change("fighters", replaced.fighters.len(), target.fighters.len());
    Ok(messages::copied(&cx.locale, &source, &replaced, to))
}

async fn recruit(cx: &mut Context, request: &Request, recruit: Recruit) -> Result<Reply> {
    property::recruit(cx, request, Actor::Caesar, recruit).await
}

async fn dismiss(cx: &mut Context, request: &Request, named: Dismiss) -> Result<Reply> {
    property::dismiss(cx, request, Actor::Caesar, &named.fighter).await
}

async fn forge(cx: &mut Context, request: &Request, forge: Forge) -> Result<Reply> {
    property::forge(cx, request, Actor::Caesar, forge).await
}

async fn arm(cx: &mut Context, request: &Request, Arm { weapon, fighter }: Arm) -> Result<Reply> {
    property::arm(cx, request, Actor::Caesar, &weapon, &fighter).await
}

async fn disarm(cx: &mut Context, request: &Request, named: Disarm) -> Result<Reply> {
    property::disarm(cx, request, Actor::Caesar, &named.fighter).await
}

async fn destroy(cx: &mut Context, request: &Request, Destroy { weapon }: Destroy) -> Result<Reply> {
    property::destroy(cx, request, Actor::Caesar, &weapon).await
}

impl EnumChoice for Verdict {
    fn label(value: String) -> LocalisedText {
        localised!("choice-verdict", value = value)
    }
}

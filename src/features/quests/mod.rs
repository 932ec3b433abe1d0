//! `/quests`: three a day, counted from what games publish.

mod deal;
mod store;
mod view;

use self::store::{DealtQuest, QuestState};
use self::view::{Claim, Swap};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{lines, relative};
use crate::hall::balances::{amount, overflow_note};
use crate::hall::components::Shortcut;
use crate::hall::goals::Quest;
use crate::hall::{Context, Feature, Result, command, component, ensure};
use crate::rules::event::Event;
use crate::rules::ids::MemberKey;
use crate::rules::stat::stats_in;
use crate::rules::tags::{Milestone, Reason};
use crate::{localised, say};

const QUEST: Reason = Reason::new("quest");

pub fn feature(quests: Vec<Quest>) -> Feature {
    Feature::optional("quests", localised!("quests-title-short"))
        .quests(quests)
        .command(command("quests", show).private())
        .components([component(claim), component(swap)])
        .listener(count)
        .storage(store::storage())
        .help_button("coins", Shortcut::new("quests", "📜", localised!("quests-title-short")))
        .demo_card(60, "/quests", localised!("quests-try"), localised!("quests-try-blurb"))
        .ledger_reason(QUEST, localised!("quests-reason"))
}

/// Counts stats even before the day's quests are dealt, so it never matters when a member first looks.
async fn count(cx: &mut Context, event: &Event) -> Result<()> {
    let mut stats = stats_in(event);
    stats.retain(|(_, stat)| cx.registry.quests.iter().any(|quest| quest.stat == *stat));
    store::count(&mut cx.tx, &stats);
    Ok(())
}

async fn show(cx: &mut Context, request: &Request) -> Result<Reply> {
    let me = cx.tx.get_or_create_member(&request.caller).await?.key;
    Ok(Reply::Private(quest_list(cx, request, me, String::new()).await?))
}

/// The member's list of quests. Deals the day's quests first if they have not been dealt.
async fn quest_list(cx: &mut Context, request: &Request, me: MemberKey, news: String) -> Result<Message> {
    if let Some(until) = cx.tx.restricted_until(me).await? {
        return Err(localised!("quests-returned-lately", when = relative(until)).into());
    }
    let registry = cx.registry.clone();
    let today = cx.tx.settings.today(cx.tx.now);
    let mut dealt = store::dealt(&mut cx.tx, me, &registry.quests).await?;
    if !dealt.iter().any(|it| it.day == today.number) {
        let order = deal::order(cx, request, &registry.quests, today.number).await?;
        for (slot, quest) in (0..).zip(deal::hand(&order)) {
            store::deal(&mut cx.tx, me, today, slot, quest);
        }
        dealt = store::dealt(&mut cx.tx, me, &registry.quests).await?;
    }
    // A quest can't be done any more once all of its games are switched off.
    let policy = &cx.tx.settings.policy;
    dealt.retain(|it| {
        it.state != QuestState::Open
            || it.is_claimable()
            || it.quest.games.iter().any(|game| policy.is_on(game))
    });
    Ok(view::quest_list(&cx.locale, today, &dealt, news))
}

async fn claim(cx: &mut Context, request: &Request, Claim { day, quest }: Claim) -> Result<Reply> {
    let me = cx.tx.get_or_create_member(&request.caller).await?.key;
    let registry = cx.registry.clone();
    let dealt = store::dealt(&mut cx.tx, me, &registry.quests).await?;
    let found = dealt.iter().find(|it| it.day == day && it.quest.name == quest);
    // The button may be on an outdated copy of the list.
    let Some(found) = found.filter(|it| it.is_claimable()) else {
        let news = if found.is_none() { say!(cx.locale, "quests-lapsed") } else { String::new() };
        return Ok(Reply::Update(quest_list(cx, request, me, news).await?));
    };
    let (item, count) = found.quest.pay;
    store::mark(&mut cx.tx, me, found, QuestState::Claimed);
    let overflow = cx.tx.gain(me, item, count, QUEST, None).await?;
    cx.tx.publish(Event::Achieved { member: me, milestone: Milestone::new("quest") });
    let news = lines([
        say!(cx.locale, "quests-claimed", pay = amount(count, item)),
        overflow_note(&cx.locale, overflow),
    ]);
    Ok(Reply::Update(quest_list(cx, request, me, news).await?))
}

async fn swap(cx: &mut Context, request: &Request, Swap { day, quest }: Swap) -> Result<Reply> {
    let me = cx.tx.get_or_create_member(&request.caller).await?.key;
    let registry = cx.registry.clone();
    let today = cx.tx.settings.today(cx.tx.now);
    let mut hand: Vec<DealtQuest<'_>> = store::dealt(&mut cx.tx, me, &registry.quests).await?;
    hand.retain(|it| it.day == day && day == today.number);
    let Some(old) = hand.iter().find(|it| it.quest.name == quest && it.state != QuestState::Swapped) else {
        return Ok(Reply::Update(quest_list(cx, request, me, String::new()).await?));
    };
    ensure(old.may_be_swapped(&hand), || localised!("quests-no-swap"))?;
    let order = deal::order(cx, request, &registry.quests, day).await?;
    let held: Vec<&Quest> = hand.iter().map(|it| it.quest).collect();
    let new = deal::replacement(&order, &held, old.quest).ok_or_else(|| localised!("quests-none-left"))?;
    store::mark(&mut cx.tx, me, old, QuestState::Swapped);
    store::deal(&mut cx.tx, me, today, old.slot, new);
    Ok(Reply::Update(quest_list(cx, request, me, String::new()).await?))
}

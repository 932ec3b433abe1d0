//! Counts stats towards achievements, and lists the achievements.

use super::store;
use crate::chat::colour;
use crate::chat::paging::{PAGE, Paging};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{aside, lines, mention, paragraphs};
use crate::hall::goals::Achievement;
use crate::hall::{Context, MaybeMember, Result};
use crate::rules::event::Event;
use crate::rules::ids::{MemberKey, UserId};
use crate::rules::stat::{UnlockedAchievement, stats_in};
use crate::store::Tx;
use crate::{components, say};

components! {
    "achievements" AchievementsPage { of: UserId, page: usize },
}

pub async fn count(cx: &mut Context, event: &Event) -> Result<()> {
    let mut stats = stats_in(event);
    let all = &cx.registry.achievements;
    stats.retain(|(_, stat)| all.iter().any(|achievement| achievement.stat == *stat));
    while let Some((_, stat)) = stats.first().cloned() {
        let members: Vec<MemberKey> =
            stats.extract_if(.., |(_, done)| *done == stat).map(|(member, _)| member).collect();
        for (member, total) in store::count(&mut cx.tx, &stat, &members).await? {
            let reached = all.iter().filter(|it| it.stat == stat && it.times == total);
            cx.unlocked
                .extend(reached.map(|it| UnlockedAchievement { member, achievement: it.name.to_owned() }));
        }
    }
    Ok(())
}

/// Every achievement, with how much of it the member has done.
pub async fn progress<'a>(
    tx: &mut Tx,
    all: &'a [Achievement],
    member: Option<MemberKey>,
) -> Result<Vec<(&'a Achievement, i64)>> {
    let totals = store::totals(tx, member).await?;
    Ok(all
        .iter()
        .map(|it| (it, totals.get(&it.stat.to_string()).map_or(0, |&done| done.min(it.times))))
        .collect())
}

pub async fn show(cx: &mut Context, request: &Request, MaybeMember { member }: MaybeMember) -> Result<Reply> {
    let of = member.as_ref().unwrap_or(&request.caller).id;
    Ok(Reply::Private(page(cx, AchievementsPage { of, page: 0 }).await?))
}

pub async fn turn_page(cx: &mut Context, _: &Request, to: AchievementsPage) -> Result<Reply> {
    Ok(Reply::Update(page(cx, to).await?))
}

async fn page(cx: &mut Context, AchievementsPage { of, page }: AchievementsPage) -> Result<Message> {
    let member = cx.tx.find(of).await?;
    let locale = &cx.locale;
    let mut all = progress(&mut cx.tx, &cx.registry.achievements, member).await?;
    all.sort_by_key(|(it, done)| *done < it.times);
    let paging = Paging::new(page, all.len());
    let won = all.iter().filter(|(it, done)| *done == it.times).count();
    let line = |&(it, done): &(&Achievement, i64)| {
        let state = if done == it.times {
            "won"
        } else if done == 0 {
            "locked"
        } else {
            "begun"
        };
        let Achievement { title, how, times, is_wearable, .. } = it;
        say!(
            locale,
            "achievements-line",
            state = state,
            title = title,
            how = how,
            done = done,
            times = *times,
            is_wearable = *is_wearable
        )
    };
    let text = paragraphs([
        say!(locale, "achievements-summary", member = mention(of), won = won, all = all.len()),
        lines(all.iter().skip(paging.skipped()).take(PAGE).map(line)),
        aside(say!(locale, "achievements-note", most = store::COUNTED_A_DAY)),
    ]);
    Ok(Message::card(colour::GOLD, say!(locale, "achievements-title"), text)
        .footer(paging.label(locale))
        .buttons(paging.buttons(locale, |page| AchievementsPage { of, page })))
}

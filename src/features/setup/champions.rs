//! Who was first on each leaderboard when a season ended.

use crate::chat::request::Request;
use crate::chat::text::{bold, lines};
use crate::hall::rewards::awards;
use crate::hall::{Context, Leaderboard, Result};
use crate::rules::event::Event;
use crate::rules::ids::{ChannelId, RewardId};
use crate::rules::leaderboard::{LINES_A_PAGE, PageRequest, Placing, Scope};
use crate::rules::member::Member;
use crate::say;
use crate::words::{Words, and_list};

/// Each leaderboard that has any, with those who share its best place among the unbanned.
/// A whole page of them is no champion.
pub async fn of(cx: &mut Context, season: i64, home: ChannelId) -> Result<Vec<(Leaderboard, Vec<Placing>)>> {
    let mut champions = Vec::new();
    for leaderboard in &cx.directory.leaderboards {
        let wanted =
            PageRequest { leaderboard: leaderboard.name.clone(), scope: Scope::Server, season, page: 0 };
        let (lines, mut first) =
            (cx.tx.leaderboard(wanted, leaderboard.source, home, None).await?.lines, Vec::<Placing>::new());
        for line in lines.into_iter().filter(|line| line.score > 0) {
            let member = match line.member {
                Some(member) => Some(cx.tx.account(member).await?.member.clone()),
                None => None,
            };
            let is_banned = if let Some(member) = member { cx.tx.is_banned(&member).await? } else { false };
            if !is_banned && first.first().is_none_or(|best| best.place == line.place) {
                first.push(line);
            }
        }
        if (1..LINES_A_PAGE).contains(&(first.len() as i64)) {
            champions.push((leaderboard.clone(), first));
        }
    }
    Ok(champions)
}

/// Each member gets the reward once, for as long as its stock lasts.
pub async fn crown(
    cx: &mut Context,
    request: &Request,
    champions: &[(Leaderboard, Vec<Placing>)],
    reward: Option<RewardId>,
) -> Result<Vec<String>> {
    let (tx, mut rewarded) = (&mut cx.tx, Vec::<Member>::new());
    for (leaderboard, first) in champions {
        for member in first.iter().filter_map(|line| line.member) {
            tx.publish(Event::Crowned {
                member,
                leaderboard: leaderboard.name.clone(),
                season: tx.settings.season,
            });
            let member = tx.account(member).await?.member.clone();
            if let Some(id) = reward.filter(|_| !rewarded.contains(&member))
                && tx.reward(id).await?.is_some_and(|reward| !reward.is_sold_out())
                && tx.probation(member.key).await?.is_none()
            {
                let award = awards::take(tx, id, None, 0).await?;
                awards::grant(tx, award, &member, &request.address_of_source());
                rewarded.push(member);
            }
        }
    }
    Ok(rewarded.iter().map(|member| bold(&member.name)).collect())
}

pub fn listed(words: &Words, champions: &[(Leaderboard, Vec<Placing>)]) -> String {
    let line = |(leaderboard, first): &(Leaderboard, Vec<Placing>)| {
        let names = and_list(first.iter().map(|line| bold(&line.name)), 2);
        say!(
            words,
            "season-champion",
            board = &leaderboard.title,
            names = names,
            score = (leaderboard.short_score)(&first[0])
        )
    };
    lines(champions.iter().map(line))
}

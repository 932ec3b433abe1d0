//! Who was first on each leaderboard when a season ended.

use crate::chat::request::Request;
use crate::chat::text::{bold, lines};
use crate::features::rewards::{awards, store as reward_store};
use crate::hall::{Context, Leaderboard, Ranks, Registry, Result};
use crate::i18n::{Locale, and_list};
use crate::rules::event::Event;
use crate::rules::ids::{ChannelId, RewardId};
use crate::rules::leaderboard::{LINES_A_PAGE, PageRequest, Placing, Scope};
use crate::rules::member::Member;
use crate::rules::tags::Reason;
use crate::rules::wallet::Item;
use crate::say;
use crate::store::{ScoreSource, Tx};
use std::collections::BTreeSet;

/// The season's champions on each leaderboard that has any.
pub async fn of(
    cx: &mut Context,
    season: i64,
    parent_channel: ChannelId,
) -> Result<Vec<(Leaderboard, Vec<Placing>)>> {
    let mut champions = Vec::new();
    for leaderboard in
        cx.registry.leaderboards.iter().filter(|it| !matches!(it.source, ScoreSource::Period(_)))
    {
        let first = best_unbanned(&mut cx.tx, &cx.registry, leaderboard, season, parent_channel).await?;
        if !first.is_empty() {
            champions.push((leaderboard.clone(), first));
        }
    }
    Ok(champions)
}

/// The unbanned entrants in the best place that has any. A tie that fills a page, counting the banned, has no champion.
async fn best_unbanned(
    tx: &mut Tx,
    registry: &Registry,
    leaderboard: &Leaderboard,
    season: i64,
    parent_channel: ChannelId,
) -> Result<Vec<Placing>> {
    let mut unbanned = Vec::new();
    let mut place = 0;
    let mut tied = 0;
    for page in 0.. {
        let wanted =
            PageRequest { leaderboard: leaderboard.name.clone(), scope: Scope::Server, season, page };
        let found = tx.leaderboard(wanted, leaderboard.source, parent_channel, None).await?;
        for line in found.lines {
            if line.score == 0 || (line.place != place && !unbanned.is_empty()) {
                return Ok(unbanned);
            }
            tied = if line.place == place { tied + 1 } else { 1 };
            place = line.place;
            if tied == LINES_A_PAGE {
                return Ok(Vec::new());
            }
            // Someone who has only resigned can be alone on a leaderboard of ratings.
            let has_won = leaderboard.ranks != Ranks::MembersByRating || line.wins > 0;
            if has_won && !is_banned(tx, registry, &line).await? {
                unbanned.push(line);
            }
        }
        if (page + 1) * LINES_A_PAGE >= found.entrants {
            break;
        }
    }
    Ok(unbanned)
}

async fn is_banned(tx: &mut Tx, registry: &Registry, line: &Placing) -> Result<bool> {
    let Some(key) = line.member else { return Ok(false) };
    let member = tx.account(key).await?.member.clone();
    registry.is_banned(tx, &member).await
}

/// Crowns the champions, and gives each the reward once while its stock lasts. Returns the rewarded members' names.
pub async fn crown(
    cx: &mut Context,
    request: &Request,
    champions: &[(Leaderboard, Vec<Placing>)],
    reward: Option<RewardId>,
) -> Result<Vec<String>> {
    let tx = &mut cx.tx;
    let mut rewarded = Vec::<Member>::new();
    for (leaderboard, first) in champions {
        for member in first.iter().filter_map(|line| line.member) {
            tx.publish(Event::Crowned {
                member,
                leaderboard: leaderboard.name.clone(),
                season: tx.settings.season,
            });
            let member = tx.account(member).await?.member.clone();
            if let Some(id) = reward.filter(|_| !rewarded.contains(&member))
                && reward_store::reward(tx, id).await?.is_some_and(|reward| !reward.is_sold_out())
                && tx.probation(member.key).await?.is_none()
            {
                let award = awards::take(tx, id, None, 0).await?;
                awards::grant(tx, award, &member, &request.handle_of_source());
                rewarded.push(member);
            }
        }
    }
    Ok(rewarded.iter().map(|member| bold(&member.name)).collect())
}

/// Pays each champion who is no newcomer once, and returns their names.
pub async fn pay(tx: &mut Tx, champions: &[(Leaderboard, Vec<Placing>)], coins: i64) -> Result<Vec<String>> {
    let members: BTreeSet<_> =
        champions.iter().flat_map(|(_, first)| first).filter_map(|line| line.member).collect();
    let mut paid = Vec::new();
    for key in members {
        let member = tx.account(key).await?.member.clone();
        if member.user.is_some() && tx.probation(key).await?.is_none() {
            tx.gain(key, Item::Coins, coins, Reason::EVENT_PRIZE, None).await?;
            paid.push(bold(&member.name));
        }
    }
    Ok(paid)
}

pub fn listed(locale: &Locale, champions: &[(Leaderboard, Vec<Placing>)]) -> String {
    let line = |(leaderboard, first): &(Leaderboard, Vec<Placing>)| {
        let name = |line: &Placing| {
            if line.name.is_empty() { say!(locale, "former-member") } else { bold(&line.name) }
        };
        let names = and_list(first.iter().map(name), 2);
        say!(
            locale,
            "season-champion",
            board = &leaderboard.title,
            names = names,
            score = (leaderboard.short_score)(&first[0])
        )
    };
    lines(champions.iter().map(line))
}

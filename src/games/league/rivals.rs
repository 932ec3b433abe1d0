//! Drawing a member's rivals for the day, and finding how a rival defends.

use super::rules::{self, Defence, FIGHTS, Leaguer, RIVALS, Rival};
use super::store;
use crate::games::arena::rules::duel::DEFAULT_SKILLS;
use crate::games::arena::store::duel_skills;
use crate::games::arena::words::weapon_name;
use crate::games::career::board::Side;
use crate::games::career::gladiator::Gladiator;
use crate::games::career::rules::names::face;
use crate::games::career::rules::opponents::Opponent;
use crate::games::career::{store as careers, words};
use crate::hall::{Context, Result};
use crate::rules::ids::MemberKey;
use crate::say;

/// How many gladiators are looked at for each rival, which leaves room for some who are banned.
const WINDOW: usize = 8;

/// A rival as they are now.
pub struct Defender {
    pub side: Side,
    /// The name of the gladiator's owner. None for the computer.
    pub owner: Option<String>,
    pub defence: Defence,
}

/// The member's part in the league, with today's fights and rivals. Saves it if the day is new.
pub async fn today(cx: &mut Context, member: MemberKey) -> Result<Leaguer> {
    let mut leaguer = store::load(&mut cx.tx, member).await?;
    let today = cx.tx.settings.today(cx.tx.now);
    if cx.tx.restricted_until(member).await?.is_none() && leaguer.fights.fill(FIGHTS, cx.tx.now, today) {
        leaguer.day = today.number;
        leaguer.rivals =
            draw(cx, member, today.number).await?.into_iter().map(|rival| (rival, false)).collect();
        store::save(&mut cx.tx, member, &leaguer);
    }
    Ok(leaguer)
}

fn salt(cx: &Context, member: MemberKey, day: i64) -> String {
    format!("{} {member} {day}", cx.tx.server)
}

/// Each rival is the first gladiator from a drawn place on, so the cost does not grow with the server.
async fn draw(cx: &mut Context, member: MemberKey, day: i64) -> Result<Vec<Rival>> {
    let salt = salt(cx, member, day);
    let last = careers::last_number(&mut cx.tx).await? as usize;
    let mut rivals = Vec::new();
    for slot in 0..RIVALS {
        let first = rules::lot(&salt, slot, last) as i64 + 1;
        let mut rival = first_free(cx, first, member, &rivals).await?;
        if rival.is_none() {
            rival = first_free(cx, 1, member, &rivals).await?;
        }
        rivals.push(rival.unwrap_or(Rival::Computer(rules::computer_rival(&salt, slot))));
    }
    Ok(rivals)
}

async fn first_free(
    cx: &mut Context,
    first: i64,
    member: MemberKey,
    taken: &[Rival],
) -> Result<Option<Rival>> {
    for other in careers::gladiators_from(&mut cx.tx, first, WINDOW).await? {
        if other != member && !taken.contains(&Rival::Member(other)) && !is_banned(cx, other).await? {
            return Ok(Some(Rival::Member(other)));
        }
    }
    Ok(None)
}

pub async fn is_banned(cx: &mut Context, member: MemberKey) -> Result<bool> {
    let member = cx.tx.account(member).await?.member.clone();
    cx.registry.is_banned(&mut cx.tx, &member).await
}

/// A rival as they are now. None for a member who has been banned, or who has no gladiator any more.
pub async fn defender(cx: &mut Context, rival: Rival) -> Result<Option<Defender>> {
    let member = match rival {
        Rival::Member(member) => member,
        Rival::Computer(opponent) => return Ok(Some(computer(cx, opponent))),
    };
    let gladiator = Gladiator::load(&mut cx.tx, member).await?;
    let Some(fighter) = gladiator.stable.gladiator() else { return Ok(None) };
    if is_banned(cx, member).await? {
        return Ok(None);
    }
    let weapon = gladiator.stable.gladiators_weapon().map(|weapon| weapon_name(&cx.locale, weapon));
    Ok(Some(Defender {
        side: Side {
            face: face(fighter.look),
            name: fighter.name.to_string(),
            weapon,
            figure: gladiator.figure()?,
        },
        owner: Some(cx.tx.account(member).await?.member.name.clone()),
        defence: Defence {
            weapon: gladiator.arms().0,
            skills: duel_skills(&mut cx.tx, Some(member)).await?,
            habits: store::load(&mut cx.tx, member).await?.habits(&gladiator.career),
        },
    }))
}

fn computer(cx: &Context, opponent: Opponent) -> Defender {
    let name = say!(cx.locale, "league-computer", name = words::short_name(&cx.locale, opponent));
    let defence =
        Defence { weapon: Some(opponent.weapon_kind()), skills: DEFAULT_SKILLS, habits: opponent.habits() };
    Defender { side: Side { name, ..Side::of_opponent(&cx.locale, opponent) }, owner: None, defence }
}

/// The day's rival in a slot. The computer stands in for one who has gone.
pub async fn in_slot(
    cx: &mut Context,
    member: MemberKey,
    day: i64,
    slot: usize,
    rival: Rival,
) -> Result<(Rival, Defender)> {
    Ok(match defender(cx, rival).await? {
        Some(defender) => (rival, defender),
        None => {
            let stand_in = rules::computer_rival(&salt(cx, member, day), slot);
            (Rival::Computer(stand_in), computer(cx, stand_in))
        }
    })
}

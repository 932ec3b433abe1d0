//! A league fight, from the attack to its result.

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use super::components::{Attack, League, LeagueMove, Revenge};
use super::rivals::{self, Defender};
use super::rules::{self, Leaguer, PRIZE, Rival};
use super::state::{FightOutcome, KIND, LeagueFight, LoadedFight};
use super::{fight_view, screen, store, week};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::games::arena::rules::duel::on_even_terms;
use crate::games::arena::store::duel_skills;
use crate::games::career::gladiator::Gladiator;
use crate::games::career::rules::CareerRules;
use crate::games::career::store::fights::{self, Details, StoredFight};
use crate::hall::{Context, OutboxItem, Result, RunJob};
use crate::localised;
use crate::rules::dice::SealedDice;
use crate::rules::event::Event;
use crate::rules::ids::MemberKey;
use crate::rules::tags::{Milestone, Reason};
use crate::rules::wallet::Item;
use crate::store::{Job, Priority, Tx};

pub const WON: Reason = Reason::new("league");

pub async fn league(cx: &mut Context, request: &Request) -> Result<Reply> {
    Ok(Reply::Private(fight_or_screen(cx, request).await?))
}

pub async fn press_league(cx: &mut Context, request: &Request, _: League) -> Result<Reply> {
    Ok(Reply::Update(fight_or_screen(cx, request).await?))
}

async fn fight_or_screen(cx: &mut Context, request: &Request) -> Result<Message> {
    if let Some(board) = reopen(cx, request).await? {
        return Ok(board);
    }
    let member = Gladiator::entering(cx, request).await?.member;
    let leaguer = rivals::today(cx, member).await?;
    screen::show(cx, member, &leaguer).await
}

/// The caller's newest fight. One that is past its midnight is ended first, in case its job is late.
async fn load(cx: &mut Context, request: &Request) -> Result<Option<(MemberKey, LoadedFight)>> {
    let mut found = fights::of_user(&mut cx.tx, request.caller.id, &KIND).await?;
    if let Some((member, fight)) = &mut found {
        end_if_late(&mut cx.tx, *member, fight)?;
    }
    Ok(found)
}

async fn reopen(cx: &mut Context, request: &Request) -> Result<Option<Message>> {
    match load(cx, request).await? {
        Some((_, fight)) if fight.stored.details.is_open() => fight_view::show(cx, &fight).await.map(Some),
        _ => Ok(None),
    }
}

pub async fn attack(cx: &mut Context, request: &Request, Attack { day, slot }: Attack) -> Result<Reply> {
    if let Some(board) = reopen(cx, request).await? {
        return Ok(Reply::Update(board));
    }
    let me = Gladiator::of_caller(cx, request).await?;
    let mut leaguer = rivals::today(cx, me.member).await?;
    let is_due = leaguer.day == day && leaguer.fights.left > 0;
    let Some((rival, is_attacked @ false)) = leaguer.rivals.get_mut(slot).filter(|_| is_due) else {
        return Ok(Reply::Update(screen::show(cx, me.member, &leaguer).await?));
    };
    *is_attacked = true;
    let rival = rivals::in_slot(cx, me.member, day, slot, *rival).await?;
    begin(cx, request, me, leaguer, rival).await
}

pub async fn revenge(cx: &mut Context, request: &Request, Revenge { game }: Revenge) -> Result<Reply> {
    if let Some(board) = reopen(cx, request).await? {
        return Ok(Reply::Update(board));
    }
    let me = Gladiator::of_caller(cx, request).await?;
    let leaguer = rivals::today(cx, me.member).await?;
    let reports = store::reports(&mut cx.tx, me.member).await?;
    let Some(report) =
        reports.iter().find(|it| it.game == game && it.can_be_avenged() && leaguer.fights.left > 0)
    else {
        return Ok(Reply::Update(screen::show(cx, me.member, &leaguer).await?));
    };
    let rival = Rival::Member(report.attacker.key);
    let defender = rivals::defender(cx, rival).await?.ok_or_else(|| localised!("league-rival-gone"))?;
    store::mark_answered(&mut cx.tx, me.member, game);
    begin(cx, request, me, leaguer, (rival, defender)).await
}

async fn begin(
    cx: &mut Context,
    request: &Request,
    me: Gladiator,
    mut leaguer: Leaguer,
    (rival, defender): (Rival, Defender),
) -> Result<Reply> {
    let tx = &mut cx.tx;
    leaguer.fights.take();
    store::save(tx, me.member, &leaguer);

    let (kind, weapon) = me.arms();
    let skills = duel_skills(tx, Some(me.member)).await?;
    let mut dice = SealedDice::new((cx.new_secret)(), request.id);
    let fight = rules::begin(on_even_terms(me.fighter()?.build, kind), skills, defender.defence, &mut dice);
    let ends_at = tx.settings.today(tx.now).end;
    let prize = tx.server_setting::<CareerRules>().await?.paid(PRIZE);
    let details = LeagueFight {
        rival,
        week: tx.settings.this_week(tx.now).number,
        ends_at,
        prize,
        weapon,
        outcome: None,
    };
    let fight =
        me.in_fight(StoredFight { id: request.id, game: Some(tx.next_game().await?), dice, fight, details });
    fights::save(tx, me.member, &fight.stored)?;
    tx.schedule(&EndAtMidnight { member: me.member }, ends_at);
    Ok(Reply::Update(fight_view::board(&cx.locale, &fight, Some(defender))))
}

pub async fn make_move(cx: &mut Context, request: &Request, play: LeagueMove) -> Result<Reply> {
    let (member, mut fight) = load(cx, request).await?.ok_or_else(|| localised!("career-no-gladiator"))?;
    if fight.stored.play((play.fight, play.round), play.stance, request.id) {
        match fight.stored.fight.is_won() {
            Some(true) => {
                cx.tx.get_or_create_member(&request.caller).await?;
                let outcome = win(&mut cx.tx, member, &fight.stored).await?;
                end(&mut cx.tx, member, &mut fight, outcome)?;
            }
            Some(false) => end(&mut cx.tx, member, &mut fight, FightOutcome::Lost)?,
            None => fights::save(&mut cx.tx, member, &fight.stored)?,
        }
    }
    Ok(Reply::Update(fight_view::show(cx, &fight).await?))
}

async fn win(tx: &mut Tx, member: MemberKey, stored: &StoredFight<LeagueFight>) -> Result<FightOutcome> {
    let overflow = tx.gain(member, Item::Coins, stored.details.prize, WON, stored.game).await?;
    tx.publish(Event::Achieved { member, milestone: Milestone::new("league-won") });
    let wins = match tx.probation(member).await? {
        Some(_) => None,
        None => Some(week::score(tx, member, stored.details.week, rules::margin(&stored.fight)).await?),
    };
    Ok(FightOutcome::Won { wins, overflow })
}

fn end(tx: &mut Tx, member: MemberKey, fight: &mut LoadedFight, outcome: FightOutcome) -> Result<()> {
    let stored = &mut fight.stored;
    stored.details.outcome = Some(outcome);
    if let (Rival::Member(defender), Some(game)) = (stored.details.rival, stored.game) {
        store::report(tx, defender, game, member, matches!(outcome, FightOutcome::Won { .. }));
    }
    tx.unschedule(&EndAtMidnight { member });
    Ok(fights::save(tx, member, stored)?)
}

/// An unfinished fight is lost. If whoever is ahead won, leaving after a good first round would pay.
fn end_if_late(tx: &mut Tx, member: MemberKey, fight: &mut LoadedFight) -> Result<()> {
    let details = &fight.stored.details;
    if details.is_open() && tx.now >= details.ends_at {
        end(tx, member, fight, FightOutcome::TimedOut)
    } else {
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
pub struct EndAtMidnight {
    member: MemberKey,
}

impl Job for EndAtMidnight {
    const TAG: &'static str = "EndLeagueFight";
    const PRIORITY: Priority = Priority::Background;

    fn name(&self) -> String {
        format!("league-midnight:{}", self.member)
    }
}

#[async_trait]
impl RunJob for EndAtMidnight {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        let fight: Option<LoadedFight> = fights::load(&mut cx.tx, self.member, &KIND).await?;
        if let Some(mut fight) = fight.filter(|fight| fight.stored.details.is_open()) {
            end(&mut cx.tx, self.member, &mut fight, FightOutcome::TimedOut)?;
        }
        Ok(None)
    }
}

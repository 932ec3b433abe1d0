//! A member's attack on the beast. Each round's damage counts at once.

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use super::attack_view;
use super::components::{Attack, BeastMove};
use super::payout::PayHunters;
use super::prize::DrawPrize;
use super::rules::{self, Beast, Ending};
use super::state::{BeastAttack, KIND, LoadedAttack};
use super::store::{self, BEAST};
use super::{posts, screen, week};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::games::career::gladiator::Gladiator;
use crate::games::career::rules::CareerRules;
use crate::games::career::store::fights::{self, StoredFight};
use crate::hall::{Context, OutboxItem, Result, RunJob, unknown};
use crate::localised;
use crate::rules::dice::SealedDice;
use crate::rules::event::Event;
use crate::rules::ids::MemberKey;
use crate::rules::leaderboard::Period;
use crate::rules::tags::Milestone;
use crate::store::{Job, Priority, Tx};

/// The caller's newest attack. One that is past its midnight is ended first, in case its job is late.
async fn load(tx: &mut Tx, request: &Request) -> Result<Option<(MemberKey, LoadedAttack)>> {
    let mut found: Option<(_, LoadedAttack)> = fights::of_user(tx, request.caller.id, &KIND).await?;
    if let Some((member, attack)) = &mut found
        && !attack.stored.details.is_over
        && tx.now >= attack.stored.details.ends_at
    {
        end(tx, *member, attack)?;
    }
    Ok(found)
}

pub async fn attack(cx: &mut Context, request: &Request, _: Attack) -> Result<Reply> {
    let message = match load(&mut cx.tx, request).await? {
        Some((member, open)) if !open.stored.details.is_over => show(cx, member, &open).await?,
        _ => begin(cx, request).await?,
    };
    Ok(if request.source_is_private { Reply::Update(message) } else { Reply::Private(message) })
}

async fn begin(cx: &mut Context, request: &Request) -> Result<Message> {
    let me = Gladiator::entering(cx, request).await?;
    let tx = &mut cx.tx;
    let (mut allowance, _) = screen::attacks_left(tx, me.member).await?;
    let week = tx.settings.this_week(tx.now).number;
    let has_ended = store::load(tx, week).await?.is_some_and(|stored| stored.beast.ending.is_some());
    if has_ended || !allowance.take() {
        return screen::private(cx, me.member).await;
    }
    store::save_allowance(tx, me.member, allowance);
    let beast = week::beast(tx).await?.beast;

    let mut dice = SealedDice::new((cx.new_secret)(), request.id);
    let fight = rules::begin_attack(beast.species(), me.arms().0, &mut dice);
    let ends_at = tx.settings.today(tx.now).end;
    let details = BeastAttack { week, ends_at, weapon: me.arms().1, is_over: false };
    let attack =
        me.in_fight(StoredFight { id: request.id, game: Some(tx.next_game().await?), dice, fight, details });
    fights::save(tx, me.member, &attack.stored)?;
    tx.schedule(&EndAtMidnight { member: me.member }, ends_at);
    show(cx, me.member, &attack).await
}

async fn show(cx: &mut Context, member: MemberKey, attack: &LoadedAttack) -> Result<Message> {
    let beast = store::current(&mut cx.tx, attack.stored.details.week).await?;
    attack_view::show(cx, member, attack, &beast).await
}

pub async fn make_move(cx: &mut Context, request: &Request, play: BeastMove) -> Result<Reply> {
    let tx = &mut cx.tx;
    let (member, mut attack) = load(tx, request).await?.ok_or_else(|| localised!("career-no-gladiator"))?;
    if !attack.stored.play((play.fight, play.round), play.stance, request.id) {
        return Ok(Reply::Update(show(cx, member, &attack).await?));
    }
    let beast = deal_damage(tx, request, member, &attack.stored).await?;
    match attack.stored.fight.is_won() {
        Some(_) => end(tx, member, &mut attack)?,
        None => fights::save(tx, member, &attack.stored)?,
    }
    Ok(Reply::Update(attack_view::show(cx, member, &attack, &beast).await?))
}

/// Adds the latest round's damage to the beast and to the member's tally, also if the beast has fallen meanwhile.
async fn deal_damage(
    tx: &mut Tx,
    request: &Request,
    member: MemberKey,
    attack: &StoredFight<BeastAttack>,
) -> Result<Beast> {
    let week = attack.details.week;
    let rounds = &attack.fight.bout.rounds;
    let (is_new_attack, damage) = (rounds.len() == 1, rounds.last().map_or(0, |round| round.dealt[0]));
    let weekday = tx.settings.this_week(tx.now).days_gone;
    let mut stored = store::load(tx, week).await?.ok_or_else(unknown)?;
    let beast = &mut stored.beast;
    if is_new_attack {
        beast.count_attack(weekday, store::tally(tx, member, week).await?.is_none());
    }
    beast.damage += damage;
    store::add_round(tx, member, beast, is_new_attack, damage);
    if is_new_attack {
        tx.get_or_create_member(&request.caller).await?;
        for milestone in [Milestone::new("beast-attack"), Milestone::new("beast-visit")] {
            tx.publish(Event::Achieved { member, milestone });
        }
    }
    if beast.is_falling() {
        let pay = tx.server_setting::<CareerRules>().await?.pay;
        beast.ending = Some(Ending { weekday, last_blow: Some(member), pay });
        tx.publish(Event::Achieved { member, milestone: Milestone::new("last-blow") });
        tx.schedule(&DrawPrize { week, last_blow: (request.id, request.venue.channel) }, tx.now);
    }
    if beast.ending.is_some() {
        tx.schedule_by(&PayHunters { week }, tx.now);
    }
    store::save(tx, &stored);

    if week == tx.settings.this_week(tx.now).number {
        let mut standing = tx.standing_for_period(&BEAST, Period::Week.number(week), member).await?;
        standing.score += damage;
        tx.save_standing(&standing);
    }
    posts::refresh(tx, &stored).await?;
    Ok(stored.beast)
}

fn end(tx: &mut Tx, member: MemberKey, attack: &mut LoadedAttack) -> Result<()> {
    attack.stored.details.is_over = true;
    tx.unschedule(&EndAtMidnight { member });
    Ok(fights::save(tx, member, &attack.stored)?)
}

/// Ends an open attack as it stands, which reveals its proof.
#[derive(Serialize, Deserialize)]
pub struct EndAtMidnight {
    member: MemberKey,
}

impl Job for EndAtMidnight {
    const TAG: &'static str = "EndBeastAttack";
    const PRIORITY: Priority = Priority::Background;

    fn name(&self) -> String {
        format!("beast-midnight:{}", self.member)
    }
}

#[async_trait]
impl RunJob for EndAtMidnight {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        if let Some(mut attack) = fights::load(&mut cx.tx, self.member, &KIND).await? {
            end(&mut cx.tx, self.member, &mut attack)?;
        }
        Ok(None)
    }
}

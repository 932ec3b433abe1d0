//! `/giveaway`

use jiff::Timestamp;

use super::drawing::{self, DrawWinners};
use super::listing::{self, chosen};
use super::rules::{Giveaway, GiveawayStage, MAX_DURATION, MAX_PRIZE_LEN, MIN_DURATION, WINNERS};
use super::store::{self, StoredGiveaway};
use super::{announce, view};
use crate::chat::handle::TOKEN_LIFE;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::{Person, Request};
use crate::chat::text::{bold, channel};
use crate::features::rewards::choice::RewardName;
use crate::features::rewards::rules::AwardState;
use crate::features::rewards::{awards, choice};
use crate::hall::{Command, Context, Result, command, ensure, group, read_duration, suggested};
use crate::input::name::{is_visible, tidy};
use crate::rules::dice::SealedDice;
use crate::rules::ids::RoleId;
use crate::rules::prize::PRIZE_COINS;
use crate::{localised, options, say};

const MAX_RUNNING: usize = 25;

options! {
    struct Start {
        prize: String,
        duration: String,
        winners: Option<i64> = WINNERS,
        role: Option<RoleId>,
        reward: Option<RewardName>,
        coins: Option<i64> = PRIZE_COINS,
    }
    struct OpenGiveaway { giveaway: Option<String> = suggested(listing::suggest_open) }
    struct Reroll { giveaway: Option<String> = suggested(listing::suggest_drawn), winner: Option<Person> }
    struct Edit {
        giveaway: Option<String> = suggested(listing::suggest_open),
        prize: Option<String>,
        duration: Option<String>,
    }
}

pub fn declare() -> Command {
    let managing = [
        command("end", end),
        command("reroll", reroll),
        command("edit", edit),
        command("cancel", cancel),
        command("list", listing::list).reads_only(),
    ];
    let subcommands = [command("start", start).starting_play()]
        .into_iter()
        .chain(managing.map(|command| command.private().while_off()));
    group("giveaway", subcommands).for_managers()
}

async fn start(cx: &mut Context, request: &Request, asked: Start) -> Result<Reply> {
    let running = store::running(&mut cx.tx).await?.len();
    ensure(running < MAX_RUNNING, || localised!("giveaway-too-many", most = MAX_RUNNING))?;
    let prize = prize(cx, &asked.prize).await?;
    let ends = end_after(cx, &asked.duration)?;
    // Once the command's token has expired, the winner can only be shown by posting in the channel.
    ensure(request.may_post || ends < cx.tx.now + TOKEN_LIFE, || localised!("cannot-post-here"))?;
    let game = cx.tx.next_game().await?;
    let dice = SealedDice::new((cx.new_secret)(), request.id);
    let mut giveaway = Giveaway::new(game, prize, ends, dice);
    giveaway.host = Some(cx.tx.get_or_create_member(&request.caller).await?.key);
    giveaway.started = Some(cx.tx.now);
    giveaway.places = asked.winners.unwrap_or(1) as usize;
    // Discord lists @everyone in no member's roles, so requiring it is stored as requiring no role.
    giveaway.role = asked.role.filter(|role| role.0 != cx.tx.server.0);
    giveaway.coins = choice::offered_coins(cx, request, asked.coins)?;
    if let Some(reward) = choice::offered(cx, request, asked.reward).await? {
        let left = reward.stock.unwrap_or(WINNERS.max);
        ensure(left >= giveaway.places as i64, || {
            localised!("giveaway-short-stock", reward = bold(&reward.name), left = left)
        })?;
        for _ in 0..giveaway.places {
            awards::take(&mut cx.tx, reward.id, Some(game), 0).await?;
        }
        giveaway.reward = Some(reward.label());
    }
    let card = view::open(cx, &giveaway).await?;
    let now = cx.tx.now;
    let stored = StoredGiveaway {
        giveaway,
        parent_channel: request.venue.parent_channel,
        handle: request.handle_of_reply(),
        unspun: Vec::new(),
        uncalled: Vec::new(),
    };
    // Editing the reply at once reveals its message id, which is needed after the token expires.
    announce::save_and_show(&mut cx.tx, &stored, now);
    cx.tx.schedule(&DrawWinners { game }, ends);
    Ok(Reply::Public(card))
}

async fn prize(cx: &mut Context, typed: &str) -> Result<String> {
    let prize = tidy(typed);
    let fits = prize.chars().any(is_visible) && prize.chars().count() <= MAX_PRIZE_LEN;
    ensure(fits, || localised!("giveaway-bad-prize", longest = MAX_PRIZE_LEN))?;
    cx.ensure_allowed(&[&prize]).await?;
    Ok(prize)
}

fn end_after(cx: &Context, duration: &str) -> Result<Timestamp> {
    Ok(cx.tx.now + read_duration(duration, cx.dialects(), MIN_DURATION..=MAX_DURATION)?)
}

async fn end(cx: &mut Context, request: &Request, asked: OpenGiveaway) -> Result<Reply> {
    let mut stored = chosen(cx, request, asked.giveaway.as_deref(), GiveawayStage::Open).await?;
    ensure_impartial(cx, request, &stored.giveaway).await?;
    stored.giveaway.dice.latest = request.id;
    stored.giveaway.ends = cx.tx.now;
    stored.giveaway.begin_draw();
    drawing::go_on(&mut cx.tx, &stored);
    Ok(done(cx, &stored, "ended"))
}

async fn reroll(cx: &mut Context, request: &Request, asked: Reroll) -> Result<Reply> {
    let mut stored = chosen(cx, request, asked.giveaway.as_deref(), GiveawayStage::Drawn).await?;
    let giveaway = &mut stored.giveaway;
    ensure(!giveaway.is_drawing(), || localised!("giveaway-being-drawn"))?;
    ensure_impartial(cx, request, giveaway).await?;
    choice::ensure_may_steer_game(cx, request, giveaway.id).await?;
    let place = match asked.winner {
        Some(person) => {
            let member = cx.tx.find(person.id).await?;
            let place = giveaway.winners.iter().position(|winner| Some(winner.member) == member);
            place.ok_or_else(|| localised!("giveaway-not-a-winner", member = bold(&person.name)))?
        }
        None => giveaway.winners.len().checked_sub(1).ok_or_else(|| localised!("giveaway-nobody-left"))?,
    };
    let entries = drawing::everyone(&mut cx.tx, giveaway.id).await?;
    ensure(entries.iter().any(|it| giveaway.could_win(it)), || localised!("giveaway-nobody-left"))?;
    let old = giveaway.winners[place];
    let award = awards::won_in(&mut cx.tx, giveaway.id, old.member).await?;
    ensure(award.as_ref().is_none_or(|it| it.state != AwardState::Handed), || {
        localised!("reward-handed-already")
    })?;
    let is_used_up = giveaway.reward.is_some() && award.is_none_or(|it| !it.can_move(cx.tx.now));

    let is_spent = cx.tx.wallet(old.member).await?.coins < giveaway.paid.get(place).copied().unwrap_or(0);
    giveaway.dice.latest = request.id;
    giveaway.begin_reroll(place);
    drawing::go_on(&mut cx.tx, &stored);
    cx.audit_entry.after("entrant", old.number).subject = Some(old.member);
    let what = match (is_spent, is_used_up) {
        (true, _) => "spent",
        (_, true) => "used-up",
        _ => "rerolled",
    };
    Ok(done(cx, &stored, what))
}

/// Refuses a caller who has entered, unless they have Manage Server. They could otherwise draw until they win.
async fn ensure_impartial(cx: &mut Context, request: &Request, giveaway: &Giveaway) -> Result<()> {
    let Some(me) = cx.tx.find(request.caller.id).await? else { return Ok(()) };
    let has_entered = store::entry_of(&mut cx.tx, giveaway.id, me).await?.is_some_and(|it| !it.is_out);
    ensure(request.caller.manages_server || !has_entered, || localised!("giveaway-own-entry"))
}

async fn edit(cx: &mut Context, request: &Request, asked: Edit) -> Result<Reply> {
    let mut stored = chosen(cx, request, asked.giveaway.as_deref(), GiveawayStage::Open).await?;
    let giveaway = &mut stored.giveaway;
    let typed = asked.prize.as_deref();
    let ends = asked.duration.map(|duration| end_after(cx, &duration)).transpose()?;
    ensure(typed.is_some() || ends.is_some(), || localised!("giveaway-nothing-to-edit"))?;
    if let Some(typed) = typed {
        let old = std::mem::replace(&mut giveaway.prize, prize(cx, typed).await?);
        cx.audit_entry.before("prize", old);
    }
    if let Some(ends) = ends {
        ensure_impartial(cx, request, giveaway).await?;
        cx.audit_entry.before("duration", format!("{}s", giveaway.ends.duration_since(cx.tx.now).as_secs()));
        giveaway.ends = ends;
        cx.tx.schedule(&DrawWinners { game: giveaway.id }, ends);
    }
    let now = cx.tx.now;
    announce::save_and_show(&mut cx.tx, &stored, now);
    Ok(done(cx, &stored, "edited"))
}

async fn cancel(cx: &mut Context, request: &Request, asked: OpenGiveaway) -> Result<Reply> {
    let stored = &mut chosen(cx, request, asked.giveaway.as_deref(), GiveawayStage::Open).await?;
    drawing::cancel(&mut cx.tx, stored).await?;
    Ok(done(cx, stored, "cancelled"))
}

fn done(cx: &Context, stored: &StoredGiveaway, what: &str) -> Reply {
    let prize = bold(&stored.giveaway.prize);
    let channel = channel(stored.handle.channel);
    Reply::Private(Message::plain(say!(
        cx.locale,
        "giveaway-done",
        what = what,
        prize = prize,
        channel = channel
    )))
}

//! `/giveaway`, and Enter.

use crate::hall::unknown;
use crate::rules::typed::number::whole_number;
use jiff::{SignedDuration, Timestamp};

use super::drawing::{self, DrawWinners};
use super::rules::{Giveaway, GiveawayStage, LONGEST_PRIZE, LONGEST_RUN, MOST_ENTRANTS, SHORTEST, WINNERS};
use super::show;
use super::store::{self, StoredGiveaway};
use super::view::{self, Enter};
use crate::chat::limits;
use crate::chat::reply::{Choice, Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{bold, channel, role, shorten};
use crate::hall::conduct::ensure_established;
use crate::hall::rewards::{awards, choice};
use crate::hall::{Accepts, Command, Context, Options, Result, command, ensure, group};
use crate::rules::dice::SealedDice;
use crate::rules::ids::{GameId, RoleId};
use crate::rules::name::{is_visible, tidy};
use crate::rules::typed::likeness::loosely;
use crate::{phrase, say};

const MOST_RUNNING: usize = 25;
/// The count on its message is brought up to date this often, however many enter.
const REDRAW_SECONDS: i64 = 3;

pub fn declare() -> Command {
    let of_one = |command: Command| command.optional("giveaway", Accepts::suggested(suggest));
    let subcommands = [
        command("start", start)
            .required("prize", Accepts::Text)
            .required("duration", Accepts::Text)
            .optional("winners", WINNERS)
            .optional("role", Accepts::Role)
            .offering_a_reward(),
        of_one(command("end", end).private()),
        of_one(command("reroll", reroll).private()).optional("winner", Accepts::Member),
        of_one(command("edit", edit).private())
            .optional("prize", Accepts::Text)
            .optional("duration", Accepts::Text),
        of_one(command("cancel", cancel).private()),
    ];
    group("giveaway", subcommands).for_managers()
}

async fn start(cx: &mut Context, request: &Request) -> Result<Reply> {
    cx.ensure_open(request.venue.home)?;
    let running =
        store::all(&mut cx.tx).await?.iter().filter(|it| it.giveaway.stage == GiveawayStage::Open).count();
    ensure(running < MOST_RUNNING, || phrase!("giveaway-too-many", most = MOST_RUNNING))?;
    let (prize, ends) =
        (prize(cx, request.need("prize")?).await?, end_asked(cx, request)?.ok_or_else(unknown)?);
    let (game, dice) = (cx.tx.next_game().await?, SealedDice::new((cx.new_secret)(), request.id));
    let mut giveaway = Giveaway::new(game, prize, ends, dice);
    giveaway.places = request.within("winners", WINNERS)?.unwrap_or(1) as usize;
    // Discord lists @everyone among nobody's roles.
    giveaway.role = request.option("role").filter(|role: &RoleId| role.0 != cx.tx.server.0);
    if let Some(reward) = choice::offered(cx, request).await? {
        let left = reward.stock.unwrap_or(WINNERS.max);
        ensure(left >= giveaway.places as i64, || {
            phrase!("giveaway-short-stock", reward = bold(&reward.name), left = left)
        })?;
        for _ in 0..giveaway.places {
            awards::take(&mut cx.tx, reward.id, Some(game), 0).await?;
        }
        giveaway.reward = Some(reward.label());
    }
    let (card, address, now) = (view::open(&cx.words, &giveaway), request.address_of_reply(), cx.tx.now);
    let stored = StoredGiveaway {
        giveaway,
        home: request.venue.home,
        address,
        unspun: Vec::new(),
        uncalled: Vec::new(),
    };
    // Showing it again tells which message it is, before the token runs out.
    show::save_and_show(&mut cx.tx, &stored, now);
    cx.tx.schedule(&DrawWinners { game }, ends);
    Ok(Reply::Public(card))
}

async fn prize(cx: &mut Context, typed: &str) -> Result<String> {
    let prize = tidy(typed);
    let fits = prize.chars().any(is_visible) && prize.chars().count() <= LONGEST_PRIZE;
    ensure(fits, || phrase!("giveaway-bad-prize", longest = LONGEST_PRIZE))?;
    cx.ensure_allowed(&[&prize]).await?;
    Ok(prize)
}

fn end_asked(cx: &Context, request: &Request) -> Result<Option<Timestamp>> {
    Ok(request.duration("duration", cx.dialects(), SHORTEST..=LONGEST_RUN)?.map(|length| cx.tx.now + length))
}

pub async fn enter(cx: &mut Context, request: &Request, Enter { game }: Enter) -> Result<Reply> {
    let (tx, words) = (&mut cx.tx, &cx.words);
    let is_open = |it: &StoredGiveaway| it.giveaway.stage == GiveawayStage::Open;
    let mut stored = store::load(tx, game).await?.filter(is_open).ok_or_else(|| phrase!("giveaway-over"))?;
    let (me, giveaway) = (tx.enrol(&request.caller).await?.key, &mut stored.giveaway);
    let earlier = store::number_of(tx, game, me).await?;
    let number = earlier.map_or(giveaway.entrants + 1, |(number, _)| number);
    let is_new = earlier.is_none_or(|(_, is_out)| is_out);
    let told =
        say!(words, "giveaway-entered", is_new = is_new, number = number, ticket = giveaway.ticket(me));
    if is_new {
        if let Some(id) = giveaway.role {
            ensure(request.roles.contains(&id), || phrase!("giveaway-needs-role", role = role(id)))?;
        }
        ensure_established(tx, me).await?;
        ensure(number <= MOST_ENTRANTS, || phrase!("giveaway-full", most = MOST_ENTRANTS))?;
        (giveaway.entrants, giveaway.dice.latest) = (giveaway.entrants.max(number), request.id);
        store::enter(tx, game, me, number);
        let wait = SignedDuration::from_secs(REDRAW_SECONDS - tx.now.as_second() % REDRAW_SECONDS);
        show::save_and_show(tx, &stored, tx.now + wait);
    }
    Ok(Reply::Private(Message::plain(told)))
}

async fn end(cx: &mut Context, request: &Request) -> Result<Reply> {
    let stored = &mut chosen(cx, request, GiveawayStage::Open).await?;
    stored.giveaway.dice.latest = request.id;
    drawing::draw(cx, stored).await?;
    Ok(done(cx, stored, "ended"))
}

async fn reroll(cx: &mut Context, request: &Request) -> Result<Reply> {
    let stored = &mut chosen(cx, request, GiveawayStage::Drawn).await?;
    if let Some(reward) = &stored.giveaway.reward {
        choice::ensure_may_steer(cx, request, reward.id).await?;
    }
    let winners = &stored.giveaway.winners;
    let place = match request.member("winner")? {
        Some(person) => {
            let member = cx.tx.find(person.id).await?;
            let place = winners.iter().position(|winner| Some(winner.member) == member);
            place.ok_or_else(|| phrase!("giveaway-not-a-winner", member = bold(&person.name)))?
        }
        None => winners.len().checked_sub(1).ok_or_else(|| phrase!("giveaway-nobody-left"))?,
    };
    let old = winners[place];
    stored.giveaway.dice.latest = request.id;
    drawing::reroll(cx, stored, place).await?;
    cx.act.change("entrant", old.number, stored.giveaway.winners[place].number).subject = Some(old.member);
    Ok(done(cx, stored, "rerolled"))
}

async fn edit(cx: &mut Context, request: &Request) -> Result<Reply> {
    let mut stored = chosen(cx, request, GiveawayStage::Open).await?;
    let (giveaway, typed, ends) = (&mut stored.giveaway, request.option("prize"), end_asked(cx, request)?);
    ensure(typed.is_some() || ends.is_some(), || phrase!("giveaway-nothing-to-edit"))?;
    if let Some(typed) = typed {
        let old = std::mem::replace(&mut giveaway.prize, prize(cx, typed).await?);
        cx.act.before("prize", old);
    }
    if let Some(ends) = ends {
        cx.act.before("duration", format!("{}s", giveaway.ends.duration_since(cx.tx.now).as_secs()));
        giveaway.ends = ends;
        cx.tx.schedule(&DrawWinners { game: giveaway.id }, ends);
    }
    let now = cx.tx.now;
    show::save_and_show(&mut cx.tx, &stored, now);
    Ok(done(cx, &stored, "edited"))
}

async fn cancel(cx: &mut Context, request: &Request) -> Result<Reply> {
    let stored = &mut chosen(cx, request, GiveawayStage::Open).await?;
    drawing::cancel(&mut cx.tx, stored).await?;
    Ok(done(cx, stored, "cancelled"))
}

fn done(cx: &Context, stored: &StoredGiveaway, what: &str) -> Reply {
    let (prize, channel) = (bold(&stored.giveaway.prize), channel(stored.address.channel));
    Reply::Private(Message::plain(say!(
        cx.words,
        "giveaway-done",
        what = what,
        prize = prize,
        channel = channel
    )))
}

/// By its number or its prize, or else the channel's latest.
async fn chosen(cx: &mut Context, request: &Request, needed: GiveawayStage) -> Result<StoredGiveaway> {
    let found = match request.option::<&str>("giveaway") {
        None => store::latest_in(&mut cx.tx, request.venue.channel).await?,
        Some(typed) => {
            let number = typed.trim().trim_start_matches('#').split(" · ").next().and_then(whole_number);
            match store::load(&mut cx.tx, GameId(number.unwrap_or(0))).await? {
                None => store::all(&mut cx.tx)
                    .await?
                    .into_iter()
                    .find(|it| loosely(&it.giveaway.prize) == loosely(typed)),
                found => found,
            }
        }
    };
    let stored = found.ok_or_else(|| phrase!("giveaway-none"))?;
    let Giveaway { id, stage, .. } = stored.giveaway;
    ensure(stage == needed, || {
        phrase!("giveaway-wrong-stage", game = id, is_open = stage == GiveawayStage::Open)
    })?;
    cx.act.after("giveaway", id.to_string());
    Ok(stored)
}

async fn suggest(cx: &mut Context, request: &Request) -> Result<Reply> {
    let choice = |StoredGiveaway { giveaway, .. }| Choice {
        label: shorten(&format!("#{} · {}", giveaway.id, giveaway.prize), limits::ID),
        value: giveaway.id.to_string(),
    };
    let choices = store::all(&mut cx.tx).await?.into_iter().map(choice);
    let typed = loosely(request.typed());
    Ok(Reply::Choices(
        choices.filter(|it| loosely(&it.label).contains(&typed)).take(limits::ENTRIES).collect(),
    ))
}

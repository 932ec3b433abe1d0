//! `/wheel`

use jiff::SignedDuration;
use strum::IntoEnumIterator;

use super::context::{Cx, Result, ensure, unknown};
use crate::chat::anchor::Anchor;
use crate::chat::declare::{Accepts, Command, command};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Call;
use crate::rules::daily::Day;
use crate::rules::dice::SealedDice;
use crate::rules::ids::{GameId, MemberKey};
use crate::rules::name::{self, look_up};
use crate::rules::proof::Proof;
use crate::rules::settings::Attraction;
use crate::rules::standing::{Board, Scope};
use crate::rules::wallet::{Item, Reason};
use crate::rules::wheel::{self, GENEROUS_SPINS, POSITION, Sector, Wheel};
use crate::store::{Entrant, Job, Spun, Tx};
use crate::views::spin::{self, LAST_FRAME, Spin};
use crate::views::{self, refusal};

/// Two presses of one Spin button this close together are a double click.
const DOUBLE_CLICK: SignedDuration = SignedDuration::from_secs(2);

pub fn declare() -> Command {
    command("wheel", "The prize wheel").with([
        command("spin", "Spin the wheel, for a key or for coins"),
        command("odds", "Every prize with its chance, and the hash of your next spin")
            .optional("position", "Show only the sector at this position", POSITION)
            .optional("label", "Show only the positions of this label", Accepts::Suggested),
    ])
}

pub async fn run(cx: &mut Cx<'_>, call: &Call) -> Result<Reply> {
    match call.subcommand.as_str() {
        "spin" => spin_anew(cx).await,
        "odds" => Ok(Reply::Public(odds(cx, call).await?)),
        _ => unknown(),
    }
}

async fn spin_anew(cx: &mut Cx<'_>) -> Result<Reply> {
    if let Some(message) = cx.request.source {
        let button = format!("spin {message} {}", cx.me().await?.key);
        let (presses, _) = cx.tx.use_quota(button, cx.tx.now + DOUBLE_CLICK).await?;
        ensure(presses == 1, spin::one_at_a_time)?;
    }
    Ok(Reply::Public(spin(cx, cx.request.anchor_of_reply()).await?))
}

/// The spinner's press reuses the message. Anyone else gets a spin of their own.
pub async fn spin_again(cx: &mut Cx<'_>, spinner: MemberKey, after: GameId) -> Result<Reply> {
    if cx.me().await?.key != spinner {
        return spin_anew(cx).await;
    }
    if !cx.is_first_press(format!("again {after}")).await? {
        return Ok(Reply::Acknowledge);
    }
    let anchor = cx.request.anchor_of_source();
    // A retry of the last spin's reveal must not land on this one.
    cx.tx.unschedule(&Job::Spin(Spun {
        game: after,
        member: spinner,
        frame: LAST_FRAME,
        cut: 0,
        anchor: anchor.clone(),
    }));
    Ok(Reply::Update(spin(cx, anchor).await?))
}

/// The prize is drawn and paid here. What follows is only the show.
async fn spin(cx: &mut Cx<'_>, anchor: Anchor) -> Result<Message> {
    cx.ensure_on(Attraction::Wheel)?;
    let (me, wheel) = (cx.me().await?, cx.tx.wheel(cx.home()).await?);
    let promised = cx.tx.account(me.key).await?.spin_secret.replace((cx.new_secret)());
    let mut dice = SealedDice::new(promised.unwrap_or_else(cx.new_secret), cx.request.id);
    let prize = wheel.spin(&mut dice)?;
    if wheel.is_generous() {
        count_generous_spin(cx, me.key).await?;
    }
    let (game, cost) = (cx.tx.next_game().await?, wheel.cost(&cx.tx.wallet(me.key).await?));
    cx.tx.spend(me.key, cost.0, cost.1, Reason::Spin, Some(game)).await??;
    let cut = pay(cx, me.key, &wheel.sectors[prize], game).await?;
    let proof = Proof::new(game, "spin", &dice, wheel.sectors);
    cx.tx.save_proof(&proof)?;
    let animated = cx.shows_pictures();
    schedule_next_frame(cx.tx, Spun { game, member: me.key, frame: 0, cut, anchor }, animated);
    Ok(Spin { proof: &proof, spinner: &me, prize }.opening(cost, animated))
}

async fn count_generous_spin(cx: &mut Cx<'_>, member: MemberKey) -> Result<()> {
    let now = cx.tx.now;
    if let Some(until) = cx.tx.account(member).await?.restricted_until.filter(|until| now < *until) {
        return Err(views::wheel::spins_used_up(until).into());
    }
    let midnight = Day::of(now, &cx.tx.settings.zone).end;
    let (spins, until) = cx.tx.use_quota(format!("spins {} {member}", cx.home()), midnight).await?;
    ensure(spins <= GENEROUS_SPINS, || views::wheel::spins_used_up(until))
}

/// Returns how much of the prize did not fit into the wallet.
async fn pay(cx: &mut Cx<'_>, member: MemberKey, won: &Sector, game: GameId) -> Result<i64> {
    let cut = match won.item() {
        Some(item) => cx.tx.gain(member, item, won.value, Reason::Prize, Some(game)).await?,
        None => cx.tx.win_keepsake(member, &won.label, won.value, game).await?,
    };
    for scope in Scope::iter() {
        let mut standing = cx.tx.standing(Board::Wheel, scope, cx.home(), Entrant::Member(member)).await?;
        standing.score += if won.item() == Some(Item::Coins) { won.value - cut } else { 0 };
        standing.games += 1;
        cx.tx.save_standing(Board::Wheel, scope, cx.home(), Entrant::Member(member), &standing);
    }
    Ok(cut)
}

pub fn schedule_next_frame(tx: &mut Tx, spun: Spun, animated: bool) {
    if let Some((frame, pause)) = spin::next_frame(spun.frame, animated) {
        tx.schedule(Job::Spin(Spun { frame, ..spun }), tx.now + pause);
    }
}

pub async fn frame(tx: &mut Tx, spun: &Spun) -> Result<Option<Message>> {
    let Some(proof) = tx.proof(spun.game).await? else { return Ok(None) };
    let Some(prize) = proof.draws.first().and_then(|draw| wheel::sector_at(&proof.sectors, draw.value))
    else {
        return Ok(None);
    };
    let account = tx.account(spun.member).await?.clone();
    let spin = Spin { proof: &proof, spinner: &account.member, prize };
    Ok(Some(match spun.frame {
        _ if account.member.user.is_none() => spin::abandoned(spun.game),
        LAST_FRAME => spin.result(
            spun.cut,
            account.wallet(),
            account.spin_secret,
            tx.settings.pictures && spun.anchor.may_attach,
        ),
        frame => spin.frame(frame),
    }))
}

async fn odds(cx: &mut Cx<'_>, call: &Call) -> Result<Message> {
    let wheel = cx.tx.wheel(cx.home()).await?;
    match (call.get("position"), call.get("label")) {
        (Some(_), Some(_)) => Err(views::wheel::position_or_label().into()),
        (Some(position), None) => Ok(views::wheel::sector_at(&wheel, position as usize, wheel.at(position)?)),
        (None, Some(typed)) => {
            let labels = labels(&wheel);
            let found = look_up(typed, labels.iter().copied())
                .map_err(|miss| refusal::not_found("label", &miss, "The wheel is empty."))?;
            let sectors: Vec<_> =
                (1..).zip(&wheel.sectors).filter(|(_, sector)| &*sector.label == labels[found]).collect();
            Ok(views::wheel::positions_of(&wheel, &sectors))
        }
        (None, None) => {
            let me = cx.me().await?;
            let next = *cx.tx.account(me.key).await?.spin_secret.get_or_insert_with(cx.new_secret);
            Ok(views::wheel::odds(&wheel, 0, Some((&me.name, next))))
        }
    }
}

pub async fn turn_to(cx: &mut Cx<'_>, page: usize) -> Result<Reply> {
    let next = match cx.tx.find(cx.request.caller.id).await? {
        Some(me) => cx.tx.account(me).await?.spin_secret,
        None => None,
    };
    let wheel = cx.tx.wheel(cx.home()).await?;
    Ok(Reply::Update(views::wheel::odds(&wheel, page, next.map(|next| (&*cx.request.caller.name, next)))))
}

pub async fn suggest(cx: &mut Cx<'_>, typed: &str) -> Result<Reply> {
    Ok(views::suggestions(typed, labels(&cx.tx.wheel(cx.home()).await?)))
}

/// Each label once.
pub fn labels(wheel: &Wheel) -> Vec<&str> {
    let mut labels: Vec<&str> = wheel.sectors.iter().map(|sector| &*sector.label).collect();
    labels.sort_by_cached_key(|label| (name::fold(label), *label));
    labels.dedup();
    labels
}

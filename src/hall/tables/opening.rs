//! Opening a table: as a lobby, as a challenge, or as a game that starts at once.

use std::ops::RangeInclusive;

use jiff::SignedDuration;

use super::any_game::TableInput;
use super::find::{hostless_group, running_in};
use super::game::Game;
use super::kinds::TableKind;
use super::messages::{post, save_and_redraw};
use super::spec::Clock;
use super::{begin, counting, play, pot, seating};
use crate::chat::handle::MessageHandle;
use crate::chat::reply::Reply;
use crate::chat::request::{Request, Venue};
use crate::chat::text::command;
use crate::hall::context::Context;
use crate::hall::eligibility::{ensure_not_banned, ensure_room_to_win, ensure_stake_allowed};
use crate::hall::error::{Result, ensure};
use crate::localised;
use crate::rules::dice::SealedDice;
use crate::rules::ids::{ChannelId, GameId, InteractionId, RoleId};
use crate::rules::table::{Mode, Offer, Player, TableOptions};
use crate::rules::tags::Kind;
use crate::store::StoredTable;

/// What may be asked for as the time for which a lobby stays open.
pub const LOBBY_TIMES: RangeInclusive<SignedDuration> =
    SignedDuration::from_secs(1)..=SignedDuration::from_mins(15);

/// One member's challenges notify another no more often than this.
const BETWEEN_MENTIONS: SignedDuration = SignedDuration::from_mins(5);

/// Opens a lobby of `G` with the caller as its host.
pub async fn open_lobby<G: Game>(
    cx: &mut Context,
    request: &Request,
    options: TableOptions,
    own: G::Options,
) -> Result<Reply> {
    let host = Player::seated(cx.tx.get_or_create_member(&request.caller).await?);
    open_game::<G>(cx, request, Offer { options, players: vec![host] }, own).await
}

/// Like [`open`], with the game's own options.
pub async fn open_game<G: Game>(
    cx: &mut Context,
    request: &Request,
    mut offer: Offer,
    own: G::Options,
) -> Result<Reply> {
    offer.options.set_own(&own)?;
    open(cx, request, &G::spec().kind, offer).await
}

/// Refuses unless a table of this kind may be opened in a channel.
pub async fn ensure_may_open(cx: &mut Context, kind: &TableKind, parent_channel: ChannelId) -> Result<()> {
    for feature in kind.needed_features() {
        cx.ensure_on(&feature, parent_channel).await?;
    }
    Ok(())
}

/// Answers with a lobby, a challenge if a player has yet to accept, or the game itself if every seat is taken.
pub async fn open(cx: &mut Context, request: &Request, kind: &Kind, offer: Offer) -> Result<Reply> {
    let mut table = set_up(cx, kind, offer, request.venue, Some(request)).await?;
    table.handle = request.handle_of_reply();
    let mut reply = post(cx, request, &mut table)?;
    if let (Some(rival), Some(message)) =
        (table.challenged().and_then(|seat| table.players[seat].member.as_ref()), reply.message_mut())
        && let Some(host) = table.players[0].key()
        && cx.tx.use_quota(format!("challenge {host} {}", rival.key), cx.tx.now + BETWEEN_MENTIONS).await?.0
            == 1
    {
        message.mentions.extend(rival.user);
    }
    Ok(reply)
}

/// Posts a lobby that no request asked for. It has no host, starts when its time is up, and runs beside members' games.
pub async fn open_hostless(
    cx: &mut Context,
    kind: &Kind,
    options: TableOptions,
    venue: Venue,
    ping: Option<RoleId>,
    night: Option<i64>,
) -> Result<GameId> {
    let mut table = set_up(cx, kind, Offer { options, players: Vec::new() }, venue, None).await?;
    table.state.ping = ping;
    table.state.night = night;
    save_and_redraw(&mut cx.tx, &mut table)?;
    Ok(table.id)
}

async fn set_up(
    cx: &mut Context,
    kind: &Kind,
    mut offer: Offer,
    venue: Venue,
    request: Option<&Request>,
) -> Result<StoredTable> {
    let kind = cx.registry.tables.get(kind)?;
    let spec = &kind.spec;
    ensure_may_open(cx, &kind, venue.parent_channel).await?;
    ensure_stake_allowed(&cx.tx, offer.options.stake)?;
    if let Some(group) = spec.exclusive_group().filter(|_| request.is_some())
        && let Some(mut idle) = idle_game(cx, venue.channel, group).await?
    {
        play::advance(cx, &mut idle, TableInput::TimeOut).await?;
        save_and_redraw(&mut cx.tx, &mut idle)?;
    }
    kind.game.apply_house_rules(&mut cx.tx, venue.parent_channel, &mut offer.options).await?;
    if !kind.is_tournament() {
        kind.game.check_offer(&mut cx.tx, venue.parent_channel, &mut offer).await?;
    }

    let dice = SealedDice::new((cx.new_secret)(), request.map_or(InteractionId(0), |request| request.id));
    let mut table = kind.new_table(cx.tx.next_game().await?, offer.options, dice);
    table.state.is_hostless = offer.players.is_empty();
    table.players = offer.players;
    let mut table = StoredTable::new(table, venue, MessageHandle::new_in(venue.channel), cx.tx.now);
    table.state.is_opened_by_manager = request.is_some_and(|request| cx.is_manager(request));
    table.exclusive_group = spec
        .exclusive_group()
        .map(|group| if request.is_some() { group.to_owned() } else { hostless_group(group) });

    let members: Vec<_> = table.players.iter().filter_map(|player| player.member.clone()).collect();
    ensure(!matches!(&members[..], [host, rival] if host.key == rival.key), || {
        localised!("against-oneself")
    })?;
    for (seat, member) in members.iter().enumerate() {
        if seat > 0 {
            ensure_not_banned(&mut cx.tx, &cx.registry, member).await?;
        }
        seating::ensure_free(&mut cx.tx, spec, venue.channel, member, seat == 0).await?;
    }
    if let Some(reward) = &table.state.options.reward {
        cx.registry.reward_stock()?.hold(&mut cx.tx, reward.id, table.id).await?;
    }
    if table.players.len() == spec.max_seats() && table.challenged().is_none() {
        ensure(table.state.options.stake == 0, || localised!("no-stakes-with-computers"))?;
        begin::begin(&mut cx.tx, &kind, &mut table).await?;
        return Ok(table);
    }
    if members.len() == 2 && counting::mode_now(&mut cx.tx, spec, &mut table).await? == Mode::Friendly {
        table.state.mode = Mode::Friendly;
        table.state.options.stake = 0;
    }
    if table.state.options.stake > 0 && pot::is_capped(&cx.tx, spec, &table) {
        for member in &members {
            ensure_room_to_win(&mut cx.tx, member).await?;
        }
    }
    if let Some(host) = table.host() {
        if members.len() == 1 {
            counting::ensure_may_stake(cx, &mut table, host).await?;
        }
        seating::take_stake(&mut cx.tx, &mut table, host).await?;
    }
    table.deadline = Some(cx.tx.now + table.state.options.lobby_time.unwrap_or(spec.lobby_time));
    Ok(table)
}

/// The channel's running game of an exclusive group, if it is idle enough to be replaced. Refuses if it is not.
pub async fn idle_game(cx: &mut Context, channel: ChannelId, group: &str) -> Result<Option<StoredTable>> {
    let mut idle = None;
    for table in running_in(&mut cx.tx, channel, group).await? {
        ensure_idle(cx, &table)?;
        idle = Some(table);
    }
    Ok(idle)
}

fn ensure_idle(cx: &Context, table: &StoredTable) -> Result<()> {
    let kind = cx.registry.tables.get(&table.kind)?;
    if matches!(kind.spec.clock, Clock::Untimed { gives_way_after } if cx.tx.now >= table.changed_at + gives_way_after)
    {
        return Ok(());
    }
    let game = &kind.spec.title;
    let board = command(&kind.spec.board_command);
    Err(match table.host() {
        Some(host) => {
            localised!(
                "occupied",
                host = kind.view(table, &cx.callers_locale()).name(host),
                game = game,
                board = board
            )
        }
        None => localised!("occupied-hostless", game = game, board = board),
    }
    .into())
}

//! Made-up members, for games that need more players than the page has. They join on request, and then play.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use rand::seq::SliceRandom;
use tokio::sync::broadcast::error::RecvError;

use super::actor::Actor;
use super::cast;
use super::message::{BUTTON, Control, Message};
use super::messages::Change;
use super::people::Channel;
use super::seating::Seating;
use super::state::Shared;

const BETWEEN_CLICKS: Duration = Duration::from_millis(15);
/// The crowd waits this long before it moves, so that a person can follow the game.
const THINKING_TIME: Duration = Duration::from_millis(900);

/// The button with which the crowd could join, and how many seats are free.
pub async fn join_button(shared: &Shared, message: &Message) -> Option<(Control, usize)> {
    let seating = shared.lock().seating.clone()?;
    let server = channel_of(shared, message)?.server?;
    for button in public_buttons(message) {
        let seats = seating.free_seats(server, &button.custom_id).await;
        if seats > 0 {
            return Some((button, seats));
        }
    }
    None
}

/// Has `size` members press a button in quick succession. Each call takes the next members of the crowd,
/// because the earlier ones may still be playing.
pub async fn join(beside: &Actor, message: &Arc<Message>, button: &Control, size: usize) {
    let size = size.min(cast::CROWD_SIZE);
    let first = {
        let mut state = beside.shared.lock();
        let first = state.next_of_the_crowd;
        state.next_of_the_crowd = (first + size) % cast::CROWD_SIZE;
        first
    };
    let members = cast::crowd().cycle().skip(first).take(size);
    let clicks = members.zip(0..).map(|(member, place)| async move {
        tokio::time::sleep(BETWEEN_CLICKS * place).await;
        let actor = Actor { member, ..beside.clone() };
        actor.press(message, button.clone(), Vec::new()).first_response().await
    });
    join_all(clicks).await;
}

/// Watches the messages, and moves for each member of the crowd whom a game waits for. It never returns.
pub async fn play(shared: Arc<Shared>, seating: Arc<dyn Seating>) {
    let mut changes = shared.lock().messages.subscribe();
    loop {
        let mut changed = BTreeSet::new();
        let mut note = |change| match change {
            Ok(Change::Written(message)) => drop(changed.insert(message.id)),
            Ok(Change::Deleted(_)) | Err(RecvError::Closed) => {}
            Err(RecvError::Lagged(_)) => changed.extend(every_shown_message(&shared)),
        };
        note(changes.recv().await);
        tokio::time::sleep(THINKING_TIME).await;
        while !changes.is_empty() {
            note(changes.recv().await);
        }
        let boards: Vec<_> =
            changed.into_iter().filter_map(|id| shared.lock().messages.get(id).ok()).collect();
        for board in boards {
            take_turns(&shared, &*seating, &board).await;
        }
    }
}

async fn take_turns(shared: &Arc<Shared>, seating: &dyn Seating, board: &Arc<Message>) -> Option<()> {
    let channel = channel_of(shared, board)?;
    let server = channel.server?;
    let mut moves: BTreeMap<u64, Vec<Control>> = BTreeMap::new();
    for button in public_buttons(board) {
        for member in seating.waiting_for(server, &button.custom_id).await {
            moves.entry(member).or_default().push(button.clone());
        }
    }
    for (id, mut buttons) in moves {
        let Some(member) = cast::crowd().find(|member| member.id == id) else { continue };
        let actor = Actor::new(member, channel.clone(), shared.clone());
        buttons.shuffle(&mut rand::rng());
        // A board also shows moves that only other players may make, so a refused member tries the next.
        for button in buttons {
            if !seating.waiting_for(server, &button.custom_id).await.contains(&id) {
                break;
            }
            actor.press(board, button, Vec::new()).await.ok();
        }
    }
    Some(())
}

fn public_buttons(message: &Message) -> Vec<Control> {
    let mut buttons = message.controls();
    buttons.retain(|control| message.private_to.is_none() && control.kind == BUTTON && !control.disabled);
    buttons
}

fn channel_of(shared: &Shared, message: &Message) -> Option<Channel> {
    let channels = shared.lock().shown_channels();
    channels.into_iter().map(|(channel, _)| channel).find(|channel| channel.id == message.channel)
}

fn every_shown_message(shared: &Shared) -> Vec<u64> {
    let state = shared.lock();
    let channels = state.shown_channels();
    channels.iter().flat_map(|(channel, _)| state.messages.in_channel(channel.id)).map(|it| it.id).collect()
}

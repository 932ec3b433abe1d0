//! A few of the made-up members play every day, so that a visitor has rivals and allies.

use std::sync::Arc;

use futures_util::future::join_all;
use rand::seq::IndexedRandom;
use serde_json::Value;

use super::actor::Actor;
use super::cast;
use super::state::Shared;

const REGULARS: usize = 6;
/// Enough for three whole fights.
const MAX_PRESSES: usize = 50;

/// Has the regulars play today, unless they have. They start only once a visitor has shown interest.
pub async fn play_today(shared: Arc<Shared>) {
    let routines = {
        let mut state = shared.lock();
        let today = Some(state.days_skipped);
        if std::mem::replace(&mut state.routines_played_on, today) == today {
            return;
        }
        state.routines.clone()
    };
    let actors: Vec<Actor> = cast::crowd()
        .take(REGULARS)
        .map(|member| Actor::new(member, cast::backstage(), shared.clone()))
        .collect();
    for (command, presses) in routines {
        join_all(actors.iter().map(|actor| play(actor, command, presses))).await;
    }
}

async fn play(actor: &Actor, command: &str, presses: &[&str]) -> Option<()> {
    // Nobody sees these messages, so no picture is drawn for them.
    let without_pictures = |payload: &mut Value| payload["app_permissions"] = "0".into();
    let mut message = actor.run(command).altered(without_pictures).await.ok()?.message;
    for part in presses {
        for _ in 0..MAX_PRESSES {
            let mut buttons = message.controls();
            buttons.retain(|button| !button.disabled && button.custom_id.contains(part));
            let Some(button) = buttons.choose(&mut rand::rng()).cloned() else { break };
            message = actor.press(&message, button, Vec::new()).altered(without_pictures).await.ok()?.message;
        }
    }
    Some(())
}

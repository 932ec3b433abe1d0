//! What a person does on the page.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::playground::gesture::Gesture;
use crate::playground::message::Control;
use crate::playground::state::Shared;
use crate::playground::{Actor, Callback, Failure, Message, cast, crowd, routines};

/// An action that the page posts. Ids are strings, because JavaScript's numbers are too small for them.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum PageAction {
    Command { path: String, values: Map<String, Value>, focus: Option<String> },
    Press { message: String, control: String, picked: Vec<String> },
    Submit { opener: String, values: Map<String, Value> },
    Dismiss { message: String },
    Crowd { message: String, size: usize },
    Skip,
}

#[derive(Deserialize)]
pub struct Client {
    locale: Option<String>,
}

pub async fn act(
    State(shared): State<Arc<Shared>>,
    Path((member, channel)): Path<(u64, u64)>,
    Query(client): Query<Client>,
    Json(deed): Json<PageAction>,
) -> Result<Json<Value>, StatusCode> {
    let member = cast::member(member).ok_or(StatusCode::NOT_FOUND)?;
    let channels = shared.lock().channels_of(member.id);
    let (channel, _) =
        channels.into_iter().find(|(each, _)| each.id == channel).ok_or(StatusCode::NOT_FOUND)?;
    let actor =
        client.locale.iter().fold(Actor::new(member, channel, shared), |actor, it| actor.speaking(it));
    let outcome = perform(&actor, deed).await;
    Ok(Json(outcome.unwrap_or_else(|failure| json!({ "error": failure.to_string() }))))
}

async fn perform(actor: &Actor, deed: PageAction) -> Result<Value, Failure> {
    let (gesture, values) = match deed {
        PageAction::Command { path, values, focus } => {
            if actor.shared.lock().routines.iter().any(|(command, _)| *command == path) {
                tokio::spawn(routines::play_today(actor.shared.clone()));
            }
            (Gesture::Command { path, focus }, values)
        }
        PageAction::Submit { opener, values } => {
            (Gesture::Submit { opener: opener.parse().map_err(|_| gone())? }, values)
        }
        PageAction::Press { message, control, picked } => {
            let message = visible_message(actor, &message)?;
            (Gesture::Press { control: enabled_control(&message, &control)?, message, picked }, Map::new())
        }
        PageAction::Crowd { message, size } => {
            let message = visible_message(actor, &message)?;
            let full = || Failure::Impossible("That game has no free seat.".into());
            let (button, seats) = crowd::join_button(&actor.shared, &message).await.ok_or_else(full)?;
            crowd::join(actor, &message, &button, size.min(seats)).await;
            return Ok(json!({}));
        }
        PageAction::Skip => {
            let calendar = actor.shared.lock().calendar.clone().ok_or_else(gone)?;
            let days_skipped = calendar.skip_a_day().await.map_err(Failure::Impossible)?;
            actor.shared.change(|state| state.days_skipped = days_skipped);
            let have_begun = actor.shared.lock().routines_played_on.is_some();
            if have_begun {
                routines::play_today(actor.shared.clone()).await;
            }
            return Ok(json!({}));
        }
        PageAction::Dismiss { message } => {
            let message = visible_message(actor, &message)?;
            message.private_to.ok_or_else(gone)?;
            actor.shared.lock().messages.delete(message.id);
            return Ok(json!({}));
        }
    };
    let action =
        values.into_iter().fold(actor.act(Ok(gesture)), |action, (name, value)| action.with(&name, value));
    let answer = action.first_response().await?;
    Ok(match answer.callback {
        Callback::Form => json!({ "form": answer.data, "opener": answer.id.to_string() }),
        Callback::Choices => json!({ "choices": answer.data["choices"] }),
        _ => json!({}),
    })
}

fn visible_message(actor: &Actor, id: &str) -> Result<Arc<Message>, Failure> {
    let message = id.parse().ok().and_then(|id| actor.shared.lock().messages.get(id).ok());
    message.filter(|it| it.channel == actor.channel.id && it.is_shown_to(actor.member.id)).ok_or_else(gone)
}

fn enabled_control(message: &Message, id: &str) -> Result<Control, Failure> {
    message.controls().into_iter().find(|each| each.custom_id == id && !each.disabled).ok_or_else(gone)
}

fn gone() -> Failure {
    Failure::Impossible("That is no longer there.".into())
}

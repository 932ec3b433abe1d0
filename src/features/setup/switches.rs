//! `/setup feature` and `/setup games`: switching things off for the server, or in one channel.

use super::settings::{card, save};
use crate::chat::reply::Reply;
use crate::chat::request::Request;
use crate::hall::{Context, OptionChoice, Registry, Result, Switch};
use crate::i18n::Argument;
use crate::rules::tags::FeatureId;
use crate::{localised, options};

options! {
    pub struct SwitchFeature { name: Switch, on: bool }
    pub struct SwitchGame { game: GameSwitch, on: bool }
}

/// A switch that also works in one channel.
pub struct GameSwitch(Switch);

pub async fn in_server(
    cx: &mut Context,
    request: &Request,
    SwitchFeature { name, on }: SwitchFeature,
) -> Result<Reply> {
    let was_on = set(&mut cx.tx.settings.policy.features_off, name.feature, on);
    cx.audit_entry.before("on", was_on);
    save(cx, request, localised!("settings-new-feature", feature = name.title, on = on)).await
}

pub async fn in_channel(
    cx: &mut Context,
    request: &Request,
    SwitchGame { game, on }: SwitchGame,
) -> Result<Reply> {
    let GameSwitch(Switch { feature, title, .. }) = game;
    let mut switched_off = cx.tx.switched_off(request.venue.parent_channel).await?;
    let was_on = set(&mut switched_off, feature, on);
    cx.audit_entry.before("on", was_on);
    cx.tx.save_switches(request.venue.parent_channel, switched_off);
    let news = if on {
        localised!("settings-game-on", game = title)
    } else {
        localised!("settings-game-off", game = title)
    };
    card(cx, request, Some(news)).await
}

/// Switches a feature on or off in the list, and returns whether it was on before.
fn set(switched_off: &mut Vec<FeatureId>, feature: FeatureId, on: bool) -> bool {
    let was_on = !switched_off.contains(&feature);
    switched_off.retain(|other| *other != feature);
    switched_off.extend((!on).then_some(feature));
    was_on
}

impl OptionChoice for Switch {
    fn all(registry: &Registry) -> Vec<Self> {
        registry.switches.clone()
    }

    fn value(&self) -> String {
        self.feature.to_string()
    }

    fn label(&self) -> Argument {
        (&self.title).into()
    }
}

impl OptionChoice for GameSwitch {
    fn all(registry: &Registry) -> Vec<Self> {
        registry.switches.iter().filter(|switch| switch.is_per_channel).cloned().map(Self).collect()
    }

    fn value(&self) -> String {
        self.0.value()
    }

    fn label(&self) -> Argument {
        self.0.label()
    }
}

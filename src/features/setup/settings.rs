//! Showing and changing a server's and a channel's settings.

use jiff::SignedDuration;

use crate::chat::colour;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{joined, lines, paragraphs};
use crate::features::rewards::store as reward_store;
use crate::hall::{
    Context, OptionChoice, Registry, Result, Switch, ensure, not_found, suggested, suggestions,
};
use crate::i18n::{Argument, Locale, LocalisedText};
use crate::input::zone;
use crate::rules::event::Event;
use crate::rules::ids::RoleId;
use crate::rules::settings::TURN_SECONDS;
use crate::{localised, options, say};

options! {
    pub struct SetLanguage { language: Locale }
    pub struct SetManagers { role: Option<RoleId> }
    pub struct SetZone { zone: String = suggested(suggest_zones) }
    pub struct SetTurn { seconds: i64 = TURN_SECONDS }
    pub struct SetPictures { on: bool }
}

pub async fn show(cx: &mut Context, request: &Request) -> Result<Reply> {
    card(cx, request, None).await
}

pub async fn manager(
    cx: &mut Context,
    request: &Request,
    SetManagers { role }: SetManagers,
) -> Result<Reply> {
    // A manager could otherwise name a role of their own, and so keep their rights.
    ensure(request.caller.manages_server, || localised!("needs-manage-server"))?;

    let everyone = RoleId(cx.tx.server.0);
    ensure(role != Some(everyone), || localised!("settings-everyone"))?;
    if let Some(role) = role {
        ensure(!reward_store::is_a_rewards_role(&mut cx.tx, role).await?, || {
            localised!("settings-role-is-a-reward")
        })?;
    }
    cx.audit_entry.change("role", std::mem::replace(&mut cx.tx.settings.manager_role, role), role);
    save(
        cx,
        request,
        if role.is_some() { localised!("settings-new-role") } else { localised!("settings-no-role") },
    )
    .await
}

pub async fn language(
    cx: &mut Context,
    request: &Request,
    SetLanguage { language }: SetLanguage,
) -> Result<Reply> {
    let chosen = language.language();
    cx.audit_entry.before("language", cx.tx.settings.language.replace(chosen.to_owned()));
    cx.use_servers_locale();
    let name = say!(cx.servers_locale, "language-name");
    save(cx, request, localised!("settings-new-language", language = name)).await
}

pub async fn time_zone(cx: &mut Context, request: &Request, asked: SetZone) -> Result<Reply> {
    cx.audit_entry.before("zone", zone::label(&cx.tx.settings.zone));
    let zone = zone::find(&asked.zone).map_err(|miss| {
        not_found(&miss, |case, typed, names| {
            localised!("settings-no-zone", case = case, typed = typed, names = names)
        })
    })?;
    cx.tx.settings.change_zone(zone, cx.tx.now);
    cx.tx.publish(Event::ZoneChanged);
    save(cx, request, localised!("settings-new-zone")).await
}

async fn suggest_zones(_: &mut Context, request: &Request) -> Result<Reply> {
    Ok(suggestions("", zone::suggestions(request.typed()).iter().map(String::as_str)))
}

pub async fn turn(cx: &mut Context, request: &Request, SetTurn { seconds }: SetTurn) -> Result<Reply> {
    cx.audit_entry.before("seconds", cx.tx.settings.turn.as_secs());
    cx.tx.settings.turn = SignedDuration::from_secs(seconds);
    save(cx, request, localised!("settings-new-turn")).await
}

pub async fn pictures(cx: &mut Context, request: &Request, SetPictures { on }: SetPictures) -> Result<Reply> {
    cx.audit_entry.before("on", std::mem::replace(&mut cx.tx.settings.pictures, on));
    save(cx, request, localised!("settings-new-pictures", on = on)).await
}

pub async fn save(cx: &mut Context, request: &Request, news: LocalisedText) -> Result<Reply> {
    cx.tx.settings.policy.is_set_up = true;
    cx.tx.save_settings();
    card(cx, request, Some(news)).await
}

pub async fn card(cx: &mut Context, request: &Request, news: Option<LocalisedText>) -> Result<Reply> {
    let switched_off = cx.tx.switched_off(request.venue.parent_channel).await?;
    let locale = &cx.locale;
    let game = |switch: &Switch| {
        let on = cx.tx.settings.policy.is_on(&switch.feature) && !switched_off.contains(&switch.feature);
        say!(locale, "settings-game", game = &switch.title, on = on)
    };
    let games = cx.registry.switches.iter().filter(|switch| switch.is_per_channel).map(game);
    let text = paragraphs([news.map(|news| locale.say(&news)).unwrap_or_default(), super::overview::all(cx)]);
    let channel = lines([joined(games, " · "), say!(locale, "settings-channel-advice")]);
    let message = Message::card(colour::HALL, say!(locale, "settings-title"), text);
    Ok(Reply::Private(message.field(say!(locale, "settings-channel"), channel)))
}

impl OptionChoice for Locale {
    fn all(registry: &Registry) -> Vec<Self> {
        registry.languages.iter().map(|language| language.about.clone()).collect()
    }

    fn value(&self) -> String {
        self.language().to_owned()
    }

    fn label(&self) -> Argument {
        say!(self, "language-name").into()
    }
}

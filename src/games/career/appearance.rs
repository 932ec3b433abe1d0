//! A gladiator's name, face and build, and which of a member's fighters is the gladiator.

use super::components::{
    Appearance, AskForName, PickGladiator, Rename, SetBuild, SetLook, gear_button, home_button,
};
use super::gladiator::Gladiator;
use super::posters;
use super::rules::names::{face, next_look};
use crate::chat::component::Component;
use crate::chat::limits;
use crate::chat::reply::{Choice, Menu, Message, Modal, Reply, TextInput};
use crate::chat::request::Request;
use crate::chat::text::{aside, lines};
use crate::games::arena::picture::Pose;
use crate::games::arena::property::ensure_name_is_free;
use crate::games::arena::rules::{Build, Fighter, FighterId, Look, roster};
use crate::games::arena::words::COLOUR;
use crate::hall::{Context, Picked, Result, unknown};
use crate::i18n::Locale;
use crate::input::name::Name;
use crate::say;

pub async fn show(cx: &mut Context, request: &Request, _: Appearance) -> Result<Reply> {
    let me = Gladiator::of_caller(cx, request).await?;
    Ok(Reply::Update(screen(&cx.locale, &me)?))
}

fn screen(locale: &Locale, me: &Gladiator) -> Result<Message> {
    let Fighter { id: fighter, build, look, .. } = *me.fighter()?;
    let level = me.career.level();
    let grown = level.grown(build);
    let text = lines([
        me.heading()?,
        say!(locale, "fighter-build", strength = build.strength, health = build.health),
        aside(say!(
            locale,
            "appearance-grown",
            level = level.number,
            strength = grown.strength,
            health = grown.health
        )),
        aside(say!(locale, "appearance-advice")),
    ]);
    let rebuild = |strength, emoji, label| {
        SetBuild { fighter, strength }
            .button(emoji, label)
            .disabled_if(Build::on_full_budget(strength).is_none())
    };
    // A fighter who was recruited weaker than any full build gets the nearest one.
    let stronger = (build.strength + 1..).take(5).find(|it| Build::on_full_budget(*it).is_some());
    let mut message = Message::card(COLOUR, say!(locale, "appearance-title"), text)
        .picture(posters::of_gladiator(locale, me, Pose::Ready)?)
        .buttons([
            AskForName { fighter }.button("✏️", say!(locale, "appearance-button-name")),
            SetLook { fighter, look: next_look(look) }.button("🎭", say!(locale, "appearance-button-face")),
        ])
        .buttons([
            rebuild(stronger.unwrap_or(build.strength + 1), "💪", say!(locale, "appearance-button-stronger")),
            rebuild(build.strength - 1, "❤️", say!(locale, "appearance-button-tougher")),
        ]);
    let labels = roster::labels(&roster::of_fighters(&me.stable, me.member));
    let others = me.stable.fighters.iter().zip(labels).filter(|(other, _)| other.id != fighter);
    let choice = |(it, label): (&Fighter, String)| Choice {
        label: format!("{} {label}", face(it.look)),
        value: it.id.to_string(),
    };
    let choices: Vec<Choice> = others.take(limits::ENTRIES).map(choice).collect();
    if !choices.is_empty() {
        message = message.menu(Menu {
            id: PickGladiator {}.id(),
            placeholder: say!(locale, "appearance-menu"),
            choices,
        });
    }
    Ok(message.buttons([gear_button(locale), home_button(locale)]))
}

async fn change(
    cx: &mut Context,
    request: &Request,
    id: FighterId,
    change: impl FnOnce(&mut Fighter),
) -> Result<Message> {
    let mut me = Gladiator::of_caller(cx, request).await?;
    change(me.stable.fighter_mut(id)?);
    me.save(&mut cx.tx).await?;
    screen(&cx.locale, &me)
}

pub async fn ask_for_name(
    cx: &mut Context,
    request: &Request,
    AskForName { fighter }: AskForName,
) -> Result<Reply> {
    let me = Gladiator::of_caller(cx, request).await?;
    let name = me.stable.fighter(fighter)?.name.to_string();
    let field = TextInput {
        text: name.clone(),
        ..TextInput::new("name", say!(cx.locale, "appearance-name-label"), name)
    };
    Ok(Reply::Modal(Modal {
        id: Rename { fighter }.id(),
        title: say!(cx.locale, "appearance-title"),
        fields: vec![field],
    }))
}

pub async fn rename(cx: &mut Context, request: &Request, Rename { fighter }: Rename) -> Result<Reply> {
    let name = Name::new(&request.picked::<String>()?)?;
    ensure_name_is_free(cx, request.venue.parent_channel, &name, Some(fighter)).await?;
    let screen = change(cx, request, fighter, |fighter| fighter.name = name).await?;
    Ok(if request.source.is_some() { Reply::Update(screen) } else { Reply::Private(screen) })
}

pub async fn set_look(
    cx: &mut Context,
    request: &Request,
    SetLook { fighter, look }: SetLook,
) -> Result<Reply> {
    let look = Look(look.0.rem_euclid(Look::COUNT));
    Ok(Reply::Update(change(cx, request, fighter, |fighter| fighter.look = look).await?))
}

pub async fn set_build(
    cx: &mut Context,
    request: &Request,
    SetBuild { fighter, strength }: SetBuild,
) -> Result<Reply> {
    let build = Build::on_full_budget(strength).ok_or_else(unknown)?;
    Ok(Reply::Update(change(cx, request, fighter, |fighter| fighter.build = build).await?))
}

/// Makes another fighter the gladiator. One who holds no weapon takes over the last gladiator's.
pub async fn pick_gladiator(cx: &mut Context, request: &Request, _: PickGladiator) -> Result<Reply> {
    let mut me = Gladiator::of_caller(cx, request).await?;
    let chosen = me.stable.fighter(request.picked()?)?.id;
    if let (None, Some(weapon)) = (me.stable.weapon_of(chosen), me.stable.gladiators_weapon()) {
        let weapon = weapon.id;
        me.stable.arm(weapon, chosen)?;
    }
    me.stable.chosen = Some(chosen);
    me.save(&mut cx.tx).await?;
    Ok(Reply::Update(screen(&cx.locale, &me)?))
}

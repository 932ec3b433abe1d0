//! `/arena skills`: the two skills that a member brings to a fight on even terms.

use strum::IntoEnumIterator;

use super::components::PickDuelSkill;
use super::rules::skills::Skill;
use super::store;
use super::words::{self, COLOUR};
use crate::chat::component::Component;
use crate::chat::reply::{Choice, Menu, Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{aside, lines, paragraphs};
use crate::hall::{Context, Picked, Result};
use crate::i18n::Locale;
use crate::say;

pub async fn show(cx: &mut Context, request: &Request) -> Result<Reply> {
    let me = cx.tx.find(request.caller.id).await?;
    Ok(Reply::Private(view(&cx.locale, store::duel_skills(&mut cx.tx, me).await?)))
}

/// The picked skill takes the place of the older one.
pub async fn pick(cx: &mut Context, request: &Request, _: PickDuelSkill) -> Result<Reply> {
    let picked: Skill = request.picked()?;
    let me = cx.tx.get_or_create_member(&request.caller).await?.key;
    let mut skills = store::duel_skills(&mut cx.tx, Some(me)).await?;
    if skills[1] != picked {
        skills = [skills[1], picked];
        store::save_duel_skills(&mut cx.tx, me, skills);
    }
    Ok(Reply::Update(view(&cx.locale, skills)))
}

fn view(locale: &Locale, skills: [Skill; 2]) -> Message {
    let text = paragraphs([
        say!(locale, "duel-skills-intro"),
        lines(skills.map(|skill| format!("✅ {}", words::skill(locale, skill)))),
        aside(say!(locale, "skills-do-not-add-up")),
    ]);
    let choices = Skill::iter()
        .map(|skill| Choice { label: words::skill_label(locale, skill), value: skill.to_string() });
    let placeholder = say!(locale, "skills-replace", skill = words::skill_name(locale, skills[0]));
    let menu = Menu { id: PickDuelSkill {}.id(), placeholder, choices: choices.collect() };
    Message::card(COLOUR, say!(locale, "duel-skills-title"), text).menu(menu)
}

//! Choosing the habits with which a gladiator fights while their owner is away.

use super::components::{PickHabit, ShowDefence, league_button};
use super::rules::Leaguer;
use super::store;
use crate::chat::component::Component;
use crate::chat::limits;
use crate::chat::reply::{Choice, Menu, Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{aside, lines, paragraphs, shorten};
use crate::games::arena::store::duel_skills;
use crate::games::arena::words::{COLOUR, skill};
use crate::games::career::components::home_button;
use crate::games::career::gladiator::Gladiator;
use crate::games::career::rules::habits::Habit;
use crate::games::career::words;
use crate::hall::components::Shortcut;
use crate::hall::{Context, Picked, Result};
use crate::{localised, say};

pub async fn show(cx: &mut Context, request: &Request, _: ShowDefence) -> Result<Reply> {
    let me = Gladiator::of_caller(cx, request).await?;
    let leaguer = store::load(&mut cx.tx, me.member).await?;
    screen(cx, &me, &leaguer).await
}

pub async fn pick(cx: &mut Context, request: &Request, _: PickHabit) -> Result<Reply> {
    let me = Gladiator::of_caller(cx, request).await?;
    let mut leaguer = store::load(&mut cx.tx, me.member).await?;
    leaguer.take_up(request.picked()?, &me.career);
    store::save(&mut cx.tx, me.member, &leaguer);
    screen(cx, &me, &leaguer).await
}

async fn screen(cx: &mut Context, me: &Gladiator, leaguer: &Leaguer) -> Result<Reply> {
    let skills = duel_skills(&mut cx.tx, Some(me.member)).await?;
    let locale = &cx.locale;
    let habits = leaguer.habits(&me.career);
    let text = paragraphs([
        lines([say!(locale, "defence-habits", gladiator = me.heading()?), words::habits(locale, habits)]),
        lines([say!(locale, "defence-skills"), lines(skills.map(|it| format!("✨ {}", skill(locale, it))))]),
        aside(say!(locale, "defence-advice")),
    ]);
    let choice = |habit: Habit| {
        let label =
            format!("{} {}", if habits.contains(&habit) { "✅" } else { "▫" }, words::habit(locale, habit));
        Choice { label: shorten(&label, limits::ID), value: habit.to_string() }
    };
    let choices = me.career.habits_met().into_iter().map(choice).collect();
    let skills = Shortcut::new("arena skills", "✨", localised!("defence-button-skills")).button(locale);
    Ok(Reply::Update(
        Message::card(COLOUR, say!(locale, "defence-title"), text)
            .menu(Menu { id: PickHabit {}.id(), placeholder: say!(locale, "defence-menu"), choices })
            .buttons([league_button(locale), skills, home_button(locale)]),
    ))
}

//! Learning skills, and choosing those that count on the road.

use super::components::{Learn, Skills, UseSkill, home_button};
use super::gladiator::Gladiator;
use super::rules::Career;
use super::rules::levels::{MAX_LEVEL, MAX_SKILLS_IN_USE};
use crate::chat::component::Component;
use crate::chat::reply::{Choice, Menu, Message, Reply, Style};
use crate::chat::request::Request;
use crate::chat::text::{aside, lines, paragraphs};
use crate::games::arena::rules::skills::Skill;
use crate::games::arena::words::{self, COLOUR};
use crate::hall::{Context, Picked, Result};
use crate::say;

fn offered(cx: &Context, request: &Request, career: &Career) -> Vec<Skill> {
    career.skills_offered(&format!("{} {}", cx.tx.server, request.caller.id))
}

pub async fn show(cx: &mut Context, request: &Request, _: Skills) -> Result<Reply> {
    let me = Gladiator::of_caller(cx, request).await?;
    Ok(screen(cx, request, &me.career))
}

pub async fn learn(cx: &mut Context, request: &Request, Learn { skill }: Learn) -> Result<Reply> {
    let mut me = Gladiator::of_caller(cx, request).await?;
    if offered(cx, request, &me.career).contains(&skill) {
        me.career.learn(skill);
        me.save(&mut cx.tx).await?;
    }
    Ok(screen(cx, request, &me.career))
}

pub async fn take_up(cx: &mut Context, request: &Request, _: UseSkill) -> Result<Reply> {
    let mut me = Gladiator::of_caller(cx, request).await?;
    me.career.take_up(request.picked()?);
    me.save(&mut cx.tx).await?;
    Ok(screen(cx, request, &me.career))
}

fn screen(cx: &Context, request: &Request, career: &Career) -> Reply {
    let locale = &cx.locale;
    let offered = offered(cx, request, career);
    let listed = |heading: String, mark: &str, skills: &[Skill]| match skills {
        [] => String::new(),
        _ => lines(
            [heading]
                .into_iter()
                .chain(skills.iter().map(|it| format!("{mark} {}", words::skill(locale, *it)))),
        ),
    };
    let spare = career.skills.iter().rev().filter(|skill| !career.in_use.contains(skill));
    let spare: Vec<String> = spare.map(|skill| words::skill_name(locale, *skill)).collect();
    let next_level = career.level().number / 2 * 2 + 2;
    let has_more_to_come = offered.is_empty() && next_level < MAX_LEVEL;
    let text = paragraphs([
        listed(say!(locale, "skills-choose"), "🆕", &offered),
        listed(
            say!(locale, "skills-in-use", count = career.in_use.len(), most = MAX_SKILLS_IN_USE),
            "✅",
            &career.in_use,
        ),
        if spare.is_empty() {
            String::new()
        } else {
            say!(locale, "skills-spare", skills = spare.join(" · "))
        },
        if has_more_to_come { say!(locale, "skills-next", level = next_level) } else { String::new() },
        if career.skills.len() > 1 { aside(say!(locale, "skills-do-not-add-up")) } else { String::new() },
    ]);
    let learn =
        |&skill: &Skill| Learn { skill }.button("🆕", words::skill_name(locale, skill)).style(Style::Success);
    let mut message =
        Message::card(COLOUR, say!(locale, "skills-title"), text).buttons(offered.iter().map(learn));
    if let Some(&oldest) = career.in_use.first().filter(|_| career.skills.len() > MAX_SKILLS_IN_USE) {
        let choice = |&skill: &Skill| {
            let mark = if career.in_use.contains(&skill) { "✅" } else { "▫" };
            Choice {
                label: format!("{mark} {}", words::skill_label(locale, skill)),
                value: skill.to_string(),
            }
        };
        let placeholder = say!(locale, "skills-replace", skill = words::skill_name(locale, oldest));
        let choices = career.skills.iter().rev().map(choice).collect();
        message = message.menu(Menu { id: UseSkill {}.id(), placeholder, choices });
    }
    Reply::Update(message.buttons([home_button(locale)]))
}

//! An active member's day in the career, the league and the beast.

use crate::harness::{Chat, Member, Seen};

/// Wins three rounds in five, which is about what reading habits gives.
async fn fight_out(chat: &Chat, me: &Member<'_>, mut board: Seen, day: i64) -> Seen {
    let mut round = day;
    while board.button("Strike").is_some() {
        board = chat.round(me, &board, round % 5 < 3).await;
        round += 2;
    }
    if board.button("Accept defeat").is_some() { me.click(&board, "Accept defeat").await } else { board }
}

/// Starts fights from a screen until it offers no more.
async fn fight_all(chat: &Chat, me: &Member<'_>, command: &str, button: &str, day: i64) {
    loop {
        let screen = me.run(command).await;
        if screen.button(button).is_none() {
            return;
        }
        let board = me.click(&screen, button).await;
        if board.button("Strike").is_none() {
            return;
        }
        fight_out(chat, me, board, day).await;
    }
}

/// Learns any skill, and tempers the weapon in hand and one other, which is another each day.
async fn improve(chat: &Chat, me: &Member<'_>, day: i64) {
    let home = me.run("/fight").await;
    let skills = me.click(&home, "Skills").await;
    if let Some(skill) = skills.buttons().find(|button| button.id.contains(":learn:")) {
        chat.send(&me.component(&skills, &skill.id, &[])).await;
    }
    let gear = me.click(&home, "Gear").await;
    let Some(menu) = gear.menu() else { return };
    for index in [0, day as usize % menu.choices.len()] {
        let weapon = chat.send(&me.component(&gear, &menu.id, &[&menu.choices[index].value])).await;
        for label in ["Temper", "Use it"].into_iter().take(if index == 0 { 2 } else { 1 }) {
            if weapon.button(label).is_some() {
                chat.jump(1);
                me.click(&weapon, label).await;
            }
        }
    }
}

pub async fn live_a_day(chat: &Chat, me: &Member<'_>, day: i64) {
    for (command, button) in [("/fight", "Fight"), ("/league", "Fight"), ("/beast", "Attack")] {
        fight_all(chat, me, command, button, day).await;
    }
    improve(chat, me, day).await;
}

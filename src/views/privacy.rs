//! A member's own data.

use super::action::Action;
use super::colour;
use super::refusal::{Refusal, because};
use crate::chat::reply::{File, Message};
use crate::rules::ids::MemberKey;

pub fn export(json: Vec<u8>) -> Message {
    let file = File { name: "ludus-export.json".to_owned(), bytes: json.into() };
    let text = "📦 This is what I keep about you in this server. `/privacy forget` deletes it.";
    Message { file: Some(file), ..Message::plain(text) }
}

pub fn confirm_forget(member: MemberKey, hours_remembered: i64) -> Message {
    let text = format!(
        "Your id, name, wallet, fighters, weapons and places in this server are deleted, and your running games are forfeited. \
         Others keep their results. This can't be undone.\n\n\
         For {hours_remembered} hours I keep a hash of your id and the time of your last gift. If you come back within that time, \
         your wallet starts empty and your games are friendlies."
    );
    Message::card(colour::ARENA, "🧹 Forget you?", text).buttons(Action::Forget { member }.confirmation())
}

pub fn forgotten() -> Message {
    Message::plain(
        "🧹 You are forgotten in this server. Messages that were already posted stay in Discord until someone deletes them.",
    )
}

pub fn nothing_kept() -> Refusal {
    because("I keep no id, name or wallet of yours in this server, so there is nothing to export or forget.")
}

pub fn already_forgotten() -> Refusal {
    because(
        "That account is already forgotten. To delete the one that you have now, use `/privacy forget` again.",
    )
}

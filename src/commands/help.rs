//! `/help`

use super::context::{Options, Result};
use crate::chat::declare::{Accepts, Command, command};
use crate::chat::reply::Reply;
use crate::chat::request::Call;
use crate::views::help::{Topic, help};

pub fn declare() -> Command {
    command("help", "What there is to play, and how")
        .optional("game", "A game to learn", Accepts::one_of::<Topic>())
        .reads_only()
}

pub fn run(call: &Call) -> Result<Reply> {
    Ok(Reply::Private(help(call.choice("game")?)))
}

pub fn turn_to(topic: Topic) -> Reply {
    Reply::Update(help(Some(topic)))
}

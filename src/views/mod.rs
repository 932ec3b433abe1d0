//! State to messages: all wording, boards and pictures. Nothing about a game is decided here.

pub mod action;
pub mod arena;
pub mod candy;
pub mod duel;
pub mod fight;
pub mod help;
pub mod leaderboard;
pub mod lobby;
pub mod party;
pub mod payday;
pub mod pictures;
pub mod privacy;
pub mod profile;
pub mod refusal;
pub mod setup;
pub mod spin;
pub mod table;
pub mod tournament;
pub mod verify;
pub mod wallet;
pub mod wheel;

use std::sync::Arc;

use self::action::Action;
use self::pictures::{SPIN_TIME, Scene};
use crate::chat::limits;
use crate::chat::reply::{Button, Choice, Picture, Reply};
use crate::chat::text::shorten;
use crate::rules::name;

/// The stripe down the side of an embed.
mod colour {
    pub const HALL: u32 = 0x7c5cff;
    pub const CANDY: u32 = 0xff5fa2;
    pub const PAYDAY: u32 = 0x2ecc71;
    pub const ARENA: u32 = 0xe4572e;
    pub const GOLD: u32 = 0xf5b301;
    pub const CLOSED: u32 = 0x80848e;
}

/// Lines on one page of a list.
pub const PAGE: usize = 10;

fn picture(scene: Scene, alt: &str) -> Picture {
    Picture {
        name: scene.file_name(),
        alt: shorten(alt, limits::FIELD),
        plays_for: matches!(scene, Scene::Spin { .. }).then_some(SPIN_TIME),
        draw: Arc::new(move || Ok(scene.draw()?)),
    }
}

/// One page of a list. A page past the end is the last.
#[derive(Clone, Copy)]
pub struct Paging {
    pub page: usize,
    pub pages: usize,
}

impl Paging {
    pub fn new(wanted: usize, items: usize) -> Self {
        let pages = items.div_ceil(PAGE).max(1);
        Self { page: wanted.min(pages - 1), pages }
    }

    pub fn skipped(self) -> usize {
        self.page * PAGE
    }

    fn label(self) -> String {
        if self.pages > 1 { format!("Page {} of {}", self.page + 1, self.pages) } else { String::new() }
    }

    fn buttons(self, turn_to: impl Fn(usize) -> Action) -> Vec<Button> {
        if self.pages == 1 {
            return Vec::new();
        }
        vec![
            turn_to(self.page.saturating_sub(1)).button("◀️", "Previous").disabled_if(self.page == 0),
            turn_to(self.page + 1).button("▶️", "Next").disabled_if(self.page + 1 == self.pages),
        ]
    }
}

/// Autocomplete's answer: the names that fit what has been typed.
pub fn suggestions<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Reply {
    let fitting = name::completions(typed, names).into_iter().take(limits::ENTRIES);
    Reply::Choices(fitting.map(|name| Choice { label: name.to_owned(), value: name.to_owned() }).collect())
}

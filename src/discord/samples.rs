//! One message of each shape that the bot sends, for `ludus doctor --channel`.

use std::sync::Arc;
use std::time::Duration;

use crate::chat::picture::Picture;
use crate::chat::reply::{Button, Choice, File, Menu, Message, Style};
use crate::chat::{colour, limits};
use crate::i18n::Locale;
use crate::render::{Animation, Canvas, DrawError, Icon, Scene};

const NOTE: &str = "Ludus is checking this channel, and will delete this message in a moment.";
const STYLES: [Style; 4] = [Style::Primary, Style::Secondary, Style::Success, Style::Danger];

pub struct Sample {
    pub shape: &'static str,
    pub posted: Message,
    pub edited: Message,
}

pub fn all(locale: &Locale) -> Vec<Sample> {
    let card = || Message::card(colour::HALL, "🩺 A test message", NOTE);
    let still = || card().picture(Picture::new(Still, locale, "A stadium"));
    let file = File { name: "ludus-test.json".to_owned(), bytes: Arc::from(*b"{}") };
    let sample = |shape, posted: Message| Sample {
        shape,
        edited: Message { content: format!("{NOTE} It has been edited."), ..posted.clone() },
        posted,
    };
    vec![
        sample("plain text", Message::plain(NOTE)),
        sample(
            "an embed with fields",
            card().field("A field", "**Bold**\n-# Small, <t:0:R>").footer("A footer"),
        ),
        sample("buttons", card().button_rows(&buttons())),
        sample("a menu", card().menu(menu())),
        sample("a still picture", still()),
        sample(
            "an animation",
            card().picture(Picture::new(Moving, locale, "A crown flies across a stadium")),
        ),
        sample("a file", Message { file: Some(file), ..card() }),
        Sample {
            shape: "an edit that keeps a picture",
            posted: still(),
            edited: Message::plain(NOTE).amending(),
        },
    ]
}

/// As many buttons as a message can have, in every style.
fn buttons() -> Vec<Button> {
    let button = |(number, style): (usize, Style)| Button {
        id: format!("test:{number}"),
        label: format!("Button {number}"),
        emoji: Some("🛡️"),
        style,
        disabled: number % 2 == 0,
    };
    (1..=limits::COMPONENTS * limits::COMPONENTS).zip(STYLES.into_iter().cycle()).map(button).collect()
}

fn menu() -> Menu {
    let choice = |number| Choice { label: format!("Choice {number}"), value: format!("{number}") };
    Menu {
        id: "test".to_owned(),
        placeholder: "A menu".to_owned(),
        choices: (1..=limits::ENTRIES).map(choice).collect(),
    }
}

struct Still;

impl Scene for Still {
    fn file_name(&self) -> &'static str {
        "test.png"
    }

    fn render(&self, _: &Locale) -> Result<Canvas, DrawError> {
        Canvas::with_backdrop("cities/rome", 0, 400)
    }
}

struct Moving;

impl Scene for Moving {
    fn file_name(&self) -> &'static str {
        "test.gif"
    }

    fn render(&self, locale: &Locale) -> Result<Canvas, DrawError> {
        Still.render(locale)
    }

    fn file(&self, locale: &Locale) -> Result<Arc<[u8]>, DrawError> {
        let mut animation = Animation::on(self.render(locale)?);
        for x in (80..600).step_by(40) {
            animation.frame(Duration::from_millis(100), |canvas| canvas.icon(Icon::Crown, (x, 200), 120));
        }
        Ok(animation.to_gif()?.into())
    }
}

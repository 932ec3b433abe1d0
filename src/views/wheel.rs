//! The wheel at rest: its odds, and managers' edits to it.

use jiff::Timestamp;

use super::action::Action;
use super::pictures::{Scene, Slice};
use super::refusal::{Refusal, because};
use super::wallet::{coins, emoji, spin_button};
use super::{PAGE, Paging, colour, picture};
use crate::chat::reply::Message;
use crate::chat::text::{bold, counted, escape, lines, list, paragraphs, relative};
use crate::rules::dice::Secret;
use crate::rules::wheel::{GENEROUS_SPINS, MOST_SECTORS, Preset, Sector, Wheel, WheelError};

/// As the rules write it: `Coins (1500)`.
pub(super) fn sector(sector: &Sector) -> String {
    format!("{} ({})", escape(&sector.label), sector.value)
}

pub(super) fn icon(sector: &Sector) -> &'static str {
    sector.item().map_or("🎁", emoji)
}

pub(super) fn slices(sectors: &[Sector]) -> Vec<Slice> {
    sectors.iter().map(|s| Slice { label: s.label.to_string(), value: s.value, width: s.width }).collect()
}

fn percent(share: f64) -> String {
    let digits = format!("{:.2}", 100.0 * share);
    format!("{}%", digits.trim_end_matches('0').trim_end_matches('.'))
}

fn line(wheel: &Wheel, position: usize, at: &Sector) -> String {
    format!("**{position}.** {} {} · **{}**", sector(at), icon(at), percent(wheel.chance(at)))
}

fn economy(wheel: &Wheel) -> String {
    if wheel.sectors.is_empty() {
        return "The wheel is empty, and can't be spun until a manager uses `/prizes add` or `/prizes preset`.".into();
    }
    let (price, rate) = (coins(wheel.price), percent(wheel.return_rate()));
    let limit =
        format!("⚠️ That is over 100%, so each member gets {GENEROUS_SPINS} spins a day on this wheel.");
    lines([
        format!("A spin costs 1 key, or else **{price}**. At shop prices it returns **{rate}** on average."),
        if wheel.is_generous() { limit } else { String::new() },
    ])
}

/// The member's next secret is shown as its hash alone.
pub fn odds(wheel: &Wheel, page: usize, next: Option<(&str, Secret)>) -> Message {
    let paging = Paging::new(page, wheel.sectors.len());
    let listed =
        (1..).zip(&wheel.sectors).skip(paging.skipped()).take(PAGE).map(|(n, at)| line(wheel, n, at));
    let promise = next.map(|(name, secret)| {
        format!("-# 🔒 The secret of {}'s next spin has the SHA-256 {}", escape(name), secret.commitment())
    });
    let text = paragraphs([lines(listed), economy(wheel), promise.unwrap_or_default()]);
    let message = Message::card(colour::GOLD, "🎡 The wheel's odds", text).footer(paging.label());
    if wheel.sectors.is_empty() {
        return message;
    }
    let alt = format!(
        "A wheel of {}, drawn in their true widths.",
        counted(wheel.sectors.len() as i64, "sector", "sectors")
    );
    message
        .picture(picture(Scene::Wheel { sectors: slices(&wheel.sectors), prize: None }, &alt))
        .buttons(paging.buttons(|page| Action::Odds { page }))
        .buttons([spin_button().primary()])
}

pub fn sector_at(wheel: &Wheel, position: usize, at: &Sector) -> Message {
    let text = format!("{}\nIts width is {} of {}.", line(wheel, position, at), at.width, wheel.width());
    Message::card(colour::GOLD, format!("🎡 Position {position}"), text)
        .buttons([spin_button(), odds_button()])
}

pub fn positions_of(wheel: &Wheel, found: &[(usize, &Sector)]) -> Message {
    let label = found.first().map(|(_, at)| bold(&at.label)).unwrap_or_default();
    let positions = list(found.iter().map(|(position, _)| position.to_string()), MOST_SECTORS);
    let chance = percent(found.iter().map(|(_, at)| wheel.chance(at)).sum());
    let noun = if found.len() == 1 { "position" } else { "positions" };
    let text = paragraphs([
        format!("{label} is at {noun} {positions}, with a chance of **{chance}** in all."),
        lines(found.iter().take(2 * PAGE).map(|(position, at)| line(wheel, *position, at))),
    ]);
    Message::card(colour::GOLD, "🎡 On the wheel", text).buttons([spin_button(), odds_button()])
}

pub(super) fn odds_button() -> crate::chat::reply::Button {
    Action::run("wheel odds").button("📊", "Odds")
}

pub enum Edit {
    Added(Sector, usize),
    Removed(Sector),
    Cleared,
    Loaded(Preset),
    Priced,
}

pub fn edited(wheel: &Wheel, edit: &Edit) -> Message {
    let change = match edit {
        Edit::Added(added, position) => {
            let keepsake =
                if added.item().is_none() { " It is a keepsake: winners collect it by name." } else { "" };
            let chance = percent(wheel.chance(added));
            format!(
                "Added **{}** at position {position}, with a chance of {chance}.{keepsake}",
                sector(added)
            )
        }
        Edit::Removed(removed) => format!("Removed **{}**.", sector(removed)),
        Edit::Cleared => "Every sector is gone.".to_owned(),
        Edit::Loaded(preset) => format!("Loaded the **{preset}** wheel."),
        Edit::Priced => format!("The price is now **{}**.", coins(wheel.price)),
    };
    let size = counted(wheel.sectors.len() as i64, "sector", "sectors");
    let text = paragraphs([change, economy(wheel)]);
    Message::card(colour::GOLD, format!("🔧 This channel's wheel has {size}"), text).buttons([odds_button()])
}

pub fn spins_used_up(until: Timestamp) -> Refusal {
    let limit = format!("This wheel returns more than it costs, so it allows {GENEROUS_SPINS} spins a day");
    because(format!("{limit}, and you have none left. It opens to you again {}.", relative(until)))
}

pub fn position_or_label() -> Refusal {
    because("Give a `position` or a `label`, not both. With neither, you see the whole wheel.")
}

impl From<WheelError> for Refusal {
    fn from(error: WheelError) -> Self {
        match error {
            WheelError::Empty => because(
                "This channel's wheel is empty. A manager can fill it with `/prizes add` or `/prizes preset`.",
            ),
            WheelError::Full => because(format!(
                "A wheel holds {MOST_SECTORS} sectors at most. Make room with `/prizes remove`."
            )),
            WheelError::Position(range) => range.into(),
        }
    }
}

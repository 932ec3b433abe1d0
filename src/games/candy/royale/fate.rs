//! The "My fate" message: one entrant's place, candy and story.

use super::{districts, scenes, themes, view};
use crate::chat::reply::Message;
use crate::chat::text::{fitting, joined, lines, paragraphs};
use crate::games::candy::rules::royale::{CHEER, Incident, Royale};
use crate::games::candy::rules::storyteller::{self, ToldScene};
use crate::games::candy::scoreboard;
use crate::hall::tables::View;
use crate::i18n::{LocalisedText, signed};
use crate::rules::outcome::Seat;
use crate::rules::turns::TableRules;
use crate::{localised, say};

/// The characters that the story may take in the message. A longer story loses its oldest rounds.
const ROOM: usize = 3_400;

pub fn of(royale: &Royale, view: &View<'_>, seat: Option<Seat>) -> Message {
    let locale = view.locale;
    let title = format!("🔮 {}", say!(locale, "royale-my-fate"));
    let Some(seat) = seat else {
        let watching = say!(locale, "royale-fate-watching", is_over = view.table.is_over());
        return Message::card(view.spec.colour, title, paragraphs([watching, view::leaders(royale, view)]));
    };
    let builtin = scenes::for_game(locale, royale.pack.theme);
    let story = storyteller::tell(royale, &builtin, &scenes::computers(view.table));
    let played = story.take(royale.runners[seat].hoards.len() - 1).enumerate();
    let rounds: Vec<String> = played.map(|(index, told)| round(royale, view, seat, index, &told)).collect();
    let mut rounds = fitting(rounds.into_iter().rev(), ROOM);
    rounds.reverse();
    Message::card(view.spec.colour, title, paragraphs([standing(royale, view, seat), paragraphs(rounds)]))
}

fn standing(royale: &Royale, view: &View<'_>, seat: Seat) -> String {
    let locale = view.locale;
    let runner = &royale.runners[seat];
    let left = royale.still_in().count();
    let place = royale.place(seat);
    let candy = runner.candy();
    let entrants = royale.runners.len();
    let is_running = runner.is_in() && !view.table.is_over();
    let status = match runner.place {
        None if left == 1 => localised!("royale-fate-won", entrants = entrants, candy = candy),
        None => localised!("royale-fate-in", place = place, left = left, candy = candy),
        Some(_) => localised!(
            "royale-fate-out",
            place = place,
            entrants = entrants,
            candy = candy,
            round = runner.hoards.len() - 1
        ),
    };
    let richer_or_equal = royale.still_in().filter(|&other| royale.runners[other].candy() >= candy).count();
    let is_in_danger = is_running && !royale.rounds.is_empty() && richer_or_equal > left - (left / 3).max(1);
    let advice = match runner.hid_in {
        Some(round) if is_running && round == royale.turn() => say!(locale, "royale-fate-hiding"),
        _ if is_in_danger => {
            say!(locale, "royale-fate-danger", may_hide = !royale.legal_moves(seat).is_empty())
        }
        _ if !runner.is_in() && !view.table.is_over() => say!(locale, "royale-fate-cheer"),
        _ => String::new(),
    };
    lines([locale.say(&status), districts::in_full(locale, runner.district), advice])
}

fn round(royale: &Royale, view: &View<'_>, seat: Seat, index: usize, told: &[ToldScene<'_>]) -> String {
    let locale = view.locale;
    let runner = &royale.runners[seat];
    let round = &royale.rounds[index];
    let own: Vec<(&ToldScene<'_>, i64)> =
        told.iter().filter_map(|it| Some((it, it.exploit.change_for(seat)?))).collect();
    let is_cheered =
        royale.crowd_matters && round.favourite.is_some_and(|(district, _)| district == runner.district);
    let by_cheers = if is_cheered { CHEER } else { 0 };
    let by_scenes: i64 = own.iter().map(|(_, change)| change).sum();
    let by_event = runner.hoards[index + 1] - runner.hoards[index] - by_scenes - by_cheers;
    let noted = |emoji: &str, cause: LocalisedText, change: i64| match change {
        0 => String::new(),
        _ => format!("{emoji} {} `{}`", locale.say(&cause), locale.show(&signed(change))),
    };
    let scenes = |is_exit: bool| {
        let wanted = own.iter().filter(|(it, _)| matches!(it.exploit, Incident::ChasedOff(_)) == is_exit);
        lines(wanted.map(|(it, change)| scenes::line(view, it, *change)))
    };
    let has_hidden = runner.hid_in == Some(index as u32 + 1);
    let omen = round.twist.omen();
    lines([
        say!(locale, "royale-fate-round", round = index + 1, candy = runner.hoards[index + 1]),
        if has_hidden {
            say!(locale, "royale-fate-hid", worked = !round.hidden.is_empty())
        } else {
            String::new()
        },
        scenes(false),
        joined(
            [
                noted(scoreboard::emoji(omen), themes::event_name(royale.pack.theme, omen), by_event),
                noted("📣", localised!("royale-fate-cheers"), by_cheers),
            ],
            " · ",
        ),
        scenes(true),
    ])
}

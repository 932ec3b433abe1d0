//! A bout's board while it is open.

use super::state::LoadedBout;
use crate::chat::component::Component;
use crate::chat::reply::{Message, Style};
use crate::chat::text::{aside, lines, paragraphs};
use crate::games::arena::fight_view::still;
use crate::games::arena::words::COLOUR;
use crate::games::career::board::{Board, Side};
use crate::games::career::components::{
    AskToGiveUp, BoutKind, BoutMove, GiveUp, StartBout, UseAid, home_button,
};
use crate::games::career::rules::fight::{HabitChange, MAX_ROUNDS};
use crate::games::career::words;
use crate::hall::components::confirmation;
use crate::i18n::Locale;
use crate::rules::wallet::{Item, Wallet};
use crate::say;

/// From this round on, the board says that the bout will not go on for ever.
const LATE_ROUND: usize = MAX_ROUNDS as usize - 3;

pub fn parts<'a>(locale: &'a Locale, bout: &'a LoadedBout) -> Board<'a> {
    let details = &bout.stored.details;
    Board::new(locale, bout, details.weapon, Side::of_opponent(locale, details.opponent))
}

pub fn board(locale: &Locale, bout: &LoadedBout, aid: Option<Item>, wallet: Wallet) -> Message {
    let board = parts(locale, bout);
    let (id, fight, details) = (bout.stored.id, &bout.stored.fight, &bout.stored.details);
    let opponent = words::full_name(locale, details.opponent);
    let picture = still(locale, board.scene(details.opponent.city(), None));
    if fight.is_won().is_some() {
        let life = aid.map(|item| {
            UseAid { bout: id, item }
                .button("❤️", say!(locale, "bout-button-life", count = wallet.lives))
                .primary()
        });
        let text =
            paragraphs([board.last_round(), board.health(), board.history(), say!(locale, "bout-down")]);
        let accept = GiveUp { bout: id }.button("🏳️", say!(locale, "bout-button-accept"));
        return board.finish(
            Message::card(COLOUR, opponent, text).picture(picture).buttons(life.into_iter().chain([accept])),
            [home_button(locale)],
        );
    }

    let round = fight.round();
    let is_paid = details.kind == BoutKind::Paid;
    let notes = [
        (round == 1 && details.has_hints).then(|| say!(locale, "bout-first-round")),
        (round > 1 && is_paid && details.has_hints).then(|| say!(locale, "bout-hints-end")),
        (fight.change == HabitChange::AtHalfHealth).then(|| say!(locale, "bout-champion-changes")),
        fight.is_shielded.then(|| say!(locale, "bout-shielded")),
        (round >= LATE_ROUND).then(|| say!(locale, "board-last-round", round = MAX_ROUNDS)),
    ];
    let text = paragraphs([
        if round == 1 { words::story(locale, details.opponent, details.stars) } else { board.last_round() },
        board.health(),
        board.history(),
        board.habits(details.has_hints),
        lines(notes.into_iter().flatten().map(aside).chain([board.rules()])),
    ]);
    let title = say!(locale, "bout-title", opponent = opponent, round = round, is_paid = is_paid);
    let shield = aid.map(|item| {
        UseAid { bout: id, item }
            .button("🔰", say!(locale, "bout-button-shield", count = wallet.shields))
            .style(Style::Success)
    });
    let give_up = is_paid.then(|| AskToGiveUp { bout: id }.button("🏳️", say!(locale, "bout-button-give-up")));
    let message = Message::card(COLOUR, title, text)
        .picture(picture)
        .buttons(board.stance_buttons(|stance| BoutMove { kind: details.kind, bout: id, round, stance }));
    board.finish(message, [home_button(locale)].into_iter().chain(give_up).chain(shield))
}

pub fn give_up_question(locale: &Locale, bout: &LoadedBout) -> Message {
    let opponent = bout.stored.details.opponent;
    let go_on = StartBout { kind: BoutKind::Paid, opponent };
    Message::card(COLOUR, words::full_name(locale, opponent), say!(locale, "bout-give-up-question"))
        .buttons(confirmation(locale, &GiveUp { bout: bout.stored.id }, &go_on))
}

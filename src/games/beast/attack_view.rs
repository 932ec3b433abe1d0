//! An attack's board and its result.

use super::components::{BeastMove, attack_button, beast_button};
use super::rules::{Beast, ROUNDS, damage_dealt};
use super::state::LoadedAttack;
use super::{screen, view};
use crate::chat::picture::Picture;
use crate::chat::reply::Message;
use crate::chat::text::{lines, paragraphs};
use crate::games::arena::fight_view::still;
use crate::games::arena::picture::Figure;
use crate::games::arena::words::COLOUR;
use crate::games::career::board::{Board, Side};
use crate::games::career::components::home_button;
use crate::games::career::rules::opponents::City;
use crate::hall::{Context, Result};
use crate::rules::ids::MemberKey;
use crate::say;

pub async fn show(
    cx: &mut Context,
    member: MemberKey,
    attack: &LoadedAttack,
    beast: &Beast,
) -> Result<Message> {
    let (locale, stored) = (&cx.locale, &attack.stored);
    let figure = Figure::Giant(beast.species().drawing());
    let side = Side { face: beast.species().face(), name: view::name(locale, beast), weapon: None, figure };
    let board = Board::new(locale, attack, stored.details.weapon, side);
    let health = lines([
        board.health_of(0),
        format!("{} {}", view::health(locale, beast), view::title(locale, beast)),
    ]);
    let is_last_blow = beast.ending.is_some_and(|ending| ending.last_blow == Some(member));
    let fall = match beast.has_fallen() {
        true => say!(locale, "beast-down", is_own_blow = is_last_blow),
        false => String::new(),
    };

    if !stored.details.is_over {
        let round = stored.fight.round();
        let rest = beast.has_fallen().then(|| say!(locale, "beast-rest-counts"));
        let text = paragraphs([
            if round == 1 { view::scene(locale, beast) } else { board.last_round() },
            lines([health, fall, rest.unwrap_or_default()]),
            board.history(),
            board.habits(false),
            board.rules(),
        ]);
        let title =
            say!(locale, "beast-round", beast = view::title(locale, beast), round = round, rounds = ROUNDS);
        let message = Message::card(COLOUR, title, text)
            .picture(picture(&board, beast))
            .buttons(board.stance_buttons(|stance| BeastMove { fight: stored.id, round, stance }));
        return Ok(board.finish(message, [home_button(locale)]));
    }

    let (allowance, attacks_left) = screen::attacks_line(&mut cx.tx, locale, member).await?;
    let text = paragraphs([
        lines([board.last_round(), health, fall]),
        lines([board.history(), board.revealed_habit()]),
        if stored.fight.is_down() { say!(locale, "beast-knocked-out") } else { String::new() },
        lines([
            screen::tally_line(&mut cx.tx, locale, member, beast).await?,
            if beast.ending.is_none() { attacks_left } else { String::new() },
        ]),
    ]);
    let again = (allowance > 0 && beast.ending.is_none()).then(|| attack_button(locale));
    let message =
        Message::card(COLOUR, say!(locale, "beast-result", damage = damage_dealt(&stored.fight)), text)
            .picture(picture(&board, beast));
    Ok(board.finish(message, again.into_iter().chain([beast_button(locale), home_button(locale)])))
}

/// The latest round, with the health that the beast has for the whole server.
fn picture(board: &Board<'_>, beast: &Beast) -> Picture {
    let mut scene = board.scene(City::Rome, None);
    (scene.corners[1].health, scene.corners[1].full_health) = (beast.health_left(), beast.health);
    still(board.locale, scene)
}

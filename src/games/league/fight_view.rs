//! A league fight's board and its result.

use super::components::{LeagueMove, league_button};
use super::rivals::{self, Defender};
use super::state::{FightOutcome, LoadedFight};
use crate::chat::colour;
use crate::chat::reply::Message;
use crate::chat::text::{aside, bold, lines, paragraphs, relative};
use crate::games::arena::fight_view::still;
use crate::games::arena::words::{COLOUR, skill};
use crate::games::career::board::{Board, Side};
use crate::games::career::components::home_button;
use crate::games::career::rules::opponents::City;
use crate::hall::balances::{coins, overflow_note};
use crate::hall::{Context, Result};
use crate::i18n::Locale;
use crate::say;

pub async fn show(cx: &mut Context, fight: &LoadedFight) -> Result<Message> {
    let defender = rivals::defender(cx, fight.stored.details.rival).await?;
    Ok(board(&cx.locale, fight, defender))
}

/// A defender who has gone since the fight began has no name, and fights on as they were.
pub fn board(locale: &Locale, loaded: &LoadedFight, defender: Option<Defender>) -> Message {
    let (stored, details) = (&loaded.stored, &loaded.stored.details);
    let (side, owner) = match defender {
        Some(Defender { side, owner, .. }) => (side, owner),
        None => (Side::nameless(locale), None),
    };
    let board = Board::new(locale, loaded, details.weapon, side);
    let Some(outcome) = details.outcome else {
        let round = stored.fight.round();
        let opening = lines([
            owner.map(|owner| say!(locale, "league-owner-away", owner = bold(&owner))).unwrap_or_default(),
            say!(locale, "league-their-skills"),
            lines(stored.fight.perks[1].iter().map(|perk| aside(skill(locale, perk.skill)))),
        ]);
        let text = paragraphs([
            if round == 1 { opening } else { board.last_round() },
            board.health(),
            board.history(),
            board.habits(false),
            lines([aside(say!(locale, "league-deadline", when = relative(details.ends_at))), board.rules()]),
        ]);
        let message = Message::card(COLOUR, say!(locale, "league-round", round = round), text)
            .picture(still(locale, board.scene(City::Rome, None)))
            .buttons(board.stance_buttons(|stance| LeagueMove { fight: stored.id, round, stance }));
        return board.finish(message, [home_button(locale)]);
    };

    let is_won = matches!(outcome, FightOutcome::Won { .. });
    let verdict = match outcome {
        FightOutcome::Won { wins, overflow } => lines([
            if details.prize > 0 {
                format!("{} **+{}**", locale.coin(), locale.say(&coins(details.prize)))
            } else {
                String::new()
            },
            overflow_note(locale, overflow),
            wins.map_or_else(
                || say!(locale, "league-newcomer"),
                |wins| say!(locale, "league-wins", wins = wins),
            ),
        ]),
        FightOutcome::Lost => say!(locale, "league-lost"),
        FightOutcome::TimedOut => say!(locale, "league-timed-out"),
    };
    let text = paragraphs([
        lines([board.last_round(), board.health()]),
        lines([board.history(), board.revealed_habit()]),
        verdict,
    ]);
    let message = Message::card(
        if is_won { colour::GOLD } else { colour::CLOSED },
        say!(locale, "league-result", is_won = is_won),
        text,
    )
    .picture(still(locale, board.scene(City::Rome, Some(is_won))));
    board.finish(message, [league_button(locale).primary(), home_button(locale)])
}

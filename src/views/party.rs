//! A Candy party's rounds.

use super::candy::{self, Scoreboard};
use super::colour;
use super::refusal::{Refusal, because};
use super::table::{self, look, name, names};
use crate::chat::reply::Message;
use crate::chat::text::{bold, lines, paragraphs};
use crate::rules::candy::party::{
    CAUGHT, DIG, DIG_ODDS, Deed, FORAGE, GUARD, MOST_GOLD, Party, Round, SWIPE,
};
use crate::rules::candy::{Omen, RAIN};
use crate::rules::gathering::{Footing, Gathering};
use crate::rules::sitting::{Game, MISSES_TO_FORFEIT, Sitting};
use crate::rules::table::{Move, Seat};

/// The narration stays short however many play. The board shows everyone's gain or loss.
const SWIPES_TOLD: usize = 3;
const NAMES_TOLD: usize = 2;
/// Up to this many players, everyone is named.
const SMALL_PARTY: usize = 6;

pub(super) fn board(game: &Gathering, sitting: &Sitting, party: &Party) -> Message {
    let everyone = (0..game.chairs.len()).map(|seat| name(game, seat)).collect();
    let board = Scoreboard {
        names: everyone,
        now: &party.standings,
        before: party.last.as_ref().map(|round| &round.before),
    };
    let story = party.last.as_ref().map_or_else(
        || "The gates open. The Districts are watching, and the Big Bully prowls.".to_owned(),
        |round| lines([narration(game, &board, round), departures(game, sitting, &board)]),
    );
    let standings = board.lines(|seat| {
        let chosen = if party.guests[seat].choice.is_some() && !game.is_over() { " ✅" } else { "" };
        format!(" · District {}{chosen}", seat + 1)
    });
    let message = if game.is_over() {
        let card = Message::card(colour::GOLD, "🏁 Candy party: game over", paragraphs([story, standings]))
            .picture(board.chart("The final board".to_owned(), true));
        if game.state.footing == Footing::Practice {
            card.field("The result", lines([board.verdict(), table::settlement(game)]))
        } else {
            card.field("The result", board.verdict()).field("The reckoning", table::settlement(game))
        }
    } else {
        let round = format!("Round {} of {}", party.round, party.rounds);
        let (emoji, event) = candy::look(party.omen);
        let prompt = if game.members().len() > 1 {
            "Choose in secret. You can switch until the last ✅."
        } else {
            ""
        };
        Message::card(colour::CANDY, format!("🍬 Candy party · {round}"), paragraphs([story, standings]))
            .field(format!("{emoji} This round ends in {event}"), forecast(party.omen))
            .field(
                "Your move",
                lines([
                    prompt.to_owned(),
                    lines(choices().map(|choice| format!("-# {choice}"))),
                    table::stakes(game),
                    table::deadline(game),
                ]),
            )
            .picture(board.chart(round, false))
    };
    message.buttons(table::buttons(game, sitting))
}

pub(super) fn choices() -> [String; 5] {
    [
        (Move::Forage, format!("+{FORAGE}")),
        (Move::Dig, format!("+{DIG}, one time in {DIG_ODDS}")),
        (Move::Swipe, format!("{SWIPE} from one place up (1st robs 2nd)")),
        (Move::Guard, format!("+{GUARD}, and a swiper pays you {CAUGHT}")),
        (Move::Shield, "spend one, lose nothing; once a game".to_owned()),
    ]
    .map(|(play, effect)| format!("{} **{}** {effect}", look(play).0, look(play).1))
}

fn forecast(omen: Omen) -> String {
    match omen {
        Omen::Gold => format!("One lucky player will find 1 to {MOST_GOLD} candy."),
        Omen::Rain => format!("Everyone will gain {RAIN}. A safe round to climb."),
        Omen::Theft => "The Big Bully will take half from 1st, 3rd, 5th… Land on an even place!".to_owned(),
        Omen::ToughLuck => {
            "Whoever leads will pay each other player 1. Second is the place to be.".to_owned()
        }
    }
}

fn narration(game: &Gathering, board: &Scoreboard<'_>, round: &Round) -> String {
    let deeds = || round.before.players().zip(round.deeds.iter().copied());
    let who =
        |deed: Deed| deeds().filter(|(_, did)| *did == deed).map(|(seat, _)| seat).collect::<Vec<Seat>>();
    let told = [
        (Deed::Foraged, Move::Forage, "foraged".to_owned()),
        (Deed::Dug { lucky: true }, Move::Dig, format!("dug up {DIG}")),
        (Deed::Dug { lucky: false }, Move::Dig, "dug up only dirt".to_owned()),
        (Deed::Guarded, Move::Guard, "stood guard".to_owned()),
        (Deed::Shielded, Move::Shield, "raised a shield".to_owned()),
    ];
    let most = if game.chairs.len() <= SMALL_PARTY { SMALL_PARTY } else { NAMES_TOLD };
    let quiet = told.into_iter().filter(|(deed, ..)| !who(*deed).is_empty());
    let quiet =
        quiet.map(|(deed, play, verb)| format!("{} {} {verb}.", look(play).0, names(game, who(deed), most)));
    let player = |seat| bold(name(game, seat));
    let mut swipes: Vec<String> = deeds()
        .filter_map(|(seat, deed)| match deed {
            Deed::Swiped { victim, taken: 0 } => {
                Some(format!("🦝 {} got nothing off {}.", player(seat), player(victim)))
            }
            Deed::Swiped { victim, taken } => {
                Some(format!("🦝 {} swiped {taken} from {}.", player(seat), player(victim)))
            }
            Deed::Caught { guard, paid } => {
                Some(format!("🚨 {} was caught by {} and paid {paid}.", player(seat), player(guard)))
            }
            _ => None,
        })
        .collect();
    if swipes.len() > SWIPES_TOLD {
        let more = swipes.split_off(SWIPES_TOLD - 1).len();
        swipes.push(format!("🦝 {more} more tried their luck further down."));
    }
    let event = board.narrate(round.event, &round.at_event, &who(Deed::Shielded));
    lines([format!("**In round {}**", round.number), lines(quiet), lines(swipes), event])
}

fn departures(game: &Gathering, sitting: &Sitting, board: &Scoreboard<'_>) -> String {
    let forfeited: Vec<Seat> =
        (0..game.chairs.len()).filter(|&seat| sitting.misses[seat] >= MISSES_TO_FORFEIT).collect();
    let drop_outs = board.drop_outs(&forfeited);
    if forfeited.is_empty() {
        return drop_outs;
    }
    let absent = names(game, forfeited, NAMES_TOLD);
    lines([drop_outs, format!("⏰ {absent} forfeited by missing {MISSES_TO_FORFEIT} rounds in a row.")])
}

/// What is left of a round's message once the next round has its own: the story that it told.
pub fn closed(game: &Gathering, round: u32) -> Message {
    let note = format!("-# 🍬 Round {round} is closed. The party goes on below. 👇");
    let Some(Game::Party(Party { last: Some(closed), before_last: Some(told), .. })) =
        game.sitting().map(|sitting| &sitting.game).filter(|_| game.turn() == round + 1)
    else {
        return Message::plain(note);
    };
    let everyone = (0..game.chairs.len()).map(|seat| name(game, seat)).collect();
    let board = Scoreboard { names: everyone, now: &closed.before, before: Some(&told.before) };
    let story = lines([narration(game, &board, told), board.drop_outs(&[])]);
    Message::card(colour::CLOSED, "🍬 Candy party", paragraphs([story, note]))
}

pub fn too_late(round: u32) -> Refusal {
    because(format!(
        "Round {round} has closed. Choose on the newest message, which `/candy board` shows again."
    ))
}

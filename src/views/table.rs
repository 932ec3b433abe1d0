//! What every game's message has in common: players, deadlines, results and the dice's seal.

use super::action::Action;
use super::refusal::{Refusal, because};
use super::wallet::{coins, cut_note};
use super::{candy, duel, lobby, party, payday, tournament};
use crate::chat::reply::{Button, Message};
use crate::chat::text::{bold, figure, lines, list, mention, relative, signed};
use crate::rules::gathering::{Ending, Footing, Gathering, Phase};
use crate::rules::ids::UserId;
use crate::rules::proof::Proof;
use crate::rules::sitting::{Game, Kind, MISSES_TO_FORFEIT, Sitting};
use crate::rules::stakes::GAMES_A_DAY;
use crate::rules::table::{IllegalMove, Move, Seat};

const COMPUTERS: [&str; 4] = ["Computer", "Toffeebot", "Fudgebot", "Mintbot"];
const SEAL_SHOWN: usize = 16;

/// The game as it is now, with the buttons that work.
pub fn board(game: &Gathering) -> Message {
    let message = match &game.state.phase {
        Phase::Hosted(hosted) => return candy::hosted(game, hosted),
        _ if game.is_over() && game.settlement().is_none() => lobby::called_off(game),
        Phase::Lobby => lobby::open(game),
        Phase::Knockout(bracket) => tournament::board(game, bracket),
        Phase::Playing(sitting) => match &sitting.game {
            Game::Party(state) => party::board(game, sitting, state),
            Game::PayDay(state) => payday::board(game, sitting, state),
            Game::Duel(state) => duel::board(game, sitting, state),
        },
    };
    if game.is_over() {
        message.footer(revealed(&game.proof()))
    } else {
        message.footer(format!("Game {} · SHA-256 {}", game.id, game.state.dice.secret.commitment()))
    }
}

/// What stays of a game's message once a newer one has taken its place.
pub fn left_behind(game: &Gathering, round: u32) -> Message {
    match game.state.phase {
        Phase::Knockout(_) => tournament::closed(game),
        _ => party::closed(game, round),
    }
}

pub(super) fn revealed(proof: &Proof) -> String {
    format!("Game {} · seal {} · secret {}", proof.game, seal(proof), proof.secret.reveal())
}

pub(super) fn seal(proof: &Proof) -> String {
    proof.seal.chars().take(SEAL_SHOWN).collect()
}

pub(super) fn title(kind: Kind) -> &'static str {
    match kind {
        Kind::HostedCandy => "Candy Catchers",
        Kind::Party => "Candy party",
        Kind::PayDay => "Pay Day",
        Kind::Duel => "Duel",
        Kind::PayDayTournament => "Pay Day tournament",
        Kind::DuelTournament => "Duelling tournament",
    }
}

/// Unescaped, as a picture wants it.
pub(super) fn name(game: &Gathering, seat: Seat) -> &str {
    match &game.chairs[seat].member {
        Some(member) if member.user.is_some() => &member.name,
        Some(_) => "A former member",
        None if game.kind == Kind::Party => COMPUTERS[seat % COMPUTERS.len()],
        None => COMPUTERS[0],
    }
}

pub(super) fn names(game: &Gathering, seats: impl IntoIterator<Item = Seat>, most: usize) -> String {
    list(seats.into_iter().map(|seat| bold(name(game, seat))), most)
}

/// Adds a line that notifies these seats' members.
pub(super) fn calling(
    message: Message,
    game: &Gathering,
    seats: &[Seat],
    text: impl Fn(String) -> String,
) -> Message {
    let users: Vec<UserId> = seats.iter().filter_map(|&seat| game.chairs.get(seat)?.user()).collect();
    if users.is_empty() {
        return message;
    }
    let line = text(list(users.iter().map(|&user| mention(user)), users.len()));
    message.calling(users, line)
}

/// An edit notifies nobody, so a board that is posted anew calls those who must know of it.
pub fn posted(game: &Gathering) -> Message {
    let message = board(game);
    match game.sitting().filter(|_| !game.is_over()) {
        Some(sitting) if game.kind == Kind::Party => calling(message, game, &sitting.missed, |who| {
            format!("⏰ {who}: you missed the last round. {MISSES_TO_FORFEIT} misses in a row forfeit.")
        }),
        Some(_) if game.state.parent.is_some() => {
            calling(message, game, &[0, 1], |who| format!("🏆 {who}: your tournament match is ready."))
        }
        _ => message,
    }
}

/// Nothing if nobody is left to tell.
pub fn nudge(game: &Gathering, seats: &[Seat]) -> Option<Message> {
    let misses = seats.iter().filter_map(|&seat| game.sitting()?.misses.get(seat)).max()?;
    let outcome = if *misses >= MISSES_TO_FORFEIT {
        "That was the third miss in a row, which forfeits the game.".to_owned()
    } else if game.is_over() {
        "The move made for you ended the game.".to_owned()
    } else {
        format!("A move was made for you; {MISSES_TO_FORFEIT} misses in a row forfeit.")
    };
    let text =
        |who| format!("⏰ {who}: you missed your turn in {} (game {}). {outcome}", title(game.kind), game.id);
    Some(calling(Message::default(), game, seats, text)).filter(|message| !message.mentions.is_empty())
}

pub(super) fn deadline(game: &Gathering) -> String {
    game.deadline.map(|deadline| format!("⏳ Time runs out {}.", relative(deadline))).unwrap_or_default()
}

/// What rides on a game under way.
pub(super) fn stakes(game: &Gathering) -> String {
    match game.state.footing {
        Footing::Friendly if game.kind.matches().is_some() => {
            format!("🤝 No stakes: two of you have had your {GAMES_A_DAY} games today.")
        }
        Footing::Friendly => format!(
            "🤝 A friendly, with no rating or stake: two of you have had your {GAMES_A_DAY} games today."
        ),
        _ if game.state.parent.is_some() => "🏆 A tournament match: the loser is out.".to_owned(),
        _ if game.pot() > 0 => format!("🪙 The pot holds **{}**.", coins(game.pot())),
        _ => String::new(),
    }
}

/// What a finished game paid and moved.
pub(super) fn settlement(game: &Gathering) -> String {
    let Some(settlement) = game.settlement() else { return String::new() };
    let paid = settlement
        .winnings
        .iter()
        .map(|&(seat, won)| format!("{} takes **{}**", bold(name(game, seat)), coins(won)));
    let pot = match game.state.footing {
        Footing::Friendly => stakes(game),
        _ if !settlement.winnings.is_empty() => format!("🪙 {}.", list(paid, 4)),
        _ if game.state.terms.stake > 0 => "🪙 The stakes go back to their owners.".to_owned(),
        _ => String::new(),
    };
    let ratings = settlement.ratings.iter().map(|&(seat, [before, after])| {
        format!("{} {} ({})", bold(name(game, seat)), figure(after), signed(after - before))
    });
    let ratings = match game.state.footing {
        Footing::Practice => "-# Practice: ratings move only between members.".to_owned(),
        _ if settlement.ratings.is_empty() => String::new(),
        _ => format!("📈 Ratings: {}.", list(ratings, 4)),
    };
    lines([pot, cut_note(settlement.cut), ratings])
}

/// One button for each move that anyone still playing could make, or the next steps once it is over.
pub(super) fn buttons(game: &Gathering, sitting: &Sitting) -> Vec<Button> {
    if let Some(Ending::Played(_)) = game.state.ending {
        let rematch = Action::Rematch { game: game.id }.button("🔁", "Rematch").primary();
        let next = if game.state.parent.is_some() {
            Action::run("tournament bracket").button("🏆", "Bracket")
        } else {
            rematch
        };
        return vec![next, Action::Verify { game: game.id }.button("🔍", "Verify")];
    }
    let table = sitting.table();
    let offered = |play: &Move| game.members().iter().any(|&(seat, _)| table.permits(seat, *play).is_ok());
    let button = |play| {
        let (emoji, label) = look(play);
        let button = Action::Play { game: game.id, turn: table.turn(), play }.button(emoji, label);
        if matches!(play, Move::Pass | Move::Shield) { button } else { button.primary() }
    };
    <Move as strum::IntoEnumIterator>::iter().filter(offered).map(button).collect()
}

pub(super) fn look(play: Move) -> (&'static str, &'static str) {
    match play {
        Move::Roll => ("🎲", "Roll"),
        Move::Pass => ("✋", "Pass"),
        Move::Forage => ("🌿", "Forage"),
        Move::Dig => ("⛏️", "Dig"),
        Move::Swipe => ("🦝", "Swipe"),
        Move::Guard => ("💂", "Guard"),
        Move::Shield => ("🛡️", "Shield"),
        Move::Strike => ("⚔️", "Strike"),
        Move::Feint => ("🌀", "Feint"),
        Move::Parry => ("🛡️", "Parry"),
    }
}

pub fn illegal(game: &Gathering, why: IllegalMove) -> Refusal {
    let waiting = game.sitting().map(|sitting| sitting.table().waiting_for()).unwrap_or_default();
    because(match why {
        IllegalMove::NotYourTurn => {
            format!("It is not your turn. Wait for {} to move.", names(game, waiting, 2))
        }
        IllegalMove::GameOver => "That game is over. Press Rematch to play again.".to_owned(),
        IllegalMove::Eliminated => {
            "You are out of this game. Stay to watch, and join the next one.".to_owned()
        }
        IllegalMove::NoPassesLeft => "You have no passes left, so you must roll.".to_owned(),
        IllegalMove::ShieldUsed => {
            "You may raise a shield once a game, and you have. Choose something else.".to_owned()
        }
        IllegalMove::WrongGame => {
            "That move belongs to another game. Use the buttons on the board.".to_owned()
        }
    })
}

pub(super) fn opener(kind: Kind) -> &'static str {
    match kind {
        Kind::HostedCandy => "`/candy host`",
        Kind::Party => "`/candy party`",
        Kind::PayDay => "`/payday start`",
        Kind::Duel => "`/arena duel`",
        Kind::PayDayTournament | Kind::DuelTournament => "`/tournament start`",
    }
}

pub fn bystander(game: &Gathering) -> Refusal {
    let players = names(game, 0..game.chairs.len(), 2);
    because(format!(
        "You are not playing in this game: it belongs to {players}. Start your own with {}.",
        opener(game.kind)
    ))
}

pub fn long_gone() -> Refusal {
    because(
        "That game is over and has been cleared away. `/help` starts a new one, and `/verify` still has its dice.",
    )
}

pub fn none_of_yours(kind: Kind) -> Refusal {
    because(format!("You have no {} game in this channel. Start one with {}.", title(kind), opener(kind)))
}

pub fn not_begun() -> Refusal {
    because("That game has not begun: it is still waiting for an opponent.")
}

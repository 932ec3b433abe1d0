//! Lobbies and challenges, and games that were called off.

use super::action::Action;
use super::refusal::{Refusal, because};
use super::table::{calling, name, names, opener, stakes, title};
use super::wallet::coins;
use super::{colour, duel, help};
use crate::chat::reply::{Button, Message, Style};
use crate::chat::text::{bold, escape, lines, list, paragraphs, relative};
use crate::rules::bracket::FEWEST_ENTRANTS;
use crate::rules::candy::party::{FULL_HOUSE, USUAL_ROUNDS};
use crate::rules::gathering::{Ending, Gathering};
use crate::rules::sitting::Kind;

/// More would not fit, were every name as long as it can be.
const NAMES_SHOWN: usize = 24;

pub(super) fn open(game: &Gathering) -> Message {
    let (id, host, stake) = (game.id, bold(name(game, 0)), game.state.terms.stake);
    let terms = lines([
        if stake > 0 {
            format!("🪙 The stake is **{}** each, held from the moment you sit down.", coins(stake))
        } else {
            stakes(game)
        },
        game.deadline.map(|deadline| format!("⏳ This closes {}.", relative(deadline))).unwrap_or_default(),
    ]);
    let join = |label| Action::Join { game: id }.button("🙋", label).style(Style::Success);
    let leave = |label| Action::Leave { game: id }.button("🚪", label);
    let start = Action::Start { game: id }.button("🚀", "Start").primary();
    let (colour, emoji) = dress(game.kind);
    let card = |invitation: String, rules: String, buttons: Vec<Button>| {
        let heading = format!("{emoji} {}", title(game.kind));
        Message::card(colour, heading, paragraphs([invitation, rules, terms.clone()])).buttons(buttons)
    };

    if let Some(challenged) = game.challenged() {
        let (invitation, rules) = if game.kind == Kind::Duel {
            (format!("{host} throws down a gauntlet.\n{}", duel::line_up(game)), help::duel_rules())
        } else {
            (
                format!("{host} challenges {} to get through the month.", bold(name(game, challenged))),
                help::payday_rules(),
            )
        };
        let message = card(invitation, rules, vec![join("Accept"), leave("Decline")]);
        return calling(message, game, &[challenged], |who| format!("{who}, you are challenged by {host}!"));
    }
    match game.kind {
        Kind::PayDay => {
            let computer = Action::Computer { game: id }.button("🤖", "Play the computer").primary();
            let buttons = [Some(join("Join")), (stake == 0).then_some(computer), Some(leave("Withdraw"))];
            card(
                format!("{host} has a seat open. Who will take it?"),
                help::payday_rules(),
                buttons.into_iter().flatten().collect(),
            )
        }
        Kind::Party => {
            let rounds = game.state.terms.rounds.unwrap_or(USUAL_ROUNDS);
            let filling = if stake > 0 {
                "It takes 2 members or more.".into()
            } else {
                format!("**Start** at any time: computers fill it up to {FULL_HOUSE}.")
            };
            let invitation = format!(
                "{host} calls the Districts to a hunt of **{rounds} rounds**.\n{}\n-# {filling}",
                guests(game)
            );
            card(invitation, help::party_rules(), vec![join("Join"), leave("Leave"), start])
        }
        _ => {
            let invitation = format!(
                "{host} opens a knockout.\n{}\n-# The host can **Start** once {FEWEST_ENTRANTS} are in.",
                guests(game)
            );
            card(invitation, help::tournament_rules(), vec![join("Join"), leave("Leave"), start])
        }
    }
}

fn guests(game: &Gathering) -> String {
    let guest = |seat: usize| match &game.chairs[seat].champion {
        Some(champion) if game.chairs.len() <= NAMES_SHOWN / 2 => {
            format!("{} ({})", escape(name(game, seat)), escape(&champion.name))
        }
        _ => escape(name(game, seat)),
    };
    let (count, most) = (game.chairs.len(), game.kind.most_seats());
    format!("**In so far, {count} of {most}:** {}", list((0..count).map(guest), NAMES_SHOWN))
}

fn dress(kind: Kind) -> (u32, &'static str) {
    match kind {
        Kind::HostedCandy | Kind::Party => (colour::CANDY, "🍬"),
        Kind::PayDay => (colour::PAYDAY, "💵"),
        Kind::Duel => (colour::ARENA, "⚔️"),
        Kind::PayDayTournament | Kind::DuelTournament => (colour::GOLD, "🏆"),
    }
}

pub(super) fn called_off(game: &Gathering) -> Message {
    let why = match game.state.ending {
        Some(Ending::Expired) => "It expired before it could begin.",
        Some(Ending::Declined) => "The challenge was declined.",
        Some(Ending::Withdrawn) => "The invitation was withdrawn.",
        _ => "It was cancelled, and nobody wins or loses.",
    };
    let refund = if game.state.terms.stake > 0 { " Every stake has been refunded." } else { "" };
    let text = format!("{why}{refund}\nStart another with {}.", opener(game.kind));
    Message::card(colour::CLOSED, format!("{} {} is off", dress(game.kind).1, title(game.kind)), text)
}

/// The channel already has a Candy game, or a tournament.
pub fn occupied(game: &Gathering) -> Refusal {
    let show = if game.kind.matches().is_some() { "`/tournament bracket`" } else { "`/candy board`" };
    let (host, title) = (bold(name(game, 0)), title(game.kind));
    because(format!(
        "This channel already has {host}'s {title} running. {show} shows it; or start yours in a thread."
    ))
}

pub fn already_playing(kind: Kind, who: Option<&str>) -> Refusal {
    let game = title(kind);
    because(match who {
        None if kind == Kind::PayDay => {
            "You already have a Pay Day game in this channel. `/payday board` shows it.".to_owned()
        }
        None => "You are already in a duel in this channel. `/arena board` shows it.".to_owned(),
        Some(name) => format!(
            "{} is already in a {game} game in this channel. Challenge them when it is over.",
            bold(name)
        ),
    })
}

pub fn against_oneself() -> Refusal {
    because("You can't challenge yourself. Pick another member, or play the computer.")
}

pub fn already_in() -> Refusal {
    because("You are already in this game. Now it needs others to join.")
}

pub fn not_in() -> Refusal {
    because("You have not joined this game, so there is nothing to leave.")
}

pub fn closed() -> Refusal {
    because("That invitation is no longer open: the game has begun or is over. `/help` starts another.")
}

pub fn full(game: &Gathering) -> Refusal {
    because(format!("This game is full, at {} players. Wait for the next one.", game.kind.most_seats()))
}

pub fn not_for_you(game: &Gathering) -> Refusal {
    let between = names(game, 0..game.chairs.len(), 2);
    because(format!("This challenge is between {between}. Make your own with {}.", opener(game.kind)))
}

pub fn own_challenge() -> Refusal {
    because("This is your own challenge, so your opponent must accept it. Decline takes it back.")
}

pub fn host_only(game: &Gathering) -> Refusal {
    because(format!("Only the host, {}, or a manager can do that.", bold(name(game, 0))))
}

pub fn opener_only(game: &Gathering) -> Refusal {
    because(format!(
        "This seat is {}'s to give to the computer. Press Join, or use `/payday start`.",
        bold(name(game, 0))
    ))
}

pub fn too_few(needed: usize) -> Refusal {
    because(format!("This game needs at least {needed} members. Wait for more to press Join."))
}

pub fn no_stakes_with_computers() -> Refusal {
    because("Games against the computer have no stakes. Leave the stake out, or play a member.")
}

pub fn rematch_offered() -> Refusal {
    because("A rematch of this game has been offered already. Look for it further down the channel.")
}

pub fn opponent_left() -> Refusal {
    because("Your opponent has left the hall. `/help` starts a new game.")
}

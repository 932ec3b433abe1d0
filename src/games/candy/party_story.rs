//! A party's rounds, as they are told.

use std::ops::RangeInclusive;

use super::rules::Omen;
use super::rules::RAIN;
use super::rules::party::Party;
use super::rules::round::{CAUGHT, DIG, DIG_ODDS, Deed, FORAGE, GUARD, MOST_GOLD, Move, Round, SWIPE};
use super::scoreboard::{Scoreboard, emoji, event_name};
use crate::chat::colour;
use crate::chat::reply::Message;
use crate::chat::text::{aside, lines, paragraphs};
use crate::hall::tables::View;
use crate::rules::attendance::MISSES_TO_FORFEIT;
use crate::rules::outcome::Seat;
use crate::rules::table::Mode;
use crate::words::{Argument, Phrase, Words};
use crate::{phrase, say};

/// The narration stays short however many play. The board shows everyone's gain or loss.
const SWIPES_TOLD: usize = 3;
const NAMES_TOLD: usize = 2;
/// Up to this many players, everyone is named.
const SMALL_PARTY: usize = 6;

pub fn board(party: &Party, view: &View<'_>) -> Message {
    let (table, words, names) = (view.table, view.words, &view.raw_names());
    let board = Scoreboard {
        words,
        names,
        now: &party.standings,
        before: party.last.as_ref().map(|round| &round.before),
    };
    let story = match &party.last {
        Some(round) => lines([
            narration(view, &board, round),
            departures(party, view, &board, round.number..=party.round),
        ]),
        None => say!(words, "party-opening"),
    };
    let standings = board.lines(table.is_over(), |seat| {
        let chosen = if party.guests[seat].choice.is_some() && !table.is_over() { " ✅" } else { "" };
        format!(" · {}{chosen}", say!(words, "party-district", district = seat + 1))
    });
    let text = paragraphs([story, standings]);
    if table.is_over() {
        let card = view.card(text).picture(board.chart(say!(words, "candy-final-caption"), true));
        let result = say!(words, "heading-result");
        return match table.state.mode {
            Mode::Practice => card.field(result, lines([board.verdict(), view.settlement()])),
            _ => card.field(result, board.verdict()).field(say!(words, "party-reckoning"), view.settlement()),
        };
    }
    let round = say!(words, "party-round", round = party.round, rounds = party.rounds);
    let coming =
        format!("{} {}", emoji(party.omen), say!(words, "party-coming", event = event_name(party.omen)));
    let prompt = if table.members().len() > 1 { say!(words, "party-prompt") } else { String::new() };
    Message::card(view.spec.colour, format!("🍬 {} · {round}", view.title()), text)
        .field(coming, words.say(&forecast(party.omen)))
        .field(
            say!(words, "party-your-move"),
            lines([prompt, lines(choices(words).map(aside)), view.stakes(), view.deadline()]),
        )
        .picture(board.chart(round, false))
}

pub fn choice_emoji(choice: Move) -> &'static str {
    match choice {
        Move::Forage => "🌿",
        Move::Dig => "⛏️",
        Move::Swipe => "🦝",
        Move::Guard => "💂",
        Move::Shield => "🛡️",
    }
}

pub fn choices(words: &Words) -> [String; 5] {
    [
        (Move::Forage, phrase!("party-forage-effect", gain = FORAGE)),
        (Move::Dig, phrase!("party-dig-effect", gain = DIG, odds = DIG_ODDS)),
        (Move::Swipe, phrase!("party-swipe-effect", gain = SWIPE)),
        (Move::Guard, phrase!("party-guard-effect", gain = GUARD, fine = CAUGHT)),
        (Move::Shield, phrase!("party-shield-effect")),
    ]
    .map(|(choice, effect)| {
        let label = say!(words, "party-choice", choice = choice.to_string());
        format!("{} **{label}** {}", choice_emoji(choice), words.say(&effect))
    })
}

fn forecast(omen: Omen) -> Phrase {
    match omen {
        Omen::Gold => phrase!("party-forecast-gold", most = MOST_GOLD),
        Omen::Rain => phrase!("party-forecast-rain", rain = RAIN),
        Omen::Theft => phrase!("party-forecast-theft"),
        Omen::ToughLuck => phrase!("party-forecast-tough-luck"),
    }
}

fn doers(round: &Round, deed: Deed) -> Vec<Seat> {
    round.before.players().zip(&round.deeds).filter(|(_, did)| **did == deed).map(|(seat, _)| seat).collect()
}

fn narration(view: &View<'_>, board: &Scoreboard<'_>, round: &Round) -> String {
    type Sentence = fn(Argument) -> Phrase;
    let told: [(Deed, Sentence); 5] = [
        (Deed::Foraged, |players| phrase!("party-foraged", players = players)),
        (Deed::Dug { lucky: true }, |players| phrase!("party-dug-candy", players = players, gain = DIG)),
        (Deed::Dug { lucky: false }, |players| phrase!("party-dug-dirt", players = players)),
        (Deed::Guarded, |players| phrase!("party-guarded", players = players)),
        (Deed::Shielded, |players| phrase!("party-shielded", players = players)),
    ];
    let most = if view.table.players.len() <= SMALL_PARTY { SMALL_PARTY } else { NAMES_TOLD };
    let quiet = told.into_iter().map(|(deed, sentence)| (doers(round, deed), sentence));
    let quiet = quiet
        .filter(|(seats, _)| !seats.is_empty())
        .map(|(seats, sentence)| sentence(view.names(seats, most)));
    lines([
        say!(view.words, "party-in-round", round = round.number),
        lines(quiet.chain(swipes(view, round)).map(|sentence| view.words.say(&sentence))),
        board.narrate(round.event, &round.at_event, &doers(round, Deed::Shielded)),
    ])
}

fn swipes(view: &View<'_>, round: &Round) -> Vec<Phrase> {
    let swipe = |(seat, deed): (Seat, &Deed)| match *deed {
        Deed::Swiped { victim, taken } => {
            Some(phrase!("party-swiped", thief = view.name(seat), victim = view.name(victim), taken = taken))
        }
        Deed::Caught { guard, paid } => {
            Some(phrase!("party-caught", thief = view.name(seat), guard = view.name(guard), paid = paid))
        }
        _ => None,
    };
    let mut swipes: Vec<Phrase> = round.before.players().zip(&round.deeds).filter_map(swipe).collect();
    if swipes.len() > SWIPES_TOLD {
        let more = swipes.split_off(SWIPES_TOLD - 1).len();
        swipes.push(phrase!("party-more-swipes", more = more));
    }
    swipes
}

/// Who ran out of candy in the first of these rounds, and who forfeited in any of them.
fn departures(party: &Party, view: &View<'_>, board: &Scoreboard<'_>, rounds: RangeInclusive<u32>) -> String {
    let left_in =
        |round: u32| view.table.seats().filter(move |&seat| party.guests[seat].out_in == Some(round));
    let is_absent =
        |&seat: &Seat| view.table.attendance().is_some_and(|it| it.has_forfeited_by_absence(seat));
    let drop_outs = board.drop_outs(&left_in(rounds.start() + 1).collect::<Vec<_>>());
    let forfeits = rounds.filter_map(|round| {
        let forfeited: Vec<Seat> = left_in(round).filter(is_absent).collect();
        (!forfeited.is_empty()).then(|| {
            let players = view.names(forfeited, NAMES_TOLD);
            say!(view.words, "party-forfeited", players = players, round = round, misses = MISSES_TO_FORFEIT)
        })
    });
    lines([drop_outs, lines(forfeits)])
}

/// What is left of a round's message once the next round has its own: the story that it told.
pub fn closed(party: &Party, view: &View<'_>, round: u32) -> Message {
    let note = aside(say!(view.words, "party-round-closed", round = round));
    let Some((closed, told)) =
        party.last.as_ref().zip(party.before_last.as_ref()).filter(|_| party.round == round + 1)
    else {
        return Message::plain(note);
    };
    let board = Scoreboard {
        words: view.words,
        names: &view.raw_names(),
        now: &closed.before,
        before: Some(&told.before),
    };
    let story =
        lines([narration(view, &board, told), departures(party, view, &board, told.number..=told.number)]);
    Message::card(colour::CLOSED, format!("🍬 {}", view.title()), paragraphs([story, note]))
}

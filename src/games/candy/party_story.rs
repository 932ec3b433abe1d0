//! The messages that tell a party's rounds.

use crate::rules::turns::TableRules;
use std::ops::RangeInclusive;

use super::rules::party::Party;
use super::rules::round::{CAUGHT, ChoiceResult, DIG, DIG_ODDS, FORAGE, GUARD, MAX_GOLD, Move, Round, SWIPE};
use super::rules::{EventKind, MAX_PLAYERS, RAIN};
use super::scoreboard::{Scoreboard, emoji, event_name};
use crate::chat::reply::Message;
use crate::chat::text::{aside, bold, fitting, length, lines, paragraphs, shorten};
use crate::chat::{colour, limits};
use crate::hall::tables::View;
use crate::i18n::{Argument, Locale, LocalisedText};
use crate::rules::outcome::Seat;
use crate::rules::table::Mode;
use crate::rules::timeouts::MISSES_TO_FORFEIT;
use crate::{localised, say};

/// Up to this many players, a round's message lists everyone and all that they did.
const SMALL_PARTY: usize = 8;
/// A big party's message lists only this many places, with the highlights of the story.
const PLACES_SHOWN: usize = 5;
const MAX_SHOWN_NAME_LEN: usize = 24;
const SWIPES_TOLD: usize = 3;
const NAMES_TOLD: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Brief,
    Full,
}

pub fn is_big(view: &View<'_>) -> bool {
    view.table.players.len() > SMALL_PARTY
}

pub fn board(party: &Party, view: &View<'_>) -> Message {
    let table = view.table;
    let locale = view.locale;
    let names = &view.raw_names();
    let detail = if is_big(view) { Detail::Brief } else { Detail::Full };
    let board = scoreboard(party, view, names, detail);
    let text = account(party, view, &board, detail);
    if table.is_over() {
        let card = view
            .card(text)
            .picture(board.chart(say!(locale, "candy-final-caption"), true, |seat| view.portrait(seat)));
        let result = say!(locale, "heading-result");
        return match table.state.mode {
            Mode::Practice => card.field(result, lines([board.verdict(), view.settlement()])),
            _ => {
                card.field(result, board.verdict()).field(say!(locale, "party-reckoning"), view.settlement())
            }
        };
    }
    let round = say!(locale, "party-round", round = party.round, rounds = party.rounds);
    let coming =
        format!("{} {}", emoji(party.omen), say!(locale, "party-coming", event = event_name(party.omen)));
    let players = party.standings.stashes().len();
    let prompt = match detail {
        Detail::Brief => {
            say!(locale, "party-chosen", chosen = players - party.waiting_for().len(), players = players)
        }
        Detail::Full if table.members().len() > 1 => say!(locale, "party-prompt"),
        Detail::Full => String::new(),
    };
    Message::card(view.spec.colour, format!("🍬 {} · {round}", view.title()), text)
        .field(coming, locale.say(&forecast(party.omen)))
        .field(
            say!(locale, "party-your-move"),
            lines([prompt, lines(choices(locale).map(aside)), view.stakes(), view.deadline()]),
        )
        .picture(board.chart(round, false, |seat| view.portrait(seat)))
}

/// Shows a player their own choice, and whatever a big party's message leaves out.
pub fn in_full(party: &Party, view: &View<'_>, seat: Option<Seat>) -> Message {
    let names: Vec<String> = view.raw_names().iter().map(|name| shorten(name, MAX_SHOWN_NAME_LEN)).collect();
    let board = scoreboard(party, view, &names, Detail::Full);
    let own = seat.filter(|_| !view.table.is_over()).map(|seat| {
        let choice = match party.guests[seat].choice {
            _ if party.standings.candy(seat) == 0 => "out".to_owned(),
            choice => choice.map_or("none".to_owned(), |choice| choice.to_string()),
        };
        say!(view.locale, "party-own-choice", choice = choice, round = party.round)
    });
    match own {
        Some(own) if !is_big(view) => Message::plain(own),
        _ => {
            let text = account(party, view, &board, Detail::Full);
            Message::card(view.spec.colour, format!("🍬 {}", view.title()), text)
                .calling(Vec::new(), own.unwrap_or_default())
        }
    }
}

fn scoreboard<'a>(party: &'a Party, view: &View<'a>, names: &'a [String], detail: Detail) -> Scoreboard<'a> {
    let before = party.last.as_ref().map(|round| &round.before);
    let places = if detail == Detail::Brief { PLACES_SHOWN } else { MAX_PLAYERS };
    Scoreboard { locale: view.locale, names, now: &party.standings, before, places }
}

/// The story, shortened to fit the embed, and then the standings.
fn account(party: &Party, view: &View<'_>, board: &Scoreboard<'_>, detail: Detail) -> String {
    let standings = standings(party, view, board);
    let room = limits::DESCRIPTION.saturating_sub(length(&standings) + 2);
    paragraphs([
        lines(fitting(story(party, view, board, detail).lines().map(str::to_owned), room)),
        standings,
    ])
}

fn story(party: &Party, view: &View<'_>, board: &Scoreboard<'_>, detail: Detail) -> String {
    match &party.last {
        Some(round) => lines([
            narration(view, board, round, detail),
            departures(party, view, board, round.number..=party.round),
        ]),
        None => lines([say!(view.locale, "party-opening"), departures(party, view, board, 0..=party.round)]),
    }
}

fn standings(party: &Party, view: &View<'_>, board: &Scoreboard<'_>) -> String {
    let is_over = view.table.is_over();
    let more = party.standings.stashes().len().saturating_sub(board.places);
    let places = board.lines(is_over, |seat| {
        let chosen = if party.guests[seat].choice.is_some() && !is_over { " ✅" } else { "" };
        format!(" · {}{chosen}", say!(view.locale, "party-district", district = seat + 1))
    });
    lines([
        places,
        if more > 0 { say!(view.locale, "party-more-players", more = more) } else { String::new() },
    ])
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

pub fn choices(locale: &Locale) -> [String; 5] {
    [
        (Move::Forage, localised!("party-forage-effect", gain = FORAGE)),
        (Move::Dig, localised!("party-dig-effect", gain = DIG, odds = DIG_ODDS)),
        (Move::Swipe, localised!("party-swipe-effect", gain = SWIPE)),
        (Move::Guard, localised!("party-guard-effect", gain = GUARD, fine = CAUGHT)),
        (Move::Shield, localised!("party-shield-effect")),
    ]
    .map(|(choice, effect)| {
        let label = say!(locale, "party-choice", choice = choice.to_string());
        format!("{} **{label}** {}", choice_emoji(choice), locale.say(&effect))
    })
}

fn forecast(omen: EventKind) -> LocalisedText {
    match omen {
        EventKind::Gold => localised!("party-forecast-gold", most = MAX_GOLD),
        EventKind::Rain => localised!("party-forecast-rain", rain = RAIN),
        EventKind::Theft => localised!("party-forecast-theft"),
        EventKind::ToughLuck => localised!("party-forecast-tough-luck"),
    }
}

fn doers(round: &Round, antic: ChoiceResult) -> Vec<Seat> {
    round
        .before
        .players()
        .zip(&round.antics)
        .filter(|(_, did)| **did == antic)
        .map(|(seat, _)| seat)
        .collect()
}

fn narration(view: &View<'_>, board: &Scoreboard<'_>, round: &Round, detail: Detail) -> String {
    type Sentence = fn(Argument, usize) -> LocalisedText;
    let told: [(ChoiceResult, Sentence); 5] = [
        (ChoiceResult::Foraged, |players, wording| {
            localised!("party-foraged", players = players, wording = wording)
        }),
        (ChoiceResult::Dug { lucky: true }, |players, wording| {
            localised!("party-dug-candy", players = players, gain = DIG, wording = wording)
        }),
        (ChoiceResult::Dug { lucky: false }, |players, wording| {
            localised!("party-dug-dirt", players = players, wording = wording)
        }),
        (ChoiceResult::Guarded, |players, wording| {
            localised!("party-guarded", players = players, wording = wording)
        }),
        (ChoiceResult::Shielded, |players, wording| {
            localised!("party-shielded", players = players, wording = wording)
        }),
    ];
    let most = if detail == Detail::Full { MAX_PLAYERS } else { NAMES_TOLD };
    let quiet = told.into_iter().enumerate().filter_map(|(index, (antic, sentence))| {
        let is_told = detail == Detail::Full
            || matches!(antic, ChoiceResult::Dug { lucky: true } | ChoiceResult::Shielded);
        let seats = Some(doers(round, antic)).filter(|seats| is_told && !seats.is_empty())?;
        Some(sentence(board.listed(seats, most), view.wording(round.number as usize + index)))
    });
    lines([
        say!(view.locale, "party-in-round", round = round.number),
        lines(quiet.chain(swipes(view, board, round, detail)).map(|sentence| view.locale.say(&sentence))),
        board.narrate(round.event, &round.at_event, &doers(round, ChoiceResult::Shielded)),
    ])
}

fn swipes(view: &View<'_>, board: &Scoreboard<'_>, round: &Round, detail: Detail) -> Vec<LocalisedText> {
    let name = |seat: Seat| bold(&board.names[seat]);
    let swipe = |(seat, antic): (Seat, &ChoiceResult)| {
        let thief = name(seat);
        let wording = view.wording(round.number as usize + seat);
        match *antic {
            ChoiceResult::Swiped { victim, taken } => Some(localised!(
                "party-swiped",
                thief = thief,
                victim = name(victim),
                taken = taken,
                wording = wording
            )),
            ChoiceResult::Caught { guard, paid } => Some(localised!(
                "party-caught",
                thief = thief,
                guard = name(guard),
                paid = paid,
                wording = wording
            )),
            _ => None,
        }
    };
    let mut swipes: Vec<LocalisedText> =
        round.before.players().zip(&round.antics).filter_map(swipe).collect();
    if swipes.len() > SWIPES_TOLD && detail == Detail::Brief {
        let more = swipes.split_off(SWIPES_TOLD - 1).len();
        swipes.push(localised!("party-more-swipes", more = more));
    }
    swipes
}

/// Tells who ran out of candy in the first of `rounds`, and who forfeited or left in any of them.
fn departures(party: &Party, view: &View<'_>, board: &Scoreboard<'_>, rounds: RangeInclusive<u32>) -> String {
    let left_in =
        |round: u32| view.table.seats().filter(move |&seat| party.guests[seat].out_in == Some(round));
    let is_absent = |&seat: &Seat| view.table.timeouts().is_some_and(|it| it.has_forfeited_by_absence(seat));
    let drop_outs = board.drop_outs(&left_in(rounds.start() + 1).collect::<Vec<_>>());
    let forfeits = rounds.clone().filter_map(|round| {
        let forfeited: Vec<Seat> = left_in(round).filter(is_absent).collect();
        (!forfeited.is_empty()).then(|| {
            let players = view.names(forfeited, NAMES_TOLD);
            say!(view.locale, "party-forfeited", players = players, round = round, misses = MISSES_TO_FORFEIT)
        })
    });
    let ran_out =
        |round, seat| round == *rounds.start() && board.before.is_some_and(|before| before.candy(seat) > 0);
    let left_by_choice =
        |round| left_in(round).filter(move |seat| !is_absent(seat) && !ran_out(round, *seat));
    let leavers: Vec<Seat> = rounds.clone().flat_map(left_by_choice).collect();
    let left = (!leavers.is_empty()).then(|| {
        say!(view.locale, "party-left", count = leavers.len(), players = view.names(leavers, NAMES_TOLD))
    });
    lines([drop_outs, lines(forfeits), left.unwrap_or_default()])
}

/// Replaces a round's message once the next round has its own. Only the story that it told is kept.
pub fn closed(party: &Party, view: &View<'_>, round: u32) -> Message {
    let note = aside(say!(view.locale, "party-round-closed", round = round));
    let Some((closed, told)) =
        party.last.as_ref().zip(party.before_last.as_ref()).filter(|_| party.round == round + 1)
    else {
        return Message::plain(note);
    };
    let board = Scoreboard {
        locale: view.locale,
        names: &view.raw_names(),
        now: &closed.before,
        before: Some(&told.before),
        places: MAX_PLAYERS,
    };
    let detail = if is_big(view) { Detail::Brief } else { Detail::Full };
    let story = lines([
        narration(view, &board, told, detail),
        departures(party, view, &board, told.number..=told.number),
    ]);
    Message::card(colour::CLOSED, format!("🍬 {}", view.title()), paragraphs([story, note]))
}

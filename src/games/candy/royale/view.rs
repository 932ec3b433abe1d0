//! A royale's messages: its opening, each round's story, and its end.

use super::components::{Cheer, ShowOut};
use super::picture::{FINALISTS, Leader, RoundShown, RoyaleField};
use super::winner_picture::RoyaleWinner;
use super::{districts, pay, scenes, themes};
use crate::chat::component::Component;
use crate::chat::picture::Picture;
use crate::chat::reply::{Button, Menu, Message};
use crate::chat::text::{aside, bold, escape, lines, paragraphs, relative};
use crate::games::candy::rules::round::MAX_GOLD;
use crate::games::candy::rules::royale::{
    CHEER, EventResult, Honour, Incident, Move, Rivalry, Royale, RoyaleRound,
};
use crate::games::candy::rules::storyteller::{self, EXITS_FEATURED, ToldScene};
use crate::games::candy::rules::theme::Theme;
use crate::games::candy::rules::{EventKind, RAIN};
use crate::games::candy::scoreboard;
use crate::hall::balances::coins;
use crate::hall::components::Peek;
use crate::hall::tables::{GameView, View, board};
use crate::i18n::{Argument, signed};
use crate::rules::outcome::Seat;
use crate::rules::table::Mode;
use crate::rules::turns::{Crowd, TableRules};
use crate::{localised, say};

const LEADERS_SHOWN: usize = 3;
const NAMES_SHOWN: usize = 3;
/// Up to this many entrants, the opening says who is in which District.
const INTRODUCED: usize = 12;

pub fn board(royale: &Royale, view: &GameView<'_, Royale>) -> Message {
    let story = match royale.rounds.last() {
        Some(round) => story(royale, view, round),
        None => opening(royale, view),
    };
    match royale.winner() {
        Some(winner) => ending(royale, view, story, winner),
        None => under_way(royale, view, story),
    }
}

pub fn fate_button(view: &View<'_>) -> Button {
    Peek { game: view.table.id }.button("🔮", say!(view.locale, "royale-my-fate"))
}

/// The button that names everyone who went out in a round, if its message can't.
pub fn out_button(royale: &Royale, view: &View<'_>, round: usize) -> Option<Button> {
    let count = royale.rounds.get(round.checked_sub(1)?)?.chased_off().count();
    (count > NAMES_SHOWN + 1 + EXITS_FEATURED)
        .then(|| ShowOut { game: view.table.id, round }.button("💨", say!(view.locale, "royale-who-is-out")))
}

fn under_way(royale: &Royale, view: &GameView<'_, Royale>, story: String) -> Message {
    let locale = view.locale;
    let left = royale.still_in().count();
    let played = royale.rounds.len();
    let caption = say!(locale, "royale-caption", round = played, left = left);
    let text = paragraphs([story, if played > 0 { String::new() } else { view.stakes() }]);
    let coming = say!(
        locale,
        "royale-coming",
        round = royale.turn(),
        event = themes::event_name(royale.pack.theme, royale.omen)
    );
    let forecast =
        say!(locale, "royale-forecast", event = royale.omen.to_string(), rain = RAIN, most = MAX_GOLD);
    let hide = royale.allows_hiding().then(|| board::button(royale, view, &Move::Hide));
    // The countdown stands above the embed, where closing the round can take it away.
    let countdown = view
        .table
        .deadline
        .map(|due| say!(locale, "royale-countdown", round = royale.turn(), when = relative(due)));
    let title =
        if played > 0 { format!("🍬 {caption}") } else { format!("🍬 {} · {caption}", view.title()) };
    Message::card(view.spec.colour, title, text)
        .calling(Vec::new(), countdown.unwrap_or_default())
        .field(format!("{} {coming}", scoreboard::emoji(royale.omen)), forecast)
        .picture(field_picture(royale, view, caption))
        .or_as_text(if played > 0 { leaders(royale, view) } else { String::new() }, None)
        .buttons(hide.into_iter().chain([fate_button(view)]).chain(out_button(royale, view, played)))
        .menu(Menu {
            id: Cheer { game: view.table.id, round: royale.turn() }.id(),
            ..board::menu(royale, view, say!(locale, "royale-cheer-menu"), &royale.crowd_moves(None))
        })
}

fn opening(royale: &Royale, view: &View<'_>) -> String {
    let locale = view.locale;
    let entrants = royale.runners.len();
    let team = |district| {
        let seats = view.table.seats().filter(|&seat| royale.runners[seat].district == district);
        format!("{}: {}", districts::in_full(locale, district), locale.show(&names(view, seats.collect())))
    };
    paragraphs([
        say!(
            locale,
            "theme-opening",
            theme = royale.pack.theme.to_string(),
            name = themes::name(royale.pack.theme)
        ),
        say!(
            locale,
            "royale-opening",
            entrants = entrants,
            districts = royale.districts,
            wording = view.wording(0)
        ),
        if entrants <= INTRODUCED {
            lines((0..royale.districts).map(team))
        } else {
            say!(locale, "royale-find-yourself")
        },
    ])
}

fn story(royale: &Royale, view: &View<'_>, round: &RoyaleRound) -> String {
    let locale = view.locale;
    let builtin = scenes::for_game(locale, royale.pack.theme);
    let told = storyteller::tell(royale, &builtin, &scenes::computers(view.table)).last().unwrap_or_default();
    let (exits, scenes): (Vec<_>, Vec<_>) =
        told.iter().filter(|it| it.is_featured).partition(|it| matches!(it.exploit, Incident::ChasedOff(_)));
    let line = |told: &&ToldScene<'_>| match told.exploit {
        Incident::Stole(thief, _, amount) => {
            let thief = escape(&scenes::short_name(view, thief));
            format!("{} → {thief} `{}`", scenes::line(view, told, 0), locale.show(&signed(amount)))
        }
        other => scenes::line(view, told, other.changes()[0].1),
    };
    let others: Vec<Seat> = round.chased_off().rev().skip(exits.len()).collect();
    let also = (!others.is_empty()).then(|| say!(locale, "royale-also-out", players = names(view, others)));
    // There are no empty lines, so that a round fits on a phone's screen.
    lines([
        lines(scenes.iter().map(line)),
        hiding(royale, view, round),
        twist(view, royale.pack.theme, round.twist),
        cheering(royale, view, round),
        say!(
            locale,
            "royale-chase",
            count = round.chased_off().count(),
            wording = view.wording(royale.rounds.len())
        ),
        lines(exits.iter().map(line)),
        also.unwrap_or_default(),
        meeting(royale, view),
    ])
}

fn meeting(royale: &Royale, view: &View<'_>) -> String {
    let Some((meeting, theft)) = royale.meeting() else { return String::new() };
    let [thief, victim] = [theft.thief, theft.victim].map(|seat| bold(&scenes::short_name(view, seat)));
    let wording = view.wording(royale.rounds.len());
    say!(
        view.locale,
        "royale-meeting",
        meeting = meeting.to_string(),
        thief = thief,
        victim = victim,
        round = theft.round,
        wording = wording
    )
}

fn rivalry(royale: &Royale, view: &View<'_>) -> Option<String> {
    let Rivalry { seats, taken } = royale.rivalry()?;
    let [first, second] = seats.map(|seat| bold(&scenes::short_name(view, seat)));
    Some(say!(
        view.locale,
        "royale-rivalry",
        first = first,
        second = second,
        took = taken[0],
        lost = taken[1]
    ))
}

fn paid(view: &GameView<'_, Royale>, winner: Seat) -> String {
    let Some(paid) = view.result.flatten() else { return String::new() };
    let locale = view.locale;
    lines([
        say!(locale, "royale-paid", coins = coins(pay::FOR_EACH_ENTRANT), games = pay::PAID_GAMES_A_DAY),
        match paid.to_winner {
            0 => String::new(),
            more => say!(locale, "royale-paid-winner", winner = view.name(winner), coins = coins(more)),
        },
    ])
}

fn hiding(royale: &Royale, view: &View<'_>, round: &RoyaleRound) -> String {
    match royale.hiders(royale.rounds.len() as u32) {
        hiders if hiders.is_empty() => String::new(),
        _ if round.hidden.is_empty() => say!(view.locale, "royale-hiding-failed"),
        hiders => {
            say!(view.locale, "royale-hid", count = hiders.len(), players = view.names(hiders, LEADERS_SHOWN))
        }
    }
}

fn twist(view: &View<'_>, theme: Theme, twist: EventResult) -> String {
    let name = |seat| bold(&scenes::short_name(view, seat));
    let story = match twist {
        EventResult::Gold { finder, amount } => {
            localised!("candy-gold", player = name(finder), amount = amount)
        }
        EventResult::Rain => localised!("candy-rain", rain = RAIN),
        EventResult::Theft { leader, lost } => localised!("royale-theft", leader = name(leader), lost = lost),
        EventResult::ToughLuck { leader, given } => {
            localised!("royale-tough-luck", leader = name(leader), given = given)
        }
    };
    let omen: EventKind = twist.omen();
    format!(
        "{} {}",
        scoreboard::emoji(omen),
        say!(view.locale, "candy-event-told", event = themes::event_name(theme, omen), story = story)
    )
}

fn cheering(royale: &Royale, view: &View<'_>, round: &RoyaleRound) -> String {
    let Some((district, cheers)) = round.favourite else { return String::new() };
    let district = districts::in_full(view.locale, district);
    let gain = if royale.crowd_matters { CHEER } else { 0 };
    say!(view.locale, "royale-cheered", district = district, cheers = cheers, gain = gain)
}

fn front_runners(royale: &Royale) -> Vec<Seat> {
    let mut leaders = royale.leaders();
    leaders.truncate(if leaders.len() <= FINALISTS { FINALISTS } else { LEADERS_SHOWN });
    leaders
}

pub fn leaders(royale: &Royale, view: &View<'_>) -> String {
    lines(front_runners(royale).into_iter().map(|seat| {
        let runner = &royale.runners[seat];
        let name = escape(&scenes::short_name(view, seat));
        let candy = view.locale.number(runner.candy());
        let district = districts::emoji(runner.district);
        format!("**{}.** {name} **{candy}** 🍬 · {district}", royale.place(seat))
    }))
}

fn names(view: &View<'_>, seats: Vec<Seat>) -> Argument {
    // "And 1 more" would take as much room as that name.
    let shown = if seats.len() == NAMES_SHOWN + 1 { seats.len() } else { NAMES_SHOWN };
    View::listed(seats, shown, |seat| escape(&scenes::short_name(view, seat)))
}

fn ending(royale: &Royale, view: &GameView<'_, Royale>, story: String, winner: Seat) -> Message {
    let locale = view.locale;
    let runner = &royale.runners[winner];
    let entrants = royale.runners.len();
    let district = districts::in_full(locale, runner.district);
    let verdict = say!(
        locale,
        "royale-won",
        winner = view.name(winner),
        district = district,
        entrants = entrants,
        candy = runner.candy(),
        wording = view.wording(1)
    );
    let reckoning = match view.table.state.mode {
        Mode::Practice => aside(say!(locale, "royale-practice")),
        _ => view.settlement(),
    };
    let honour = |(honour, seat, candy): (Honour, Seat, i64)| {
        say!(
            locale,
            "royale-honour",
            honour = honour.to_string(),
            player = bold(&scenes::short_name(view, seat)),
            candy = candy
        )
    };
    let runner_up = royale.rounds.last().and_then(|round| round.chased_off().next_back()).map(|seat| {
        say!(
            locale,
            "royale-runner-up",
            player = bold(&scenes::short_name(view, seat)),
            candy = royale.runners[seat].candy()
        )
    });
    let scene = RoyaleWinner {
        theme: royale.pack.theme,
        portrait: view.portrait(winner),
        district: runner.district,
        entrants,
        candy: runner.candy(),
    };
    let alt = say!(
        locale,
        "royale-winner-alt",
        winner = &scene.portrait.name,
        district = districts::name(runner.district)
    );
    let message = view
        .card(story)
        .field(say!(locale, "heading-result"), lines([verdict, reckoning, paid(view, winner)]))
        .field(
            say!(locale, "royale-honours"),
            lines(
                runner_up
                    .into_iter()
                    .chain(royale.honours().into_iter().map(honour))
                    .chain(rivalry(royale, view)),
            ),
        )
        .picture(Picture::new(scene, locale, &alt))
        .buttons([fate_button(view)].into_iter().chain(board::buttons(royale, view)));
    view.calling(message, &[winner], |winner| localised!("royale-calls-winner", winner = winner))
}

fn field_picture(royale: &Royale, view: &View<'_>, caption: String) -> Picture {
    let leader = |seat: Seat| {
        let runner = &royale.runners[seat];
        Leader { portrait: view.portrait(seat), district: runner.district, candy: runner.candy() }
    };
    let shown = |round: &RoyaleRound| {
        let (seat, change) = match round.twist {
            EventResult::Gold { finder, amount } => (Some(finder), amount),
            EventResult::Rain => (None, RAIN),
            EventResult::Theft { leader, lost } | EventResult::ToughLuck { leader, given: lost } => {
                (Some(leader), -lost)
            }
        };
        let entrant = seat.map(|seat| view.portrait(seat));
        RoundShown { event: round.twist.omen(), entrant, change, out: round.chased_off().count() }
    };
    let last = royale.rounds.last();
    let is_final = royale.still_in().count() <= FINALISTS;
    let alt = say!(view.locale, "royale-alt", caption = &caption);
    let scene = RoyaleField {
        theme: royale.pack.theme,
        caption,
        round: last.map(shown),
        leaders: front_runners(royale)
            .into_iter()
            .filter(|_| is_final || last.is_some())
            .map(leader)
            .collect(),
        districts: (0..royale.districts)
            .filter(|_| !is_final)
            .map(|district| royale.left_in(district))
            .collect(),
        favourite: last.and_then(|round| round.favourite).map(|(district, _)| district),
    };
    Picture::new(scene, view.locale, &alt)
}

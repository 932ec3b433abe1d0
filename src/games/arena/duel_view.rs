//! A duel's challenge and board.

use super::fight_view::{NamedBout, replay, still};
use super::options::BoutOptions;
use super::picture::FightStage;
use super::rules::combat::Bout;
use super::rules::duel::{Duel, EVEN_POWER};
use super::rules::stance::{Edge, Stance};
use super::words;
use crate::chat::reply::Message;
use crate::chat::text::{aside, bold, escape, lines, paragraphs, sentences};
use crate::hall::tables::View;
use crate::rules::outcome::Seat;
use crate::rules::turns::TableRules;
use crate::say;

const BAR: i64 = 10;

fn named<'a>(
    view: &View<'a>,
    bout: &'a Bout,
    stances: &'a [[Stance; 2]],
    options: &BoutOptions,
) -> NamedBout<'a> {
    let locale = view.locale;
    let loadouts = [0, 1].map(|seat| view.table.players[seat].loadout.as_ref());
    let fighters = loadouts.map(|loadout| match loadout {
        None => say!(locale, "duel-trainer"),
        Some(loadout) if loadout.name.is_empty() => say!(locale, "duel-nameless"),
        Some(loadout) => loadout.name.to_string(),
    });
    let weapons = [0, 1].map(|seat| match options.finds[seat] {
        Some(find) => Some(words::find_name(locale, find)),
        None => Some(loadouts[seat]?.equipment.as_ref()?.to_string()),
    });
    let figures = [0, 1].map(|seat| options.figure(seat, loadouts[seat]));
    NamedBout { locale, bout, fighters, weapons, figures, stances, skills: options.skills }
}

/// A fighter's name, followed by their player's.
fn contender(view: &View<'_>, bout: &NamedBout<'_>, seat: Seat) -> String {
    format!("{} ({})", bold(&bout.fighters[seat]), escape(&view.raw_name(seat)))
}

/// A challenge's text. It shows both builds and all the options, so that nobody accepts blind.
pub fn challenge(view: &View<'_>, options: &BoutOptions) -> String {
    let gauntlet = say!(view.locale, "duel-gauntlet", host = view.name(0));
    let Some(bout) = options.builds.map(|builds| Bout::new(builds, 0)) else {
        return gauntlet;
    };
    let bout = named(view, &bout, &[], options);
    lines([
        gauntlet,
        lines([0, 1].map(|seat| {
            lines([contender(view, &bout, seat), aside(bout.build(seat)), bout.skills_of(seat)])
        })),
        options.round_limit.map(|limit| say!(view.locale, "duel-terms", limit = limit)).unwrap_or_default(),
    ])
}

pub fn board(duel: &Duel, view: &View<'_>, options: &BoutOptions) -> Message {
    let locale = view.locale;
    let bout = &named(view, &duel.bout, &duel.stances, options);
    let even = options.skills.map(|_| aside(say!(locale, "duel-is-even", power = EVEN_POWER)));
    let story = paragraphs([
        round_story(view, bout)
            .unwrap_or_else(|| lines([say!(locale, "duel-opening"), even.unwrap_or_default()])),
        lines([0, 1].map(|seat| corner(duel, view, bout, seat))),
    ]);
    let Some(outcome) = duel.outcome() else {
        let status = lines([say!(locale, "duel-prompt"), view.deadline(), view.stakes()]);
        let title = format!("⚔️ {}", say!(locale, "duel-round-title", round = duel.turn()));
        return Message::card(view.spec.colour, title, paragraphs([story, status]))
            .picture(still(locale, bout.scene(FightStage::UnderWay)));
    };

    let winner = outcome.first_winner();
    let quitter = view.names(duel.resigned.clone(), 2);
    let verdict = match winner.map(|winner| bold(&bout.fighters[winner])) {
        _ if duel.resigned.is_empty() => bout.verdict(winner),
        Some(winner) if view.table.late_seats().is_empty() => {
            say!(locale, "duel-resigned", quitter = quitter, winner = winner)
        }
        Some(winner) => say!(locale, "duel-forfeited", quitter = quitter, winner = winner),
        None => say!(locale, "duel-both-forfeited", quitters = quitter),
    };
    view.card(paragraphs([story, lines([verdict, view.settlement()])]))
        .picture(replay(locale, bout.scene(bout.ending(winner))))
}

fn corner(duel: &Duel, view: &View<'_>, bout: &NamedBout<'_>, seat: Seat) -> String {
    let has_chosen = duel.chosen[seat].is_some() && !view.table.is_over();
    let chosen = if has_chosen { say!(view.locale, "duel-has-chosen") } else { String::new() };
    lines([
        sentences([contender(view, bout, seat), chosen]),
        health_bar(&duel.bout, seat),
        aside(bout.build(seat)),
        if view.table.is_over() { String::new() } else { bout.skills_of(seat) },
    ])
}

pub fn health_bar(bout: &Bout, side: usize) -> String {
    let left = bout.health()[side].max(0);
    format!("{} **{left}**", bar(left, bout.sides[side].health))
}

/// A bar of text that is empty only at zero.
pub fn bar(left: i64, full: i64) -> String {
    let filled = ((left.max(0) * BAR + full - 1) / full) as usize;
    ["▰".repeat(filled), "▱".repeat(BAR as usize - filled)].concat()
}

/// The story of the bout's latest round. None before the first.
pub fn round_story(view: &View<'_>, bout: &NamedBout<'_>) -> Option<String> {
    let number = bout.bout.rounds.len();
    let round = bout.bout.rounds.last()?;
    let stances = *bout.stances.get(number - 1)?;
    let better = usize::from(stances[1].against(stances[0]) == Edge::Won);
    let [winner, loser] = [better, 1 - better].map(|side| escape(&bout.fighters[side]));
    let clash = if stances[0] == stances[1] { "even".to_owned() } else { stances[better].to_string() };
    let colour = say!(
        view.locale,
        "duel-colour",
        clash = clash,
        winner = winner,
        loser = loser,
        wording = view.wording(number)
    );
    let blows = [0, 1].map(|seat| {
        let mine = stances[seat];
        let theirs = stances[1 - seat];
        let edge = match mine.against(theirs) {
            Edge::Won => "better",
            Edge::Lost => "worse",
            Edge::Tied => "even",
        };
        let (emoji, stance) = (words::stance_emoji(mine), words::stance_name(mine));
        let fighter = bold(&bout.fighters[seat]);
        let dealt = round.dealt[seat];
        format!(
            "{emoji} {}",
            say!(bout.locale, "duel-blow", fighter = fighter, stance = stance, dealt = dealt, edge = edge)
        )
    });
    Some(lines([say!(bout.locale, "duel-in-round", round = number), colour, lines(blows)]))
}

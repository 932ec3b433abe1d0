//! A duel's challenge and board.

use super::fight_view::NamedBout;
use super::lists::described;
use super::options::BoutOptions;
use super::rules::combat::Bout;
use super::rules::duel::{Duel, Move, beats};
use super::rules::fights::Spoils;
use crate::chat::reply::Message;
use crate::chat::text::{aside, bold, escape, lines, paragraphs, sentences};
use crate::hall::tables::View;
use crate::i18n::LocalisedText;
use crate::rules::outcome::Seat;
use crate::rules::turns::TableRules;
use crate::{localised, say};

const BAR: i64 = 10;

pub fn stance(stance: Move) -> (&'static str, LocalisedText) {
    match stance {
        Move::Strike => ("⚔️", localised!("duel-strike")),
        Move::Feint => ("🌀", localised!("duel-feint")),
        Move::Parry => ("🛡️", localised!("duel-parry")),
    }
}

fn named<'a>(view: &View<'a>, bout: &'a Bout) -> NamedBout<'a> {
    let loadouts = [0, 1].map(|seat| view.table.players[seat].loadout.as_ref());
    let fighters = loadouts.map(|loadout| match loadout.filter(|loadout| !loadout.name.is_empty()) {
        Some(loadout) => loadout.name.to_string(),
        None => say!(view.locale, "duel-nameless"),
    });
    NamedBout {
        locale: view.locale,
        bout,
        fighters,
        weapons: loadouts.map(|loadout| loadout?.equipment.as_deref()),
    }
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
    let bout = named(view, &bout);
    let decree = options.reward.zip(options.round_limit);
    lines([
        gauntlet,
        lines([0, 1].map(|seat| lines([contender(view, &bout, seat), aside(bout.build(seat))]))),
        decree
            .map(|(reward, limit)| say!(view.locale, "duel-terms", reward = reward, limit = limit))
            .unwrap_or_default(),
        if options.swaps == Some(true) { say!(view.locale, "swap-rule") } else { String::new() },
    ])
}

pub fn board(duel: &Duel, view: &View<'_>, spoils: Option<Spoils>) -> Message {
    let locale = view.locale;
    let bout = &named(view, &duel.bout);
    let story = paragraphs([
        reveal(duel, view, bout),
        round_story(view, bout, &duel.stances).unwrap_or_else(|| say!(locale, "duel-opening")),
        lines([0, 1].map(|seat| corner(duel, view, bout, seat))),
    ]);
    let Some(outcome) = duel.outcome() else {
        let swaps = if duel.allows_swaps && duel.stances.is_empty() {
            say!(locale, "swap-rule")
        } else {
            String::new()
        };
        let status = lines([say!(locale, "duel-prompt"), swaps, view.deadline(), view.stakes()]);
        let title = format!("⚔️ {}", say!(locale, "duel-round-title", round = duel.turn()));
        return Message::card(view.spec.colour, title, paragraphs([story, status]))
            .picture(bout.picture(None, false));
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
    let spoils = winner.zip(spoils);
    let text = paragraphs([story, lines([verdict, bout.purses(spoils), view.settlement()])]);
    bout.with_plea(view.card(text).picture(bout.picture(winner, true)), spoils, Some(view.table.id))
}

fn corner(duel: &Duel, view: &View<'_>, bout: &NamedBout<'_>, seat: Seat) -> String {
    let has_chosen = duel.chosen[seat].is_some() && !view.table.is_over();
    let chosen = if has_chosen { say!(view.locale, "duel-has-chosen") } else { String::new() };
    lines([
        sentences([contender(view, bout, seat), chosen]),
        health_bar(&duel.bout, seat),
        aside(bout.build(seat)),
    ])
}

pub fn health_bar(bout: &Bout, side: usize) -> String {
    let left = bout.health()[side];
    let full = bout.sides[side].health;
    let filled = ((left.max(0) * BAR + full - 1) / full) as usize;
    format!("{}{} **{left}**", "▰".repeat(filled), "▱".repeat(BAR as usize - filled))
}

fn reveal(duel: &Duel, view: &View<'_>, bout: &NamedBout<'_>) -> String {
    let told = |seat: Seat| {
        let swap = duel.swaps[seat].filter(|_| duel.stances.len() == 1)?;
        let name = bout.weapons[seat].map_or_else(|| say!(view.locale, "fight-a-weapon"), str::to_owned);
        let weapon = described(view.locale, &name, swap.kind, swap.power);
        Some(say!(view.locale, "swap-revealed", fighter = bold(&bout.fighters[seat]), weapon = weapon))
    };
    lines((0..2).filter_map(told))
}

/// The story of the bout's latest round. None before the first.
pub fn round_story(view: &View<'_>, bout: &NamedBout<'_>, stances: &[[Move; 2]]) -> Option<String> {
    let number = bout.bout.rounds.len();
    let round = bout.bout.rounds.last()?;
    let stances = *stances.get(number - 1)?;
    let better = usize::from(beats(stances[1], stances[0]));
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
        let edge = match (beats(mine, theirs), beats(theirs, mine)) {
            (true, _) => "better",
            (_, true) => "worse",
            _ => "even",
        };
        let (emoji, stance) = stance(mine);
        let fighter = bold(&bout.fighters[seat]);
        let dealt = round.dealt[seat];
        format!(
            "{emoji} {}",
            say!(bout.locale, "duel-blow", fighter = fighter, stance = stance, dealt = dealt, edge = edge)
        )
    });
    Some(lines([say!(bout.locale, "duel-in-round", round = number), colour, lines(blows)]))
}

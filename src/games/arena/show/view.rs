//! A show's card, its fight frame by frame, and its result.

use crate::rules::turns::TableRules;
use serde::{Deserialize, Serialize};

use crate::chat::colour;
use crate::chat::component::Component;
use crate::chat::reply::{Button, Message};
use crate::chat::text::{aside, bold, escape, lines, paragraphs, relative, sentences};
use crate::games::arena::components::{AskToBet, Thumb};
use crate::games::arena::duel_view::{health_bar, round_story};
use crate::games::arena::fight_view::{NamedBout, replay, still};
use crate::games::arena::lists::fighters_button;
use crate::games::arena::options::BoutOptions;
use crate::games::arena::picture::FightStage;
use crate::games::arena::rules::combat::Bout;
use crate::games::arena::rules::purses::{Spoils, Verdict};
use crate::games::arena::rules::show::{FEE, Move, SIDES, Show};
use crate::hall::balances::{coins, overflow_note};
use crate::hall::components::verify_button;
use crate::hall::tables::{MoveButton, View};
use crate::rules::outcome::Seat;
use crate::rules::stakes::STAKE;
use crate::rules::table::Table;
use crate::say;

/// The exclusive group that limits a channel to one show at a time.
pub const GROUP: &str = "show";
/// The fighters' seats. Seat 0 belongs to whoever opened the show.
pub const FIGHTERS: [Seat; 2] = [1, 2];
/// The most frames of a fight. With one every 3 s, the result is out within 20 s.
const MAX_FRAMES: usize = 6;
const WINNERS_NAMED: usize = 5;

/// A finished show's result.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct ShowResult {
    /// How many of the fight's frames have been shown.
    pub frame: usize,
    pub spoils: Option<Spoils>,
    /// The crowd's counts of thumbs up and thumbs down.
    pub thumbs: [u32; 2],
}

impl ShowResult {
    pub fn awaits_verdict(&self) -> bool {
        self.spoils.is_some_and(|spoils| spoils.condemned.is_some())
    }
}

/// The number of frames before the result. A long fight has several rounds in each.
pub fn frames(show: &Show) -> usize {
    show.duel.stances.len().min(MAX_FRAMES)
}

pub fn fighter_name(table: &Table, side: usize) -> String {
    table.players[FIGHTERS[side]].loadout.as_ref().map(|loadout| loadout.name.to_string()).unwrap_or_default()
}

fn named<'a>(show: &'a Show, view: &View<'a>, options: &BoutOptions) -> NamedBout<'a> {
    let weapons =
        FIGHTERS.map(|seat| Some(view.table.players[seat].loadout.as_ref()?.equipment.as_ref()?.to_string()));
    NamedBout {
        locale: view.locale,
        bout: &show.duel.bout,
        figures: [0, 1].map(|side| options.figure(side, view.table.players[FIGHTERS[side]].loadout.as_ref())),
        stances: &show.duel.stances,
        fighters: [0, 1].map(|side| fighter_name(view.table, side)),
        weapons,
        skills: None,
    }
}

pub fn board(
    show: &Show,
    view: &View<'_>,
    options: &BoutOptions,
    show_result: Option<ShowResult>,
) -> Message {
    let bout = named(show, view, options);
    match show_result {
        None => card(show, view, bout),
        Some(show_result) if show_result.frame < frames(show) => frame(show, view, bout, show_result.frame),
        Some(show_result) => result(show, view, bout, show_result),
    }
}

pub fn bet_buttons(show: &Show, view: &View<'_>, look: impl Fn(&Move) -> MoveButton) -> Vec<Button> {
    let button = |&side: &Move| look(&side).with_id(view.locale, AskToBet { game: view.table.id, side }.id());
    SIDES.iter().filter(|_| show.outcome().is_none()).map(button).collect()
}

fn card(show: &Show, view: &View<'_>, bout: NamedBout<'_>) -> Message {
    let locale = view.locale;
    let pools =
        [0, 1].map(|side| show.backers(side).iter().map(|&seat| view.table.players[seat].stake).sum::<i64>());
    let corner = |side: usize| {
        let fighter = bold(&bout.fighters[side]);
        let chance = show.chances[side];
        let bets = show.backers(side).len();
        let pays = 1.0 + (pools[1 - side] * (100 - FEE)) as f64 / (100 * pools[side].max(1)) as f64;
        lines([
            format!(
                "{} {}",
                ["🔵", "🟠"][side],
                say!(locale, "show-chance", fighter = fighter, chance = chance)
            ),
            aside(bout.build(side)),
            say!(locale, "show-pool", bets = bets, coins = coins(pools[side]), pays = locale.fraction(pays)),
        ])
    };
    let closing = view.table.deadline.map(|due| say!(locale, "show-closes", when = relative(due)));
    let text = paragraphs([
        say!(locale, "show-opening", wording = view.wording(0)),
        corner(0),
        corner(1),
        lines([
            if show.chances[2] > 0 {
                say!(locale, "show-draw-chance", chance = show.chances[2])
            } else {
                String::new()
            },
            aside(say!(locale, "show-rules", least = STAKE.min, most = STAKE.max, fee = FEE)),
            closing.unwrap_or_default(),
        ]),
    ]);
    let caption = say!(locale, "show-caption-odds", first = show.chances[0], second = show.chances[1]);
    view.card(text).picture(still(locale, bout.scene(FightStage::Announced(caption))))
}

/// One frame of the fight. The first is the fighters' salute, and the last blow is kept for the result.
fn frame(show: &Show, view: &View<'_>, whole: NamedBout<'_>, frame: usize) -> Message {
    let rounds = frame * show.duel.stances.len() / frames(show);
    let so_far = Bout { rounds: show.duel.bout.rounds[..rounds].to_vec(), ..show.duel.bout.clone() };
    let locale = view.locale;
    let bout = NamedBout { bout: &so_far, ..whole };
    let stage = if rounds == 0 {
        FightStage::Announced(say!(locale, "show-caption-salute"))
    } else {
        FightStage::UnderWay
    };
    Message::card(view.spec.colour, format!("{} {}", view.spec.emoji, view.title()), fight(view, &bout))
        .picture(still(locale, bout.scene(stage)))
}

fn fight(view: &View<'_>, bout: &NamedBout<'_>) -> String {
    let story = round_story(view, bout).unwrap_or_else(|| say!(view.locale, "show-salute"));
    let corner = |side: usize| format!("{} {}", health_bar(bout.bout, side), escape(&bout.fighters[side]));
    paragraphs([story, lines([0, 1].map(corner))])
}

fn result(show: &Show, view: &View<'_>, bout: NamedBout<'_>, show_result: ShowResult) -> Message {
    let locale = view.locale;
    let winner = show.duel.bout.winner();
    let spoils = winner.zip(show_result.spoils);
    let odds = winner.map(|winner| {
        say!(
            locale,
            "show-odds-were",
            chance = show.chances[winner],
            is_upset = show.chances[winner] < show.chances[1 - winner]
        )
    });
    let verdict = lines([sentences([bout.verdict(winner), odds.unwrap_or_default()]), bout.purses(spoils)]);
    // Each vote redraws the message, and must not start the animation again.
    let picture = if show_result.thumbs == [0, 0] { replay } else { still };
    let message = view
        .card(paragraphs([fight(view, &bout), verdict, winnings(show, view)]))
        .picture(picture(locale, bout.scene(bout.ending(winner))));
    let thumb = |verdict: Verdict, emoji| {
        let label = say!(
            locale,
            "show-thumb",
            verdict = verdict.to_string(),
            count = show_result.thumbs[verdict as usize]
        );
        Thumb { game: view.table.id, verdict }.button(emoji, label)
    };
    let thumbs = [thumb(Verdict::Spare, "👍"), thumb(Verdict::Kill, "👎")]
        .into_iter()
        .filter(|_| show_result.awaits_verdict());
    bout.with_plea(message.buttons(thumbs), spoils, Some(view.table.id))
        .buttons([fighters_button(locale), verify_button(locale, view.table.id)])
}

fn winnings(show: &Show, view: &View<'_>) -> String {
    let (locale, Some(settlement)) = (view.locale, view.table.settlement()) else { return String::new() };
    let mut winnings = settlement.winnings.clone();
    winnings.sort_by_key(|&(_, won)| -won);
    let share = |index: usize| {
        say!(locale, "pot-share", player = view.name(winnings[index].0), coins = coins(winnings[index].1))
    };
    match (winnings.len(), show.sides.iter().flatten().count()) {
        (_, 0) => say!(locale, "show-no-bets"),
        (0, _) if !settlement.disqualified.is_empty() => view.withheld(),
        (0, _) => say!(locale, "show-bets-returned", is_draw = show.duel.bout.winner().is_none()),
        (count, _) => lines([
            say!(locale, "pot-shared", shares = View::listed(0..count, WINNERS_NAMED, share)),
            view.withheld(),
            overflow_note(locale, settlement.overflow),
        ]),
    }
}

pub fn called_off(view: &View<'_>) -> Message {
    let title = format!("{} {}", view.spec.emoji, say!(view.locale, "called-off-title", game = view.title()));
    Message::card(colour::CLOSED, title, say!(view.locale, "show-called-off"))
}

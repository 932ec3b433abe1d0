//! Nim, as a small complete game. `docs/adding-a-game.md` walks through it.
//!
//! `cargo run --example nim -- playground` runs the whole bot with this game added.

use std::fmt;
use std::process::ExitCode;
use std::str::FromStr;

use ludus::chat::reply::Message;
use ludus::chat::text::lines;
use ludus::hall::proofs::DrawKind;
use ludus::hall::tables::{Extensions, Game, GameView, MoveButton, Spec, board};
use ludus::hall::{Feature, Leaderboard, Result};
use ludus::i18n::Locale;
use ludus::rules::dice::Dice;
use ludus::rules::outcome::{Outcome, Seat};
use ludus::rules::tags::Purpose;
use ludus::rules::turns::TableRules;
use ludus::store::{StoredTable, Tx};
use ludus::{localised, say};
use serde::{Deserialize, Serialize};

const HEAPS: usize = 3;
const MIN_HEAP: usize = 3;
const HEAP_SIZES: usize = 5;
const MAX_TAKEN: usize = 3;
const HEAP_DRAW: Purpose = Purpose::new("heap");

fn main() -> ExitCode {
    let mut features = ludus::registry::features();
    features.push(feature());
    ludus::cli::run(features)
}

pub fn feature() -> Feature {
    Feature::table_game(Extensions::<Nim>::none(), |locale, _| say!(locale, "nim-tagline"), [])
        .english(include_str!("nim.ftl"))
}

/// The whole state, which the hall stores between moves.
#[derive(Serialize, Deserialize)]
struct Nim {
    heaps: [usize; HEAPS],
    to_move: Seat,
    turns: u32,
    resigned: Vec<Seat>,
}

#[derive(Clone, Copy, PartialEq)]
struct Take {
    heap: usize,
    stones: usize,
}

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.heap, self.stones)
    }
}

impl FromStr for Take {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (heap, stones) = text.split_once(':').unwrap_or_default();
        Ok(Self { heap: heap.parse()?, stones: stones.parse()? })
    }
}

impl TableRules for Nim {
    type Move = Take;
    type MoveEvent = ();

    fn turn(&self) -> u32 {
        self.turns + 1
    }

    fn waiting_for(&self) -> Vec<Seat> {
        if self.outcome().is_some() { Vec::new() } else { vec![self.to_move] }
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Take> {
        let from =
            |heap: usize| (1..=self.heaps[heap].min(MAX_TAKEN)).map(move |stones| Take { heap, stones });
        if self.waiting_for() == [seat] { (0..HEAPS).flat_map(from).collect() } else { Vec::new() }
    }

    fn play(&mut self, seat: Seat, take: Take, _: &mut dyn Dice) -> Vec<()> {
        self.heaps[take.heap] -= take.stones;
        self.to_move = 1 - seat;
        self.turns += 1;
        Vec::new()
    }

    fn default_move(&self, seat: Seat, _: &mut dyn Dice) -> Take {
        self.legal_moves(seat)[0]
    }

    /// Whoever faces heaps whose remainders cancel out can be made to lose.
    fn computer_move(&self, seat: Seat, dice: &mut dyn Dice) -> Take {
        let cancels_out = |take: &Take| {
            let left = |heap| self.heaps[heap] - if heap == take.heap { take.stones } else { 0 };
            (0..HEAPS).fold(0, |sum, heap| sum ^ (left(heap) % (MAX_TAKEN + 1))) == 0
        };
        self.legal_moves(seat).into_iter().find(cancels_out).unwrap_or_else(|| self.default_move(seat, dice))
    }

    fn forfeit(&mut self, seats: &[Seat], _: &mut dyn Dice) -> Vec<()> {
        self.resigned = seats.to_vec();
        Vec::new()
    }

    fn outcome(&self) -> Option<Outcome> {
        match &self.resigned[..] {
            [] => (self.heaps == [0; HEAPS]).then(|| Outcome::of_two(Some(1 - self.to_move))),
            gone => Some(Outcome::by_forfeit(gone)),
        }
    }
}

impl Game for Nim {
    type Options = ();
    type Result = ();

    fn spec() -> Spec {
        let heap = DrawKind::new(HEAP_DRAW, HEAP_SIZES, |draw| {
            localised!("nim-draw-heap", stones = MIN_HEAP + draw.value as usize)
        });
        Spec::new("nim", "🪨", localised!("nim"))
            .rated_on(Leaderboard::of_ratings("nim", localised!("nim"), localised!("nim-way-in")))
            .in_tournaments("nim", localised!("nim-tournament"), localised!("nim"))
            .drawing([heap, DrawKind::first_move(2)])
    }

    fn how_to_play(locale: &Locale) -> String {
        say!(locale, "nim-rules", most = MAX_TAKEN)
    }

    async fn begin(_: &mut Tx, table: &mut StoredTable, (): ()) -> Result<Self> {
        let dice = &mut table.state.dice;
        let heaps = [(); HEAPS].map(|()| MIN_HEAP + dice.below(HEAP_SIZES, HEAP_DRAW));
        Ok(Self { heaps, to_move: dice.below(2, Purpose::FIRST_MOVE), turns: 0, resigned: Vec::new() })
    }

    fn board(&self, view: &GameView<'_, Self>) -> Message {
        let heap = |(heap, stones)| say!(view.locale, "nim-heap", heap = heap, stones = "🪨".repeat(stones));
        board::standard(self, view, lines((1..=HEAPS).zip(self.heaps).map(heap)), &self.resigned)
    }

    fn button(&self, _: &GameView<'_, Self>, take: &Take) -> MoveButton {
        MoveButton::new("✊", localised!("nim-take", stones = take.stones, heap = take.heap + 1))
    }
}

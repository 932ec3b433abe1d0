//! Plays seeded games through the real rules, and prints the table in `docs/balance.md`.
//!
//! `cargo run --release --example balance [GAMES]` exits with 1 if a measure misses its target.

#[path = "support/report.rs"]
mod report;

use std::ops::RangeInclusive;
use std::process::ExitCode;

use ludus::games::arena::rules::combat::{Bout, Combatant, WeaponKind};
use ludus::games::arena::rules::show::Show;
use ludus::games::candy::rules::party::{DEFAULT_ROUNDS, Party};
use ludus::games::candy::rules::round::{self, FREE_CHOICES};
use ludus::games::candy::rules::royale::{self, NO_HIDING_AT, ROUND_TIME, Royale};
use ludus::games::candy::rules::scene::ScenePack;
use ludus::games::payday::rules::party::PayDayParty;
use ludus::games::payday::rules::squares::Squares;
use ludus::games::payday::rules::{Move, PayDay};
use ludus::games::wheel::rules::Wheel;
use ludus::rules::bracket::Bracket;
use ludus::rules::dice::{Dice, SealedDice};
use ludus::rules::outcome::Seat;
use ludus::rules::tags::Purpose;
use ludus::rules::turns::{TableRules, TimedRounds};
use report::Report;

#[derive(Clone, Copy)]
enum Player<M: 'static> {
    Always(M),
    Random(&'static [M]),
    Computer,
}

/// The report, and how many games each of its rows plays.
struct Trial {
    report: Report,
    games: u64,
}

impl Trial {
    fn row(&mut self, measure: &str, values: &[f64], unit: &str, target: RangeInclusive<f64>) {
        self.report.row(measure, values, unit, target);
    }

    fn fair(&mut self, measure: &str, shares: &[f64]) {
        let fair = 100.0 / shares.len() as f64;
        self.row(measure, shares, "%", fair - 2.0..=fair + 2.0);
    }

    fn shares(&self, seats: usize, winners: impl Fn(&mut SealedDice) -> Vec<Seat>) -> Vec<f64> {
        shares(self.games, seats, winners)
    }
}

/// Each seat's share of the wins, in percent. A shared win or a draw is split evenly.
fn shares(games: u64, seats: usize, winners: impl Fn(&mut SealedDice) -> Vec<Seat>) -> Vec<f64> {
    let mut shares = vec![0.0; seats];
    for seed in 0..games {
        let winners = Some(winners(&mut SealedDice::seeded(seed))).filter(|winners| !winners.is_empty());
        let winners = winners.unwrap_or_else(|| (0..seats).collect());
        winners.iter().for_each(|&seat| shares[seat] += 100.0 / (winners.len() as u64 * games) as f64);
    }
    shares
}

fn play<R: TableRules<Move: Copy>>(
    table: &mut R,
    players: &[Player<R::Move>],
    dice: &mut dyn Dice,
) -> Vec<Seat> {
    while let Some(&seat) = table.waiting_for().first() {
        let choice = match players[seat] {
            Player::Always(choice) => choice,
            Player::Computer => table.computer_move(seat, dice),
            Player::Random(moves) => moves[dice.below(moves.len(), Purpose::COMPUTER)],
        };
        assert!(table.is_legal(seat, &choice));
        table.play(seat, choice, dice);
    }
    table.outcome().expect("a game that waits for nobody is over").winners
}

fn payday(trial: &mut Trial) {
    let roller = Player::Always(Move::Roll);
    for (who, player) in [("who always roll", roller), ("who play as the computer", Player::Computer)] {
        let by_order = trial.shares(2, |dice| {
            let mut game = PayDay::new(&Squares::default(), dice);
            let first = game.to_move;
            play(&mut game, &[player; 2], dice).iter().map(|&seat| usize::from(seat != first)).collect()
        });
        trial.fair(&format!("Pay Day: first and second mover, {who}"), &by_order);
    }
    // Here a draw counts against the computer.
    let outright = trial.shares(2, |dice| {
        vec![usize::from(
            play(&mut PayDay::new(&Squares::default(), dice), &[Player::Computer, roller], dice) != [0],
        )]
    });
    trial.row(
        "Pay Day: the computer against a player who always rolls",
        &outright[..1],
        "%",
        54.0..=f64::INFINITY,
    );
}

fn party(trial: &mut Trial) {
    // Never Shield, which costs coins.
    let random = Player::Random(&FREE_CHOICES);
    let party = |players: &[Player<round::Move>], dice: &mut SealedDice| {
        play(&mut Party::new(players.len(), DEFAULT_ROUNDS, dice), players, dice)
    };
    for seats in [2, 4, 20] {
        let shares = trial.shares(seats, |dice| party(&vec![random; seats], dice));
        trial.fair(&format!("Party: each seat of {seats} random players"), &shares);
    }
    let against_three =
        |trial: &Trial, player| trial.shares(4, |dice| party(&[player, random, random, random], dice))[0];
    for choice in FREE_CHOICES {
        let share = against_three(trial, Player::Always(choice));
        trial.row(
            &format!("Party: always {choice}, against three random players"),
            &[share],
            "%",
            18.0..=32.0,
        );
    }
    let share = against_three(trial, Player::Computer);
    trial.row("Party: the computer against three random players", &[share], "%", 33.0..=f64::INFINITY);
}

fn tournaments(trial: &mut Trial) {
    let shares = trial.shares(5, |dice| {
        let mut bracket = Bracket::draw(5, dice);
        loop {
            for (slot, _) in bracket.call_matches() {
                let winners =
                    play(&mut PayDay::new(&Squares::default(), dice), &[Player::Always(Move::Roll); 2], dice);
                bracket.record(slot, winners.first().copied(), dice);
            }
            if let Some(outcome) = bracket.outcome() {
                return outcome.winners;
            }
        }
    });
    trial.fair("Tournament: each seat of 5, byes included", &shares);
}

/// `before_round` may hide.
fn royale(
    entrants: usize,
    dice: &mut SealedDice,
    mut before_round: impl FnMut(&mut Royale, &mut SealedDice),
) -> Royale {
    let mut royale = Royale::new(
        entrants,
        true,
        ScenePack::new(Vec::new(), true, 0, Default::default(), Vec::new()),
        dice,
    );
    while royale.outcome().is_none() {
        before_round(&mut royale, dice);
        royale.close_round(dice);
    }
    royale
}

fn hide(royale: &mut Royale, seat: Seat, dice: &mut dyn Dice) {
    if royale.is_legal(seat, &royale::Move::Hide) {
        royale.play(seat, royale::Move::Hide, dice);
    }
}

fn royales(trial: &mut Trial) {
    for entrants in [6, 40] {
        let fair = 100.0 / entrants as f64;
        let shares =
            trial.shares(entrants, |dice| Vec::from_iter(royale(entrants, dice, |_, _| ()).winner()));
        trial.row(
            &format!("Royale: each place in the order of joining, among {entrants}"),
            &shares,
            "%",
            0.9 * fair..=1.1 * fair,
        );
    }
    let seconds = |royale: Royale| royale.rounds.len() as f64 * ROUND_TIME.as_secs_f64();
    for (entrants, most) in [(40, 180.0), (500, 300.0)] {
        let quiet = seconds(royale(entrants, &mut SealedDice::seeded(0), |_, _| ()));
        trial.row(&format!("Royale: a game of {entrants}"), &[quiet], " s", 0.0..=most);
        let hide_at_random = |royale: &mut Royale, dice: &mut SealedDice| {
            for seat in royale.leaders() {
                if dice.below(4, Purpose::COMPUTER) == 0 {
                    hide(royale, seat, dice);
                }
            }
        };
        let length = |seed| seconds(royale(entrants, &mut SealedDice::seeded(seed), hide_at_random));
        let lengths: Vec<f64> = (0..trial.games.div_ceil(100)).map(length).collect();
        trial.row(
            "The same, where each entrant hides in one round in four until they have",
            &lengths,
            " s",
            0.0..=most,
        );
    }
}

/// One entrant hides at the first chance at which few enough are left and they stand low enough. Nobody else does.
fn hiding(trial: &mut Trial) {
    for entrants in [6, 40] {
        let chance = |(left, least_place): (usize, f64)| {
            let policy = |royale: &mut Royale, dice: &mut SealedDice| {
                let field = royale.still_in().count();
                let is_last_chance = field - field / 3 <= NO_HIDING_AT;
                if field <= left && (royale.place(0) as f64 > least_place * field as f64 || is_last_chance) {
                    hide(royale, 0, dice);
                }
            };
            trial.shares(entrants, |dice| Vec::from_iter(royale(entrants, dice, policy).winner()))[0]
        };
        let times = [(6, 0.0), (9, 0.6), (40, 0.0)];
        let best = times.into_iter().filter(|(left, _)| *left <= entrants).map(chance).fold(0.0, f64::max);
        let measure = format!("Royale: hiding at the best time among {entrants}, against the fair share");
        trial.row(&measure, &[best * entrants as f64], "%", 101.0..=200.0);
    }
}

fn payday_party(trial: &mut Trial) {
    let party = |seats: usize, computer: Option<Seat>, dice: &mut SealedDice| {
        let mut party = PayDayParty::new(seats, &Squares::default(), dice);
        while let Some(seat) = party.picker() {
            party.play(
                seat,
                if computer == Some(seat) { party.computer_move(seat, dice) } else { party.greediest(seat) },
                dice,
            );
        }
        party.outcome().expect("a game that waits for nobody is over").winners
    };
    for seats in [2, 4, 6] {
        let shares = trial.shares(seats, |dice| party(seats, None, dice));
        trial.fair(&format!("Pay Day party: each seat of {seats} who take the best square"), &shares);
    }
    let outright =
        shares(trial.games.div_ceil(5), 2, |dice| vec![usize::from(party(2, Some(0), dice) != [0])]);
    trial.row(
        "Pay Day party: the computer against one who takes the best square",
        &outright[..1],
        "%",
        54.0..=f64::INFINITY,
    );
}

fn shows(trial: &mut Trial) {
    let fighter = |strength, health, weapon| Combatant { strength, health, weapon };
    let sword = Some((WeaponKind::Melee, 10));
    let bow = Some((WeaponKind::Ranged, 10));
    let fighters = [
        fighter(10, 60, sword),
        fighter(10, 60, bow),
        fighter(20, 100, sword),
        fighter(5, 250, bow),
        fighter(12, 180, None),
    ];
    let mut errors = Vec::new();
    for (index, &first) in fighters.iter().enumerate() {
        for (&second, round_limit) in fighters[index..].iter().zip([0, 0, 4].into_iter().cycle()) {
            let card = Show::new(Bout::new([first, second], round_limit), 0);
            let results = trial.shares(3, |dice| {
                let mut show = card.clone();
                show.close_round(dice);
                vec![show.duel.bout.winner().unwrap_or(2)]
            });
            errors.extend(
                results.iter().zip(card.chances).map(|(result, chance)| (result - chance as f64).abs()),
            );
        }
    }
    trial.row("Show: a published chance against its results, on 15 cards", &errors, " points", 0.0..=2.0);
}

fn wheel(trial: &mut Trial) {
    let wheel = Wheel::default();
    let spins = 10 * trial.games;
    let worth = |seed| {
        wheel.worth(
            &wheel.sectors[wheel.spin(&mut SealedDice::seeded(seed)).expect("the house wheel has sectors")],
        )
    };
    let rate = 100.0 * (0..spins).map(worth).sum::<i64>() as f64 / (spins as f64 * wheel.price as f64);
    trial.row(
        &format!("Wheel: the house's return, exactly {}%", 100.0 * wheel.return_rate()),
        &[rate],
        "%",
        90.0..=97.0,
    );
}

fn main() -> ExitCode {
    let Some(games) =
        std::env::args().nth(1).map_or(Some(100_000), |games| games.parse().ok()).filter(|&games| games > 0)
    else {
        eprintln!("the one argument is the number of games for each row");
        return ExitCode::FAILURE;
    };
    let mut trial = Trial { report: Report::begin(), games };
    for measure in [royales, hiding, payday, payday_party, party, shows, tournaments, wheel] {
        measure(&mut trial);
    }
    trial.report.end()
}

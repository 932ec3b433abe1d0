//! Finds a line for everything that happened in a royale, and picks what a round's message tells.
//!
//! It reads only what the rules have drawn, and tells the same story every time it is asked.

use std::collections::{HashMap, HashSet, VecDeque};

use strum::IntoEnumIterator;

use super::royale::{Incident, MAX_RUNNERS, Royale, RoyaleRound};
use super::scene::{Effect, SceneLine, ThemeScenes};
use crate::rules::dice::{Dice, SEEDS, SimulationRng};
use crate::rules::outcome::Seat;
use crate::rules::tags::Purpose;

/// A round's message tells this many scenes, which fit a phone's screen.
const SCENES_FEATURED: usize = 2;
pub const EXITS_FEATURED: usize = 1;

pub struct ToldScene<'a> {
    pub exploit: Incident,
    pub line: &'a SceneLine,
    /// The seats that `{1}`, `{2}` and so on stand for.
    pub cast: Vec<Seat>,
    /// Whether the round's message tells this scene.
    pub is_featured: bool,
    /// Chooses the words for the slots of the line.
    pub seed: u64,
}

struct Card<'a> {
    line: &'a SceneLine,
    cast: usize,
    was_featured: bool,
    /// How lately an earlier game has shown it. None if no game has.
    seen: Option<usize>,
    is_spare: bool,
}

/// The lines of one effect. A used line goes to the bottom, so that none repeats while another fits.
struct Deck<'a>(VecDeque<Card<'a>>);

impl<'a> Deck<'a> {
    /// Shuffles by weight: a line of twice the weight is twice as likely to come next.
    fn shuffled(
        lines: impl Iterator<Item = (&'a SceneLine, f64)>,
        seen: &HashMap<u16, usize>,
        dice: &mut dyn Dice,
    ) -> Self {
        let wait = |(line, weight): (_, f64)| {
            let chance = (dice.below(SEEDS, Purpose::SHUFFLE) + 1) as f64 / SEEDS as f64;
            (-chance.ln() / weight, line)
        };
        let mut lines: Vec<(f64, &SceneLine)> = lines.map(wait).collect();
        lines.sort_by(|a, b| a.0.total_cmp(&b.0));
        Self(
            lines
                .into_iter()
                .map(|(_, line)| Card {
                    line,
                    cast: line.cast(),
                    was_featured: false,
                    seen: seen.get(&line.fingerprint()).copied(),
                    is_spare: false,
                })
                .collect(),
        )
    }

    fn add_spares(&mut self, spares: Self) {
        self.0.extend(spares.0.into_iter().map(|card| Card { is_spare: true, ..card }));
    }

    /// Deals the next line whose cast fits. A featured scene prefers the line that the server has seen least.
    fn deal(&mut self, largest_cast: usize, is_featured: bool) -> Option<&'a SceneLine> {
        let fitting = self.0.iter().enumerate().filter(|(_, card)| card.cast <= largest_cast);
        let (index, _) = fitting.min_by_key(|(_, card)| match is_featured {
            true => (card.was_featured, card.seen.is_some(), card.is_spare, card.seen),
            false => (false, false, card.is_spare, None),
        })?;
        let mut card = self.0.remove(index)?;
        card.was_featured |= is_featured;
        let line = card.line;
        self.0.push_back(card);
        Some(line)
    }
}

/// Yields each round's scenes. The seats in `computers` are the last to be featured.
pub fn tell<'a>(
    royale: &'a Royale,
    builtin: &'a ThemeScenes,
    computers: &[Seat],
) -> impl Iterator<Item = Vec<ToldScene<'a>>> + use<'a> {
    let pack = &royale.pack;
    let mut dice = SimulationRng::seeded(royale.pack.seed);
    let mut decks = HashMap::new();
    let seen: HashMap<u16, usize> = pack.seen.iter().copied().zip(0..).collect();
    for effect in Effect::iter() {
        let own =
            pack.own.iter().filter(|(line, _)| line.effect == effect).map(|(line, weight)| (line, *weight));
        let among = |lines: &'a [SceneLine]| {
            lines.iter().filter(move |line| line.effect == effect).map(|line| (line, 1.0))
        };
        let mut first =
            Deck::shuffled(own.chain(among(&builtin.themed).filter(|_| pack.has_builtin)), &seen, &mut dice);
        first.add_spares(Deck::shuffled(
            among(&builtin.spare).filter(|_| pack.has_builtin),
            &seen,
            &mut dice,
        ));
        decks.insert(effect, [first, Deck::shuffled(among(&builtin.themed), &seen, &mut dice)]);
    }
    let mut fame: Vec<usize> =
        (0..royale.runners.len()).map(|seat| 2 * usize::from(computers.contains(&seat))).collect();
    let tell_round = move |round: &RoyaleRound| {
        let featured = choose_featured(round, &mut fame);
        let open: Vec<Seat> = scenes(round).flat_map(|(_, it)| it.changes()).map(|(seat, _)| seat).collect();
        let chased: HashSet<Seat> = round.chased_off().collect();
        let survivors: Vec<Seat> = open.iter().copied().filter(|seat| !chased.contains(seat)).collect();
        let tell_scene = |(index, &exploit): (usize, &Incident)| {
            let is_exit = exploit.effect() == Effect::Out;
            let is_featured = featured.contains(&index);
            let onlookers = if is_exit { &survivors } else { &open };
            let largest_cast = onlookers.len() + usize::from(is_exit);
            let line = decks
                .get_mut(&exploit.effect())?
                .iter_mut()
                .find_map(|deck| deck.deal(largest_cast, is_featured))?;
            let mut cast = with_onlookers(exploit, line.cast(), onlookers, &mut dice);
            cast.rotate_left(usize::from(is_exit));
            let seed = pack.seed.wrapping_add((index + round.exploits.len() * MAX_RUNNERS) as u64);
            Some(ToldScene { exploit, line, cast, is_featured, seed })
        };
        round.exploits.iter().enumerate().filter_map(tell_scene).collect()
    };
    royale.rounds.iter().map(tell_round)
}

fn with_onlookers(exploit: Incident, size: usize, onlookers: &[Seat], dice: &mut dyn Dice) -> Vec<Seat> {
    let concerned: Vec<Seat> = exploit.changes().into_iter().map(|(seat, _)| seat).collect();
    let (before, after) = onlookers.split_at(dice.below(onlookers.len().max(1), Purpose::LOT));
    let others = after.iter().chain(before).filter(|seat| !concerned.contains(seat));
    concerned.iter().chain(others).copied().take(size).collect()
}

/// Picks the exploits to feature: one of each kind, about the entrants seen least, and the exits of the richest.
fn choose_featured(round: &RoyaleRound, fame: &mut [usize]) -> Vec<usize> {
    let mut candidates: Vec<(usize, Incident)> = scenes(round).collect();
    candidates
        .sort_by_cached_key(|(_, exploit)| exploit.changes().into_iter().map(|(seat, _)| fame[seat]).min());
    let mut told = HashSet::new();
    let (firsts, rest): (Vec<_>, Vec<_>) =
        candidates.iter().partition(|(_, exploit)| told.insert(exploit.effect()));
    let chosen: Vec<&(usize, Incident)> = firsts.into_iter().chain(rest).take(SCENES_FEATURED).collect();
    chosen.iter().flat_map(|(_, exploit)| exploit.changes()).for_each(|(seat, _)| fame[seat] += 1);
    let exits = candidates.len()..round.exploits.len();
    let exits = exits.rev().take(EXITS_FEATURED);
    chosen.into_iter().map(|(index, _)| *index).chain(exits).collect()
}

/// A round's exploits other than exits, each with its index.
fn scenes(round: &RoyaleRound) -> impl Iterator<Item = (usize, Incident)> {
    round.exploits.iter().copied().enumerate().filter(|(_, exploit)| exploit.effect() != Effect::Out)
}

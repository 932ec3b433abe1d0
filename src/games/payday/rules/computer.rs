//! Pay Day's computer player.
//!
//! It works backwards from the end of the board to the mean and spread of the money still to change hands,
//! assuming a rival who always rolls. Then it picks the move more likely to leave it ahead, so it plays
//! safe with a lead and gambles from behind.

use super::board::{FACES, Move, PASSES, Pawn, SQUARES, Square};

/// The mean and the mean square of the money still to come, as the computer's gains less its rival's.
#[derive(Clone, Copy, Default)]
struct Prospect {
    mean: f64,
    mean_square: f64,
}

impl Prospect {
    /// The expected final lead, in standard deviations.
    fn safety(self, lead: f64) -> f64 {
        (lead + self.mean) / (self.mean_square - self.mean * self.mean).max(1.0).sqrt()
    }
}

pub fn choose(board: &[Square], me: Pawn, rival: Pawn) -> Move {
    if me.passes == 0 {
        return Move::Roll;
    }
    let money: Vec<f64> = board.iter().map(|square| square.money() as f64).collect();
    // Both tables are indexed by the computer's passes, its position and its rival's position.
    let mut my_turn = vec![[[Prospect::default(); SQUARES + 1]; SQUARES + 1]; usize::from(PASSES) + 1];
    let mut their_turn = my_turn.clone();
    let passes_left = usize::from(me.passes);
    for passes in 0..=passes_left {
        for mine in (me.position..=SQUARES).rev() {
            for theirs in (rival.position..=SQUARES).rev() {
                their_turn[passes][mine][theirs] = roll(&money, theirs, -1.0, |to| my_turn[passes][mine][to]);
                let rolled = roll(&money, mine, 1.0, |to| their_turn[passes][to][theirs]);
                let passed = passes.checked_sub(1).map(|fewer| their_turn[fewer][mine][theirs]);
                my_turn[passes][mine][theirs] =
                    passed.filter(|passed| passed.mean > rolled.mean).unwrap_or(rolled);
            }
        }
    }
    let lead = (me.money - rival.money) as f64;
    let rolled = roll(&money, me.position, 1.0, |to| their_turn[passes_left][to][rival.position]);
    let passed = their_turn[passes_left - 1][me.position][rival.position];
    if passed.safety(lead) > rolled.safety(lead) { Move::Pass } else { Move::Roll }
}

/// Averages the prospect over a die's faces. A face that leaves the board ends the game, and adds nothing.
fn roll(money: &[f64], from: usize, sign: f64, after: impl Fn(usize) -> Prospect) -> Prospect {
    let mut total = Prospect::default();
    for (to, money) in (from + 1..).zip(&money[from..(from + FACES).min(SQUARES)]) {
        let gain = sign * money;
        let later = after(to);
        total.mean += gain + later.mean;
        total.mean_square += gain * gain + 2.0 * gain * later.mean + later.mean_square;
    }
    Prospect { mean: total.mean / FACES as f64, mean_square: total.mean_square / FACES as f64 }
}

//! A turn's clock, which counts only the time in which its players could play.

use jiff::{SignedDuration, Timestamp};

/// The delay that any board has, which is not given back. If it were, clicking could stall a game.
const USUAL_DELAY: SignedDuration = SignedDuration::from_millis(1_500);
/// A clock that jumps is noticed within this time.
const JUMP_NOTICED: SignedDuration = SignedDuration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnClock {
    pub deadline: Timestamp,
    /// No time before this is given back: the turn had not begun, or that time has been given back already.
    pub counted_from: Timestamp,
    /// Since when the board has been waiting to reach Discord.
    pub redraw_pending_since: Option<Timestamp>,
}

impl TurnClock {
    /// Gives back the time for which a redraw has been pending so far.
    pub fn wait_for_board(&mut self, now: Timestamp) {
        let unseen = self.redraw_pending_since.map(|since| now.duration_since(since.max(self.counted_from)));
        if let Some(unseen) = unseen.filter(|unseen| *unseen > USUAL_DELAY) {
            self.move_by(unseen, now);
        }
    }

    /// Gives back the time since the bot last heard anyone, which is negative if the clock was set back.
    pub fn resume(&mut self, last_heard: Timestamp, now: Timestamp) {
        let began_after_the_jump =
            now < last_heard && (now - JUMP_NOTICED..=now).contains(&self.counted_from);
        if !began_after_the_jump {
            let stopped = self.redraw_pending_since.map_or(last_heard, |since| since.min(last_heard));
            self.move_by(now.duration_since(stopped.max(self.counted_from)), now);
        }
    }

    fn move_by(&mut self, lost: SignedDuration, now: Timestamp) {
        self.deadline += lost;
        self.counted_from = now;
        self.redraw_pending_since = self.redraw_pending_since.map(|_| now);
    }
}
